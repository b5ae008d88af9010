//! Today's two challenges: a Career's one season, and Classic's week.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::session::start::Challenge;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::offers::Offers;

pub struct DailyChallenges(Offers);

impl DailyChallenges {
    pub fn new(ui: &Ui) -> Self {
        Self(Offers::new(
            Challenge::VARIANTS
                .iter()
                .map(|challenge| challenge.describe(&ui.settings, &ui.surroundings, &ui.text)),
        ))
    }
}

impl Screen for DailyChallenges {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let mut inside =
            canvas.dialog(area, (66, self.0.height() + 3), &say!(text, "item-daily"), &self.shortcuts(ui));
        inside.cut_top(1);
        self.0.draw(canvas, &mut inside);
        canvas.paragraph(
            &mut inside.padded(2),
            &say!(text, "daily-terms", date = ui.surroundings.clock.today()),
            theme.faint,
        );
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        Offers::shortcuts("start")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.0.handle(input) {
            Some(place) => {
                Flow::begin_or_refuse(Challenge::VARIANTS[place].start(&ui.settings, &ui.surroundings), ui)
            }
            None if input == Input::Act(Action::Back) => Flow::Close,
            None => Flow::Stay,
        }
    }
}
