//! What a game leaves in the hall of fame.

use super::{Session, Surroundings};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking;
use crate::store::fame::{CareerEntry, Entry, Fame};
use crate::store::{self, SeasonFault, StoreError};

impl Session {
    /// Does nothing unless the game has just ended. It plays the whole game again, so a front end chooses the moment.
    /// The game takes on the verdict, so that its summary and its result to share say the same.
    pub fn enter_hall_of_fame(&mut self) -> Result<(), StoreError> {
        if !std::mem::take(&mut self.awaits_its_verdict) || self.view().exhibition().is_some() {
            return Ok(());
        }
        self.at_table(|session, table| {
            let record = if table.game.rules().career.is_some() { record_career } else { record_classic };
            let recorded = record(&mut table.game, &session.surroundings);
            session.sight.labels.clone_from(&table.game.labels);
            table.publish(session.listener.as_ref());
            recorded
        })
    }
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
