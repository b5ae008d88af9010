//! A Career of release 2 comes to the town by one recorded step, so all before it replays and verifies as it did.

use std::sync::Arc;

use super::Game;
use crate::domain::command::{Command, HouseTask};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Rules, RulesError};

impl Game {
    /// Says whether the game had to move. Call it wherever a stored game is taken up to be played.
    pub(crate) fn move_to_town(&mut self) -> Result<bool, Refusal> {
        if !self.world().has_yet_to_move(self.rules()) {
            return Ok(false);
        }
        let old = self.career_rules();
        let career = old.brought_to_town();
        let rules = self.season_in_town(self.rules(), old, &career);
        self.do_task(HouseTask::MoveToTown { career: Arc::new(career), rules: Arc::new(rules) })?;
        Ok(true)
    }

    /// The rules that this season took when it came to the town: its Career's, and its own.
    fn rules_of_its_move(&self) -> Option<[&Arc<Rules>; 2]> {
        let steps = if self.origin.rules.town().is_none() { &self.journal[..] } else { &[] };
        steps.iter().find_map(|step| match &step.command {
            Command::House { task: HouseTask::MoveToTown { career, rules } } => Some([career, rules]),
            _ => None,
        })
    }

    /// Those from which a Career's later seasons are made. Any other game has only its own.
    pub(crate) fn career_rules(&self) -> &Arc<Rules> {
        let moved = self.rules_of_its_move().map(|[career, _]| career);
        moved.or(self.roster().map(|roster| &roster.rules)).unwrap_or(self.rules())
    }

    /// A Career's rules at this season's level, division and twist.
    fn season_under(&self, career: &Rules) -> Result<Rules, RulesError> {
        match self.world().progress() {
            Some(progress) => career.for_progress(progress),
            None => Ok(career.clone()),
        }
    }

    /// `old` and `new` are the Career's.
    fn season_in_town(&self, season: &Rules, old: &Rules, new: &Rules) -> Rules {
        let [old, new] =
            [old, new].map(|career| self.season_under(career).unwrap_or_else(|_| career.clone()));
        season.moved_in_mid_season(&old, &new)
    }

    /// What this season would take from these rules. One that has moved keeps its old clock and market, unless
    /// they say otherwise than its Career's do.
    pub(super) fn season_to_adopt(&self, rules: &Rules) -> Option<Rules> {
        let asked = self.season_under(rules).ok()?;
        match self.rules_of_its_move() {
            Some([career, moved]) => asked.changes_laid_over(&self.season_under(career).ok()?, moved),
            None => Some(asked),
        }
    }

    /// Whether a move, if there was one, took a game under built-in rules to built-in rules.
    pub(super) fn has_moved_to_built_in_rules(&self) -> bool {
        self.rules_of_its_move().is_none_or(|[career, season]| {
            let first = &self.origin.rules;
            let old = self.roster().map_or(first, |roster| &roster.rules);
            career.is_built_in_of_a_release()
                && career.rivals.difficulty == old.rivals.difficulty
                && **season == self.season_in_town(first, old, career)
        })
    }
}
