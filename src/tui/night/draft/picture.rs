//! A gadget's picture. One that has none of its own, such as a mod's, has its family's.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::domain::rules::{Family, Gadget};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::{Theme, ink};
use crate::tui::widgets::bitmap::{Bitmap, paint, picture_in};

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

fn pixels_of(name: &str) -> Option<&'static str> {
    picture_in(PICTURES, name)
}

pub fn draw(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    let pixels = pixels_of(&gadget.id.to_string()).or_else(|| pixels_of(gadget.family.into()));
    draw_pixels(canvas, area, pixels);
}

/// In the middle of `area`, and twice the size if that fits.
pub fn draw_pixels(canvas: &mut Canvas, area: Rect, pixels: Option<&str>) {
    let bitmap = Bitmap::painted(pixels.unwrap_or_default(), |pixel| paint(pixel, canvas.theme));
    let scale = if area.width >= 2 * WIDTH && area.height >= 2 * HEIGHT { 2 } else { 1 };
    bitmap.draw(canvas, area.middle(scale * WIDTH, scale * HEIGHT), scale);
}

/// Its outline alone, for a gadget that has not been met.
pub fn draw_silhouette(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    let pixels = pixels_of(&gadget.id.to_string()).or_else(|| pixels_of(gadget.family.into()));
    let bitmap = Bitmap::painted(pixels.unwrap_or_default(), |pixel| paint(pixel, canvas.theme));
    bitmap.in_one_colour(ink(canvas.theme.border)).draw(canvas, area.middle(WIDTH, HEIGHT), 1);
}

#[cfg(test)]
mod tests;
