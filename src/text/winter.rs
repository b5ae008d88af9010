//! Perks in words. Each line is made from the rules, so a modded one has its line too.

use super::{Arg, Text};
use crate::domain::rules::{Benefit, MOST_BOOSTS, StopKind, WinterPerk};
use crate::domain::units::{Money, Rate, Wear};

impl Text {
    /// What it does, in one line: `Every match's purse is 30% larger`.
    pub fn benefit(&self, perk: &WinterPerk) -> String {
        self.benefit_of(perk.benefit, perk.size, perk.stop)
    }

    pub(super) fn benefit_of(&self, benefit: Benefit, size: Rate, stop: Option<StopKind>) -> String {
        use Benefit::*;
        let size: &dyn Arg = match benefit {
            Wage | StartingCash => &Money::ONE.times_down(size),
            Crew => &Wear::ONE.times_down(size),
            Form => &self.times(Rate::ONE + size),
            ExtraChoice | Stride | DryRuns | Boosts | Cards | Truck | KeepTuning => {
                &((size.0 / Rate::ONE.0) as u32)
            }
            Purse | BookCap | SlowBook | Discount | SoftPit | ContractCash | CapAhead | CheapRedraft
            | TunedCards => &size,
        };
        let (stop, most): (&str, u32) = (stop.map_or("", Into::into), MOST_BOOSTS.into());
        let key = format!("benefit-{}", <&str>::from(benefit));
        self.say(&key, &[("size", size), ("stop", &stop), ("most", &most)])
    }
}
