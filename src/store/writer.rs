//! Turns snapshots and new steps into the next version of a save.

use std::path::PathBuf;
use std::sync::Arc;

use super::StoreError;
use super::archive::Past;
use super::document::{CLOSING, EncodedSteps, MOST_SAVE_BYTES, Snapshot};
use super::files::check_size;
use super::save_file::SaveFile;
use super::seasons;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};

/// A game as it now stands, and its steps that are not yet in the save.
pub struct Update {
    pub snapshot: Snapshot,
    pub steps: Vec<Step>,
    /// Set when a Career's next season has begun, whose steps start the journal anew.
    pub new_season: Option<Checkpoint>,
    pub finished_seasons: Vec<Arc<Game>>,
}

impl Update {
    /// This update, and an older one that was never written.
    pub fn after(mut self, older: Option<Self>) -> Self {
        let Some(mut older) = older else { return self };
        if self.new_season.is_none() {
            older.steps.append(&mut self.steps);
            self.steps = older.steps;
            self.new_season = older.new_season;
        }
        older.finished_seasons.append(&mut self.finished_seasons);
        Self { finished_seasons: older.finished_seasons, ..self }
    }
}

pub struct Writer {
    file: SaveFile,
    past: Past,
    /// The save as it was opened. Its steps are copied out at the first write, to keep opening quick.
    opened_text: Option<String>,
    /// What stood before the journal in the last write.
    opening: String,
    journal: EncodedSteps,
    unwritten_seasons: Vec<Arc<Game>>,
}

impl Writer {
    pub fn new(file: SaveFile, past: Past, opened_text: Option<String>) -> Self {
        Self {
            file,
            past,
            opened_text,
            opening: String::new(),
            journal: EncodedSteps::default(),
            unwritten_seasons: Vec::new(),
        }
    }

    /// The first call on the saving thread, so that opening does not wait for it.
    pub fn begin(&mut self) {
        if let Some(text) = &self.opened_text {
            self.file.remember(&[text]);
        }
    }

    /// Takes the update's steps, so after a failure the same update can be tried again.
    pub fn write(&mut self, update: &mut Update) -> Result<(), StoreError> {
        let (path, snapshot) = (self.file.path().to_owned(), &update.snapshot);
        if let Some(origin) = update.new_season.take() {
            self.past = Past::starting_at(origin);
            self.journal = EncodedSteps::default();
            self.opened_text = None;
        }
        self.unwritten_seasons.append(&mut update.finished_seasons);
        if let Some(text) = &self.opened_text {
            self.journal =
                EncodedSteps::of_document(text).map_err(|error| StoreError::damaged(&path, error))?;
            self.opened_text = None;
        }
        std::mem::take(&mut update.steps).into_iter().for_each(|step| self.journal.push(&step));

        // These two checks are those of loading: a file that would not open must not replace one that does.
        snapshot.world.check(&snapshot.rules).map_err(|unsound| StoreError::damaged(&path, unsound))?;
        self.file.lock()?;
        // Before the save that drops their journal. One that fails is tried again, but never holds up the Career.
        self.unwritten_seasons.retain(|season| seasons::write(season, &path).is_err());
        self.past.absorb(&mut self.journal, &snapshot.rules, &path)?;
        self.opening = snapshot.opening(&self.past);
        let parts = [&self.opening, self.journal.all(), CLOSING];
        check_size(&path, parts.iter().map(|part| part.len() as u64).sum(), MOST_SAVE_BYTES)?;
        self.file.write(&parts)
    }

    /// Writes the save again if it was deleted or replaced since it was opened or last written.
    pub fn write_again_if_gone(&mut self) -> Result<(), StoreError> {
        match &self.opened_text {
            _ if self.file.is_as_we_left_it() => Ok(()),
            Some(text) => self.file.write(&[text]),
            None if self.opening.is_empty() => Ok(()),
            None => self.file.write(&[&self.opening, self.journal.all(), CLOSING]),
        }
    }

    pub fn take_kept_aside(&mut self) -> Vec<PathBuf> {
        self.file.take_kept_aside()
    }

    pub fn close(mut self) {
        self.file.update_backup();
    }
}
