//! One process's hold on a save: its lock, its backup, and the order in which they are replaced.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::files::{folder_of, sync_folder};
use super::{StoreError, StoreErrorKind};

fn sibling(path: &Path, before: &str, after: &str) -> PathBuf {
    let mut name = OsString::from(before);
    name.push(path.file_name().unwrap_or_default());
    name.push(after);
    path.with_file_name(name)
}

/// Keeps a damaged file under another name too, so that it outlives its replacement.
pub fn keep_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1_u64..).map(|number| sibling(path, "", &format!(".damaged-{number}")));
    let kept_as = names.find(|name| !name.exists()).unwrap_or_default();
    link_or_copy(path, &kept_as).map(|()| kept_as)
}

pub fn backup_of(path: &Path) -> PathBuf {
    sibling(path, "", ".bak")
}

/// Follows a link, so that two names for one save share a lock and a backup.
pub fn real_path(path: &Path) -> PathBuf {
    let target = path.is_symlink().then(|| fs::canonicalize(path).ok());
    target.flatten().unwrap_or_else(|| path.to_owned())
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
    Pending(Stamp),
}

pub struct SaveFile {
    path: PathBuf,
    claim: Claim,
    /// The file at `path` is damaged: it must be kept, and must not become the backup.
    damaged: bool,
    /// Whether the backup is as new as the save, as far as our writes go.
    backup_is_current: bool,
    written: bool,
}

impl SaveFile {
    pub fn claim(path: &Path) -> Result<Self, StoreError> {
        let path = real_path(path);
        let claim = Claim::Pending(stamp(&path));
        let mut file = Self { path, claim, damaged: false, backup_is_current: true, written: false };
        match file.lock() {
            Err(error) if error.kind() == StoreErrorKind::Locked => Err(error),
            _ => Ok(file),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The lock is a file of its own, since each write replaces the save.
    pub fn lock(&mut self) -> Result<(), StoreError> {
        let Claim::Pending(seen) = self.claim else { return Ok(()) };
        let (path, lock_path) = (&self.path, sibling(&self.path, ".", ".lock"));
        let lock = fs::create_dir_all(folder_of(path))
            .and_then(|()| File::options().create(true).append(true).read(true).open(&lock_path))
            .or_else(|error| File::open(&lock_path).map_err(|_| error))
            .map_err(|error| StoreError::writing(path, &error))?;
        // Any other failure means a file system without locks, which should still hold saves.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || stamp(path) != seen {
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
        let _ = self.replace(&self.path, &[sound], || Ok(()));
        Some(kept_as)
    }

    fn keep_aside(&mut self) -> io::Result<PathBuf> {
        let kept_as = keep_aside(&self.path)?;
        self.damaged = false;
        Ok(kept_as)
    }

    /// Replaces the save. What it replaces becomes the backup, if we wrote that ourselves.
    pub fn write(&mut self, parts: &[&str]) -> Result<(), StoreError> {
        self.lock()?;
        self.write_locked(parts).map_err(|error| StoreError::writing(&self.path, &error))
    }

    fn write_locked(&mut self, parts: &[&str]) -> io::Result<()> {
        if self.damaged && self.path.exists() {
            self.keep_aside()?;
        }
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
        if !self.backup_is_current {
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
            parts.iter().try_for_each(|part| file.write_all(part.as_bytes()))?;
            file.sync_all()?;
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

fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| {
        fs::copy(from, to)?;
        File::options().append(true).open(to)?.sync_all()
    })
}
