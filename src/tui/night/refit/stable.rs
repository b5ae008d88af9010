//! A stable in the refit: each robot over its slots, and the locker.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::cursor::Item;
use super::picker::compared;
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::grid::{GadgetState, GridGadget};
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::career::aids::advice;
use crate::session::career::builds::counting;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::Spot;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of, wrap};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::draft::picture::family_style;
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::build::{weapon_glyph, weapon_style};
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::portrait::{self, portrait};

const LEAST_SPARE_WIDTH: u16 = 18;
/// A robot, and under it the icons of its gadgets.
const FOLDED_ROWS: u16 = 2;
/// So many of the last folded robots give up their icons, before the stable scrolls.
const MOST_WITHOUT_ICONS: u16 = 2;
/// An icon and the mark of its state.
const FOLDED_SLOT_WIDTH: u16 = 5;

pub fn weapon_mark(weapon: Weapon, theme: &Theme) -> Span<'static> {
    Span::styled(weapon_glyph(weapon).to_string(), weapon_style(weapon, theme).bold())
}

/// Its shape tells it where colour cannot.
pub fn state_mark(state: GadgetState, theme: &Theme) -> Span<'static> {
    match state {
        GadgetState::Live => Span::styled("●", theme.good),
        GadgetState::Waiting => Span::styled("○", theme.gold),
        GadgetState::Jammed => Span::styled("×", theme.bad),
        GadgetState::Idle => Span::styled("×", theme.faint),
    }
}

/// An heir's is followed by the icon of its trait.
pub fn robot_name(robot: &Robot, scene: &Scene) -> Line<'static> {
    let weapon = robot.build.weapon.map_or(Span::raw(" "), |weapon| weapon_mark(weapon, scene.theme));
    let name = scene.text.name(&robot.name);
    let mut line = Line::from(vec![weapon, Span::raw(" "), Span::styled(name, scene.theme.strong)]);
    if let Some(gadget) = robot.heritage.and_then(|id| scene.view.career()?.gadget_or_trait(id)) {
        line.push_span(Span::styled(
            format!(" {}", gadget.icon),
            family_style(gadget.family, scene.theme).bold(),
        ));
    }
    line
}

/// With a space after it.
pub fn slot_icon(gadget: Option<OwnedGadget>, scene: &Scene) -> Span<'static> {
    let Scene { view, theme, .. } = scene;
    match gadget.and_then(|owned| view.career()?.gadget_or_trait(owned.id)) {
        Some(gadget) => Span::styled(format!("{} ", gadget.icon), family_style(gadget.family, theme).bold()),
        None => Span::styled("· ", theme.border),
    }
}

pub fn slot_line(gadget: Option<OwnedGadget>, scene: &Scene) -> Line<'static> {
    let Scene { view, text, theme, .. } = scene;
    let name = match gadget.zip(view.career()) {
        Some((owned, career)) => Span::raw(text.owned_gadget(owned, career)),
        None => Span::styled(say!(text, "refit-empty"), theme.border),
    };
    Line::from(vec![slot_icon(gadget, scene), name])
}

/// How much is shown of each robot.
#[derive(Clone, Copy, Default)]
pub struct Look {
    has_portraits: bool,
    /// What each gadget does, under its name.
    has_lines: bool,
}

impl Look {
    /// Those that a board of this width has room for, the richest first.
    pub fn within(width: u16) -> impl Iterator<Item = Self> {
        let looks = [(138, true, true), (122, true, false), (110, false, true)];
        let fitting = looks.into_iter().filter(move |&(least_width, ..)| least_width <= width);
        fitting.map(|(_, has_portraits, has_lines)| Self { has_portraits, has_lines })
    }

    fn slot_rows(self) -> u16 {
        if self.has_lines { 2 } else { 1 }
    }

    fn text_rows(self, view: &View) -> u16 {
        1 + self.slot_rows() * view.career().map_or(0, |career| career.slots as u16)
    }

