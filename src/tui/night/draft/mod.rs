//! The draft: one gadget of a few, or the cash.

pub(super) mod card;
pub(super) mod emblem;

use ratatui::layout::Rect;

use super::refit::picker::{self, centred_buttons};
use crate::domain::command::Command;
use crate::session::career::draft::{cards, heading};
use crate::session::career::refit::Forecasts;
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use card::Face;

#[derive(Default)]
pub struct DraftPane {
    chosen: usize,
    /// The card that was clicked last, which one more click takes.
    clicked: Option<usize>,
    has_shown_the_deal: bool,
    forecasts: Forecasts,
}

impl DraftPane {
    /// Another player's draft may have fewer cards.
    fn chosen(&self, scene: &Scene) -> usize {
        self.chosen.min(scene.view.me().stable.draft.len().saturating_sub(1))
    }

    fn take(&self, scene: &Scene) -> Intent {
        match cards(&scene.view, &self.forecasts).get(self.chosen(scene)) {
            Some(card) => picker::follow(card.take(&scene.view, scene.text)),
            None => Intent::Stay,
        }
    }
}

impl Pane for DraftPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some(career) = view.career() else { return };
        let cards = cards(view, &self.forecasts);
        let mut faces = Vec::new();
        for card in &cards {
            let mark = card.salvage_mark(view, text).map(|mark| (mark, theme.gold.bold()));
            faces.push(Face { card, mark, is_gone: false });
        }
        let row =
            card::draw_spread(canvas, area, &heading(view, text), (&faces, self.chosen(scene)), 1, scene);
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
        let clicked = self.clicked.take();
        let count = scene.view.me().stable.draft.len();
        match (input, card::moved(self.chosen(scene), count, input)) {
            (Input::Pick(Zone::List, _), Some(place)) if clicked == Some(place) => self.take(scene),
            (_, Some(place)) => {
                self.chosen = place;
                self.clicked = matches!(input, Input::Pick(..)).then_some(place);
                Intent::Stay
            }
            (Input::Act(Action::Confirm), _) => self.take(scene),
            (Input::Act(Action::Cash), _) => Command::Draft { gadget: None }.into(),
            (Input::Act(Action::Redraft), _) => {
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
