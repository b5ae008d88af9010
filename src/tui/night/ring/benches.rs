//! The two benches, with the chance of each pick beside its robot.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scoreboard::BOOST;
use super::{Selection, pick_id};
use crate::domain::career::ring::{Corner, Pick, Slot};
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, TEAM};
use crate::domain::units::Rate;
use crate::session::career::ring::{Ringside, points};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Zone};
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::build::{icon, weapon_glyph};

/// The width of one pick's chance.
const CELL: u16 = 9;
/// In a roomy bench, the lines of gadgets that each robot has room for.
const GADGET_LINES: usize = 2;

pub struct Benches<'a> {
    pub ringside: &'a Ringside,
    pub selection: Option<Selection<'a>>,
    pub is_roomy: bool,
    pub scene: &'a Scene<'a>,
}

/// A pick that one side could make, and the player's chance of the round if it did.
struct Cell {
    pick: Pick,
    words: String,
    least: Rate,
    most: Rate,
    is_selected: bool,
}

/// Good or bad only if the whole range is.
pub fn chance_style(least: Rate, most: Rate, theme: &Theme) -> Style {
    match (least >= Rate::percent(60), most <= Rate::percent(40)) {
        (true, _) => theme.good,
        (_, true) => theme.bad,
        _ => theme.gold,
    }
}

