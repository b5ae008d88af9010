//! The one way to change a file that other windows, or the player's editor, may change too.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use super::disk::{ensure_writable, has_other_names, open_lock_of, real_path, sync, write_atomic};
use super::files::read_text;
use super::{StoreError, StoreErrorKind};

/// A change takes milliseconds, so only a process that was stopped halfway holds a lock this long.
const PATIENCE: Duration = Duration::from_secs(10);

/// The file's text, or `None` if there is no such file. Reading needs no lock.
pub fn read(path: &Path, limit: u64) -> Result<Option<String>, StoreError> {
    match read_text(path, limit) {
        Err(error) if error.kind() == StoreErrorKind::Missing => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Locks a file, reads it afresh, and stores the text that `edit` makes of it, if it gives any.
/// An `edit` that cannot understand the file gives an error, and the file is then left alone.
pub fn change(
    path: &Path,
    limit: u64,
    edit: impl FnOnce(Option<&str>) -> Result<Option<String>, StoreError>,
) -> Result<(), StoreError> {
    let target = real_path(path);
    // Without a lock nothing is written, but there may turn out to be nothing to write.
    let lock = ensure_writable(path).and_then(|()| lock(&target));
    let Some(text) = edit(read(path, limit)?.as_deref())? else { return Ok(()) };
    let _lock = lock?;
    let has_crlf = fs::read(&target).is_ok_and(|bytes| bytes.contains(&b'\r'));
    let text = if has_crlf { text.replace('\n', "\r\n") } else { text };
    if has_other_names(&target) {
        write_in_place(&target, text.as_bytes()).map_err(|error| StoreError::writing(path, &error))
    } else {
        write_atomic(path, text.as_bytes())
    }
}

fn lock(path: &Path) -> Result<File, StoreError> {
    let lock = open_lock_of(path)?;
    let deadline = Instant::now() + PATIENCE;
    // Any other failure means a file system without locks, which should still hold settings.
    while matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
        if Instant::now() > deadline {
            return Err(StoreError::new(StoreErrorKind::Locked, path));
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(lock)
}

/// A rename would part a file from its hard links. It grows first, so a full disk costs no old byte.
fn write_in_place(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut end = File::options().append(true).open(path)?;
    let growth = (bytes.len() as u64).saturating_sub(end.metadata()?.len());
    end.write_all(&vec![b' '; growth as usize])?;
    let mut file = File::options().write(true).open(path)?;
    file.write_all(bytes)?;
    file.set_len(bytes.len() as u64)?;
    sync(&file)
}
