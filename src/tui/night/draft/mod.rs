//! The draft: one gadget of a few, or the cash.

pub(super) mod card;
pub mod picture;

use ratatui::layout::Rect;

use super::refit::picker::{self, centred_buttons};
use crate::domain::command::Command;
use crate::session::career::draft::{cards, heading};
use crate::session::career::refit::Forecasts;
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use card::{Choice, Face};

#[derive(Default)]
pub struct DraftPane {
    choice: Choice,
    has_shown_the_deal: bool,
    forecasts: Forecasts,
}

impl Pane for DraftPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some(career) = view.career() else { return };
        let cards = cards(view, &self.forecasts);
        let mut faces = Vec::new();
        for card in &cards {
            let tuned = || card.gadget.is_tuned.then(|| (say!(text, "draft-tuned"), theme.good));
            let mark = card.salvage_mark(view, text).map(|mark| (mark, theme.gold.bold())).or_else(tuned);
            faces.push(Face { card, mark, is_gone: false });
        }
        let chosen = self.choice.among(faces.len());
        let row = card::draw_spread(canvas, area, &heading(view, text), (&faces, chosen), 1, scene);
        let others = [
            (Action::Cash, say!(text, "draft-cash", cash = career.draft.cash)),
            (Action::Redraft, say!(text, "draft-fresh", price = career.draft.fresh_price)),
        ];
        centred_buttons(canvas, row, &others);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![
            Action::Confirm.called("take-card"),
            Action::Right.called("next-card"),
            Action::Cash.listed().called("take-cash"),
            Action::Redraft.listed().called("fresh-draft"),
            Action::Left.silent(),
            Action::Up.silent(),
            Action::Down.silent(),
        ]
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let cards = cards(&scene.view, &self.forecasts);
        if let Some(card) = self.choice.handle(input, cards.len()).and_then(|place| cards.get(place)) {
            return picker::follow(card.take(&scene.view, scene.text));
        }
        match input {
            Input::Act(Action::Cash) => Command::Draft { gadget: None }.into(),
            Input::Act(Action::Redraft) => {
                self.has_shown_the_deal = scene.view.quote(&Command::Redraft {}).is_err();
                Command::Redraft {}.into()
            }
            _ => Intent::Stay,
        }
    }

    fn take_flourish(&mut self) -> bool {
        !std::mem::replace(&mut self.has_shown_the_deal, true)
    }
}
