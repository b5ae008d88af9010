//! Many seasons at once, and their statistics.
//!
//! Seasons are played on every core but tallied in the order of their seeds, so no figure depends
//! on the number of threads.

pub mod balance;
mod bots;
pub mod career;
mod career_printers;
pub mod comparison;
mod dead_ends;
mod idle_keys;
pub mod league;
mod money_loops;
pub mod report;
mod season;
pub mod stats;
mod tables;
pub mod threads;
mod town_dead_ends;
mod trial;
pub mod warning;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rayon::prelude::*;

use crate::domain::career::casting::CareerError;
use crate::domain::ids::Seed;
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::protocol::bot::BotCommand;
use crate::protocol::fault::Fault;
use crate::rivals::Strategy;
use comparison::{Comparison, Differences};
use report::{Report, Tally};
use season::Season;

/// Seasons for each thread between two tallies: enough to keep all busy, and all that is ever held.
const BATCH: u64 = 64;

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    #[error("these rules have no last day, so no season ends; set `season.days` to 1 or more")]
    Endless,
    #[error("the season of seed {seed} could not go on: {refusal}")]
    Halted { seed: u64, refusal: Refusal },
    #[error("in the game of seed {seed}, bot {number} (`{command}`) {fault}")]
    Bot { seed: u64, number: usize, command: BotCommand, fault: Fault },
    #[error("these rules have {seats} seats, which is too few for {bots} bots; raise `rivals.count`")]
    TooManyBots { bots: usize, seats: usize },
    #[error(transparent)]
    Career(#[from] CareerError),
}

/// A range of seeds, and the means to play them.
pub struct Lab<'a> {
    /// Season `n`, counted from 0, has this seed plus `n`.
    pub seed: &'a Seed,
    pub seasons: u64,
    pub pool: &'a rayon::ThreadPool,
    /// Once set, the seasons finished so far are the result.
    pub stop: &'a AtomicBool,
    pub on_season: &'a (dyn Fn() + Sync),
}

impl Lab<'_> {
    pub fn simulate(&self, rules: &Arc<Rules>, strategy: Strategy) -> Result<Report, LabError> {
        let mut tally = Tally::new(rules, strategy);
        self.each_season(|seed| self.play(seed, rules, strategy), |season| tally.add(&season))?;
        Ok(tally.report(self))
    }

    /// Plays both sets of rules on each seed.
    pub fn compare(&self, both: [&Arc<Rules>; 2], strategy: Strategy) -> Result<Comparison, LabError> {
        let (mut tallies, mut differences) =
            (both.map(|rules| Tally::new(rules, strategy)), Differences::default());
        let play = |seed| Ok(self.play(seed, both[0], strategy)?.zip(self.play(seed, both[1], strategy)?));
        self.each_season(play, |(first, second)| {
            tallies[0].add(&first);
            tallies[1].add(&second);
            differences.add(&first, &second);
        })?;
        let [rules, against] = tallies.map(|tally| tally.report(self));
        Ok(Comparison { rules, against, differences: differences.report() })
    }

    fn play(&self, seed: u64, rules: &Arc<Rules>, strategy: Strategy) -> Result<Option<Season>, LabError> {
        rules.last_day().ok_or(LabError::Endless)?;
        let season = Season::play(&seed.into(), rules, strategy, self.stop);
        (self.on_season)();
        season.map_err(|refusal| LabError::Halted { seed, refusal })
    }

    /// Hands over each seed's result in order, up to the first that was cut short.
    fn each_season<T: Send>(
        &self,
        play: impl Fn(u64) -> Result<Option<T>, LabError> + Sync,
        mut take: impl FnMut(T),
    ) -> Result<(), LabError> {
        let (first, batch) = (self.seed.key(), BATCH * self.pool.current_num_threads() as u64);
        for start in (0..self.seasons).step_by(batch as usize) {
            let places = (0..batch.min(self.seasons - start) as usize).into_par_iter().with_max_len(1);
            let results: Vec<_> = self
                .pool
                .install(|| places.map(|place| play(first.wrapping_add(start + place as u64))).collect());
            for result in results {
                let Some(result) = result? else { return Ok(()) };
                take(result);
            }
        }
        Ok(())
    }
}
