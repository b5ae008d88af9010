//! Saves a game as it is played, on a thread of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::archive::{Archived, Past};
use super::opening::take_up;
use super::save_file::{SaveFile, backup_of};
use super::writer::{Update, Writer};
use super::{Opened, StoreError, StoreErrorKind};
use crate::domain::ids::SeasonNumber;
use crate::game::Game;
use crate::game::labels::Labels;
use crate::game::locking::lock;

/// Requests that come this soon after a write share the next one.
const REST_AFTER_A_WRITE: Duration = Duration::from_millis(100);
const REST_AFTER_A_FAILURE: Duration = Duration::from_secs(1);

/// Holds a save's lock until it is finished or dropped. Either writes the last request.
pub struct Autosave {
    path: PathBuf,
    /// `None` before the first request of a new save.
    sent: Option<Sent>,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    /// Hangs up once the first write has been tried.
    first_write: Receiver<()>,
}

/// How much of the game has been handed to the saving thread.
#[derive(PartialEq)]
struct Sent {
    season: SeasonNumber,
    steps: usize,
    labels: Labels,
}

impl Sent {
    fn all_of(game: &Game) -> Self {
        Self { season: game.season(), steps: game.steps_played(), labels: game.labels.clone() }
    }
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    /// Apart from `state`, so that the listener may ask what the trouble is.
    listener: Mutex<Option<Box<dyn Fn() + Send>>>,
}

#[derive(Default)]
struct State {
    waiting: Option<Update>,
    trouble: Option<StoreError>,
    kept_aside: Vec<PathBuf>,
    archived: Option<Archived>,
    closing: bool,
}

impl Autosave {
    /// Locks a save and reads it [for play](Opened::for_play), without its archives. The steps that this adds
    /// are written with the first request.
    pub fn open(path: &Path) -> Result<(Opened, Self), StoreError> {
        let (opened, autosave) = Self::open_as_stored(path)?;
        Ok((opened.for_play(path)?, autosave))
    }

    pub(super) fn open_as_stored(path: &Path) -> Result<(Opened, Self), StoreError> {
        let (opened, writer) = take_up(path)?;
        let autosave = Self::start(path, Some(Sent::all_of(&opened.game)), writer)?;
        Ok((opened, autosave))
    }

    /// Starts a new save. The first write follows on the saving thread.
    pub fn create(path: &Path, game: &Game) -> Result<Self, StoreError> {
        let mut autosave = Self::reserve(path, game)?;
        autosave.request(game);
        Ok(autosave)
    }

    /// Starts a new save, and waits until it is on the disk or in [trouble](Self::trouble).
    pub fn create_and_wait(path: &Path, game: &Game) -> Result<Self, StoreError> {
        let autosave = Self::create(path, game)?;
        // A halted game is never written.
        if !game.is_halted() {
            let _ = autosave.first_write.recv();
        }
        Ok(autosave)
    }

    /// Takes the name for a new save, and writes nothing before the first request.
    pub fn reserve(path: &Path, game: &Game) -> Result<Self, StoreError> {
        // An empty file, as `mktemp` leaves, holds nothing to lose unless it is a save that was cut.
        let is_blank = |file: fs::Metadata| file.is_file() && file.len() == 0 && !backup_of(path).exists();
        let ensure_free = || match fs::symlink_metadata(path).map(is_blank) {
            Ok(false) => Err(StoreError::new(StoreErrorKind::Exists, path)),
            _ => Ok(()),
        };
        ensure_free()?;
        let mut file = SaveFile::claim(path)?;
        ensure_free()?;
        // It is all that is left of an earlier save of this name.
        file.disown_backup();
        Self::start(path, None, Writer::new(file, Past::starting_at(game.origin().clone())))
    }

    fn start(path: &Path, sent: Option<Sent>, mut writer: Writer) -> Result<Self, StoreError> {
        let shared = Arc::new(Shared::default());
        lock(&shared.state).archived = writer.take_archived();
        let theirs = Arc::clone(&shared);
        let (unwritten, first_write) = mpsc::channel();
        let thread =
            thread::Builder::new().name("autosave".into()).spawn(move || theirs.serve(writer, unwritten));
        let thread = thread.map_err(|error| StoreError::because(StoreErrorKind::NoThread, path, error))?;
        Ok(Self { path: path.to_owned(), sent, shared, thread: Some(thread), first_write })
    }

