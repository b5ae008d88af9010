//! Perks in words. Each line is made from the rules, so a modded one has its line too.

use super::{Arg, Text};
use crate::domain::rules::{Benefit, MOST_BOOSTS, WinterPerk};
use crate::domain::units::{Money, Rate, Wear};

impl Text {
    /// What it does, in one line: `Every match's purse is 30% larger`.
    pub fn benefit(&self, perk: &WinterPerk) -> String {
        use Benefit::*;
        let size: &dyn Arg = match perk.benefit {
            Wage | StartingCash => &Money::ONE.times_down(perk.size),
            Crew => &Wear::ONE.times_down(perk.size),
            Form => &self.times(Rate::ONE + perk.size),
            ExtraChoice | Stride | DryRuns | Boosts | Cards | Truck | KeepTuning => {
                &((perk.size.0 / Rate::ONE.0) as u32)
            }
            Purse | BookCap | SlowBook | Discount | SoftPit | ContractCash | CapAhead | CheapRedraft
            | TunedCards => &perk.size,
        };
        let (stop, most): (&str, u32) = (perk.stop.map_or("", Into::into), MOST_BOOSTS.into());
        let key = format!("benefit-{}", <&str>::from(perk.benefit));
        self.say(&key, &[("size", size), ("stop", &stop), ("most", &most)])
    }
}
