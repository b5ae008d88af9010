//! The draft: which card, or fresh ones, or the cash.

use super::Manager;
use crate::domain::command::Command;
use crate::rivals::estimate::{Rough, best};
use crate::rivals::rolls::Topic;

/// The days of a later season that it counts on.
const DAYS_OF_LATER_SEASONS: f64 = 2.0;
/// What the best card of a fresh draft usually adds.
const A_FRESH_DRAFT: f64 = 0.55;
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
        let later = if self.may_play_another_season() { DAYS_OF_LATER_SEASONS } else { 0.0 };
        let (cards, shelf) = (&self.me.stable.draft, self.shelf(self.days_ahead() + later));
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
        if can_redraft && A_FRESH_DRAFT - price * dollar > gain.max(cash) {
            return Some(vec![Command::Redraft {}]);
        }
        Some(if gain > cash { take(gadget) } else { vec![Command::Draft { gadget: None }] })
    }
}
