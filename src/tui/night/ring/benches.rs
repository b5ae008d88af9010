//! The two benches, with the chance of each pick beside its robot.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scoreboard::BOOST;
use super::sum::factor_style;
use super::{Selection, chance_style, gadgets, pick_id};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::{Outcome, Source};
use crate::domain::career::ring::{Corner, Pick, Slot};
use crate::domain::math::mul_div_nearest;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, TEAM};
use crate::domain::units::Rate;
use crate::session::career::ring::{Entrant, Ringside, points, with_outcome, with_trait};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Zone};
use crate::tui::pane::Scene;
use crate::tui::widgets::build::{gadget_name, icon, weapon_glyph, weapon_name};

/// The width of one pick's chance.
const CELL: u16 = 9;
/// A wide bench has a gauge of this width before each chance.
const GAUGE: u16 = 8;
const WIDE: u16 = 64;
/// Of the gadgets under a robot's name.
const INDENT: u16 = 3;
const LEAST_TO_EXPLAIN: u16 = 44;
/// Any less of a gadget's name says no more than its icon.
const SHORTEST_NAME: usize = 5;

#[derive(Clone, Copy)]
pub struct Benches<'a> {
    pub ringside: &'a Ringside,
    pub selection: Option<Selection<'a>>,
    /// The width of the lines that say what each gadget does. Without it, they are only named.
    pub explained: Option<u16>,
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

/// In the round that is being looked at, if its robot is in that.
fn outcome_of(gadget: OwnedGadget, shown: Option<&Entrant>) -> Option<Outcome> {
    let sources = [Source::Gadget(gadget.id), Source::Trait(gadget.id)];
    Some(shown?.factors.iter().find(|factor| sources.contains(&factor.source))?.outcome)
}

/// `Starting Pistol`, or `Starting Pi.` in twelve characters.
fn shortened(name: &str, most: usize) -> String {
    if name.chars().count() <= most {
        return name.to_owned();
    }
    format!("{}.", String::from_iter(name.chars().take(most - 1)).trim_end())
}

