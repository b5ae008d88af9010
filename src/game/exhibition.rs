//! An exhibition: a game of one match.

use std::sync::Arc;

use super::Game;
use crate::domain::career::casting::CareerError;
use crate::domain::career::exhibition::{Side, tier_of};
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::Seed;
use crate::domain::rules::Rules;

impl Game {
    /// `rules` are a Career's, and the stables have been checked against them. The first side is a person.
    pub(crate) fn exhibition(seed: Seed, sides: [Side; 2], rules: &Rules) -> Result<Self, CareerError> {
        let rules = rules.for_exhibition(tier_of(&sides))?;
        let task = HouseTask::StartExhibition { sides: Arc::new(sides) };
        Ok(Self::start(seed, task, rules, None).expect("an exhibition's rules have its two seats"))
    }

    /// The same sides under the same rules, with other luck and a running score. `None` unless this is an exhibition.
    pub(crate) fn rematch(&self, seed: Seed) -> Option<Self> {
        let Command::House { task } = &self.journal.first()?.command else { return None };
        let task = match task {
            HouseTask::StartExhibition { sides } => {
                let mut sides = <[Side; 2]>::clone(sides);
                [sides[0].wins, sides[1].wins] = self.world().division.as_ref()?.running_score()?;
                HouseTask::StartExhibition { sides: Arc::new(sides) }
            }
            HouseTask::StartMatch { .. } => task.clone(),
            _ => return None,
        };
        Self::start(seed, task, Rules::clone(&self.origin.rules), None).ok()
    }
}
