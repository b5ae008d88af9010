//! One person's accounts of a season, which are folded from its whole journal.

use std::sync::Arc;

use super::aftermath::Recap;
use super::career::ring::RefitSearch;
use super::table::Table;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::time::Day;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};
use crate::game::ledger::{Accounts, Ledger};
use crate::game::replay::WorthHistory;
use crate::store::Archived;

/// In an endless game: a hundred days of the built-in rules.
const MOST_TICKS_CHARTED: usize = 2400;

pub struct Books {
    pub history: WorthHistory,
    /// For their latest match.
    pub refit_search: Option<Arc<RefitSearch>>,
    /// How many steps are in `history`. `None` once one could not be folded, which costs the charts and not the game.
    folded: Option<usize>,
    /// The ledger at the end of the last two days.
    nights: [Ledger; 2],
}

pub fn closed_day(step: &Step) -> Option<Day> {
    match step.events.first() {
        Some(Event::DayClosed { day, .. }) => Some(*day),
        _ => None,
    }
}

impl Books {
    /// If the archives are lost, they begin after those. So they do in a standing town, whose past has no bound.
    pub fn of(table: &Table, player: PlayerId) -> Self {
        let game = &table.game;
        let from_the_start = |archived: &Archived| {
            let mut books = Self::starting_at(archived.origin(), player);
            archived.for_each(|steps| books.fold(&steps, game)).ok()?;
            (books.folded == Some(game.origin().steps)).then_some(books)
        };
        let archived = table.archived().filter(|_| !game.world().is_standing_town);
        let mut books =
            archived.and_then(from_the_start).unwrap_or_else(|| Self::starting_at(game.origin(), player));
        books.keep_up(game);
        books
    }

    fn starting_at(origin: &Checkpoint, player: PlayerId) -> Self {
        let history = WorthHistory::new(origin, player);
        let nights = [history.accounts.ledger; 2];
        Self { history, refit_search: None, folded: Some(origin.steps), nights }
    }

    pub fn keep_up(&mut self, game: &Game) {
        if let Some(folded) = self.folded {
            self.fold(game.steps_from(folded), game);
        }
        self.refit_search.iter().for_each(RefitSearch::start);
    }

    fn fold(&mut self, steps: &[Step], game: &Game) {
        for step in steps {
            self.folded = self.folded.and_then(|count| self.history.fold(step).ok().map(|()| count + 1));
            let Accounts { state, viewer, .. } = &self.history.accounts;
            self.refit_search = RefitSearch::after(step, state, *viewer).or(self.refit_search.take());
            if step.moves_in(*viewer) {
                self.history = WorthHistory::new(state, *viewer);
                self.nights = [self.history.accounts.ledger; 2];
            }
            if closed_day(step).is_some() {
                self.nights = [self.nights[1], self.history.accounts.ledger];
            }
        }
        // A ghost's line is laid beside the whole of the player's.
        if game.rules().last_day().is_none() && game.labels.ghost.is_none() {
            let samples = &mut self.history.samples;
            samples.drain(..samples.len().saturating_sub(MOST_TICKS_CHARTED));
        }
    }

    pub fn recap(&self, day: Day) -> Recap {
        let [before, after] = &self.nights;
        let earlier = |name| before.parts().find(|&(part, _)| part == name).map(|(_, amount)| amount);
        let changes = after.parts().map(|(name, amount)| (name, amount - earlier(name).unwrap_or_default()));
        Recap { day, parts: changes.filter(|(_, change)| !change.is_zero()).collect() }
    }
}
