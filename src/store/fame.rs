//! The hall of fame: every finished game, and the daily challenges that were started.

mod careers;

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

pub use careers::CareerEntry;

use super::{Home, StoreError, StoreErrorKind, files, shared};
use crate::domain::ids::{GadgetId, Name, Seed};
use crate::domain::rules::Difficulty;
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

    fn is_same_game(&self, other: &Self) -> bool {
        (&self.seed, &self.name, self.worth, self.skill)
            == (&other.seed, &other.name, other.worth, other.skill)
    }

    /// Whether listing `other` would add nothing. A branch can end exactly as its game does, and must not stand for it.
    fn stands_for(&self, other: &Self) -> bool {
        self.is_same_game(other) && self.unranked.is_subset(&other.unranked)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fame {
    format: u32,
    pub entries: Vec<Entry>,
    pub dailies: BTreeSet<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub careers: Vec<CareerEntry>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    career_dailies: BTreeSet<Name>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub gadgets_met: BTreeSet<GadgetId>,
}

impl Default for Fame {
    fn default() -> Self {
        Self {
            format: 1,
            entries: Vec::new(),
            dailies: BTreeSet::new(),
            careers: Vec::new(),
            career_dailies: BTreeSet::new(),
            gadgets_met: BTreeSet::new(),
        }
    }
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
            fame.format = fame.least_format();
            Ok(serde_json::to_string_pretty(&fame).ok())
        })?;
        Ok(outcome)
    }

    /// A reader of format 1 would take a reason that it does not know for damage, and drop what a Career left.
    fn least_format(&self) -> u32 {
        let mut reasons = self.entries.iter().flat_map(|entry| &entry.unranked);
        let is_all_classic =
            self.careers.is_empty() && self.career_dailies.is_empty() && self.gadgets_met.is_empty();
        if is_all_classic && reasons.all(|&reason| reason <= Unranked::RepeatedDaily) { 1 } else { FORMAT }
    }

    /// Adds a finished game, unless it is there already. A seed is ranked only once, so this gives the
    /// reason against a game whose copy finished first.
    pub fn record(home: &Home, mut entry: Entry) -> Result<Option<Unranked>, StoreError> {
        Self::change(home, |fame| {
            let first =
                fame.entries.iter().find(|known| known.seed == entry.seed && known.unranked.is_empty());
            let is_repeated =
                entry.unranked.is_empty() && first.is_some_and(|first| !first.is_same_game(&entry));
            let repeated = is_repeated.then_some(Unranked::repeated(entry.daily));
            entry.unranked.extend(repeated);
            if !fame.entries.iter().any(|known| known.stands_for(&entry)) {
                fame.entries.push(entry);
            }
            repeated
        })
    }

    /// Notes that today's challenge was started, and says whether this is the first try.
    pub fn start_daily(home: &Home, today: Name) -> Result<bool, StoreError> {
        Self::change(home, |fame| note_start(&mut fame.dailies, today))
    }
}

fn note_start(dates: &mut BTreeSet<Name>, today: Name) -> bool {
    // A later date was noted by a clock that was wrong.
    dates.retain(|date| date.as_str() <= today.as_str());
    dates.insert(today)
}

#[cfg(test)]
mod tests;
