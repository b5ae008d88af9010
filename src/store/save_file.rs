//! One process's hold on a save: its lock, its backup, its tail, and the order in which they are replaced.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::disk::{
    copy_mode, ensure_writable, folder_of, keep_aside, open_lock_of, real_path, sibling, sync, sync_folder,
};
use super::document::{MOST_SAVE_BYTES, is_of_this_format};
use super::files::read_unicode;
use super::tail::{Found, Head, Tail, tail_of};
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
    /// The file at `path` is damaged: it must be kept.
    damaged: bool,
    /// What lies in the place of the tail, until it is ours.
    found_tail: Found,
    /// `None` while the save must be written whole before anything can be added to it.
    tail: Option<Tail>,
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
            found_tail: Found::Unusable,
            tail: None,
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
        if ensure_writable(&self.path).is_ok() && self.replace(&self.path, &[sound]).is_ok() {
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
    fn remember(&mut self, parts: &[&str]) {
        self.digest = Some(digest(parts.iter().flat_map(|part| part.bytes())));
    }

    /// Whether nobody has deleted or replaced the save. Its time alone may change, as on a network share.
    pub fn is_as_we_left_it(&self) -> bool {
        let has_our_text = |text: String| Some(digest(text.bytes())) == self.digest;
        // A save that was deleted just as it was written has left no stamp to compare.
        let has_our_stamp = stamp(&self.path) == self.seen && (self.seen.is_some() || self.digest.is_none());
        has_our_stamp || read_unicode(&self.path, MOST_SAVE_BYTES).is_ok_and(has_our_text)
    }

    /// Notes the save as it was opened. `head` is given if nothing is missing from `text`.
    pub fn resume(&mut self, text: &str, found_tail: Found, head: Option<Head>) {
        self.remember(&[text]);
        self.found_tail = found_tail;
        // A tail must serve the backup too.
        let is_backed_up = fs::read(backup_of(&self.path)).is_ok_and(|backup| backup == text.as_bytes());
        // A tail has no format of its own, so an older release must be able to tell from the save that it is newer.
        self.tail = head
            .filter(|_| is_backed_up && is_of_this_format(text))
            .map(|head| Tail::after(head, &self.path));
    }

    /// How long the tail is, if more may be added to it.
    pub fn open_tail(&self) -> Option<u64> {
        let is_ours = |tail: &&Tail| !self.damaged && tail.is_as_we_left_it() && self.is_as_we_left_it();
        self.tail.as_ref().filter(is_ours).map(Tail::length)
    }

    pub fn add_to_tail(&mut self, lines: &str) -> Result<(), StoreError> {
        self.lock()?;
        ensure_writable(&self.path)?;
        self.found_tail = Found::Used;
        let added = self.tail.as_mut().map_or(Ok(()), |tail| tail.add(lines, &self.path));
        if added.is_err() {
            // It may be torn now, and must not be taken for another game's.
            self.tail = None;
        }
        added.map_err(|error| StoreError::writing(&self.path, &error))
    }

    pub fn close_tail(&mut self) {
        if self.tail.take().is_some_and(|tail| !tail.is_as_we_left_it()) {
            self.found_tail = Found::Unusable;
        }
    }

    /// Replaces the backup, then the save, and only then removes the tail. `head` names the game in `parts`.
    pub fn write(&mut self, parts: &[&str], head: Option<Head>) -> Result<(), StoreError> {
        self.close_tail();
        self.lock()?;
        ensure_writable(&self.path)?;
        let written = (self.keep_what_is_not_ours())
            .and_then(|()| self.replace(&backup_of(&self.path), parts))
            .and_then(|()| self.replace(&self.path, parts));
        written.map_err(|error| StoreError::writing(&self.path, &error))?;
        self.seen = stamp(&self.path);
        self.remember(parts);
        // One that stays is known for an old one, and only stops another from being made.
        let _ = fs::remove_file(tail_of(&self.path));
        self.found_tail = Found::Nothing;
        self.tail = head.map(|head| Tail::after(head, &self.path));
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
        let tail = tail_of(&self.path);
        if self.found_tail != Found::Used && tail.is_file() {
            self.kept_aside.push(keep_aside(&tail, "replaced")?);
            self.found_tail = Found::Used;
        }
        if self.damaged && self.path.exists() {
            self.keep_aside()?;
        } else if self.path.exists() && !self.is_as_we_left_it() {
            self.kept_aside.push(keep_aside(&self.path, "replaced")?);
            // So that it is not kept twice.
            self.seen = stamp(&self.path);
        }
        Ok(())
    }

    /// The draft has a fixed name, which the lock makes safe, so killed games leave no pile of them.
    fn replace(&self, target: &Path, parts: &[&str]) -> io::Result<()> {
        let (draft, folder) = (sibling(&self.path, ".", ".tmp"), folder_of(target));
        let _ = fs::remove_file(&draft);
        let outcome = fs::create_dir_all(folder).and_then(|()| {
            let mut file = File::create_new(&draft)?;
            copy_mode(&self.path, &file);
            parts.iter().try_for_each(|part| file.write_all(part.as_bytes()))?;
            sync(&file)?;
            drop(file);
            fs::rename(&draft, target)
        });
        match outcome {
            Ok(()) => sync_folder(folder),
            Err(_) => drop(fs::remove_file(&draft)),
        }
        outcome
    }
}
