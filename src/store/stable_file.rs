//! A stable from a file: one that holds its code, or a Career's save.

use std::path::{Path, PathBuf};

use super::disk::write_atomic;
use super::files::{holds_json, read_text};
use super::stable_code::{self, CodeError, MOST_TEXT_BYTES};
use super::{StoreError, StoreErrorKind, read_recent};
use crate::domain::career::shared_stable::{Illegal, SharedStable};
use crate::domain::rules::Rules;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum StableError {
    Code(CodeError),
    File(StoreError),
    NoFile(PathBuf),
    NotACareer,
}

/// `rules` are a whole Career's.
pub fn read(path: &Path, rules: &Rules) -> Result<SharedStable, StableError> {
    if holds_json(path) {
        let stable = of_save(path)?;
        let checked = rules.career.as_deref().map_or(Ok(()), |career| stable.check(career));
        return checked.map(|()| stable).map_err(|illegal| StableError::Code(CodeError::Illegal(illegal)));
    }
    match read_text(path, MOST_TEXT_BYTES as u64) {
        Ok(text) => stable_code::read(&text, rules).map_err(StableError::Code),
        Err(error) if error.kind() == StoreErrorKind::TooLarge => Err(StableError::Code(CodeError::TooLong)),
        Err(error) if error.kind() == StoreErrorKind::Missing => Err(StableError::NoFile(path.to_owned())),
        Err(error) => Err(StableError::File(error)),
    }
}

/// The player's team as the save has it, under whatever rules that has.
pub fn of_save(path: &Path) -> Result<SharedStable, StableError> {
    let game = read_recent(path).map_err(StableError::File)?.game;
    let stable = SharedStable::of(&game.host_view()).ok_or(StableError::NotACareer)?;
    if stable.robots.is_empty() {
        return Err(StableError::Code(CodeError::Illegal(Illegal::TeamSize { robots: 0 })));
    }
    Ok(stable)
}

pub fn write(path: &Path, code: &str) -> Result<(), StoreError> {
    write_atomic(path, format!("{code}\n").as_bytes())
}
