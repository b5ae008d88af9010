//! Large digits, and the few letters of the game's name.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::bitmap::Bitmap;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::ink;

/// Five rows of pixels each, and a sixth for what hangs below the line.
const GLYPHS: [(char, &str); 24] = [
    ('0', "### #.# #.# #.# ###"),
    ('1', ".#. ##. .#. .#. ###"),
    ('2', "### ..# ### #.. ###"),
    ('3', "### ..# .## ..# ###"),
    ('4', "#.# #.# ### ..# ..#"),
    ('5', "### #.. ### ..# ###"),
    ('6', "### #.. ### #.# ###"),
    ('7', "### ..# ..# .#. .#."),
    ('8', "### #.# ### #.# ###"),
    ('9', "### #.# ### ..# ###"),
    ('+', "... .#. ### .#. ..."),
    ('-', "... ... ### ... ..."),
    ('.', ". . . . #"),
    (',', ". . . . # #"),
    ('%', "#.# ..# .#. #.. #.#"),
    ('$', ".#. ### ##. .## ### .#."),
    (' ', ". . . . ."),
    ('R', "##. #.# ##. #.# #.#"),
    ('O', "### #.# #.# #.# ###"),
    ('B', "##. #.# ##. #.# ##."),
    ('T', "### .#. .#. .#. .#."),
    ('A', ".#. #.# ### #.# #.#"),
    ('E', "### #.. ##. #.. ###"),
    ('N', "#..# ##.# #.## #..# #..#"),
];

fn bitmap(text: &str, style: Style) -> Option<Bitmap> {
    let mut rows = vec![Vec::new(); if text.contains(['$', ',']) { 6 } else { 5 }];
    for (place, character) in text.chars().enumerate() {
        let (_, glyph) = GLYPHS.iter().find(|&&(known, _)| known == character)?;
        let blank = ".".repeat(glyph.find(' ').unwrap_or(0));
        for (row, pixels) in rows.iter_mut().zip(glyph.split(' ').chain([blank.as_str()])) {
            row.extend((place > 0).then_some(None));
            row.extend(pixels.chars().map(|pixel| (pixel == '#').then_some(ink(style))));
        }
    }
    Some(Bitmap { rows })
}

/// Draws `text` in the middle of `area`, as large as fits up to `most` times; as plain text if none does.
pub fn draw_large(canvas: &mut Canvas, area: Rect, text: &str, style: Style, most: u16) {
    let fitting = bitmap(text, style).and_then(|bitmap| {
        // At an even scale every pixel fills whole cells.
        let scale = (1 + u16::from(canvas.is_ascii)..=most)
            .rev()
            .find(|&scale| bitmap.size(scale).0 <= area.width && bitmap.size(scale).1 <= area.height)?;
        Some((bitmap, scale))
    });
    match fitting {
        Some((bitmap, scale)) => {
            bitmap.draw(canvas, area.middle(bitmap.size(scale).0, bitmap.size(scale).1), scale)
        }
        None => drop(canvas.put_centre(area.middle(area.width, 1), Line::styled(text, style.bold()))),
    }
}
