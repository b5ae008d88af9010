//! Turns snapshots and new steps into the next version of a save.

use super::StoreError;
use super::archive::Past;
use super::document::{CLOSING, EncodedSteps, MOST_SAVE_BYTES, Snapshot};
use super::files::check_size;
use super::save_file::SaveFile;
use crate::game::journal::Step;

/// A game as it now stands, and its steps that are not yet in the save.
pub struct Update {
    pub snapshot: Snapshot,
    pub steps: Vec<Step>,
}

pub struct Writer {
    file: SaveFile,
    past: Past,
    /// The save as it was opened. Its steps are copied out at the first write, to keep opening quick.
    opened_text: Option<String>,
    journal: EncodedSteps,
}

impl Writer {
    pub fn new(file: SaveFile, past: Past, opened_text: Option<String>) -> Self {
        Self { file, past, opened_text, journal: EncodedSteps::default() }
    }

    /// Takes the update's steps, so after a failure the same update can be tried again.
    pub fn write(&mut self, update: &mut Update) -> Result<(), StoreError> {
        let (path, snapshot) = (self.file.path().to_owned(), &update.snapshot);
        if let Some(text) = &self.opened_text {
            self.journal =
                EncodedSteps::of_document(text).map_err(|error| StoreError::damaged(&path, error))?;
            self.opened_text = None;
        }
        std::mem::take(&mut update.steps).into_iter().for_each(|step| self.journal.push(&step));

        // These two checks are those of loading: a file that would not open must not replace one that does.
        snapshot.world.check(&snapshot.rules).map_err(|unsound| StoreError::damaged(&path, unsound))?;
        self.file.lock()?;
        self.past.absorb(&mut self.journal, &snapshot.rules, &path)?;
        let parts = [&snapshot.opening(&self.past), self.journal.all(), CLOSING];
        check_size(&path, parts.iter().map(|part| part.len() as u64).sum(), MOST_SAVE_BYTES)?;
        self.file.write(&parts)
    }

    pub fn close(mut self) {
        self.file.update_backup();
    }
}
