//! The draft and the night shop: a gadget's card in words, and making room for it.

use super::Pages;
use crate::plain::Asked;
use crate::plain::play::Play;
use crate::plain::prompts::Choices;
use crate::session::career::draft::{self, Alternative, Card, Worth};
use crate::session::career::refit::changes::Getting;
use crate::session::career::refit::shop::{Ware, wares};
use crate::text::say;

enum Answer {
    Take(Box<Card>),
    Instead(Alternative),
    LookAround,
}

impl<'a> Play<'a> {
    pub(super) fn draft(&mut self, pages: &Pages<'a>) -> Asked {
        let (prompter, view, text) = self.parts();
        prompter.tell(draft::heading(&view, text));
        let cards = draft::cards(&view, &self.forecasts).into_iter();
        let mut answers: Choices<Answer> =
            cards.map(|card| (self.card_line(&card), Answer::Take(Box::new(card)))).collect();
        for alternative in Alternative::all(&view) {
            let words = match alternative {
                Alternative::Cash(cash) => say!(text, "plain-draft-cash", cash = cash),
                Alternative::Redraft(price) => say!(text, "plain-redraft", price = price),
            };
            answers.push((words, Answer::Instead(alternative)));
        }
        answers.push((pages.label.clone(), Answer::LookAround));
        match prompter.choose(&say!(text, "plain-draft"), answers)? {
            Answer::Take(card) => self.get(card.take(&view, text)),
            Answer::Instead(alternative) => self.go(alternative.take(&view, text)?),
            Answer::LookAround => self.look_around(pages),
        }
    }

    fn card_line(&self, card: &Card) -> String {
        format!("{} {}.", self.reports().gadget(card.gadget), self.worth(card))
    }

    /// What the gadget would do for the player, and where.
    pub(super) fn worth(&self, card: &Card) -> String {
        let (_, view, text) = self.parts();
        let place = card.place.as_ref().map(|place| place.describe(&view, text));
        let worth = match card.worth {
            Worth::Chance { .. } => say!(text, "plain-worth", shift = card.worth.describe(text)),
            _ => card.worth.describe(text),
        };
        let worth: Vec<String> =
            [Some(worth), place, card.salvage_mark(&view, text)].into_iter().flatten().collect();
        worth.join(", ")
    }

    fn get(&mut self, getting: Getting) -> Asked {
        match getting {
            Getting::Now(player_move) => self.carry_out(player_move),
            Getting::AfterASale(sales) => self.change(sales),
        }
    }

    pub(super) fn shop(&mut self) -> Asked {
        let (prompter, view, text) = self.parts();
        let line = |ware: Ware| {
            let price =
                say!(text, "plain-ware", cost = text.money_whole(ware.cost), coin = ware.coin_note(text));
            let price = if ware.is_bought { ware.payment(&view, text) } else { price };
            (format!("{} {price}", self.card_line(&ware.card)), ware)
        };
        let wares = wares(&view, &self.forecasts).into_iter().map(line).collect();
        let ware = prompter.choose(&say!(text, "plain-shop"), wares)?;
        let getting = ware.buy(&view, text)?;
        prompter.tell(ware.payment(&view, text));
        prompter.confirm()?;
        self.get(getting)
    }
}
