//! Standings: who is worth what, how they got there, and how much was luck.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::luck;
use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::domain::view::Profile;
use crate::domain::world::Standing;
use crate::game::replay::Sample;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::theme::ink;
use crate::tui::widgets::plot::Series;
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};

#[derive(Default)]
pub struct Standings {
    list: List,
    shows_luck: bool,
}

pub fn table(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |standing: &Standing| {
        let player = view.player(standing.player)?;
        let style = if player.id == view.me().id { theme.accent.bold() } else { theme.base };
        let today = standing.worth - player.worth_last_night;
        let best = player.robots.iter().map(|robot| robot.effective()).max().unwrap_or_default();
        let cells = vec![
            cell(standing.rank.to_string()).by(-i64::from(standing.rank)).styled(style),
            cell(player.name.as_str()).styled(style),
            cell(text.money(standing.worth)).by(standing.worth.0).styled(style),
            cell(text.role(view, player)).styled(theme.faint),
            cell(if today.is_zero() { String::new() } else { text.gain_whole(today) })
                .by(today.0)
                .styled(theme.by_gain(today)),
            cell(text.named(view.team_name(player.team))).styled(theme.faint),
            cell(text.power(best)).by(best.0),
        ];
        Some(Row { id: player.id.0, cells })
    };
    let columns = const {
        &[
            number("rank"),
            words("name"),
            number("net-worth"),
            words("style").optional(),
            number("today").optional(),
            words("team").optional(),
            number("best-robot").optional(),
        ]
    };
    Table { columns, rows: view.standings().iter().filter_map(row).collect() }
}

/// One player's net worth at each tick so far.
pub fn worth_line(samples: &[Sample], player: PlayerId) -> Vec<Money> {
    samples.iter().filter_map(|sample| sample.worths.get(player.index())).copied().collect()
}

fn draw_race(canvas: &mut Canvas, area: Rect, rival: Option<Profile>, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let inside = canvas.panel(area, &say!(text, "title-race"));
    let line = |values, style| Series { values, colour: ink(style), is_dotted: false };
    let mut plot = luck::season_plot(scene);
    let others = view.others().take(8).map(|player| line(worth_line(scene.samples, player.id), theme.border));
    plot.series.extend(others.filter(|_| theme.is_coloured && inside.height >= 10));
    plot.series.extend(rival.map(|rival| line(worth_line(scene.samples, rival.id), theme.gold)));
    if let Some(ghost) = scene.ghost {
        plot.series.push(Series {
            is_dotted: true,
            ..line(ghost.worths.iter().take(plot.ticks + 1).copied().collect(), theme.good)
        });
    }
    plot.series.push(line(worth_line(scene.samples, view.me().id), theme.accent));
    plot.draw(canvas, inside);

    let ghost = scene.ghost.map(|_| (format!("··· {}", say!(text, "do-ghost")), theme.good));
    let legend = [
        Some((format!("━ {}", say!(text, "you")), theme.accent)),
        ghost,
        rival.map(|rival| (format!("─ {}", rival.name), theme.gold)),
    ];
    luck::draw_legend(canvas, area, legend.into_iter().flatten());
}

fn draw_profile(canvas: &mut Canvas, area: Rect, player: Profile, scene: &Scene) {
    let (text, theme) = (scene.text, scene.theme);
    let mut inside = canvas.panel(area, player.name.as_str()).padded(1);
    if let Some(style) = player.style {
        canvas.paragraph(&mut inside, &text.say_of("motto", style), theme.accent);
    }
    for (row, robot) in inside.rows().zip(player.robots) {
        let figures = canvas.put_right(
            row,
            Line::styled(
                format!("{} {:>4}", text.power(robot.power), text.condition(robot.condition())),
                theme.faint,
            ),
        );
        canvas.put(Rect { width: row.width.saturating_sub(figures.width + 1), ..row }, robot.name.as_str());
    }
}

impl Pane for Standings {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let whole = area;
        if self.shows_luck {
            let inside = canvas.panel(area, "").padded(1);
            luck::draw(canvas, inside, scene);
        } else {
            let table = table(scene);
            let top = area.cut_top(
                (table.rows.len() as u16 + 3)
                    .min((area.height / 2).max(11))
                    .min(area.height.saturating_sub(7)),
            );
            let inside = canvas.panel(top, "");
            self.list.draw(canvas, inside, &table, true);
            let veil = view.is_last_day().then(|| say!(text, "standings-veiled"));
            canvas.caption(
                top,
                &luck::ghost_gap(scene).into_iter().chain(veil).collect::<Vec<_>>(),
                theme.gold,
            );
            let selected = self
                .list
                .current(table.rows.iter().map(|row| row.id))
                .and_then(|id| view.player(PlayerId(id)));
            if let Some(player) = selected {
                draw_profile(canvas, area.cut_right(30), player, scene);
            }
            draw_race(canvas, area, selected.filter(|player| player.id != view.me().id), scene);
        }
        canvas.pages(
            whole.padded(1),
            &[say!(text, "do-standings"), say!(text, "title-luck")],
            self.shows_luck.into(),
        );
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let turn = Action::Next.called(if self.shows_luck { "standings" } else { "luck" });
        [turn, Action::Previous.silent(), Action::Left.silent(), Action::Right.silent()]
            .into_iter()
            .chain(List::shortcuts())
            .collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match input {
            Input::Act(Action::Next | Action::Previous | Action::Left | Action::Right) => {
                self.shows_luck ^= true
            }
            Input::Pick(Zone::Page, page) => self.shows_luck = page == 1,
            _ => drop(self.list.handle(input, &table(scene))),
        }
        Intent::Stay
    }
}
