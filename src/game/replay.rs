//! A recorded game that can be viewed at any step, branched, or raced as a ghost.

use super::Game;
use super::engine::Engine;
use super::journal::{Checkpoint, Step};
use super::labels::{Ghost, Labels, Unranked};
use super::ledger::{Accounts, Ledger};
use crate::domain::apply::{Applied, Unsound, require};
use crate::domain::command::{Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::seats::{Controller, Seat};
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::domain::units::Money;
use crate::domain::view::View;

/// The most steps that a seek has to fold.
const STEPS_BETWEEN_MARKS: usize = 256;

/// Everyone's net worth at one tick, as the viewer knew it.
#[derive(Debug, Clone)]
pub struct Sample {
    /// How many steps had been folded.
    pub position: usize,
    pub worths: Vec<Money>,
    /// The viewer's worth with each fight and bid at its expected value.
    pub expected: Money,
}

/// Follows a journal from its start, keeping the ledger and one sample a tick.
#[derive(Debug, Clone)]
pub struct WorthHistory {
    pub accounts: Accounts,
    pub samples: Vec<Sample>,
    position: usize,
}

impl WorthHistory {
    pub fn new(origin: &Checkpoint, viewer: PlayerId) -> Self {
        Self { accounts: Accounts::open(origin.clone(), viewer), samples: Vec::new(), position: 0 }
    }

    pub fn fold(&mut self, step: &Step) -> Applied {
        self.accounts.fold(step)?;
        self.position += 1;
        let ticked = self.samples.is_empty() || matches!(step.events.first(), Some(Event::Ticked { .. }));
        // Prizes and the day's close follow their tick, and belong to its sample.
        if let Some(view) = self.accounts.view().filter(|_| ticked || step.actor.is_none()) {
            if !ticked {
                self.samples.pop();
            }
            let expected = self.accounts.worth - view.me().luck;
            self.samples.push(Sample { position: self.position, worths: view.worths().collect(), expected });
        }
        Ok(())
    }
}

pub struct Replay {
    game: Game,
    /// The accounts after 1 step, and after every [`STEPS_BETWEEN_MARKS`] more.
    marks: Vec<Accounts>,
    samples: Vec<Sample>,
    /// The position after each step that changed the viewer's worth, the biggest change first.
    swings: Vec<(usize, Money)>,
    position: usize,
    accounts: Accounts,
}

impl Replay {
    /// As its host saw it.
    pub fn new(game: Game) -> Result<Self, Unsound> {
        let host = game.host();
        Self::seen_by(game, host)
    }

    /// Folds the whole journal once, so that no later seek can fail.
    pub fn seen_by(game: Game, viewer: PlayerId) -> Result<Self, Unsound> {
        let mut history = WorthHistory::new(game.origin(), viewer);
        let (mut marks, mut swings) = (Vec::new(), Vec::new());
        for (index, step) in game.journal().iter().enumerate() {
            let before = history.accounts.worth;
            history.fold(step)?;
            if index.is_multiple_of(STEPS_BETWEEN_MARKS) {
                marks.push(history.accounts.clone());
            }
            if index > 0 && history.accounts.worth != before {
                swings.push((index + 1, history.accounts.worth - before));
            }
        }
        swings.arrange_by_key(|(_, change)| std::cmp::Reverse(change.abs()));
        let accounts = marks.first().cloned().ok_or(Unsound("its journal is empty"))?;
        require(accounts.view().is_some(), "its journal has no start")?;
        let mut replay = Self { game, marks, samples: history.samples, swings, position: 1, accounts };
        replay.seek(replay.start_of(Day(1)));
        Ok(replay)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn viewer(&self) -> PlayerId {
        self.accounts.viewer
    }

    /// The person after the viewer, in a game that began with several.
    pub fn next_seat(&self) -> Option<PlayerId> {
        let players = &self.marks.first()?.state.world.players;
        let (earlier, later) = players.split_at_checked(self.viewer().index())?;
        let next =
            later.iter().skip(1).chain(earlier).find(|player| player.controller() == Controller::Person);
        next.map(|player| player.id)
    }

    /// Goes on from the same step as the [next person](Self::next_seat) saw it.
    pub fn change_seats(&mut self) {
        let position = self.position;
        if let Some(Ok(replay)) = self.next_seat().map(|seat| Self::seen_by(self.game.clone(), seat)) {
            *self = replay;
            self.seek(position);
        }
    }

    pub fn steps(&self) -> &[Step] {
        self.game.journal()
    }

    /// How many steps have been played: from 1 to all of them.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn view(&self) -> View<'_> {
        self.accounts.view().expect("a replay's first step seats its viewer")
    }

    /// The game as it would stand after more steps, which are the next ones.
    pub fn state_after(&self, steps: &[Step]) -> Checkpoint {
        let mut state = self.accounts.state.clone();
        let _ = steps.iter().try_for_each(|step| state.fold(step));
        state
    }

    /// Whether the viewer has a match that ends later in the journal.
    pub fn has_a_result_ahead(&self) -> bool {
        self.find_next(|step| step.result_for(self.viewer()).is_some()).is_some()
    }

    /// Whether it is of a match that was taken out of another game.
    pub fn is_of_one_match(&self) -> bool {
        matches!(self.steps()[0].command, Command::House { task: HouseTask::StartMatch { .. } })
    }

    pub fn ledger(&self) -> &Ledger {
        &self.accounts.ledger
    }

    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub fn swings(&self) -> &[(usize, Money)] {
        &self.swings
    }

    pub fn seek(&mut self, position: usize) {
        let position = position.clamp(1, self.steps().len());
        let mark = (position - 1) / STEPS_BETWEEN_MARKS;
        let at_mark = mark * STEPS_BETWEEN_MARKS + 1;
        if !(at_mark..=position).contains(&self.position) {
            self.accounts.clone_from(&self.marks[mark]);
            self.position = at_mark;
        }
        for step in &self.game.journal()[self.position..position] {
            // These very steps were folded without fault when the replay was made.
            let _ = self.accounts.fold(step);
        }
        self.position = position;
    }

    /// The next position whose last step is wanted.
    pub fn find_next(&self, wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        self.steps()[self.position..].iter().position(wanted).map(|ahead| self.position + ahead + 1)
    }

    pub fn find_previous(&self, wanted: impl Fn(&Step) -> bool) -> Option<usize> {
        self.steps()[..self.position - 1].iter().rposition(wanted).map(|index| index + 1)
    }

    /// The position at which a day has just opened; the end, if it never did.
    pub fn start_of(&self, wanted: Day) -> usize {
        let opens =
            |step: &Step| matches!(step.events.first(), Some(Event::DayOpened { day, .. }) if *day >= wanted);
        // An exhibition has no days, and all of it counts as the first.
        let is_an_exhibition = self.game.world().exhibition().is_some();
        let begins = |step: &Step| is_an_exhibition && wanted <= Day(1) && step.actor.is_some();
        let opened = self.steps().iter().position(opens).map(|index| index + 1);
        opened.or_else(|| self.steps().iter().position(begins)).unwrap_or(self.steps().len())
    }

    /// An unranked game that goes on from here with fresh draws.
    pub fn branch(&self, seed: Seed) -> Result<Game, Refusal> {
        let state = self.accounts.state.clone();
        state.world.check(&state.rules).map_err(|_| Refusal::Unsound)?;
        let unranked = self.game.labels.unranked.clone();
        let mut game = Game::of_parts(
            self.game.seed.clone(),
            self.game.origin.clone(),
            self.steps()[..self.position].to_vec(),
            Engine::resume(&self.game.seed, state.rules, state.world),
            Labels { unranked, ..Labels::default() },
        );
        game.share_seasons_of(&self.game);
        game.do_task(HouseTask::Branch { seed })?;
        game.move_to_town()?;
        Ok(game)
    }

    /// A new game on this one's seed and first rules, in the viewer's seat, with their worth line to race.
    pub fn race(&self, name: Name) -> Game {
        let (seed, rules) = (&self.game.seed, &*self.game.origin.rules);
        let viewer = self.accounts.viewer;
        // Only an edited save can have a seat that its first rules lack.
        let mut game = Game::with_seats(seed.clone(), [Seat::person(viewer, name.clone())], rules.clone())
            .unwrap_or_else(|_| Game::new(seed.clone(), name, rules.clone()));
        let worths =
            self.samples.iter().filter_map(|sample| sample.worths.get(viewer.index()).copied()).collect();
        game.labels.ghost = Some(Ghost { name: self.view().me().name.clone(), worths });
        game.labels.unranked.insert(Unranked::ChosenSeed);
        game
    }
}
