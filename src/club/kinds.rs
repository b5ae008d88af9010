//! What can be played at a table, and how fast.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::session::start::Challenge;
use crate::text::{Text, say};

/// Never used twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub i64);

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Of a Career.
    Season,
    /// Of Classic.
    Week,
    /// The one standing town.
    Town,
    /// An exhibition between drafted stables.
    Draft,
    /// An exhibition between the players' own stables.
    Challenge,
    /// One person's try at the day's challenge.
    Daily(Challenge),
}

impl Kind {
    pub const TO_OPEN: [Self; 4] = [Self::Season, Self::Week, Self::Draft, Self::Challenge];

    /// The most people that it can have.
    pub fn seats(self) -> usize {
        match self {
            Self::Season | Self::Week => 8,
            Self::Town => 50,
            Self::Draft | Self::Challenge => 2,
            Self::Daily(_) => 1,
        }
    }

    pub fn name(self, text: &Text) -> String {
        match self {
            Self::Season => say!(text, "club-season"),
            Self::Week => say!(text, "club-week"),
            Self::Town => say!(text, "club-town"),
            Self::Draft => say!(text, "club-draft"),
            Self::Challenge => say!(text, "club-challenge"),
            Self::Daily(Challenge::Career) => say!(text, "club-daily-career"),
            Self::Daily(Challenge::Classic) => say!(text, "club-daily-classic"),
        }
    }

    /// Whether its people come together first, and one of them then starts it.
    pub(super) fn gathers(self) -> bool {
        Self::TO_OPEN.contains(&self)
    }
}

/// A table's timer.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Brisk,
    #[default]
    Usual,
    Relaxed,
    Off,
}

impl Pace {
    pub fn name(self, text: &Text) -> String {
        match self {
            Self::Brisk => say!(text, "club-pace-brisk"),
            Self::Usual => say!(text, "club-pace-usual"),
            Self::Relaxed => say!(text, "club-pace-relaxed"),
            Self::Off => say!(text, "club-pace-off"),
        }
    }

    /// For a tick of a week, a row of the town, a refit, a pick or a draft.
    pub(super) fn time_for(self, kind: Kind, decision: Decision) -> Option<Duration> {
        let usual = Duration::from_secs(match decision {
            Decision::Action if kind == Kind::Week => 10,
            Decision::Match => 30,
            Decision::Action | Decision::Draft => 60,
            Decision::Refit | Decision::NextSeason => 90,
        });
        match self {
            Self::Brisk => Some(usual / 2),
            Self::Usual => Some(usual),
            Self::Relaxed => Some(usual * 3),
            Self::Off => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Gathering,
    Playing {
        day: Day,
    },
    /// It cannot be saved or opened just now.
    Paused,
    Over,
}
