//! One game in progress: its turn order, its journal, and what can be read from that.

mod ahead;
mod career;
mod coins;
pub mod dice;
pub mod engine;
mod exhibition;
#[cfg(feature = "serve")]
mod hosted;
pub mod journal;
pub mod labels;
pub mod ledger;
pub mod locking;
mod movers;
mod moving;
mod programs;
pub mod ranking;
pub mod recorded;
pub mod replay;
#[cfg(test)]
pub mod tests;
pub mod verify;
pub mod workers;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use career::EarlierSeason;
use dice::OwnDice;
use engine::Engine;
use journal::{Checkpoint, Step, recorder};
use labels::{Labels, Unranked};

use crate::domain::apply::{Applied, Unsound, require};
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::ids::{Name, PlayerId, SeasonNumber, Seed};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::Dice;
use crate::domain::rules::Rules;
use crate::domain::seats::{Awaited, Seat};
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::rivals::Strategy;

/// A game. It is always waiting for a seat that is played from outside, or over. Only a server's standing town may
/// wait for its clock instead.
#[derive(Debug, Clone)]
pub struct Game {
    seed: Seed,
    /// Where `journal` starts: before the first step, unless older steps were archived.
    origin: Checkpoint,
    journal: Vec<Step>,
    engine: Engine,
    /// Set when a step was only half applied; the game is then neither played nor saved.
    halted: bool,
    /// Who gave the latest command, and how many steps came before it.
    latest: Option<(PlayerId, usize)>,
    pub(crate) labels: Labels,
    earlier_seasons: BTreeMap<SeasonNumber, EarlierSeason>,
}

impl Game {
    /// Starts a season. The same seed, rules and commands always give the same game.
    pub fn new(seed: Seed, name: Name, rules: Rules) -> Self {
        Self::start_alone(seed, name, rules, None)
    }

    /// Starts a season whose luck comes from `dice`. The seed then only varies how the rivals play.
    ///
    /// Each draw is recorded with its step. Such a game saves, replays and verifies like any other,
    /// but is unranked: verifying shows that the results follow from the draws, and not where those
    /// came from. A save cannot hold the dice, so a loaded game goes on with the seed's. A clone of the
    /// game rolls the same dice as its original.
    pub fn with_dice(seed: Seed, name: Name, rules: Rules, dice: impl Dice + Send + 'static) -> Self {
        Self::start_alone(seed, name, rules, Some(OwnDice::new(dice)))
    }

