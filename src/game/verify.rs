//! Plays a recorded game again from its seed, and finds where the record differs.

use std::sync::Arc;

use super::Game;
use super::dice::OwnDice;
use super::engine::{Engine, Taken};
use super::journal::{Checkpoint, Step};
use super::labels::Unranked;
use super::ranking::{daily_seed, shown_by_journal};
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::turn::Turn;
use crate::domain::units::Rate;
use crate::domain::world::World;

/// The first thing in a save that the seed and the rules do not give. Each holds what they do give.
#[derive(Debug, PartialEq)]
pub enum Difference {
    /// The journal does not begin with the game.
    NoStart,
    /// A Career starts from other stables than its seed gives.
    Roster,
    Step {
        index: usize,
        fault: Fault,
    },
    World(Box<World>),
    Rules(Arc<Rules>),
    /// The journal makes the game unranked, and the save does not say so.
    MissingLabel(Unranked),
    /// It is labelled as the challenge of a day whose seed it does not have.
    NotTheDaily,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    OutOfTurn(Turn),
    Moment(Seconds),
    Refused(Refusal),
    Events(Vec<Event>),
    /// The step records more or fewer draws of its own dice than deciding it takes.
    Draws(Vec<Rate>),
}

/// Rivals' commands are taken from the journal, so a change to how they play breaks no old save.
/// So are the draws of a game that had its own dice.
pub fn verify(game: &Game) -> Result<(), Difference> {
    let first_rules = &game.origin.rules;
    if game.origin != Checkpoint::before_start(Arc::clone(first_rules)) || game.journal.is_empty() {
        return Err(Difference::NoStart);
    }
    if !game.has_a_true_start() {
        return Err(Difference::Roster);
    }
    let mut engine = Engine::resume(&game.seed, Arc::clone(first_rules), World::default());
    for (index, step) in game.journal.iter().enumerate() {
        play_again(&mut engine, step).map_err(|fault| Difference::Step { index, fault })?;
    }
    if engine.rules() != game.rules() {
        return Err(Difference::Rules(Arc::clone(engine.rules())));
    }
    if engine.world() != game.world() {
        return Err(Difference::World(Box::new(engine.world().clone())));
    }
    if game.labels.daily.as_ref().is_some_and(|date| daily_seed(date).as_ref() != Some(&game.seed)) {
        return Err(Difference::NotTheDaily);
    }
    let missing = shown_by_journal(game).find(|label| !game.labels.unranked.contains(label));
    missing.map_or(Ok(()), |label| Err(Difference::MissingLabel(label)))
}

/// How many of these steps, from the first on, are what the seed and the rules give after `start`.
pub fn count_that_follow(seed: &Seed, start: Checkpoint, steps: &[Step]) -> usize {
    let mut engine = Engine::resume(seed, start.rules, start.world);
    steps.iter().take_while(|step| play_again(&mut engine, step).is_ok()).count()
}

fn play_again(engine: &mut Engine, step: &Step) -> Result<(), Fault> {
    let (turn, at) = match &step.command {
        Command::House { task: start } if start.is_a_start() && engine.world().players.is_empty() => {
            (Turn::House(start.clone()), Seconds::ZERO)
        }
        _ if engine.world().players.is_empty() => return Err(Fault::Refused(Refusal::Unsound)),
        _ => engine.world().turn(engine.rules()),
    };
    if !is_in_turn(step, &turn, engine) {
        return Err(Fault::OutOfTurn(turn));
    }
    let at = mover_in(step).and_then(|player| engine.view_of(player).ok()).map_or(at, |view| view.now());
    if step.at != at {
        return Err(Fault::Moment(at));
    }
    if step.command.authority() == Authority::Referee && engine.awaited().is_none() {
        return Err(Fault::Refused(Refusal::RefereeOnly));
    }
    let mut fault = None;
    let mut compare = |taken: Taken| {
        if taken.events != step.events {
            fault = Some(Fault::Events(taken.events.to_vec()));
        } else if taken.draws != step.draws {
            fault = Some(Fault::Draws(taken.draws.to_vec()));
        }
    };
    engine.own_dice = (!step.draws.is_empty()).then(|| OwnDice::recorded(&step.draws));
    engine.step(at, step.actor, &step.command, &mut compare).map_err(Fault::Refused)?;
    fault.map_or(Ok(()), Err)
}

/// Whose turn a step takes.
fn mover_in(step: &Step) -> Option<PlayerId> {
    match step.command {
        Command::House { task: HouseTask::TimeUp { player } | HouseTask::StandIn { player } } => {
            step.actor.or(Some(player))
        }
        _ => step.actor,
    }
}

fn is_in_turn(step: &Step, turn: &Turn, engine: &Engine) -> bool {
    if let Some(player) = mover_in(step) {
        return engine.world().may_act(engine.rules(), player);
    }
    match (step.actor, &step.command) {
        (None, Command::House { task: HouseTask::Branch { .. } }) => *turn != Turn::Over,
        (
            None,
            Command::House {
                task: HouseTask::EndTick | HouseTask::MoveIn { .. } | HouseTask::MoveOut { .. },
            },
        ) => engine.world().is_at_rest(engine.rules()),
        (None, Command::House { task }) if task.new_rules().is_some() => engine.awaited().is_some(),
        (None, Command::House { task }) => matches!(turn, Turn::House(due) if due == task),
        _ => false,
    }
}
