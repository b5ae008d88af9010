//! The one helper: a game whose dice a test can script, and whose other players only wait.

mod commands;
mod fixture;
mod scripted;

use std::fmt::Debug;
use std::str::FromStr;
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::commands::*;
pub use self::fixture::*;
pub use self::scripted::Scripted;
pub use crate::domain::command::{Command, Funds, HouseTask, Owner};
use crate::domain::decide::decide;
pub use crate::domain::event::{Event, Fight, Place, Trade};
pub use crate::domain::ids::{PlayerId, RobotId, Seed};
use crate::domain::player::Player;
pub use crate::domain::refusal::Refusal;
pub use crate::domain::rng::{Dice, Purpose, SeededDice};
use crate::domain::robots::Robot;
pub use crate::domain::rules::Rules;
pub use crate::domain::time::{Day, Seconds, Tick};
use crate::domain::turn::Turn;
pub use crate::domain::units::{FinePrice, Money, Power, Rate, Units, Wear};
use crate::domain::view::View;
use crate::domain::world::World;

pub const ME: PlayerId = PlayerId::PERSON;
pub const RIVAL: PlayerId = PlayerId(1);
pub const THIRD: PlayerId = PlayerId(2);

/// The draws of a fight, neither of which wears the robot by more than a hundredth.
pub const WIN: [&str; 2] = ["0.000000001", "0.000000001"];
pub const LOSE: [&str; 2] = ["1", "0.000000001"];

/// Any amount, code or name, from its text.
#[track_caller]
pub fn v<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect("a test's literal is well formed")
}

/// The first event that matches a pattern, mapped to a value.
macro_rules! find {
    ($events:expr, $pattern:pat => $value:expr) => {
        all!($events, $pattern => $value).into_iter().next().expect(stringify!($pattern))
    };
}

/// Every event that matches a pattern, mapped to a value.
macro_rules! all {
    ($events:expr, $pattern:pat => $value:expr) => {
        ($events.iter().cloned())
            .filter_map(|event| if let $pattern = event { Some($value) } else { None })
            .collect::<Vec<_>>()
    };
}
pub(super) use {all, find};

/// The same cases on every run, and no files left behind.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[derive(Debug, Clone)]
pub struct Scene {
    pub world: World,
    pub rules: Rules,
    /// Every event so far.
    pub log: Vec<Event>,
    dice: Scripted,
}

impl Scene {
    #[track_caller]
    pub fn new(layer: &str) -> Self {
        Self::under(rules(layer))
    }

    pub fn under(rules: Rules) -> Self {
        Self::seeded(7, rules)
    }

    pub fn seeded(seed: u64, rules: Rules) -> Self {
        Self::started(seed, rules, HouseTask::Start { name: v("Ada") })
    }

    pub fn started(seed: u64, rules: Rules, start: HouseTask) -> Self {
        rules.validate().expect("a test's rules are valid");
        let mut scene =
            Self { world: World::default(), rules, log: Vec::new(), dice: Scripted::new(seed, &[]) };
        scene.task(start).expect("valid rules start a game");
        scene.run_until_free(ME);
        scene
    }

    /// Decides and applies one step, whoever's turn it is, and checks the world after it.
    pub fn step(&mut self, actor: Option<PlayerId>, command: &Command) -> Result<Vec<Event>, Refusal> {
        let (mut events, draws) = (Vec::new(), self.dice.draws);
        let outcome = decide(&self.world, &self.rules, actor, command, &mut self.dice, &mut events);
        if let Err(refusal) = outcome {
            // `decide` cannot write to the world, so events and draws are all that it could leave.
            assert_eq!((events, self.dice.draws), (Vec::new(), draws), "{refusal:?} left a trace");
            return Err(refusal);
        }
        for event in &events {
            assert_eq!(self.world.apply(event), Ok(()), "{event:?} of {command:?}");
        }
        if let Command::House { task: HouseTask::Adopt { rules } } = command {
            self.rules = Rules::clone(rules);
        }
        assert_eq!(self.world.check(&self.rules), Ok(()), "after {command:?}");
        self.log.extend_from_slice(&events);
        Ok(events)
    }

    /// These are the next draws, whoever makes them.
    pub fn load(&mut self, draws: &[&str]) {
        self.dice.script.extend(draws.iter().map(|draw| v::<Rate>(draw)));
    }

    pub fn task(&mut self, task: HouseTask) -> Result<Vec<Event>, Refusal> {
        self.step(None, &Command::House { task })
    }

    pub fn adopt(&mut self, rules: Rules) -> Result<Vec<Event>, Refusal> {
        self.task(HouseTask::Adopt { rules: Arc::new(rules) })
    }

    /// Runs the house's steps until this player may act. Others wait only when a tick must pass.
    fn run_until_free(&mut self, player: PlayerId) {
        loop {
            let next_tick = self.rules.clock.time_of(self.world.tick.plus(1));
            match self.world.turn(&self.rules).0 {
                Turn::House(task) => self.task(task),
                Turn::Player(other) if self.now(player) >= next_tick => self.step(Some(other), &wait(1)),
                Turn::Player(_) | Turn::Over => return,
            }
            .expect("the house's steps and a wait are never refused");
        }
    }

