//! Writing so that a crash leaves the old file or the new, and a file keeps its links and its mode.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{StoreError, StoreErrorKind};

/// Replaces a file in one move, once its bytes are on the disk. Makes its folder if need be.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let target = real_path(path);
    let write = || {
        let folder = folder_of(&target);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        copy_mode(&target, draft.as_file());
        draft.write_all(bytes)?;
        sync(draft.as_file())?;
        draft.persist(&target)?;
        sync_folder(folder);
        Ok(())
    };
    write().map_err(|error| StoreError::writing(path, &error))
}

/// A rename would replace a read-only file without complaint, so its mode is looked at first.
pub fn ensure_writable(path: &Path) -> Result<(), StoreError> {
    match fs::metadata(path) {
        Ok(file) if file.permissions().readonly() => Err(StoreError::new(StoreErrorKind::ReadOnly, path)),
        _ => Ok(()),
    }
}

/// A file system without modes should still hold files, so a failure is let pass.
pub fn copy_mode(from: &Path, to: &File) {
    if let Ok(original) = fs::metadata(from) {
        let _ = to.set_permissions(original.permissions());
    }
}

/// Follows links, even to a file that is not there yet, so that a link stays a link and two names
/// for one file share a lock.
pub fn real_path(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn sibling(path: &Path, before: &str, after: &str) -> PathBuf {
    let mut name = OsString::from(before);
    name.push(path.file_name().unwrap_or_default());
    name.push(after);
    path.with_file_name(name)
}

/// Whether anything has this name, be it only a broken link.
pub fn is_taken(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok()
}

/// A file's length and time, which tell whether someone has written it since.
pub type Stamp = Option<(u64, Option<SystemTime>)>;

pub fn stamp(path: &Path) -> Stamp {
    stamp_of(fs::metadata(path))
}

pub fn stamp_of(file: io::Result<fs::Metadata>) -> Stamp {
    file.ok().map(|file| (file.len(), file.modified().ok()))
}

#[cfg(unix)]
pub fn has_other_names(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) > 1)
}

#[cfg(not(unix))]
pub fn has_other_names(_: &Path) -> bool {
    false
}

/// The lock is a file of its own, since a whole write replaces the file that it guards.
pub fn open_lock_of(path: &Path) -> Result<File, StoreError> {
    let lock = sibling(path, ".", ".lock");
    fs::create_dir_all(folder_of(path))
        .and_then(|()| File::options().create(true).append(true).read(true).open(&lock))
        .or_else(|error| File::open(&lock).map_err(|_| error))
        .map_err(|error| StoreError::writing(path, &error))
}

/// Keeps a file's bytes as `NAME.why-N` too, so that they outlive its replacement.
pub fn keep_aside(path: &Path, why: &str) -> io::Result<PathBuf> {
    let mut names = (1_u64..).map(|number| sibling(path, "", &format!(".{why}-{number}")));
    let kept_as = names.find(|name| !is_taken(name)).unwrap_or_default();
    link_or_copy(path, &kept_as).map(|()| kept_as)
}

/// A second name for the bytes themselves, never for a link to them.
pub fn link_or_copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(real_path(from), to).or_else(|_| {
        let mut copy = File::create_new(to)?;
        copy_mode(from, &copy);
        let outcome = File::open(from).and_then(|mut from| io::copy(&mut from, &mut copy));
        outcome.and_then(|_| sync(&copy)).inspect_err(|_| drop(fs::remove_file(to)))
    })
}

/// Waits until a file's bytes are on the disk, as far as its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    fall_back(file.sync_all(), || plain_sync(file))
}

/// On macOS the standard library asks for a full sync, which network shares refuse. Any other failure
/// stands: a second sync would report success for bytes that the first one lost.
pub(super) fn fall_back(full: io::Result<()>, plain: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    match full {
        Err(error) if is_unsupported(&error) => plain().or_else(|error| {
            // A file system that cannot sync at all should still hold saves.
            if is_unsupported(&error) { Ok(()) } else { Err(error) }
        }),
        outcome => outcome,
    }
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        if Errno::from_io_error(error).is_some_and(|code| [Errno::NOTSUP, Errno::NOTTY].contains(&code)) {
            return true;
        }
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

#[cfg(unix)]
fn plain_sync(file: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(file)?)
}

#[cfg(not(unix))]
fn plain_sync(file: &File) -> io::Result<()> {
    file.sync_data()
}

/// Makes a rename last through a power cut, on the systems that allow it.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| sync(&folder));
}
