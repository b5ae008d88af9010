//! Who plays each seat, and whose input the game awaits.

use serde::{Deserialize, Serialize};

use super::ids::{Name, PlayerId};
use super::player::Player;
use super::refusal::{Refusal, ensure};
use super::rules::Rules;
use super::turn::Turn;
use super::world::World;

pub const MOST_SEATS: usize = 201;

/// Where a seat's commands come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Controller {
    /// The game stops for this seat, and asks.
    Person,
    /// A built-in rival, which the game plays itself.
    Script,
    /// An outside program. The game stops for it as for a person.
    Program,
}

/// A seat that is played from outside the game. Built-in rivals take all the others.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub(crate) player: PlayerId,
    pub(crate) name: Name,
    pub(crate) controller: Controller,
}

impl Seat {
    /// A person in this seat.
    pub fn person(player: PlayerId, name: Name) -> Self {
        Self { player, name, controller: Controller::Person }
    }

    /// An outside program in this seat.
    pub fn program(player: PlayerId, name: Name) -> Self {
        Self { player, name, controller: Controller::Program }
    }
}

/// What a player is asked to decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Decision {
    /// What to do next in the day: any command that the rules allow.
    Action,
    /// In a Career's match: which robot to send in, and whether to boost.
    Match,
    /// Which gadget to draft.
    Draft,
    /// How to build for the next match, until the player is ready.
    Refit,
    /// Nothing but to be ready, between two seasons of a Career.
    NextSeason,
}

/// The input without which a game cannot go on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Awaited {
    pub player: PlayerId,
    pub controller: Controller,
    pub decision: Decision,
}

/// There must be a seat to stop for, and each must be a different one of those that the rules have.
pub fn check(seats: &[Seat], rules: &Rules) -> Result<(), Refusal> {
    let last = PlayerId(rules.rivals.count);
    ensure(!seats.is_empty(), || Refusal::BadSeats { last })?;
    for (place, seat) in seats.iter().enumerate() {
        let is_free = seats[..place].iter().all(|earlier| earlier.player != seat.player);
        let is_from_outside = seat.controller != Controller::Script;
        ensure(seat.player <= last && is_free && is_from_outside, || Refusal::BadSeats { last })?;
    }
    Ok(())
}

impl Player {
    pub fn controller(&self) -> Controller {
        match (self.is_program, self.style) {
            (true, _) => Controller::Program,
            (false, Some(_)) => Controller::Script,
            (false, None) => Controller::Person,
        }
    }

    pub fn is_scripted(&self) -> bool {
        self.controller() == Controller::Script
    }
}

impl World {
    pub fn is_scripted(&self, seat: PlayerId) -> bool {
        self.players.get(seat.index()).is_some_and(Player::is_scripted)
    }

    /// Whose game it is, for its summary and its record: the first person, else the first program.
    pub fn host(&self) -> Option<PlayerId> {
        let first = |controller| self.players.iter().find(|player| player.controller() == controller);
        first(Controller::Person).or_else(|| first(Controller::Program)).map(|player| player.id)
    }

    /// `None` while the house or a script is to move, and once the game is over.
    pub fn awaited(&self, rules: &Rules) -> Option<Awaited> {
        // A world that has not started has no turns yet.
        self.players.first()?;
        let player = match self.turn(rules).0 {
            Turn::Player(player) => player,
            Turn::Over if self.is_between_seasons() => self.host()?,
            Turn::Over | Turn::House(_) => return None,
        };
        let controller = self.players.get(player.index())?.controller();
        (controller != Controller::Script).then_some(Awaited {
            player,
            controller,
            decision: self.decision(),
        })
    }
}
