//! A Career's division: its table with each stable's robots, and its fixtures with the playoffs.

mod fixtures;

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use super::builds::{armed_name, gadget_names, gadgets_explained, guide_to, icons};
use crate::domain::career::division::TableRow;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::seats::Decision;
use crate::domain::view::Profile;
use crate::session::career::refit::next_opponent;
use crate::session::career::rivalry::Rivalry;
use crate::session::career::{division, house, seasons};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, joined_within, width_of};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::gallery;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::rival::{self, COMPANION, CROWN, face_style};
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, number, words};

/// A stable's four robots under their headings, in a frame.
const STABLE_HEIGHT: u16 = 7;

#[derive(Default)]
pub struct Division {
    stables: List,
    stages: List,
    page: Page,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::VariantArray)]
enum Page {
    #[default]
    Table,
    Fixtures,
}

fn table(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let next = division::next_to_play(view).map(|stage| division::meetings(stage, view)).unwrap_or_default();
    let has_begun = division::last_played(view).is_some();
    let going_up = seasons::going_up(view);
    let row = |(place, standing): (usize, &TableRow)| {
        let player = standing.player;
        let style = if player == view.me().id { theme.accent.bold() } else { theme.base };
        let is_through = has_begun && place <= division::playoff_places(view);
        let meets = next.iter().find_map(|meeting| meeting.seen_by(player));
        let mark = match (going_up.contains(&player), is_through) {
            (true, _) => cell("⇑").styled(theme.good),
            (false, true) => cell("★").styled(theme.gold),
            (false, false) => cell(""),
        };
        let rivalry = Rivalry::with(player, view);
        let face =
            view.rival_in(player).map(|rival| cell(rival.face.as_str()).styled(face_style(rival, theme)));
        let cells = vec![
            mark,
            cell(place.to_string()).by(-(place as i64)).styled(style),
            face.unwrap_or_default(),
            cell(rival::marked(rival::crowned(player, view, text), rivalry.as_ref())).styled(style),
            cell(text.score([standing.won, standing.lost])).by(standing.won).styled(style),
            cell(text.score([standing.rounds_won, standing.rounds_lost])).by(standing.round_difference()),
            cell(division::form(player, view, text)).styled(theme.faint),
            cell(meets.map(|meeting| text.player(view, meeting.players[1])).unwrap_or_default()),
        ];
        Row { id: player.0, cells }
    };
    let columns = const {
        &[
            words("blank"),
            number("rank"),
            words("blank").optional(),
            words("stable"),
            number("matches"),
            number("rounds"),
            words("form").optional(),
            words("meets-next").optional(),
        ]
    };
    Table { columns, rows: (1..).zip(&view.division_table()).map(row).collect() }
}

pub fn draw_stable(canvas: &mut Canvas, area: Rect, stable: Profile, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let is_tonights =
        view.opponent() == Some(stable.id) && !view.is_over() && view.decision() != Decision::Draft;
    let title = say!(text, "title-stable", name = text.player(view, stable.id), tonight = is_tonights);
    let mut inside = canvas.panel(area, &title).padded(1);
    if let Some(rivalry) = Rivalry::with(stable.id, view) {
        let record = rivalry.record();
        let champion = house::Champion::of(view, text).filter(|champion| champion.seat == stable.id);
        let notes = [
            champion.as_ref().map(|_| format!("{CROWN} {}", say!(text, "champion-mark"))),
            rivalry.went_up_together.map(|_| format!("{COMPANION} {}", say!(text, "rival-companion"))),
            (!record.is_empty()).then(|| say!(text, "rival-record", record = record.score(text))),
            champion.and_then(|champion| champion.signature),
        ];
        canvas.caption(area, &Vec::from_iter(notes.into_iter().flatten()), theme.faint);
    }
    let team = view.bench_of(stable.id).map(|bench| bench.robots).unwrap_or_default();
    // Names give way to icons where the slots are many.
    let has_room_for_names = u32::from(inside.width) >= 36 + 20 * career.slots;
    let row = |robot: &Robot| {
        let gadgets = match has_room_for_names {
            true => gadget_names(&robot.build.gadgets, career, text),
            false => icons(robot, career),
        };
        let mut cells = vec![
            cell(armed_name(robot, text)),
            cell(text.power(robot.power)),
            cell(text.condition(robot.condition())).styled(condition_style(robot.condition(), theme)),
            cell(gadgets).styled(theme.gold),
        ];
        if team.iter().all(|member| member.id != robot.id) {
            cells = cells.into_iter().map(|cell| cell.styled(theme.faint)).collect();
        }
        Row { id: robot.id.0, cells }
    };
    gallery::draw(canvas, &mut inside, stable.robots.len() + 1, stable.robots, None, view.rules());
    let columns = const { &[words("robot"), number("power"), number("condition"), words("gadgets")] };
    let table = Table { columns, rows: stable.robots.iter().map(row).collect() };
    table.draw(canvas, inside.cut_top(stable.robots.len() as u16 + 2));
    let fitted = stable.robots.iter().filter(|robot| !robot.build.gadgets.is_empty());
    let explained: Vec<_> = fitted.flat_map(|robot| gadgets_explained(robot, inside.width, scene)).collect();
    if explained.len() <= inside.height.into() {
        canvas.lines(&mut inside, explained);
    }
    canvas.hit(area, Input::Act(Action::Rules));
}

