//! Games that outside programs play. They are played one at a time, since a bot may remember the last.

use std::sync::Arc;
use std::sync::atomic::Ordering;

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

/// A bot's place on the command line, and its fault.
type Blamed = (usize, Fault);

/// `Bot 1` for the first on the command line.
pub fn seat_name(place: usize) -> Name {
    format!("Bot {}", place + 1).parse().unwrap_or_default()
}

/// A season in which the bots have these seats.
pub fn season_with(seats: &[PlayerId], seed: Seed, rules: &Rules) -> Result<Game, LabError> {
    rules.last_day().ok_or(LabError::Endless)?;
    let too_many = LabError::TooManyBots { bots: seats.len(), seats: rules.seats() as usize };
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
            let blame = |bots: &[Bot], (place, fault): Blamed| {
                // A signal that was meant for the whole job may have reached the bot too.
                if self.is_interrupted() {
                    return Ok(());
                }
                let command = bots[place].terms().command.clone();
                Err(LabError::Bot { seed, number: place + 1, command, fault })
            };
            if let Err(blamed) = self.play_out(&mut game, &mut bots, &seats) {
                return blame(&bots, blamed);
            }
            if self.is_interrupted() {
                break;
            }
            take(&game, &seats);
            (self.on_season)();
            if played + 1 == self.seasons {
                for (bot, seat) in bots.into_iter().zip(seats) {
                    bot.dismiss(&mut game, seat, || self.is_interrupted());
                }
                break;
            }
            if let Err(blamed) = self.let_look_back(&mut game, &mut bots, &seats) {
                return blame(&bots, blamed);
            }
            seats.rotate_left(1);
        }
        Ok(())
    }

    fn is_interrupted(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn play_out(&self, game: &mut Game, bots: &mut [Bot], seats: &[PlayerId]) -> Result<(), Blamed> {
        while !self.is_interrupted()
            && let Some(next) = game.awaited()
            && let Some(place) = seats.iter().position(|&seat| seat == next.player)
        {
            bots[place].play_on(game).map_err(|fault| (place, fault))?;
        }
        Ok(())
    }

    /// Until each is ready for the next game.
    fn let_look_back(&self, game: &mut Game, bots: &mut [Bot], seats: &[PlayerId]) -> Result<(), Blamed> {
        for (place, (bot, &seat)) in bots.iter_mut().zip(seats).enumerate() {
            while !self.is_interrupted() && !bot.look_back(game, seat).map_err(|fault| (place, fault))? {}
        }
        Ok(())
    }
}
