//! The refit's main page: two stables, with the chance and the weapons between them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::RefitPane;
use super::cursor::{Item, Items, their_team};
use super::picker::{button, compared};
use super::shop::draw_window;
use super::stable::{Look, weapon_mark};
use crate::domain::career::build::Weapon;
use crate::domain::command::Verb;
use crate::domain::units::Rate;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::Placement;
use crate::session::career::refit::{changes, heading, next_opponent, playoff_note, shop};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input};
use crate::tui::night::draft::picture;
use crate::tui::pane::Scene;
use crate::tui::widgets::build::icon;
use crate::tui::widgets::build::weapon_style;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::gauge::bar;
use crate::tui::widgets::rival;

const MOST_WIDTH: u16 = 138;
/// What the chance and the weapons need between the stables.
const LEAST_STABLE_ROWS: u16 = 11;
/// A frame around one row.
const SHELF_ROWS: u16 = 3;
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
    pub now: Option<Rate>,
    pub idea: Option<Idea>,
}

impl<'a> Board<'a> {
    pub fn new(pane: &'a RefitPane, scene: &'a Scene<'a>) -> Self {
        let view = &scene.view;
        Self {
            pane,
            scene,
            items: Items::of(view),
            cursor: pane.cursor(view),
            placements: pane.placements(view),
            now: pane.forecasts.now(view),
            idea: pane.idea(view),
        }
    }