    /// Asks for the game to be saved, at the cost of copying its world and its newest steps.
    pub fn request(&mut self, game: &Game) {
        let all = Some(Sent::all_of(game));
        if game.is_halted() || self.sent == all {
            return;
        }
        let update = match std::mem::replace(&mut self.sent, all) {
            Some(sent) if sent.season == game.season() => Update::since(game, sent.steps),
            _ => Update::of_new_season(game),
        };
        let mut state = lock(&self.shared.state);
        let was_idle = state.waiting.is_none();
        state.waiting = Some(update.after(state.waiting.take()));
        drop(state);
        if was_idle {
            self.shared.changed.notify_one();
        }
    }

    /// Why the last write failed, until one succeeds.
    pub fn trouble(&self) -> Option<StoreError> {
        lock(&self.shared.state).trouble.clone()
    }

    /// Where the files now are that were found in the save's place since the last call.
    pub fn take_kept_aside(&self) -> Vec<PathBuf> {
        std::mem::take(&mut lock(&self.shared.state).kept_aside)
    }

    /// All that is in archives, if that is more than at the last call.
    pub fn take_archived(&self) -> Option<Archived> {
        lock(&self.shared.state).archived.take()
    }

    /// `listener` is called, on the saving thread, when trouble starts or ends.
    pub fn on_change(&self, listener: Box<dyn Fn() + Send>) {
        *lock(&self.shared.listener) = Some(listener);
        // The first write may have failed already.
        if self.trouble().is_some() {
            self.shared.tell_listener();
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the game, waits until it is on the disk, and gives up the lock. Gives the last files that were
    /// [kept aside](Self::take_kept_aside).
    pub fn finish(mut self, game: &Game) -> Result<Vec<PathBuf>, StoreError> {
        self.request(game);
        self.stop()?;
        Ok(self.take_kept_aside())
    }

    fn stop(&mut self) -> Result<(), StoreError> {
        lock(&self.shared.state).closing = true;
        self.shared.changed.notify_one();
        match self.thread.take().map(JoinHandle::join) {
            Some(Err(_)) => {
                Err(StoreError::because(StoreErrorKind::Unwritable, &self.path, "saving stopped"))
            }
            _ => self.trouble().map_or(Ok(()), Err),
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        let _ = self.stop();
    }
}

impl Shared {
    fn serve(&self, mut writer: Writer, unwritten: Sender<()>) {
        writer.begin();
        self.report(None, &mut writer);
        let mut unwritten = Some(unwritten);
        let mut has_failed = false;
        loop {
            let (waiting, closing) = self.wait(has_failed);
            waiting.into_iter().for_each(|update| writer.take(update));
            let outcome = if closing { writer.close() } else { writer.store() };
            has_failed = outcome.is_err();
            self.report(outcome.err(), &mut writer);
            drop(unwritten.take());
            if closing {
                return;
            }
            let rest = if has_failed { REST_AFTER_A_FAILURE } else { REST_AFTER_A_WRITE };
            drop(self.changed.wait_timeout_while(lock(&self.state), rest, |state| !state.closing));
        }
    }

    /// Gives the next update, and whether the game is closing. With neither, it is time to try again.
    fn wait(&self, has_failed: bool) -> (Option<Update>, bool) {
        let is_idle = |state: &mut State| state.waiting.is_none() && !has_failed && !state.closing;
        let mut state =
            self.changed.wait_while(lock(&self.state), is_idle).unwrap_or_else(PoisonError::into_inner);
        (state.waiting.take(), state.closing)
    }

    fn report(&self, trouble: Option<StoreError>, writer: &mut Writer) {
        if let Some(archived) = writer.take_archived() {
            lock(&self.state).archived = Some(archived);
        }
        lock(&self.state).kept_aside.extend(writer.take_kept_aside());
        let is_troubled = trouble.is_some();
        let was_troubled = std::mem::replace(&mut lock(&self.state).trouble, trouble).is_some();
        if is_troubled != was_troubled {
            self.tell_listener();
        }
    }

    fn tell_listener(&self) {
        if let Some(listener) = &*lock(&self.listener) {
            listener();
        }
    }
}
