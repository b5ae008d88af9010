//! The draft: a gadget's card in words, and making room for it.

use super::Pages;
use crate::plain::Asked;
use crate::plain::play::Play;
use crate::plain::prompts::Choices;
use crate::session::career::draft::{self, Alternative, Card};
use crate::session::career::refit::changes::Getting;
use crate::text::say;

enum Answer {
    Take(Box<Card>),
    Instead(Alternative),
    LookAround,
}

impl<'a> Play<'a> {
    pub(super) fn draft(&mut self, pages: &Pages<'a>) -> Asked {
        let (prompter, view, text) = self.parts();
        prompter.tell_all(draft::heading(&view, self.aids(), text));
        let cards = draft::cards(&view, self.aids()).into_iter();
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

    /// What the gadget does, what it would come to in this stable, and what the aids make of it.
    pub(super) fn card_line(&self, card: &Card) -> String {
        let (_, view, text) = self.parts();
        let gain =
            card.gain.as_ref().map(|gain| say!(text, "plain-worth", shift = gain.describe(&view, text)));
        let prospects = card.prospect.phrases(&view, text).into_iter().map(|phrase| phrase.words);
        let others = [
            card.set_brought(&view, text),
            card.goes_with(usize::MAX, &view, text),
            gain,
            card.salvage_mark(&view, text),
        ];
        self.reports().gadget_with(card.prospect.gadget, prospects.chain(others.into_iter().flatten()))
    }

    fn get(&mut self, getting: Getting) -> Asked {
        match getting {
            Getting::Now(player_move) => self.carry_out(player_move),
            Getting::AfterAsking(question) => self.change(question),
        }
    }
}
