//! Between the two stables: the grid, the chance of the match as far as it is known, and the weapons.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::board::Board;
use super::picker::{button, compared};
use super::stable::weapon_mark;
use crate::domain::career::build::Weapon;
use crate::domain::career::grid::Grid;
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::session::career::refit::dry_runs::DryRuns;
use crate::session::career::refit::grid;
use crate::session::career::refit::lessons::Idea;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input};
use crate::tui::night::ring::chance_style;
use crate::tui::pane::Scene;
use crate::tui::widgets::build::weapon_style;
use crate::tui::widgets::digits::draw_large;

/// Its title, the rival's weapons and names, and a row for each robot.
const GRID_ROWS: u16 = 6;
/// A label, large digits, and two rows under them.
const CHANCE_ROWS: u16 = 6;
/// With one row for the weapons, and one of air.
pub const LEAST_ROWS: u16 = GRID_ROWS + CHANCE_ROWS + 2;
/// From here on the parts stand apart, and each weapon has a row.
const ROOMY_ROWS: u16 = 23;
/// `99.9% → ` takes this many cells.
const RESULT_WIDTH: u16 = 7;

impl Board<'_> {
    pub fn draw_odds(&self, canvas: &mut Canvas, area: Rect) {
        let is_roomy = area.height >= ROOMY_ROWS;
        let mut area = area.middle(area.width, if is_roomy { ROOMY_ROWS } else { LEAST_ROWS + 1 });
        let grid = self.grid.as_ref().filter(|_| Idea::Grid.is_known_by(self.idea));
        let Some(grid) = grid else { return self.draw_chance(canvas, area.middle(area.width, CHANCE_ROWS)) };
        self.draw_grid(canvas, area.cut_top(GRID_ROWS), grid);
        if is_roomy {
            self.draw_pairings(canvas, area.cut_bottom(5).cut_bottom(3));
            area.cut_top(2);
        } else {
            let spare = area.height.saturating_sub(CHANCE_ROWS);
            self.draw_triangle(canvas, area.cut_top(spare.min(1)));
            area.cut_top(spare.saturating_sub(1).min(1));
        }
        self.draw_chance(canvas, area);
    }

    /// With a gadget in hand, as it would be with the gadget where the cursor is.
    fn draw_grid(&self, canvas: &mut Canvas, mut area: Rect, now: &Grid) {
        let Scene { view, text, theme, .. } = self.scene;
        let shown = self.preview.as_ref().unwrap_or(now);
        let title = if self.idea == Some(Idea::Grid) { theme.accent.bold() } else { theme.faint };
        canvas.put_centre(area.cut_top(1), Line::styled(say!(text, "grid-title"), title));
        let cell = area.width / 4;
        let weapon =
            |robot: &Robot| robot.build.weapon.map_or(Span::raw(" "), |weapon| weapon_mark(weapon, theme));
        let name = |robot: &Robot| {
            let start: String = text.name(&robot.name).chars().take(cell.saturating_sub(1).into()).collect();
            Span::styled(start, theme.strong)
        };

        let mut heads = area.cut_top(2);
        heads.cut_left(cell);
        for robot in grid::columns(shown, view) {
            let mut head = heads.cut_left(cell);
            canvas.put_right(head.cut_top(1), weapon(robot));
            canvas.put_right(head, name(robot));
        }
        for (mut row, (robot, chances)) in area.rows().zip(grid::rows(shown, view)) {
            canvas.put(row.cut_left(cell), vec![weapon(robot), name(robot)]);
            let before = now.row(robot.id).map_or(chances, |row| &row.chances);
            for (&chance, &before) in chances.iter().zip(before) {
                canvas.put_right(row.cut_left(cell), self.grid_cell(chance, before));
            }
        }
    }

    fn grid_cell(&self, chance: Rate, before: Rate) -> Span<'static> {
        let Scene { text, theme, .. } = self.scene;
        let (shown, style) = (text.chance_whole(chance), chance_style(chance, chance, theme));
        if shown == text.chance_whole(before) {
            return Span::styled(shown, style);
        }
        Span::styled(format!("{}{shown}", if chance > before { '↑' } else { '↓' }), style.bold())
    }

    /// The aids give it at all times. Otherwise a dry run does, until something is changed.
    fn draw_chance(&self, canvas: &mut Canvas, mut area: Rect) {
        let Scene { view, text, theme, steps, .. } = self.scene;
        let runs = DryRuns::of(view, steps)
            .filter(|runs| Idea::DryRun.is_known_by(self.idea) || !runs.results.is_empty());
        if self.now.is_none() && runs.is_none() {
            return;
        }
        let aided = self.target().and_then(|target| target.chance).or(self.now);
        let tried = runs.as_ref().and_then(|runs| runs.standing).filter(|_| self.preview.is_none());
        canvas.put_centre(area.cut_top(1), Line::styled(say!(text, "refit-chance"), theme.faint));
        if let Some(runs) = &runs {
            self.draw_runs_left(canvas, area.cut_bottom(1), runs);
        }
        let under = area.cut_bottom(1);
        let results = runs.filter(|runs| !runs.results.is_empty()).map(|runs| {
            // Unlabelled, they would be taken for the chance as things now stand.
            let label = if tried.is_none() { say!(text, "dry-runs-earlier") + " " } else { String::new() };
            let room = (under.width + 3).saturating_sub(label.chars().count() as u16);
            Line::styled(label + &runs.so_far((room / RESULT_WIDTH).into(), text), theme.base)
        });
        let change = aided.and_then(|chance| self.change_to(chance));
        let line = if self.pane.held.is_some() { change.or(results) } else { results.or(change) };
        canvas.put_centre(under, line.unwrap_or_default());

        canvas.spotlight = Some(area);
        match aided.or(tried) {
            Some(chance) => {
                draw_large(canvas, area, &text.chance(chance), chance_style(chance, chance, theme), 2)
            }
            None => {
                let unknown = Line::styled(say!(text, "refit-untried"), theme.border);
                canvas.put_middle(area, unknown);
            }
        }
    }

    /// From the chance before the gadget was picked up, or before the refit.
    fn change_to(&self, chance: Rate) -> Option<Line<'static>> {
        let Scene { view, text, theme, .. } = self.scene;
        let before = if self.pane.held.is_some() { self.now } else { self.pane.chance_at_the_start(view) };
        let shown = before.map(|before| text.chance(before)).filter(|shown| *shown != text.chance(chance))?;
        Some(Line::from(vec![
            Span::styled(format!("{shown} → "), theme.faint),
            compared(chance, before, self.scene),
        ]))
    }

    fn draw_runs_left(&self, canvas: &mut Canvas, row: Rect, runs: &DryRuns) {
        let Scene { text, theme, .. } = self.scene;
        if runs.left == 0 {
            canvas.put_centre(row, Line::styled(say!(text, "dry-runs-spent"), theme.faint));
        }
        if runs.left == 0 || self.pane.is_watched {
            return;
        }
        let used = canvas
            .put_centre(row, button(canvas, Action::DryRun, &say!(text, "dry-runs-left", left = runs.left)));
        if self.pane.held.is_none() {
            canvas.hit(used, Input::Act(Action::DryRun));
        }
    }

    /// Each weapon, before the one that it beats.
    fn draw_triangle(&self, canvas: &mut Canvas, row: Rect) {
        let Scene { view, theme, .. } = self.scene;
        let Some(career) = view.career() else { return };
        let round = std::iter::successors(Some(Weapon::Spinner), |&weapon| Some(career.prey_of(weapon)));
        let spans =
            round.take(4).flat_map(|weapon| [Span::styled(" > ", theme.faint), weapon_mark(weapon, theme)]);
        canvas.put_centre(row, spans.skip(1).collect::<Line>());
    }

    fn draw_pairings(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(career) = view.career() else { return };
        let names = Weapon::VARIANTS.iter().map(|&weapon| Span::raw(text.weapon(weapon)).width());
        let width = names.max().unwrap_or(0);
        for (row, &weapon) in area.rows().zip(Weapon::VARIANTS) {
            let name = Span::styled(format!(" {:width$} ", text.weapon(weapon)), weapon_style(weapon, theme));
            let verb = Span::styled(say!(text, "refit-beats-word") + " ", theme.faint);
            let line =
                vec![weapon_mark(weapon, theme), name, verb, weapon_mark(career.prey_of(weapon), theme)];
            canvas.put_centre(row, Line::from(line));
        }
    }
}
