//! What some seeds give under the rules of each release. Only the last two tests depend on the built-in rules.

use std::fmt::{Display, Write};
use std::fs;

use crate::domain::career::casting::CareerOptions;
use crate::domain::command::Command;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{Level, PlayerId, Tier};
use crate::domain::robots::Robot;
use crate::domain::rules::releases::{CAREER_2, CLASSIC_1, CLASSIC_2};
use crate::domain::rules::{Difficulty, Rules};
use crate::domain::seats::Seat;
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

fn final_worths(seed: &str, rules: Rules) -> String {
    let mut game = start(seed, rules);
    while !game.is_over() {
        game.play_turn(Strategy::AllRounder).unwrap();
    }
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

/// What a Career deals before anyone has played, and then in a season of people who only move on. How its rivals
/// play is no part of this, so that they can be improved.
fn careers(rules: &Rules) -> String {
    let mut text = String::new();
    for (seed, level, stable, division) in [
        ("0", 1, None, None),
        ("7", 2, None, None),
        ("tuesday", 3, Some("hustlers"), None),
        ("año", 5, None, Some(Tier(3))),
    ] {
        let stable = stable.map(|id| id.parse().unwrap());
        let options = CareerOptions {
            level: Some(Level(level)),
            stable,
            only_division: division,
            ..CareerOptions::default()
        };
        let game =
            Game::career(seed.parse().unwrap(), "Ada".parse().unwrap(), rules.clone(), options).unwrap();
        let roster = game.roster().unwrap();
        let (tier, twists) = (roster.progress.tier, list(roster.progress.twist));
        writeln!(text, "seed {seed}, level {level}, division {tier}, twists: [{twists}]").unwrap();
        for stable in &roster.stables {
            writeln!(text, "  {}: {}", stable.name, list(stable.robots.iter().map(with_its_build))).unwrap();
        }
        writeln!(text, "  opening yard: {}", list(game.current_view().yard().iter().map(with_its_build)))
            .unwrap();
        text += &idle_season(seed, game.rules());
    }
    text
}

fn idle_season(seed: &str, rules: &Rules) -> String {
    let person = |seat| Seat::person(PlayerId(seat), format!("Seat {seat}").parse().unwrap());
    let seats = (0..=rules.rivals.count).map(person);
    let mut game = Game::with_seats(seed.parse().unwrap(), seats, rules.clone()).unwrap();
    while !game.is_over() {
        game.play(&game.current_view().move_on()).unwrap();
    }
    let [mut shops, mut cards, mut results, mut arrivals, mut opponents, mut stops] =
        [const { Vec::new() }; 6];
    for event in game.journal().iter().flat_map(|step| &step.events) {
        match event {
            Event::RefitOpened { shop, .. } => shops.extend(shop.iter().map(|item| item.gadget.to_string())),
            Event::TownOpened { stops: map, .. } => {
                stops.extend(map.iter().map(|stop| stop.site.to_string()))
            }
            Event::DraftDealt { player: PlayerId::PERSON, cards: dealt } => {
                cards.extend(dealt.iter().map(|card| card.gadget.id.to_string()));
            }
            Event::MatchEnded { result, .. } => {
                let [won, lost] = result.rounds;
                results.push(format!("{} beat {} {won}-{lost}", result.winner.0, result.loser.0));
            }
            Event::RobotArrived { robot, place: Place::Yard } => arrivals.push(with_its_build(robot)),
            Event::RobotArrived { robot, .. } => opponents.push(with_its_build(robot)),
            _ => {}
        }
    }
    let prices = game.coins().map(|coin| format!("{} {}", coin.symbol, coin.price)).collect();
    let lines = [
        ("shops", shops),
        ("the first seat's cards", cards),
        ("matches", results),
        ("yard", arrivals),
        ("stables and tournaments", opponents),
        ("closing prices", prices),
    ];
    let lines = lines.into_iter().chain(rules.town().map(|_| ("stops", stops)));
    lines.map(|(what, items)| format!("  with everyone idle, {what}: {}\n", list(items))).collect()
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
fn the_career_seeds_of_release_2_give_the_same_draws() {
    assert_pinned("saves/format-2-career-seeds.txt", &careers(CAREER_2.rules()));
}

#[test]
fn the_career_seeds_of_release_3_give_the_same_draws() {
    let saved = crate::store::load(super::CAREER_IN_TOWN).unwrap();
    assert_pinned("saves/format-3-career-seeds.txt", &careers(saved.career_rules()));
}

/// Classic's rules were not tuned for release 3, so its seeds and ranks are those of release 2.
#[test]
fn classic_has_the_rules_of_release_2() {
    assert_eq!(Rules::built_in(), CLASSIC_2.rules());
}

#[test]
fn one_key_gives_a_game_of_release_1_under_todays_rules() {
    let rules: Rules = "tournament_defaults.min_score = 0".parse().unwrap();
    assert_eq!(final_worths("año", rules), final_worths("año", CLASSIC_1.rules().clone()));
}
