//! Games that outside programs play. They are played one at a time, since a bot may remember the last.

use std::sync::Arc;

use super::report::{Report, Tally};
use super::season::Season;
use super::{Lab, LabError};
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::rules::Rules;
use crate::domain::seats::Seat;
use crate::game::Game;
use crate::protocol::bot::Bot;
use crate::protocol::fault::Fault;
use crate::rivals::Strategy;

/// `Bot 1` for the first on the command line.
pub fn seat_name(place: usize) -> Name {
    format!("Bot {}", place + 1).parse().unwrap_or_default()
}

/// A season in which the bots have these seats.
pub fn season_with(seats: &[PlayerId], seed: Seed, rules: &Rules) -> Result<Game, LabError> {
    rules.last_day().ok_or(LabError::Endless)?;
    let too_many = LabError::TooManyBots { bots: seats.len(), seats: rules.rivals.count as usize + 1 };
    let seats = seats.iter().enumerate().map(|(place, &seat)| Seat::program(seat, seat_name(place)));
    Game::with_seats(seed, seats, rules.clone()).map_err(|_| too_many)
}

impl Lab<'_> {
    pub fn simulate_a_bot(&self, rules: &Arc<Rules>, bot: Bot) -> Result<Report, LabError> {
        let mut tally = Tally::new(rules, Strategy::Bot);
        let start = |seed, seats: &[PlayerId]| season_with(seats, seed, rules);
        self.each_game_of_bots(vec![bot], start, |game, _| tally.add(&Season::of(game)))?;
        Ok(tally.report(self))
    }

    /// The bots have the first seats, and move on by one in each game. Both calls are given each bot's seat.
    pub(super) fn each_game_of_bots(
        &self,
        mut bots: Vec<Bot>,
        start: impl Fn(Seed, &[PlayerId]) -> Result<Game, LabError>,
        mut take: impl FnMut(&Game, &[PlayerId]),
    ) -> Result<(), LabError> {
        let mut seats: Vec<PlayerId> = (0..bots.len() as u32).map(PlayerId).collect();
        for played in 0..self.seasons {
            let seed = self.seed.key().wrapping_add(played);
            let mut game = start(seed.into(), &seats)?;
            let mut outcome = self.play_out(&mut game, &mut bots, &seats);
            if outcome.is_ok() {
                take(&game, &seats);
                (self.on_season)();
                if played + 1 == self.seasons {
                    bots.into_iter()
                        .zip(seats)
                        .for_each(|(bot, seat)| bot.dismiss(&mut game, seat, self.stop));
                    break;
                }
                outcome = bots.iter_mut().enumerate().try_for_each(|(place, bot)| {
                    bot.await_next_game(&mut game, seats[place], self.stop).map_err(|fault| (place, fault))
                });
            }
            match outcome {
                Ok(()) => seats.rotate_left(1),
                Err((_, Fault::Interrupted)) => break,
                Err((place, fault)) => {
                    let command = bots[place].terms().command.clone();
                    return Err(LabError::Bot { seed, number: place + 1, command, fault });
                }
            }
        }
        Ok(())
    }

    /// An error has the place of the bot at fault.
    fn play_out(&self, game: &mut Game, bots: &mut [Bot], seats: &[PlayerId]) -> Result<(), (usize, Fault)> {
        while let Some(place) =
            game.awaited().and_then(|next| seats.iter().position(|&seat| seat == next.player))
        {
            bots[place].take_turn(game, self.stop).map_err(|fault| (place, fault))?;
        }
        Ok(())
    }
}
