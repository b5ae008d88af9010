//! Something new appears cell by cell.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::domain::math::digest;

const LENGTH: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Flourish {
    started: Instant,
    pub drawn_at: Instant,
}

impl Flourish {
    pub fn starting(now: Instant) -> Self {
        Self { started: now, drawn_at: now }
    }

    /// Blanks the cells of the area that are still to come. `None` once all have.
    pub fn draw(self, buffer: &mut Buffer, area: Rect, now: Instant) -> Option<Self> {
        let elapsed = now - self.started;
        for place in area.intersection(buffer.area).positions() {
            let lot = digest([place.x, place.y].into_iter().flat_map(u16::to_le_bytes));
            if u128::from(lot) % LENGTH.as_millis() >= elapsed.as_millis() {
                buffer[place].set_symbol(" ");
            }
        }
        (elapsed < LENGTH).then_some(Self { drawn_at: now, ..self })
    }
}
