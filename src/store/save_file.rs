//! One process's hold on a save and its backup, which are written alike, and always the save first.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::disk::{
    Stamp, copy_mode, ensure_writable, folder_of, has_other_names, keep_aside, open_lock_of, real_path,
    sibling, stamp, stamp_of, sync, sync_folder,
};
use super::document::MOST_SAVE_BYTES;
use super::files::check_size;
use super::layout::CLOSING;
use super::{StoreError, StoreErrorKind};

pub fn backup_of(path: &Path) -> PathBuf {
    sibling(path, "", ".bak")
}

enum Claim {
    /// The system lets go of a lock when its process dies, so none is ever stale.
    Locked(File),
    /// No lock could be made, as in a read-only folder. It is tried again before each write, and holds
    /// only if the save is still as it was then.
    Pending(Stamp),
}

impl Drop for Claim {
    /// Closing is not enough: a program that another thread is starting shares the open file for a moment.
    fn drop(&mut self) {
        if let Self::Locked(lock) = self {
            _ = lock.unlock();
        }
    }
}

/// The save, or its backup.
struct Twin {
    path: PathBuf,
    /// The file as we last read or wrote it. Any other in its place is not ours to overwrite.
    seen: Stamp,
}

/// The text that we wrote, less its closing: enough to know it again, and to add to it.
#[derive(Clone, Default)]
struct Body {
    length: u64,
    digest: DefaultHasher,
}

impl Body {
    fn with(mut self, bytes: &[u8]) -> Self {
        self.length += bytes.len() as u64;
        self.digest.write(bytes);
        self
    }

    fn file_length(&self) -> u64 {
        self.length + CLOSING.len() as u64
    }

    fn is_in(&self, path: &Path) -> bool {
        let has_digest = |body: &[u8]| Self::default().with(body).digest.finish() == self.digest.finish();
        stamp(path).is_some_and(|(length, _)| length == self.file_length())
            && fs::read(path)
                .is_ok_and(|bytes| bytes.strip_suffix(CLOSING.as_bytes()).is_some_and(has_digest))
    }
}

impl Twin {
    /// Its time alone may change, as on a network share.
    fn is_ours(&self, body: Option<&Body>) -> bool {
        (self.seen.is_some() && stamp(&self.path) == self.seen)
            || body.is_some_and(|body| body.is_in(&self.path))
    }

    /// Writes `text` from `place` on. If that fails, the file is closed there again.
    fn write_at(&mut self, place: u64, text: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(&self.path)?;
        let mut write = |text: &str| {
            file.seek(SeekFrom::Start(place))?;
            file.write_all(text.as_bytes())?;
            sync(&file)
        };
        let outcome = write(text);
        if outcome.is_err() && write(CLOSING).is_ok() {
            let _ = file.set_len(place + CLOSING.len() as u64);
        }
        self.seen = stamp_of(file.metadata());
        outcome
    }

    /// The draft has a fixed name, which the lock makes safe, so killed games leave no pile of them.
    fn replace(&mut self, save: &Path, parts: &[&str]) -> io::Result<()> {
        let (draft, folder) = (sibling(save, ".", ".tmp"), folder_of(save));
        let _ = fs::remove_file(&draft);
        let outcome = fs::create_dir_all(folder).and_then(|()| {
            let mut file = File::create_new(&draft)?;
            copy_mode(save, &file);
            parts.iter().chain([&CLOSING]).try_for_each(|part| file.write_all(part.as_bytes()))?;
            sync(&file)?;
            let written = stamp_of(file.metadata());
            drop(file);
            fs::rename(&draft, &self.path).map(|()| self.seen = written)
        });
        match outcome {
            Ok(()) => sync_folder(folder),
            Err(_) => drop(fs::remove_file(&draft)),
        }
        outcome
    }
}

pub struct SaveFile {
    save: Twin,
    backup: Twin,
    claim: Claim,
    body: Option<Body>,
    /// Both files hold `body`.
    are_alike: bool,
    /// Where files of others that were in our way now are, until the player is told.
    kept_aside: Vec<PathBuf>,
}

