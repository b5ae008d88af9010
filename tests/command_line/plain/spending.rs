//! Only a deliberate answer spends or destroys.

use super::*;

/// What a game that was given these answers has come to.
fn outcome(answers: &str) -> serde_json::Value {
    let sandbox = Sandbox::new();
    english(&sandbox, NEW, answers);
    sandbox.view("game.json")
}

#[test]
fn a_held_enter_does_nothing_wherever_it_starts() {
    let fights = "1 3 1 1 1 1 m";
    let deeds = format!("{fights} 4 6 3 400 y m");
    let before = outcome(&deeds);
    assert!(before["me"]["cash"].is_string());
    let places = [
        "", "1", "1 1 1", "1 2", "1 3 1 2", "1 3 1 6", "1 3 1 7", "2 1", "2 1 1", "2 1 2", "2 1 3", "3 1",
        "3 1 _ 2", "4 6 1", "4 6 2", "4 6 5 1", "4 6 6", "5 3 3", "8",
    ];
    for place in places {
        assert_eq!(outcome(&format!("{deeds} {place} {}", "_ ".repeat(20))), before, "{place}");
    }
}

#[test]
fn a_sale_names_its_robot_and_takes_a_yes() {
    let is_sold = |answers: &str| {
        let sandbox = Sandbox::new();
        english(&sandbox, NEW, answers);
        cash(&sandbox) != "10000.00"
    };
    assert_eq!(["2 1 2 y 1 _ 1 _", "2 1 2 y 1 n", "2 1 2 y 1 Y"].map(is_sold), [false, false, true]);
    assert_says(&english(&Sandbox::new(), NEW, "2 1 2 y 1"), &["This sells Dynamo for $"]);
}

#[test]
fn the_seasons_last_tick_takes_a_yes() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("short.toml"), "[season]\ndays = 1").unwrap();
    // A day has 24 ticks.
    let said = english(&sandbox, &format!("{NEW} --rules short.toml"), &format!("{} _ n", "7 ".repeat(24)));
    assert_says(&said, &["21:55, 5 minutes left", "cannot be undone"]);
    assert!(!said.contains("The season is over"), "{said}");
    assert_says(&english(&sandbox, "load game.json --plain", "7 y"), &["The season is over"]);
}

#[test]
fn a_chord_is_not_its_letter() {
    let sandbox = Sandbox::new();
    english(&sandbox, NEW, "4 1 1 50\x1b 800\x085 5 \x1by \x1b");
    assert_eq!(cash(&sandbox), "10000.00");
}

#[test]
fn looking_at_other_opponents_keeps_the_chosen_robot() {
    let said = english(&Sandbox::new(), NEW, "1 1 1 3 3 4 b 1");
    assert!(said.contains("Magnet beat ") || said.contains("Magnet lost to "), "{said}");
}

#[test]
fn the_main_menu_is_one_answer_from_any_question_and_spends_nothing() {
    let waited = outcome("7");
    for question in ["3 1", "3 1 _", "3 1 _ 2 _", "1 3 1 6"] {
        assert_eq!(outcome(&format!("{question} m 7")), waited, "{question}");
    }
}
