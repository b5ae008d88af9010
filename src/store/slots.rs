//! Renaming and deleting saves. A deleted save is only moved, so that it can be brought back.

use std::fs;
use std::path::{Path, PathBuf};

use super::disk::is_taken;
use super::home::slot_name;
use super::migration::tail_of;
use super::save_file::{SaveFile, backup_of};
use super::{Home, Slot, StoreError, StoreErrorKind};
use crate::domain::sorting::Arrange;

/// A save that waits in a numbered folder of its own, under the name that it had.
#[derive(Debug, Clone)]
pub struct Deleted {
    /// Safe to print.
    pub name: String,
    path: PathBuf,
}

impl Home {
    /// Gives the slot's new path. A save that is being played is refused, here and in [`Home::delete`].
    pub fn rename(&self, slot: &Slot, name: &str) -> Result<PathBuf, StoreError> {
        if name.trim() == slot.name {
            return Ok(slot.path.clone());
        }
        let path = self.free_slot_path(name)?;
        let _locks = [SaveFile::claim(&slot.path)?, SaveFile::claim(&path)?];
        move_save(&slot.path, &path).map(|()| path)
    }

    pub fn delete(&self, slot: &Slot) -> Result<(), StoreError> {
        let _lock = SaveFile::claim(&slot.path)?;
        let number = self.deletions().first().map_or(1, |latest| latest.saturating_add(1));
        let folder = self.deleted_dir().join(number.to_string());
        fs::create_dir_all(&folder).map_err(|error| StoreError::writing(&folder, &error))?;
        move_save(&slot.path, &folder.join(slot.path.file_name().unwrap_or_default()))
    }

    pub fn last_deleted(&self) -> Option<Deleted> {
        self.deletions().into_iter().find_map(|number| {
            let files = fs::read_dir(self.deleted_dir().join(number.to_string())).ok()?;
            files
                .flatten()
                .find_map(|file| Some(Deleted { name: slot_name(&file.path())?, path: file.path() }))
        })
    }

    /// Brings a save back, in a fresh slot if its own has been taken since, and gives its name.
    pub fn restore(&self, deleted: &Deleted) -> Result<String, StoreError> {
        let own = self.saves_dir().join(deleted.path.file_name().unwrap_or_default());
        let free = [own].into_iter().chain(self.fresh_slots()).filter(|path| is_free(path));
        let mut claimed = free.filter_map(|path| Some((SaveFile::claim(&path).ok()?, path)));
        let (_lock, path) = claimed.next().expect("the slots never run out");
        move_save(&deleted.path, &path)?;
        let _ = deleted.path.parent().map(fs::remove_dir);
        Ok(slot_name(&path).unwrap_or_default())
    }

    pub(super) fn deleted_dir(&self) -> PathBuf {
        self.saves_dir().join("deleted")
    }

    /// The numbers of the folders, latest first.
    fn deletions(&self) -> Vec<u64> {
        let folders = fs::read_dir(self.deleted_dir()).into_iter().flatten().flatten();
        let mut numbers: Vec<u64> =
            folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok()).collect();
        numbers.arrange_by(|a, b| b.cmp(a));
        numbers
    }
}

/// Whether neither a save nor the backup of one has this name.
pub(super) fn is_free(path: &Path) -> bool {
    !is_taken(path) && !is_taken(&backup_of(path))
}

/// Its archives stay where they are, since copies of the save share them.
fn move_save(from: &Path, to: &Path) -> Result<(), StoreError> {
    if !is_free(to) {
        return Err(StoreError::new(StoreErrorKind::Exists, to));
    }
    if !is_taken(from) {
        return Err(StoreError::new(StoreErrorKind::Missing, from));
    }
    // A link is moved alone: a tail of format 2 lies beside the file that it leads to, and stays there.
    let tail = Some(tail_of(from)).filter(|tail| !from.is_symlink() && is_taken(tail));
    fs::rename(from, to).map_err(|error| StoreError::writing(from, &error))?;
    if let Some(Err(error)) = tail.map(|tail| fs::rename(tail, tail_of(to))) {
        let _ = fs::rename(to, from);
        return Err(StoreError::writing(from, &error));
    }
    // There may be no backup, and one that stays behind does no harm.
    let _ = fs::rename(backup_of(from), backup_of(to));
    Ok(())
}
