//! The hall of fame: every finished game, and the daily challenges that were started.

mod careers;

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use careers::CareerEntry;

use super::{Home, StoreError, StoreErrorKind, files, shared};
use crate::domain::ids::{GadgetId, Name, Seed};
use crate::domain::rules::{Difficulty, Rules};
use crate::domain::units::Money;
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking;

const FORMAT: u32 = 2;
const MAX_BYTES: u64 = 64 * files::MIB;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub name: Name,
    /// The UTC date on which it was finished.
    pub date: Name,
    pub difficulty: Difficulty,
    pub seed: Seed,
    pub daily: bool,
    pub worth: Money,
    pub skill: Money,
    pub rank: u32,
    pub players: u32,
    pub unranked: BTreeSet<Unranked>,
}

impl Entry {
    pub fn of(game: &Game, date: Name) -> Self {
        let view = game.host_view();
        Self {
            name: view.me().name.clone(),
            date,
            difficulty: view.rules().rivals.difficulty,
            seed: game.seed().clone(),
            daily: game.labels.daily.is_some(),
            worth: view.net_worth(),
            skill: view.skill_gain(),
            rank: view.my_rank(),
            players: view.players().len() as u32,
            unranked: ranking::reasons_against(game),
        }
    }
}

/// A finished game of either kind, as the hall lists it.
pub trait Listed: Sized {
    fn list(fame: &mut Fame) -> &mut Vec<Self>;
    fn seed(&self) -> &Seed;
    fn is_daily(&self) -> bool;
    fn unranked(&mut self) -> &mut BTreeSet<Unranked>;
    /// Whether two of one seed ended alike, whenever that was and whatever counts against them.
    fn ended_like(&self, other: &Self) -> bool;
}

impl Listed for Entry {
    fn list(fame: &mut Fame) -> &mut Vec<Self> {
        &mut fame.entries
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }

    fn is_daily(&self) -> bool {
        self.daily
    }

    fn unranked(&mut self) -> &mut BTreeSet<Unranked> {
        &mut self.unranked
    }

    fn ended_like(&self, other: &Self) -> bool {
        (&self.name, self.worth, self.skill) == (&other.name, other.worth, other.skill)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fame {
    format: u32,
    pub entries: Vec<Entry>,
    pub dailies: BTreeSet<Name>,
    #[serde(default)]
    pub careers: Vec<CareerEntry>,
    #[serde(default)]
    career_dailies: BTreeSet<Name>,
    /// Only release 2 added to them; see [`Finds`](super::finds::Finds).
    #[serde(default)]
    pub(super) gadgets_met: BTreeSet<GadgetId>,
}

impl Fame {
    pub fn load(home: &Home) -> Result<Self, StoreError> {
        let path = home.fame_file();
        Self::parse(&path, shared::read(&path, MAX_BYTES)?.as_deref())
    }

    fn parse(path: &Path, text: Option<&str>) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let Some(text) = text.filter(|text| !text.trim().is_empty()) else { return Ok(Self::default()) };
        if let Ok(Header { format }) = serde_json::from_str(text)
            && format > FORMAT
        {
            return Err(StoreError::because(StoreErrorKind::Newer, path, format));
        }
        serde_json::from_str(text).map_err(|error| StoreError::damaged_at(path, error.line(), &error))
    }

    fn change<T: Default>(home: &Home, edit: impl FnOnce(&mut Self) -> T) -> Result<T, StoreError> {
        let path = home.fame_file();
        let mut outcome = T::default();
        shared::change(&path, MAX_BYTES, |text| {
            let stored = Self::parse(&path, text)?;
            let mut fame = stored.clone();
            outcome = edit(&mut fame);
            if fame == stored {
                return Ok(None);
            }
            fame.format = FORMAT;
            Ok(serde_json::to_string_pretty(&fame).ok())
        })?;
        Ok(outcome)
    }

    /// Adds a finished game, unless it is there already. A seed is ranked only once, so this gives the
    /// reason against a game whose copy finished first.
    pub fn record<T: Listed>(home: &Home, mut entry: T) -> Result<Option<Unranked>, StoreError> {
        Self::change(home, |fame| {
            let list = T::list(fame);
            let of_its_seed = list.iter_mut().filter(|known| known.seed() == entry.seed());
            let copies: Vec<_> =
                of_its_seed.map(|known| (known.ended_like(&entry), &*known.unranked())).collect();
            let first_ranked = copies.iter().find(|(_, reasons)| reasons.is_empty());
            let is_repeated =
                entry.unranked().is_empty() && first_ranked.is_some_and(|(is_alike, _)| !is_alike);
            let repeated = is_repeated.then_some(Unranked::repeated(entry.is_daily()));
            entry.unranked().extend(repeated);
            // A branch can end exactly as its game does, and must not stand for it.
            if !copies.iter().any(|(is_alike, reasons)| *is_alike && reasons.is_subset(entry.unranked())) {
                list.push(entry);
            }
            repeated
        })
    }

    /// Notes that today's challenge under these rules was started, and says whether this is the first try.
    pub fn start_daily(home: &Home, rules: &Rules, today: Name) -> Result<bool, StoreError> {
        Self::change(home, |fame| {
            let dates = if rules.career.is_some() { &mut fame.career_dailies } else { &mut fame.dailies };
            // A later date was noted by a clock that was wrong.
            dates.retain(|date| date.as_str() <= today.as_str());
            dates.insert(today)
        })
    }
}

#[cfg(test)]
mod tests;
