//! The hall of fame: every finished game, and the daily challenges that were started.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::save_file::keep_aside;
use super::{Home, StoreError, StoreErrorKind, files};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::Difficulty;
use crate::domain::units::Money;
use crate::game::Game;
use crate::game::labels::Unranked;

const FORMAT: u32 = 1;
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
            unranked: game.labels.unranked.clone(),
        }
    }

    fn is_same_game(&self, other: &Self) -> bool {
        (&self.seed, &self.name, self.worth, self.skill)
            == (&other.seed, &other.name, other.worth, other.skill)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fame {
    format: u32,
    pub entries: Vec<Entry>,
    pub dailies: BTreeSet<Name>,
}

impl Default for Fame {
    fn default() -> Self {
        Self { format: FORMAT, entries: Vec::new(), dailies: BTreeSet::new() }
    }
}

impl Fame {
    pub fn load(home: &Home) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let path = home.fame_file();
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = files::read_text(&path, MAX_BYTES)?;
        if let Ok(Header { format }) = serde_json::from_str(&text)
            && format > FORMAT
        {
            return Err(StoreError::because(StoreErrorKind::Newer, &path, format));
        }
        serde_json::from_str(&text).map_err(|error| StoreError::damaged(&path, error))
    }

    /// Reads the file afresh, so that another game's entry is not lost. A damaged one is kept aside.
    fn change(home: &Home, edit: impl FnOnce(&mut Self) -> bool) -> Result<bool, StoreError> {
        let path = home.fame_file();
        let mut fame = match Self::load(home) {
            Err(error) if error.kind() == StoreErrorKind::Damaged => {
                keep_aside(&path).map_err(|error| StoreError::writing(&path, &error))?;
                Self::default()
            }
            loaded => loaded?,
        };
        let changed = edit(&mut fame);
        if changed {
            files::write_atomic(&path, &serde_json::to_vec_pretty(&fame).unwrap_or_default())?;
        }
        Ok(changed)
    }

    /// Adds a finished game, unless it is there already.
    pub fn record(home: &Home, entry: Entry) -> Result<bool, StoreError> {
        Self::change(home, |fame| {
            let is_new = !fame.entries.iter().any(|known| known.is_same_game(&entry));
            fame.entries.extend(is_new.then_some(entry));
            is_new
        })
    }

    /// Notes that a day's challenge was started, and says whether this is the first try.
    pub fn start_daily(home: &Home, date: Name) -> Result<bool, StoreError> {
        Self::change(home, |fame| fame.dailies.insert(date))
    }
}

#[cfg(test)]
mod tests;
