//! What a stable chooses between two seasons: perks, what goes on the truck, and an heir's trait.

use super::validate::{Checked, distinct, each, money, naming, require, within};
use super::words::{LINE, TITLE, Words};
use super::{Effect, Gadget, StopKind, choices, tables};
use crate::domain::ids::{GadgetId, PerkId};
use crate::domain::units::{Money, Rate};

choices! {
    /// What a perk does. `winter.toml` explains each.
    enum Benefit {
        Purse,
        Wage,
        StartingCash,
        BookCap,
        SlowBook,
        ExtraChoice,
        Discount,
        Stride,
        SoftPit,
        ContractCash,
        CapAhead,
        Crew,
        DryRuns,
        Boosts,
        Form,
        CheapRedraft,
        Cards,
        TunedCards,
        Truck,
        KeepTuning,
    }
}

tables! {
    #[derive(Default)]
    struct WinterRules {
        perks_on_offer: u32,
        most_perks: u32,
        perk_price: Money,
        /// Gadgets, for each slot that a robot has had.
        truck: u32,
        heir_power: Rate,
        perks: Vec<WinterPerk>,
        /// Gadgets that a robot is born with. They take no slot, and cannot be moved, tuned or jammed.
        traits: Vec<Gadget>,
    }

    struct WinterPerk {
        id: PerkId,
        name: Words,
        line: Words,
        benefit: Benefit,
        size: Rate,
        /// Where `extra-choice` and `discount` apply.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        stop: Option<StopKind>,
    }
}

impl Benefit {
    pub(super) fn is_in_dollars(self) -> bool {
        matches!(self, Self::Wage | Self::StartingCash)
    }

    /// The most that its size may be, and whether that is a count.
    fn limit(self) -> (Rate, bool) {
        match self {
            Self::Wage | Self::StartingCash => (Rate::MAX, false),
            Self::Purse | Self::BookCap | Self::ContractCash => (Rate::whole(10), false),
            Self::SlowBook | Self::SoftPit | Self::CapAhead | Self::Form => (Rate::ONE, false),
            Self::TunedCards => (Rate::ONE, false),
            Self::CheapRedraft => (Rate::percent(90), false),
            Self::Discount => (Rate::percent(50), false),
            Self::Crew => (Rate::whole(100), false),
            Self::Stride | Self::Boosts | Self::Cards => (Rate::whole(2), true),
            Self::ExtraChoice | Self::DryRuns | Self::Truck | Self::KeepTuning => (Rate::whole(20), true),
        }
    }
}

impl WinterRules {
    pub fn perk(&self, id: PerkId) -> Option<&WinterPerk> {
        self.perks.iter().find(|perk| perk.id == id)
    }

    pub fn heirs_trait(&self, id: GadgetId) -> Option<&Gadget> {
        self.traits.iter().find(|one| one.id == id)
    }

    pub(super) fn validate(&self) -> Checked {
        within("career.town.winter.perks_on_offer", self.perks_on_offer, 1, 3)?;
        within("career.town.winter.most_perks", self.most_perks, 0, 10)?;
        money("career.town.winter.perk_price", self.perk_price)?;
        within("career.town.winter.truck", self.truck, 0, 20)?;
        within("career.town.winter.heir_power", self.heir_power, Rate::percent(5), Rate::ONE)?;
        each("career.town.winter.perks", &self.perks, (0, 200), |perk| naming(perk.id, perk.validate()))?;
        distinct("career.town.winter.perks", &self.perks, ".id", |perk| perk.id)?;
        each("career.town.winter.traits", &self.traits, (0, 100), |one| naming(one.id, validate_trait(one)))?;
        distinct("career.town.winter.traits", &self.traits, ".id", |one| one.id)
    }

    pub(super) fn grow(&mut self, scale: i64) {
        let in_dollars = self.perks.iter_mut().filter(|perk| perk.benefit.is_in_dollars());
        self.traits.iter_mut().for_each(|one| one.grow(scale));
        for amount in in_dollars.map(|perk| &mut perk.size.0).chain([&mut self.perk_price.0]) {
            *amount = amount.saturating_mul(scale);
        }
    }
}

fn validate_trait(one: &Gadget) -> Checked {
    one.validate()?;
    let place = one.clauses.iter().position(|clause| matches!(clause.effect, Effect::Copy | Effect::Perk));
    let key = Gadget::key_in(place.unwrap_or(0), "effect");
    require(&key, place.is_none(), "has no meaning here; give it to a gadget")
}

impl WinterPerk {
    fn validate(&self) -> Checked {
        self.name.check("name", TITLE)?;
        self.line.check("line", LINE)?;
        self.benefit.validate(self.size, self.stop)
    }
}

impl Benefit {
    /// A gadget has effects of its own for the others.
    pub(crate) fn suits_a_gadget(self) -> bool {
        !matches!(self, Self::Boosts | Self::Form)
    }

    pub(super) fn validate(self, size: Rate, stop: Option<StopKind>) -> Checked {
        let (most, is_a_count) = self.limit();
        within("size", size, Rate::ZERO, most)?;
        require("size", !is_a_count || size.0 % Rate::ONE.0 == 0, "must be a whole number")?;

        match self {
            Self::ExtraChoice => require(
                "benefit",
                stop.is_some_and(StopKind::takes_many_choices),
                "needs `stop`: bookmaker, pit, yard, workshop, forge, dealer or exchange",
            ),
            Self::Discount => require(
                "benefit",
                stop.is_some_and(StopKind::has_prices),
                "needs `stop`: workshop, forge or dealer",
            ),
            _ => require("stop", stop.is_none(), "goes only with `extra-choice` and `discount`"),
        }
    }
}
