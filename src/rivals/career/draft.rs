//! The draft: which card, or fresh ones, or the cash.

use super::Manager;
use super::layout::{Kit, Layout};
use super::worth::Appraiser;
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::GadgetId;
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::{Rough, best};
use crate::rivals::rolls::Topic;

/// The days of a later season that it counts on, for a gadget that earns.
const DAYS_OF_LATER_SEASONS: f64 = 3.0;
/// The share of a gadget's promise that it is worth as a spare, for another opponent or a later slot.
const AS_A_SPARE: f64 = 0.1;
/// How many of the stables at the top of the table it tries a card against, in the solver.
const SPARRING_PARTNERS: usize = 2;
/// How far it trusts what those few matches say, against its estimate.
const TRUST_IN_SPARRING: f64 = 0.5;

/// A stable at its best as it is, for weighing what it might add.
struct Buyer<'m, 'a> {
    appraiser: Appraiser<'m, 'a>,
    kit: Kit<'a>,
    layout: Layout,
}

impl Buyer<'_, '_> {
    fn gain_from(&mut self, gadget: OwnedGadget) -> f64 {
        let Self { appraiser, kit, layout } = self;
        kit.add(gadget, None, appraiser);
        let gain = (kit.merit(&kit.refilled(layout)) - kit.merit(layout)).max(0.0);
        let as_a_spare = AS_A_SPARE * kit.promise(kit.items.len() - 1, layout);
        kit.items.pop();
        gain + as_a_spare
    }

    fn sale_of_worst_spare(&self) -> Option<Command> {
        let spares = (0..self.kit.items.len()).filter(|&item| self.kit.is_spare(item));
        let (item, _) = best(spares.map(|item| (item, -self.kit.promise(item, &self.layout))))?;
        Some(Command::SellGadget { gadget: self.kit.items[item].owned.id })
    }
}

impl<'a> Manager<'a> {
    fn buyer(&self) -> Option<Buyer<'_, 'a>> {
        let later = if self.may_play_another_season() { DAYS_OF_LATER_SEASONS } else { 0.0 };
        let appraiser = self.appraiser(self.days_ahead() + later).filter(|_| self.method.uses_gadgets)?;
        let kit = self.kit(&appraiser);
        Some(Buyer { layout: kit.best_layout(), kit, appraiser })
    }

    /// What the solver makes of a layout, against the stables that it is likeliest to meet in the playoffs.
    fn sparring(&self, kit: &Kit<'a>, layout: &Layout) -> f64 {
        let others =
            self.view.division_table().into_iter().map(|row| row.player).filter(|&id| id != self.me.id);
        let merit = |other| Some(self.search(kit, [other, self.me.id])?.merit(layout));
        others.take(SPARRING_PARTNERS).filter_map(merit).sum::<f64>() / SPARRING_PARTNERS as f64
    }

    /// What each card of the draft would add.
    fn weigh_cards(&self, buyer: &mut Buyer<'_, 'a>) -> Vec<(GadgetId, f64)> {
        let without = (self.method.solves > 0).then(|| self.sparring(&buyer.kit, &buyer.layout));
        let mut gains = Vec::new();
        for card in &self.me.stable.draft {
            let mut gain = buyer.gain_from(card.gadget);
            if let Some(without) = without {
                let Buyer { appraiser, kit, layout } = buyer;
                kit.add(card.gadget, None, appraiser);
                let with = kit.refilled(layout);
                if with != *layout {
                    let estimate = kit.merit(&with) - kit.merit(layout);
                    gain += TRUST_IN_SPARRING * (self.sparring(kit, &with) - without - estimate);
                }
                kit.items.pop();
            }
            gains.push((card.gadget.id, gain));
        }
        gains
    }

    fn with_room(&self, buyer: &Buyer, commands: Vec<Command>) -> Vec<Command> {
        let is_full = self.me.stable.locker.len() >= self.career.locker as usize;
        buyer.sale_of_worst_spare().filter(|_| is_full).into_iter().chain(commands).collect()
    }

    pub(super) fn draft_or_redraft(&self) -> Option<Vec<Command>> {
        self.take_a_card(self.method.solves > 0)
    }

    pub(super) fn draft(&self) -> Option<Vec<Command>> {
        self.take_a_card(false)
    }

    fn take_a_card(&self, may_redraft: bool) -> Option<Vec<Command>> {
        let (cards, mut buyer) = (&self.me.stable.draft, self.buyer()?);
        let take =
            |buyer: &Buyer, gadget| self.with_room(buyer, vec![Command::Draft { gadget: Some(gadget) }]);
        if !self.method.weighs_drafts {
            let card = cards.get((self.planner.rolls.now(Topic::Card) * cards.len() as f64) as usize)?;
            return Some(take(&buyer, card.gadget.id));
        }
        let (draft, dollar) = (&self.career.draft, self.merit_of_a_dollar());
        let (gadget, gain) = best(self.weigh_cards(&mut buyer))?;
        let (cash, price) = (draft.cash.rough() * dollar, self.view.fresh_price()?.rough());
        let can_redraft = may_redraft && price <= self.cash();
        if can_redraft && self.best_of_fresh_cards(&mut buyer).max(cash) - price * dollar > gain.max(cash) {
            return Some(vec![Command::Redraft {}]);
        }
        Some(if gain > cash { take(&buyer, gadget) } else { vec![Command::Draft { gadget: None }] })
    }

    /// What the best card of a fresh draft adds, on average.
    fn best_of_fresh_cards(&self, buyer: &mut Buyer) -> f64 {
        let tuned = self.career.finds.tuned.rough();
        let mut gains: Vec<(f64, f64)> = Vec::new();
        for gadget in &self.career.gadgets {
            let weight = f64::from(self.career.draft.weights.of(gadget.rarity));

            for (is_tuned, share) in
                [(false, 1.0 - tuned), (true, tuned)].into_iter().filter(|&(_, share)| share > 0.0)
            {
                gains.push((buyer.gain_from(OwnedGadget { id: gadget.id, is_tuned }), weight * share));
            }
        }
        gains.arrange_by(|one, other| one.0.total_cmp(&other.0));
        let total: f64 = gains.iter().map(|(_, weight)| weight).sum();
        let all_below = |passed: f64| self.me.stable.draft.iter().map(|_| passed / total).product::<f64>();
        let (mut passed, mut mean) = (0.0, 0.0);
        for (gain, weight) in gains {
            mean += gain * (all_below(passed + weight) - all_below(passed));
            passed += weight;
        }
        mean
    }
}
