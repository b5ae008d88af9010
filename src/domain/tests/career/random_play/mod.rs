//! Whole seasons of random builds and random commands, legal or not.
//!
//! Beside all that Classic's random play checks at every step, these check what [`promises`] lists, and that
//! `options` holds what is legal and nothing else.

mod commands;
mod promises;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::setup::*;
use crate::domain::decide::decide;
use crate::domain::tests::random_play::{Picker, play};

/// Far more than a short season takes, so that one which cannot end is caught.
const MOST_STEPS: usize = 20_000;

/// One key a line, with values from the ends of its range.
const ODD_KEYS: &str = "rivals.count = 1 | 2 | 3 | 4
    clock.ticks_per_day = 1 | 2 | 10
    start.cash = 0 | 1000000
    start.robots = [] | [0] | [0.01, 1000000]
    fight.max_wear = 0 | 100
    workshop.repair_per_point = 0 | 1000
    career.power_cap = 1 | 1000000
    career.slots = 0 | 4
    career.garage = 3 | 6
    career.locker = 2 | 20
    career.weapon = 1 | 10
    career.reversed = true
    career.hardship = 0 | 1000000
    career.book = {learns_in=1,cap=0} | {learns_in=1000,cap=1000000000}
    career.crew = {points=0,hand_price=0} | {points=10000,most_hands=0}
    career.power = {price=0.01,price_at_cap=0.01} | {price=0.01,price_at_cap=100000}
    career.ring = {boosts=0,fatigue=0.1} | {boosts=4,boost=10,fatigue=1}
    career.draft = {cards=1,cards_after_defeat=1,fresh_price=0} | {weights={common=0,uncommon=0,rare=0}}
    career.shop = {gadgets=0,tuning=3,tuning_price=0} | {gadgets=4,prices={common=0,uncommon=0,rare=0}}
    career.town = {first_cap=1,purse={won=0,lost=0},defeat_wear=100} | {first_cap=0.05,high_street=3,dry_runs=0}
    career.finds = {at_the_start=0,prize_places=32,on_a_yard_robot=1}";

/// The built-in Career, cut down to three days and four stables, with some TOML laid over it.
fn short_season(layer: &str) -> Rules {
    let short = "season.days = 3\nrivals.count = 3\nmarket.history = 2\ncareer.finds.at_the_start = 2";
    career_under(&[short, layer])
}

fn odd_rules(pick: &mut Picker) -> Rules {
    let mut layer = String::new();
    for (key, values) in ODD_KEYS.lines().filter_map(|line| line.split_once(" = ")) {
        if pick.one_in(3) {
            layer += &format!("{key} = {}\n", pick.among(values.split(" | ")).unwrap());
        }
    }
    short_season(&layer)
}

/// Fills most slots with any gadgets, and wears some robots.
fn build_at_random(scene: &mut Scene, pick: &mut Picker) {
    let career = career_of(&scene.rules);
    for robot in scene.world.players.iter_mut().flat_map(|player| &mut player.robots) {
        robot.wear = Wear::whole(pick.of(&[0, 0, 10, 30, 60, 99, 100]));
        for _ in 0..career.slots {
            let id = pick.among(&career.gadgets).unwrap().id;
            if !robot.build.has(id) && !pick.one_in(4) {
                robot.build.gadgets.push(OwnedGadget { id, is_tuned: pick.one_in(4) });
            }
        }
    }
}

/// Carries out each option on a copy of the world.
fn try_every_option(scene: &Scene, player: PlayerId, options: &[Command]) {
    for (place, option) in options.iter().enumerate() {
        assert!(!options[..place].contains(option), "{option:?} is listed twice");
        let mut events = Vec::new();
        let decided =
            decide(&scene.world, &scene.rules, Some(player), option, &mut Scripted::new(1, &[]), &mut events);
        assert_eq!(decided, Ok(()), "{option:?}");
        let mut world = scene.world.clone();
        assert_eq!(events.iter().try_for_each(|event| world.apply(event)), Ok(()), "{option:?}");
        assert_eq!(world.check(&scene.rules), Ok(()), "{option:?}");
    }
}

