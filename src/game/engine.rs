//! The turn loop: decides and applies steps, and lets the house and the scripted seats take theirs.

use std::sync::Arc;

use super::dice::OwnDice;
use crate::domain::command::{Command, HouseTask};
use crate::domain::decide::{decide, decide_recorded};
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::rules::Rules;
use crate::domain::seats::{Awaited, Decision};
use crate::domain::time::Seconds;
use crate::domain::turn::Turn;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::rivals::{Approach, Memory, RivalDice, Strategy};

/// Only rivals have a cap on instant commands. This one stops a strategy in another seat that never takes time.
const STRATEGY_INSTANT_COMMANDS: u32 = 200;

/// A step that has just been applied. The journal keeps a copy of it; a simulation does not.
#[derive(Clone, Copy)]
pub struct Taken<'a> {
    pub at: Seconds,
    pub actor: Option<PlayerId>,
    pub command: &'a Command,
    pub events: &'a [Event],
    /// Those of dice other than the seed's.
    pub draws: &'a [Rate],
}

/// Told of each step as it is taken.
pub trait Observer: FnMut(Taken) {}
impl<F: FnMut(Taken)> Observer for F {}

/// [`decide`] or [`decide_recorded`].
type Decider =
    fn(&World, &Rules, Option<PlayerId>, &Command, &mut dyn Dice, &mut Vec<Event>) -> Result<(), Refusal>;

/// A game without a journal.
#[derive(Debug, Clone)]
pub struct Engine {
    world: World,
    rules: Arc<Rules>,
    dice: SeededDice,
    pub(super) own_dice: Option<OwnDice>,
    rival_dice: RivalDice,
    pub(super) memory: Memory,
    /// The awaited seat, else the host. It is kept because finding it means looking at every seat.
    current: PlayerId,
    events: Vec<Event>,
}

impl Engine {
    pub fn resume(seed: &Seed, rules: Arc<Rules>, world: World) -> Self {
        let mut dice = SeededDice::new(world.branch_seed.as_ref().unwrap_or(seed));
        let rival_dice = RivalDice::beside(&mut dice);
        let awaited = world.awaited(&rules).map(|awaited| awaited.player);
        let current = awaited.or(world.host()).unwrap_or_default();
        Self {
            world,
            rules,
            dice,
            own_dice: None,
            rival_dice,
            memory: Memory::default(),
            current,
            events: Vec::new(),
        }
    }

    /// A new game, played up to the first input that it awaits.
    pub fn start(
        seed: &Seed,
        rules: Arc<Rules>,
        task: HouseTask,
        own_dice: Option<OwnDice>,
        observer: &mut impl Observer,
    ) -> Result<Self, Refusal> {
        let mut engine = Self { own_dice, ..Self::resume(seed, rules, World::default()) };
        engine.step(Seconds::ZERO, None, &Command::House { task }, observer)?;
        engine.advance(observer)?;
        Ok(engine)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.world.awaited(&self.rules)
    }

