//! The numbers that a rules file can change. `rules.toml` explains each key and holds its default.

mod builds;
mod career;
mod career_file;
mod character;
mod clause;
mod deals;
mod description;
mod feats;
mod gadgets;
mod ladder;
mod layers;
mod moving;
pub mod releases;
mod season_rules;
mod tournaments;
mod town;
mod validate;
mod vocabulary;
mod winter;
mod words;

use serde::{Deserialize, Serialize};

pub use builds::{HouseRule, LONGEST_COPY, MakersTrait, Recipe, Set};
pub use career::{CareerRules, MOST_BOOSTS, MOST_HANDS, MOST_SLOTS, TEAM};
pub use character::{Character, OwnHabits};
pub use clause::Clause;
pub use deals::{Answer, Contract, Deal, Scene, Term, Whom};
pub use description::Description;
pub use feats::{Content, Feat, Measure, Occasion};
pub use gadgets::Gadget;
pub use ladder::{Ladder, Rival, StartingStable, Twist};
pub use layers::{BUILT_IN, CAREER, Preset};
pub use tournaments::{Combine, Scoring, TournamentRules};
pub use town::{Site, StopKind, TownRules};
pub use validate::RulesError;
pub use vocabulary::{Counter, Detail, Effect, Family, Rarity, Silenced, Target, When, Works};
pub use winter::{Benefit, WinterPerk, WinterRules};
pub use words::Words;

use super::ids::{Maker, Name, Symbol, TournamentId, UpgradeId};
use super::time::{Day, Seconds};
use super::units::{Money, Power, Rate, Units, Wear};

/// Declares tables of the rules file. A misspelt key is an error, never ignored.
macro_rules! tables {
    ($($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_meta])* pub(crate) $field: $kind,)*
        }
    )*};
}
use tables;