impl Benches<'_> {
    /// Has the benches say what each gadget does, if that fits in this room.
    pub fn explained_within(self, width: u16, height: u16) -> Self {
        let room = (width / 2).saturating_sub(2 + INDENT);
        let explained = Self { explained: Some(room), ..self };
        if room >= LEAST_TO_EXPLAIN && explained.height() <= height { explained } else { self }
    }

    /// Of the robots in this slot of either bench.
    fn rows_of(&self, slot: Slot) -> u16 {
        let Some(width) = self.explained else { return 2 };
        let robots =
            self.ringside.mine.played.benches.iter().filter_map(|bench| bench.robots.get(slot.index()));
        let explanations = |robot: &Robot| {
            let lines = |&gadget| gadgets::explained(gadget, width, Style::new(), self.scene).len() as u16;
            with_trait(robot).iter().map(lines).sum::<u16>()
        };
        1 + robots.map(explanations).max().unwrap_or(0).max(1)
    }

    pub fn height(&self) -> u16 {
        2 + (0..TEAM as u8).map(|slot| self.rows_of(Slot(slot))).sum::<u16>()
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
        let caption = if answers.is_empty() { self.triangle() } else { say!(text, "ring-caption-answers") };
        canvas.caption(other, &[caption], self.scene.theme.faint);
    }

    /// Each weapon, before the one that it beats.
    fn triangle(&self) -> String {
        let Some(career) = self.scene.view.career() else { return String::new() };
        let first = Weapon::Spinner;
        let second = career.prey_of(first);
        let named =
            [first, second, career.prey_of(second)].map(|weapon| weapon_name(weapon, self.scene.text));
        format!("{} > {}", named.join(" > "), weapon_glyph(first))
    }

    /// None where there is nothing to choose between.
    fn picks(&self) -> Vec<Cell> {
        let Some(selection) = self.selection.filter(|_| self.ringside.choices.len() > 1) else {
            return Vec::new();
        };
        let cells = self.ringside.choices.iter().map(|choice| Cell {
            pick: choice.pick,
            words: choice.chance_in_brief(self.scene.text),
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
        let cell_width = if panel.width >= WIDE { CELL + GAUGE } else { CELL };
        let has_boosts = cells.iter().any(|cell| cell.pick.boost);
        if has_boosts {
            let mut edge = panel.padded(1);
            let titles = [
                format!(" {BOOST} {} ", say!(text, "source-boost")),
                format!(" {} ", say!(text, "ring-unboosted")),
            ];
            for title in titles {
                canvas.put_right(edge.cut_right(cell_width), Line::styled(title, theme.faint));
            }
        }
        for (slot, robot) in (0..).map(Slot).zip(&bench.robots) {
            let mut rows = inside.cut_top(self.rows_of(slot));
            let mut row = rows.cut_top(1);
            let is_out = !played.ring.standing[corner.index()].has(slot);
            let own: Vec<&Cell> = cells.iter().filter(|cell| cell.pick.slot == slot).collect();
            if let Some(cell) = own.iter().find(|cell| cell.is_selected).or(own.first()) {
                canvas.hit(row, Input::Pick(zone, pick_id(cell.pick)));
            }
            for boost in [true, false] {
                if let Some(cell) = own.iter().find(|cell| cell.pick.boost == boost) {
                    self.draw_cell(canvas, row.cut_right(cell_width), cell, zone);
                }
            }
            if let Some(state) = self.state(corner, slot, is_out).filter(|_| own.is_empty()) {
                let used = canvas.put_right(row.padded(1), state);
                row.cut_right(used.width + 2);
            }
            let side = usize::from(corner != self.ringside.mine.corner);
            let shown = self.selection.map(|selection| &selection.clash.entrants[side]);
            let shown = shown.filter(|entrant| entrant.pick.slot == slot);
            self.draw_robot(canvas, row, robot, is_out, shown.is_some());
            if let Some(career) = view.career() {
                self.draw_gadgets(canvas, rows, robot, shown, is_out, career);
            }
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, mut place: Rect, cell: &Cell, zone: Zone) {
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
        let used = canvas.put_right(place, Line::styled(words, style));
        canvas.hit(place, Input::Pick(zone, pick_id(cell.pick)));
        if place.width > CELL {
            // A range is wider than a single chance.
            let is_among_ranges = zone == Zone::List && self.ringside.declares_first();
            place.cut_right(if is_among_ranges { CELL } else { CELL - 2 });
            self.draw_gauge(canvas, place.cut_right(GAUGE - 2), cell);
        }

        if cell.is_selected && zone == Zone::List {
            canvas.cursor = Some(used.as_position());
        }
    }

    /// Solid as far as the least chance, and shaded on to the most.
    fn draw_gauge(&self, canvas: &mut Canvas, place: Rect, cell: &Cell) {
        let theme = self.scene.theme;
        let [least, most, all] = [cell.least, cell.most, Rate::ONE]
            .map(|chance| mul_div_nearest(chance.0, place.width.into(), Rate::ONE.0) as usize);
        let style = chance_style(cell.least, cell.most, theme);
        let gauge = vec![
            Span::styled("▰".repeat(least), style),
            Span::styled("▱".repeat(most - least), style),
            Span::styled("·".repeat(all - most), theme.border),
        ];
        canvas.put(place, gauge);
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
        row.cut_left(canvas.put(room, Line::styled(text.name(&robot.name), name)).width);
        canvas.append(&mut row, power);
        let weapon = robot
            .build
            .weapon
            .map(|weapon| Line::styled(format!(" {}", text.weapon(weapon)), lit(theme.faint)));
        if let Some(weapon) = weapon.filter(|weapon| width_of(weapon) <= row.width) {
            canvas.put(row, weapon);
        }
    }

    /// Lit if it would fire in the round that is being looked at.
    fn gadget_style(&self, gadget: OwnedGadget, shown: Option<&Entrant>, is_out: bool) -> Style {
        let theme = self.scene.theme;
        match outcome_of(gadget, shown) {
            _ if is_out => theme.border,
            Some(outcome @ (Outcome::Adds(_) | Outcome::Times(_) | Outcome::Jammed)) => {
                factor_style(outcome, theme)
            }
            Some(Outcome::Acts | Outcome::Idle) | None => theme.base,
        }
    }

    fn draw_gadgets(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        robot: &Robot,
        shown: Option<&Entrant>,
        is_out: bool,
        career: &CareerRules,
    ) {
        let (fitted, text) = (with_trait(robot), self.scene.text);
        let style = |gadget| self.gadget_style(gadget, shown, is_out);
        let is_jammed = |gadget| outcome_of(gadget, shown) == Some(Outcome::Jammed);
        let span = |gadget, words: String| {
            let words = if is_jammed(gadget) { with_outcome(words, Outcome::Jammed, text) } else { words };
            Span::styled(words, style(gadget))
        };
        let name = |gadget| text.owned_gadget(gadget, career);
        let sign = |gadget: OwnedGadget| icon(gadget.id, career).to_owned();
        let in_full = |gadget| gadget_name(gadget, career, text);
        if !fitted.is_empty() {
            canvas.hit(area, Input::Act(Action::Rules));
        }
        if let Some(width) = self.explained {
            area.cut_left(INDENT);
            let explain = |&gadget| match is_jammed(gadget) {
                true => vec![span(gadget, in_full(gadget)).into()],
                false => gadgets::explained(gadget, width, style(gadget), self.scene),
            };
            return canvas.lines(&mut area, fitted.iter().flat_map(explain));
        }
        // With both icons and names, else with names, shortened if need be, else with icons.
        let line = |indent: u16, words: &dyn Fn(OwnedGadget) -> String| {
            let mut line = Line::from(" ".repeat(indent.into()));
            for (place, &gadget) in fitted.iter().enumerate() {
                line.push_span(if place > 0 { "  " } else { "" });
                line.push_span(span(gadget, words(gadget)));
            }
            line
        };
        let longest = fitted.iter().map(|&gadget| name(gadget).chars().count()).max().unwrap_or(0);
        let names = (SHORTEST_NAME..=longest.max(SHORTEST_NAME))
            .rev()
            .map(|most| line(1, &|gadget| shortened(&name(gadget), most)));
        let fitting =
            [line(INDENT, &in_full)].into_iter().chain(names).find(|line| width_of(line) <= area.width);
        canvas.put(area, fitting.unwrap_or_else(|| line(INDENT, &sign)));
    }
}
