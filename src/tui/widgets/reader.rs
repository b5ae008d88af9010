//! Lines that scroll.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input};

#[derive(Debug, Clone, Default)]
pub struct Reader {
    top: usize,
    /// The last possible `top`, and the rows in sight. Only drawing knows them.
    extent: Cell<(usize, usize)>,
}

impl Reader {
    pub fn handle(&mut self, input: Input) {
        let (last, page) = self.extent.get();
        let top = self.top.min(last);
        self.top = match input {
            Input::Act(Action::Up) => top.saturating_sub(1),
            Input::Act(Action::Down) => top + 1,
            Input::Act(Action::PageUp) => top.saturating_sub(page),
            Input::Act(Action::PageDown) => top + page,
            Input::Act(Action::First) => 0,
            Input::Act(Action::Last) => last,
            _ => top,
        };
    }

    /// Uses the column to the right of `area` for its arrows.
    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, lines: Vec<Line>) {
        let last = lines.len().saturating_sub(area.height.into());
        self.extent.set((last, area.height.into()));
        let (top, mut margin) = (self.top.min(last), Rect { x: area.right(), width: 1, ..area });
        for (is_more, place, arrow, action) in [
            (top > 0, margin.cut_top(1), "↑", Action::PageUp),
            (top < last, margin.cut_bottom(1), "↓", Action::PageDown),
        ] {
            if is_more {
                canvas.put(place, Line::styled(arrow, canvas.theme.accent));
                canvas.hit(place, Input::Act(action));
            }
        }
        canvas.lines(&mut area, lines.into_iter().skip(top));
    }
}
