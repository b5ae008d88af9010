//! How the computer plays a Career: walking the town, refitting, picking in a match, drafting and wintering.
//!
//! Rivals, `simple` and `expert` are one [`Manager`], whose skill limits its search. It tries builds in whole matches,
//! and weighs everything in *merit*: 0.7 is what one robot twice as strong adds to an even match.

mod answer;
mod draft;
mod judge;
mod layout;
mod memory;
mod method;
mod outlook;
mod refit;
mod rough;
mod search;
mod shelf;
#[cfg(test)]
mod tests;
mod town;
mod winter;
mod worth;

use std::cell::OnceCell;
use std::collections::VecDeque;

pub use memory::Memory;
pub use method::{Method, Pursuit, Ranking};

use super::estimate::{Chance, Rough, best};
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::career::ring::{Corner, Match, Pick};
use crate::domain::career::solver::Prospect;
use crate::domain::command::Command;
use crate::domain::player::Player;
use crate::domain::rng::Dice;
use crate::domain::rules::{CareerRules, Rules, Term};
use crate::domain::seats::Decision;
use crate::domain::view::View;

/// The chance of a match that it will give up to keep a contract.
const FOR_A_CONTRACT: Chance = 0.06;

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
    memory: &'a Memory,
    /// For the judgements that Classic has too.
    planner: Planner<'a>,
    /// Whom it tries builds against in this decision.
    partners: OnceCell<Vec<judge::Partner>>,
}

/// One part of a turn. It sees what the parts before it have done.
type Step<'a> = fn(&Manager<'a>) -> Option<Vec<Command>>;

impl<'a> Manager<'a> {
    pub fn new(
        view: &'a View<'a>,
        career: &'a CareerRules,
        method: &'a Method,
        memory: &'a Memory,
        dice: &mut dyn Dice,
    ) -> Self {
        let planner = Planner::new(view, &method.habits, dice);
        Self {
            view,
            me: view.me(),
            rules: view.rules(),
            career,
            method,
            memory,
            planner,
            partners: OnceCell::new(),
        }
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
            // A tournament's attempts and the exchange's orders are the longest visits.
            Decision::Action => {
                &[Self::take_a_stop, Self::choose_again, Self::choose_again, Self::choose_again]
            }
            Decision::Match => &[Self::pick_for_a_round],
            // Taking a card ends the turn, so it pays for at most four fresh drafts.
            Decision::Draft => &[
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft_or_redraft,
                Self::draft,
            ],
            Decision::Refit => &[Self::rebuild],
            Decision::NextSeason => {
                &[Self::buy_a_perk, Self::buy_a_perk, Self::buy_a_perk, Self::pack, Self::retire_a_veteran]
            }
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
            let weighed = |prospect: Prospect| {
                let bonus =
                    if self.suits_the_contract(prospect.pick, played, corner) { FOR_A_CONTRACT } else { 0.0 };
                (prospect.pick, prospect.match_chance.rough() + bonus)
            };
            match self.me.stable.tonight.contract {
                Some(_) => best(solver.prospects(ring).into_iter().map(weighed))?.0,
                None => solver.best(ring)?.pick,
            }
        } else {
            solver.duel().greedy_pick(ring)?
        };
        Some(vec![played.send_in(corner, pick)])
    }

    /// Whether this pick does what tonight's contract asks, where a single pick can.
    fn suits_the_contract(&self, pick: Pick, played: &Match, corner: Corner) -> bool {
        let signed = self.me.stable.tonight.contract.zip(self.view.town_rules());
        let Some(terms) = signed.and_then(|(offer, town)| town.contract(offer.contract)) else {
            return false;
        };
        let (team, is_first) = (&played.bench(corner).robots, played.rounds.is_empty());
        let power = team[pick.slot.index()].power;
        match terms.term {
            Term::NoBoost => !pick.boost && played.ring.boosts_spent[corner.index()] == 0,
            Term::EveryBoost => pick.boost,
            Term::BoostFirst => is_first && pick.boost,
            Term::BoostLast => pick.boost == (played.ring.standing[corner.other().index()].count() == 1),
            Term::LeadWeakest => is_first && team.iter().all(|mate| mate.power >= power),
            Term::LeadStrongest => is_first && team.iter().all(|mate| mate.power <= power),
            _ => false,
        }
    }
}
