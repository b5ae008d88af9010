//! The words from which gadgets, sets, traits and house rules are made. `builds/gadgets.toml` explains each.

use super::choices;
use crate::domain::units::Rate;

choices! {
    #[derive(strum::EnumString)]
    enum Family { Order, Momentum, Scrap, Counter, Boost, Hustle, Upkeep, }
    /// A legend is never drawn. It comes of a recipe.
    enum Rarity { Common, Uncommon, Rare, Legend, }
    enum Works { Day, Night, Both, }
    #[derive(Default)]
    enum When {
        #[default]
        Always,
        Worn, Fresh, CoinUp, CoinDown,
        Underdog, Favourite, OpponentWorn, PairingWon, PairingLost, SameWeapon,
        InTournament,
        FirstRound, Entering, Holding, LastStanding, Ahead, Behind, Decider,
        Boosted, Unboosted, OpponentBoosts, NoBoosts,
    }
    enum Counter {
        Wear, Scars, Fame, SeasonRounds, EmptySlots,
        Kin, Family, Families, Tuned,
        WinsToday, MatchesWon, MatchesLost, MatchesPlayed, GadgetsSold, Contracts, Answers, Hands, Coins,
        OpponentGadgets,
        RoundsTonight, OpponentRounds, Fallen, BoostsHeld, BoostsSpent,
    }
    enum Effect {
        Times, Bonus, IgnoreWear, Outclass, Jam, Silence,
        Copy, Amplify, Wake, Echo,
        Relay, Rally, Curse, ExtraBoosts, Recharge, Bounty, CashIn, Train, Mend,
        SlowBook, RaiseCap, Crew,
        SoftenWear, Perk,
    }
    /// Who gets a clause's effect.
    #[derive(Default)]
    enum Target {
        #[default]
        Itself,
        /// The team-mate who steps in when it goes out.
        Next,
        /// Those who fight while it waits on the bench.
        Mates,
        /// Whoever has beaten it.
        Victor,
        Opponent,
    }
    /// What a robot can be made to fight without.
    enum Silenced { Largest, Multipliers, Lent, Sets, Rare, Tuning, Weapon, Boost, }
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

#[deny(clippy::wildcard_enum_match_arm, reason = "the solver must know what a new word reads")]
impl When {
    /// Whether it can be told without an opponent, and so also for a robot that is not fighting.
    pub fn needs_no_fight(self) -> bool {
        matches!(self, Self::Always | Self::Worn | Self::Fresh | Self::CoinUp | Self::CoinDown)
    }

    pub(crate) fn reads(self) -> Option<Detail> {
        use When::*;
        match self {
            LastStanding | Ahead | Behind | Decider => Some(Detail::RobotsLeft),
            NoBoosts => Some(Detail::BoostsHeld),
            Always | Worn | Fresh | CoinUp | CoinDown | InTournament => None,
            Underdog | Favourite | OpponentWorn | PairingWon | PairingLost | SameWeapon => None,
            FirstRound | Entering | Holding | Boosted | Unboosted | OpponentBoosts => None,
        }
    }

    pub(crate) fn only(self) -> Option<Works> {
        use When::*;
        match self {
            InTournament => Some(Works::Day),
            FirstRound | Entering | Holding | LastStanding | Ahead | Behind | Decider => Some(Works::Night),
            Boosted | Unboosted | OpponentBoosts | NoBoosts => Some(Works::Night),
            Always | Worn | Fresh | CoinUp | CoinDown => None,
            Underdog | Favourite | OpponentWorn | PairingWon | PairingLost | SameWeapon => None,
        }
    }
}

#[deny(clippy::wildcard_enum_match_arm, reason = "the solver must know what a new word reads")]
impl Counter {
    /// Whether it can be counted without an opponent, and so stays the same through a match.
    pub fn needs_no_fight(self) -> bool {
        self != Self::OpponentGadgets && self.only().is_none()
    }

    pub(crate) fn reads(self) -> Option<Detail> {
        use Counter::*;
        match self {
            Fallen => Some(Detail::RobotsLeft),
            BoostsHeld => Some(Detail::BoostsHeld),
            BoostsSpent => Some(Detail::BoostsSpent),
            Wear | Scars | Fame | SeasonRounds | EmptySlots | Kin | Family | Families | Tuned => None,
            WinsToday | MatchesWon | MatchesLost | MatchesPlayed => None,
            GadgetsSold | Contracts | Answers | Hands | Coins => None,
            OpponentGadgets | RoundsTonight | OpponentRounds => None,
        }
    }

    pub(crate) fn only(self) -> Option<Works> {
        use Counter::*;
        matches!(self, RoundsTonight | OpponentRounds | Fallen | BoostsHeld | BoostsSpent)
            .then_some(Works::Night)
    }
}

impl Target {
    pub fn is_a_foe(self) -> bool {
        matches!(self, Self::Victor | Self::Opponent)
    }

    /// Whether it is a robot in a round that the clause's own is not in.
    pub fn is_elsewhere(self) -> bool {
        self.reads().is_some()
    }

    pub(crate) fn reads(self) -> Option<Detail> {
        match self {
            Self::Next => Some(Detail::FellLast),
            Self::Mates => Some(Detail::IsWaiting),
            Self::Victor => Some(Detail::WasBeaten),
            Self::Itself | Self::Opponent => None,
        }
    }
}

pub(super) const MOST_FACTOR: Rate = Rate::whole(10);

impl Effect {
    /// Whether it changes a fighting power by its size, and so may have any condition, a counter and a target.
    pub fn is_sized_power(self) -> bool {
        matches!(self, Self::Times | Self::Bonus)
    }

    /// Whether its size grows with the division.
    pub(crate) fn is_scaled(self) -> bool {
        matches!(self, Self::Bounty | Self::CashIn | Self::Train)
    }

    /// Whether a whole side has it once, when a set or a house rule gives it.
    pub(crate) fn is_of_the_side(self) -> bool {
        matches!(self, Self::ExtraBoosts | Self::CashIn | Self::Crew)
    }

    pub(crate) fn only(self) -> Option<Works> {
        use Effect::*;
        match self {
            Relay | Rally | Curse | ExtraBoosts | Recharge | Bounty | CashIn | Train | Mend => {
                Some(Works::Night)
            }
            SlowBook | RaiseCap | Crew => Some(Works::Day),
            Times | Bonus | IgnoreWear | Outclass | Jam | Silence | SoftenWear | Perk => None,
            Copy | Amplify | Wake | Echo => None,
        }
    }

    /// The least and the most that its `size` may be, if it takes one.
    pub(super) fn sizes(self) -> Option<(Rate, Rate)> {
        use Effect::*;
        Some(match self {
            Times => (Rate::percent(10), MOST_FACTOR),
            Bonus => (-MOST_FACTOR, MOST_FACTOR),
            IgnoreWear | Relay | Rally | RaiseCap => (Rate::ONE, MOST_FACTOR),
            Curse => (Rate::percent(10), Rate::ONE),
            SlowBook | Wake => (Rate::ZERO, Rate::ONE),
            SoftenWear | Echo => (Rate::ZERO, Rate::whole(3)),
            Amplify => (Rate::ONE, Rate::whole(3)),
            ExtraBoosts => (Rate::whole(-4), Rate::whole(2)),
            Mend => (Rate::whole(-100), Rate::whole(100)),
            Crew => (Rate::ZERO, Rate::whole(100)),
            Train => (Rate::ZERO, Rate::whole(1000)),
            Bounty | CashIn => (Rate::ZERO, Rate::whole(100_000)),
            Perk => (Rate::ZERO, Rate::MAX),
            Outclass | Jam | Silence | Recharge | Copy => return None,
        })
    }
}
