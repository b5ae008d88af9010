//! The record of a game: every step, the rivals' and the house's too.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::engine::{Observer, Taken};
use crate::domain::apply::Applied;
use crate::domain::career::division::MatchResult;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::domain::world::World;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub at: Seconds,
    /// `None` is the house.
    pub actor: Option<PlayerId>,
    pub command: Command,
    pub events: Vec<Event>,
    /// The draws that it was decided with, if they were not the seed's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub draws: Vec<Rate>,
}

impl Step {
    pub fn is_by(&self, player: PlayerId) -> bool {
        self.actor == Some(player)
    }

    /// Of a player's match, if it ends one.
    pub fn result_for(&self, player: PlayerId) -> Option<MatchResult> {
        self.events.iter().find_map(|event| match *event {
            Event::MatchEnded { result, .. } if result.is_of(player) => Some(result),
            _ => None,
        })
    }

    /// Whether it gives this seat of a standing town to a newcomer.
    pub fn moves_in(&self, seat: PlayerId) -> bool {
        self.events.iter().any(|event| matches!(event, Event::MovedIn { player, .. } if *player == seat))
    }

    /// Without what none of these seats may know: others' commands, their private events, and the house's plans.
    pub fn known_to(&self, seats: &[PlayerId]) -> Self {
        // Both sides of an exhibition watch each pick from its pack.
        let is_open =
            seats.iter().any(|&seat| self.is_by(seat)) || matches!(self.command, Command::DraftOnto { .. });
        let known = |event: &Event| match *event {
            _ if seats.iter().any(|&seat| event.is_visible_to(seat)) => Some(event.clone()),
            Event::Attempted { player, tournament, ref attempt } => {
                Some(Event::Attempted { player, tournament, attempt: attempt.as_others_hear_of_it()? })
            }
            _ => None,
        };
        Self {
            command: if is_open { self.command.clone() } else { Command::UNSEEN },
            events: self.events.iter().filter_map(known).collect(),
            draws: Vec::new(),
            ..*self
        }
    }

    pub fn adopted_rules(&self) -> Option<&Arc<Rules>> {
        match &self.command {
            Command::House { task } => task.new_rules(),
            _ => None,
        }
    }
}

pub fn recorder(steps: &mut Vec<Step>) -> impl Observer {
    |Taken { at, actor, command, events, draws }: Taken| {
        steps.push(Step {
            at,
            actor,
            command: command.clone(),
            events: events.to_vec(),
            draws: draws.to_vec(),
        });
    }
}

/// A game as it stood after some number of steps.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub steps: usize,
    pub rules: Arc<Rules>,
    pub world: World,
}

impl Checkpoint {
    pub fn before_start(rules: Arc<Rules>) -> Self {
        Self { steps: 0, rules, world: World::default() }
    }

    /// Moves on by one step, trusting its events.
    pub fn fold(&mut self, step: &Step) -> Applied {
        step.events.iter().try_for_each(|event| self.world.apply(event))?;
        if let Some(rules) = step.adopted_rules() {
            self.rules = Arc::clone(rules);
        }
        self.steps += 1;
        Ok(())
    }

    /// The game after the last of `steps` at which it could rest, trusting their events. One that is unsound
    /// costs only its own move and those after.
    pub fn after_whole_moves(self, steps: &[Step]) -> Self {
        if steps.is_empty() {
            return self;
        }
        let (mut state, mut whole) = (self.clone(), self.steps);
        let _: Applied = steps.iter().try_for_each(|step| {
            state.fold(step)?;
            if state.world.is_at_rest(&state.rules) {
                state.world.check(&state.rules)?;
                whole = state.steps;
            }
            Ok(())
        });
        match whole - self.steps {
            count if count == steps.len() => state,
            count => self.after_whole_moves(&steps[..count]),
        }
    }

    /// A player's view, once the game has started.
    pub fn view(&self, viewer: PlayerId) -> Option<View<'_>> {
        View::seen_by(&self.world, &self.rules, viewer)
    }
}
