//! The ring as one picture, so that robots, sparks and the crowd can overlap and turn.
//!
//! Places are in a portrait's pixels: across from the middle of the ring, and up from its floor.

use std::f32::consts::TAU;

use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::domain::math::digest;
use crate::tui::canvas::Canvas;
use crate::tui::widgets::bitmap::Bitmap;

#[derive(Debug, Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub struct Picture {
    area: Rect,
    /// The screen's pixels to one of a portrait's.
    scale: f32,
    pixels: Bitmap,
}

/// A number from 0 to 1 that looks random, and touches none of the game's dice.
pub fn scatter(particle: usize, salt: usize) -> f32 {
    (digest([particle, salt].into_iter().flat_map(|part| (part as u32).to_le_bytes())) % 1009) as f32 / 1009.0
}

impl Picture {
    pub fn new(area: Rect, scale: u16) -> Self {
        let rows = vec![vec![None; area.width.into()]; 2 * usize::from(area.height)];
        Self { area, scale: scale.into(), pixels: Bitmap { rows } }
    }

    /// From the middle to either edge.
    pub fn reach(&self) -> f32 {
        f32::from(self.area.width / 2) / self.scale
    }

    pub fn height(&self) -> f32 {
        f32::from(self.area.height) * 2.0 / self.scale
    }

    /// The column and row of the screen's pixel that is above and to the right of a place.
    fn pixel_at(&self, place: Point) -> (i32, i32) {
        let column = i32::from(self.area.width / 2) + (place.x * self.scale).round() as i32;
        let row = 2 * i32::from(self.area.height) - 1 - (place.y * self.scale).round() as i32;
        (column, row)
    }

    fn set(&mut self, column: i32, row: i32, colour: Color) {
        let row = usize::try_from(row).ok().and_then(|row| self.pixels.rows.get_mut(row));
        if let Some(pixel) = row.and_then(|row| row.get_mut(usize::try_from(column).ok()?)) {
            *pixel = Some(colour);
        }
    }

    /// A square of this many of the screen's pixels a side.
    pub fn dot(&mut self, place: Point, side: i32, colour: Color) {
        let (column, row) = self.pixel_at(place);
        for pixel in 0..side * side {
            self.set(column + pixel % side, row - pixel / side, colour);
        }
    }

    /// `foot` is the middle of the sprite's lowest edge, before it is turned anticlockwise by `turns`.
    pub fn stamp(&mut self, sprite: &Bitmap, foot: Point, turns: f32) {
        let width = sprite.rows.first().map_or(0, Vec::len) as f32;
        let height = sprite.rows.len() as f32;
        let (left, lowest) = self.pixel_at(Point { x: foot.x - width / 2.0, ..foot });
        let middle_column = left as f32 + width * self.scale / 2.0;
        let middle_row = (lowest + 1) as f32 - height * self.scale / 2.0;
        let radius = width.hypot(height) * self.scale / 2.0 + 1.0;
        let (sine, cosine) = (turns * TAU).sin_cos();

        for row in (middle_row - radius) as i32..=(middle_row + radius) as i32 {
            for column in (middle_column - radius) as i32..=(middle_column + radius) as i32 {
                let across = (column as f32 + 0.5 - middle_column) / self.scale;
                let down = (row as f32 + 0.5 - middle_row) / self.scale;
                let x = width / 2.0 + across * cosine - down * sine;
                let y = height / 2.0 + across * sine + down * cosine;
                if (0.0..width).contains(&x)
                    && (0.0..height).contains(&y)
                    && let Some(colour) = sprite.rows[y as usize][x as usize]
                {
                    self.set(column, row, colour);
                }
            }
        }
    }

    /// Rows of spectators along the top. Those for whom `is_up` holds have their arms in the air.
    pub fn crowd(&mut self, rows: u16, colours: [Color; 2], is_up: impl Fn(usize) -> bool) {
        const SEATED: [&str; 4] = [".....", ".##..", ".##..", "####."];
        const CHEERING: [&str; 4] = ["#..#.", "####.", ".##..", ".##.."];
        let seats = usize::from(self.area.width) / 6 + 1;
        for seat in 0..seats * usize::from(rows) {
            let (tier, colour) = (seat / seats, colours[usize::from(scatter(seat, 1) < 0.4)]);
            let left = seat % seats * 6 + tier % 2 * 3 + usize::from(scatter(seat, 2) < 0.3);
            for (down, pixels) in if is_up(seat) { CHEERING } else { SEATED }.into_iter().enumerate() {
                for (across, _) in pixels.match_indices('#') {
                    self.set((left + across) as i32, (tier * 4 + down) as i32, colour);
                }
            }
        }
    }

    /// Clears the pixels under some cells of the screen.
    pub fn erase(&mut self, cells: Rect) {
        for cell in cells.intersection(self.area).positions() {
            let (column, row) = (usize::from(cell.x - self.area.x), 2 * usize::from(cell.y - self.area.y));
            self.pixels.rows[row..row + 2].iter_mut().for_each(|pixels| pixels[column] = None);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.pixels.draw(canvas, self.area, 1);
    }
}
