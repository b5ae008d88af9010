//! The draft: which card, or fresh ones, or the cash.

use super::Manager;
use super::shelf::Shelf;
use crate::domain::command::Command;
use crate::rivals::estimate::{Rough, best};
use crate::rivals::rolls::Topic;

/// Fresh cards so seldom add more than this that it does not imagine them.
const A_FINE_CARD: f64 = 0.7;
/// Fresh cards are worth this much more than they add, since poor ones can be changed again.
const ANOTHER_TRY: f64 = 1.25;
/// The share of its merit that a dollar keeps after the last day, when it buys nothing but cards and perks.
const FOR_PERKS: f64 = 0.2;

impl Manager<'_> {
    pub(super) fn draft_or_redraft(&self) -> Option<Vec<Command>> {
        self.take_a_card(self.planner.rolls.now(Topic::Effort) < self.method.foresight)
    }

    pub(super) fn draft(&self) -> Option<Vec<Command>> {
        self.take_a_card(false)
    }

    fn take_a_card(&self, may_redraft: bool) -> Option<Vec<Command>> {
        let (cards, shelf) =
            (&self.me.stable.draft, self.shelf(self.days_ahead() + self.days_of_later_seasons()));
        let take = |gadget| {
            let room = (!self.me.would_merge(gadget, self.career)).then(|| shelf.making_room()).flatten();
            Vec::from_iter(room.into_iter().chain([Command::Draft { gadget: Some(gadget) }]))
        };
        if !self.method.weighs_drafts {
            let card = cards.get((self.planner.rolls.now(Topic::Card) * cards.len() as f64) as usize)?;
            return Some(take(card.gadget.id));
        }
        let (gadget, gain) = best(cards.iter().map(|card| (card.gadget.id, shelf.gain_from(card.gadget))))?;
        let dollar = self.merit_of_a_dollar() * if self.view.is_a_day_ahead() { 1.0 } else { FOR_PERKS };
        let (cash, price) = (self.career.draft.cash.rough() * dollar, self.view.fresh_price()?.rough());
        let can_redraft = may_redraft && self.method.uses_gadgets && price <= self.cash();
        let to_beat = gain.max(cash) + price * dollar;
        if can_redraft && to_beat < A_FINE_CARD && ANOTHER_TRY * self.hope_from_fresh_cards(&shelf) > to_beat
        {
            return Some(vec![Command::Redraft {}]);
        }
        Some(if gain > cash { take(gadget) } else { vec![Command::Draft { gadget: None }] })
    }

    /// What the best card adds, on average over a few drafts that it imagines.
    fn hope_from_fresh_cards(&self, shelf: &Shelf) -> f64 {
        let mut dice = self.planner.rolls.dice_for(Topic::Card, self.me.stable.redrafts.into());
        let best_card = |_| {
            let cards = self.view.imagined_cards(&mut dice);
            cards.into_iter().map(|card| shelf.gain_from(card)).fold(0.0, f64::max)
        };
        let drafts = self.method.imagined_drafts();
        (0..drafts).map(best_card).sum::<f64>() / drafts as f64
    }
}
