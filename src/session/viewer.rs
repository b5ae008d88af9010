//! What a session keeps for each person: their accounts, and how much of the journal they have been told.

use std::collections::BTreeMap;

use super::aftermath::{Moment, PrizeGiving, Recap};
use super::career::ring::{MatchReport, MyMatch};
use crate::domain::career::division::Stage;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::seats::{Controller, Decision};
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::ledger::Ledger;
use crate::game::replay::WorthHistory;

pub struct Viewer {
    pub history: WorthHistory,
    /// How many steps of the journal have been read.
    read: usize,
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
    /// One for each seat that is not a script's.
    pub fn all_of(game: &Game) -> BTreeMap<PlayerId, Self> {
        let seats = game.host_view().players().filter(|player| player.controller != Controller::Script);
        seats.map(|player| (player.id, Self::new(game, player.id))).collect()
    }

    /// One who needs telling of nothing so far, but how the match ended if the draft is still to come.
    fn new(game: &Game, player: PlayerId) -> Self {
        let history = WorthHistory::new(game, player);
        let nights = [history.accounts.ledger; 2];
        let mut viewer = Self { history, read: 0, nights };
        viewer.read_on(game.journal());
        if !game.is_over() && game.current_view().decision() == Decision::Draft {
            viewer.read = game.journal().iter().rposition(ends_a_match).unwrap_or(viewer.read);
        }
        viewer
    }

    /// Gives the steps that are new. A journal that cannot be folded costs the charts, not the game.
    fn read_on<'a>(&mut self, journal: &'a [Step]) -> &'a [Step] {
        for end in (self.read..journal.len()).filter(|&place| closed_day(&journal[place]).is_some()) {
            let _ = self.history.catch_up(&journal[..=end]);
            self.nights = [self.nights[1], self.history.accounts.ledger];
        }
        let _ = self.history.catch_up(journal);
        &journal[std::mem::replace(&mut self.read, journal.len())..]
    }

    /// What this person should stop for, of all that has happened since they were last told.
    pub fn moments(&mut self, journal: &[Step], view: &View) -> Vec<Moment> {
        let steps = self.read_on(journal);
        let givings = PrizeGiving::all_in(steps, view).into_iter();
        let mut moments: Vec<Moment> = givings.map(|giving| Moment::PrizeGiving(Box::new(giving))).collect();
        // The season's summary takes the place of the last recap, and no offer can be answered any more.
        let closed = steps.iter().rev().find_map(closed_day).filter(|_| !view.is_over());
        moments.extend(closed.map(|day| Moment::Recap(self.recap(day))));
        moments.extend(moments_in_the_ring(journal, steps, view));
        if view.is_over() {
            return moments;
        }
        for event in steps.iter().flat_map(|step| &step.events) {
            if let Event::OfferMade { robot, .. } = *event
                && view.me().offer_for(robot).is_some()
            {
                moments.push(Moment::Offer(robot));
            }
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
