//! Many Careers at once, or many single seasons of one division.

mod outcome;
pub mod report;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Lab, LabError};
use crate::domain::career::casting::{CareerError, CareerOptions, first_season};
use crate::domain::ids::Name;
use crate::domain::rules::Rules;
use crate::rivals::Approach;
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
        if rules.is_modded() {
            rules.check_seasons().map_err(CareerError::from)?;
        }
        let start = |seed: u64| first_season(seed.into(), Name::default(), Arc::clone(rules), options);
        let mut tally = Tally::new(&start(self.seed.key())?.roster);
        let play = |seed| {
            let outcome = Outcome::play(start(seed)?, approach, self.stop);
            (self.on_season)();
            outcome.map_err(|refusal| LabError::Halted { seed, refusal })
        };
        self.each_season(play, |outcome| tally.add(&outcome))?;
        Ok(tally.report(self.seed, options, approach))
    }
}
