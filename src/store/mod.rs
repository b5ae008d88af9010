//! Everything on disk: saves with their backups and archives, the settings, the hall of fame, the collection and rules files.

mod archive;
mod autosave;
mod disk;
mod document;
mod error;
pub mod fame;
pub mod files;
pub mod finds;
mod home;
mod layout;
pub mod match_file;
mod migration;
mod opening;
mod packed;
mod reading;
mod room;
pub mod rules_file;
mod save_file;
mod seasons;
pub mod settings;
mod shared;
mod slots;
pub mod spelling;
pub mod stable_code;
pub mod stable_file;
mod summary;
#[cfg(test)]
mod tests;
mod warning;
mod writer;

use std::path::Path;

pub use archive::Archived;
pub use autosave::Autosave;
pub use error::{StoreError, StoreErrorKind};
pub use home::{Home, Slot};
pub use reading::{Opened, read, read_recent};
pub use seasons::{SeasonFault, Unread, check_earlier_seasons, read_season};
pub use slots::Deleted;
pub use summary::{CareerSummary, Summary};
pub use warning::Warning;

use crate::game::Game;

/// Reads a save with its whole history, or its backup if it is damaged. Nothing on disk changes.
///
/// An unfinished Career of version 1.1 comes back as it would be played: in the town, by a recorded step.
pub fn load(path: impl AsRef<Path>) -> Result<Game, StoreError> {
    let opened = read(path.as_ref())?.for_play(path.as_ref())?;
    // A program has no other way to hear that whole moves are missing.
    let damage = opened.warnings.into_iter().find_map(|warning| match warning {
        Warning::Shortened { damage, .. } => Some(damage),
        _ => None,
    });
    damage.map_or(Ok(opened.game), Err)
}

/// Writes a game atomically, with a backup. The only file it replaces is an earlier save of that game.
///
/// ```
/// use robot_arena::{Command, Game, Rules, StoreErrorKind, load, save};
///
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("ada.json");
/// let mut game = Game::new(7.into(), "Ada".parse()?, Rules::default());
/// save(&path, &game)?;
/// game.play(&Command::Wait { ticks: 3 })?;
/// save(&path, &game)?;
/// assert_eq!(load(&path)?.net_worth(), game.net_worth());
///
/// let another = Game::new(8.into(), "Ada".parse()?, Rules::default());
/// assert_eq!(save(&path, &another).unwrap_err().kind(), StoreErrorKind::Exists);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn save(path: impl AsRef<Path>, game: &Game) -> Result<(), StoreError> {
    let path = path.as_ref();
    match Autosave::create(path, game) {
        Err(exists) if exists.kind() == StoreErrorKind::Exists => {
            // Opening may write, which another game's save must be spared.
            if !seasons::continues(game, &read_recent(path)?.game) {
                return Err(exists);
            }
            let (earlier, autosave) = Autosave::open_as_stored(path)?;
            if seasons::continues(game, &earlier.game) {
                autosave.finish(game).map(drop)
            } else {
                Err(exists)
            }
        }
        created => created?.finish(game).map(drop),
    }
}
