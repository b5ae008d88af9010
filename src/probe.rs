//! What the benchmarks need of the crate's insides. No part of its API.

use std::path::Path;

use crate::domain::ids::Seed;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::rivals::Strategy;
use crate::store::Autosave;

/// A game of so many days, played by the all-rounder until `stop_at` opens or the season ends.
pub fn season(seed: Seed, days: u32, stop_at: Option<u32>) -> Game {
    let mut rules = Rules::default();
    rules.season.days = days;
    let mut game = Game::new(seed, "Ada".parse().expect("it is a name"), rules);
    while !game.is_over() && stop_at.is_none_or(|day| game.current_view().day().0 < day) {
        game.play_turn(Strategy::AllRounder).expect("a strategy's turn is never refused");
    }
    game
}

/// The number of a game's steps, and a call that seeks its replay to one of them.
pub fn seeker(game: Game) -> (usize, impl FnMut(usize)) {
    let mut replay = Replay::new(game).expect("a played game folds");
    (replay.steps().len(), move |position| replay.seek(position))
}

/// A call that asks for a game to be autosaved, as the screen does after each command.
pub fn autosaver(path: &Path, game: &Game) -> impl FnMut(&Game) + use<> {
    let mut autosave = Autosave::create(path, game).expect("the path is free");
    move |game| autosave.request(game)
}
