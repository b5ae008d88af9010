//! Decides what a save needs: new steps added to its end, or to be written whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use super::archive::{Archived, Past, is_long};
use super::layout::{EncodedSteps, Snapshot};
use super::save_file::SaveFile;
use super::{StoreError, seasons};
use crate::domain::ids::SeasonNumber;
use crate::game::journal::{Checkpoint, Step};
use crate::game::labels::Labels;
use crate::game::{EarlierSeason, Game};

/// A game as it now stands, and its steps that the writer has not had.
pub struct Update {
    snapshot: Snapshot,
    steps: Vec<Step>,
    /// Set when a Career's next season has begun, whose steps start the journal anew.
    new_season: Option<(Checkpoint, BTreeMap<SeasonNumber, EarlierSeason>)>,
}

impl Update {
    pub fn since(game: &Game, steps: usize) -> Self {
        Self { snapshot: Snapshot::of(game), steps: game.steps_from(steps).to_vec(), new_season: None }
    }

    pub fn of_new_season(game: &Game) -> Self {
        Self {
            new_season: Some((game.origin().clone(), game.earlier_seasons().clone())),
            ..Self::since(game, 0)
        }
    }

    /// This update, and an older one that was never written.
    pub fn after(mut self, older: Option<Self>) -> Self {
        let Some(mut older) = older.filter(|_| self.new_season.is_none()) else { return self };
        older.steps.append(&mut self.steps);
        Self { snapshot: self.snapshot, ..older }
    }
}

/// A save as it was opened.
pub struct Resumed {
    pub past: Past,
    /// `None` unless it is as we would write it.
    pub text: Option<String>,
    pub is_backed_up: bool,
    /// A tail of format 2, to be removed once the save has its steps.
    pub spent_tail: Option<PathBuf>,
}

/// Where the journal is to be had. It is encoded on the saving thread, so that opening does not wait.
enum Unencoded {
    Text { text: String, is_backed_up: bool },
    Steps(Vec<Step>),
}

/// How much of the game is on the disk.
struct Stored {
    steps: usize,
    labels: Labels,
}

pub struct Writer {
    file: SaveFile,
    seasons: BTreeMap<SeasonNumber, Arc<str>>,
    past: Past,
    unencoded: Option<Unencoded>,
    journal: EncodedSteps,
    /// The game after the last of `journal`.
    latest: Option<Snapshot>,
    /// `None` until this season has been written.
    stored: Option<Stored>,
    /// The file is as a whole write would leave it, with a snapshot of its last step.
    is_tidy: bool,
    spent_tail: Option<PathBuf>,
    /// Set when steps have been archived, until the game is told.
    archived: Option<Archived>,
}

impl Writer {
    pub fn new(file: SaveFile, past: Past) -> Self {
        Self {
            file,
            seasons: BTreeMap::new(),
            journal: EncodedSteps::after(&past.checkpoint),
            past,
            unencoded: None,
            latest: None,
            stored: None,
            is_tidy: false,
            spent_tail: None,
            archived: None,
        }
    }

    pub fn resuming(
        file: SaveFile,
        game: &Game,
        Resumed { past, text, is_backed_up, spent_tail }: Resumed,
    ) -> Self {
        let mut writer = Self {
            is_tidy: text.is_some(),
            unencoded: Some(match text {
                Some(text) => Unencoded::Text { text, is_backed_up },
                None => Unencoded::Steps(game.journal().to_vec()),
            }),
            latest: Some(Snapshot::of(game)),
            stored: Some(Stored { steps: game.steps_played(), labels: game.labels.clone() }),
            spent_tail,
            archived: (!past.archives.is_empty()).then(|| Archived::new(past.clone(), file.path())),
            ..Self::new(file, past)
        };
        writer.keep_seasons(game.earlier_seasons());
        writer
    }

