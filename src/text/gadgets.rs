//! Weapons and gadgets in words. A gadget's line is made from its rules, so a modded one has its line too.

use super::{Text, say};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::Source;
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;

impl Text {
    pub fn weapon(&self, weapon: Weapon) -> String {
        self.say_of("weapon", weapon)
    }

    pub fn gadget_name(&self, id: GadgetId, career: &CareerRules) -> String {
        career.gadget(id).map_or_else(|| id.to_string(), |gadget| self.named(gadget.name.as_str()))
    }

    /// With a `+` if it is tuned.
    pub fn owned_gadget(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        self.gadget_name(gadget.id, career) + if gadget.is_tuned { "+" } else { "" }
    }

    /// What it does, in one line: `×2.2 in the first round`.
    pub fn gadget_line(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        career
            .gadget(gadget.id)
            .map_or_else(String::new, |rules| format!("{:?} {:?} {:?}", rules.effect, rules.size, rules.when))
    }

    /// A multiplier of fighting power, with no more decimals than it needs: `×2`, `×1.35`.
    pub fn times(&self, factor: Rate) -> String {
        format!("×{}", self.digits(factor.to_decimal().round_dp(2).normalize()))
    }

    /// What a multiplier comes from.
    pub fn source(&self, source: Source, career: &CareerRules) -> String {
        match source {
            Source::Weapon(weapon) => self.weapon(weapon),
            Source::Gadget(id) | Source::TeamMate(id) | Source::Beaten(id) => self.gadget_name(id, career),
            Source::Fatigue => say!(self, "source-fatigue"),
            Source::Boost => say!(self, "source-boost"),
        }
    }
}
