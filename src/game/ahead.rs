//! Rivals think while a person does. A copy of the game is played on as it is likely to go, and thrown away: all that
//! stays is the matches that they tried, in their memory. A wrong guess therefore changes nothing.

use super::Game;
use super::engine::{Engine, Taken};
use crate::domain::command::Command;
use crate::domain::seats::Decision;

/// The game as it stood, and the moves that may come next.
pub struct Guess {
    engine: Engine,
    moves: Vec<Command>,
}

impl Game {
    /// `None` unless a Career's rivals are waiting for one last mover.
    pub(crate) fn guess(&self) -> Option<Guess> {
        let view = self.current_view();
        let is_the_last = self.world().movers(self.rules()).count() == 1;
        // Dice of the caller's own would be used up.
        if view.town_rules().is_none() || !is_the_last || self.engine.own_dice.is_some() {
            return None;
        }
        let moves = match view.decision() {
            Decision::Match => view.options(),
            Decision::Action | Decision::Refit => vec![view.move_on()],
            Decision::Draft | Decision::NextSeason => return None,
        };
        Some(Guess { engine: self.engine.clone(), moves })
    }
}

impl Guess {
    pub fn think_through(self) {
        let player = self.engine.current_view().me().id;
        for command in &self.moves {
            _ = self.engine.clone().play_as(player, command, &mut |_: Taken| {});
        }
    }
}
