//! The screen, driven by keys and clicks and read from the buffer that it draws.

mod arena;
mod career;
mod dealing;
mod driver;
mod friends;
mod input;
mod links;
mod load_screen;
#[cfg(feature = "serve")]
mod lobby;
mod looks;
mod market;
mod menus;
mod moments;
mod monkey;
mod painting;
#[cfg(unix)]
mod panics;
mod real_time;
mod replay;
mod seasons;
mod shared_table;
mod spanish;
mod staging;
mod tour;
mod truth;

use driver::{Driver, exit_words, settings};

use super::input::{Event as Sent, KeyCode, KeyEvent, MouseAction, Stroke};
use super::keys::{Action, Input, Zone};
use crate::domain::command::{Command, Funds};
use crate::domain::event::{Event, Fight};
use crate::domain::ids::Name;
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Units, Wear};
use crate::game::Game;
use crate::game::verify::verify;
use crate::rivals::Strategy;
use crate::session::clock::Clock;
use crate::session::{Surroundings, news};
use crate::store::settings::Settings;
use crate::terminal::Abilities;
use crate::text::{Language, say};

/// A new game under the built-in rules with these laid over them.
fn game_under(rules: &str) -> Game {
    Game::new(7.into(), "Ada".parse().unwrap(), Rules::layered([rules.parse().unwrap()]).unwrap())
}

fn today() -> Name {
    Clock::stopped().today()
}

fn new_game() -> Game {
    game_under("")
}

/// The all-rounder plays until a day opens, or the season ends.
fn played_to(day: u32, mut game: Game) -> Game {
    while !game.is_over() && game.current_view().day().0 < day {
        game.play_turn(Strategy::AllRounder).unwrap();
    }
    game
}

fn with_coins(mut game: Game, coin: &str, units: i64) -> Game {
    game.referee(&Command::AddCoin { coin: coin.parse().unwrap(), units: Units::whole(units) }).unwrap();
    game
}

fn in_language(language: Language) -> Settings {
    Settings { language: Some(language), ..settings() }
}

fn with_keys(bindings: &str) -> Driver {
    Driver::with(Settings { keys: toml::from_str(bindings).unwrap(), ..settings() }, Some(new_game()))
}
