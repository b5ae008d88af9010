//! The turn loop: decides and applies steps, and lets the house and the rivals take theirs.

use std::sync::Arc;

use crate::domain::command::{Chore, Command};
use crate::domain::decide::decide;
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::turn::Turn;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::rivals::{self, Strategy, WhimDice};

/// A person has no cap on instant commands. This one only stops a script that never takes time.
const SCRIPTED_INSTANT_COMMANDS: u32 = 200;

/// Told of each step once it has been applied: its moment, actor, command and events.
pub trait Witness: FnMut(Seconds, Option<PlayerId>, &Command, &[Event]) {}
impl<F: FnMut(Seconds, Option<PlayerId>, &Command, &[Event])> Witness for F {}

/// A game without a journal.
#[derive(Debug, Clone)]
pub struct Engine {
    world: World,
    rules: Arc<Rules>,
    dice: SeededDice,
    whims: WhimDice,
    events: Vec<Event>,
}

impl Engine {
    pub fn resume(seed: &Seed, rules: Arc<Rules>, world: World) -> Self {
        let mut dice = SeededDice::new(world.branch_seed.as_ref().unwrap_or(seed));
        Self { world, rules, whims: WhimDice::beside(&mut dice), dice, events: Vec::new() }
    }

    /// A new game, at the person's first turn.
    pub fn start(
        seed: &Seed,
        rules: Arc<Rules>,
        name: Name,
        witness: &mut impl Witness,
    ) -> Result<Self, Refusal> {
        let mut engine = Self::resume(seed, rules, World::default());
        engine.step(Seconds::ZERO, None, &Command::House { chore: Chore::Start { name } }, witness)?;
        engine.advance(witness)?;
        Ok(engine)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.rules, PlayerId::PERSON).expect("a started game has a person")
    }

    /// Carries out a command at the person's turn, then plays on to their next.
    pub fn play(&mut self, command: &Command, witness: &mut impl Witness) -> Result<(), Refusal> {
        self.step(self.view().now(), Some(PlayerId::PERSON), command, witness)?;
        self.advance(witness)
    }

    /// Lets a scripted strategy take the person's turn, then plays on to their next.
    pub fn play_turn(&mut self, strategy: Strategy, witness: &mut impl Witness) -> Result<(), Refusal> {
        let choose = |view: &View, whims: &mut dyn Dice| strategy.choose(view, whims);
        self.take_turn(PlayerId::PERSON, self.view().now(), choose, witness)?;
        self.advance(witness)
    }

    /// Decides and applies one step, without regard to whose turn it is.
    pub fn step(
        &mut self,
        at: Seconds,
        actor: Option<PlayerId>,
        command: &Command,
        witness: &mut impl Witness,
    ) -> Result<(), Refusal> {
        self.events.clear();
        match command {
            Command::House { chore: Chore::Branch { seed } } => {
                let mut fresh = SeededDice::new(seed);
                decide(&self.world, &self.rules, actor, command, &mut fresh, &mut self.events)?;
                self.whims = WhimDice::beside(&mut fresh);
                self.dice = fresh;
            }
            _ => decide(&self.world, &self.rules, actor, command, &mut self.dice, &mut self.events)?,
        }
        self.events.iter().try_for_each(|event| self.world.apply(event)).map_err(|_| Refusal::Unsound)?;
        if let Command::House { chore: Chore::Adopt { rules } } = command {
            self.rules = Arc::clone(rules);
        }
        witness(at, actor, command, &self.events);
        Ok(())
    }

    /// Plays until it is the person's turn or the season is over.
    pub fn advance(&mut self, witness: &mut impl Witness) -> Result<(), Refusal> {
        loop {
            match self.world.turn(&self.rules) {
                (Turn::Over | Turn::Player(PlayerId::PERSON), _) => return Ok(()),
                (Turn::House(chore), at) => self.step(at, None, &Command::House { chore }, witness)?,
                (Turn::Player(rival), at) => self.take_turn(rival, at, rivals::choose, witness)?,
            }
        }
    }

    /// Lets a strategy give commands until one takes time. It waits a tick instead if it is refused
    /// or passes the cap on instant commands.
    pub fn take_turn(
        &mut self,
        player: PlayerId,
        at: Seconds,
        mut strategy: impl FnMut(&View, &mut dyn Dice) -> Command,
        witness: &mut impl Witness,
    ) -> Result<(), Refusal> {
        let is_person = player == PlayerId::PERSON;
        let cap = if is_person { SCRIPTED_INSTANT_COMMANDS } else { self.rules.rivals.instant_commands };
        for given in 0..=u64::from(cap) {
            self.whims.select(Purpose::Whim, player.0.into(), at.0.cast_unsigned() << 8 | given);
            let view = View::new(&self.world, &self.rules, player)?;
            let command = strategy(&view, &mut self.whims);
            if given == u64::from(cap) && view.quote(&command).is_ok_and(|quote| quote.seconds.0 == 0) {
                break;
            }
            match self.step(at, Some(player), &command, witness) {
                Ok(()) if self.world.is_over() || self.world.free_at[player.index()] > at => return Ok(()),
                Ok(()) => {}
                Err(Refusal::Unsound) => return Err(Refusal::Unsound),
                Err(_) => break,
            }
        }
        self.step(at, Some(player), &Command::WAIT_A_TICK, witness)
    }
}
