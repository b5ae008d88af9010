//! Reads a save, or its backup if it is damaged, and then its tail. Nothing here changes a file.

use std::path::{Path, PathBuf};

use super::archive::Past;
use super::disk::real_path;
use super::document::{Document, MOST_SAVE_BYTES};
use super::files::read_unicode;
use super::save_file::backup_of;
use super::tail::{self, Found, tail_of};
use super::{StoreError, StoreErrorKind, Summary};
use crate::game::Game;

#[derive(Debug)]
pub struct Opened {
    pub game: Game,
    /// What the file says of itself to a list of saves.
    pub summary: Option<Summary>,
    /// Set if the game came from the backup.
    pub recovery: Option<Recovery>,
    /// A tail that is garbled or another game's, and that stays where it is.
    pub unused_tail: Option<PathBuf>,
}

#[derive(Debug, Clone)]
pub struct Recovery {
    /// What is wrong with the save itself.
    pub damage: StoreError,
    /// Where the damaged file now is; `None` if it was left in place.
    pub kept_as: Option<PathBuf>,
}

/// A save as it was read, with all that is needed to write it again.
pub struct Loaded {
    pub opened: Opened,
    pub past: Past,
    pub text: String,
    /// How many steps the text has, with its archives. The game may have more, from its tail.
    pub steps_in_text: usize,
    pub tail: Found,
}

impl Loaded {
    pub fn from(path: &Path) -> Result<Self, StoreError> {
        // The tail first: if a game in play folds it meanwhile, the save then has its moves.
        let tail = tail::read(path);
        let mut loaded = Self::from_save_or_backup(path)?;
        loaded.tail = tail.map_or_else(|found| found, |tail| tail::catch_up(&mut loaded.opened.game, &tail));
        loaded.opened.unused_tail = (loaded.tail == Found::Unusable).then(|| tail_of(path));
        if loaded.tail != Found::Nothing {
            loaded.opened.summary = Some(Summary::of(&loaded.opened.game.host_view()));
        }
        Ok(loaded)
    }

    fn from_save_or_backup(path: &Path) -> Result<Self, StoreError> {
        let damage = match Self::from_one_file(path) {
            Err(error) if error.kind() == StoreErrorKind::Damaged => error,
            outcome => return outcome,
        };
        match Self::from_one_file(&backup_of(&real_path(path))) {
            Ok(mut loaded) => {
                loaded.opened.recovery = Some(Recovery { damage, kept_as: None });
                Ok(loaded)
            }
            Err(error) if error.kind() == StoreErrorKind::Newer => Err(error),
            Err(_) => Err(damage),
        }
    }

    fn from_one_file(path: &Path) -> Result<Self, StoreError> {
        let text = read_unicode(path, MOST_SAVE_BYTES)?;
        let document = Document::parse(path, &text)?;
        let summary = document.summary();
        let (game, past) = document.into_game(path)?;
        let steps_in_text = game.steps_played();
        Ok(Self {
            opened: Opened { game, summary, recovery: None, unused_tail: None },
            past,
            text,
            steps_in_text,
            tail: Found::Nothing,
        })
    }
}

/// A game with its whole history, archives included.
pub fn read(path: &Path) -> Result<Opened, StoreError> {
    let Loaded { mut opened, past, .. } = Loaded::from(path)?;
    past.restore_to(&mut opened.game, path)?;
    Ok(opened)
}

/// A game with the steps since its checkpoint: enough to play on.
pub fn read_recent(path: &Path) -> Result<Opened, StoreError> {
    Loaded::from(path).map(|loaded| loaded.opened)
}
