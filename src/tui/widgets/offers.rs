//! A short list to choose from, in which each item has a name and a few words.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::turn;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};

const ROWS_EACH: u16 = 4;

pub struct Offers {
    /// Each one's name and description.
    offers: Vec<[String; 2]>,
    chosen: usize,
}

impl Offers {
    pub fn new(offers: impl IntoIterator<Item = [String; 2]>) -> Self {
        Self { offers: offers.into_iter().collect(), chosen: 0 }
    }

    pub fn height(&self) -> u16 {
        ROWS_EACH * self.offers.len() as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: &mut Rect) {
        let theme = canvas.theme;
        for (place, [name, about]) in self.offers.iter().enumerate() {
            let (mut rows, is_chosen) = (area.cut_top(ROWS_EACH), place == self.chosen);
            canvas.hit(rows, Input::Pick(Zone::List, place as u32));
            let label = format!("{} {name} ", if is_chosen { "▸" } else { " " });
            let used = canvas.put(rows.cut_top(1), Line::styled(label, theme.strong));
            if is_chosen {
                canvas.tint(used, theme.chosen);
                canvas.cursor = Some(used.as_position());
            }
            canvas.paragraph(&mut rows.padded(2), about, theme.base);
        }
    }

    pub fn shortcuts(take: &'static str) -> Vec<Shortcut> {
        vec![Action::Confirm.called(take), Action::Back.shown(), Action::Up.quiet(), Action::Down.quiet()]
    }

    /// Moves the choice, or gives the place of the offer that this input takes.
    pub fn handle(&mut self, input: Input) -> Option<usize> {
        match input {
            Input::Act(action @ (Action::Up | Action::Down)) => {
                self.chosen = turn(self.chosen, self.offers.len(), action == Action::Down)
            }
            Input::Pick(_, place) if (place as usize) < self.offers.len() => self.chosen = place as usize,
            Input::Act(Action::Confirm) => return Some(self.chosen),
            _ => {}
        }
        None
    }
}
