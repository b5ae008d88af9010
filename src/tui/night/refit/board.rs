//! The refit's page: two stables with the odds between them, over the locker.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cursor::{Item, Items, their_team};
use super::picker::{button, compared};
use super::stable::{Look, state_mark};
use super::{RefitPane, odds, sets};
use crate::domain::career::grid::{GadgetState, Grid};
use crate::domain::units::Rate;
use crate::session::career::builds::sets::Tally;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places;
use crate::session::career::refit::places::Placement;
use crate::session::career::refit::{champion_ahead, changes, heading, next_opponent, reminder};
use crate::session::career::seasons::Opening;
use crate::session::career::{house, tonight};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::night::draft::picture;
use crate::tui::pane::Scene;
use crate::tui::widgets::rival;

const MOST_WIDTH: u16 = 140;
/// A frame around one row.
const LOCKER_ROWS: u16 = 3;
const NOTE_ROWS: u16 = 2;
/// A row under the heading, and enough more for a picture in the notes.
const MOST_AIR: u16 = 1 + picture::HEIGHT - NOTE_ROWS;

/// One frame's worth of what the pane knows.
pub struct Board<'a> {
    pub pane: &'a RefitPane,
    pub scene: &'a Scene<'a>,
    pub items: Items,
    pub cursor: Option<Item>,
    /// Where the held gadget could go.
    pub placements: Vec<Placement>,
    pub grid: Option<Grid>,
    /// With the held gadget where the cursor is.
    pub preview: Option<Grid>,
    /// The chance of the match, while the aids are on.
    pub now: Option<Rate>,
    pub idea: Option<Idea>,
}

impl<'a> Board<'a> {
    pub fn new(pane: &'a RefitPane, scene: &'a Scene<'a>) -> Self {
        let view = &scene.view;
        let mut board = Self {
            pane,
            scene,
            items: Items::of(view),
            cursor: pane.cursor(scene),
            placements: pane.placements(scene),
            grid: view.grid(),
            preview: None,
            now: scene.aids.now(view),
            idea: pane.idea(view),
        };
        board.preview =
            board.target().and_then(|target| view.grid_for(&view.me_after(&target.command).ok()?));
        board
    }

