//! Takes a save up to play it. Whatever its writes would overwrite and the game lacks is first put in safety.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use super::archive::Past;
use super::disk::{keep_aside, link_or_copy};
use super::document::Flaw;
use super::migration::{Tail, tail_of};
use super::reading::{Loaded, lost_seasons};
use super::save_file::{SaveFile, backup_of};
use super::seasons::continues;
use super::slots::is_free;
use super::writer::{Resumed, Writer};
use super::{Opened, StoreError, Warning, layout};
use crate::game::Game;

/// Locks a save and reads it, without its archives.
pub fn take_up(path: &Path) -> Result<(Opened, Writer), StoreError> {
    // Before the lock, so that a mistyped name leaves nothing behind.
    fs::metadata(path).map_err(|error| StoreError::reading(path, &error))?;
    let mut file = SaveFile::claim(path)?;
    let (Loaded { contents, mut tail, text }, mut warnings) = Loaded::best(path)?;
    let game = contents.game;
    let is_damaged = !warnings.is_empty();
    if is_damaged {
        warnings.extend(file.keep_damaged_save().map(Warning::DamageKept));
    }

    let text = text.filter(|text| !is_damaged && layout::is_ours(text, &game) && file.has_length_of(text));
    let backup = Backup::of(file.path(), &game, &contents.past);
    let mut kept_as = None;
    match backup {
        Backup::Same | Backup::Behind => {}
        Backup::Unknown => file.disown_backup(),
        Backup::HasOtherPlay { tail: theirs } => {
            let takes_tail = theirs == Tail::Used && tail == Tail::Unusable;
            kept_as = file.may_write().ok().and_then(|()| keep_as_a_save(file.path(), takes_tail));
            match kept_as {
                Some(_) if takes_tail => tail = Tail::Used,
                Some(_) => {}
                None => file.disown_backup(),
            }
        }
    }
    // The backup is replaced at once, or it would be kept again at each opening.
    let text = text.filter(|_| kept_as.is_none());
    warnings.extend(kept_as.map(Warning::OtherPlayKept));
    if tail == Tail::Unusable {
        let kept_as = file.may_write().ok().and_then(|()| keep_aside(&tail_of(path), "replaced").ok());
        tail = if kept_as.is_some() { Tail::Used } else { tail };
        warnings.push(Warning::UnusedTail(kept_as.unwrap_or_else(|| tail_of(path))));
    }
    warnings.extend(lost_seasons(&game));
    warnings.extend(contents.past.missing_file(file.path()).map(Warning::LostArchive));

    let spent_tail = (tail == Tail::Used).then(|| tail_of(path));
    let resumed = Resumed { past: contents.past, text, is_backed_up: backup == Backup::Same, spent_tail };
    let writer = Writer::resuming(file, &game, resumed);
    Ok((Opened { game, summary: contents.summary, warnings }, writer))
}

#[derive(Clone, Copy, PartialEq)]
enum Backup {
    /// Byte for byte the save.
    Same,
    /// It is missing, or has nothing that the game lacks.
    Behind,
    /// As when an older copy of the save has been put back.
    HasOtherPlay { tail: Tail },
    /// It cannot be understood.
    Unknown,
}

impl Backup {
    fn of(save: &Path, game: &Game, past: &Past) -> Self {
        let path = backup_of(save);
        if !path.is_file() {
            return Self::Behind;
        }
        if are_alike(save, &path).unwrap_or(false) {
            return Self::Same;
        }
        match Loaded::of_file(&path, save) {
            Ok(Loaded { contents, tail, .. })
                if !continues(game, &contents.game) || !past.has_all_of(&contents.past) =>
            {
                Self::HasOtherPlay { tail }
            }
            // Lines past a break cannot be compared, and may be the only ones of their moves.
            Ok(Loaded { contents, .. }) if !matches!(contents.flaw, Some(Flaw::Broken(_))) => Self::Behind,
            _ => Self::Unknown,
        }
    }
}

/// Byte for byte. They are read in pieces, since finding room for a long one takes longer than reading it.
fn are_alike(one: &Path, other: &Path) -> io::Result<bool> {
    const PIECE: usize = 1 << 16;
    let (mut one, mut other) = (BufReader::with_capacity(PIECE, File::open(one)?), File::open(other)?);
    let mut room = vec![0; PIECE];
    loop {
        let piece = one.fill_buf()?;
        if piece.is_empty() {
            return Ok(other.read(&mut room)? == 0);
        }
        let theirs = &mut room[..piece.len()];
        other.read_exact(theirs)?;
        if piece != theirs {
            return Ok(false);
        }
        one.consume(theirs.len());
    }
}

/// Makes the backup of `NAME.json` the save `NAME-kept.json`, which a list of saves then offers.
fn keep_as_a_save(save: &Path, takes_tail: bool) -> Option<PathBuf> {
    let named = |number: u64| {
        let mut name = OsString::from(save.file_stem().unwrap_or_default());
        name.push(if number == 1 { "-kept.json".into() } else { format!("-kept-{number}.json") });
        save.with_file_name(name)
    };
    let kept_as = (1..).map(named).find(|path| is_free(path))?;
    if takes_tail {
        link_or_copy(&tail_of(save), &tail_of(&kept_as)).ok()?;
    }
    link_or_copy(&backup_of(save), &kept_as).ok().map(|()| kept_as)
}
