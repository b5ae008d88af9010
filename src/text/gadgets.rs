//! Weapons and gadgets in words. A gadget's line is made from its rules, so a modded one has its line too.

use super::numbers::nearest;
use super::{Text, say};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::Source;
use crate::domain::ids::GadgetId;
use crate::domain::rules::{CareerRules, Clause};
use crate::domain::units::Rate;

impl Text {
    pub fn weapon(&self, weapon: Weapon) -> String {
        self.say_of("weapon", weapon)
    }

    pub fn gadget_name(&self, id: GadgetId, career: &CareerRules) -> String {
        career.gadget_or_trait(id).map_or_else(|| id.to_string(), |gadget| self.named(gadget.name.as_str()))
    }

    /// With a `+` if it is tuned.
    pub fn owned_gadget(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        let name = self.gadget_name(gadget.id, career);
        match (gadget.is_tuned, self.is_spoken) {
            (false, _) => name,
            (true, false) => name + "+",
            (true, true) => say!(self, "gadget-tuned", name = name),
        }
    }

    /// What it does, in one line: `×2.2 in the first round of a match`. When it works is `say_of("works", …)`.
    pub fn gadget_line(&self, gadget: OwnedGadget, career: &CareerRules) -> String {
        let Some(rules) = career.gadget_or_trait(gadget.id) else { return String::new() };
        self.clauses(&rules.clauses, gadget.is_tuned, career)
    }

    pub fn clauses(&self, clauses: &[Clause], is_tuned: bool, career: &CareerRules) -> String {
        let line = |clause: &Clause| {
            format!("{} {}", <&str>::from(clause.effect), clause.sizes(is_tuned, career)[0])
        };
        Vec::from_iter(clauses.iter().map(line)).join("; ")
    }

    /// `+110%`, `-25%`.
    pub fn bonus(&self, bonus: Rate) -> String {
        format!("{:+}%", nearest(bonus.to_decimal(), 2) * rust_decimal::Decimal::ONE_HUNDRED)
            .replace(".00", "")
    }

    /// A multiplier of fighting power, with no more decimals than it needs: `×2`, `×1.35`.
    pub fn times(&self, factor: Rate) -> String {
        let factor = self.digits(nearest(factor.to_decimal(), 2).normalize());
        if self.is_spoken {
            format!("{} {factor}", say!(self, "spoken-multiplied-by"))
        } else {
            format!("×{factor}")
        }
    }

    /// What a multiplier comes from.
    pub fn source(&self, source: Source, career: &CareerRules) -> String {
        match source {
            Source::Weapon(weapon) => self.weapon(weapon),
            Source::Gadget(id)
            | Source::TeamMate(id)
            | Source::Beaten(id)
            | Source::Opponent(id)
            | Source::Trait(id) => self.gadget_name(id, career),
            Source::Maker(id) | Source::Set(id) | Source::House(id) => id.to_string(),
            Source::Form => say!(self, "source-form"),
            Source::Fatigue => say!(self, "source-fatigue"),
            Source::Boost => say!(self, "source-boost"),
        }
    }
}