    /// The view of the awaited seat; once the game is over, the host's.
    pub fn current_view(&self) -> View<'_> {
        self.view_of(self.current).expect("a started game has a host")
    }

    pub fn view_of(&self, player: PlayerId) -> Result<View<'_>, Refusal> {
        View::new(&self.world, &self.rules, player)
    }

    /// Carries out the command of a seat that may act, then plays on to the next input.
    pub fn play_as(
        &mut self,
        player: PlayerId,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.step_by(decide, self.view_of(player)?.now(), Some(player), command, observer)?;
        self.advance(observer)
    }

    /// Lets a strategy take the awaited seat's turn, then plays on to the next input.
    pub fn play_turn(
        &mut self,
        approach: impl Into<Approach>,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.take_turn(
            self.current,
            self.current_view().now(),
            approach.into().for_a_turn(self.memory.clone()),
            observer,
        )?;
        self.advance(observer)
    }

    /// Decides and applies one step, without regard to whose turn it is or to the limit on a command's work.
    pub fn step(
        &mut self,
        at: Seconds,
        actor: Option<PlayerId>,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.step_by(decide_recorded, at, actor, command, observer)
    }

    fn step_by(
        &mut self,
        decide: Decider,
        at: Seconds,
        actor: Option<PlayerId>,
        command: &Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.events.clear();
        let mut draws = Vec::new();
        let mut decide_with =
            |dice: &mut dyn Dice| decide(&self.world, &self.rules, actor, command, dice, &mut self.events);
        match (command, &self.own_dice) {
            (Command::House { task: HouseTask::Branch { seed } }, _) => {
                let mut fresh = SeededDice::new(seed);
                decide_with(&mut fresh)?;
                self.rival_dice = RivalDice::beside(&mut fresh);
                self.dice = fresh;
            }
            (_, Some(own)) => own.roll(&mut draws, decide_with)?,
            (_, None) => decide_with(&mut self.dice)?,
        }
        for event in &self.events {
            self.world.apply(event).map_err(|_| Refusal::Unsound)?;
        }
        if let Command::House { task } = command
            && let Some(rules) = task.new_rules()
        {
            (self.rules, self.memory) = (Arc::clone(rules), Memory::default());
        }
        observer(Taken { at, actor, command, events: &self.events, draws: &draws });
        Ok(())
    }

    /// Plays until a seat is awaited, or a standing town's clock, or the season is over.
    pub fn advance(&mut self, observer: &mut impl Observer) -> Result<(), Refusal> {
        self.current = loop {
            match self.world.turn(&self.rules) {
                (Turn::Over, _) => break self.world.host().ok_or(Refusal::Unsound)?,
                (Turn::House(HouseTask::Tick), _) if self.world.is_standing_town => break PlayerId::PERSON,
                (Turn::House(task), at) => self.step(at, None, &Command::House { task }, observer)?,
                (Turn::Player(first), at) => {
                    let Some(rival) = self.world.script_to_move(first) else {
                        break self.world.player(first)?.id;
                    };
                    self.take_turn(
                        rival,
                        at,
                        Approach::from(Strategy::Rival).for_a_turn(self.memory.clone()),
                        observer,
                    )?;
                }
            }
        };
        Ok(())
    }

    /// Lets a strategy give commands until one takes time or ends its turn. The game is moved on for it if
    /// it is refused or passes the cap on instant commands.
    pub fn take_turn(
        &mut self,
        player: PlayerId,
        at: Seconds,
        mut strategy: impl FnMut(&View, &mut dyn Dice) -> Command,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        let decision = self.world.decision();
        let is_capped = self.world.player(player)?.is_scripted() && decision == Decision::Action;
        let cap = if is_capped { self.rules.rivals.instant_commands } else { STRATEGY_INSTANT_COMMANDS };
        let is_the_hosts_winter = decision == Decision::NextSeason && self.world.host() == Some(player);
        for given in 0..=u64::from(cap) {
            self.rival_dice.select(Purpose::Rivals, player.0.into(), at.0.cast_unsigned() << 8 | given);
            let view = View::new(&self.world, &self.rules, player)?;
            let command = strategy(&view, &mut self.rival_dice);
            // Starting the next season is for the caller, since that is a game of its own.
            if is_the_hosts_winter && command == (Command::Ready {}) {
                break;
            }
            if given == u64::from(cap) && view.quote(&command).is_ok_and(|quote| quote.seconds.0 == 0) {
                break;
            }
            match self.step_by(decide, at, Some(player), &command, observer) {
                Ok(()) if decision == Decision::NextSeason && self.world.may_act(&self.rules, player) => {}
                Ok(()) if self.world.is_over() || self.world.free_at[player.index()] > at => return Ok(()),
                Ok(()) if decision != Decision::Action && !self.world.may_act(&self.rules, player) => {
                    return Ok(());
                }
                // In a match the same player may be next, but that is a turn of its own.
                Ok(()) if decision == Decision::Match => return Ok(()),
                Ok(()) => {}
                Err(Refusal::Unsound) => return Err(Refusal::Unsound),
                Err(_) => break,
            }
        }
        if is_the_hosts_winter {
            return Ok(());
        }
        let move_on = self.view_of(player)?.move_on();
        self.step(at, Some(player), &move_on, observer)
    }
}

#[cfg(test)]
mod tests;
