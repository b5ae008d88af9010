//! The first refits' lessons, each of which brings one part of the board forward.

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
            Idea::Gadgets => {
                (self.pane.own_gadget(self.scene).map(|_| Action::Confirm)?, say!(text, "do-pick-up"))
            }
            Idea::DryRun if view.me().stable.dry_runs.is_empty() && view.dry_runs_left() > 0 => {
                (Action::DryRun, say!(text, "do-dry-run"))
            }
            Idea::Town | Idea::Grid | Idea::DryRun => (Action::Ready, say!(text, "do-ready")),
        })
    }

    pub fn draw_lesson(&self, canvas: &mut Canvas, mut area: Rect, idea: Idea) {
        let Scene { view, text, theme, aids, .. } = self.scene;
        let lesson = match (idea, self.pane.held) {
            (Idea::Gadgets, Some(_)) if self.now.is_some() => say!(text, "idea-places"),
            _ => idea.describe(view, *aids, text),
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

    /// While the gadgets are being taught, the player's frame is lit and the rival's stable is dim.
    pub fn point_out(&self, canvas: &mut Canvas, mut mine: Rect, theirs: Rect) {
        if self.idea != Some(Idea::Gadgets) {
            return;
        }
        if self.cursor.is_none_or(|item| item.is_mine(&self.scene.view)) {
            canvas.tint(theirs, canvas.theme.base.patch(canvas.theme.border).not_bold());
        }
        for edge in [mine.cut_top(1), mine.cut_bottom(1), mine.cut_left(1), mine.cut_right(1)] {
            canvas.tint(edge, canvas.theme.accent);
        }
    }
}
