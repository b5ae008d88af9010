//! One thing that a gadget, a set, a trait or a house rule does: its conditions, and an effect.

use super::validate::{Checked, require, within};
use super::vocabulary::MOST_FACTOR;
use super::{Benefit, Counter, Effect, Silenced, StopKind, Target, When, Works, tables};
use crate::domain::ids::{GadgetId, Symbol};
use crate::domain::robots::is_default;
use crate::domain::units::{Rate, Wear};

/// Of one gadget, set, trait or house rule. With the slots, it bounds the work of a fight.
pub const MOST_CLAUSES: usize = 4;
const MOST_CONDITIONS: usize = 3;

tables! {
    struct Clause {
        #[serde(default, skip_serializing_if = "is_default")]
        when: When,
        /// Further conditions, which must all hold too.
        #[serde(default, skip_serializing_if = "is_default")]
        and: Vec<When>,
        /// The condition that `worn`, `fresh` and `opponent-worn` compare with.
        #[serde(default, skip_serializing_if = "is_default")]
        at: Option<Wear>,
        #[serde(default, skip_serializing_if = "is_default")]
        coin: Option<Symbol>,
        effect: Effect,
        #[serde(default, skip_serializing_if = "is_default")]
        size: Option<Rate>,
        #[serde(default, skip_serializing_if = "is_default")]
        per: Option<Counter>,
        #[serde(default, skip_serializing_if = "is_default")]
        most: Option<Rate>,
        #[serde(default, skip_serializing_if = "is_default")]
        to: Target,
        /// Of `silence`.
        #[serde(default, skip_serializing_if = "is_default")]
        what: Option<Silenced>,
        /// Of `copy`. Left out, it is the gadget in the slot before.
        #[serde(default, skip_serializing_if = "is_default")]
        of: Option<GadgetId>,
        /// Of `perk`, with its `stop`.
        #[serde(default, skip_serializing_if = "is_default")]
        benefit: Option<Benefit>,
        #[serde(default, skip_serializing_if = "is_default")]
        stop: Option<StopKind>,
    }
}

impl Clause {
    pub fn conditions(&self) -> impl Iterator<Item = When> {
        [self.when].into_iter().chain(self.and.iter().copied()).filter(|&when| when != When::Always)
    }

    pub fn asks(&self, when: When) -> bool {
        self.when == when || self.and.contains(&when)
    }

    /// Its effect and who gets it. `relay`, `rally` and `curse` are short for a multiplier with a target.
    pub fn action(&self) -> (Effect, Target) {
        match self.effect {
            Effect::Relay => (Effect::Times, Target::Next),
            Effect::Rally => (Effect::Times, Target::Mates),
            Effect::Curse => (Effect::Times, Target::Victor),
            effect => (effect, self.to),
        }
    }

    /// Whether it works against its own side. Nothing tunes, amplifies or silences a drawback.
    pub fn is_a_drawback(&self) -> bool {
        let ((effect, to), size) = (self.action(), self.size.unwrap_or_default());
        let harms = match effect {
            Effect::Times => size < Rate::ONE,
            Effect::Bonus | Effect::ExtraBoosts | Effect::Mend => size < Rate::ZERO,
            Effect::SoftenWear => size > Rate::ONE,
            Effect::Silence => true,
            _ => false,
        };
        harms != to.is_a_foe()
    }

    /// Whether tuning makes its size larger.
    pub fn is_tunable(&self) -> bool {
        let (effect, to) = self.action();
        !self.is_a_drawback() && (effect == Effect::Bonus || (effect == Effect::Times && !to.is_a_foe()))
    }

    fn limits(&self) -> impl Iterator<Item = Works> {
        let lent = self.to.is_elsewhere().then_some(Works::Night);
        self.conditions()
            .map(When::only)
            .chain([self.per.and_then(Counter::only), self.effect.only(), lent])
            .flatten()
    }

    /// The one time of day at which it can act, if it cannot at both.
    pub fn only(&self) -> Option<Works> {
        self.limits().next()
    }

    pub(super) fn grow(&mut self, scale: i64) {
        let is_scaled = self.effect.is_scaled() || self.benefit.is_some_and(Benefit::is_in_dollars);
        if let Some(size) = self.size.as_mut().filter(|_| is_scaled) {
            size.0 = size.0.saturating_mul(scale);
        }
    }

    pub(super) fn validate(&self) -> Checked {
        self.validate_conditions()?;
        self.validate_size()?;
        self.validate_counter()?;
        self.validate_target()?;
        self.validate_details()?;
        let is_at_one_time = self.limits().all(|only| Some(only) == self.only());
        require("when", is_at_one_time, "asks for the day and for the night at once; drop one")
    }

