//! The town: its map, its stops, and the stable.

mod map;
mod stops;

use super::tour::short_career;
use super::*;
use crate::domain::career::town::Stop;
use crate::domain::ids::StopId;
use crate::domain::rules::StopKind;
use crate::domain::time::Day;
use crate::session::career::town::StopCard;

pub fn morning(mut game: Game) -> Game {
    game.play(&Command::Ready {}).unwrap();
    game
}

/// The first morning in a town of only this kind of stop, with one of them in the row that is being walked.
pub fn before(kind: StopKind, like: &Game) -> Game {
    let mut rules = Rules::clone(like.rules());
    let town = rules.career.as_mut().unwrap().town.as_mut().unwrap();
    town.stops.retain(|site| site.kind == kind);
    rules.tournaments.iter_mut().for_each(|tournament| tournament.days = vec![Day(1)]);
    let mut game = morning(Game::new(7.into(), "Ada".parse().unwrap(), rules));
    while game.host_view().town().is_some_and(|town| town.stops_in(town.row).next().is_none()) {
        game.play(&Command::WAIT_A_TICK).unwrap();
    }
    game
}

fn first_morning() -> Driver {
    Driver::playing(morning(short_career(&[])))
}

impl Driver {
    fn row(&self) -> u32 {
        self.view().town().unwrap().row.0
    }

    fn card(&self, stop: u32) -> StopCard {
        let view = self.view();
        StopCard::of(view.town().unwrap().stop(StopId(stop)).unwrap(), &view, self.text())
    }

    #[track_caller]
    fn stop(&self) -> Stop {
        self.view().call().expect("the player is at a stop").1.clone()
    }

    /// The moves since the opening refit.
    fn walked(&self) -> Vec<Command> {
        self.moves().split_off(1)
    }
}
