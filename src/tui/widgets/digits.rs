//! Large digits, and the few letters of the game's name and of its cheers.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::bitmap::Bitmap;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::ink;

/// Five rows of pixels each, and a sixth for what hangs below the line.
const GLYPHS: [(char, &str); 37] = [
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
    ('×', "... #.# .#. #.# ..."),
    ('%', "#.# ..# .#. #.. #.#"),
    ('$', ".#. ### ##. .## ### .#."),
    (' ', ". . . . ."),
    ('<', ".. .# #. .# .."),
    ('>', ".. #. .# #. .."),
    ('K', "#.# #.# ##. #.# #.#"),
    ('M', "#.# ### ### #.# #.#"),
    ('G', "### #.. #.# #.# ###"),
    ('R', "##. #.# ##. #.# #.#"),
    ('O', "### #.# #.# #.# ###"),
    ('B', "##. #.# ##. #.# ##."),
    ('T', "### .#. .#. .#. .#."),
    ('A', ".#. #.# ### #.# #.#"),
    ('E', "### #.. ##. #.. ###"),
    ('C', "### #.. #.. #.. ###"),
    ('H', "#.# #.# ### #.# #.#"),
    ('I', "### .#. .#. .#. ###"),
    ('L', "#.. #.. #.. #.. ###"),
    ('P', "### #.# ### #.. #.."),
    ('S', ".## #.. .#. ..# ##."),
    ('Y', "#.# #.# .#. .#. .#."),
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

/// A figure to be drawn in the middle of an area.
pub struct Figure {
    pub area: Rect,
    /// The ways to write it, the fullest first.
    pub spellings: Vec<String>,
    pub style: Style,
}

impl Figure {
    fn at(&self, scale: u16) -> Option<Bitmap> {
        let fits = |bitmap: &Bitmap| {
            let (width, height) = bitmap.size(scale);
            width <= self.area.width && height <= self.area.height
        };
        self.spellings.iter().filter_map(|spelling| bitmap(spelling, self.style)).find(fits)
    }
}

/// Draws them all at one size, so that none looks the greater for being shorter: the largest that fits, up to
/// `most` times, or else plain text.
pub fn draw_alike(canvas: &mut Canvas, figures: &[Figure], most: u16) {
    // At an even scale every pixel fills whole cells.
    for scale in (1 + u16::from(canvas.is_ascii)..=most).rev() {
        if let Some(bitmaps) = figures.iter().map(|figure| figure.at(scale)).collect::<Option<Vec<_>>>() {
            for (figure, bitmap) in figures.iter().zip(bitmaps) {
                let (width, height) = bitmap.size(scale);
                bitmap.draw(canvas, figure.area.middle(width, height), scale);
            }
            return;
        }
    }
    for Figure { area, spellings, style } in figures {
        let fitting = spellings.iter().find(|spelling| spelling.chars().count() <= area.width.into());
        let spelling = fitting.or(spellings.last()).map_or("", String::as_str);
        canvas.put_middle(*area, Line::styled(spelling, style.bold()));
    }
}

pub fn draw_large(canvas: &mut Canvas, area: Rect, text: &str, style: Style, most: u16) {
    draw_alike(canvas, &[Figure { area, spellings: vec![text.to_owned()], style }], most);
}
