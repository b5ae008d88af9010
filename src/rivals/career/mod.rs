//! How a rival plays a Career: earning by day, picking in a match, drafting and refitting.

mod day;
mod merit;
mod night;

use super::planner::Planner;
use crate::domain::command::Command;
use crate::domain::rules::CareerRules;
use crate::domain::seats::Decision;

impl<'a> Planner<'a> {
    pub fn choose_in_career(&self, career: &'a CareerRules) -> Command {
        let chosen = match self.view.decision() {
            Decision::Action => self.spend_an_action(career),
            Decision::Match => self.pick_for_a_round(),
            Decision::Draft => self.draft(career),
            Decision::Refit => self.refit(career),
            Decision::NextSeason => None,
        };
        chosen.unwrap_or_else(|| self.view.move_on())
    }
}
