//! What a stable's perks come to, with those that its gadgets and sets give.

use super::fighter::Makeup;
use crate::domain::player::Player;
use crate::domain::rules::{Benefit, CareerRules, Clause, Rules, StopKind, WinterPerk};
use crate::domain::units::{Money, Rate};

/// Perks with the same benefit add up.
#[derive(Clone, Copy)]
pub struct Perks<'a> {
    player: &'a Player,
    /// Only with a town.
    career: Option<&'a CareerRules>,
}

impl Player {
    pub fn perks<'a>(&'a self, rules: &'a Rules) -> Perks<'a> {
        Perks { player: self, career: rules.career.as_deref().filter(|career| career.town.is_some()) }
    }
}

impl<'a> Perks<'a> {
    /// In the order in which they were bought.
    pub fn iter(self) -> impl Iterator<Item = &'a WinterPerk> {
        self.player.stable.perks.iter().filter_map(move |&id| self.career?.town.as_ref()?.winter.perk(id))
    }

    fn total(self, benefit: Benefit, stop: Option<StopKind>) -> Rate {
        let bought = self
            .iter()
            .filter(|perk| perk.benefit == benefit && perk.stop == stop)
            .map(|perk| perk.size)
            .sum();
        let Some(career) = self.career.filter(|_| benefit.suits_a_gadget()) else { return bought };
        let gives_it = |clause: &&Clause| clause.benefit == Some(benefit) && clause.stop == stop;
        // A gadget gives its perk from any robot of the garage.
        let fitted = self.player.robots.iter().flat_map(|robot| &robot.build.gadgets);
        let of_gadgets =
            fitted.filter_map(|owned| career.gadget(owned.id)).flat_map(|gadget| &gadget.clauses);
        let may_a_set_give_it = career.sets.iter().flat_map(|set| &set.does).any(|clause| gives_it(&clause));
        let makeup = may_a_set_give_it.then(|| Makeup::of(self.player.team(), career));
        let of_sets = makeup.into_iter().flat_map(|makeup| makeup.sets(career)).flat_map(|set| &set.does);
        bought + of_gadgets.chain(of_sets).filter(gives_it).filter_map(|clause| clause.size).sum()
    }

    pub fn sum(self, benefit: Benefit) -> Rate {
        self.total(benefit, None)
    }

    pub fn sum_at(self, benefit: Benefit, stop: StopKind) -> Rate {
        self.total(benefit, Some(stop))
    }

    pub fn count(self, benefit: Benefit) -> u32 {
        (self.sum(benefit).0 / Rate::ONE.0) as u32
    }

    pub fn count_at(self, benefit: Benefit, stop: StopKind) -> u32 {
        (self.sum_at(benefit, stop).0 / Rate::ONE.0) as u32
    }

    pub fn dollars(self, benefit: Benefit) -> Money {
        Money::ONE.times_down(self.sum(benefit))
    }

    /// A sum, raised by the share that this benefit adds.
    pub fn raise(self, benefit: Benefit, amount: Money) -> Money {
        amount.times_down(Rate::ONE + self.sum(benefit))
    }
}
