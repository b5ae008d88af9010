//! Weapons and gadgets in words. A gadget's line is made from its rules, so a modded one has its line too.

use super::numbers::nearest;
use super::{Arg, Text, say};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::{Mounted, Source};
use crate::domain::ids::GadgetId;
use crate::domain::rules::{CareerRules, Effect, Gadget, MOST_BOOSTS, When};
use crate::domain::units::{Money, Rate, Wear};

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
        let mounted =
            career.gadget_or_trait(gadget.id).map(|rules| Mounted::new(rules, gadget.is_tuned, career));
        mounted.map_or_else(String::new, |mounted| self.mounted_line(&mounted))
    }

    pub(super) fn mounted_line(&self, mounted: &Mounted) -> String {
        let (gadget, mut effect) = (mounted.gadget, self.effect(mounted));
        if mounted.bonus > Rate::ONE {
            effect = say!(self, "gadget-with-bonus", effect = effect, bonus = self.times(mounted.bonus));
        }
        let is_a_bare_multiplier = gadget.effect == Effect::Times && gadget.per.is_none();
        match (self.gadget_condition(gadget), is_a_bare_multiplier) {
            (Some(when), true) => say!(self, "gadget-when", effect = effect, when = when),
            (Some(when), false) => say!(self, "gadget-aside-when", effect = effect, when = when),
            (None, true) => say!(self, &format!("gadget-all-{}", <&str>::from(gadget.works)), size = effect),
            (None, false) => effect,
        }
    }

    fn effect(&self, &Mounted { gadget, size, most, .. }: &Mounted) -> String {
        let sized =
            |size: &dyn Arg| self.say(&format!("effect-{}", <&str>::from(gadget.effect)), &[("size", size)]);
        match (gadget.effect, gadget.per) {
            (Effect::Times, None) => self.times(size),
            (Effect::Times, Some(counter)) => {
                let (counter, most) = (self.say_of("per", counter), self.times(most));
                say!(self, "gadget-per", step = size - Rate::ONE, counter = counter, most = most)
            }
            (Effect::SlowBook, _) if size.is_zero() => say!(self, "effect-blind-book"),
            (Effect::SoftenWear, _) if size.is_zero() => say!(self, "effect-no-wear"),
            (Effect::SlowBook | Effect::SoftenWear, _) => sized(&size),
            (Effect::IgnoreWear | Effect::Relay | Effect::Rally | Effect::Curse | Effect::RaiseCap, _) => {
                sized(&self.times(size))
            }
            (Effect::ExtraBoosts, _) => {
                let size = (size.0 / Rate::ONE.0) as u32;
                say!(self, "effect-extra-boosts", size = size, most = u32::from(MOST_BOOSTS))
            }
            (Effect::Recharge, _) => say!(self, "effect-recharge", most = u32::from(MOST_BOOSTS)),
            (Effect::Bounty, _) => sized(&Money::ONE.times_down(size)),
            (Effect::Mend | Effect::Crew, _) => sized(&Wear::ONE.times_down(size)),
            (Effect::Outclass | Effect::Jam, _) => self.say_of("effect", gadget.effect),
        }
    }

    fn gadget_condition(&self, gadget: &Gadget) -> Option<String> {
        let at = gadget.at.unwrap_or_default().share_of(Wear::MAX);
        let coin = gadget.coin.map(|coin| coin.to_string()).unwrap_or_default();
        (gadget.when != When::Always)
            .then(|| say!(self, &format!("when-{}", <&str>::from(gadget.when)), at = at, coin = coin))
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
            Source::Gadget(id) | Source::TeamMate(id) | Source::Beaten(id) | Source::Trait(id) => {
                self.gadget_name(id, career)
            }
            Source::Form => say!(self, "source-form"),
            Source::Fatigue => say!(self, "source-fatigue"),
            Source::Boost => say!(self, "source-boost"),
        }
    }
}
