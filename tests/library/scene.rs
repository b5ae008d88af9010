//! Short ways to set up a game and to read it.

use std::fmt::Debug;
use std::str::FromStr;

use robot_arena::{
    Command, Decision, Event, Funds, Game, Owner, PlayerId, Purpose, RobotId, RobotView, Rules, ScriptedDice,
    Seat,
};

pub const ADA: PlayerId = PlayerId(0);
pub const BEN: PlayerId = PlayerId(1);
pub const WAIT: Command = Command::Wait { ticks: 1 };

/// An amount, an id or rules, from their text.
#[track_caller]
pub fn of<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

pub fn new_game(seed: u64) -> Game {
    Game::new(seed.into(), of("Ada"), Rules::default())
}

/// Ada in seat 0 and Ben in seat 1. Ada is first to move.
pub fn two_people(rules: &str) -> Game {
    let seats = [Seat::person(ADA, of("Ada")), Seat::person(BEN, of("Ben"))];
    Game::with_seats(7.into(), seats, of(rules)).unwrap()
}

pub fn awaited(game: &Game) -> PlayerId {
    game.awaited().unwrap().player
}

/// The last option always moves a game on.
pub fn move_on(game: &mut Game) {
    game.play(&game.options().pop().unwrap()).unwrap();
}

pub fn move_on_to(game: &mut Game, decision: Decision) {
    while game.awaited().unwrap().decision != decision {
        move_on(game);
    }
}

pub fn fight(robot: RobotId, opponent: RobotId, bet: &str) -> Command {
    Command::Fight { robot, opponent, bet: of(bet), tournament: None, funds: Funds::Cash }
}

pub fn buy(coin: &str, units: &str) -> Command {
    Command::BuyCoin { coin: of(coin), units: Some(of(units)), amount: None }
}

pub fn sell(coin: &str, units: &str) -> Command {
    Command::SellCoin { coin: of(coin), units: Some(of(units)), amount: None }
}

/// A game with scripted dice and no rivals.
pub struct Scene {
    pub game: Game,
    pub dice: ScriptedDice,
}

impl Scene {
    /// `rules` are laid over the built-in ones.
    pub fn new(rules: &str) -> Self {
        let dice = ScriptedDice::new(&7.into());
        let rules = of(&format!("rivals.count = 0\n{rules}"));
        Self { game: Game::with_dice(7.into(), of("Ada"), rules, dice.clone()), dice }
    }

    pub fn add_robot(&mut self, owner: Owner, power: &str, wear: &str) -> RobotId {
        let add =
            Command::AddRobot { name: of("Dummy"), power: of(power), wear: of(wear), owner, maker: None };
        self.game.referee(&add).unwrap();
        let Event::RobotArrived { robot, .. } = &self.game.last_events()[0] else { panic!("none arrived") };
        robot.id
    }

    pub fn robot(&self, id: RobotId) -> RobotView {
        self.game.view().robot(id).unwrap().clone()
    }

    /// Gives the events that followed.
    #[track_caller]
    pub fn play(&mut self, command: &Command) -> Vec<Event> {
        self.game.play(command).unwrap();
        self.game.last_events()
    }

    /// Plays a command, which must take all these draws.
    #[track_caller]
    pub fn roll(&mut self, command: &Command, purpose: Purpose, draws: &[&str]) -> Vec<Event> {
        self.dice.queue(purpose, draws.iter().map(|draw| of(draw)));
        let events = self.play(command);
        assert_eq!(self.dice.unused(), 0);
        events
    }
}
