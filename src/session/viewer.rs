//! What a session keeps for each person: their accounts, and how much of the journal they have been told.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::aftermath::{Moment, PrizeGiving, Recap};
use super::career::builds::Milestone;
use super::career::ring::{MatchReport, MyMatch, RefitSearch};
use super::table::Table;
use crate::domain::career::division::Stage;
use crate::domain::event::Event;
use crate::domain::ids::{AbilityId, PlayerId, RobotId};
use crate::domain::mode::Mode;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};
use crate::game::ledger::{Accounts, Ledger};
use crate::game::replay::WorthHistory;
use crate::store::Archived;

/// In an endless game: a hundred days of the built-in rules.
const MOST_TICKS_CHARTED: usize = 2400;

pub struct Viewer {
    pub history: WorthHistory,
    /// For their latest match.
    pub refit_search: Option<Arc<RefitSearch>>,
    /// The sets that their team has had since they sat down.
    sets: Option<Vec<AbilityId>>,
    /// The house's offers that they have not been asked about, since they could not have answered yet.
    offers: Vec<RobotId>,
    /// How many of the game's steps they have been told of.
    told: usize,
    /// How many are in `history`. `None` once one could not be folded, which costs the charts and not the game.
    folded: Option<usize>,
    /// The ledger at the end of the last two days.
    nights: [Ledger; 2],
}

fn closed_day(step: &Step) -> Option<Day> {
    match step.events.first() {
        Some(Event::DayClosed { day, .. }) => Some(*day),
        _ => None,
    }
}

fn ends_a_match(step: &Step) -> bool {
    step.events.iter().any(|event| matches!(event, Event::MatchEnded { .. }))
}

/// What the latest steps of the journal hold of the player's match, and of playoffs that they are out of.
fn moments_in_the_ring(journal: &[Step], steps: &[Step], view: &View) -> Vec<Moment> {
    let me = view.me().id;
    let is_my_round =
        |event: &&Event| matches!(event, Event::RoundFought { players, .. } if players.contains(&me));
    let fought = steps.iter().flat_map(|step| &step.events).filter(is_my_round).count();
    let has_ended = steps.iter().any(ends_a_match);
    let mine = (fought > 0 || has_ended).then(|| MyMatch::latest(journal, me));
    let Some(mine) = mine.flatten() else { return Vec::new() };

    let mut moments = Vec::new();
    if fought > 0 {
        let mut rounds = mine.rounds(view);
        moments.push(Moment::Rounds(rounds.split_off(rounds.len().saturating_sub(fought))));
    }
    // Its report is its ending, and stays.
    if view.exhibition().is_some() {
        return moments;
    }
    let has_missed_the_final = has_ended && view.is_over() && mine.stage != Stage::Final;
    moments.extend(MatchReport::of(mine, steps, view).map(|report| Moment::MatchOver(Box::new(report))));
    moments.extend(has_missed_the_final.then_some(Moment::Playoffs));
    moments
}

impl Viewer {
    /// If the archives are lost, their accounts begin after those. So they do in a standing town, whose past has no bound.
    pub fn all_of(table: &Table, seats: &[PlayerId]) -> BTreeMap<PlayerId, Self> {
        let (game, archived) =
            (&table.game, table.archived().filter(|_| !table.game.world().is_standing_town));
        let from = |origin: &Checkpoint| -> BTreeMap<PlayerId, Self> {
            seats.iter().map(|&seat| (seat, Self::new(origin, seat))).collect()
        };
        let from_the_start = |archived: &Archived| {
            let mut viewers = from(archived.origin());
            archived
                .for_each(|steps| viewers.values_mut().for_each(|viewer| viewer.fold(&steps, game)))
                .ok()?;
            viewers.values().all(|viewer| viewer.folded == Some(game.origin().steps)).then_some(viewers)
        };
        let mut viewers = archived.and_then(from_the_start).unwrap_or_else(|| from(game.origin()));
        viewers.values_mut().for_each(|viewer| viewer.join(game));
        viewers
    }

    fn new(origin: &Checkpoint, player: PlayerId) -> Self {
        let history = WorthHistory::new(origin, player);
        let nights = [history.accounts.ledger; 2];
        Self {
            history,
            refit_search: None,
            sets: None,
            offers: Vec::new(),
            told: origin.steps,
            folded: Some(origin.steps),
            nights,
        }
    }

    /// They need telling of nothing so far, but how the match ended if the draft is still to come.
    fn join(&mut self, game: &Game) {
        self.read_on(game);
        if !game.is_over() && game.current_view().decision() == Decision::Draft {
            let ended = game.journal().iter().rposition(ends_a_match);
            self.told = ended.map_or(self.told, |place| game.origin().steps + place);
        }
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

    /// Gives the steps that are new to them.
    fn read_on<'a>(&mut self, game: &'a Game) -> &'a [Step] {
        self.keep_up(game);
        game.steps_from(std::mem::replace(&mut self.told, game.steps_played()))
    }

    /// Keeps their accounts up, and leaves the telling for their turn.
    pub fn keep_up(&mut self, game: &Game) {
        if let Some(folded) = self.folded {
            self.fold(game.steps_from(folded), game);
        }
        self.refit_search.iter().for_each(RefitSearch::start);
    }

    /// What this person should stop for, of all that has happened since they were last told.
    pub fn moments(&mut self, game: &Game, view: &View) -> Vec<Moment> {
        let (journal, steps) = (game.journal(), self.read_on(game));
        let givings = PrizeGiving::all_in(steps, view).into_iter();
        let mut moments: Vec<Moment> = givings.map(|giving| Moment::PrizeGiving(Box::new(giving))).collect();
        // The season's summary takes the place of the last recap, and no offer can be answered any more.
        let closed = steps.iter().rev().find_map(closed_day).filter(|_| !view.is_over());
        // Net worth wins nothing in a Career, so its days have none.
        moments.extend(
            closed.filter(|_| view.mode() == Mode::Classic).map(|day| Moment::Recap(self.recap(day))),
        );
        moments.extend(Milestone::all_in(steps, &mut self.sets, view).into_iter().map(Moment::Milestone));
        moments.extend(moments_in_the_ring(journal, steps, view));
        if view.is_over() {
            return moments;
        }
        for event in steps.iter().flat_map(|step| &step.events) {
            if let Event::OfferMade { robot, .. } = *event
                && view.me().offer_for(robot).is_some()
            {
                self.offers.push(robot);
            }
        }
        if view.may_act() {
            let standing = self.offers.drain(..).filter(|&robot| view.me().offer_for(robot).is_some());
            moments.extend(standing.map(Moment::Offer));
        }
        moments
    }

    fn recap(&self, day: Day) -> Recap {
        let [before, after] = &self.nights;
        let earlier = |name| before.parts().find(|&(part, _)| part == name).map(|(_, amount)| amount);
        let changes = after.parts().map(|(name, amount)| (name, amount - earlier(name).unwrap_or_default()));
        Recap { day, parts: changes.filter(|(_, change)| !change.is_zero()).collect() }
    }
}
