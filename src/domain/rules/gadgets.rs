//! Gadgets as data: a condition and an effect, from a small vocabulary. `career.toml` explains each word.

use super::validate::{Checked, require, within};
use super::{choices, tables};
use crate::domain::ids::{GadgetId, Name, Symbol};
use crate::domain::units::{Rate, Wear};

choices! {
    #[derive(strum::EnumString)]
    enum Family { Order, Momentum, Scrap, Counter, Boost, Hustle, Upkeep, }
    enum Rarity { Common, Uncommon, Rare, }
    enum Works { Day, Night, Both, }
    #[derive(Default)]
    enum When {
        #[default]
        Always,
        Worn, Fresh, CoinUp, CoinDown,
        Underdog, Favourite, OpponentWorn, PairingWon, PairingLost, SameWeapon,
        InTournament,
        FirstRound, Entering, Holding, LastStanding, Ahead, Behind, Boosted, OpponentBoosts, NoBoosts,
    }
    enum Counter {
        Wear, SeasonRounds, WinsToday, MatchesLost, Kin, OpponentGadgets,
        RoundsTonight, OpponentRounds, Fallen, BoostsHeld, BoostsSpent,
    }
    enum Effect {
        Times, IgnoreWear, Outclass, Jam,
        Relay, Rally, Curse, ExtraBoosts, Recharge, Bounty, Mend,
        SlowBook, RaiseCap, Crew,
        SoftenWear,
    }
}

tables! {
    struct Gadget {
        id: GadgetId,
        name: Name,
        icon: Name,
        family: Family,
        rarity: Rarity,
        works: Works,
        #[serde(default)]
        when: When,
        /// The condition that `worn`, `fresh` and `opponent-worn` compare with.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Wear>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        coin: Option<Symbol>,
        effect: Effect,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        size: Option<Rate>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        per: Option<Counter>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        most: Option<Rate>,
    }
}

/// Something of a match that counts only through the gadgets that read it. The solver tells rounds apart by those
/// that are read, and always by who fights, who boosts, who holds the ring and how many rounds it has won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// How many robots each side has left, in its own robot's rounds.
    RobotsLeft,
    /// How many boosts its side holds, in its own robot's rounds.
    BoostsHeld,
    /// How many its side has spent, in its own robot's rounds.
    BoostsSpent,
    /// Whether its robot waits on the bench.
    IsWaiting,
    /// Whether its robot is among those that the holder has beaten.
    WasBeaten,
    /// Whether its robot lost the last round.
    FellLast,
}

impl Works {
    pub fn by_day(self) -> bool {
        self != Self::Night
    }

    pub fn by_night(self) -> bool {
        self != Self::Day
    }
}

impl When {
    /// Whether it can be told without an opponent, and so also for a robot that is not fighting.
    pub fn needs_no_fight(self) -> bool {
        matches!(self, Self::Always | Self::Worn | Self::Fresh | Self::CoinUp | Self::CoinDown)
    }

    fn reads(self) -> &'static [Detail] {
        match self {
            Self::LastStanding | Self::Ahead | Self::Behind => &[Detail::RobotsLeft],
            Self::NoBoosts => &[Detail::BoostsHeld],
            Self::Always
            | Self::Worn
            | Self::Fresh
            | Self::CoinUp
            | Self::CoinDown
            | Self::Underdog
            | Self::Favourite
            | Self::OpponentWorn
            | Self::PairingWon
            | Self::PairingLost
            | Self::SameWeapon
            | Self::InTournament
            | Self::FirstRound
            | Self::Entering
            | Self::Holding
            | Self::Boosted
            | Self::OpponentBoosts => &[],
        }
    }

    fn only(self) -> Option<Works> {
        match self {
            Self::InTournament => Some(Works::Day),
            Self::FirstRound
            | Self::Entering
            | Self::Holding
            | Self::LastStanding
            | Self::Ahead
            | Self::Behind
            | Self::Boosted
            | Self::OpponentBoosts
            | Self::NoBoosts => Some(Works::Night),
            Self::Always
            | Self::Worn
            | Self::Fresh
            | Self::CoinUp
            | Self::CoinDown
            | Self::Underdog
            | Self::Favourite
            | Self::OpponentWorn
            | Self::PairingWon
            | Self::PairingLost
            | Self::SameWeapon => None,
        }
    }
}

impl Counter {
    fn reads(self) -> &'static [Detail] {
        match self {
            Self::Fallen => &[Detail::RobotsLeft],
            Self::BoostsHeld => &[Detail::BoostsHeld],
            Self::BoostsSpent => &[Detail::BoostsSpent],
            Self::Wear
            | Self::SeasonRounds
            | Self::WinsToday
            | Self::MatchesLost
            | Self::Kin
            | Self::OpponentGadgets
            | Self::RoundsTonight
            | Self::OpponentRounds => &[],
        }
    }

    fn only(self) -> Option<Works> {
        match self {
            Self::RoundsTonight
            | Self::OpponentRounds
            | Self::Fallen
            | Self::BoostsHeld
            | Self::BoostsSpent => Some(Works::Night),
            Self::Wear
            | Self::SeasonRounds
            | Self::WinsToday
            | Self::MatchesLost
            | Self::Kin
            | Self::OpponentGadgets => None,
        }
    }
}

const MOST_FACTOR: Rate = Rate::whole(10);

