//! The old steps of a long game, packed away so that opening it stays quick and its memory level.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::disk::{folder_of, real_path, write_atomic};
use super::document::{Entry, MOST_SAVE_BYTES};
use super::files::{MIB, read_unicode, shown};
use super::layout::EncodedSteps;
use super::packed::{pack, unpack};
use super::{StoreError, migration};
use crate::domain::json;
use crate::domain::math::digest;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};

const STEPS_IN_AN_ARCHIVE: usize = 4096;
/// The news and the last day's recap look back over these.
const STEPS_LEFT_AT_HAND: usize = 1024;

/// Each new archive has the save written whole, so beyond this many they move to files of their own.
const MOST_ARCHIVES_INSIDE: usize = 10;

/// A season with an end is left as plain JSON, for other programs, unless its journal reaches this.
const MOST_SEASON_BYTES: usize = 64 * MIB as usize;

/// A JSON list of steps, packed.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged, expecting = "an archive is a name of 16 hexadecimal digits, or has its steps `packed`")]
pub enum Archive {
    Inside { packed: Arc<str> },
    Beside(FileName),
}

/// A digest of the archive's text, so a save can be renamed or copied within its folder, and two games
/// never write different things to one file.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct FileName(String);

impl TryFrom<String> for FileName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let is_digest = name.len() == 16 && name.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_digest.then_some(Self(name)).ok_or("it is no digest")
    }
}

impl FileName {
    fn beside(&self, save: &Path) -> PathBuf {
        archives_beside(save).join(format!("{}.json", self.0))
    }
}

impl Archive {
    fn text(&self, save: &Path, most_unpacked: u64) -> Result<String, StoreError> {
        let path = match self {
            Self::Beside(name) => name.beside(save),
            Self::Inside { packed } => {
                let garbled = |cause| StoreError::damaged(save, format_args!("an archive is lost: {cause}"));
                return unpack(packed, most_unpacked).map_err(garbled);
            }
        };
        if !path.is_file() {
            let detail = format!("its archive {} is missing, though it can still be played", shown(&path));
            return Err(StoreError::damaged(save, detail));
        }
        let text = read_unicode(&path, MOST_SAVE_BYTES)?;
        match migration::is_a_plain_archive(&text) {
            true => Ok(text),
            false => unpack(text.trim().trim_matches('"'), MOST_SAVE_BYTES)
                .map_err(|cause| StoreError::damaged(&path, cause)),
        }
    }

    fn move_inside(&mut self, save: &Path) -> Result<(), StoreError> {
        if let Self::Beside(_) = self {
            *self = Self::Inside { packed: pack(&self.text(save, MOST_SAVE_BYTES)?) };
        }
        Ok(())
    }

    fn move_beside(&mut self, save: &Path) -> Result<(), StoreError> {
        if let Self::Inside { packed } = self {
            let text = json::text(packed);
            let name = FileName(format!("{:016x}", digest(text.bytes())));
            write_atomic(&name.beside(save), text.as_bytes())?;
            *self = Self::Beside(name);
        }
        Ok(())
    }
}

pub fn archives_beside(save: &Path) -> PathBuf {
    folder_of(save).join("archives")
}

/// Whether the journal, without the `moved` oldest steps, is still long enough to fill an archive.
/// A Career needs its first step, and begins a new journal each season.
pub fn is_long(journal: &EncodedSteps, moved: usize, rules: &Rules) -> bool {
    journal.count() - moved >= STEPS_IN_AN_ARCHIVE + STEPS_LEFT_AT_HAND
        && rules.career.is_none()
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

    /// False if `other` holds an archive that is not the same here, as when one of them is garbled.
    pub fn has_all_of(&self, other: &Self) -> bool {
        self.archives.iter().zip(&other.archives).all(|pair| match pair {
            (Archive::Inside { packed: ours }, Archive::Inside { packed: theirs }) => ours == theirs,
            _ => true,
        })
    }

    pub fn missing_file(&self, save: &Path) -> Option<PathBuf> {
        self.archives.iter().find_map(|archive| match archive {
            Archive::Beside(name) => Some(name.beside(save)).filter(|path| !path.is_file()),
            Archive::Inside { .. } => None,
        })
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
        // Together, so that a small file cannot unpack without end.
        let (mut seen, mut room) = (BTreeSet::new(), MOST_SAVE_BYTES);
        for archive in &self.archives {
            let text = archive.text(save, room)?;
            match archive {
                Archive::Inside { .. } => room -= text.len() as u64,
                Archive::Beside(name) if seen.insert(&name.0) => {}
                Archive::Beside(_) => return Err(StoreError::damaged(save, "it lists an archive twice")),
            }
            let garbled = |error| StoreError::damaged(save, format_args!("an archive is lost: {error}"));
            take(steps_in(&text).map_err(garbled)?);
        }
        Ok(())
    }

    /// Moves the oldest steps out of a journal that has grown long. Where the cuts fall depends on
    /// the steps alone, never on when the game was saved.
    pub fn absorb(&mut self, journal: &mut EncodedSteps, rules: &Rules, save: &Path) {
        let mut moved = 0;
        while is_long(journal, moved, rules) && self.add(journal.span(moved..moved + STEPS_IN_AN_ARCHIVE)) {
            moved += STEPS_IN_AN_ARCHIVE;
        }
        if moved > 0 {
            journal.forget(moved);
        }
        let is_young = self.archives.len() <= MOST_ARCHIVES_INSIDE;
        for archive in &mut self.archives {
            // One that cannot be moved is safe where it is.
            let _ = if is_young { archive.move_inside(save) } else { archive.move_beside(save) };
        }
    }

    /// False if the steps do not fold, as in an edited save: they then stay where they are.
    fn add(&mut self, steps: &str) -> bool {
        let (text, mut after) = (format!("[\n{steps}\n]\n"), self.checkpoint.clone());
        let folds = text.len() as u64 <= MOST_SAVE_BYTES
            && steps_in(&text).is_ok_and(|steps| steps.iter().all(|step| after.fold(step).is_ok()));
        if folds {
            self.archives.push(Archive::Inside { packed: pack(&text) });
            self.checkpoint = after;
        }
        folds
    }
}

fn steps_in(archive: &str) -> serde_json::Result<Vec<Step>> {
    Ok(serde_json::from_str::<Vec<Entry>>(archive)?.into_iter().map(Step::from).collect())
}
