//! Plays a recorded game again from its seed, and finds where the record differs.

use std::sync::Arc;

use super::Game;
use super::engine::Engine;
use super::journal::{Checkpoint, Step};
use super::labels::Unranked;
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::turn::Turn;
use crate::domain::world::World;

/// The first thing in a save that the seed and the rules do not give. Each holds what they do give.
#[derive(Debug, PartialEq)]
pub enum Difference {
    /// The journal does not begin with the game.
    NoStart,
    Step {
        index: usize,
        fault: Fault,
    },
    World(Box<World>),
    Rules(Arc<Rules>),
    /// The journal makes the game unranked, and the save does not say so.
    MissingLabel(Unranked),
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    OutOfTurn(Turn),
    Moment(Seconds),
    Refused(Refusal),
    Events(Vec<Event>),
}

/// Rivals' commands are taken from the journal, so a change to how they play breaks no old save.
pub fn verify(game: &Game) -> Result<(), Difference> {
    let first_rules = &game.origin.rules;
    if game.origin != Checkpoint::before_start(Arc::clone(first_rules)) || game.journal.is_empty() {
        return Err(Difference::NoStart);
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
    let missing =
        game.journal.iter().filter_map(label_for).find(|label| !game.labels.unranked.contains(label));
    missing.map_or(Ok(()), |label| Err(Difference::MissingLabel(label)))
}

fn play_again(engine: &mut Engine, step: &Step) -> Result<(), Fault> {
    let (turn, at) = match &step.command {
        Command::House { task: start @ HouseTask::Start { .. } } if engine.world().players.is_empty() => {
            (Turn::House(start.clone()), Seconds::ZERO)
        }
        _ if engine.world().players.is_empty() => return Err(Fault::Refused(Refusal::Unsound)),
        _ => engine.world().turn(engine.rules()),
    };
    if !is_in_turn(step, &turn) {
        return Err(Fault::OutOfTurn(turn));
    }
    if step.at != at {
        return Err(Fault::Moment(at));
    }
    if step.command.authority() == Authority::Referee && !step.is_the_persons() {
        return Err(Fault::Refused(Refusal::RefereeOnly));
    }
    let mut differing = None;
    let mut compare = |_, _, _: &Command, events: &[Event]| {
        differing = (events != step.events).then(|| events.to_vec());
    };
    engine.step(at, step.actor, &step.command, &mut compare).map_err(Fault::Refused)?;
    differing.map_or(Ok(()), |events| Err(Fault::Events(events)))
}

fn is_in_turn(step: &Step, turn: &Turn) -> bool {
    match (step.actor, &step.command) {
        (Some(player), _) => *turn == Turn::Player(player),
        (None, Command::House { task: HouseTask::Branch { .. } }) => *turn != Turn::Over,
        (None, Command::House { task: HouseTask::Adopt { .. } }) => *turn == Turn::Player(PlayerId::PERSON),
        (None, Command::House { task }) => matches!(turn, Turn::House(due) if due == task),
        (None, _) => false,
    }
}

fn label_for(step: &Step) -> Option<Unranked> {
    match &step.command {
        Command::House { task: HouseTask::Branch { .. } } => Some(Unranked::Branched),
        Command::House { task: HouseTask::Adopt { .. } } => Some(Unranked::Modded),
        command => (command.authority() == Authority::Referee).then_some(Unranked::Refereed),
    }
}