    /// Starts a season with people or programs in these seats, and built-in rivals in the others.
    ///
    /// The seats run from 0 to the rules' `rivals.count`. [`Game::awaited`] says whose turn it is.
    ///
    /// ```
    /// use robot_arena::{Command, Game, PlayerId, Rules, Seat};
    ///
    /// let seats = [Seat::person(PlayerId(2), "Ada".parse()?), Seat::program(PlayerId(5), "Bot".parse()?)];
    /// let mut game = Game::with_seats(7.into(), seats, Rules::default())?;
    /// assert_eq!(game.awaited().unwrap().player, PlayerId(2));
    /// game.play(&Command::Wait { ticks: 1 })?;
    /// assert_eq!(game.awaited().unwrap().player, PlayerId(5));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_seats(
        seed: Seed,
        seats: impl IntoIterator<Item = Seat>,
        rules: Rules,
    ) -> Result<Self, Refusal> {
        Self::start(seed, HouseTask::start(seats.into_iter().collect()), rules, None)
    }

    fn start_alone(seed: Seed, name: Name, rules: Rules, dice: Option<OwnDice>) -> Self {
        let seats = vec![Seat::person(PlayerId::PERSON, name)];
        Self::start(seed, HouseTask::start(seats), rules, dice)
            .expect("checked rules always start a game with the first seat")
    }

    fn start(seed: Seed, task: HouseTask, rules: Rules, dice: Option<OwnDice>) -> Result<Self, Refusal> {
        let rules = Arc::new(rules);
        let mut journal = Vec::new();
        let engine = Engine::start(&seed, Arc::clone(&rules), task, dice, &mut recorder(&mut journal))?;
        Ok(Self::of_new_journal(seed, rules, journal, engine))
    }

    /// Its labels are what the journal, which starts under these rules, shows.
    fn of_new_journal(seed: Seed, rules: Arc<Rules>, journal: Vec<Step>, engine: Engine) -> Self {
        let mut game =
            Self::of_parts(seed, Checkpoint::before_start(rules), journal, engine, Labels::default());
        game.labels.unranked = ranking::shown_by_journal(&game).collect();
        game
    }

    /// Continues from a stored state, which is checked first.
    pub(crate) fn resume(
        seed: Seed,
        origin: Checkpoint,
        journal: Vec<Step>,
        rules: Arc<Rules>,
        world: World,
        labels: Labels,
    ) -> Result<Self, Unsound> {
        check_count(&origin)?;
        world.check(&rules)?;
        require(world.is_at_rest(&rules), "it is not the turn of a person or a program")?;
        let engine = Engine::resume(&seed, rules, world);
        Ok(Self::of_parts(seed, origin, journal, engine, labels))
    }

    fn of_parts(seed: Seed, origin: Checkpoint, journal: Vec<Step>, engine: Engine, labels: Labels) -> Self {
        Self {
            seed,
            origin,
            journal,
            engine,
            halted: false,
            latest: None,
            labels,
            earlier_seasons: BTreeMap::new(),
        }
    }

    /// Puts archived steps, which start at `origin`, back before the journal.
    pub(crate) fn prepend(&mut self, origin: Checkpoint, mut earlier: Vec<Step>) -> Applied {
        check_count(&origin)?;
        require(
            origin.steps + earlier.len() == self.origin.steps,
            "its archives do not reach its checkpoint",
        )?;
        earlier.append(&mut self.journal);
        (self.origin, self.journal) = (origin, earlier);
        Ok(())
    }

    /// Lets go of the steps before `checkpoint`, which have been archived.
    pub(crate) fn forget_before(&mut self, checkpoint: &Checkpoint) {
        let count = checkpoint.steps.saturating_sub(self.origin.steps);
        if count > 0 && count <= self.journal.len() {
            self.journal.drain(..count);
            self.origin = checkpoint.clone();
        }
    }

    /// Carries out the awaited seat's command, then lets the rivals and the clock catch up.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        ensure(command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
        self.referee(command)
    }

    /// Like [`Game::play`], but also takes the referee's commands, which make the game unranked.
    pub fn referee(&mut self, command: &Command) -> Result<(), Refusal> {
        ensure(!self.world().awaits_the_clock(self.rules()), || Refusal::NotYourTurn)?;
        self.give(self.current_view().me().id, command)
    }

    fn give(&mut self, player: PlayerId, command: &Command) -> Result<(), Refusal> {
        if self.starts_the_next_season(player) && *command == (Command::Ready {}) {
            return self.start_next_season();
        }
        let latest = (player, self.steps_played());
        self.record(|engine, steps| engine.play_as(player, command, &mut recorder(steps)))?;
        self.latest = Some(latest);
        Ok(())
    }

    /// Whether it does so by being ready. Any other seat only ends its own winter.
    fn starts_the_next_season(&self, player: PlayerId) -> bool {
        self.world().is_between_seasons() && player == self.host()
    }

    /// Plays on under other rules, as a recorded step. Open tournaments keep the ones they have.
    /// A Career takes them for the rest of the season, at its level, division and twist.
    pub fn adopt_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        let rules = self.season_to_adopt(&rules).ok_or(Refusal::FixedRule { key: "career" })?;
        if rules != **self.rules() {
            self.do_task(HouseTask::Adopt { rules: Arc::new(rules) })?;
        }
        Ok(())
    }

    /// Lets a strategy take the awaited seat's turn.
    pub(crate) fn play_turn(&mut self, strategy: Strategy) -> Result<(), Refusal> {
        let is_winter = self.starts_the_next_season(self.current_view().me().id);
        self.record(|engine, steps| engine.play_turn(strategy, &mut recorder(steps)))?;
        if is_winter { self.start_next_season() } else { Ok(()) }
    }

    fn do_task(&mut self, task: HouseTask) -> Result<(), Refusal> {
        self.record(|engine, steps| {
            let (_, at) = engine.world().turn(engine.rules());
            let mut observer = recorder(steps);
            engine.step(at, None, &Command::House { task }, &mut observer)?;
            engine.advance(&mut observer)
        })
    }

    fn record(
        &mut self,
        act: impl FnOnce(&mut Engine, &mut Vec<Step>) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        ensure(!self.halted, || Refusal::Unsound)?;
        // Stays set if `act` panics, so that half a step is never saved.
        self.halted = true;
        let before = self.journal.len();
        let outcome = act(&mut self.engine, &mut self.journal);
        self.labels.unranked.extend(self.journal[before..].iter().flat_map(Unranked::shown_by));
        self.halted = outcome == Err(Refusal::Unsound);
        outcome
    }

    /// Whose input the game is waiting for, and for what; `None` once it is over.
    ///
    /// Every call that names no player is about this seat. Once the game is over, it is about the
    /// first person's.
    pub fn awaited(&self) -> Option<Awaited> {
        self.engine.awaited()
    }

    /// The awaited player's cash.
    pub fn cash(&self) -> Money {
        self.current_view().me().cash
    }

    /// What the awaited player could cash out.
    pub fn net_worth(&self) -> Money {
        self.current_view().net_worth()
    }

    /// Whether the season has ended; in a Career, its last one.
    pub fn is_over(&self) -> bool {
        self.world().is_over() && !self.world().is_between_seasons()
    }

    /// The seed on which it started. Each season of a Career has its own.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The view of the awaited seat; once the game is over, the host's.
    pub(crate) fn current_view(&self) -> View<'_> {
        self.engine.current_view()
    }

    pub(crate) fn seat_view(&self, player: PlayerId) -> Result<View<'_>, Refusal> {
        self.engine.view_of(player)
    }

    /// Whose game it is, for its summary and its record.
    pub(crate) fn host(&self) -> PlayerId {
        self.world().host().unwrap_or_default()
    }

    pub(crate) fn host_view(&self) -> View<'_> {
        self.seat_view(self.host()).expect("a started game has a host")
    }

    /// Who gave the latest command since the game was started or loaded, and the steps from it on.
    pub(crate) fn latest_steps(&self) -> Option<(PlayerId, &[Step])> {
        self.latest.map(|(player, place)| (player, self.steps_from(place)))
    }

    pub(crate) fn world(&self) -> &World {
        self.engine.world()
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        self.engine.rules()
    }

    pub(crate) fn origin(&self) -> &Checkpoint {
        &self.origin
    }

    /// The steps since [`Game::origin`].
    pub(crate) fn journal(&self) -> &[Step] {
        &self.journal
    }

    /// Those after the first `count` of the whole game, as far as they are at hand.
    pub(crate) fn steps_from(&self, count: usize) -> &[Step] {
        self.journal.get(count.saturating_sub(self.origin.steps)..).unwrap_or_default()
    }

    /// How many steps there have been, archived or not.
    pub(crate) fn steps_played(&self) -> usize {
        self.origin.steps + self.journal.len()
    }

    /// Whether this season is `earlier`, played on. Of a long game, only the steps that both have at hand count.
    pub(crate) fn has_steps_of(&self, earlier: &Self) -> bool {
        let first = self.origin.steps.max(earlier.origin.steps);
        let theirs = earlier.steps_from(first);
        self.seed == earlier.seed && !theirs.is_empty() && self.steps_from(first).starts_with(theirs)
    }

    pub(crate) fn is_halted(&self) -> bool {
        self.halted
    }
}

/// Counting on from it must not overflow. Steps that are merely wrong are for `verify` to find.
fn check_count(origin: &Checkpoint) -> Applied {
    require(origin.steps <= usize::MAX / 2, "its count of steps is out of range")
}
