//! One match as a small text file, which survives being mailed.

use std::path::{Path, PathBuf};

use super::disk::write_atomic;
use super::files::{MIB, read_text, starts_with};
use super::packed::{pack, unpack};
use super::{Home, StoreError, StoreErrorKind};
use crate::domain::json;
use crate::domain::math::digest;
use crate::game::Game;
use crate::game::recorded::RecordedMatch;

const HEADING: &str = "Robot Arena match, format";
const FORMAT: u32 = 1;
/// It is no word of Base64, so a file that is cut short can be told from one that is changed.
const ENDING: &str = "(end)";
const LINE_LENGTH: usize = 72;
const MOST_BYTES: u64 = MIB;
const MOST_UNPACKED_BYTES: u64 = 4 * MIB;

pub fn text(recorded: &RecordedMatch) -> String {
    let packed = pack(&json::text(recorded));
    let lines = Vec::from_iter(packed.as_bytes().chunks(LINE_LENGTH).map(String::from_utf8_lossy));
    format!("{HEADING} {FORMAT}\n{}\n{ENDING}\n", lines.join("\n"))
}

/// Its name comes from what it holds, so one match never replaces another.
pub fn keep(recorded: &RecordedMatch, home: &Home) -> Result<PathBuf, StoreError> {
    let text = text(recorded);
    let path = home.matches_dir().join(format!("{:08x}.match", digest(text.bytes()) as u32));
    write_atomic(&path, text.as_bytes()).map(|()| path)
}

pub fn is_one(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "match") || starts_with(path, HEADING)
}

/// As a finished exhibition.
pub fn read(path: &Path) -> Result<Game, StoreError> {
    let damaged = |cause: &str| StoreError::damaged(path, cause);
    let text = read_text(path, MOST_BYTES)?;
    let rest = text
        .trim_start()
        .strip_prefix(HEADING)
        .ok_or_else(|| damaged("it does not begin as a match does"))?;
    let (whole, _) = rest.split_once(ENDING).ok_or_else(|| damaged("it is cut short"))?;
    let mut words = whole.split_whitespace();
    match words.next().and_then(|format| format.parse().ok()) {
        Some(FORMAT) => {}
        Some(format) if format > FORMAT => {
            return Err(StoreError::because(StoreErrorKind::Newer, path, format));
        }
        _ => return Err(damaged("its format is not a number from 1")),
    }
    let json =
        unpack(&String::from_iter(words), MOST_UNPACKED_BYTES).map_err(|_| damaged("it has been changed"))?;
    let recorded: RecordedMatch =
        serde_json::from_str(&json).map_err(|error| StoreError::damaged(path, error))?;
    recorded.rules.validate().map_err(|error| StoreError::damaged(path, error))?;
    recorded.play().ok_or_else(|| damaged("its rounds are not those of a match"))
}

#[cfg(test)]
mod tests;
