//! What can go wrong with a file.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use super::files::{NotText, shown};
use crate::domain::ids::printable;

/// The kinds of [`StoreError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum StoreErrorKind {
    Missing,
    /// Another process is playing it.
    Locked,
    Damaged,
    /// It is of a later format than this version reads.
    Newer,
    /// Writing would replace something else.
    Exists,
    TooLarge,
    BadSlotName,
    NoHome,
    Unreadable,
    Unwritable,
    /// Its mode says that it is not to be changed.
    ReadOnly,
    /// The system would not start the thread that saves a game.
    NoThread,
    /// An account on a server has stored all that it may.
    NoRoom,
}

/// Why a file could not be read or written. Its `Display` form names the cause and the mend.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoreError {
    kind: StoreErrorKind,
    path: PathBuf,
    detail: String,
    line: Option<usize>,
    is_not_text: bool,
}

/// A parser's message may quote a whole file.
const MOST_DETAIL_CHARS: usize = 300;

impl StoreError {
    pub(crate) fn new(kind: StoreErrorKind, path: &Path) -> Self {
        Self { kind, path: path.to_owned(), detail: String::new(), line: None, is_not_text: false }
    }

    pub(super) fn because(kind: StoreErrorKind, path: &Path, detail: impl fmt::Display) -> Self {
        let detail = detail.to_string().chars().take(MOST_DETAIL_CHARS).map(printable).collect();
        Self { detail, ..Self::new(kind, path) }
    }

    pub(super) fn damaged(path: &Path, detail: impl fmt::Display) -> Self {
        Self::because(StoreErrorKind::Damaged, path, detail)
    }

    pub(super) fn damaged_at(path: &Path, line: usize, detail: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::damaged(path, detail) }
    }

    pub(super) fn not_text(path: &Path, line: usize, why: NotText) -> Self {
        let damage = Self::damaged_at(path, line, format_args!("line {line} {why}"));
        Self { is_not_text: true, ..damage }
    }

    /// Whether the damage is in its encoding, which mending a line would not cure.
    pub(crate) fn is_not_text(&self) -> bool {
        self.is_not_text
    }

    /// The first line that cannot be understood, in a file that a person could mend.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::new(StoreErrorKind::Missing, path),
            _ => Self::because(StoreErrorKind::Unreadable, path, error),
        }
    }

    pub(super) fn writing(path: &Path, error: &io::Error) -> Self {
        Self::because(StoreErrorKind::Unwritable, path, error)
    }

    /// What went wrong.
    pub fn kind(&self) -> StoreErrorKind {
        self.kind
    }

    /// The file that it went wrong with.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The system's or the parser's own words, safe to print; empty for some kinds.
    pub fn detail(&self) -> &str {
        &self.detail
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use StoreErrorKind::*;
        let (path, detail) = (shown(&self.path), &self.detail);
        match self.kind {
            Missing => {
                write!(f, "{path} does not exist. Check the name; `robot-arena saves` lists the saves.")
            }
            Locked => write!(f, "{path} is open in another Robot Arena. Close that one first."),
            Damaged if self.is_not_text => write!(
                f,
                "{path} is damaged, or in another encoding: {detail}. Save it as UTF-8, or put a sound copy in its place."
            ),
            Damaged => write!(f, "{path} is damaged: {detail}. Mend it, or put a sound copy in its place."),
            Newer => {
                write!(f, "{path} is a save of a newer format ({detail}). Update Robot Arena to open it.")
            }
            Exists => write!(f, "{path} already exists. Load it, or choose another name."),
            TooLarge => {
                write!(f, "{path} is larger than the limit of {detail}. Check that it is the right file.")
            }
            BadSlotName => {
                write!(f, "\"{path}\" cannot name a save. Use up to 40 letters, digits, spaces, - and _.")
            }
            NoHome => {
                f.write_str("There is no home folder to keep games in. Set ROBOT_ARENA_HOME to a folder.")
            }
            Unreadable => write!(f, "{path} cannot be read: {detail}. Check that it is a file you may read."),
            ReadOnly => write!(f, "{path} is read-only, so it is left as it is. Make it writable."),
            NoThread => write!(
                f,
                "{path} cannot be saved, since no thread would start: {detail}. Close some programs."
            ),
            NoRoom => write!(f, "{path} holds all that one account may store. Delete a save."),
            Unwritable => {
                write!(f, "{path} cannot be written: {detail}. Free some space, or make its folder writable.")
            }
        }
    }
}

impl std::error::Error for StoreError {}