/// Plays one command of this player's, and gives its name or that of its refusal.
fn take_a_turn(scene: &mut Scene, player: PlayerId, pick: &mut Picker) -> &'static str {
    let view = scene.view_of(player);
    let options = view.options();
    assert!(view.quote(&view.move_on()).is_ok() && !options.is_empty(), "the game cannot move on");
    if scene.world.decision() != Decision::Refit || pick.one_in(10) {
        try_every_option(scene, player, &options);
    }
    let command = match pick.below(10) {
        0 if pick.one_in(2) => options[options.len() - 1].clone(),
        1..=5 => commands::any_kind_among(&options, pick),
        6 => crate::domain::tests::random_play::commands::any(scene, player, pick),
        _ => {
            let command = commands::any(scene, player, pick);
            commands::assert_listed_if_legal(&view, &command, &options);
            command
        }
    };
    let (before, first_event) = (scene.world.clone(), scene.log.len());
    let outcome = play(scene, player, &command);
    promises::check(&before, scene, &command, &scene.log[first_event..]);
    outcome
}

/// Gives the names of the commands, refusals and events that it met.
fn play_a_season(seed: u64, rules: Rules) -> BTreeSet<&'static str> {
    let (mut scene, mut pick, mut met) = (Scene::seeded(seed, rules), Picker::new(seed), BTreeSet::new());
    build_at_random(&mut scene, &mut pick);
    if pick.one_in(4) {
        scene.set_cash("0");
    }
    let (mut folded, first_event) = (scene.world.clone(), scene.log.len());
    for _ in 0..MOST_STEPS {
        match scene.turn() {
            Turn::Over => break,
            Turn::Player(player) => drop(met.insert(take_a_turn(&mut scene, player, &mut pick))),
            Turn::House(task) => {
                let before = scene.world.clone();
                let events = scene.task(task.clone()).unwrap();
                promises::check(&before, &scene, &Command::House { task }, &events);
            }
        }
    }
    assert_eq!(scene.division().champion(), Some(scene.view().standings()[0].player));
    assert!(scene.world.is_over());

    for event in &scene.log[first_event..] {
        folded.apply(&stored(event)).unwrap();
    }
    assert!(folded == scene.world && stored(&scene.world) == scene.world);
    met.extend(scene.log.iter().map(<&str>::from));
    met
}

#[test]
fn random_seasons_stay_sound_and_reach_the_commands_that_they_are_meant_to() {
    let rules = short_season("start.cash = 5000");
    let expected = "fight ask_offer accept_offer reject_offer bid buy_coin sell_coin enter wait \
        build_up send_in draft redraft fit_gadget remove_gadget tune_gadget buy_gadget sell_gadget set_weapon \
        line_up hire_crew ready give_gadget wrong_phase classic_only slots_full locker_full gadget_not_owned \
        visit leave challenge overhaul fuse sign answer dry_run undo wrong_stop out_of_reach bid_returned \
        contract_ended copies_merged offer_lapsed stable_mended season_ended";
    let mut missed = Vec::from_iter(expected.split_whitespace());
    // What a seed meets changes with the built-in numbers, so further ones are played while anything is missing.
    for seed in 0..80 {
        if seed < 16 || !missed.is_empty() {
            let met = play_a_season(seed, rules.clone());
            missed.retain(|name| !met.contains(name));
        }
    }
    assert!(missed.is_empty(), "never met {missed:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..cases(30) })]

    #[test]
    fn random_seasons_stay_sound_under_odd_rules(seed: u64) {
        prop_assert!(play_a_season(seed, odd_rules(&mut Picker::new(!seed))).contains("match_ended"));
    }
}
