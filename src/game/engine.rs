//! The turn loop: decides and applies steps, and lets the house and the rivals take theirs.

use std::sync::Arc;

use crate::domain::command::{Command, HouseTask};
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
use crate::rivals::{self, RivalDice, Strategy};

/// A person has no cap on instant commands. This one only stops a script that never takes time.
const SCRIPTED_INSTANT_COMMANDS: u32 = 200;

/// Told of each step once it has been applied: its moment, actor, command and events.
pub trait Observer: FnMut(Seconds, Option<PlayerId>, &Command, &[Event]) {}
impl<F: FnMut(Seconds, Option<PlayerId>, &Command, &[Event])> Observer for F {}

/// A game without a journal.
#[derive(Debug, Clone)]
pub struct Engine {
    world: World,
    rules: Arc<Rules>,
    dice: SeededDice,
    rival_dice: RivalDice,
    events: Vec<Event>,
}

impl Engine {
    pub fn resume(seed: &Seed, rules: Arc<Rules>, world: World) -> Self {
        let mut dice = SeededDice::new(world.branch_seed.as_ref().unwrap_or(seed));
        Self { world, rules, rival_dice: RivalDice::beside(&mut dice), dice, events: Vec::new() }
    }

    /// A new game, at the person's first turn.
    pub fn start(
        seed: &Seed,
        rules: Arc<Rules>,
        name: Name,
        observer: &mut impl Observer,
    ) -> Result<Self, Refusal> {
        let mut engine = Self::resume(seed, rules, World::default());
        engine.step(Seconds::ZERO, None, &Command::House { task: HouseTask::Start { name } }, observer)?;
        engine.advance(observer)?;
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
    pub fn play(&mut self, command: &Command, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.step(self.view().now(), Some(PlayerId::PERSON), command, observer)?;
        self.advance(observer)
    }

    /// Lets a scripted strategy take the person's turn, then plays on to their next.
    pub fn play_turn(&mut self, strategy: Strategy, observer: &mut impl Observer) -> Result<(), Refusal> {
        let choose = |view: &View, rival_dice: &mut dyn Dice| strategy.choose(view, rival_dice);
        self.take_turn(PlayerId::PERSON, self.view().now(), choose, observer)?;
        self.advance(observer)
    }

    /// Decides and applies one step, without regard to whose turn it is.
    pub fn step(
        &mut self,
        at: Seconds,
        actor: Option<PlayerId>,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.events.clear();
        match command {
            Command::House { task: HouseTask::Branch { seed } } => {
                let mut fresh = SeededDice::new(seed);
                decide(&self.world, &self.rules, actor, command, &mut fresh, &mut self.events)?;
                self.rival_dice = RivalDice::beside(&mut fresh);
                self.dice = fresh;
            }
            _ => decide(&self.world, &self.rules, actor, command, &mut self.dice, &mut self.events)?,
        }
        self.events.iter().try_for_each(|event| self.world.apply(event)).map_err(|_| Refusal::Unsound)?;
        if let Command::House { task: HouseTask::Adopt { rules } } = command {
            self.rules = Arc::clone(rules);
        }
        observer(at, actor, command, &self.events);
        Ok(())
    }

    /// Plays until it is the person's turn or the season is over.
    pub fn advance(&mut self, observer: &mut impl Observer) -> Result<(), Refusal> {
        loop {
            match self.world.turn(&self.rules) {
                (Turn::Over | Turn::Player(PlayerId::PERSON), _) => return Ok(()),
                (Turn::House(task), at) => self.step(at, None, &Command::House { task }, observer)?,
                (Turn::Player(rival), at) => self.take_turn(rival, at, rivals::choose, observer)?,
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
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let is_person = player == PlayerId::PERSON;
        let cap = if is_person { SCRIPTED_INSTANT_COMMANDS } else { self.rules.rivals.instant_commands };
        for given in 0..=u64::from(cap) {
            self.rival_dice.select(Purpose::Rivals, player.0.into(), at.0.cast_unsigned() << 8 | given);
            let view = View::new(&self.world, &self.rules, player)?;
            let command = strategy(&view, &mut self.rival_dice);
            if given == u64::from(cap) && view.quote(&command).is_ok_and(|quote| quote.seconds.0 == 0) {
                break;
            }
            match self.step(at, Some(player), &command, observer) {
                Ok(()) if self.world.is_over() || self.world.free_at[player.index()] > at => return Ok(()),
                Ok(()) => {}
                Err(Refusal::Unsound) => return Err(Refusal::Unsound),
                Err(_) => break,
            }
        }
        self.step(at, Some(player), &Command::WAIT_A_TICK, observer)
    }
}
