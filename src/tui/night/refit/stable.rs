//! A stable in the refit: each robot over its slots, and the locker.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::board::Board;
use super::cursor::Item;
use super::picker::compared;
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::robots::Robot;
use crate::session::career::refit::places::{self, Spot};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::draft::emblem::family_style;
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::build::weapon_glyph;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::portrait::{self, portrait};

const LEAST_SPARE_WIDTH: u16 = 18;

pub fn weapon_style(weapon: Weapon, theme: &Theme) -> Style {
    let paint = match weapon {
        Weapon::Spinner => 0,
        Weapon::Flipper => 3,
        Weapon::Wedge => 1,
    };
    Style::new().fg(theme.paints[paint].0)
}

pub fn weapon_mark(weapon: Weapon, theme: &Theme) -> Span<'static> {
    Span::styled(weapon_glyph(weapon).to_string(), weapon_style(weapon, theme).bold())
}

pub fn robot_name(robot: &Robot, scene: &Scene) -> Line<'static> {
    let weapon = robot.build.weapon.map_or(Span::raw(" "), |weapon| weapon_mark(weapon, scene.theme));
    let name = say!(scene.text, "refit-name", name = robot.name);
    Line::from(vec![weapon, Span::raw(" "), Span::styled(name, scene.theme.strong)])
}

pub fn slot_line(gadget: Option<OwnedGadget>, scene: &Scene) -> Line<'static> {
    let Scene { view, text, theme, .. } = scene;
    let fitted = gadget.zip(view.career());
    match fitted
        .and_then(|(owned, career)| Some((career.gadget(owned.id)?, text.owned_gadget(owned, career))))
    {
        Some((gadget, name)) => Line::from(vec![
            Span::styled(format!("{} ", gadget.icon), family_style(gadget.family, theme).bold()),
            Span::raw(name),
        ]),
        None => Line::styled(format!("· {}", say!(text, "refit-empty")), theme.border),
    }
}

impl Board<'_> {
    /// The rows that one robot takes.
    pub fn robot_rows(&self, with_portrait: bool) -> u16 {
        let rows = 1 + self.scene.view.career().map_or(0, |career| career.slots as u16);
        if with_portrait { rows.max(portrait::HEIGHT) + 1 } else { rows }
    }

    /// It scrolls to keep the cursor in sight.
    pub fn draw_robots(&self, canvas: &mut Canvas, mut area: Rect, robots: &[Robot], with_portrait: bool) {
        let Scene { view, theme, .. } = self.scene;
        let rows = self.robot_rows(with_portrait);
        let chosen = robots.iter().position(|robot| self.cursor.and_then(Item::robot) == Some(robot.id));
        let first =
            chosen.map_or(0, |chosen| (chosen + 1).saturating_sub((area.height / rows).max(1).into()));
        for robot in &robots[first..] {
            let mut block = area.cut_top(rows);
            if with_portrait {
                block.cut_top(1);
                let picture = portrait(robot, view.rules(), theme);
                let place = block.cut_left(portrait::WIDTH + 2).padded(1);
                picture.draw(canvas, place, 1);
                self.note_click(canvas, place, Item::Robot(robot.id));
                block.cut_right(1);
                block = block.middle(block.width, self.robot_rows(false));
            }
            self.draw_robot(canvas, block.cut_top(1), robot);
            for slot in 0..self.robot_rows(false) - 1 {
                self.draw_spot(canvas, block.cut_top(1), Spot::Slot(robot.id, slot.into()), 2);
            }
        }
    }

    fn draw_robot(&self, canvas: &mut Canvas, row: Rect, robot: &Robot) {
        let Scene { view, text, theme, .. } = self.scene;
        let mut rest = row;
        rest.cut_left(1);
        let condition =
            Line::styled(text.condition(robot.condition()), condition_style(robot.condition(), theme));
        canvas.put_right(rest.cut_right(5), condition);
        canvas.put_right(rest.cut_right(5), say!(text, "refit-power", power = robot.power));
        canvas.append(&mut rest, robot_name(robot, self.scene));

        let me = view.me();
        let sits_out = me.robot(robot.id).is_some() && !me.team().contains(&robot);
        let word = match robot.build.weapon {
            _ if sits_out => Line::styled(format!(" {}", say!(text, "refit-reserve")), theme.gold),
            Some(weapon) => Line::styled(format!(" {}", text.weapon(weapon)), weapon_style(weapon, theme)),
            None => Line::default(),
        };
        if sits_out || width_of(&word) <= rest.width {
            canvas.put(rest, word);
        }
        self.mark(canvas, row, Item::Robot(robot.id));
    }

    fn draw_spot(&self, canvas: &mut Canvas, row: Rect, spot: Spot, indent: u16) {
        let Scene { view, theme, .. } = self.scene;
        let mut rest = row;
        rest.cut_left(1 + indent);
        let placement = self.placements.iter().find(|placement| placement.to == spot);
        let is_held = self.pane.held == Some(spot);
        let chance = if is_held { self.now } else { placement.and_then(|placement| placement.chance) };
        if let Some(chance) = chance {
            let used = canvas.put_right(rest, compared(chance, self.now, self.scene));
            rest.cut_right(used.width + 1);
        }
        let would_help = self.would_help(spot);
        if would_help {
            rest.cut_right(2);
        }
        let name = canvas.put(rest, slot_line(spot.gadget(view), self.scene));
        if is_held {
            canvas.tint(name, theme.chosen);
        } else if placement.is_some() && spot.gadget(view).is_none() {
            canvas.tint(name, theme.accent);
        } else if would_help {
            canvas.put(Rect { x: name.right(), width: 2, ..name }, Line::styled(" ▲", theme.good));
        }
        self.mark(canvas, row, Item::Spot(spot));
    }

    /// Whether this is a spare that would raise the chance.
    fn would_help(&self, spot: Spot) -> bool {
        let view = &self.scene.view;
        let is_an_idle_spare = spot.robot().is_none() && self.pane.held.is_none();
        is_an_idle_spare
            && places::placements(spot, view, &self.pane.forecasts)
                .iter()
                .any(|placement| places::is_a_gain(self.now, placement.chance))
    }

    /// One row, which scrolls to keep the cursor in sight.
    pub fn draw_spares(&self, canvas: &mut Canvas, mut row: Rect) {
        let shown = self.items.locker.len().min((row.width / LEAST_SPARE_WIDTH).into()).max(1);
        let chosen = self.items.locker.iter().position(|&item| Some(item) == self.cursor).unwrap_or(0);
        let first = (chosen + 1).saturating_sub(shown);
        let places = first..self.items.locker.len().min(first + shown);
        // Empty places give up their room to long names.
        let view = &self.scene.view;
        let need = |place| 7 + width_of(&slot_line(Spot::Locker(place).gadget(view), self.scene));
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
            canvas.put(row, Line::styled("▸", canvas.theme.accent));
            canvas.tint(row, canvas.theme.selected);
            canvas.cursor = Some(row.as_position());
        }
    }
}