impl SaveFile {
    pub fn claim(path: &Path) -> Result<Self, StoreError> {
        let path = real_path(path);
        let [backup, save] = [backup_of(&path), path].map(|path| Twin { seen: stamp(&path), path });
        let claim = Claim::Pending(save.seen);
        let mut file = Self { save, backup, claim, body: None, are_alike: false, kept_aside: Vec::new() };
        match file.lock() {
            Err(error) if error.kind() == StoreErrorKind::Locked => Err(error),
            _ => Ok(file),
        }
    }

    pub fn path(&self) -> &Path {
        &self.save.path
    }

    fn lock(&mut self) -> Result<(), StoreError> {
        let Claim::Pending(claimed) = self.claim else { return Ok(()) };
        let path = self.path();
        let lock = open_lock_of(path)?;
        // Any other failure means a file system without locks, which should still hold saves.
        if matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) || stamp(path) != claimed {
            return Err(StoreError::new(StoreErrorKind::Locked, path));
        }
        self.claim = Claim::Locked(lock);
        Ok(())
    }

    pub fn may_write(&mut self) -> Result<(), StoreError> {
        self.lock().and_then(|()| ensure_writable(self.path()))
    }

    /// If that fails now, the save is kept aside before it is first written.
    pub fn keep_damaged_save(&mut self) -> Option<PathBuf> {
        let kept_as = self.may_write().ok().and_then(|()| keep_aside(self.path(), "damaged").ok());
        self.save.seen = self.save.seen.filter(|_| kept_as.is_some());
        kept_as
    }

    /// It is then kept aside before it is first written.
    pub fn disown_backup(&mut self) {
        self.backup.seen = None;
    }

    /// False if decoding it changed the text, as with UTF-16 or CRLF.
    pub fn has_length_of(&self, text: &str) -> bool {
        self.save.seen.is_some_and(|(length, _)| length == text.len() as u64)
    }

    /// Notes the text that the save was opened with, which ends as ours do.
    pub fn resume(&mut self, text: &str, is_backed_up: bool) {
        self.body = text.strip_suffix(CLOSING).map(|body| Body::default().with(body.as_bytes()));
        self.are_alike = is_backed_up;
    }

    /// Whether nobody has deleted or replaced the save.
    pub fn is_as_we_left_it(&self) -> bool {
        self.save.is_ours(self.body.as_ref())
    }

    /// A file with another name is replaced instead, so that a copy made as a hard link stays as it was.
    pub fn can_add(&self) -> bool {
        let is_fit = |twin: &Twin| twin.is_ours(self.body.as_ref()) && !has_other_names(&twin.path);
        self.are_alike && is_fit(&self.save) && is_fit(&self.backup)
    }

    /// Adds to the journal, and waits until that is on the disk.
    pub fn add(&mut self, addition: &str) -> Result<(), StoreError> {
        self.may_write()?;
        let before = self.body.clone().unwrap_or_default();
        let (place, after) = (before.length, before.with(addition.as_bytes()));
        check_size(self.path(), after.file_length(), MOST_SAVE_BYTES)?;
        let text = [addition, CLOSING].concat();
        self.change_both(after, |twin, _| twin.write_at(place, &text))
    }

    /// Replaces both files with `parts` and the closing.
    pub fn write(&mut self, parts: &[&str]) -> Result<(), StoreError> {
        self.may_write()?;
        let body = parts.iter().fold(Body::default(), |body, part| body.with(part.as_bytes()));
        check_size(self.path(), body.file_length(), MOST_SAVE_BYTES)?;
        for twin in [&mut self.save, &mut self.backup] {
            if twin.path.is_file() && !twin.is_ours(self.body.as_ref()) {
                let kept_as = keep_aside(&twin.path, "replaced");
                self.kept_aside.push(kept_as.map_err(|error| StoreError::writing(&twin.path, &error))?);
                // So that it is not kept twice.
                twin.seen = stamp(&twin.path);
            }
        }
        self.change_both(body, |twin, save| twin.replace(save, parts))
    }

    fn change_both(
        &mut self,
        body: Body,
        change: impl Fn(&mut Twin, &Path) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        let path = self.path().to_owned();
        self.are_alike = false;
        for twin in [&mut self.save, &mut self.backup] {
            change(twin, &path).map_err(|error| StoreError::writing(&twin.path, &error))?;
        }
        (self.body, self.are_alike) = (Some(body), true);
        Ok(())
    }

    pub fn take_kept_aside(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.kept_aside)
    }
}
