//! A gadget's picture. One that has none of its own, such as a mod's, has its family's.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::domain::rules::{Family, Gadget};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::Bitmap;

/// In cells, at scale 1.
pub const WIDTH: u16 = 12;
pub const HEIGHT: u16 = 4;

const PICTURES: &str = include_str!("pictures.txt");

pub fn family_style(family: Family, theme: &Theme) -> Style {
    let [orange, green, sand, blue, pink] = theme.paints.map(|(paint, _)| paint);
    Style::new().fg(match family {
        Family::Order => blue,
        Family::Momentum => ink(theme.accent),
        Family::Scrap => sand,
        Family::Counter => pink,
        Family::Boost => orange,
        Family::Hustle => ink(theme.gold),
        Family::Upkeep => green,
    })
}

/// Its rows of pixels, with a space between them.
fn pixels_of(name: &str) -> Option<&'static str> {
    let mut pictures = PICTURES.lines().filter_map(|line| line.split_once(' '));
    pictures.find(|&(known, _)| known == name).map(|(_, pixels)| pixels.trim_start())
}

/// Without colours the shades are left out, or a picture would be one blot.
fn colour(pixel: char, theme: &Theme) -> Option<Color> {
    if let Some(paint) = "OGSBP".find(pixel) {
        return Some(theme.paints[paint].0);
    }
    if let Some(paint) = "ogsbp".find(pixel) {
        return theme.is_coloured.then_some(theme.paints[paint].1);
    }
    match pixel {
        'Y' => Some(ink(theme.gold)),
        'C' => Some(ink(theme.accent)),
        'W' => Some(ink(theme.strong)),
        'L' => Some(ink(theme.faint)),
        'd' => theme.is_coloured.then_some(ink(theme.border)),
        _ => None,
    }
}

/// In the middle of `area`, and twice the size if that fits.
pub fn draw(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    let pixels = pixels_of(&gadget.id.to_string()).or_else(|| pixels_of(gadget.family.into()));
    let paint = |row: &str| row.chars().map(|pixel| colour(pixel, canvas.theme)).collect();
    let bitmap = Bitmap { rows: pixels.unwrap_or_default().split(' ').map(paint).collect() };
    let scale = if area.width >= 2 * WIDTH && area.height >= 2 * HEIGHT { 2 } else { 1 };
    bitmap.draw(canvas, area.middle(scale * WIDTH, scale * HEIGHT), scale);
}

#[cfg(test)]
mod tests;
