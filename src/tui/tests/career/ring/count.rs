//! The count-up names every reason, in the order of the formula, however many there are.

use strum::VariantArray;

use super::scenes::{frames, in_motion};
use super::*;
use crate::tui::app::FRAME;

const FITTED: [&str; 4] = ["a", "b", "c", "d"];

/// Four gadgets, a trait for every maker, two sets, and a house rule on the first night.
fn crowded_rules() -> String {
    let gadget = |(id, name, does)| {
        format!(
            "{{ id = '{id}', name = '{name}', icon = 'x', family = 'order', rarity = 'common', works = 'night', {does} }}"
        )
    };
    let gadgets = [
        ("a", "Ample Armature", "effect = 'bonus', size = '100%'"),
        ("b", "Borrowed Bellows", "effect = 'bonus', size = '50%', to = 'mates'"),
        (
            "c",
            "Colossal Crankshaft",
            "effect = 'times', size = 3, also = [{ effect = 'bonus', size = '20%' }]",
        ),
        ("d", "Dainty Dynamo", "effect = 'times', size = 1.5, also = [{ effect = 'bonus', size = '-10%' }]"),
    ];
    let makers = ["Acme", "Kobold", "Verne", "Halden", "Mistral"].map(|maker| {
        let id = maker.to_lowercase();
        format!("{{ id = '{id}', name.en = 'Factory Finish', maker = '{maker}', does = [{{ effect = 'bonus', size = '10%' }}] }}")
    });
    format!(
        "career.weapon = 1
        career.slots = 4
        career.ladder.divisions = [{{ id = 'only', name = 'Only', scale = 1, extra_slots = 0, gadgets = 0 }}]
        career.ladder.twists = []
        career.ladder.house_night = 1
        career.ladder.stables = [{{ id = 'old-firm', name = 'Plain', description = 'Nothing.', gadgets = [] }}]
        career.gadgets = [{}]
        career.makers = [{}]
        career.sets = [
            {{ id = 's', name.en = 'Small Set', family = 'order', needs = 3, does = [{{ effect = 'bonus', size = '30%' }}] }},
            {{ id = 'l', name.en = 'Large Set', family = 'order', needs = 4, does = [{{ effect = 'times', size = 2 }}] }},
        ]
        career.house_rules = [
            {{ id = 'h', name.en = 'Happy Hour', does = [{{ effect = 'times', size = 1.25 }}] }},
            {{ id = 'i', name.en = 'Happy Hour', does = [{{ effect = 'times', size = 1.25 }}] }},
        ]",
        gadgets.map(gadget).join(", "),
        makers.join(", ")
    )
}

/// With all four on each of the player's robots. Only a whole Career has house rules.
fn crowded() -> Game {
    let game =
        Game::career(7.into(), "Ada".parse().unwrap(), bare_under(&crowded_rules()), Default::default());
    to_the_ring(game.unwrap(), &FITTED, false)
}

/// In a frame at 80×24, the player's column below the floor.
fn own_column(frame: &str) -> String {
    let rows = frame.split_once("each draw").unwrap().1.lines();
    Vec::from_iter(rows.map(|row| String::from_iter(row.chars().take(26)).trim().to_owned())).join(" ")
}

#[test]
fn every_gadget_set_trait_and_house_rule_is_named_in_turn_on_a_small_screen() {
    let frames = frames(in_motion(crowded()).keys("b"));
    let first_seen = [
        "+100% Ample Armature",
        "+20% Colossal Crankshaft",
        "+10% Factory Finish",
        "+30% Small Set",
        "+100% Borrowed Bellows",
        "×3 Colossal Crankshaft",
        "×1.5 Dainty Dynamo",
        "×2 Large Set",
        "×1.25 Happy Hour",
    ]
    .map(|reason| {
        let over_own_robot = |frame: &String| {
            let mut rows = frame.split_once("each draw").unwrap().0.lines();
            rows.any(|row| String::from_iter(row.chars().take(40)).contains(reason))
        };
        frames.iter().position(over_own_robot).unwrap_or_else(|| panic!("{reason} never lights"))
    });
    assert!(first_seen.is_sorted(), "{first_seen:?}");
    assert!(frames.iter().all(|frame| frame.contains("House rule: Happy Hour") && !frame.contains('…')));
}