/// Declares words that the rules file may choose among.
macro_rules! choices {
    ($($(#[$meta:meta])* enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident,)* })*) => {$(
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[derive(strum::IntoStaticStr, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)*
        }
    )*};
}
use choices;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Span<T> {
    pub min: T,
    pub max: T,
}

choices! {
    #[derive(strum::EnumString)]
    enum Difficulty { Easy, Normal, Hard, Expert, }
    /// How a built-in rival plays.
    enum Style { AllRounder, Dealer, Trader, Grinder, Gambler, }
    enum Perk { Purse, QuestCredit, RepairTime, UpgradeTime, OfferTime, BidTime, }
    enum WalletMode { Character, Device, }
    /// What a quest asks. `rules.toml` explains each.
    enum Goal { Upset, Wins, Streak, Makers, Worn, Attempts, }
}

/// Declares [`Rules`], and the twin through which they are read, so that none escapes its check.
macro_rules! checked_rules {
    ($($(#[$meta:meta])* $field:ident: $kind:ty,)*) => {
        /// A full, checked set of rules. The default is the built-in `rules.toml`, and a rules
        /// file's text parses into them.
        ///
        /// ```
        /// use robot_arena::Rules;
        ///
        /// assert!("rivals.count = 3".parse::<Rules>().is_ok());
        /// assert!("rivals.count = 201".parse::<Rules>().is_err());
        /// ```
        #[derive(Debug, Clone, PartialEq, Eq, Serialize)]
        pub struct Rules {
            $($(#[$meta])* pub(crate) $field: $kind,)*
        }

        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Unchecked {
            $($field: $kind,)*
        }

        impl Rules {
            /// Rules from any source are read here, since each further way in would add its own copy of the
            /// code for every table to the program. They are not checked yet.
            fn unchecked(value: serde_json::Value) -> Result<Self, RulesError> {
                let read: Unchecked = serde_path_to_error::deserialize(value)
                    .map_err(|error| RulesError::new(error.path(), error.inner()))?;
                Ok(Self { $($field: read.$field,)* })
            }
        }
    };
}

checked_rules! {
    season: SeasonRules,
    clock: ClockRules,
    start: StartRules,
    rivals: RivalRules,
    robots: RobotRules,
    fight: FightRules,
    sponsor: SponsorRules,
    sale: SaleRules,
    yard: YardRules,
    workshop: WorkshopRules,
    upgrades: Vec<Upgrade>,
    night_shop: NightShopRules,
    market: MarketRules,
    news: NewsRules,
    coins: Vec<CoinRules>,
    quests: QuestRules,
    tournaments: Vec<TournamentRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    career: Option<Box<CareerRules>>,
}

tables! {
    struct SeasonRules {
        days: u32,
    }
    struct ClockRules {
        tick_seconds: Seconds,
        ticks_per_day: u32,
        live: bool,
        catch_up_days: u32,
    }
    struct StartRules {
        cash: Money,
        robots: Vec<Power>,
    }
    struct RivalRules {
        count: u32,
        difficulty: Difficulty,
        instant_commands: u32,
        cast: Vec<Character>,
        teams: Vec<Name>,
    }

    struct RobotRules {
        price_per_point: Money,
        makers: Vec<MakerRules>,
        names: Vec<Name>,
    }
    struct MakerRules {
        name: Maker,
        perk: Perk,
        size: Rate,
    }
    struct FightRules {
        seconds: Seconds,
        min_bet: Money,
        max_wear: Wear,
    }
    struct SponsorRules {
        bouts: u32,
        band: Rate,
        odds: Span<Rate>,
        stake: Span<Money>,
        purse: Span<Rate>,
    }
    struct SaleRules {
        seconds: Seconds,
        discount: Span<Rate>,
        rejection_wear: Wear,
    }
    struct YardRules {
        seconds: Seconds,
        min_bid: Money,
        acceptance: Rate,
        penalty: Rate,
        buy_back: bool,
        shelf: u32,
        opening_stock: u32,
        arrivals: u32,
        power: Span<Power>,
        condition: Span<Wear>,
    }
    struct WorkshopRules {
        repair_seconds: Seconds,
        repair_per_point: Money,
        upgrade_seconds: Seconds,
    }
    struct Upgrade {
        id: UpgradeId,
        name: Name,
        #[serde(default)]
        day: Day,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        points: Option<Power>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        percent: Option<Rate>,
        /// For the whole of a flat upgrade; for each point of a percentage one.
        price: Money,
    }
    struct NightShopRules {
        coin: Symbol,
        parts: Vec<Part>,
    }
    struct Part {
        id: UpgradeId,
        name: Name,
        points: Power,
        units: Units,
    }
    struct MarketRules {
        volatility: Rate,
        pull: Rate,
        history: u32,
        shock_chance: Rate,
        shock_size: Rate,
        fee: Rate,
        order: Span<Money>,
        wallet: WalletMode,
        theft_chance: Rate,
    }
    struct NewsRules {
        gap_ticks: Span<u32>,
        size: Span<Rate>,
        tip_price: Money,
    }
    struct CoinRules {
        symbol: Symbol,
        name: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        icon: Option<Name>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        description: Option<Description>,
        opens_at: Money,
        swing: Rate,
        drift: Rate,
        floor: Money,
        ceiling: Money,
        depth: Money,
        news: u32,
    }
    struct QuestRules {
        per_day: u32,
        daily_credit: Money,
        ticket: Money,
        list: Vec<Quest>,
    }
    #[derive(Copy)]
    struct Quest {
        goal: Goal,
        target: u32,
        #[serde(default)]
        credit: Money,
        #[serde(default)]
        tickets: u32,
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::checked(serde_json::Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::built_in().clone()
    }
}

impl Rules {
    fn checked(value: serde_json::Value) -> Result<Self, RulesError> {
        let rules = Self::unchecked(value)?;
        rules.validate().map(|()| rules)
    }

    /// The moment the season ends, unless it is endless.
    pub(crate) fn season_end(&self) -> Option<Seconds> {
        self.last_day().map(|day| self.clock.end_of(day))
    }

    pub(crate) fn last_day(&self) -> Option<Day> {
        (self.season.days > 0).then_some(Day(self.season.days))
    }

    /// The player's, and the rivals'.
    pub(crate) fn seats(&self) -> u32 {
        self.rivals.count + 1
    }

    /// Whether the season lasts until this day.
    pub(crate) fn reaches(&self, day: Day) -> bool {
        self.last_day().is_none_or(|last| day <= last)
    }

    pub(crate) fn coin(&self, symbol: Symbol) -> Option<&CoinRules> {
        self.coins.iter().find(|coin| coin.symbol == symbol)
    }

    pub(crate) fn tournament(&self, id: TournamentId) -> Option<&TournamentRules> {
        self.tournaments.iter().find(|tournament| tournament.id == id)
    }

    /// Whether a tournament runs at all before the season ends.
    pub(crate) fn has_a_day_for(&self, tournament: &TournamentRules) -> bool {
        let leader = tournament.follows.and_then(|id| self.tournament(id)).unwrap_or(tournament);
        leader.days.iter().any(|&day| self.reaches(day))
    }

    pub(crate) fn maker(&self, name: Maker) -> Option<&MakerRules> {
        self.robots.makers.iter().find(|maker| maker.name == name)
    }

    /// How much of this perk a maker's robots have: zero for most.
    pub(crate) fn perk(&self, maker: Maker, perk: Perk) -> Rate {
        let found = self.robots.makers.iter().find(|rules| rules.perk == perk && rules.name == maker);
        found.map_or(Rate::ZERO, |rules| rules.size)
    }
}
