//! One game in progress: its turn order, its journal, and what can be read from that.

mod coins;
pub mod engine;
pub mod journal;
pub mod labels;
pub mod ledger;
pub mod replay;
#[cfg(test)]
mod tests;
pub mod verify;

use std::sync::Arc;

use engine::Engine;
use journal::{Checkpoint, Step, recorder};
use labels::{Labels, Unranked};

use crate::domain::apply::{Applied, Unsound, require};
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Rules;
use crate::domain::turn::Turn;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::rivals::Strategy;

/// A game, always at the person's turn or over.
#[derive(Debug, Clone)]
pub struct Game {
    seed: Seed,
    /// Where `journal` starts: before the first step, unless older steps were archived.
    origin: Checkpoint,
    journal: Vec<Step>,
    engine: Engine,
    /// Set when a step was only half applied; the game is then neither played nor saved.
    halted: bool,
    pub(crate) labels: Labels,
}

impl Game {
    /// Starts a season. The same seed, rules and commands always give the same game.
    pub fn new(seed: Seed, name: Name, rules: Rules) -> Self {
        let mut labels = Labels::default();
        labels.unranked.extend(rules.is_modded().then_some(Unranked::Modded));
        let (rules, mut journal) = (Arc::new(rules), Vec::new());
        let engine = Engine::start(&seed, Arc::clone(&rules), name, &mut recorder(&mut journal));
        let engine = engine.expect("checked rules always start a game");
        Self { seed, origin: Checkpoint::before_start(rules), journal, engine, halted: false, labels }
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
        let turn = world.turn(&rules).0;
        require(matches!(turn, Turn::Over | Turn::Player(PlayerId::PERSON)), "it is not the person's turn")?;
        Ok(Self { engine: Engine::resume(&seed, rules, world), seed, origin, journal, halted: false, labels })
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

    /// Carries out a player's command, then lets the rivals and the clock catch up.
    pub fn play(&mut self, command: &Command) -> Result<(), Refusal> {
        ensure(command.authority() != Authority::Referee, || Refusal::RefereeOnly)?;
        self.referee(command)
    }

    /// Like [`Game::play`], but also takes the referee's commands, which make the game unranked.
    pub fn referee(&mut self, command: &Command) -> Result<(), Refusal> {
        self.record(|engine, steps| engine.play(command, &mut recorder(steps)))?;
        self.labels
            .unranked
            .extend((command.authority() == Authority::Referee).then_some(Unranked::Refereed));
        Ok(())
    }

    /// Plays on under other rules, as a recorded step. Open tournaments keep the ones they have.
    pub fn adopt_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        if rules != **self.rules() {
            self.do_task(HouseTask::Adopt { rules: Arc::new(rules) })?;
            self.labels.unranked.insert(Unranked::Modded);
        }
        Ok(())
    }

    /// Lets a scripted strategy take the person's turn.
    pub(crate) fn play_turn(&mut self, strategy: Strategy) -> Result<(), Refusal> {
        self.record(|engine, steps| engine.play_turn(strategy, &mut recorder(steps)))
    }

    fn do_task(&mut self, task: HouseTask) -> Result<(), Refusal> {
        self.record(|engine, steps| {
            let (at, mut observer) = (engine.world().turn(engine.rules()).1, recorder(steps));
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
        let outcome = act(&mut self.engine, &mut self.journal);
        self.halted = outcome == Err(Refusal::Unsound);
        outcome
    }

    /// The person's cash.
    pub fn cash(&self) -> Money {
        self.view().me().cash
    }

    /// What the person could cash out.
    pub fn net_worth(&self) -> Money {
        self.view().net_worth()
    }

    /// Whether the season has ended.
    pub fn is_over(&self) -> bool {
        self.world().is_over()
    }

    /// The seed on which it started.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    pub(crate) fn view(&self) -> View<'_> {
        self.engine.view()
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

    /// How many steps there have been, archived or not.
    pub(crate) fn steps_played(&self) -> usize {
        self.origin.steps + self.journal.len()
    }

    /// Whether this is `earlier`, played on.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let shared =
            earlier.origin.steps.checked_sub(self.origin.steps).and_then(|at| self.journal.get(at..));
        self.seed == earlier.seed && shared.is_some_and(|steps| steps.starts_with(&earlier.journal))
    }

    pub(crate) fn is_halted(&self) -> bool {
        self.halted
    }
}

/// Counting on from it must not overflow. Steps that are merely wrong are for `verify` to find.
fn check_count(origin: &Checkpoint) -> Applied {
    require(origin.steps <= usize::MAX / 2, "its count of steps is out of range")
}
