//! The bytes that a player on a server may store.

use std::fs;
use std::path::Path;

use super::archive::archives_beside;
use super::{Home, StoreError, StoreErrorKind};

impl Home {
    /// A home that is over its limit first gives up its deleted saves, so that deleting one makes room.
    pub fn ensure_room(&self) -> Result<(), StoreError> {
        let Some(most) = self.most_bytes else { return Ok(()) };
        if bytes_in(&self.data) < most {
            return Ok(());
        }
        let _ = fs::remove_dir_all(self.deleted_dir());
        // Saves share their archives, so those are known to be spare only once no save is left.
        if self.slots().is_empty() {
            let _ = fs::remove_dir_all(archives_beside(&self.saves_dir().join("any")));
        }
        let has_room = bytes_in(&self.data) < most;
        has_room.then_some(()).ok_or_else(|| StoreError::new(StoreErrorKind::NoRoom, &self.data))
    }
}

fn bytes_in(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(metadata) if metadata.is_dir() => bytes_in(&entry.path()),
        metadata => metadata.map_or(0, |metadata| metadata.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).sum()
}
