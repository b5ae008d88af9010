//! What a stable's perks come to.

use crate::domain::ids::PerkId;
use crate::domain::player::Player;
use crate::domain::rules::{Benefit, Rules, StopKind, WinterPerk};
use crate::domain::units::{Money, Rate};

/// Perks with the same benefit add up.
#[derive(Clone, Copy)]
pub struct Perks<'a> {
    held: &'a [PerkId],
    all: &'a [WinterPerk],
}

impl Player {
    pub fn perks<'a>(&'a self, rules: &'a Rules) -> Perks<'a> {
        Perks { held: &self.stable.perks, all: rules.town().map_or(&[], |town| &town.winter.perks) }
    }
}

impl<'a> Perks<'a> {
    /// In the order in which they were bought.
    pub fn iter(self) -> impl Iterator<Item = &'a WinterPerk> {
        self.held.iter().filter_map(move |&id| self.all.iter().find(|perk| perk.id == id))
    }

    fn total(self, benefit: Benefit, stop: Option<StopKind>) -> Rate {
        self.iter().filter(|perk| perk.benefit == benefit && perk.stop == stop).map(|perk| perk.size).sum()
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
