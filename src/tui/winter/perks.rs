//! The perks on offer, as cards.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::cards::{Card, Spread};
use super::{PROSE_WIDTH, WinterPane, draw_terms};
use crate::session::career::seasons::winter::perks::{self, Offer, PerkCard};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::night::draft::picture;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::bitmap::picture_in;

/// One for each benefit, in the form of the gadgets' pictures.
const PICTURES: &str = include_str!("perks.txt");

pub fn draw_perk(canvas: &mut Canvas, area: Rect, perk: &PerkCard) {
    picture::draw_pixels(canvas, area, picture_in(PICTURES, perk.kind.into()));
}

impl WinterPane {
    fn offer(&self, scene: &Scene) -> Offer {
        Offer::of(&scene.view, &self.next, scene.text)
    }

    /// Once nothing is on offer, the cards are this winter's purchases.
    pub(super) fn draw_perks(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Offer { mut cards, price, is_affordable, terms } = self.offer(scene);
        draw_terms(canvas, &mut area, &terms);
        if let Some(held) = perks::held_in_a_line(view, text) {
            let lines = wrap(&held, area.width.min(PROSE_WIDTH), theme.good);
            canvas.centred(&mut area.cut_bottom(lines.len() as u16), lines);
        }
        let mut mark =
            Line::styled(text.money_whole(price), if is_affordable { theme.gold.bold() } else { theme.bad });
        if cards.is_empty() {
            let (mut held, bought) = (
                perks::held(view, &self.next.rules, text),
                view.winter().map_or(0, |winter| winter.perks_bought),
            );
            cards = held.split_off(held.len().saturating_sub(bought as usize));
            mark = Line::styled("✓", theme.good);
        }
        let spread = Spread::of(cards.len(), area);
        let card = |perk: &PerkCard| Card {
            name: perk.name.clone(),
            parts: [(&perk.benefit, theme.base), (&perk.line, theme.faint)]
                .map(|(words, style)| wrap(words, spread.text_width(), style)),
            link: "",
            mark: Some(mark.clone()),
        };
        let (faces, size) = (cards.iter().map(card).collect(), (picture::WIDTH, picture::HEIGHT));
        spread.draw(canvas, (faces, &self.cursor), size, |canvas, place, frame, _| {
            draw_perk(canvas, frame, &cards[place]);
        });
    }

    pub(super) fn perks_shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        match self.offer(scene).cards.is_empty() {
            true => Vec::new(),
            false => vec![Action::Confirm.called("buy-perk"), Action::Right.called("next-card")],
        }
    }

    pub(super) fn handle_perks(&mut self, input: Input, scene: &Scene) -> Intent {
        let offer = self.offer(scene);
        let Some(card) = self.cursor.handle(input, &offer.cards) else { return Intent::Stay };
        if offer.is_affordable {
            self.cursor = Default::default();
        }
        scene.give(card.buy.clone())
    }
}

#[cfg(test)]
mod tests;