    /// The place for the held gadget that the cursor is on.
    pub fn target(&self) -> Option<&Placement> {
        self.placements.iter().find(|placement| self.cursor == Some(Item::Spot(placement.to)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = &self.scene.view;
        let heading_rows = if self.idea.is_some() { 2 } else { 1 };
        let room = area.height.saturating_sub(heading_rows + SHELF_ROWS + NOTE_ROWS);
        let robots = view.me().robots.len().max(their_team(view).len()) as u16;
        let rows = |look: Look| (robots * look.robot_rows(view) + 2).max(LEAST_STABLE_ROWS);
        let look = Look::within(area.width).find(|&look| rows(look) <= room).unwrap_or_default();
        let stable_rows = rows(look).min(room);
        // What is left over goes to the shop's window, and then to air.
        let window_rows = if room - stable_rows >= SHELF_ROWS { SHELF_ROWS } else { 0 };
        let air = (room - stable_rows - window_rows).min(MOST_AIR);
        let gap = air.min(1);

        let mut area = area.middle(MOST_WIDTH, area.height - room + stable_rows + window_rows + air);
        self.draw_heading(canvas, area.cut_top(heading_rows + gap).padded(1));
        self.draw_stables(canvas, area.cut_top(stable_rows), look);
        let locker = area.cut_top(SHELF_ROWS);
        let inside = canvas.panel(locker, &say!(canvas.text, "refit-locker"));
        self.draw_spares(canvas, inside);
        if self.pane.is_teaching(view) || !view.offers(Verb::BuyGadget) {
            return self.draw_notes(canvas, area.padded(1));
        }
        let window = area.cut_top(window_rows);
        if window.is_empty() {
            self.draw_shop_button(canvas, locker.padded(1).cut_top(1));
        } else {
            self.draw_shop(canvas, window);
        }
        self.draw_notes(canvas, area.padded(1));
    }

    fn draw_stables(&self, canvas: &mut Canvas, mut area: Rect, look: Look) {
        let Scene { view, text, .. } = self.scene;
        let is_wide = area.width >= 100;
        let side = area.width.saturating_sub(if is_wide { 26 } else { 18 }) / 2;
        let (left, right) = (area.cut_left(side), area.cut_right(side));
        let inside = canvas.panel(left, &say!(text, "refit-yours"));
        self.draw_robots(canvas, inside, &view.me().robots, look);
        let mut edge = left.padded(1).cut_bottom(1);
        let line_ups = changes::line_ups(view, &self.pane.forecasts, text);
        if let Some(line_ups) = line_ups.filter(|_| self.pane.held.is_none()) {
            let button = self.tempting(
                button(canvas, Action::Bench, &say!(text, "do-name-team")),
                line_ups.better_chance(),
            );
            let used = canvas.append(&mut edge, button);
            canvas.hit(used, Input::Act(Action::Bench));
        }
        let columns = Line::styled(format!(" {} ", say!(text, "refit-columns")), canvas.theme.faint);
        if width_of(&columns) <= edge.width {
            canvas.put_right(edge, columns);
        }
        if let Some(opponent) = next_opponent(view) {
            let inside = canvas.panel(right, &rival::label(opponent, view, text));
            self.draw_robots(canvas, inside, &their_team(view), look);
        }
        self.point_out(canvas, left, right);

        let mut middle = area.middle(area.width, if is_wide { 16 } else { LEAST_STABLE_ROWS });
        self.draw_pairings(canvas, middle.cut_bottom(4));
        middle.cut_bottom(u16::from(middle.height > 10));
        self.draw_chance(canvas, middle);
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        if let Some(idea) = self.idea {
            return self.draw_lesson(canvas, area, idea);
        }
        let note = playoff_note(view, text).map(|note| Span::styled(format!(" {note}"), theme.gold));
        let heading = Span::styled(heading(view, text), theme.strong);
        canvas.put_centre(area, [heading].into_iter().chain(note).collect::<Line>());
    }

    fn draw_shop(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.panel(area, "");
        let mut title = button(canvas, Action::Next, &say!(canvas.text, "shop-title"));
        title.spans.iter_mut().for_each(|span| span.style = span.style.bold());
        let is_open = self.pane.held.is_none();
        canvas.put(area.padded(1), title);
        if is_open {
            canvas.hit(area, Input::Act(Action::Next));
        }
        draw_window(canvas, inside.padded(1), &self.pane.forecasts, self.scene);
        if !is_open {
            canvas.tint(area, canvas.theme.border.not_bold());
        }
    }

    /// Stands in for the window where there is no room for that.
    fn draw_shop_button(&self, canvas: &mut Canvas, edge: Rect) {
        let Scene { view, text, .. } = self.scene;
        let Some((career, division)) = view.career().zip(view.division()) else { return };
        if self.pane.held.is_some() {
            return;
        }
        let icons: Vec<&str> = division.shop.iter().map(|item| icon(item.gadget, career)).collect();
        let words = format!("{} {}", say!(text, "do-night-shop"), icons.join(" "));
        let button = self
            .tempting(button(canvas, Action::Next, &words), shop::better_chance(view, &self.pane.forecasts));
        let used = canvas.put_right(edge, button);
        canvas.hit(used, Input::Act(Action::Next));
    }

    /// A button, with the better chance that lies behind it.
    fn tempting(&self, mut button: Line<'static>, better: Option<Rate>) -> Line<'static> {
        if let Some(chance) = better {
            button.extend([compared(chance, self.now, self.scene), Span::raw(" ")]);
        }
        button
    }

    /// With a gadget in hand, the chance that it would give where the cursor is. Under it is what it has come from.
    fn draw_chance(&self, canvas: &mut Canvas, mut area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(now) = self.now else { return };
        let chance = self.target().and_then(|target| target.chance).unwrap_or(now);
        let style = match chance {
            _ if chance >= Rate::percent(55) => theme.good,
            _ if chance >= Rate::percent(45) => theme.gold,
            _ => theme.bad,
        };
        canvas.put_centre(area.cut_top(2), Line::styled(say!(text, "refit-chance"), theme.faint));
        let (change, gauge) = (area.cut_bottom(1), area.cut_bottom(1).padded(2));
        draw_large(canvas, area, &text.chance(chance), style, 2);
        canvas.put(gauge, Line::from(bar(chance, gauge.width, style, theme).to_vec()));
        let before = if self.pane.held.is_some() { Some(now) } else { self.pane.chance_at_the_start(view) };
        if let Some(shown) =
            before.map(|before| text.chance(before)).filter(|shown| *shown != text.chance(chance))
        {
            let from = Span::styled(format!("{shown} → "), theme.faint);
            canvas.put_centre(change, Line::from(vec![from, compared(chance, before, self.scene)]));
        }
    }

    fn draw_pairings(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(career) = view.career().filter(|_| self.idea != Some(Idea::Gadgets)) else { return };
        let is_lit = self.idea == Some(Idea::Weapons);
        let names = Weapon::VARIANTS.iter().map(|&weapon| Span::raw(text.weapon(weapon)).width());
        let width = names.max().unwrap_or(0);
        for (row, &weapon) in area.rows().zip(Weapon::VARIANTS) {
            let name = Span::styled(format!(" {:width$} ", text.weapon(weapon)), weapon_style(weapon, theme));
            let verb = say!(text, "refit-beats-word") + " ";
            let verb = Span::styled(verb, if is_lit { theme.strong } else { theme.faint });
            let line =
                vec![weapon_mark(weapon, theme), name, verb, weapon_mark(career.prey_of(weapon), theme)];
            canvas.put_centre(row, Line::from(line));
            if is_lit && theme.is_coloured {
                canvas.tint(row, theme.selected);
            }
        }
    }
}
