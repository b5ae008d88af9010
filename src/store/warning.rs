//! What a player must hear about a save, so that no play is ever lost unsaid.

use std::path::PathBuf;

use super::StoreError;
use crate::domain::ids::SeasonNumber;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Warning {
    /// The save is damaged, and the game is its backup's.
    FromBackup(StoreError),
    /// The save is damaged in its journal, and the game has the steps before that.
    Shortened { damage: StoreError, steps: usize },
    /// The save stops in the middle of its newest move, and the game has all before that.
    Torn,
    /// Where the damaged save now is.
    DamageKept(PathBuf),
    /// A tail of format 2 that is garbled or another game's, and where it now is.
    UnusedTail(PathBuf),
    /// The backup held play that the save lacks, and is now this save of its own.
    OtherPlayKept(PathBuf),
    /// A long game that lacks this file can be played on, but not replayed.
    LostArchive(PathBuf),
    /// A Career that lacks these seasons can be played on, but they cannot be replayed.
    LostSeasons(Vec<SeasonNumber>),
    /// A Career of release 2 goes on under other rules.
    MovedToTown,
}
