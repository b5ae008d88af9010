//! One process's hold on a save: its lock, its backup, and the order in which they are replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{
    copy_mode, ensure_writable, folder_of, keep_aside, link_or_copy, open_lock_of, real_path, sibling, sync,
    sync_folder,
};
use super::document::MOST_SAVE_BYTES;
use super::files::read_unicode;
use super::{StoreError, StoreErrorKind};
use crate::domain::math::digest;

pub fn backup_of(path: &Path) -> PathBuf {
    sibling(path, "", ".bak")
}

/// A file's length and time, which tell whether someone has written it since.
type Stamp = Option<(u64, Option<SystemTime>)>;

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).ok().map(|metadata| (metadata.len(), metadata.modified().ok()))
}

enum Claim {
    /// The system lets go of a lock when its process dies, so none is ever stale.
    Locked { _lock: File },
    /// No lock could be made, as in a read-only folder. It is tried again before each write.
    Pending,
}

pub struct SaveFile {
    path: PathBuf,
    claim: Claim,
    /// The save as we last read or wrote it, and a digest of its text.
    seen: Stamp,
    digest: Option<u64>,
    /// The backup is all that is left of an earlier save of this name.
    has_orphan: bool,
    /// The file at `path` is damaged: it must be kept, and must not become the backup.
    damaged: bool,
    /// Whether the backup is as new as the save, as far as our writes go.
    backup_is_current: bool,
    written: bool,
    /// Where files of others that were in our way now are, until the player is told.
    kept_aside: Vec<PathBuf>,
}

impl SaveFile {
    pub fn claim(path: &Path) -> Result<Self, StoreError> {
        let path = real_path(path);
        let seen = stamp(&path);
        let has_orphan = seen.is_none() && backup_of(&path).is_file();
        let mut file = Self {
            path,
            claim: Claim::Pending,
            seen,
            digest: None,
            has_orphan,
            damaged: false,
            backup_is_current: true,
            written: false,
            kept_aside: Vec::new(),
        };
        match file.lock() {
            Err(error) if error.kind() == StoreErrorKind::Locked => Err(error),
            _ => Ok(file),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn lock(&mut self) -> Result<(), StoreError> {
        let Claim::Pending = self.claim else { return Ok(()) };
        let path = &self.path;
        let lock = open_lock_of(path)?;
        // Any other failure means a file system without locks, which should still hold saves.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || stamp(path) != self.seen {
            return Err(StoreError::new(StoreErrorKind::Locked, path));
        }
        self.claim = Claim::Locked { _lock: lock };
        Ok(())
    }

    /// Keeps the damaged save under another name, and puts its backup's text in its place.
    /// If that fails now, the next write keeps it aside first.
    pub fn recover(&mut self, sound: &str) -> Option<PathBuf> {
        self.damaged = true;
        self.lock().ok()?;
        let kept_as = self.keep_aside().ok()?;
        if ensure_writable(&self.path).is_ok() && self.replace(&self.path, &[sound], || Ok(())).is_ok() {
            self.seen = stamp(&self.path);
        }
        Some(kept_as)
    }

    fn keep_aside(&mut self) -> io::Result<PathBuf> {
        let kept_as = keep_aside(&self.path, "damaged")?;
        self.damaged = false;
        Ok(kept_as)
    }

    /// Notes the text that the save holds, by which to know it again.
    pub fn remember(&mut self, parts: &[&str]) {
        self.digest = Some(digest(parts.iter().flat_map(|part| part.bytes())));
    }

    /// Whether nobody has deleted or replaced the save. Its time alone may change, as on a network share.
    pub fn is_as_we_left_it(&self) -> bool {
        let has_our_text = |text: String| Some(digest(text.bytes())) == self.digest;
        // A save that was deleted just as it was written has left no stamp to compare.
        let has_our_stamp = stamp(&self.path) == self.seen && (self.seen.is_some() || self.digest.is_none());
        has_our_stamp || read_unicode(&self.path, MOST_SAVE_BYTES).is_ok_and(has_our_text)
    }

    /// Replaces the save. What it replaces becomes the backup, if we wrote that ourselves.
    pub fn write(&mut self, parts: &[&str]) -> Result<(), StoreError> {
        self.lock()?;
        ensure_writable(&self.path)?;
        let written = self.keep_what_is_not_ours().and_then(|()| self.write_locked(parts));
        written.map_err(|error| StoreError::writing(&self.path, &error))?;
        self.seen = stamp(&self.path);
        self.remember(parts);
        Ok(())
    }

    pub fn take_kept_aside(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.kept_aside)
    }

    fn keep_what_is_not_ours(&mut self) -> io::Result<()> {
        let backup = backup_of(&self.path);
        if self.has_orphan && backup.exists() {
            self.kept_aside.push(keep_aside(&backup, "replaced")?);
        }
        self.has_orphan = false;
        if self.damaged && self.path.exists() {
            self.keep_aside()?;
        } else if self.path.exists() && !self.is_as_we_left_it() {
            self.kept_aside.push(keep_aside(&self.path, "replaced")?);
            // So that it is neither kept twice nor made the backup.
            self.seen = stamp(&self.path);
            self.written = false;
        }
        Ok(())
    }

    fn write_locked(&mut self, parts: &[&str]) -> io::Result<()> {
        let backup = backup_of(&self.path);
        if self.written && self.path.exists() {
            self.replace(&self.path, parts, || {
                let link = sibling(&backup, ".", ".tmp");
                let _ = fs::remove_file(&link);
                link_or_copy(&self.path, &link)?;
                fs::rename(&link, &backup)
            })?;
            self.backup_is_current = false;
        } else {
            self.replace(&backup, parts, || Ok(()))?;
            self.replace(&self.path, parts, || Ok(()))?;
            self.written = true;
        }
        Ok(())
    }

    /// Makes the backup as new as the save, so that damage to a game at rest loses nothing.
    pub fn update_backup(&mut self) {
        if !self.backup_is_current && self.is_as_we_left_it() {
            // The save itself is safe, and a failure leaves the older backup as it was.
            let copy = |text: String| self.replace(&backup_of(&self.path), &[&text], || Ok(()));
            self.backup_is_current = fs::read_to_string(&self.path).and_then(copy).is_ok();
        }
    }

    /// The draft has a fixed name, which the lock makes safe, so killed games leave no pile of them.
    fn replace(
        &self,
        target: &Path,
        parts: &[&str],
        first: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        let (draft, folder) = (sibling(&self.path, ".", ".tmp"), folder_of(target));
        let _ = fs::remove_file(&draft);
        let outcome = fs::create_dir_all(folder).and_then(|()| {
            let mut file = File::create_new(&draft)?;
            copy_mode(&self.path, &file);
            parts.iter().try_for_each(|part| file.write_all(part.as_bytes()))?;
            sync(&file)?;
            drop(file);
            first()?;
            fs::rename(&draft, target)
        });
        match outcome {
            Ok(()) => sync_folder(folder),
            Err(_) => drop(fs::remove_file(&draft)),
        }
        outcome
    }
}
