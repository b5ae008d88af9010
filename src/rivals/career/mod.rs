//! How the computer plays a Career: earning by day, picking in a match, drafting and refitting.
//!
//! Rivals, `simple` and `expert` are one [`Manager`] with different [`Method`]s. It weighs everything in
//! *merit*, the logarithm of fighting power summed over a team: 0.7 is one robot twice as strong.

mod bets;
mod day;
mod draft;
mod layout;
mod market;
mod method;
mod outlook;
mod refit;
mod rounds;
mod search;
#[cfg(test)]
mod tests;
mod tournaments;
mod worth;
mod yard;

use std::collections::VecDeque;

pub use method::{Method, Pursuit};

use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::command::Command;
use crate::domain::player::Player;
use crate::domain::rng::Dice;
use crate::domain::rules::{CareerRules, Rules};
use crate::domain::seats::Decision;
use crate::domain::view::View;

/// How far one turn has come. No game is saved within a turn, so nothing of this needs to be.
#[derive(Default)]
pub struct TurnNotes {
    steps_done: usize,
    planned: VecDeque<Command>,
}

pub struct Manager<'a> {
    view: &'a View<'a>,
    me: &'a Player,
    rules: &'a Rules,
    career: &'a CareerRules,
    method: &'a Method,
    /// For the judgements that Classic has too.
    planner: Planner<'a>,
}

/// One part of a turn. It sees what the parts before it have done.
type Step<'a> = fn(&Manager<'a>) -> Option<Vec<Command>>;

impl<'a> Manager<'a> {
    pub fn new(view: &'a View<'a>, career: &'a CareerRules, method: &'a Method, dice: &mut dyn Dice) -> Self {
        let planner = Planner::new(view, &method.habits, dice);
        Self { view, me: view.me(), rules: view.rules(), career, method, planner }
    }

    pub fn choose(&self, notes: &mut TurnNotes) -> Command {
        loop {
            while let Some(command) = notes.planned.pop_front() {
                if self.view.quote(&command).is_ok() {
                    return command;
                }
            }
            let Some(step) = self.step(notes.steps_done) else { return self.view.move_on() };
            notes.steps_done += 1;
            notes.planned.extend(step(self).unwrap_or_default());
        }
    }

    fn step(&self, place: usize) -> Option<Step<'a>> {
        let steps: &[Step<'a>] = match self.view.decision() {
            Decision::Action => &[
                Self::answer_offer,
                Self::sell_coins,
                Self::buy_coins,
                Self::mend_team,
                Self::mend_spare,
                Self::act,
            ],
            Decision::Match => &[Self::pick_for_a_round],
            // Taking a card ends the turn, so it pays for at most four fresh drafts.
            Decision::Draft => &[
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft,
            ],
            Decision::Refit => &[Self::shop, Self::shop_again, Self::rebuild, Self::tune, Self::hire],
            Decision::NextSeason => &[],
        };
        steps.get(place).copied()
    }

    /// The best pick as often as its foresight, and otherwise whatever is best for this round alone.
    fn pick_for_a_round(&self) -> Option<Vec<Command>> {
        let (played, corner) = self.view.my_match()?;
        let ring = &played.ring;
        let occasion = self.view.division()?.stage.number() << 8 | played.rounds.len() as u64;
        let mut solver = self.view.solver(&played.benches)?;
        let pick = if self.planner.rolls.today(Topic::Pick, occasion) < self.method.foresight {
            solver.best(ring)?.pick
        } else {
            solver.duel().greedy_pick(ring)?
        };
        let robot = played.bench(corner).robots[pick.slot.index()].id;
        Some(vec![Command::SendIn { robot, boost: pick.boost }])
    }
}
