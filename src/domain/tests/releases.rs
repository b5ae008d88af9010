//! The rules that earlier releases stored.

use super::scene::v;
use crate::domain::rules::releases::{CAREER_2, CLASSIC_2};
use crate::domain::rules::{Difficulty, Rules};
use crate::domain::tournament::Points;

/// That save is of three days and two rivals, and otherwise has the built-in rules of its time.
fn as_release_1_stored_them() -> Rules {
    let save: serde_json::Value = v(include_str!("../../../saves/format-1-finished.json"));
    let mut rules: Rules = serde_json::from_value(save["rules"].clone()).unwrap();
    assert!(!rules.is_built_in_of_a_release());
    rules.season.days = 7;
    rules.rivals.count = 7;
    rules
}

#[test]
fn the_built_in_rules_of_any_release_are_known_at_any_difficulty() {
    for mut rules in [Rules::default(), as_release_1_stored_them()] {
        for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
            rules.rivals.difficulty = difficulty;
            assert!(rules.is_built_in_of_a_release());
        }
        rules.start.cash = v("5000000");
        assert!(!rules.is_built_in_of_a_release());
    }
    assert!(!v::<Rules>("tournament_defaults.min_score = 0").is_built_in_of_a_release());
}

#[test]
fn rules_stored_by_release_1_ask_no_score_for_a_prize() {
    assert!(as_release_1_stored_them().tournaments.iter().all(|one| one.min_score == Points::ZERO));
}

#[test]
fn a_description_is_short_and_cannot_steer_a_terminal() {
    let with =
        |text: &str| format!("coins = [{{ symbol = 'OMN', description = \"{text}\" }}]").parse::<Rules>();
    assert!(with(&"ñ".repeat(100)).is_ok());
    assert!(with(&"ñ".repeat(101)).unwrap_err().to_string().contains("at most 100"));
    assert_eq!(with("a\\u001bb").unwrap().coins[0].description.as_ref().unwrap().as_str(), "a\u{fffd}b");
}

#[test]
fn the_rules_of_release_2_are_those_of_its_saves() {
    let classic: serde_json::Value = v(include_str!("../../../saves/format-2-classic.json"));
    let mut classic: Rules = serde_json::from_value(classic["rules"].clone()).unwrap();
    classic.rivals.difficulty = Difficulty::Normal;
    assert!(classic == *CLASSIC_2.rules() && classic.is_built_in_of_a_release());

    let career: serde_json::Value = v(include_str!("../../../saves/format-2-career.json"));
    let career = &career["journal"][0]["command"]["chore"]["start_season"]["roster"]["rules"];
    let career: Rules = serde_json::from_value(career.clone()).unwrap();
    assert!(career == *CAREER_2.rules() && career.is_built_in_of_a_release());
}
