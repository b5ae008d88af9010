//! Adds new steps to a save's tail, and now and then folds that into the save.

use std::path::PathBuf;
use std::sync::Arc;

use super::StoreError;
use super::archive::{Archived, Past, is_long};
use super::document::{CLOSING, EncodedSteps, MOST_SAVE_BYTES, Snapshot};
use super::files::check_size;
use super::save_file::SaveFile;
use super::seasons;
use super::tail::{Found, Head, line_of_labels};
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

/// A save is written whole once its tail is as long as itself, so the cost of that is spread evenly over the moves.
const LEAST_TAIL_TO_FOLD: u64 = 256 * 1024;
/// So many times longer, it no longer waits for a quiet moment.
const OVERDUE: u64 = 2;

/// A save as it was opened.
pub struct Resumed {
    pub text: String,
    pub tail: Found,
    /// The game that `text` holds, and its steps. `None` if its tail has more.
    pub game: Option<(Snapshot, usize)>,
}

pub struct Writer {
    file: SaveFile,
    past: Past,
    /// Its steps are copied out at the first write, to keep opening quick.
    resumed: Option<Resumed>,
    journal: EncodedSteps,
    /// The game after the last of `journal`.
    latest: Option<Snapshot>,
    /// Whether the save lacks any of `journal`, or the latest labels.
    is_behind: bool,
    save_length: u64,
    unwritten_seasons: Vec<Arc<Game>>,
    /// Set when steps have been archived, until the game is told.
    archived: Option<Archived>,
}

impl Writer {
    pub fn new(file: SaveFile, past: Past, resumed: Option<Resumed>) -> Self {
        Self {
            file,
            past,
            save_length: resumed.as_ref().map_or(0, |resumed| resumed.text.len() as u64),
            resumed,
            journal: EncodedSteps::default(),
            latest: None,
            is_behind: false,
            unwritten_seasons: Vec::new(),
            archived: None,
        }
    }

    /// The first call on the saving thread, so that opening does not wait for it.
    pub fn begin(&mut self) {
        let Some(Resumed { text, tail, game }) = &mut self.resumed else { return };
        let game = game.take();
        let head = game.as_ref().map(|(snapshot, steps)| Head::new(&snapshot.seed, *steps, &snapshot.world));
        self.file.resume(text, *tail, head);
        self.latest = game.map(|(snapshot, _)| snapshot);
    }

    /// After a failure, [`Writer::fold`] tries again.
    pub fn write(&mut self, update: Update) -> Result<(), StoreError> {
        let Update { snapshot, steps, new_season, mut finished_seasons } = update;
        let must_fold = new_season.is_some() || snapshot.world.is_over();
        if let Some(origin) = new_season {
            self.past = Past::starting_at(origin);
            self.journal = EncodedSteps::default();
            self.resumed = None;
        }
        self.unwritten_seasons.append(&mut finished_seasons);
        if let Some(Resumed { text, .. }) = self.resumed.take() {
            self.journal = EncodedSteps::of_document(&text).expect("it has been read once");
        }
        // The labels come first, since a step may be what they mark.
        let is_relabelled = self.latest.as_ref().is_none_or(|latest| latest.labels != snapshot.labels);
        let mut lines = if is_relabelled { line_of_labels(&snapshot.labels) } else { String::new() };
        for step in &steps {
            lines.extend([&self.journal.push(step), "\n"]);
        }
        self.latest = Some(snapshot);
        self.is_behind = true;

        // A tail that had missed these lines could take no later ones.
        self.keep(&lines, must_fold).inspect_err(|_| self.file.close_tail())
    }

    fn keep(&mut self, lines: &str, must_fold: bool) -> Result<(), StoreError> {
        let has_room = |length: u64| length + (lines.len() as u64) < OVERDUE * self.length_to_fold();
        let is_to_archive =
            self.latest.as_ref().is_some_and(|latest| is_long(&self.journal, 0, &latest.rules));
        if must_fold || is_to_archive || !self.file.open_tail().is_some_and(has_room) {
            return self.fold();
        }
        self.check()?;
        self.file.add_to_tail(lines)
    }

    fn length_to_fold(&self) -> u64 {
        self.save_length.max(LEAST_TAIL_TO_FOLD)
    }

    /// Whether the next quiet moment should be used to fold.
    pub fn is_due_to_fold(&self) -> bool {
        self.is_behind && self.file.open_tail().is_some_and(|length| length >= self.length_to_fold())
    }

    /// That of loading: what would not open must not replace what does.
    fn check(&self) -> Result<(), StoreError> {
        let checked = self.latest.as_ref().map_or(Ok(()), |latest| latest.world.check(&latest.rules));
        checked.map_err(|unsound| StoreError::damaged(self.file.path(), unsound))
    }

    /// Writes the save whole, unless it is that already.
    pub fn fold(&mut self) -> Result<(), StoreError> {
        if !self.is_behind && self.unwritten_seasons.is_empty() && self.file.is_as_we_left_it() {
            return Ok(());
        }
        if let Some(Resumed { text, .. }) = &self.resumed {
            return self.file.write(&[text], None);
        }
        self.check()?;
        let (path, Some(latest)) = (self.file.path().to_owned(), &self.latest) else { return Ok(()) };
        self.file.lock()?;
        // Before the save that drops their journal. One that fails is tried again, but never holds up the Career.
        self.unwritten_seasons.retain(|season| seasons::write(season, &path).is_err());
        let archives = self.past.archives.len();
        self.past.absorb(&mut self.journal, &latest.rules, &path)?;
        if self.past.archives.len() > archives {
            self.archived = Some(Archived::new(self.past.clone(), &path));
        }
        let parts = [&latest.opening(&self.past), self.journal.all(), CLOSING];
        let length = parts.iter().map(|part| part.len() as u64).sum();
        check_size(&path, length, MOST_SAVE_BYTES)?;
        let steps = self.past.checkpoint.steps + self.journal.count();
        self.file.write(&parts, Some(Head::new(&latest.seed, steps, &latest.world)))?;
        (self.save_length, self.is_behind) = (length, false);
        Ok(())
    }

    pub fn take_kept_aside(&mut self) -> Vec<PathBuf> {
        self.file.take_kept_aside()
    }

    pub fn take_archived(&mut self) -> Option<Archived> {
        self.archived.take()
    }
}