    /// The place for the held gadget that the cursor is on.
    pub fn target(&self) -> Option<&Placement> {
        self.placements.iter().find(|placement| self.cursor == Some(Item::Spot(placement.to)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let extras = self.extras(area.width.min(MOST_WIDTH).saturating_sub(2));
        let heading_rows = if self.idea.is_some() { 2 } else { 1 };
        let note_rows = NOTE_ROWS + u16::from(self.has_a_line_longer_than(area.padded(1).width));
        let room = area.height.saturating_sub(heading_rows + extras.len() as u16 + LOCKER_ROWS + note_rows);
        let robots = view.me().robots.len().max(their_team(view).len()) as u16;
        let tallies = self.tallies();
        let rows = |look: Look, sets: u16| (robots * look.robot_rows(view) + sets + 2).max(odds::LEAST_ROWS);
        let look = Look::within(area.width).find(|&look| rows(look, 1) <= room).unwrap_or_default();
        // The sets have whatever rows are to spare beside a third of notes, and fold a robot only for one that is near.
        let is_near = |tally: &Tally| tally.is_near() || tally.has_changed();
        let least = u16::from(tallies.iter().flatten().any(is_near));
        let set_rows = (least..=sets::MOST_ROWS).rfind(|&sets| rows(look, sets) < room).unwrap_or(least);
        let stable_rows = rows(look, set_rows).min(room);
        let air = (room - stable_rows).min(MOST_AIR);

        let mut area = area.middle(MOST_WIDTH, area.height - room + stable_rows + air);
        let top = area.cut_top(heading_rows).padded(1);
        let passed_over =
            self.pane.held.and_then(|from| places::passed_over(from, &self.placements, view, text));
        match (passed_over, self.idea) {
            (Some(note), _) => _ = canvas.put_centre(top, Line::styled(note, theme.gold)),
            (None, Some(idea)) => self.draw_lesson(canvas, top, idea),
            (None, None) => _ = canvas.put_centre(top, self.heading(top.width)),
        }
        canvas.centred(&mut area, extras);
        area.cut_top(u16::from(air > 1));
        self.draw_stables(canvas, area.cut_top(stable_rows), look, (&tallies, set_rows));
        self.draw_locker(canvas, area.cut_top(LOCKER_ROWS));
        self.draw_notes(canvas, area.padded(1));
    }

    /// Of any gadget in sight, so that the board does not jump as the cursor moves.
    fn has_a_line_longer_than(&self, width: u16) -> bool {
        let Scene { view, text, .. } = self.scene;
        let gadget =
            |item| if let Item::Spot(spot) = item { spot.gadget(view).zip(view.career()) } else { None };
        let mut gadgets = self.items.all().filter_map(gadget);
        gadgets.any(|(gadget, career)| text.gadget_line(gadget, career).chars().count() > width.into())
    }

    /// A champion is announced, as fully as there is room for.
    fn heading(&self, width: u16) -> Line<'static> {
        let Scene { view, text, theme, .. } = self.scene;
        let mut line = Line::from(Span::styled(heading(view, text), theme.strong));
        let Some(champion) = champion_ahead(view, text) else { return line };
        let mark = format!("{} {}.", rival::CROWN, say!(text, "champion-mark"));
        for words in [mark].into_iter().chain(champion.signature) {
            let more = Span::styled(format!(" {words}"), theme.gold);
            if line.width() + more.width() <= width.into() {
                line.push_span(more);
            }
        }
        line
    }

    /// Tonight's. The season's first refit names all of them, once a newcomer's gadgets are fitted.
    fn house_rule(&self, width: u16) -> Vec<Line<'static>> {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(rule) = house::next_rule(view, text) else {
            let is_due = Opening::is_due(view) && view.is_a_day_ahead() && self.idea != Some(Idea::Gadgets);
            let all = house::rules_in_a_line(view, text).filter(|_| is_due);
            return all.map(|all| wrap(&all, width, theme.gold)).unwrap_or_default();
        };
        let badge = format!("{}: {}", say!(text, "house-badge"), rule.name);
        let mut lines = wrap(&format!("{badge}  {}", rule.line), width.saturating_sub(1), theme.gold.bold());
        if let Some(rest) = lines[0].to_string().strip_prefix(&format!("{badge} ")) {
            let badge = Span::styled(format!(" {badge} "), theme.gold.bold().reversed());
            lines[0] = Line::from(vec![badge, Span::styled(rest.to_owned(), theme.gold.bold())]);
        }
        lines
    }

    /// The house rule, and what the day has added to tonight.
    fn extras(&self, width: u16) -> Vec<Line<'static>> {
        let Scene { view, text, theme, .. } = self.scene;
        let extras = tonight::extras(view, text);
        let extras = (!extras.is_empty()).then(|| wrap(&extras.join(" "), width, theme.gold));
        let style = if view.is_pinned() { theme.bad } else { theme.good };
        let pin = tonight::pin(view, text).map(|pin| wrap(&pin, width, style));
        self.house_rule(width).into_iter().chain(pin.into_iter().chain(extras).flatten()).collect()
    }

    fn draw_stables(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        look: Look,
        ([mine, theirs], set_rows): (&[Vec<Tally>; 2], u16),
    ) {
        let Scene { view, text, .. } = self.scene;
        let is_wide = area.width >= 100;
        let side = area.width.saturating_sub(if is_wide { 30 } else { 22 }) / 2;
        let (left, right) = (area.cut_left(side), area.cut_right(side));
        let mut inside = canvas.panel(left, &say!(text, "refit-yours"));
        self.draw_sets(canvas, inside.cut_bottom(set_rows), mine);
        self.draw_robots(canvas, inside, &view.me().robots, look);
        self.draw_own_edge(canvas, left.padded(1).cut_bottom(1));
        if let Some(opponent) = next_opponent(view) {
            let mut inside = canvas.panel(right, &rival::label(opponent, view, text));
            self.draw_sets(canvas, inside.cut_bottom(set_rows), theirs);
            self.draw_robots(canvas, inside, &their_team(view), look);
            self.draw_legend(canvas, right.padded(1).cut_bottom(1));
        }
        self.point_out(canvas, left, right);
        self.draw_odds(canvas, area.padded(1));
    }

    fn draw_own_edge(&self, canvas: &mut Canvas, mut edge: Rect) {
        let Scene { view, text, theme, aids, .. } = self.scene;
        let line_ups = changes::line_ups(view, *aids, text);
        if let Some(line_ups) =
            line_ups.filter(|_| !self.pane.is_watched && self.pane.held.is_none() && !view.is_pinned())
        {
            let mut button = button(canvas, Action::Bench, &say!(text, "do-name-team"));
            if let Some(chance) = line_ups.better_chance() {
                button.extend([compared(chance, self.now, self.scene), Span::raw(" ")]);
            }
            let used = canvas.append(&mut edge, button);
            canvas.hit(used, Input::Act(Action::Bench));
        }
        let columns = Line::styled(format!(" {} ", say!(text, "refit-columns")), theme.faint);
        if width_of(&columns) <= edge.width {
            canvas.put_right(edge, columns);
        }
    }

    /// Of the marks beside the gadgets.
    fn draw_legend(&self, canvas: &mut Canvas, edge: Rect) {
        let Scene { text, theme, .. } = self.scene;
        if !Idea::Grid.is_known_by(self.idea) {
            return;
        }
        let entries = [
            (GadgetState::Live, say!(text, "legend-live")),
            (GadgetState::Waiting, say!(text, "legend-waiting")),
            (GadgetState::Idle, say!(text, "legend-idle")),
        ];
        let mut legend = Line::from(" ");
        for (state, word) in entries {
            legend.extend([state_mark(state, theme), Span::styled(format!(" {word} "), theme.faint)]);
        }
        canvas.put_centre(edge, legend);
    }

    fn draw_locker(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let inside = canvas.panel(area, &say!(text, "refit-locker"));
        self.draw_spares(canvas, inside);
        if let Some(words) =
            reminder(view, text).filter(|_| self.idea != Some(Idea::Gadgets) && self.pane.held.is_none())
        {
            canvas.caption(area, &[words], theme.gold);
        }
    }
}
