//! What a game leaves in the hall of fame.

use std::collections::BTreeSet;
use std::panic::resume_unwind;
use std::thread::{Builder, JoinHandle};

use super::table::SharedTable;
use super::{Session, Surroundings};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking;
use crate::store::fame::{CareerEntry, Entry, Fame};
use crate::store::{self, SeasonFault, StoreError};

/// Why a game is unranked, and whether its entry could be stored.
type Finding = (BTreeSet<Unranked>, Result<(), StoreError>);

/// Whether a finished game is ranked. It is all played again to find out.
pub(super) enum Verdict {
    Due,
    Underway(JoinHandle<Finding>),
}

impl Session {
    /// Has it found on a thread, while the player reads the last result.
    pub(super) fn ask_for_the_verdict(&mut self) {
        if matches!(self.verdict, Some(Verdict::Due)) {
            let (table, surroundings) = (self.table.clone(), self.surroundings.clone());
            let thread = Builder::new().spawn(move || record(&table, &surroundings));
            self.verdict = Some(thread.map_or(Verdict::Due, Verdict::Underway));
        }
    }

    /// Does nothing unless the game has just ended. The game takes on the verdict, so that its summary and its result
    /// to share say the same.
    pub fn enter_hall_of_fame(&mut self) -> Result<(), StoreError> {
        let (reasons, recorded) = match self.verdict.take() {
            None => return Ok(()),
            Some(Verdict::Due) => record(&self.table, &self.surroundings),
            Some(Verdict::Underway(thread)) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
        };
        self.at_table(|session, table| {
            table.game.labels.unranked = reasons;
            session.sight.labels.clone_from(&table.game.labels);
            table.publish(session.listener.as_ref());
        });
        recorded
    }
}

/// It works on a copy, so that no key waits for the table.
fn record(table: &SharedTable, surroundings: &Surroundings) -> Finding {
    let mut game = table.lock().game.clone();
    let record = if game.rules().career.is_some() { record_career } else { record_classic };
    let recorded = record(&mut game, surroundings);
    (game.labels.unranked, recorded)
}

fn record_classic(
    game: &mut Game,
    Surroundings { home, clock, .. }: &Surroundings,
) -> Result<(), StoreError> {
    let entry = Entry::of(game, clock.today());
    game.labels.unranked.clone_from(&entry.unranked);
    game.labels.unranked.extend(Fame::record(home, entry)?);
    Ok(())
}

/// A season that was played on its own has no place there.
fn record_career(game: &mut Game, Surroundings { home, clock, .. }: &Surroundings) -> Result<(), StoreError> {
    let mut reasons = ranking::reasons_against(game);
    if reasons.is_empty() {
        // A season that is lost costs only its replay.
        let faults = store::check_earlier_seasons(game);
        let is_forged = faults.iter().any(|(_, fault)| !matches!(fault, SeasonFault::Unread(_)));
        reasons.extend(is_forged.then_some(Unranked::Unverified));
    }
    game.labels.unranked = reasons;
    if let Some(entry) = CareerEntry::of(game, clock.today()) {
        game.labels.unranked.extend(Fame::record(home, entry)?);
    }
    Ok(())
}