impl Benches<'_> {
    fn rows_a_robot(&self) -> u16 {
        if self.is_roomy { 1 + GADGET_LINES as u16 } else { 2 }
    }

    pub fn height(&self) -> u16 {
        TEAM as u16 * self.rows_a_robot() + 2
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (text, corner) = (self.scene.text, self.ringside.mine.corner);
        let (own, other) = (area.cut_left(area.width / 2), area);
        let (picks, answers) = (self.picks(), self.answers());
        self.draw_bench(canvas, own, corner, &picks, Zone::List);
        self.draw_bench(canvas, other, corner.other(), &answers, Zone::SecondList);
        if !picks.is_empty() {
            canvas.caption(own, &[say!(text, "ring-caption-picks")], self.scene.theme.faint);
        }
        if !answers.is_empty() {
            canvas.caption(other, &[say!(text, "ring-caption-answers")], self.scene.theme.faint);
        }
    }

    /// None where there is nothing to choose between.
    fn picks(&self) -> Vec<Cell> {
        let Some(selection) = self.selection.filter(|_| self.ringside.choices.len() > 1) else {
            return Vec::new();
        };
        let cells = self.ringside.choices.iter().map(|choice| Cell {
            pick: choice.pick,
            words: choice.chance(self.scene.text),
            least: choice.worst().round_chance,
            most: choice.best().round_chance,
            is_selected: choice.pick == selection.choice.pick,
        });
        cells.collect()
    }

    /// To the selected pick, if the opponent has yet to choose among them.
    fn answers(&self) -> Vec<Cell> {
        let Some(selection) = self.selection.filter(|selection| selection.choice.clashes.len() > 1) else {
            return Vec::new();
        };
        let cells = selection.choice.clashes.iter().map(|clash| Cell {
            pick: clash.entrants[1].pick,
            words: self.scene.text.chance(clash.round_chance),
            least: clash.round_chance,
            most: clash.round_chance,
            is_selected: std::ptr::eq(clash, selection.clash),
        });
        cells.collect()
    }

    fn draw_bench(&self, canvas: &mut Canvas, panel: Rect, corner: Corner, cells: &[Cell], zone: Zone) {
        let Scene { view, text, theme, .. } = self.scene;
        let played = &self.ringside.mine.played;
        let bench = played.bench(corner);
        let mut inside = canvas.panel(panel, &text.player(view, bench.player));
        let has_boosts = cells.iter().any(|cell| cell.pick.boost);
        if has_boosts {
            let mut edge = panel.padded(1);
            let titles = [
                format!(" {BOOST} {} ", say!(text, "source-boost")),
                format!(" {} ", say!(text, "ring-unboosted")),
            ];
            for title in titles {
                canvas.put_right(edge.cut_right(CELL), Line::styled(title, theme.faint));
            }
        }
        for (slot, robot) in (0..).map(Slot).zip(&bench.robots) {
            let mut rows = inside.cut_top(self.rows_a_robot());
            let mut row = rows.cut_top(1);
            let is_out = !played.ring.standing[corner.index()].has(slot);
            let own: Vec<&Cell> = cells.iter().filter(|cell| cell.pick.slot == slot).collect();
            if let Some(cell) = own.iter().find(|cell| cell.is_selected).or(own.first()) {
                canvas.hit(row, Input::Pick(zone, pick_id(cell.pick)));
            }
            for boost in [true, false] {
                if let Some(cell) = own.iter().find(|cell| cell.pick.boost == boost) {
                    self.draw_cell(canvas, row.cut_right(CELL), cell, zone);
                }
            }
            if let Some(state) = self.state(corner, slot, is_out).filter(|_| own.is_empty()) {
                let used = canvas.put_right(row.padded(1), state);
                row.cut_right(used.width + 2);
            }
            let side = usize::from(corner != self.ringside.mine.corner);
            let is_shown = self.selection.is_some_and(|shown| shown.clash.entrants[side].pick.slot == slot);
            self.draw_robot(canvas, row, robot, is_out, is_shown);
            if let Some(career) = view.career() {
                rows.cut_left(3);
                self.draw_gadgets(canvas, rows, robot, is_out, career);
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, place: Rect, cell: &Cell, zone: Zone) {
        let theme = self.scene.theme;
        let style = match (cell.is_selected, zone) {
            (true, Zone::List) => theme.chosen,
            (true, _) => chance_style(cell.least, cell.most, theme).patch(theme.selected),
            (false, _) => chance_style(cell.least, cell.most, theme),
        };
        let words = match cell.is_selected && !theme.is_coloured {
            true => format!("[{}]", cell.words),
            false => format!(" {} ", cell.words),
        };
        let words = if words.chars().count() > CELL.into() { cell.words.clone() } else { words };
        let used = canvas.put_right(place, Line::styled(words, style));
        canvas.hit(place, Input::Pick(zone, pick_id(cell.pick)));
        if cell.is_selected && zone == Zone::List {
            canvas.cursor = Some(used.as_position());
        }
    }

    /// Out, or in the ring with what has been declared for it.
    fn state(&self, corner: Corner, slot: Slot, is_out: bool) -> Option<Line<'static>> {
        let (text, theme, ring) = (self.scene.text, self.scene.theme, &self.ringside.mine.played.ring);
        if is_out {
            return Some(Line::styled(say!(text, "ring-out"), theme.faint));
        }
        let is_first = ring.declarer() == corner;
        let declared = ring.declared.filter(|pick| is_first && pick.slot == slot);
        let holds = ring.holder.is_some_and(|holder| is_first && holder.slot == slot);
        let boost = if declared.is_some_and(|pick| pick.boost) { format!(" {BOOST}") } else { String::new() };
        (holds || declared.is_some()).then(|| Line::styled(say!(text, "ring-in") + &boost, theme.gold.bold()))
    }

    fn draw_robot(&self, canvas: &mut Canvas, mut row: Rect, robot: &Robot, is_out: bool, is_shown: bool) {
        let (text, theme) = (self.scene.text, self.scene.theme);
        let lit = |style: Style| if is_out { theme.border } else { style };
        canvas.put(row.cut_left(1), Line::styled(if is_shown { "▸" } else { "" }, theme.accent));
        let glyph = robot.build.weapon.map_or(' ', weapon_glyph);
        canvas.put(row.cut_left(2), Line::styled(glyph.to_string(), lit(theme.accent)));
        let power = Line::styled(format!(" {}", points(robot.effective(), text)), lit(theme.gold));
        let name = if is_out { theme.border.crossed_out() } else { theme.strong };
        let room = Rect { width: row.width.saturating_sub(width_of(&power)), ..row };
        row.cut_left(
            canvas.put(room, Line::styled(say!(text, "ring-robot", robot = robot.name), name)).width,
        );
        canvas.append(&mut row, power);
        let weapon = robot
            .build
            .weapon
            .map(|weapon| Line::styled(format!(" {}", text.weapon(weapon)), lit(theme.faint)));
        if let Some(weapon) = weapon.filter(|weapon| width_of(weapon) <= row.width) {
            canvas.put(row, weapon);
        }
    }

    fn draw_gadgets(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        robot: &Robot,
        is_out: bool,
        career: &CareerRules,
    ) {
        let (text, theme, gadgets) = (self.scene.text, self.scene.theme, &robot.build.gadgets);
        let lit = |style: Style| if is_out { theme.border } else { style };
        let has_a_row_each = self.is_roomy && gadgets.len() <= GADGET_LINES;
        canvas.hit(area, Input::Act(Action::Rules));
        for (place, &gadget) in gadgets.iter().enumerate() {
            let mut spans = vec![
                Span::styled(format!("{} ", icon(gadget.id, career)), lit(theme.gold)),
                Span::styled(text.owned_gadget(gadget, career), lit(theme.base)),
            ];
            if has_a_row_each {
                spans.push(Span::styled(format!("  {}", text.gadget_line(gadget, career)), lit(theme.faint)));
                canvas.put(area.cut_top(1), spans);
            } else {
                let share = Rect { width: area.width / (gadgets.len() - place) as u16, ..area };
                area.cut_left(canvas.put(share, spans).width + 1);
            }
        }
    }
}
