//! What some seeds give under the rules of each release. Only the last test depends on the built-in rules.

use std::fmt::{Display, Write};
use std::fs;

use crate::domain::career::casting::CareerOptions;
use crate::domain::command::Command;
use crate::domain::ids::{Level, Tier};
use crate::domain::robots::Robot;
use crate::domain::rules::releases::{CAREER_2, CLASSIC_1, CLASSIC_2};
use crate::domain::rules::{Difficulty, Rules};
use crate::game::Game;
use crate::rivals::Strategy;

const CLASSIC_SEEDS: [&str; 8] =
    ["0", "1", "7", "4294967297", "18446744073709551615", "-2", "tuesday", "año"];

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

fn start(seed: &str, rules: Rules) -> Game {
    Game::new(seed.parse().unwrap(), "Ada".parse().unwrap(), rules)
}

fn play_a_season(game: &mut Game, strategy: Strategy) {
    while !game.world().is_over() {
        game.play_turn(strategy).unwrap();
    }
}

fn final_worths(seed: &str, rules: Rules) -> String {
    let mut game = start(seed, rules);
    play_a_season(&mut game, Strategy::AllRounder);
    list(game.current_view().worths())
}

/// First by the draws alone, then with everyone playing.
fn classic(rules: &Rules) -> String {
    let mut text = String::new();
    for seed in CLASSIC_SEEDS {
        let mut without_rivals = rules.clone();
        without_rivals.rivals.count = 0;
        let mut alone = start(seed, without_rivals);
        let yard = alone.current_view().yard().iter().map(|robot| format!("{} {}", robot.name, robot.power));
        writeln!(text, "seed {seed}\n  opening yard: {}", list(yard)).unwrap();
        alone.play(&Command::Wait { ticks: 1000 }).unwrap();
        let prices = alone.coins().map(|coin| format!("{} {}", coin.symbol, coin.price));
        writeln!(text, "  closing prices, with no rivals: {}", list(prices)).unwrap();
        writeln!(text, "  final worths, the all-rounder's first: {}", final_worths(seed, rules.clone()))
            .unwrap();
    }
    text
}

fn other_difficulties(rules: &Rules) -> String {
    let mut text = String::new();
    for difficulty in [Difficulty::Easy, Difficulty::Hard, Difficulty::Expert] {
        for seed in ["7", "tuesday"] {
            let mut rules = rules.clone();
            rules.rivals.difficulty = difficulty;
            writeln!(text, "seed {seed} on {}: {}", <&str>::from(difficulty), final_worths(seed, rules))
                .unwrap();
        }
    }
    text
}

fn with_its_build(robot: &Robot) -> String {
    let weapon = robot.build.weapon.map_or("", Into::into);
    let gadgets = robot.build.gadgets.iter().map(|owned| format!(" {}", owned.id));
    format!("{} {} {weapon}{}", robot.name, robot.power, String::from_iter(gadgets))
}

fn careers(rules: &Rules) -> String {
    let mut text = String::new();
    for (seed, level, stable, division, strategy) in [
        ("0", 1, None, None, Strategy::Simple),
        ("7", 1, None, None, Strategy::Expert),
        ("tuesday", 3, Some("hustlers"), None, Strategy::Simple),
        ("año", 5, None, Some(Tier(3)), Strategy::Simple),
    ] {
        let stable = stable.map(|id| id.parse().unwrap());
        let options = CareerOptions { level: Some(Level(level)), stable, only_division: division };
        let mut game =
            Game::career(seed.parse().unwrap(), "Ada".parse().unwrap(), rules.clone(), options).unwrap();
        writeln!(text, "seed {seed}, level {level}, played by {strategy}").unwrap();
        loop {
            let view = game.current_view();
            let progress = view.progress().unwrap();
            writeln!(text, "  division {}, twists: [{}]", progress.tier, list(progress.twist)).unwrap();
            writeln!(text, "    opening yard: {}", list(view.yard().iter().map(with_its_build))).unwrap();
            play_a_season(&mut game, strategy);
            let view = game.host_view();
            let places = view.standings().into_iter();
            let places =
                places.map(|place| format!("{} {}", view.player(place.player).unwrap().name, place.worth));
            writeln!(text, "    places and worths: {}", list(places)).unwrap();
            if game.is_over() {
                break;
            }
            game.play(&Command::Ready {}).unwrap();
        }
    }
    text
}

/// For a file that is missing a draft is written, for a new release to rename and keep.
#[track_caller]
fn assert_pinned(path: &str, played: &str) {
    let Ok(pinned) = fs::read_to_string(path) else {
        fs::write(format!("{path}.new"), played).unwrap();
        panic!("{path} cannot be read; what was played is in {path}.new");
    };
    assert_eq!(Vec::from_iter(played.lines()), Vec::from_iter(pinned.lines()), "{path}");
}

#[test]
fn the_seeds_of_release_1_give_the_same_games() {
    assert_pinned("saves/seeds.txt", &classic(CLASSIC_1.rules()));
}

#[test]
fn the_classic_seeds_of_release_2_give_the_same_games() {
    let rules = CLASSIC_2.rules();
    assert_pinned("saves/format-2-classic-seeds.txt", &(classic(rules) + &other_difficulties(rules)));
}

#[test]
fn the_career_seeds_of_release_2_give_the_same_games() {
    assert_pinned("saves/format-2-career-seeds.txt", &careers(CAREER_2.rules()));
}

#[test]
fn one_key_gives_a_game_of_release_1_under_todays_rules() {
    let rules: Rules = "tournament_defaults.min_score = 0".parse().unwrap();
    assert_eq!(final_worths("año", rules), final_worths("año", CLASSIC_1.rules().clone()));
}
