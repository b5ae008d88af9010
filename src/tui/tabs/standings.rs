//! Standings: who is worth what, how they got there, and how much was luck.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use super::luck;
use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::domain::view::Profile;
use crate::domain::world::Standing;
use crate::game::replay::Sample;
use crate::session::projection::{Projected, if_it_ended_now};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::theme::ink;
use crate::tui::widgets::plot::Series;
use crate::tui::widgets::table::{List, Row, Table, cell, number, words};
use crate::tui::widgets::turn;

#[derive(Default)]
pub struct Standings {
    list: List,
    page: Page,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
enum Page {
    #[default]
    Worth,
    Luck,
    IfItEndedNow,
}

impl Page {
    /// Once the season is over, nothing is pending. A watcher has no luck to count.
    fn all(scene: &Scene) -> &'static [Self] {
        match (scene.view.is_a_watchers(), scene.view.is_over()) {
            (true, _) => &[Self::Worth],
            (false, true) => &[Self::Worth, Self::Luck],
            (false, false) => Self::VARIANTS,
        }
    }

    fn title(self, scene: &Scene) -> String {
        match self {
            Self::Worth => say!(scene.text, "do-standings"),
            Self::Luck => say!(scene.text, "title-luck"),
            Self::IfItEndedNow => say!(scene.text, "title-if-ended"),
        }
    }
}

fn projected_table(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |one: Projected| {
        let style = if one.player == view.me().id { theme.accent.bold() } else { theme.base };
        let prizes = if one.prizes.is_zero() { String::new() } else { text.gain(one.prizes) };
        let cells = vec![
            cell(one.rank.to_string()).by(-i64::from(one.rank)).styled(style),
            cell(text.player(view, one.player)).styled(style),
            cell(text.money(one.worth)).by(one.worth.0),
            cell(prizes).by(one.prizes.0).styled(theme.gold),
            cell(text.money(one.total)).by(one.total.0).styled(style),
        ];
        Row { id: one.player.0, cells }
    };
    let columns = const {
        &[number("rank"), words("name"), number("net-worth"), number("pending-prizes"), number("with-prizes")]
    };
    Table { columns, rows: if_it_ended_now(view).into_iter().map(row).collect() }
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
            cell(text.player(view, player.id)).styled(style),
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

/// One player's net worth at each tick so far. A newcomer's line is level until they came.
pub fn worth_line(samples: &[Sample], player: PlayerId) -> Vec<Money> {
    let worth = |sample: &Sample| sample.worths.get(player.index()).copied();
    let first = samples.iter().find_map(worth);
    samples.iter().filter_map(|sample| worth(sample).or(first)).collect()
}

fn draw_race(canvas: &mut Canvas, area: Rect, rival: Option<Profile>, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let inside = canvas.panel(area, &say!(text, "title-race"));
    let line = |values, style| Series { values, colour: ink(style), is_dotted: false };
    let mut plot = luck::season_plot(scene);
    let others =
        view.others().take(8).map(|player| line(worth_line(scene.past.samples(), player.id), theme.border));
    plot.series.extend(others.filter(|_| theme.is_coloured && inside.height >= 10));
    plot.series.extend(rival.map(|rival| line(worth_line(scene.past.samples(), rival.id), theme.gold)));
    if let Some(ghost) = scene.ghost {
        plot.series.push(Series {
            is_dotted: true,
            ..line(ghost.worths.iter().take(plot.ticks + 1).copied().collect(), theme.good)
        });
    }
    plot.series.push(line(worth_line(scene.past.samples(), view.me().id), theme.accent));
    plot.draw(canvas, inside);

    let ghost = scene.ghost.map(|_| (format!("··· {}", say!(text, "do-ghost")), theme.good));
    let legend = [
        (!view.is_a_watchers()).then(|| (format!("━ {}", say!(text, "you")), theme.accent)),
        ghost,
        rival.map(|rival| (format!("─ {}", text.player(view, rival.id)), theme.gold)),
    ];
    luck::draw_legend(canvas, area, legend.into_iter().flatten());
}

fn draw_profile(canvas: &mut Canvas, area: Rect, player: Profile, scene: &Scene) {
    let (text, theme) = (scene.text, scene.theme);
    let mut inside = canvas.panel(area, &text.player(&scene.view, player.id)).padded(1);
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
        canvas
            .put(Rect { width: row.width.saturating_sub(figures.width + 1), ..row }, text.name(&robot.name));
    }
}

impl Standings {
    fn page(&self, scene: &Scene) -> Page {
        if Page::all(scene).contains(&self.page) { self.page } else { Page::Worth }
    }

    fn turned(&self, forward: bool, scene: &Scene) -> Page {
        let pages = Page::all(scene);
        pages[turn(self.page(scene) as usize, pages.len(), forward)]
    }

    fn draw_worth(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let table = table(scene);
        let top = area.cut_top(
            (table.rows.len() as u16 + 3).min((area.height / 2).max(11)).min(area.height.saturating_sub(7)),
        );
        let inside = canvas.panel(top, "");
        self.list.draw(canvas, inside, &table, true);
        let veil = view.is_last_day().then(|| say!(text, "standings-veiled"));
        canvas.caption(top, &luck::ghost_gap(scene).into_iter().chain(veil).collect::<Vec<_>>(), theme.gold);
        let selected =
            self.list.current(table.rows.iter().map(|row| row.id)).and_then(|id| view.player(PlayerId(id)));
        if let Some(player) = selected {
            draw_profile(canvas, area.cut_right(30), player, scene);
        }
        draw_race(canvas, area, selected.filter(|player| player.id != view.me().id), scene);
    }

    fn draw_projection(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let mut inside = canvas.panel(area, "");
        canvas.paragraph(&mut inside.cut_bottom(2).padded(1), &say!(text, "if-ended-note"), theme.faint);
        self.list.draw(canvas, inside, &projected_table(scene), true);
        canvas.caption(
            area,
            view.is_last_day().then(|| say!(text, "standings-veiled")).as_slice(),
            theme.gold,
        );
    }
}

impl Pane for Standings {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match self.page(scene) {
            Page::Worth => self.draw_worth(canvas, area, scene),
            Page::Luck => {
                let inside = canvas.panel(area, "").padded(1);
                luck::draw(canvas, inside, scene);
            }
            Page::IfItEndedNow => self.draw_projection(canvas, area, scene),
        }
        let titles: Vec<String> = Page::all(scene).iter().map(|page| page.title(scene)).collect();
        canvas.pages(area.padded(1), &titles, self.page(scene) as usize);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let turn = match self.turned(true, scene) {
            _ if Page::all(scene).len() == 1 => Action::Next.silent(),
            Page::Worth => Action::Next.called("standings"),
            Page::Luck => Action::Next.called("luck"),
            Page::IfItEndedNow => Action::Next.called("if-ended"),
        };
        [turn, Action::Previous.silent(), Action::Left.silent(), Action::Right.silent()]
            .into_iter()
            .chain(List::shortcuts())
            .collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match input {
            Input::Act(Action::Next | Action::Right) => self.page = self.turned(true, scene),
            Input::Act(Action::Previous | Action::Left) => self.page = self.turned(false, scene),
            Input::Pick(Zone::Page, page) => {
                self.page = Page::all(scene).get(page as usize).copied().unwrap_or_default()
            }
            _ => {
                let is_projected = self.page(scene) == Page::IfItEndedNow;
                self.list.handle(input, &if is_projected { projected_table(scene) } else { table(scene) });
            }
        }
        Intent::Stay
    }
}