impl Effect {
    /// Whether it acts in its own robot's fight. Only these can be jammed.
    pub fn is_in_the_fight(self) -> bool {
        matches!(self, Self::Times | Self::IgnoreWear | Self::Outclass)
    }

    /// Whether its size is a multiplier of fighting power, which tuning raises. Any other gains one by tuning.
    pub fn is_a_multiplier(self) -> bool {
        matches!(self, Self::Times | Self::Relay | Self::Rally)
    }

    fn reads(self) -> &'static [Detail] {
        match self {
            Self::Relay => &[Detail::FellLast],
            Self::Rally => &[Detail::IsWaiting],
            Self::Curse => &[Detail::WasBeaten],
            Self::Times
            | Self::IgnoreWear
            | Self::Outclass
            | Self::Jam
            | Self::ExtraBoosts
            | Self::Recharge
            | Self::Bounty
            | Self::Mend
            | Self::SlowBook
            | Self::RaiseCap
            | Self::Crew
            | Self::SoftenWear => &[],
        }
    }

    fn only(self) -> Option<Works> {
        match self {
            Self::Relay
            | Self::Rally
            | Self::Curse
            | Self::ExtraBoosts
            | Self::Recharge
            | Self::Bounty
            | Self::Mend => Some(Works::Night),
            Self::SlowBook | Self::RaiseCap | Self::Crew => Some(Works::Day),
            Self::Times | Self::IgnoreWear | Self::Outclass | Self::Jam | Self::SoftenWear => None,
        }
    }

    /// The least and the most that its `size` may be, if it takes one.
    fn sizes(self) -> Option<(Rate, Rate)> {
        match self {
            Self::Times | Self::IgnoreWear | Self::Relay | Self::Rally | Self::RaiseCap => {
                Some((Rate::ONE, MOST_FACTOR))
            }
            Self::Curse => Some((Rate::percent(10), Rate::ONE)),
            Self::SlowBook | Self::SoftenWear => Some((Rate::ZERO, Rate::ONE)),
            Self::ExtraBoosts => Some((Rate::ONE, Rate::whole(2))),
            Self::Mend | Self::Crew => Some((Rate::ZERO, Rate::whole(100))),
            Self::Bounty => Some((Rate::ZERO, Rate::whole(100_000))),
            Self::Outclass | Self::Jam | Self::Recharge => None,
        }
    }
}

impl Gadget {
    /// All that its condition, its counter and its effect read of a match. The solver's keys follow from it.
    pub(crate) fn reads(&self) -> impl Iterator<Item = Detail> {
        let counted = self.per.map(Counter::reads).unwrap_or_default();
        self.when.reads().iter().chain(counted).chain(self.effect.reads()).copied()
    }

    /// Whether its condition or its counter changes as a match goes on.
    pub(crate) fn follows_the_match(&self) -> bool {
        [self.when.only(), self.per.and_then(Counter::only)].contains(&Some(Works::Night))
    }

    pub(super) fn validate(&self) -> Checked {
        require("icon", self.icon.as_str().chars().count() == 1, "must be one character")?;
        self.validate_condition()?;
        self.validate_effect()?;
        let hours = [self.when.only(), self.per.and_then(Counter::only), self.effect.only()];
        for only in hours.into_iter().flatten() {
            let word: &str = only.into();
            require(
                "works",
                self.works == only,
                &format!("must be \"{word}\", since this gadget can do nothing at other times"),
            )?;
        }
        Ok(())
    }

    fn validate_condition(&self) -> Checked {
        let compares = matches!(self.when, When::Worn | When::Fresh | When::OpponentWorn);
        require("when", self.at.is_some() || !compares, "needs `at`, the condition to compare with")?;
        require("at", self.at.is_none() || compares, "goes only with `worn`, `fresh` and `opponent-worn`")?;
        within("at", self.at.unwrap_or(Wear::MAX), Wear::ONE, Wear::MAX)?;
        let watches = matches!(self.when, When::CoinUp | When::CoinDown);
        require("when", self.coin.is_some() || !watches, "needs `coin`, the symbol to watch")?;
        require("coin", self.coin.is_none() || watches, "goes only with `coin-up` and `coin-down`")?;
        require(
            "when",
            self.when.needs_no_fight() || self.effect == Effect::Times,
            "is about a fight, so it goes only with effect = \"times\"",
        )
    }

    fn validate_effect(&self) -> Checked {
        match (self.effect.sizes(), self.size) {
            (Some((least, most)), Some(size)) => within("size", size, least, most)?,
            (Some(_), None) => require("effect", false, "needs a `size`")?,
            (None, size) => require("size", size.is_none(), "means nothing for this effect; leave it out")?,
        }
        let is_whole = self.size.is_none_or(|size| size.0 % Rate::ONE.0 == 0);
        require("size", is_whole || self.effect != Effect::ExtraBoosts, "must be 1 or 2")?;
        require(
            "per",
            self.per.is_none() || self.effect == Effect::Times,
            "goes only with effect = \"times\"",
        )?;
        require(
            "per",
            self.per.is_none() || self.most.is_some(),
            "has no bound; add `most`, the largest multiplier",
        )?;
        require("most", self.most.is_none() || self.per.is_some(), "goes only with `per`")?;
        within("most", self.most.unwrap_or(MOST_FACTOR), Rate::ONE, MOST_FACTOR)
    }
}
