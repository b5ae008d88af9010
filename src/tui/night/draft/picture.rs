//! A gadget's picture. A mod may give one in its rules; a gadget that has none has its family's.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::domain::rules::{Family, Gadget, Rarity};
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

fn bitmap_of(gadget: &Gadget, theme: &Theme) -> Bitmap {
    let given = gadget.picture.join(" ");
    let built_in = || pixels_of(&gadget.id.to_string()).or_else(|| pixels_of(gadget.family.into()));
    let pixels = if given.is_empty() { built_in().unwrap_or_default() } else { &given };
    Bitmap::painted(pixels, |pixel| paint(pixel, theme))
}

/// A legend has a gold stud in each corner, and a ground behind it.
fn on_a_plaque(mut bitmap: Bitmap, ground: Option<Color>, theme: &Theme) -> Bitmap {
    for (place, row) in bitmap.rows.iter_mut().enumerate() {
        for (column, pixel) in row.iter_mut().enumerate() {
            let is_a_corner =
                [0, 2 * HEIGHT - 1].contains(&(place as u16)) && [0, WIDTH - 1].contains(&(column as u16));
            *pixel = if is_a_corner { Some(ink(theme.gold)) } else { pixel.or(ground) };
        }
    }
    bitmap
}

pub fn draw(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    let mut bitmap = bitmap_of(gadget, canvas.theme);
    if gadget.rarity == Rarity::Legend {
        // In ASCII a ground would be the same blot as the picture.
        bitmap = on_a_plaque(bitmap, canvas.theme.legend.bg.filter(|_| !canvas.is_ascii), canvas.theme);
    }
    draw_bitmap(canvas, area, &bitmap);
}

pub fn draw_pixels(canvas: &mut Canvas, area: Rect, pixels: Option<&str>) {
    draw_bitmap(
        canvas,
        area,
        &Bitmap::painted(pixels.unwrap_or_default(), |pixel| paint(pixel, canvas.theme)),
    );
}

/// In the middle of `area`, and twice the size if that fits.
fn draw_bitmap(canvas: &mut Canvas, area: Rect, bitmap: &Bitmap) {
    let scale = if area.width >= 2 * WIDTH && area.height >= 2 * HEIGHT { 2 } else { 1 };
    bitmap.draw(canvas, area.middle(scale * WIDTH, scale * HEIGHT), scale);
}

/// Its outline alone, for a gadget that has not been met.
pub fn draw_silhouette(canvas: &mut Canvas, area: Rect, gadget: &Gadget) {
    draw_bitmap(canvas, area, &bitmap_of(gadget, canvas.theme).in_one_colour(ink(canvas.theme.border)));
}

#[cfg(test)]
mod tests;
