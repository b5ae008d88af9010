//! Small pictures, drawn two pixels to a cell with half blocks.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::tui::canvas::Canvas;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bitmap {
    /// Rows of equal length; `None` lets the background show.
    pub rows: Vec<Vec<Option<Color>>>,
}

impl Bitmap {
    /// In cells.
    pub fn size(&self, scale: u16) -> (u16, u16) {
        (self.rows.first().map_or(0, Vec::len) as u16 * scale, (self.rows.len() as u16 * scale).div_ceil(2))
    }

    pub fn mirrored(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.reverse());
        self
    }

    pub fn in_one_colour(mut self, colour: Color) -> Self {
        self.rows.iter_mut().flatten().flatten().for_each(|pixel| *pixel = colour);
        self
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, scale: u16) {
        let pixel = |x: u16, y: u16| *self.rows.get(usize::from(y / scale))?.get(usize::from(x / scale))?;
        for Position { x, y } in area.intersection(canvas.buffer.area).positions() {
            let (across, down) = (x - area.x, (y - area.y) * 2);
            let cell = &mut canvas.buffer[(x, y)];
            match (pixel(across, down), pixel(across, down + 1)) {
                (None, None) => continue,
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
                (Some(top), Some(bottom)) if top == bottom => cell.set_char('█').set_fg(top),
                (Some(top), Some(bottom)) => cell.set_char('▀').set_fg(top).set_bg(bottom),
            };
        }
    }
}
