//! Small pictures, drawn two pixels to a cell with half blocks.

use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use crate::tui::canvas::Canvas;
use crate::tui::theme::{Theme, ink};

/// A line of a file of pictures is a name, and then rows of pixels with a space between them.
pub fn picture_in(file: &'static str, name: &str) -> Option<&'static str> {
    let mut pictures = file.lines().filter_map(|line| line.split_once(' '));
    pictures.find(|&(known, _)| known == name).map(|(_, pixels)| pixels.trim_start())
}

/// The colour of a letter in such a file. Without colours the lower case is left out, or a picture would be one blot.
pub fn paint(pixel: char, theme: &Theme) -> Option<Color> {
    if pixel.is_lowercase() && !theme.is_coloured {
        return None;
    }
    let [orange, green, sand, blue, pink] = theme.paints;
    Some(match pixel {
        'O' => orange.0,
        'G' => green.0,
        'S' => sand.0,
        'B' => blue.0,
        'P' => pink.0,
        'o' | 'R' => orange.1,
        'g' => green.1,
        's' | 'T' => sand.1,
        'b' => blue.1,
        'p' | 'N' => pink.1,
        'Y' | 'y' => ink(theme.gold),
        'C' | 'c' => ink(theme.accent),
        'W' | 'w' => ink(theme.strong),
        'L' => ink(theme.faint),
        'D' | 'd' => ink(theme.border),
        'r' => theme.rust,
        // A hole in a glow, which is itself a hole without colours.
        'K' if !theme.is_coloured => Color::Reset,
        _ => return None,
    })
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bitmap {
    /// Rows of equal length; `None` lets the background show.
    pub rows: Vec<Vec<Option<Color>>>,
}

impl Bitmap {
    pub fn painted(pixels: &str, paint: impl Fn(char) -> Option<Color>) -> Self {
        Self { rows: pixels.split(' ').map(|row| row.chars().map(&paint).collect()).collect() }
    }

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
