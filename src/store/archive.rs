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

/// Whether the journal, without the `moved` oldest steps, is still long enough to fill an archive.
pub fn is_long(journal: &EncodedSteps, moved: usize, rules: &Rules) -> bool {
    journal.count() - moved >= 2 * STEPS_IN_AN_ARCHIVE
        && (rules.last_day().is_none() || journal.bytes_from(moved) >= MOST_SEASON_BYTES)
}

/// The steps that a game in play has let go of, and where to find them.
pub struct Archived {
    past: Past,
    save: PathBuf,
}

impl Archived {
    pub(super) fn new(past: Past, save: &Path) -> Self {
        Self { past, save: save.to_owned() }
    }

    pub fn origin(&self) -> &Checkpoint {
        &self.past.origin
    }

    pub fn drop_from(&self, game: &mut Game) {
        game.forget_before(&self.past.checkpoint);
    }

    pub fn restore_to(&self, game: &mut Game) -> Result<(), StoreError> {
        self.past.restore_to(game, &self.save)
    }

    /// Reads one archive at a time, oldest first.
    pub fn for_each(&self, take: impl FnMut(Vec<Step>)) -> Result<(), StoreError> {
        self.past.for_each(&real_path(&self.save), take)
    }
}

/// What lies before the journal of a save.
#[derive(Clone)]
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
        let mut earlier = Vec::new();
        self.for_each(&real_path(save), |steps| earlier.extend(steps))?;
        game.prepend(self.origin.clone(), earlier).map_err(|unsound| StoreError::damaged(save, unsound))
    }

    fn for_each(&self, save: &Path, mut take: impl FnMut(Vec<Step>)) -> Result<(), StoreError> {
        let mut seen = std::collections::BTreeSet::new();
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
            take(parsed.map_err(|error| StoreError::damaged(&path, error))?);
        }
        Ok(())
    }

    /// Moves the oldest steps out of a journal that has grown long. Where the cuts fall depends on
    /// the steps alone, never on when the game was saved.
    pub fn absorb(
        &mut self,
        journal: &mut EncodedSteps,
        rules: &Rules,
        save: &Path,
    ) -> Result<(), StoreError> {
        let (mut moved, mut outcome) = (0, Ok(true));
        while outcome == Ok(true) && is_long(journal, moved, rules) {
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