    fn validate_conditions(&self) -> Checked {
        let too_many = format!("has too many conditions; a clause has {MOST_CONDITIONS} at most");
        require("and", self.and.len() < MOST_CONDITIONS, &too_many)?;
        let compares = [When::Worn, When::Fresh, When::OpponentWorn].into_iter().any(|when| self.asks(when));
        require("when", self.at.is_some() || !compares, "needs `at`, the condition to compare with")?;
        require("at", self.at.is_none() || compares, "goes only with `worn`, `fresh` and `opponent-worn`")?;
        within("at", self.at.unwrap_or(Wear::MAX), Wear::ONE, Wear::MAX)?;
        let watches = self.asks(When::CoinUp) || self.asks(When::CoinDown);
        require("when", self.coin.is_some() || !watches, "needs `coin`, the symbol to watch")?;
        require("coin", self.coin.is_none() || watches, "goes only with `coin-up` and `coin-down`")?;
        require(
            "when",
            self.conditions().all(When::needs_no_fight) || self.effect.is_sized_power(),
            "is about a fight, so it goes only with effect = \"bonus\" or \"times\"",
        )?;
        let is_unconditional =
            !matches!(self.effect, Effect::Perk | Effect::Copy) || self.conditions().next().is_none();
        require("when", is_unconditional, "goes with neither `perk` nor `copy`; leave it out")
    }

    fn validate_size(&self) -> Checked {
        match (self.effect.sizes(), self.size) {
            (Some((least, most)), Some(size)) => within("size", size, least, most)?,
            (Some(_), None) => require("effect", false, "needs a `size`")?,
            (None, size) => require("size", size.is_none(), "means nothing for this effect; leave it out")?,
        }
        let is_whole = self.size.is_none_or(|size| size.0 % Rate::ONE.0 == 0);
        require("size", is_whole || self.effect != Effect::ExtraBoosts, "must be a whole number")
    }

    fn validate_counter(&self) -> Checked {
        let (counts, is_a_multiplier) = (self.per.is_some(), self.effect == Effect::Times);
        require(
            "per",
            !counts || self.effect.is_sized_power(),
            "goes only with effect = \"bonus\" or \"times\"",
        )?;
        require(
            "per",
            !counts || self.most.is_some(),
            "has no bound; add `most`, the largest that it can come to",
        )?;
        require("most", self.most.is_none() || counts, "goes only with `per`")?;
        let only_grows = !counts || !is_a_multiplier || self.size >= Some(Rate::ONE);
        require(
            "size",
            only_grows,
            "must be at least 1 with `per`; for a loss that grows, use a `bonus` below 0",
        )?;
        let least = if is_a_multiplier { Rate::ONE } else { Rate::ZERO };
        within("most", self.most.unwrap_or(MOST_FACTOR), least, MOST_FACTOR)
    }

    /// The solver remembers little of a robot that is not in the ring, so what it lends may ask little.
    fn validate_target(&self) -> Checked {
        let may_be_turned = matches!(self.effect, Effect::Silence | Effect::ExtraBoosts);
        let is_allowed = match self.to {
            Target::Itself => true,
            Target::Opponent => self.effect.is_sized_power() || may_be_turned,
            Target::Next | Target::Mates | Target::Victor => self.effect.is_sized_power(),
        };
        require(
            "to",
            is_allowed,
            "goes with `bonus` and `times`; `silence` and `extra-boosts` can go to \"opponent\"",
        )?;
        if !self.to.is_elsewhere() {
            return Ok(());
        }
        let problem = "counts something of a fight, so it cannot be given `to` a robot in another";
        require("per", self.per.is_none_or(Counter::needs_no_fight), problem)?;
        let is_known = |when: When| {
            if self.to == Target::Victor { when.needs_no_fight() } else { when.reads().is_none() }
        };
        require(
            "when",
            self.conditions().all(is_known),
            "cannot be asked of what is given `to` that robot; use another",
        )
    }

    fn validate_details(&self) -> Checked {
        let goes_with = |key: &str, is_given: bool, effect: Effect, is_needed: bool| {
            let word: &str = effect.into();
            require(key, !is_given || self.effect == effect, &format!("goes only with effect = \"{word}\""))?;
            require("effect", is_given || !is_needed || self.effect != effect, &format!("needs `{key}`"))
        };
        goes_with("what", self.what.is_some(), Effect::Silence, true)?;
        goes_with("of", self.of.is_some(), Effect::Copy, false)?;
        goes_with("benefit", self.benefit.is_some(), Effect::Perk, true)?;
        goes_with("stop", self.stop.is_some(), Effect::Perk, false)?;
        let Some(benefit) = self.benefit else { return Ok(()) };
        require(
            "benefit",
            benefit.suits_a_gadget(),
            "is for the winter's perks; use effect `extra-boosts` or `bonus`",
        )?;
        benefit.validate(self.size.unwrap_or_default(), self.stop)
    }
}
