//! Uses the time in which the player thinks.

use std::thread::{Builder, JoinHandle};

use super::Session;
use crate::domain::ids::SeasonNumber;

/// The latest guess: the season and its count of steps, and the thread that thinks it through.
pub(super) struct Ahead {
    from: (SeasonNumber, usize),
    thread: Option<JoinHandle<()>>,
}

impl Session {
    /// For a front end that has shown all it has to, and is about to wait. Nothing depends on it but time.
    pub fn think_ahead(&mut self) {
        // So that no key has to make the accounts.
        self.history();
        self.ask_for_the_verdict();
        self.let_rivals_think();
    }

    fn let_rivals_think(&mut self) {
        if self.view().town_rules().is_none() || !self.view().may_act() {
            return;
        }
        let table = self.table.lock();
        let from = (table.game.season(), table.game.steps_played());
        let is_busy = |ahead: &Ahead| ahead.thread.as_ref().is_some_and(|thread| !thread.is_finished());
        if self.ahead.as_ref().is_some_and(|ahead| ahead.from == from || is_busy(ahead)) {
            return;
        }
        let thread = table.game.guess().and_then(|guess| Builder::new().spawn(|| guess.think_through()).ok());
        self.ahead = Some(Ahead { from, thread });
    }
}
