//! Many Careers at once, or many single seasons of one division.

mod outcome;
pub mod report;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::bots::seat_name;
use super::{Lab, LabError};
use crate::domain::career::casting::{CareerOptions, first_season, playable};
use crate::domain::ids::{Name, PlayerId};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::protocol::bot::Bot;
use crate::rivals::{Approach, Strategy};
use outcome::Outcome;
use report::{CareerReport, Tally};

impl Lab<'_> {
    /// Each seed is one Career, which `options` may cut down to one season.
    pub fn careers(
        &self,
        rules: &Arc<Rules>,
        options: CareerOptions,
        approach: Approach,
    ) -> Result<CareerReport, LabError> {
        let rules = playable(Rules::clone(rules))?;
        let start = |seed: u64| first_season(&[], seed.into(), Name::default(), Arc::clone(&rules), options);
        let mut tally = Tally::new(&start(self.seed.key())?.roster);
        let play = |seed| {
            let outcome = Outcome::play(start(seed)?, approach, self.stop);
            (self.on_season)();
            outcome.map_err(|refusal| LabError::Halted { seed, refusal })
        };
        self.each_season(play, |outcome| tally.add(&outcome))?;
        Ok(tally.report(self.seed, options, approach))
    }

    /// The same, with a bot in the seat.
    pub fn careers_of_a_bot(
        &self,
        rules: &Rules,
        options: CareerOptions,
        bot: Bot,
    ) -> Result<CareerReport, LabError> {
        let first =
            first_season(&[], self.seed.key().into(), Name::default(), Arc::new(rules.clone()), options)?;
        let mut tally = Tally::new(&first.roster);
        let start = |seed, _: &[PlayerId]| Ok(Game::career(seed, seat_name(0), rules.clone(), options)?);
        self.each_game_of_bots(vec![bot], start, |game, _| tally.add(&Outcome::of(game)))?;
        Ok(tally.report(self.seed, options, Strategy::Bot.into()))
    }
}
