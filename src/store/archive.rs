//! The old steps of a long game, in files of their own, so that saving it stays quick.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::StoreError;
use super::disk::{folder_of, real_path, write_atomic};
use super::document::{EncodedSteps, MOST_SAVE_BYTES};
use super::files::{MIB, check_size, read_unicode, shown};
use crate::domain::math::digest;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};

const STEPS_IN_AN_ARCHIVE: usize = 4096;

/// A season with an end stays one file, which is easier to pass on, unless its journal reaches this.
const MOST_SEASON_BYTES: usize = 64 * MIB as usize;

/// An archive is named by a digest of its text, so a save can be renamed or copied within its
/// folder, and two games never write different things to one file.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Archive(String);

impl TryFrom<String> for Archive {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_digest = name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_digest.then_some(Self(name)).ok_or("an archive's name is 16 hexadecimal digits")
    }
}

impl Archive {
    fn beside(&self, save: &Path) -> PathBuf {
        archives_beside(save).join(format!("{}.json", self.0))
    }
}

pub fn archives_beside(save: &Path) -> PathBuf {
    folder_of(save).join("archives")
}

/// What lies before the journal of a save.
pub struct Past {
    pub origin: Checkpoint,
    pub archives: Vec<Archive>,
    /// The game after the archives' steps.
    pub checkpoint: Checkpoint,
}

impl Past {
    pub fn starting_at(origin: Checkpoint) -> Self {
        Self { checkpoint: origin.clone(), origin, archives: Vec::new() }
    }

    /// Puts the archived steps back before the journal of the game that was read from `save`.
    pub fn restore_to(&self, game: &mut Game, save: &Path) -> Result<(), StoreError> {
        if self.archives.is_empty() {
            return Ok(());
        }
        let earlier = self.steps(&real_path(save))?;
        game.prepend(self.origin.clone(), earlier).map_err(|unsound| StoreError::damaged(save, unsound))
    }

    /// The archived steps, oldest first.
    fn steps(&self, save: &Path) -> Result<Vec<Step>, StoreError> {
        let (mut steps, mut seen) = (Vec::new(), std::collections::BTreeSet::new());
        for archive in &self.archives {
            if !seen.insert(&archive.0) {
                return Err(StoreError::damaged(save, "it lists an archive twice"));
            }
            let path = archive.beside(save);
            if !path.is_file() {
                let detail =
                    format!("its archive {} is missing, though it can still be played", shown(&path));
                return Err(StoreError::damaged(save, detail));
            }
            let parsed = serde_json::from_str::<Vec<Step>>(&read_unicode(&path, MOST_SAVE_BYTES)?);
            steps.extend(parsed.map_err(|error| StoreError::damaged(&path, error))?);
        }
        Ok(steps)
    }

    /// Moves the oldest steps out of a journal that has grown long. Where the cuts fall depends on
    /// the steps alone, never on when the game was saved.
    pub fn absorb(
        &mut self,
        journal: &mut EncodedSteps,
        rules: &Rules,
        save: &Path,
    ) -> Result<(), StoreError> {
        let is_long_after = |moved: usize| {
            journal.count() - moved >= 2 * STEPS_IN_AN_ARCHIVE
                && (rules.last_day().is_none() || journal.bytes_from(moved) >= MOST_SEASON_BYTES)
        };
        let (mut moved, mut outcome) = (0, Ok(true));
        while outcome == Ok(true) && is_long_after(moved) {
            outcome = self.add_archive(journal.span(moved..moved + STEPS_IN_AN_ARCHIVE), save);
            moved += if outcome == Ok(true) { STEPS_IN_AN_ARCHIVE } else { 0 };
        }
        if moved > 0 {
            journal.forget(moved);
        }
        outcome.map(drop)
    }

    /// False if the steps do not fold, as in an edited save: they then stay where they are.
    fn add_archive(&mut self, steps: &str, save: &Path) -> Result<bool, StoreError> {
        let text = format!("[\n{steps}\n]\n");
        let mut after = self.checkpoint.clone();
        let folds = serde_json::from_str::<Vec<Step>>(&text)
            .is_ok_and(|steps| steps.iter().all(|step| after.fold(step).is_ok()));
        if !folds {
            return Ok(false);
        }
        let archive = Archive(format!("{:016x}", digest(text.bytes())));
        check_size(save, text.len() as u64, MOST_SAVE_BYTES)?;
        write_atomic(&archive.beside(save), text.as_bytes())?;
        self.archives.push(archive);
        self.checkpoint = after;
        Ok(true)
    }
}