    /// The first call on the saving thread. A save that was killed, damaged or of an older format is put right.
    pub fn begin(&mut self) {
        match self.unencoded.take() {
            Some(Unencoded::Text { text, is_backed_up }) => {
                self.journal = EncodedSteps::of_save(&text, &self.past.checkpoint);
                self.file.resume(&text, is_backed_up);
            }
            Some(Unencoded::Steps(steps)) => {
                steps.iter().for_each(|step| self.journal.push(step));
                self.tidy_up();
            }
            None => {}
        }
    }

    pub fn take(&mut self, Update { snapshot, steps, new_season }: Update) {
        if let Some((origin, seasons)) = new_season {
            self.journal = EncodedSteps::after(&origin);
            (self.past, self.stored) = (Past::starting_at(origin), None);
            self.keep_seasons(&seasons);
        }
        steps.iter().for_each(|step| self.journal.push(step));
        (self.latest, self.is_tidy) = (Some(snapshot), false);
    }

    fn keep_seasons(&mut self, earlier: &BTreeMap<SeasonNumber, EarlierSeason>) {
        for (&number, season) in earlier {
            self.seasons.entry(number).or_insert_with(|| seasons::packed(season));
        }
    }

    /// Puts on the disk whatever it lacks. After a failure it can be called again.
    pub fn store(&mut self) -> Result<(), StoreError> {
        let Some(latest) = &self.latest else { return Ok(()) };
        let Some(stored) = &self.stored else { return self.write_whole() };
        let unstored = self.journal.last_number() - stored.steps;
        if unstored == 0 {
            // The time of play alone can wait for the next step.
            let but_for_the_time =
                Labels { played_until: latest.labels.played_until, ..stored.labels.clone() };
            let is_stored = but_for_the_time == latest.labels && self.file.is_as_we_left_it();
            return if is_stored { Ok(()) } else { self.write_whole() };
        }
        let first = self.journal.count().checked_sub(unstored).filter(|&first| first > 0);
        let can_add = !is_long(&self.journal, 0, &latest.rules) && self.file.can_add();
        let Some(first) = first.filter(|_| can_add) else { return self.write_whole() };
        self.check()?;
        let new_labels = Some(&latest.labels).filter(|&labels| *labels != stored.labels);
        self.file.add(&self.journal.addition(first, new_labels))?;
        self.note_stored();
        Ok(())
    }

    /// Stores the game with a snapshot of its last step, which is what other programs expect of a closed save.
    pub fn close(&mut self) -> Result<(), StoreError> {
        self.tidy_up();
        self.store()
    }

    /// A failure costs nothing that [`Writer::store`] would not report.
    fn tidy_up(&mut self) {
        if !self.is_tidy {
            let _ = self.write_whole();
        }
    }

    /// That of loading: what would not open must not replace what does.
    fn check(&self) -> Result<(), StoreError> {
        let checked = self.latest.as_ref().map_or(Ok(()), |latest| latest.world.check(&latest.rules));
        checked.map_err(|unsound| StoreError::damaged(self.file.path(), unsound))
    }

    fn write_whole(&mut self) -> Result<(), StoreError> {
        self.check()?;
        let Some(latest) = &self.latest else { return Ok(()) };
        self.file.may_write()?;
        let archives = self.past.archives.len();
        self.past.absorb(&mut self.journal, &latest.rules, self.file.path());
        if self.past.archives.len() > archives {
            self.archived = Some(Archived::new(self.past.clone(), self.file.path()));
        }
        self.file.write(&[&latest.opening(&self.seasons, &self.past, &self.journal), self.journal.all()])?;
        self.is_tidy = true;
        self.note_stored();
        // One that stays is known at the next opening for one that the save holds.
        let _ = self.spent_tail.take().map(fs::remove_file);
        Ok(())
    }

    fn note_stored(&mut self) {
        let steps = self.journal.last_number();
        self.stored = self.latest.as_ref().map(|latest| Stored { steps, labels: latest.labels.clone() });
    }

    pub fn take_kept_aside(&mut self) -> Vec<PathBuf> {
        self.file.take_kept_aside()
    }

    pub fn take_archived(&mut self) -> Option<Archived> {
        self.archived.take()
    }
}