    /// The events of a command, without those of the time that passes after it.
    pub fn attempt(&mut self, player: PlayerId, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.run_until_free(player);
        let events = self.step(Some(player), command)?;
        self.run_until_free(player);
        Ok(events)
    }

    #[track_caller]
    pub fn play_as(&mut self, player: PlayerId, command: Command, draws: &[&str]) -> Vec<Event> {
        self.run_until_free(player);
        self.load(draws);
        let events = self.step(Some(player), &command).expect("the command is carried out");
        assert!(self.dice.script.is_empty(), "{command:?} left scripted draws unused");
        self.run_until_free(player);
        events
    }

    #[track_caller]
    pub fn roll(&mut self, command: Command, draws: &[&str]) -> Vec<Event> {
        self.play_as(ME, command, draws)
    }

    #[track_caller]
    pub fn play(&mut self, command: Command) -> Vec<Event> {
        self.roll(command, &[])
    }

    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> Refusal {
        let quoted = self.view().quote(&command).err();
        let refusal = self.step(Some(ME), &command).expect_err("the command is refused");
        assert_eq!(quoted.as_ref(), Some(&refusal), "a preview refuses as the command does");
        refusal
    }

    /// Waits for a tick, and gives all that happened meanwhile.
    pub fn wait_until(&mut self, tick: u32) -> Vec<Event> {
        let start = self.log.len();
        self.play(wait(tick - self.world.tick.0));
        self.log[start..].to_vec()
    }

    pub fn wait_for_day(&mut self, day: u32) -> Vec<Event> {
        self.wait_until((day - 1) * self.rules.clock.ticks_per_day)
    }

    pub fn add(&mut self, place: Place, power: &str, wear: &str, maker: &str) -> RobotId {
        let (player, owner) = match place {
            Place::Player(player) => (player, Owner::Me),
            _ => (ME, Owner::House),
        };
        let (name, power, wear, maker) = (v("Extra"), v(power), v(wear), Some(v(maker)));
        self.play_as(player, Command::AddRobot { name, power, wear, owner, maker }, &[]);
        self.world.last_robot
    }

    /// Of a maker without a perk, like those of `in_yard`.
    pub fn mine(&mut self, power: &str, wear: &str) -> RobotId {
        self.add(Place::Player(ME), power, wear, "Plain")
    }

    pub fn in_yard(&mut self, power: &str, wear: &str) -> RobotId {
        self.add(Place::Yard, power, wear, "Plain")
    }

    /// Takes the house's first offer.
    pub fn sell_robot(&mut self, robot: RobotId) {
        self.play(Command::AskOffer { robot });
        self.play(Command::AcceptOffer { robot });
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, &self.rules, ME).expect("the person is seated")
    }

    pub fn player(&self, id: PlayerId) -> &Player {
        &self.world.players[id.index()]
    }

    pub fn me(&self) -> &Player {
        self.player(ME)
    }

    pub fn now(&self, player: PlayerId) -> Seconds {
        self.world.free_at[player.index()]
    }

    pub fn robot(&self, id: RobotId) -> &Robot {
        self.world.robot(id).expect("the robot is in the city")
    }

    pub fn price(&self, coin: &str) -> Money {
        self.view().exchange().price(v(coin)).expect("a listed coin").quoted()
    }

    pub fn held(&self, player: PlayerId, coin: &str) -> Units {
        self.player(player).holding(v(coin)).units
    }

    /// The robot at this place of a tournament's card, weakest first.
    pub fn card(&self, tournament: &str, place: usize) -> RobotId {
        self.world.edition(v(tournament)).expect("the tournament has opened").card[place].id
    }

    /// An attempt by a fresh robot that pays exactly `multiple` times the bet on a win.
    #[track_caller]
    pub fn compete(
        &mut self,
        player: PlayerId,
        id: &str,
        place: usize,
        multiple: i64,
        won: bool,
    ) -> Vec<Event> {
        let opponent = self.card(id, place);
        let power = Power(self.robot(opponent).power.0 / (multiple - 1));
        let robot = self.add(Place::Player(player), &power.to_string(), "0", "Plain");
        self.play_as(player, fight_in(id, robot, opponent, Funds::Cash), if won { &WIN } else { &LOSE })
    }
}

/// As a save would give it back.
pub fn stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub fn fought(events: &[Event]) -> Fight {
    find!(events, Event::Fought(fight) => fight)
}

pub fn traded(events: &[Event]) -> Trade {
    find!(events, Event::Traded(trade) => trade)
}

#[track_caller]
pub fn assert_near<T: Into<i128> + Copy + Debug>(measured: T, expected: T, margin: T, what: &str) {
    let gap = (measured.into() - expected.into()).abs();
    assert!(gap <= margin.into(), "{what} is {measured:?}, not within {margin:?} of {expected:?}");
}
