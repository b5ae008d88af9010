//! A Career on the screen.

mod collection;
mod deliberate;
mod history;
mod refit;
mod replay;
mod ring;
mod seasons;
pub(super) mod tour;
mod town;
mod winter;

use super::*;
use crate::domain::seats::Decision;

/// A Career that a rival's planner has played until `decision` is asked for the `nth` time, counted from 1.
fn career_at(decision: Decision, nth: u32) -> Game {
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), Rules::career());
    for count in 1..=nth {
        while game.current_view().decision() != decision {
            game.play_turn(Strategy::Rival).unwrap();
        }
        while count < nth && game.current_view().decision() == decision {
            game.play_turn(Strategy::Rival).unwrap();
        }
    }
    game
}
