//! Checks the files in `saves/`, and remakes those that are not frozen: `cargo test --lib remake_saves -- --ignored`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use super::{load, read, save};
use crate::domain::command::Command;
use crate::domain::rules::Rules;
use crate::domain::time::Day;
use crate::domain::units::{Money, Units};
use crate::game::Game;
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::probe::season;
use crate::rivals::Strategy;

const MID_SEASON: &str = "saves/format-1-mid-season.json";
const FINISHED: &str = "saves/format-1-finished.json";
const CATALOGUE: &str = "saves/seeds.txt";

/// Mostly sound play, with enough of the random kind to get the rarer events into the journal.
fn play_until(game: &mut Game, tick: u32) {
    while !game.is_over() && game.current_view().tick().0 < tick {
        let is_wild = game.current_view().tick().0 % 4 == 3;
        game.play_turn(if is_wild { Strategy::Random } else { Strategy::AllRounder }).unwrap();
    }
}

fn small_game(days: u32) -> Game {
    let mut rules = Rules::default();
    (rules.season.days, rules.rivals.count) = (days, 2);
    Game::new("frozen".parse().unwrap(), "Ada".parse().unwrap(), rules)
}

/// Stops in the League, after a referee's steps, a delisting and a branch.
fn mid_season() -> Game {
    let mut game = small_game(7);
    game.referee(&Command::GiveCash { amount: Money::whole(500) }).unwrap();
    game.add_coins("DST".parse().unwrap(), Units::whole(3)).unwrap();
    play_until(&mut game, 10);
    let mut rules = (**game.rules()).clone();
    rules.coins.retain(|coin| coin.symbol.as_str() != "DST");
    game.adopt_rules(rules).unwrap();
    play_until(&mut game, 25);
    let mut replay = Replay::new(game).unwrap();
    replay.seek(replay.start_of(Day(2)));
    let mut game = replay.branch("thawed".parse().unwrap()).unwrap();
    play_until(&mut game, 30);
    game
}

/// What some seeds give: first by the draws alone, then with everyone playing.
fn catalogue() -> String {
    let mut text = String::new();
    for seed in ["0", "1", "7", "4294967297", "18446744073709551615", "-2", "tuesday", "año"] {
        let mut rules = Rules::default();
        rules.rivals.count = 0;
        let mut alone = Game::new(seed.parse().unwrap(), "Ada".parse().unwrap(), rules);
        let yard = alone.current_view().yard().iter().map(|robot| format!("{} {}", robot.name, robot.power));
        writeln!(text, "seed {seed}\n  opening yard: {}", Vec::from_iter(yard).join(", ")).unwrap();
        alone.play(&Command::Wait { ticks: 1000 }).unwrap();
        let prices = alone.coins().map(|coin| format!("{} {}", coin.symbol, coin.price));
        writeln!(text, "  closing prices, with no rivals: {}", Vec::from_iter(prices).join(", ")).unwrap();
        let worths = Vec::from_iter(
            season(seed.parse().unwrap(), 7, None).current_view().worths().map(|worth| worth.to_string()),
        );
        writeln!(text, "  final worths, the all-rounder's first: {}", worths.join(", ")).unwrap();
    }
    text
}

#[test]
#[ignore = "rewrites saves/"]
fn remake_saves() {
    let mut finished = small_game(3);
    play_until(&mut finished, u32::MAX);
    // A frozen save stands for what players have stored, so it is made only for a format that has none.
    let frozen = [(MID_SEASON, mid_season()), (FINISHED, finished)];
    let missing = frozen.into_iter().filter(|(path, _)| !Path::new(path).exists());
    for (path, game) in missing {
        assert_eq!(verify(&game), Ok(()));
        // Saved elsewhere, so that no lock or backup is left in the repository.
        let folder = tempfile::tempdir().unwrap();
        save(folder.path().join("game.json"), &game).unwrap();
        fs::copy(folder.path().join("game.json"), path).unwrap();
    }
    fs::write(CATALOGUE, catalogue()).unwrap();
}

#[test]
fn the_pinned_seeds_hold() {
    let pinned = fs::read_to_string(CATALOGUE).unwrap();
    let mend = "if the game was meant to change: cargo test --lib remake_saves -- --ignored";
    assert_eq!(Vec::from_iter(catalogue().lines()), Vec::from_iter(pinned.lines()), "{mend}");
}

#[test]
fn a_whole_week_of_release_1_is_played_the_same_today() {
    let (frozen, played) = (load(Path::new("saves/demo.json")).unwrap(), crate::session::start::demo());
    assert_eq!(verify(&frozen), Ok(()));
    assert!(played.is_over() && played.current_view().my_rank() == 1);
    assert_eq!(played.current_view().standings(), frozen.current_view().standings());
}

#[test]
fn the_frozen_saves_replay_to_their_snapshots_and_branch() {
    for path in [MID_SEASON, FINISHED] {
        let game = read(Path::new(path)).unwrap().game;
        let mut replay = Replay::new(game.clone()).unwrap();
        let mut branch = replay.branch(1.into()).unwrap();
        play_until(&mut branch, 3);
        assert_eq!(verify(&branch), Ok(()), "{path}");
        replay.seek(usize::MAX);
        assert_eq!(
            (replay.view().me(), replay.view().standings()),
            (game.current_view().me(), game.current_view().standings())
        );
    }
}
