//! A Career: one game for each season, each started from what the one before left.

use std::sync::Arc;

use super::Game;
use crate::domain::career::casting::{self, CareerError, CareerOptions, Cast};
use crate::domain::career::roster::Roster;
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::{Name, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;

impl Game {
    /// Starts a Career. Between two of its seasons the game awaits [`Command::Ready`], and then becomes
    /// the next one, with a seed and a journal of its own.
    ///
    /// ```
    /// use robot_arena::{CareerOptions, Decision, Game, Level, Rules};
    ///
    /// let mut options = CareerOptions::default();
    /// options.level = Some(Level(2));
    /// let game = Game::career(7.into(), "Ada".parse()?, Rules::career(), options)?;
    /// assert_eq!(game.awaited().unwrap().decision, Decision::Refit);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn career(seed: Seed, name: Name, rules: Rules, options: CareerOptions) -> Result<Self, CareerError> {
        if rules.career.is_some() && rules.is_modded() {
            rules.check_seasons()?;
        }
        let cast = casting::first_season(seed, name, Arc::new(rules), options)?;
        Ok(Self::of_cast(cast).expect("a first roster fills the seats of its own rules"))
    }

    fn of_cast(Cast { seed, rules, roster }: Cast) -> Result<Self, Refusal> {
        Self::start(seed, HouseTask::StartSeason { roster: Arc::new(roster) }, rules, None)
    }

    /// What this season started from, if it is one of a Career's.
    pub(crate) fn roster(&self) -> Option<&Roster> {
        match &self.journal.first()?.command {
            Command::House { task: HouseTask::StartSeason { roster } } => Some(roster),
            _ => None,
        }
    }

    /// The season that follows this one, once this one is over.
    pub(crate) fn next_cast(&self) -> Option<Cast> {
        casting::next_season(self.world(), &self.seed, Arc::clone(&self.roster()?.rules))
    }

    /// Whatever counts against one season counts against the rest of the Career.
    pub(super) fn start_next_season(&mut self) -> Result<(), Refusal> {
        let mut next = Self::of_cast(self.next_cast().ok_or(Refusal::Unsound)?)?;
        next.labels = self.labels.clone();
        next.earlier_seasons = std::mem::take(&mut self.earlier_seasons);
        let finished = std::mem::replace(self, next);
        self.earlier_seasons.push(Arc::new(finished));
        Ok(())
    }
}
