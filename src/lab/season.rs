//! One season of the real engine, boiled down to what the reports need.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::tables::Attempts;
use crate::domain::command::{Command, HouseTask};
use crate::domain::event::Event;
use crate::domain::ids::{Name, PlayerId, Seed};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Rules;
use crate::domain::seats::Seat;
use crate::domain::units::{Money, Rate};
use crate::domain::world::World;
use crate::game::Game;
use crate::game::engine::{Engine, Observer, Taken};
use crate::rivals::Strategy;
use crate::rivals::estimate::{Dollars, Rough};

/// Whoever ends with less than this share of their opening worth counts as bankrupt.
const BANKRUPT: Rate = Rate::percent(10);

pub struct Season {
    /// In seat order, the strategy's first.
    pub finishes: Vec<Finish>,
    /// In the order of the rules' tournaments.
    pub attempts: Vec<Attempts>,
    /// The lines that its journal would have.
    pub steps: u64,
    /// The strategy's commands, other than waiting.
    pub decisions: u64,
}

pub struct Finish {
    pub name: Name,
    pub gain: Dollars,
    pub skill_gain: Dollars,
    pub prizes: Dollars,
    pub first: bool,
    pub bankrupt: bool,
}

/// Counts what a season's steps show.
struct Watcher<'a> {
    rules: &'a Rules,
    attempts: Vec<Attempts>,
    prizes: Vec<Money>,
    steps: u64,
    decisions: u64,
}

impl<'a> Watcher<'a> {
    fn new(rules: &'a Rules) -> Self {
        Self {
            rules,
            attempts: vec![Attempts::default(); rules.tournaments.len()],
            prizes: vec![Money::ZERO; rules.seats() as usize],
            steps: 0,
            decisions: 0,
        }
    }

    fn note(&mut self, actor: Option<PlayerId>, command: &Command, events: &[Event]) {
        self.steps += 1;
        self.decisions +=
            u64::from(actor == Some(PlayerId::PERSON) && !matches!(command, Command::Wait { .. }));
        for event in events {
            match event {
                Event::Attempted { player, tournament, attempt } if attempt.counted => {
                    let place = self.rules.tournaments.iter().position(|one| one.id == *tournament);
                    place.into_iter().for_each(|place| self.attempts[place].record(*player, attempt));
                }
                Event::PrizePaid { player, prize, .. } => self.prizes[player.index()] += *prize,
                _ => {}
            }
        }
    }

    fn season(self, world: &World) -> Season {
        let Self { attempts, prizes, steps, decisions, .. } = self;
        Season { finishes: finishes(world, &prizes), attempts, steps, decisions }
    }
}

/// A game whose one person is the strategy under test.
pub fn start(seed: &Seed, rules: &Arc<Rules>, observer: &mut impl Observer) -> Result<Engine, Refusal> {
    let seats = vec![Seat::person(PlayerId::PERSON, Name::default())];
    Engine::start(seed, Arc::clone(rules), HouseTask::start(seats), None, observer)
}

impl Season {
    /// `None` if it was stopped before the end.
    pub fn play(
        seed: &Seed,
        rules: &Arc<Rules>,
        strategy: Strategy,
        stop: &AtomicBool,
    ) -> Result<Option<Self>, Refusal> {
        let mut watcher = Watcher::new(rules);
        let mut observer = |Taken { actor, command, events, .. }: Taken| watcher.note(actor, command, events);
        let mut engine = start(seed, rules, &mut observer)?;
        while !engine.world().is_over() {
            if stop.load(Ordering::Relaxed) {
                return Ok(None);
            }
            engine.play_turn(strategy, &mut observer)?;
        }
        Ok(Some(watcher.season(engine.world())))
    }

    /// Of a game that is over.
    pub fn of(game: &Game) -> Self {
        let mut watcher = Watcher::new(game.rules());
        game.journal().iter().for_each(|step| watcher.note(step.actor, &step.command, &step.events));
        watcher.season(game.world())
    }
}

fn finishes(world: &World, prizes: &[Money]) -> Vec<Finish> {
    let players = &world.players;
    let top = players.iter().map(|player| player.worth_last_night).max().unwrap_or_default();
    let finishes = players.iter().zip(prizes).map(|(player, prizes)| {
        let (worth, gain) = (player.worth_last_night, player.worth_last_night - player.opening_worth);
        Finish {
            name: player.name.clone(),
            gain: gain.rough(),
            skill_gain: (gain - player.luck).rough(),
            prizes: prizes.rough(),
            first: worth == top,
            bankrupt: worth < player.opening_worth.times_down(BANKRUPT),
        }
    });
    finishes.collect()
}
