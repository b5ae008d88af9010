//! Several bots against each other, and the built-in rivals in the seats that are left.

use serde::Serialize;

use super::bots::{season_with, seat_name};
use super::stats::{Estimate, Frequency, GroupedFrequency, Moments};
use super::{Lab, LabError};
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::protocol::bot::Bot;
use crate::rivals::estimate::Rough;

#[derive(Debug, Serialize)]
pub struct League {
    /// Those that were finished.
    pub seasons: u64,
    pub seed: Seed,
    /// In the order of the command line.
    pub bots: Vec<BotReport>,
    /// Of the seasons, those that a built-in rival won.
    pub rivals_first: Estimate,
}

#[derive(Debug, Serialize)]
pub struct BotReport {
    pub name: Name,
    pub command: String,
    pub first: Estimate,
    pub rank: Estimate,
    /// In net worth.
    pub gain: Estimate,
    /// Only in a Career's seasons.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub match_share: Option<Estimate>,
}

#[derive(Default)]
struct BotTally {
    first: Frequency,
    rank: Moments,
    gain: Moments,
    matches: GroupedFrequency,
}

impl BotTally {
    /// Gives whether it came first.
    fn add(&mut self, game: &Game, seat: PlayerId) -> bool {
        let world = game.world();
        let standing = world.result.iter().flatten().find(|standing| standing.player == seat);
        let Some((standing, player)) = standing.zip(world.player(seat).ok()) else { return false };
        self.first.add(standing.rank == 1);
        self.rank.add(standing.rank.into());
        self.gain.add((standing.worth - player.opening_worth).rough());
        let results = || world.division.iter().flat_map(|division| &division.results);
        let won = results().filter(|result| result.winner == seat).count();
        self.matches.add(won, won + results().filter(|result| result.loser == seat).count());
        standing.rank == 1
    }
}

impl Lab<'_> {
    /// Under a Career's rules, each game is one season between equal stables.
    pub fn league(&self, rules: &Rules, bots: Vec<Bot>) -> Result<League, LabError> {
        let commands: Vec<String> = bots.iter().map(|bot| bot.terms().command.to_string()).collect();
        let mut tallies: Vec<BotTally> = bots.iter().map(|_| BotTally::default()).collect();
        let mut rivals_first = Frequency::default();
        let start = |seed, seats: &[PlayerId]| season_with(seats, seed, rules);
        self.each_game_of_bots(bots, start, |game, seats| {
            let firsts = tallies.iter_mut().zip(seats).map(|(tally, &seat)| u32::from(tally.add(game, seat)));
            rivals_first.add(firsts.sum::<u32>() == 0);
        })?;
        let report = |(place, (command, tally)): (usize, (String, BotTally))| BotReport {
            name: seat_name(place),
            command,
            first: tally.first.share(),
            rank: tally.rank.mean(),
            gain: tally.gain.mean(),
            match_share: rules.career.is_some().then(|| tally.matches.share()),
        };
        Ok(League {
            seasons: rivals_first.count(),
            seed: self.seed.clone(),
            bots: commands.into_iter().zip(tallies).enumerate().map(report).collect(),
            rivals_first: rivals_first.share(),
        })
    }
}