    pub fn robot_rows(self, view: &View) -> u16 {
        let rows = self.text_rows(view);
        if self.has_portraits { rows.max(portrait::HEIGHT) + 1 } else { rows }
    }
}

impl Board<'_> {
    /// Where not all fit, those furthest from the cursor are folded, so that the whole stable stays in sight.
    pub fn draw_robots(&self, canvas: &mut Canvas, mut area: Rect, robots: &[Robot], look: Look) {
        let rows = look.robot_rows(&self.scene.view);
        let all_folded = FOLDED_ROWS * robots.len() as u16;
        let to_unfold = rows.saturating_sub(FOLDED_ROWS);
        let unfolded =
            usize::from(area.height.saturating_sub(all_folded).checked_div(to_unfold).unwrap_or(0)).max(1);
        let mut rows_short = (all_folded + to_unfold).saturating_sub(area.height);
        if rows_short > MOST_WITHOUT_ICONS || unfolded >= robots.len() || to_unfold == 0 {
            return self.draw_unfolded(canvas, area, robots, look);
        }
        let first = self.chosen_among(robots).map_or(0, |chosen| (chosen + 1).saturating_sub(unfolded));
        let is_unfolded = |place| (first..first + unfolded).contains(&place);
        let mut heights = vec![rows; robots.len()];
        for place in (0..robots.len()).rev().filter(|&place| !is_unfolded(place)) {
            heights[place] = FOLDED_ROWS - rows_short.min(1);
            rows_short = rows_short.saturating_sub(1);
        }
        for (place, (robot, height)) in robots.iter().zip(heights).enumerate() {
            if is_unfolded(place) {
                self.draw_unfolded(canvas, area.cut_top(height), std::slice::from_ref(robot), look);
            } else {
                self.draw_folded(canvas, area.cut_top(height), robot);
            }
        }
    }

    fn chosen_among(&self, robots: &[Robot]) -> Option<usize> {
        robots.iter().position(|robot| self.cursor.and_then(Item::robot) == Some(robot.id))
    }

    fn draw_folded(&self, canvas: &mut Canvas, mut area: Rect, robot: &Robot) {
        self.draw_robot(canvas, area.cut_top(1), robot);
        area.cut_left(3);
        for slot in 0..self.scene.view.career().map_or(0, |career| career.slots as usize) {
            let (spot, place) = (Spot::Slot(robot.id, slot), area.cut_left(FOLDED_SLOT_WIDTH));
            let icon = slot_icon(spot.gadget(&self.scene.view), self.scene);
            let mark = self.state_at(spot).map(|state| state_mark(state.state, self.scene.theme));
            canvas.put(place, [icon].into_iter().chain(mark).collect::<Line>());
            self.note_click(canvas, place, Item::Spot(spot));
        }
    }

    /// It scrolls to keep the cursor in sight.
    fn draw_unfolded(&self, canvas: &mut Canvas, mut area: Rect, robots: &[Robot], look: Look) {
        let view = &self.scene.view;
        let rows = look.robot_rows(view);
        let chosen = self.chosen_among(robots);
        let first =
            chosen.map_or(0, |chosen| (chosen + 1).saturating_sub((area.height / rows).max(1).into()));
        let is_cut_short = (robots.len() - first) as u16 * rows > area.height;
        // On the frame's right side, at the end where there is more.
        for (is_more, y, arrow) in
            [(first > 0, area.y, "↑"), (is_cut_short, area.bottom().saturating_sub(1), "↓")]
        {
            if is_more {
                canvas.put(Rect::new(area.right(), y, 1, 1), Line::styled(arrow, canvas.theme.accent));
            }
        }
        for robot in &robots[first..] {
            let mut block = area.cut_top(rows);
            if look.has_portraits {
                block.cut_top(1);
                self.draw_portrait(
                    canvas,
                    block.cut_left(portrait::WIDTH + 1).cut_right(portrait::WIDTH),
                    robot,
                );
                block = block.middle(block.width, look.text_rows(view));
            }
            self.draw_robot(canvas, block.cut_top(1), robot);
            for slot in 0..view.career().map_or(0, |career| career.slots as usize) {
                self.draw_spot(canvas, block.cut_top(look.slot_rows()), Spot::Slot(robot.id, slot), 2);
            }
        }
    }

    /// The two stables face each other.
    fn draw_portrait(&self, canvas: &mut Canvas, area: Rect, robot: &Robot) {
        let Scene { view, theme, .. } = self.scene;
        let (picture, item) = (portrait(robot, view.rules(), theme), Item::Robot(robot.id));
        let facing = if item.is_mine(view) { picture } else { picture.mirrored() };
        facing.draw(canvas, area, 1);
        self.note_click(canvas, area, item);
    }

    fn draw_robot(&self, canvas: &mut Canvas, row: Rect, robot: &Robot) {
        let Scene { view, text, theme, .. } = self.scene;
        let mut rest = row;
        rest.cut_left(1);
        rest.cut_right(1);
        let condition =
            Line::styled(text.condition(robot.condition()), condition_style(robot.condition(), theme));
        canvas.put_right(rest.cut_right(5), condition);
        let power = canvas.put_right(rest, say!(text, "reasons-power", power = robot.power));
        rest.cut_right(power.width + 1);

        let me = view.me();
        let sits_out = me.robot(robot.id).is_some() && !me.team().contains(&robot);
        let word = match robot.build.weapon {
            _ if sits_out => Line::styled(format!(" {}", say!(text, "refit-reserve")), theme.gold),
            Some(weapon) => Line::styled(format!(" {}", text.weapon(weapon)), weapon_style(weapon, theme)),
            None => Line::default(),
        };
        let name = robot_name(robot, self.scene);
        let has_word = sits_out || width_of(&name) + width_of(&word) <= rest.width;
        let room = if has_word { rest.width.saturating_sub(width_of(&word)) } else { rest.width };
        let used = canvas.put(Rect { width: room, ..rest }, name);
        rest.cut_left(used.width);
        if has_word {
            canvas.put(rest, word);
        }
        self.mark(canvas, row, Item::Robot(robot.id));
    }

    fn draw_spot(&self, canvas: &mut Canvas, area: Rect, spot: Spot, indent: u16) {
        let Scene { view, theme, .. } = self.scene;
        let mut under = area;
        under.cut_left(1 + indent);
        under.cut_right(1);
        let mut rest = under.cut_top(1);
        let placement = self.placements.iter().find(|placement| placement.to == spot);
        let is_held = self.pane.held == Some(spot);
        let chance = if is_held { self.now } else { placement.and_then(|placement| placement.chance) };
        if let Some(chance) = chance {
            let used = canvas.put_right(rest, compared(chance, self.now, self.scene));
            rest.cut_right(used.width + 1);
        }
        if let Some(state) = self.state_at(spot).filter(|_| chance.is_none()) {
            canvas.put_right(rest.cut_right(2), state_mark(state.state, theme));
        }
        if let Some(size) = self.counted_at(spot).filter(|_| chance.is_none()) {
            let size = Line::styled(size, theme.gold);
            if width_of(&slot_line(spot.gadget(view), self.scene)) + width_of(&size) < rest.width {
                let used = canvas.put_right(rest, size);
                rest.cut_right(used.width + 1);
            }
        }
        let would_help = self.would_help(spot);
        if would_help {
            rest.cut_right(2);
        }
        let name = canvas.append(&mut rest, slot_line(spot.gadget(view), self.scene));
        if is_held {
            canvas.tint(name, theme.chosen);
        } else if placement.is_some() && spot.gadget(view).is_none() {
            canvas.tint(name, theme.accent);
        } else if would_help {
            canvas.put(Rect { x: name.right(), width: 2, ..name }, Line::styled(" ↑", theme.good));
        }
        self.draw_line(canvas, spot, rest, under);
        self.mark(canvas, area, Item::Spot(spot));
    }

    /// What a gadget does goes under its name, and starts beside that if it is long.
    fn draw_line(&self, canvas: &mut Canvas, spot: Spot, mut beside: Rect, mut under: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some((career, gadget)) = view.career().zip(spot.gadget(view)).filter(|_| !under.is_empty())
        else {
            return;
        };
        under.cut_left(2);
        beside.cut_left(2);
        let line = text.gadget_line(gadget, career);
        let fits = |words: &&str| Span::raw(*words).width() <= under.width.into();
        if fits(&line.as_str()) {
            canvas.put(under, Line::styled(line, theme.faint));
            return;
        }
        let start = wrap(&line, beside.width, theme.faint).first().map(Line::to_string).unwrap_or_default();
        // Half a rule would mislead, and the cursor's note has it whole.
        if let Some(end) = line.strip_prefix(&start).map(str::trim_start).filter(fits) {
            canvas.put(beside, Line::styled(start, theme.faint));
            canvas.put(under, Line::styled(end, theme.faint));
        }
    }

    /// Of the gadget that is there; or, where the held one is about to go, of that.
    pub fn state_at(&self, spot: Spot) -> Option<&GridGadget> {
        let is_target = self.target().is_some_and(|target| target.to == spot);
        let (grid, source) = if is_target { (&self.preview, self.pane.held?) } else { (&self.grid, spot) };
        let grid = grid.as_ref().filter(|_| Idea::Grid.is_known_by(self.idea))?;
        grid.gadget(spot.robot()?, source.gadget(&self.scene.view)?.id)
    }

    /// The present size of a fitted gadget that counts.
    fn counted_at(&self, spot: Spot) -> Option<String> {
        let Scene { view, text, .. } = self.scene;
        counting::fitted(spot.gadget(view)?.id, spot.robot()?, view, text)
    }

    /// Whether the aids find that this is a spare that would raise the chance.
    fn would_help(&self, spot: Spot) -> bool {
        let Scene { view, aids, .. } = self.scene;
        let spare = spot.gadget(view).filter(|_| spot.robot().is_none() && self.pane.held.is_none());
        spare.is_some_and(|spare| advice::gain_from(spare, view, *aids).is_some())
    }

    /// One row, which scrolls to keep the cursor in sight.
    pub fn draw_spares(&self, canvas: &mut Canvas, mut row: Rect) {
        let shown = self.items.locker.len().min((row.width / LEAST_SPARE_WIDTH).into()).max(1);
        let chosen = self.items.locker.iter().position(|&item| Some(item) == self.cursor).unwrap_or(0);
        let first = (chosen + 1).saturating_sub(shown);
        let places = first..self.items.locker.len().min(first + shown);
        // Empty places give up their room to long names.
        let view = &self.scene.view;
        let margin = if self.now.is_some() { 8 } else { 3 };
        let need = |place| margin + width_of(&slot_line(Spot::Locker(place).gadget(view), self.scene));
        let spare = row.width.checked_sub(places.clone().map(need).sum());
        let even = row.width / shown as u16;
        for place in places {
            let width = spare.map_or(even, |spare| need(place) + spare / shown as u16);
            self.draw_spot(canvas, row.cut_left(width), Spot::Locker(place), 0);
        }
    }

    fn note_click(&self, canvas: &mut Canvas, area: Rect, item: Item) {
        if let Some(place) = self.items.all().position(|known| known == item) {
            canvas.hit(area, Input::Pick(Zone::List, place as u32));
        }
    }

    fn mark(&self, canvas: &mut Canvas, row: Rect, item: Item) {
        self.note_click(canvas, row, item);
        if self.cursor == Some(item) && !row.is_empty() {
            canvas.select(row);
        }
    }
}
