//! What a game leaves in the hall of fame.

use std::collections::BTreeSet;

use super::{Session, Surroundings};
use crate::domain::ids::GadgetId;
use crate::domain::seats::Decision;
use crate::domain::view::View;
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

    /// Adds to the collection. If that cannot be written, it is tried again with the next new gadget.
    pub(super) fn collect_gadgets(&mut self) {
        let in_sight = gadgets_in_sight(&self.view());
        if !in_sight.is_subset(&self.gadgets_met) {
            self.gadgets_met.extend(in_sight);
            let _ = Fame::meet_gadgets(&self.surroundings.home, &self.gadgets_met);
        }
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

/// At night: the player's own, their next rival's, and those on offer.
fn gadgets_in_sight(view: &View) -> BTreeSet<GadgetId> {
    let Some(division) =
        view.division().filter(|_| view.decision() != Decision::Action && view.exhibition().is_none())
    else {
        return BTreeSet::new();
    };
    let (me, rival) = (view.me(), view.opponent().and_then(|rival| view.player(rival)));
    let robots = me.robots.iter().chain(rival.into_iter().flat_map(|rival| rival.robots));
    let owned = robots.flat_map(|robot| &robot.build.gadgets).chain(&me.stable.locker).map(|owned| owned.id);
    let drafted = me.stable.draft.iter().map(|card| card.gadget.id);
    owned.chain(drafted).chain(division.shop.iter().map(|item| item.gadget)).collect()
}
