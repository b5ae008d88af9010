//! The table: one game with its save and its bots, at which any number of people may sit.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Instant;

use super::clock::Clock;
use super::programs::Programs;
use crate::domain::ids::{PlayerId, SeasonNumber};
use crate::game::Game;
use crate::game::locking::lock;
use crate::store::{Archived, Autosave, StoreError};

/// Asks a front end to look at the table again. It is called on any thread, and must not wait.
pub type Listener = dyn Fn() + Send + Sync;

/// Its lock is the order of arrival, and so of the journal.
#[derive(Clone)]
pub struct SharedTable(Arc<Mutex<Table>>);

pub struct Table {
    pub game: Game,
    autosave: Autosave,
    /// The old steps of a long game, which are read only when all of it is wanted.
    archived: Option<Archived>,
    pub programs: Programs,
    /// Its seed stays secret even once the game is over, since others still play on it.
    pub is_sealed: bool,
    /// Behind a lock of its own, so that drawing it never waits for a rival to think.
    pub(super) pace: Arc<Mutex<Pace>>,
    pub(super) listeners: Listeners,
    /// The season, and its count of steps, when the listeners were last told.
    announced: (SeasonNumber, usize),
    clock: Clock,
}

/// What a host's timers tell the people at a table.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Pace {
    /// When the crew takes over each mover's turn.
    pub deadlines: BTreeMap<PlayerId, Instant>,
    /// Of Classic's live clock.
    pub tick_ends: Option<Instant>,
    pub away: BTreeSet<PlayerId>,
}

#[derive(Clone, Default)]
pub(super) struct Listeners(Arc<Mutex<Vec<Weak<Listener>>>>);

impl Listeners {
    pub(super) fn call_all_but(&self, own: Option<&Arc<Listener>>) {
        let is_another = |listener: &Arc<Listener>| own.is_none_or(|own| !Arc::ptr_eq(own, listener));
        lock(&self.0).iter().filter_map(Weak::upgrade).filter(is_another).for_each(|listener| listener());
    }
}

impl SharedTable {
    pub fn new(game: Game, autosave: Autosave, clock: Clock) -> Self {
        let (archived, programs, listeners) =
            (autosave.take_archived(), Programs::default(), Listeners::default());
        let announced = (game.season(), game.steps_played());
        let (is_sealed, pace) = (false, Arc::default());
        let table =
            Table { game, autosave, archived, programs, is_sealed, pace, listeners, announced, clock };
        table.pass_on_trouble();
        Self(Arc::new(Mutex::new(table)))
    }

    /// A move in which a sitting panicked is taken back before anyone can see it.
    pub fn lock(&self) -> MutexGuard<'_, Table> {
        self.0.lock().unwrap_or_else(|poisoned| {
            self.0.clear_poison();
            let mut table = poisoned.into_inner();
            if table.game.is_halted() {
                table.take_back();
            }
            table
        })
    }

    /// For one who must be the last to leave. It stays while anyone else is there.
    #[cfg(feature = "serve")]
    pub fn try_leave(self) -> Result<Table, Self> {
        let table = Arc::try_unwrap(self.0).map_err(Self)?;
        Ok(table.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// Gives the table to whoever leaves it last.
    pub fn leave(self) -> Option<Table> {
        Arc::into_inner(self.0).map(|table| table.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Table {
    /// It is called when another sitting changes the game, and when trouble with saving starts or ends.
    pub fn listen(&self, listener: &Arc<Listener>) {
        let mut listeners = lock(&self.listeners.0);
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.push(Arc::downgrade(listener));
        // The first write may have failed already.
        if self.autosave.trouble().is_some() {
            listener();
        }
    }

    fn pass_on_trouble(&self) {
        let listeners = self.listeners.clone();
        self.autosave.on_change(Box::new(move || listeners.call_all_but(None)));
    }

    /// Saves the game, and tells every sitting but the one that has changed it.
    pub fn publish(&mut self, changer: Option<&Arc<Listener>>) {
        self.stamp();
        if self.game.is_over() {
            // Its rank and its result go by all of it.
            self.archived.take().inspect(|archived| drop(archived.restore_to(&mut self.game)));
        }
        self.autosave.request(&self.game);
        // A sitting that only looks publishes too, and must not wake all the others again.
        let now = (self.game.season(), self.game.steps_played());
        if std::mem::replace(&mut self.announced, now) != now {
            self.listeners.call_all_but(changer);
        }
    }

    /// Undoes all that has not been [published](Self::publish).
    pub fn take_back(&mut self) {
        let (season, steps) = self.announced;
        if season == self.game.season() {
            self.game.take_back_to(steps);
        }
    }

    /// This also replaces a stamp in the future, which would stop the game from catching up until then.
    fn stamp(&mut self) {
        if self.game.rules().clock.catch_up_days > 0 {
            self.game.labels.played_until = Some(self.clock.unix_time());
        }
    }

    pub fn archived(&self) -> Option<&Archived> {
        self.archived.as_ref()
    }

    /// With its archived steps, unless those are lost.
    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        self.archived.iter().for_each(|archived| drop(archived.restore_to(&mut game)));
        game
    }

    /// So that an endless game takes no more memory as it goes on.
    pub fn let_go_of_archived_steps(&mut self) {
        let Some(archived) = self.autosave.take_archived().filter(|_| !self.game.is_over()) else { return };
        archived.drop_from(&mut self.game);
        self.archived = Some(archived);
    }

    pub fn autosave(&self) -> &Autosave {
        &self.autosave
    }

    /// Goes on saving in a new file. The old one stays as the game is now.
    pub fn save_as(&mut self, path: &Path) -> Result<(), StoreError> {
        self.autosave = Autosave::create(path, &self.whole_game())?;
        self.pass_on_trouble();
        Ok(())
    }

    /// Saves for the last time, and gives the files that were kept aside. If that fails, the game is all
    /// there is, and comes back whole.
    pub fn close(mut self) -> Result<Vec<PathBuf>, Box<(StoreError, Game)>> {
        self.stamp();
        self.autosave.finish(&self.game).map_err(|error| {
            self.archived.inspect(|archived| drop(archived.restore_to(&mut self.game)));
            Box::new((error, self.game))
        })
    }
}
