//! Tournaments. Scoring sees only the results of fights, never the dice.

pub mod calendar;
pub mod entry;
pub mod prizes;
pub mod scoring;
pub mod table;

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

pub use table::{Row, TieBreak};

use super::command::Funds;
use super::ids::{AttemptId, Maker, PlayerId, RobotId, RuleSetId, TeamId};
use super::math::mul_div_nearest;
use super::robots::{Robot, is_default};
use super::rules::{Rules, TournamentRules};
use super::time::{Day, Seconds};
use super::units::{Money, Rate};

/// A tournament's points.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(pub i64);

impl Points {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn is_zero(&self) -> bool {
        *self == Self::ZERO
    }

    /// To the nearest point; halves round up.
    pub(crate) fn times(self, rate: Rate) -> Self {
        Self(mul_div_nearest(self.0, rate.0, Rate::ONE.0))
    }
}

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Points {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One fight of a tournament: what happened, and then the marks that scoring gave it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub id: AttemptId,
    pub day: Day,
    /// Since the tournament opened that day.
    pub second: Seconds,
    pub bet: Money,
    /// The payout; zero for a loss.
    pub win: Money,
    pub maker: Maker,
    pub opponent: Option<RobotId>,
    #[serde(default, skip_serializing_if = "Funds::is_cash")]
    pub funds: Funds,
    /// The day's quests that were finished since the player's last counted attempt.
    #[serde(default, skip_serializing_if = "is_default")]
    pub quests: u32,

    pub counted: bool,
    pub points: Points,
    /// The player's score with this attempt; under percentile scoring, their best attempt.
    pub total: Points,
}

impl Attempt {
    /// A rival crows over an attempt that paid at least this many times the stake.
    const LONG_SHOT: i64 = 6;

    pub fn is_a_long_shot(&self) -> bool {
        self.win.0 / self.bet.0.max(1) >= Self::LONG_SHOT
    }

    /// Others hear that there was a long shot, and none of its figures.
    pub fn as_others_hear_of_it(&self) -> Option<Self> {
        self.is_a_long_shot().then(|| Self { bet: Money(1), win: Money(Self::LONG_SHOT), ..Self::default() })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub player: PlayerId,
    pub team: Option<TeamId>,
    /// In the order in which they were made.
    pub attempts: Vec<Attempt>,
}

impl Entrant {
    pub fn total(&self) -> Points {
        self.attempts.last().map_or(Points::ZERO, |attempt| attempt.total)
    }

    /// The attempts of `day`, if none is later.
    #[inline(always)]
    pub fn today(&self, day: Day) -> &[Attempt] {
        scoring::split_at_day(&self.attempts, day).1
    }
}

/// One edition of a tournament, from its opening to its prizes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edition {
    pub rules: TournamentRules,
    pub rule_set_id: RuleSetId,
    pub days: Vec<Day>,
    pub closes_at: Seconds,
    pub card: Vec<Robot>,
    /// In seat order. Emptied at the close: the journal keeps the record.
    /// Others' stakes are private, so outside the domain a view gives only its own.
    pub(in crate::domain) entrants: Vec<Entrant>,
    /// The final table, once it has closed.
    pub result: Option<Vec<Row>>,
}

impl Edition {
    pub fn is_open(&self) -> bool {
        self.result.is_none()
    }

    /// Whether it should be settled now.
    pub fn is_due(&self, rules: &Rules, now: Seconds) -> bool {
        self.is_open() && (now >= self.closes_at || rules.season_end().is_some_and(|end| now >= end))
    }

    pub fn entrant_count(&self) -> usize {
        self.entrants.len()
    }

    /// The highest score of anyone but this player.
    pub fn best_total_besides(&self, player: PlayerId) -> Points {
        let others = self.entrants.iter().filter(|other| other.player != player);
        others.map(Entrant::total).max().unwrap_or_default()
    }

    /// A player's running total: under percentile scoring, their best attempt. `None` after the close.
    pub fn total_of(&self, player: PlayerId) -> Option<Points> {
        self.entrant(player).map(Entrant::total)
    }

    #[inline(always)]
    pub(in crate::domain) fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants
            .binary_search_by_key(&player, |entrant| entrant.player)
            .ok()
            .map(|place| &self.entrants[place])
    }

    /// When attempts start and stop on a day; `None` on a day off.
    pub fn hours(&self, rules: &Rules, day: Day) -> Option<(Seconds, Seconds)> {
        (self.is_open() && self.days.contains(&day)).then(|| {
            let opens = rules.clock.start_of(day) + self.rules.opens_after(&rules.clock);
            (opens, opens + self.rules.length(&rules.clock))
        })
    }
}
