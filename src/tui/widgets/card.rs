//! What the rows of cards in a draft and in the winter share: the cursor, a frame and a name.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::turn;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Zone};

/// Which card of a row is chosen.
#[derive(Default)]
pub struct Cursor {
    place: usize,
    /// Whether it was chosen by a click, so that one more takes it.
    is_clicked: bool,
}

impl Cursor {
    pub fn at(place: usize) -> Self {
        Self { place, is_clicked: false }
    }

    /// The row may have shrunk since: another player's draft can have fewer cards.
    pub fn among(&self, count: usize) -> usize {
        self.place.min(count.saturating_sub(1))
    }

    /// Moves on, or gives the card that this input takes.
    pub fn handle<'a, T>(&mut self, input: Input, cards: &'a [T]) -> Option<&'a T> {
        let (chosen, was_clicked) = (self.among(cards.len()), std::mem::take(&mut self.is_clicked));
        match input {
            Input::Act(Action::Confirm) => return cards.get(chosen),
            Input::Pick(Zone::List, place) if was_clicked && place as usize == chosen => {
                return cards.get(chosen);
            }
            Input::Pick(Zone::List, place) => *self = Self { place: place as usize, is_clicked: true },
            _ if cards.is_empty() => {}
            Input::Act(Action::Left | Action::Up) => self.place = turn(chosen, cards.len(), false),
            Input::Act(Action::Right | Action::Down) => self.place = turn(chosen, cards.len(), true),
            _ => {}
        }
        None
    }
}

/// `border` is for a card that is not the chosen one. Gives the inside.
pub fn draw_frame(canvas: &mut Canvas, area: Rect, border: Style, is_chosen: bool) -> Rect {
    let block = match is_chosen {
        true => Block::bordered().border_type(BorderType::Thick).border_style(canvas.theme.accent),
        false => Block::bordered().border_type(BorderType::Rounded).border_style(border),
    };
    let inside = block.inner(area);
    block.render(area, canvas.buffer);
    inside
}

pub fn draw_name(canvas: &mut Canvas, row: Rect, name: String, is_chosen: bool) {
    let theme = canvas.theme;
    if is_chosen {
        canvas.tint(row, theme.chosen);
        canvas.cursor = Some(row.as_position());
    }
    canvas.put_centre(row, Line::styled(name, if is_chosen { theme.chosen } else { theme.strong }));
}
