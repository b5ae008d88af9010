//! Game time, and the calendar that cuts it into ticks and days.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::math::mul_div_up;
use super::rules::ClockRules;
use super::units::Rate;

/// In days.
pub const WEEK: u32 = 7;

/// Game seconds: a length of time, or a moment counted from the start of the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seconds(pub i64);

/// A tick, counted from 0 at the start of the game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tick(pub u32);

/// A day, counted from 1.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u32);

impl Seconds {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn shortened_by(self, share: Rate) -> Self {
        Self(mul_div_up(self.0, share.complement().0, Rate::ONE.0))
    }
}

impl Add for Seconds {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Seconds {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Tick {
    pub(crate) fn plus(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }
}

impl Day {
    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ClockRules {
    pub fn time_of(&self, tick: Tick) -> Seconds {
        Seconds(self.tick_seconds.0.saturating_mul(tick.0.into()))
    }

    pub fn day_length(&self) -> Seconds {
        self.time_of(Tick(self.ticks_per_day))
    }

    pub fn start_of(&self, day: Day) -> Seconds {
        self.end_of(day) - self.day_length()
    }

    pub fn end_of(&self, day: Day) -> Seconds {
        Seconds(self.day_length().0.saturating_mul(day.0.into()))
    }

    /// The day in which a moment falls.
    pub fn day_at(&self, moment: Seconds) -> Day {
        Day(u32::try_from(moment.0 / self.day_length().0).unwrap_or(u32::MAX)).next()
    }

    /// The day in which a tick comes: the closing bell belongs to the day that it ends.
    pub fn day_ending_by(&self, moment: Seconds) -> Day {
        self.day_at((moment - Seconds(1)).max(Seconds::ZERO))
    }

    pub fn tick_of_day(&self, tick: Tick) -> u32 {
        tick.0 % self.ticks_per_day
    }
}
