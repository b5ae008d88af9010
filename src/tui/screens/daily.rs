//! Today's two challenges: a Career's one season, and Classic's week.

use ratatui::layout::Rect;
use ratatui::text::Line;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::session::clock::today;
use crate::session::start::Challenge;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::ui::Ui;
use crate::tui::widgets::turn;

const ROWS_EACH: u16 = 4;

pub struct DailyChallenges {
    /// The name and the description of each challenge.
    offers: Vec<[String; 2]>,
    chosen: usize,
}

impl DailyChallenges {
    pub fn new(ui: &Ui) -> Self {
        let offers = Challenge::VARIANTS.iter().map(|challenge| challenge.describe(&ui.settings, &ui.text));
        Self { offers: offers.collect(), chosen: 0 }
    }

    fn start(&self, ui: &mut Ui) -> Flow {
        Flow::begin_or_refuse(Challenge::VARIANTS[self.chosen].start(&ui.settings), ui)
    }
}

impl Screen for DailyChallenges {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let size = (66, ROWS_EACH * self.offers.len() as u16 + 3);
        let mut inside = canvas.dialog(area, size, &say!(text, "item-daily"), &self.shortcuts(ui));
        inside.cut_top(1);
        for (place, [name, about]) in self.offers.iter().enumerate() {
            let (mut rows, is_chosen) = (inside.cut_top(ROWS_EACH), place == self.chosen);
            canvas.hit(rows, Input::Pick(Zone::List, place as u32));
            let label = format!("{} {name} ", if is_chosen { "▸" } else { " " });
            let used = canvas.put(rows.cut_top(1), Line::styled(label, theme.strong));
            if is_chosen {
                canvas.tint(used, theme.chosen);
                canvas.cursor = Some(used.as_position());
            }
            canvas.paragraph(&mut rows.padded(2), about, theme.base);
        }
        canvas.paragraph(&mut inside.padded(2), &say!(text, "daily-terms", date = today()), theme.faint);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        vec![Action::Confirm.called("start"), Action::Back.shown(), Action::Up.quiet(), Action::Down.quiet()]
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match input {
            Input::Act(action @ (Action::Up | Action::Down)) => {
                self.chosen = turn(self.chosen, self.offers.len(), action == Action::Down)
            }
            Input::Pick(_, place) if (place as usize) < self.offers.len() => self.chosen = place as usize,
            Input::Act(Action::Confirm) => return self.start(ui),
            Input::Act(Action::Back) => return Flow::Close,
            _ => {}
        }
        Flow::Stay
    }
}
