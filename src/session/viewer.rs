//! What a session keeps for each person: their accounts, and how much of the journal they have been told.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ops::Deref;

use super::aftermath::{Moment, PrizeGiving};
use super::books::{Books, closed_day};
use super::career::builds::Milestone;
use super::career::ring::{MatchReport, MyMatch};
use super::table::Table;
use crate::domain::career::division::Stage;
use crate::domain::event::Event;
use crate::domain::ids::{AbilityId, PlayerId, RobotId};
use crate::domain::mode::Mode;
use crate::domain::seats::Decision;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;

pub struct Viewer {
    player: PlayerId,
    /// Made when first needed, since a long game's first frame should not wait for them.
    books: OnceCell<Books>,
    /// The sets that their team has had since they sat down.
    sets: Option<Vec<AbilityId>>,
    /// The house's offers that they have not been asked about, since they could not have answered yet.
    offers: Vec<RobotId>,
    /// How many of the game's steps they have been told of.
    told: usize,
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
    /// They need telling of nothing so far, but how the match ended if the draft is still to come.
    pub fn all_of(game: &Game, seats: &[PlayerId]) -> BTreeMap<PlayerId, Self> {
        let is_drafting = !game.is_over() && game.current_view().decision() == Decision::Draft;
        let ended = is_drafting.then(|| game.journal().iter().rposition(ends_a_match)).flatten();
        let told = ended.map_or(game.steps_played(), |place| game.origin().steps + place);
        let viewer = |player| Self { player, books: OnceCell::new(), sets: None, offers: Vec::new(), told };
        seats.iter().map(|&seat| (seat, viewer(seat))).collect()
    }

    /// The table is asked for only the first time.
    pub fn books<T: Deref<Target = Table>>(&self, table: impl FnOnce() -> T) -> &Books {
        self.books.get_or_init(|| Books::of(&table(), self.player))
    }

    /// Keeps their accounts up, and leaves the telling for their turn.
    pub fn keep_up(&mut self, game: &Game) {
        if let Some(books) = self.books.get_mut() {
            books.keep_up(game);
        }
    }

    /// What this person should stop for, of all that has happened since they were last told.
    pub fn moments(&mut self, table: &Table, view: &View) -> Vec<Moment> {
        let game = &table.game;
        self.keep_up(game);
        let steps = game.steps_from(std::mem::replace(&mut self.told, game.steps_played()));
        let givings = PrizeGiving::all_in(steps, view).into_iter();
        let mut moments: Vec<Moment> = givings.map(|giving| Moment::PrizeGiving(Box::new(giving))).collect();
        // The season's summary takes the place of the last recap, and no offer can be answered any more.
        let closed = steps.iter().rev().find_map(closed_day).filter(|_| !view.is_over());
        // Net worth wins nothing in a Career, so its days have none.
        let recapped = closed.filter(|_| view.mode() == Mode::Classic);
        moments.extend(recapped.map(|day| Moment::Recap(self.books(|| table).recap(day))));
        moments.extend(Milestone::all_in(steps, &mut self.sets, view).into_iter().map(Moment::Milestone));
        moments.extend(moments_in_the_ring(game.journal(), steps, view));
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
}
