//! Reads a save, or its backup if that has more of a damaged one. Nothing here changes a file.

use std::fs;
use std::path::Path;

use super::disk::{real_path, stamp};
use super::document::{Contents, Document, FORMAT, Flaw, MOST_SAVE_BYTES};
use super::files::read_unicode;
use super::migration::{self, Tail, tail_of};
use super::save_file::backup_of;
use super::seasons::continues;
use super::{StoreError, StoreErrorKind, Summary, Warning};
use crate::game::Game;

#[derive(Debug)]
pub struct Opened {
    pub game: Game,
    /// What the file says of itself to a list of saves, unless the game has gone on since.
    pub summary: Option<Summary>,
    pub warnings: Vec<Warning>,
}

impl Opened {
    /// A game that is only looked at stays as its file has it. One that is played on may first have to move to the town.
    pub fn for_play(mut self, path: &Path) -> Result<Self, StoreError> {
        let has_moved = self.game.move_to_town();
        if has_moved.map_err(|_| StoreError::damaged(path, "it cannot go on under today's rules"))? {
            self.summary = None;
            self.warnings.push(Warning::MovedToTown);
        }
        Ok(self)
    }
}

/// One file as it was read: a save, or its backup.
pub struct Loaded {
    pub contents: Contents,
    pub tail: Tail,
    /// The file's text, if that holds all of `contents` and nothing else.
    pub text: Option<String>,
}

impl Loaded {
    /// `file` is `save` itself or its backup.
    pub fn of_file(file: &Path, save: &Path) -> Result<Self, StoreError> {
        let (mut document, text) = match read_unicode(file, MOST_SAVE_BYTES) {
            Ok(text) => (Document::parse(file, &text)?, Some(text)),
            Err(error) if error.kind() == StoreErrorKind::Damaged => {
                (before_garbage(file).ok_or(error)?, None)
            }
            Err(error) => return Err(error),
        };
        let tail = migration::add_tail(&mut document, save);
        let mut contents = document.into_contents(file)?;
        let has_gathered = migration::gather_career(&mut contents, save);
        let is_all = contents.is_snapshot_current && contents.flaw.is_none() && tail == Tail::Absent;
        Ok(Self { contents, tail, text: text.filter(|_| is_all && !has_gathered) })
    }

    /// A read that overlaps a write finds the file torn, so it is made again.
    fn of_file_in_play(save: &Path) -> Result<Self, StoreError> {
        const MOST_TRIES: usize = 4;
        for _ in 1..MOST_TRIES {
            let before = stamp(save);
            let loaded = Self::of_file(save, save)?;
            if loaded.contents.flaw.is_none() || stamp(save) == before {
                return Ok(loaded);
            }
        }
        Self::of_file(save, save)
    }

    /// The most that can be had of a game, and why that is not simply what its save holds.
    pub fn best(save: &Path) -> Result<(Self, Vec<Warning>), StoreError> {
        let backup_path = backup_of(&real_path(save));
        let (damage, own) = match Self::of_file_in_play(save) {
            Ok(own) => match &own.contents.flaw {
                Some(flaw) => (flaw.as_damage(save), Some(own)),
                None => return Ok((own, Vec::new())),
            },
            Err(damage) if damage.kind() == StoreErrorKind::Damaged => (damage, None),
            Err(error) => return Err(error),
        };
        match (Self::of_file(&backup_path, save), own) {
            (Ok(backup), own) if own.as_ref().is_none_or(|own| backup.is_better_than(own)) => {
                let warnings =
                    [Warning::FromBackup(damage)].into_iter().chain(backup.early_end(&backup_path));
                Ok((backup, warnings.collect()))
            }
            (_, Some(own)) => {
                let warnings = Vec::from_iter(own.early_end(save));
                Ok((own, warnings))
            }
            (Err(error), None) if error.kind() == StoreErrorKind::Newer => Err(error),
            (_, None) => Err(damage),
        }
    }

    /// It has more of the game than a flawed save; or as much, and shows that a broken one has lost nothing.
    fn is_better_than(&self, flawed: &Self) -> bool {
        let (ours, theirs) = (&self.contents, &flawed.contents);
        let vouches = ours.flaw.is_none() && theirs.flaw != Some(Flaw::Torn);
        continues(&ours.game, &theirs.game) && (vouches || !continues(&theirs.game, &ours.game))
    }

    fn early_end(&self, file: &Path) -> Option<Warning> {
        Some(match self.contents.flaw.as_ref()? {
            Flaw::Torn => Warning::Torn,
            flaw => {
                Warning::Shortened { damage: flaw.as_damage(file), steps: self.contents.game.steps_played() }
            }
        })
    }
}

/// A write may be torn inside a character, or leave bytes that are no text at all.
fn before_garbage(file: &Path) -> Option<Document> {
    let bytes = file.is_file().then(|| fs::read(file))?.ok()?;
    Document::salvage(bytes.utf8_chunks().next()?.valid()).filter(|document| document.format == FORMAT)
}

pub fn lost_seasons(game: &Game) -> Option<Warning> {
    Some(game.lost_seasons()).filter(|lost| !lost.is_empty()).map(Warning::LostSeasons)
}

fn read_with(
    path: &Path,
    finish: impl FnOnce(&mut Contents) -> Result<(), StoreError>,
) -> Result<Opened, StoreError> {
    let (Loaded { mut contents, tail, .. }, mut warnings) = Loaded::best(path)?;
    finish(&mut contents)?;
    let unused_tail = (tail == Tail::Unusable).then(|| Warning::UnusedTail(tail_of(path)));
    warnings.extend(unused_tail.into_iter().chain(lost_seasons(&contents.game)));
    Ok(Opened { game: contents.game, summary: contents.summary, warnings })
}

/// A game with its whole history, archives included.
pub fn read(path: &Path) -> Result<Opened, StoreError> {
    read_with(path, |contents| contents.past.restore_to(&mut contents.game, path))
}

/// A game with the steps since its checkpoint: enough to play on.
pub fn read_recent(path: &Path) -> Result<Opened, StoreError> {
    read_with(path, |_| Ok(()))
}
