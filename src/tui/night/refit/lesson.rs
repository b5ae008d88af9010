//! The first refit's lessons, each of which brings one part of the board forward.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::cursor::their_team;
use super::picker::button;
use crate::domain::career::build::Weapon;
use crate::session::career::refit::lessons::Idea;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::widgets::build::weapon_style;
use crate::tui::widgets::weapon;

impl Board<'_> {
    /// The key that takes the lesson further, and what it does.
    fn way_on(&self, idea: Idea) -> Option<(Action, String)> {
        let Scene { view, text, .. } = self.scene;
        Some(match idea {
            Idea::Gadgets if self.pane.held.is_some() => (Action::Confirm, say!(text, "do-put-here")),
            _ if self.pane.held.is_some() => return None,
            Idea::Gadgets if self.pane.own_gadget(view).is_some() => {
                (Action::Confirm, say!(text, "do-pick-up"))
            }
            Idea::Ready => (Action::Ready, say!(text, "do-ready")),
            _ if self.cursor.is_none() => (Action::Confirm, say!(text, "do-next-idea")),
            _ => (Action::Next, say!(text, "do-next-idea")),
        })
    }

    pub fn draw_lesson(&self, canvas: &mut Canvas, mut area: Rect, idea: Idea) {
        let Scene { view, text, theme, .. } = self.scene;
        let lesson = match (idea, self.pane.held) {
            (Idea::Gadgets, Some(_)) if self.now.is_some() => say!(text, "idea-places"),
            _ => idea.describe(view, text),
        };
        canvas.append(&mut area, Line::styled(format!(" {}/{} ", idea.number(), Idea::COUNT), theme.chosen));
        area.cut_left(1);
        let mut end = area;
        for line in wrap(&lesson, area.width, theme.accent.bold()) {
            end = area.cut_top(1);
            canvas.append(&mut end, line);
        }
        if let Some((action, words)) = self.way_on(idea) {
            end.cut_left(1);
            let button = button(canvas, action, &words);
            let used = canvas.put(if button.width() <= end.width.into() { end } else { area }, button);
            canvas.hit(used, Input::Act(action));
        }
    }

    /// Under the locker, while there is no cursor to explain.
    pub fn illustrate(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.idea == Some(Idea::Weapons) {
            return self.draw_the_triangle(canvas, area);
        }
        for gadget in their_team(&self.scene.view).iter().flat_map(|robot| &robot.build.gadgets) {
            self.explain_briefly(canvas, &mut area, *gadget);
        }
    }

    /// The weapons in a row, each before the one that it beats, and round to the first again.
    fn draw_the_triangle(&self, canvas: &mut Canvas, area: Rect) {
        const COLUMN: u16 = 10;
        const ROWS: u16 = 5;
        let Scene { view, text, theme, .. } = self.scene;
        let Some(career) = view.career().filter(|_| area.height >= ROWS) else { return };
        let mut row = area.middle(7 * COLUMN, area.height).cut_top(ROWS);
        let weapons = std::iter::successors(Some(Weapon::Spinner), |weapon| Some(career.prey_of(*weapon)));
        for weapon in weapons.take(4) {
            let mut column = row.cut_left(COLUMN);
            canvas.put_centre(
                column.cut_bottom(1),
                Line::styled(text.weapon(weapon), weapon_style(weapon, theme)),
            );
            let picture = weapon::picture(weapon, theme);
            picture.draw(canvas, column.middle(picture.size(1).0, column.height), 1);
            let verb = Line::styled(say!(text, "refit-beats-arrow"), theme.strong);
            canvas.put_centre(row.cut_left(COLUMN).middle(COLUMN, 1), verb);
        }
    }

    /// Lights the frame of the stable that the lesson is about. The rival's is dim until its turn comes.
    pub fn point_out(&self, canvas: &mut Canvas, mine: Rect, theirs: Rect) {
        let mut rim = match self.idea {
            Some(Idea::Gadgets) => mine,
            Some(Idea::Opponent) => theirs,
            _ => return,
        };
        if rim == mine && self.cursor.is_none_or(|item| item.is_mine(&self.scene.view)) {
            canvas.tint(theirs, canvas.theme.base.patch(canvas.theme.border).not_bold());
        }
        for edge in [rim.cut_top(1), rim.cut_bottom(1), rim.cut_left(1), rim.cut_right(1)] {
            canvas.tint(edge, canvas.theme.accent);
        }
    }
}
