//! The first refit's lessons, each of which brings one part of the board forward.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board::Board;
use super::picker::button;
use crate::session::career::refit::lessons::Idea;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;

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
            (Idea::Gadgets, Some(_)) => say!(text, "idea-places"),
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
