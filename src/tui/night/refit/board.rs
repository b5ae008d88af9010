//! The refit's main page: two stables, with the chance and the weapons between them.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use strum::VariantArray;

use super::RefitPane;
use super::cursor::{Item, Items, their_team};
use super::picker::{button, compared};
use super::stable::{weapon_mark, weapon_style};
use crate::domain::career::build::Weapon;
use crate::domain::units::Rate;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::Placement;
use crate::session::career::refit::{changes, heading, next_opponent, playoff_note};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::widgets::build::icon;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::gauge::bar;

const MOST_WIDTH: u16 = 128;
/// With less, there is no room for portraits.
const WIDE: u16 = 118;
/// What the chance and the weapons need between the stables.
const LEAST_STABLE_ROWS: u16 = 11;

/// One frame's worth of what the pane knows.
pub struct Board<'a> {
    pub pane: &'a RefitPane,
    pub scene: &'a Scene<'a>,
    pub items: Items,
    pub cursor: Option<Item>,
    /// Where the held gadget could go.
    pub placements: Vec<Placement>,
    pub now: Option<Rate>,
    idea: Option<Idea>,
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
        let Scene { view, text, .. } = self.scene;
        let theirs = their_team(view);
        let robots = view.me().robots.len().max(theirs.len()) as u16;
        let rows = |with_portraits| (robots * self.robot_rows(with_portraits) + 2).max(LEAST_STABLE_ROWS);
        let is_large = area.width >= WIDE && area.height >= rows(true) + 8;
        let stable_rows = rows(is_large);

        let mut area = area.middle(MOST_WIDTH, stable_rows + 10);
        let gap = u16::from(area.height >= stable_rows + 8);
        self.draw_heading(canvas, area.cut_top(1 + gap).cut_top(1).padded(1));
        let mut stables = area.cut_top(stable_rows.min(area.height.saturating_sub(3)));
        let locker_rows = if area.height >= 5 { 3 } else { 1 };
        self.draw_locker(canvas, area.cut_top(locker_rows));
        self.draw_notes(canvas, area.padded(1));

        let side = stables.width.saturating_sub(if stables.width >= 100 { 28 } else { 18 }) / 2;
        let (left, right) = (stables.cut_left(side), stables.cut_right(side));
        let inside =
            self.draw_frame(canvas, left, &say!(text, "refit-yours"), self.idea == Some(Idea::Gadgets));
        self.draw_robots(canvas, inside, &view.me().robots, is_large);
        if changes::has_a_reserve(view) && self.pane.held.is_none() {
            edge_button(canvas, left, Action::Bench, &say!(text, "do-name-team"));
        }
        if let Some(opponent) = next_opponent(view) {
            let is_lit = self.idea == Some(Idea::Opponent);
            let inside = self.draw_frame(canvas, right, &text.player(view, opponent), is_lit);
            self.draw_robots(canvas, inside, &theirs, is_large);
            self.dim_until(canvas, right, Idea::Weapons);
        }
        if locker_rows == 1 {
            self.draw_shop_button(canvas, right.padded(1).cut_bottom(1));
        }
        let mut middle = stables.middle(stables.width, if is_large { 16 } else { LEAST_STABLE_ROWS });
        self.draw_pairings(canvas, middle.cut_bottom(4));
        self.draw_chance(canvas, middle);
    }

    /// The first night brings each part forward only when its turn comes.
    fn dim_until(&self, canvas: &mut Canvas, area: Rect, idea: Idea) {
        let is_looked_at = self.cursor.is_some_and(|item| !item.is_mine(&self.scene.view));
        if self.idea.is_some_and(|now| now < idea) && !is_looked_at {
            canvas.tint(area, canvas.theme.faint.not_bold());
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas, mut row: Rect) {
        let Scene { view, text, theme, .. } = self.scene;
        let Some(idea) = self.idea else {
            let note = playoff_note(view, text).map(|note| Span::styled(format!(" {note}"), theme.gold));
            let heading = Span::styled(heading(view, text), theme.strong);
            canvas.put_centre(row, [heading].into_iter().chain(note).collect::<Line>());
            return;
        };
        let (action, words) = match idea {
            Idea::Gadgets if self.pane.held.is_some() => (Action::Confirm, say!(text, "do-put-here")),
            Idea::Gadgets if self.pane.own_gadget(view).is_some() => {
                (Action::Confirm, say!(text, "do-pick-up"))
            }
            Idea::Ready => (Action::Ready, say!(text, "do-ready")),
            _ => (Action::Next, say!(text, "do-next-idea")),
        };
        let lesson = match (idea, self.pane.held) {
            (Idea::Gadgets, Some(_)) => say!(text, "idea-places"),
            _ => idea.describe(view, text),
        };
        canvas.append(&mut row, Line::styled(format!(" {}/{} ", idea.number(), Idea::COUNT), theme.chosen));
        canvas.append(&mut row, Line::styled(format!(" {lesson} "), theme.accent.bold()));
        if idea == Idea::Gadgets || self.pane.held.is_none() {
            let used = canvas.put(row, button(canvas, action, &words));
            canvas.hit(used, Input::Act(action));
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect, title: &str, is_lit: bool) -> Rect {
        let inside = canvas.panel(area, title);
        let columns = Line::styled(format!(" {} ", say!(canvas.text, "refit-columns")), canvas.theme.faint);
        let mut edge = area.padded(1);
        edge.cut_left(Span::raw(title).width() as u16 + 2);
        if columns.width() <= edge.width.into() {
            canvas.put_right(edge, columns);
        }
        if is_lit {
            let mut rim = area;
            for edge in [rim.cut_top(1), rim.cut_bottom(1), rim.cut_left(1), rim.cut_right(1)] {
                canvas.tint(edge, canvas.theme.accent);
            }
        }
        inside
    }

    fn draw_locker(&self, canvas: &mut Canvas, mut area: Rect) {
        let title = say!(canvas.text, "refit-locker");
        if area.height > 1 {
            let inside = canvas.panel(area, &title);
            self.draw_shop_button(canvas, area.padded(1).cut_top(1));
            return self.draw_spares(canvas, inside);
        }
        canvas.append(&mut area, Line::styled(format!(" {title} "), canvas.theme.strong));
        self.draw_spares(canvas, area);
    }

    fn draw_shop_button(&self, canvas: &mut Canvas, edge: Rect) {
        let Scene { view, text, .. } = self.scene;
        let Some((career, division)) = view.career().zip(view.division()) else { return };
        if self.pane.held.is_some() || self.pane.is_teaching(view) {
            return;
        }
        let icons: Vec<&str> = division.shop.iter().map(|item| icon(item.gadget, career)).collect();
        let words = format!("{} {}", say!(text, "do-night-shop"), icons.join(" "));
        let used = canvas.put_right(edge, button(canvas, Action::Next, &words));
        canvas.hit(used, Input::Act(Action::Next));
    }

    /// With a gadget in hand, the chance that it would give where the cursor is.
    fn draw_chance(&self, canvas: &mut Canvas, mut area: Rect) {
        let Scene { text, theme, .. } = self.scene;
        let Some(now) = self.now else { return };
        let chance = self.target().and_then(|target| target.chance).unwrap_or(now);
        let style = match chance {
            _ if chance >= Rate::percent(55) => theme.good,
            _ if chance >= Rate::percent(45) => theme.gold,
            _ => theme.bad,
        };
        area.cut_top(1);
        canvas.put_centre(area.cut_top(1), Line::styled(say!(text, "refit-chance"), theme.faint));
        let (change, gauge) = (area.cut_bottom(1), area.cut_bottom(1).padded(2));
        draw_large(canvas, area, &text.chance(chance), style, 2);
        canvas.put(gauge, Line::from(bar(chance, gauge.width, style, theme).to_vec()));
        if text.chance(chance) != text.chance(now) {
            let before = Span::styled(format!("{} → ", text.chance(now)), theme.faint);
            canvas.put_centre(change, Line::from(vec![before, compared(chance, Some(now), self.scene)]));
        }
    }

    fn draw_pairings(&self, canvas: &mut Canvas, area: Rect) {
        let Scene { text, theme, .. } = self.scene;
        if self.idea == Some(Idea::Gadgets) {
            return;
        }
        let is_lit = self.idea == Some(Idea::Weapons);
        let names = Weapon::VARIANTS.iter().map(|&weapon| Span::raw(text.weapon(weapon)).width());
        let width = names.max().unwrap_or(0);
        for (row, &weapon) in area.rows().zip(Weapon::VARIANTS) {
            let name = Span::styled(format!(" {:width$} ", text.weapon(weapon)), weapon_style(weapon, theme));
            let verb = say!(text, "refit-beats-word") + " ";
            let verb = Span::styled(verb, if is_lit { theme.strong } else { theme.faint });
            let line = vec![weapon_mark(weapon, theme), name, verb, weapon_mark(weapon.beats(), theme)];
            canvas.put_centre(row, Line::from(line));
            if is_lit && theme.is_coloured {
                canvas.tint(row, theme.selected);
            }
        }
    }
}

fn edge_button(canvas: &mut Canvas, panel: Rect, action: Action, words: &str) {
    let used = canvas.put(panel.padded(1).cut_bottom(1), button(canvas, action, words));
    canvas.hit(used, Input::Act(action));
}