#[test]
fn the_bonuses_add_up_and_what_has_no_row_folds_into_the_sum() {
    let frames = frames(in_motion(crowded()).keys("b"));
    let has = |words| frames.iter().any(|frame| own_column(frame).contains(words));
    assert!(has("│ +100% Ample Armature └ bonuses +100% = ×2 "));
    // 100 + 20 - 10 + 10 + 30 + 2 × 50, and then 3 × 1.5.
    let last = own_column(frames.last().unwrap());
    assert!(
        last.contains("└ bonuses +250% = ×3.5 ×4.5 multipliers ×2 Large Set ×1.25 Happy Hour ×2 boost"),
        "{last}"
    );
}

#[test]
fn a_multiplier_lands_in_large_digits_and_a_bonus_does_not() {
    let frames = frames(in_motion(crowded()).keys("enter"));
    // The foot of a large ×, and of a 3.
    let is_large = |reason| {
        let lighting = frames.iter().find(|frame| frame.split_once("each draw").unwrap().0.contains(reason));
        lighting.unwrap().contains("▄▀▄  ▀█")
    };
    assert_eq!(["×3 Colossal", "+30% Small Set"].map(is_large), [true, false]);
}

#[test]
fn the_longest_round_takes_under_four_seconds() {
    for game in [first_night("WLW"), first_night_under(&crowded_rules(), &FITTED, "WLW")] {
        let frames = frames(in_motion(game).keys("b"));
        assert!((3..4).contains(&(FRAME * frames.len() as u32).as_secs()), "{}", frames.len());
    }
}

#[test]
fn between_rounds_the_sum_is_the_formula_and_the_benches_keep_their_names() {
    let mut driver = Driver::playing(crowded());
    // 30 × 3.5 × 3 × 1.5 × 2 × 1.25.
    driver.shows("30 ×(1 +250%").shows("1,181").shows("House rule: Happy Hour · Every robot: ×1.25");
    driver.shows("Ample Borrow Coloss Dainty");
    driver.resize(140, 40).shows("30 ×(1 +100% Ample Armature +20% Colossal Crankshaft");
    driver
        .keys("i")
        .shows("House rule: Happy Hour")
        .shows("Small Set Each robot: +30%")
        .shows("Factory Finish +10%");
}

#[test]
fn nothing_of_a_crowded_round_is_clipped_in_either_language_or_in_ascii() {
    for &language in Language::VARIANTS {
        let settings = Settings { motion: true, ascii: true, language: Some(language), ..settings() };
        let frames = frames(Driver::with(settings, Some(crowded())).keys("b"));
        for frame in &frames {
            // The last row has the key for help.
            assert!(frame.is_ascii() && !frame.lines().take(23).any(|row| row.contains('?')), "{frame}");
        }
        assert!(frames.iter().any(|frame| frame.contains("x3 Colossal Crankshaft")));
    }
}

#[test]
fn a_fight_by_day_counts_its_reasons_up_too() {
    let rules = "
        career.gadgets = [{ id = 'a', name = 'Ample Armature', icon = 'x', family = 'order', rarity = 'common', works = 'both', effect = 'bonus', size = '70%' }]
        career.town.stops = [{ id = 'x', kind = 'pit', name.en = 'X', keeper = 'K', face = 'k', lines = [{ en = 'l' }], weights = [1, 1, 1], choices = 1 }]
    ";
    let mut game = Game::new(7.into(), "Ada".parse().unwrap(), bare_under(rules));
    let (robot, gadget) = (game.current_view().me().robots[0].id, "a".parse().unwrap());
    game.referee(&Command::GiveGadget { gadget }).unwrap();
    game.play(&Command::FitGadget { robot, gadget, from: None, replacing: None }).unwrap();
    game.play(&Command::Ready {}).unwrap();
    while game.host_view().town().is_some_and(|town| town.stops_in(town.row).next().is_none()) {
        game.play(&Command::WAIT_A_TICK).unwrap();
    }
    let frames = frames(in_motion(game).keys("enter enter"));
    let is_counted = |frame: &String| frame.contains("+70% Ample Armature") && frame.contains("+70% = ×1.7");
    assert!(!is_counted(&frames[0]) && frames.iter().any(is_counted), "{}", frames[frames.len() / 2]);
}
