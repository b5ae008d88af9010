//! A Career: one game for each season, each started from what the one before left.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Game;
use crate::domain::career::casting::{self, CareerError, CareerOptions, Cast};
use crate::domain::career::legacy::Legacy;
use crate::domain::career::progress::{Progress, SeasonRecord};
use crate::domain::career::roster::Roster;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::command::{Command, HouseTask};
use crate::domain::ids::{Name, SeasonNumber, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;

/// A finished season, which its Career carries so that any save of it is whole.
#[derive(Debug, Clone)]
pub enum EarlierSeason {
    /// It has ended since the game was started or loaded.
    Played(Arc<Game>),
    /// As a save holds it.
    Packed(Arc<str>),
}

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
        Ok(Self::of_first_season(casting::first_season(&[], seed, name, casting::playable(rules)?, options)?))
    }

    pub(crate) fn of_first_season(cast: Cast) -> Self {
        Self::of_cast(cast).expect("a first roster fills the seats of its own rules")
    }

    pub(super) fn of_cast(Cast { seed, rules, roster }: Cast) -> Result<Self, Refusal> {
        Self::start(seed, HouseTask::StartSeason { roster: Arc::new(roster) }, rules, None)
    }

    /// What this season started from, if it is one of a Career's.
    pub(crate) fn roster(&self) -> Option<&Roster> {
        match &self.journal.first()?.command {
            Command::House { task: HouseTask::StartSeason { roster } } => Some(roster),
            _ => None,
        }
    }

    /// Any game but a Career is its own first season.
    pub(crate) fn season(&self) -> SeasonNumber {
        self.world().progress().map_or(SeasonNumber(1), Progress::season)
    }

    /// The records of a Career's finished seasons, oldest first.
    pub(crate) fn past_seasons(&self) -> &[SeasonRecord] {
        self.world().progress().map_or(&[], |progress| &progress.past)
    }

    /// The seed from which the whole game follows: in a Career, its first season's.
    pub(crate) fn first_seed(&self) -> &Seed {
        self.past_seasons().first().map_or(&self.seed, |season| &season.seed)
    }

    pub(crate) fn record_of(&self, season: SeasonNumber) -> Option<&SeasonRecord> {
        self.past_seasons().get((season.0 as usize).checked_sub(1)?)
    }

    pub(crate) fn earlier_seasons(&self) -> &BTreeMap<SeasonNumber, EarlierSeason> {
        &self.earlier_seasons
    }

    /// Those that have been played since the game was started or loaded, and last the one in play.
    pub(crate) fn seasons_at_hand(&self) -> impl Iterator<Item = &Self> {
        let played = self.earlier_seasons.values().filter_map(|season| match season {
            EarlierSeason::Played(game) => Some(&**game),
            EarlierSeason::Packed(_) => None,
        });
        played.chain([self])
    }

    /// The finished seasons of which only the record is left.
    pub(crate) fn lost_seasons(&self) -> Vec<SeasonNumber> {
        (1..self.season().0)
            .map(SeasonNumber)
            .filter(|number| !self.earlier_seasons.contains_key(number))
            .collect()
    }

    pub(crate) fn keep_packed_season(&mut self, number: SeasonNumber, packed: Arc<str>) {
        if self.record_of(number).is_some() {
            self.earlier_seasons.insert(number, EarlierSeason::Packed(packed));
        }
    }

    /// Takes the seasons before this one from a game of the same Career.
    pub(crate) fn share_seasons_of(&mut self, career: &Self) {
        let before = career.earlier_seasons.range(..self.season());
        self.earlier_seasons = before.map(|(&number, season)| (number, season.clone())).collect();
    }

    /// Whether this season starts from what that one left.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        earlier.next_cast().is_some_and(|cast| self.starts_as(&cast))
    }

    /// False for a Career's first season whose roster is not the one that its seed gives.
    pub(super) fn has_a_true_start(&self) -> bool {
        let Some(roster) = self.roster().filter(|roster| roster.progress.past.is_empty()) else {
            return true;
        };
        let progress = &roster.progress;
        if progress.is_shared() {
            let people = roster.stables.iter().filter(|entry| entry.style.is_none());
            let names = Vec::from_iter(people.map(|entry| entry.name.clone()));
            let cast = casting::shared_season(self.seed.clone(), &names, Arc::clone(&roster.rules));
            return cast.is_ok_and(|cast| self.starts_as(&cast));
        }
        let whole = CareerOptions {
            level: Some(progress.level),
            stable: Some(progress.stable),
            only_division: None,
            twist: progress.chosen_twist,
            first_career: false,
        };
        let name = &self.host_view().me().name;
        let guests: Vec<SharedStable> = progress.guests.iter().map(|guest| guest.stable.clone()).collect();
        let cast = |options| {
            casting::first_season_after(
                &Legacy::of(progress),
                &guests,
                self.seed.clone(),
                name.clone(),
                Arc::clone(&roster.rules),
                options,
            )
        };
        let both = [whole, CareerOptions { only_division: Some(progress.tier), ..whole }];
        let with_its_program =
            |cast: Cast| Cast { roster: Roster { program: roster.program, ..cast.roster }, ..cast };
        both.into_iter()
            .any(|options| cast(options).is_ok_and(|cast| self.starts_as(&with_its_program(cast))))
    }

    fn starts_as(&self, cast: &Cast) -> bool {
        cast.seed == self.seed && cast.rules == *self.origin.rules && Some(&cast.roster) == self.roster()
    }

    /// The season that follows this one, once this one is over.
    fn next_cast(&self) -> Option<Cast> {
        casting::next_season(self.world(), &self.seed, Arc::clone(self.career_rules()))
    }

    /// Whatever counts against one season counts against the rest of the Career.
    pub(super) fn start_next_season(&mut self) -> Result<(), Refusal> {
        let mut next = Self::of_cast(self.next_cast().ok_or(Refusal::Unsound)?)?;
        next.labels = self.labels.clone();
        next.earlier_seasons = std::mem::take(&mut self.earlier_seasons);
        let finished = std::mem::replace(self, next);
        self.earlier_seasons.insert(finished.season(), EarlierSeason::Played(Arc::new(finished)));
        Ok(())
    }
}