/// The division, the season and the twist, at the right of the pages' titles.
fn draw_setting(canvas: &mut Canvas, mut edge: Rect, titles: &[String], scene: &Scene) {
    edge.cut_left(titles.iter().map(|title| width_of(&canvas.tab(title, false))).sum());
    let parts = seasons::setting(&scene.view, scene.text);
    if let Some(line) = joined_within(&parts, edge.width, scene.theme.strong) {
        canvas.put_right(edge, line);
    }
}

impl Division {
    /// Until the player moves it, the cursor rests on the next rival.
    fn stables(&self, scene: &Scene) -> List {
        let view = &scene.view;
        self.stables.or_at(next_opponent(view).filter(|_| !view.is_over()).unwrap_or(view.me().id).0)
    }

    fn stable<'a>(&self, scene: &Scene<'a>) -> Option<Profile<'a>> {
        let table = scene.view.division_table();
        let seats = table.iter().map(|row| row.player.0);
        scene.view.player(PlayerId(self.stables(scene).current(seats)?))
    }

    fn draw_table(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let table = table(scene);
        if let Some(rules) = house::rules_in_a_line(view, text).filter(|_| !view.is_over()) {
            canvas.put(area.cut_bottom(1).padded(1), Line::styled(rules, theme.gold));
        }
        let top = area.cut_top((table.rows.len() as u16 + 3).min(area.height.saturating_sub(STABLE_HEIGHT)));
        let inside = canvas.panel(top, "");
        self.stables(scene).draw(canvas, inside, &table, true);
        let places = division::playoff_places(view);
        let rules = match (seasons::division_above(view, text), view.is_over()) {
            (Some(above), true) => {
                vec![say!(text, "table-playoffs-briefly"), say!(text, "table-promoted", above = above)]
            }
            (Some(_), false) => vec![say!(text, "table-playoffs-briefly"), say!(text, "table-promotion")],
            (None, _) => vec![say!(text, "table-playoffs", places = places, day = view.rules().season.days)],
        };
        canvas.caption(top, &rules, theme.gold);
        if let Some(stable) = self.stable(scene) {
            draw_stable(canvas, area, stable, scene);
        }
    }

    fn handle_table(&mut self, input: Input, scene: &Scene) -> Intent {
        let mut stables = self.stables(scene);
        match stables.handle(input, &table(scene)) {
            Handled::Moved => self.stables = stables,
            Handled::No if input != Input::Act(Action::Rules) => {}
            _ => return guide_to(self.stable(scene).iter().flat_map(|stable| stable.robots), scene),
        }
        Intent::Stay
    }
}

impl Pane for Division {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match self.page {
            Page::Table => self.draw_table(canvas, area, scene),
            Page::Fixtures => fixtures::draw(&self.stages, canvas, area, scene),
        }
        let titles = [say!(scene.text, "page-table"), say!(scene.text, "page-fixtures")];
        canvas.pages(area.padded(1), &titles, self.page as usize);
        if self.page == Page::Table {
            draw_setting(canvas, area.padded(1), &titles, scene);
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = match self.page {
            Page::Table => vec![Next.called("see-fixtures"), Rules.called("read-gadgets"), Confirm.silent()],
            Page::Fixtures => vec![Next.called("see-table")],
        };
        shortcuts.extend([Previous.silent(), Left.silent(), Right.silent()]);
        shortcuts.extend(List::moves());
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match (input, self.page) {
            (Input::Act(Action::Next | Action::Previous | Action::Left | Action::Right), page) => {
                self.page = if page == Page::Table { Page::Fixtures } else { Page::Table };
            }
            (Input::Pick(Zone::Page, page), _) => {
                self.page = Page::VARIANTS.get(page as usize).copied().unwrap_or_default();
            }
            (_, Page::Table) => return self.handle_table(input, scene),
            (_, Page::Fixtures) => fixtures::handle(&mut self.stages, input, scene),
        }
        Intent::Stay
    }
}
