//! What the tests of a session share.

mod aids;
mod collecting;
#[cfg(feature = "serve")]
mod company;
mod files;
mod picks;
mod real_time;
mod runs;
mod seats;

use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use tempfile::TempDir;

use super::aftermath::{Aftermath, Moment};
use super::clock::{Clock, LiveClock, ticks_away};
use super::play_time::{Alarm, PlayTimer};
use super::player_move::PlayerMove;
use super::position::ticks_to_next_stop;
use super::routine::{Fights, MOST_REPEATS, Routine, Stop};
use super::start::{Origin, new_game};
use super::{ExitMessage, Session, Surroundings, news};
use crate::domain::command::{Command, Funds, Owner};
use crate::domain::ids::PlayerId;
use crate::domain::ids::{RobotId, TournamentId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Preset, Rules};
use crate::domain::seats::Seat;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::store::fame::Fame;
use crate::store::settings::{PlayTime, Settings};
use crate::store::{self, Home};
use crate::text::{Locale, Text};

impl Clock {
    /// It stands at noon on 2031-04-09.
    pub fn stopped() -> Self {
        Self::new(|| SystemTime::UNIX_EPOCH + Duration::from_secs(1_933_502_400))
    }
}

impl Surroundings {
    /// The same on every machine, with all its files in this folder.
    pub fn at(folder: impl AsRef<Path>) -> Self {
        let (folder, locale) = (folder.as_ref(), Locale::read(|_| None));
        Self {
            home: Home::at(folder),
            rescue_folder: folder.into(),
            account: None,
            locale,
            clock: Clock::stopped(),
        }
    }
}

impl Session {
    fn game(&self) -> Game {
        self.whole_game().unwrap()
    }
}

/// A game without rivals, and in its yard a robot of power 40, priced $2,000.
struct Table {
    session: Session,
    target: RobotId,
    folder: TempDir,
}

fn table(rules: &str) -> Table {
    let layers = ["rivals.count = 0\nyard = { opening_stock = 0, arrivals = 0 }", rules];
    let rules = Rules::layered(layers.map(|layer| layer.parse().unwrap())).unwrap();
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), rules);
    let (name, power) = ("Target".parse().unwrap(), Power::whole(40));
    game.referee(&Command::AddRobot { name, power, wear: Wear::ZERO, owner: Owner::House, maker: None })
        .unwrap();
    let (target, folder) = (game.current_view().yard()[0].id, tempfile::tempdir().unwrap());
    Table { session: Session::begin(&Surroundings::at(folder.path()), None, game).unwrap(), target, folder }
}

impl Table {
    fn fights(&self, left: u32) -> Fights {
        Fights {
            robot: self.session.view().me().robots[0].id,
            opponent: self.target,
            tournament: None,
            odds: Rate::percent(50),
            bet: Money::whole(10),
            funds: Funds::Cash,
            left,
            floor: Wear::ZERO,
            repairs: false,
            day: Day(1),
        }
    }

    /// How many fights there were, and why no more.
    fn run(&mut self, fights: Fights) -> (usize, Stop) {
        let Aftermath { steps, stop, .. } = self.carry_out(PlayerMove::Routine(Routine::Fights(fights)));
        assert_eq!(verify(&self.session.game()), Ok(()));
        (news::fights_of(PlayerId::PERSON, &self.session.game().journal()[steps]).count(), stop)
    }

    fn bid(&mut self, amount: i64, budget: i64) -> Stop {
        let (amount, budget) = (Money::whole(amount), Money::whole(budget));
        self.carry_out(PlayerMove::Routine(Routine::Bids {
            day: Day(1),
            robot: self.target,
            amount,
            budget,
            left: MOST_REPEATS,
        }))
        .stop
    }

    fn carry_out(&mut self, player_move: PlayerMove) -> Aftermath {
        self.session.carry_out(player_move, &mut Settings::default()).unwrap()
    }

    fn enter_the_cup(&mut self) -> Option<TournamentId> {
        let tournament = "cup".parse().unwrap();
        (self.carry_out(Command::Enter { tournament }.into()).stop == Stop::Done).then_some(tournament)
    }
}
