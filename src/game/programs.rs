//! An outside program as a person's rival.

use super::Game;
use crate::domain::career::casting::{Cast, seat_of_a_program};
use crate::domain::career::roster::Roster;
use crate::domain::ids::{Name, PlayerId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::seats::Seat;

impl Game {
    /// This game from its start, with a program in a rival's seat. In a Career that rival keeps its own name.
    pub(crate) fn against_a_program(self, name: Name) -> Result<Self, Refusal> {
        let (seed, rules) = (self.seed.clone(), Rules::clone(&self.origin.rules));
        let mut game = match self.roster() {
            Some(roster) => {
                let program = Some(seat_of_a_program(None, &roster.progress));
                Self::of_cast(Cast { seed, rules, roster: Roster { program, ..roster.clone() } })?
            }
            None => {
                let person = Seat::person(PlayerId::PERSON, self.host_view().me().name.clone());
                Self::with_seats(seed, [person, Seat::program(PlayerId(1), name)], rules)?
            }
        };
        game.labels.unranked.extend(self.labels.unranked);
        Ok(game)
    }

    /// The first seat that a program plays beside the host.
    pub(crate) fn program_seat(&self) -> Option<PlayerId> {
        let mut players = self.world().players.iter();
        players.find(|player| player.is_program && player.id != self.host()).map(|player| player.id)
    }
}
