//! `--plain`, through pipes.

mod career;
mod listening;
mod spending;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::common::{Ran, Sandbox, assert_says};

const NEW: &str = "new --plain --seed 7 --name Ada --save game.json";

fn speaking(sandbox: &Sandbox, arguments: &str, locale: &str) -> Command {
    let mut command = sandbox.command(arguments);
    command.env("LC_ALL", locale);
    command
}

/// Gives the answers, which are split at spaces; `_` is Enter alone.
fn talk(sandbox: &Sandbox, arguments: &str, locale: &str, answers: &str) -> String {
    let lines: String = answers.split_whitespace().map(|answer| answer.replace('_', "") + "\n").collect();
    let said = Ran::of(speaking(sandbox, arguments, locale), lines).succeeds();
    assert!(!said.contains(|mark| ('\u{2190}'..='\u{28ff}').contains(&mark)), "{said}");
    assert!(!said.contains("  "), "{said}");
    said
}

fn english(sandbox: &Sandbox, arguments: &str, answers: &str) -> String {
    let said = talk(sandbox, arguments, "C.UTF-8", answers);
    assert!(!said.contains("Type a number from"), "the answers fell out of step: {said}");
    said
}

fn at_random(answers: &[&str], seed: u64, count: usize) -> String {
    let draws = std::iter::successors(Some(seed), |last| {
        Some(last.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let script: Vec<_> =
        draws.map(|draw| answers[(draw >> 33) as usize % answers.len()]).take(count).collect();
    script.join(" ")
}

fn cash(sandbox: &Sandbox) -> String {
    sandbox.view("game.json")["me"]["cash"].as_str().unwrap().into()
}

#[test]
fn a_whole_season_ends_in_the_hall_of_fame() {
    let sandbox = Sandbox::new();
    let cup = "1 2 y 1 6 _ _ 1 y m";
    // A question about what is left undone gets its yes; where none is asked, the yes is refused.
    let said = talk(&sandbox, NEW, "C", &format!("{cup} {} 12 5 8 5 2 q", "8 y ".repeat(12)));
    assert_says(
        &said,
        &["You entered the Cup", "of 10:", "Prize-giving: Cup", "Day 1 is over", "Day 6 is over"],
    );
    assert_says(
        &said,
        &[
            "The season is over: ",
            "Your gain is",
            "is in the hall of fame",
            "4. expert (0)",
            "5. unranked (1)",
        ],
    );
    assert_says(&said, &["1st: Ada, worth $", "chosen seed", "robot-arena new --seed 7"]);
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn a_fight_states_its_terms_and_a_repair_follows() {
    let said = english(&Sandbox::new(), NEW, "1 3 1 2 1.5k 1 7 _ y 2 max 1 n 5 2 1 m 1 1 1 1");
    assert_says(
        &said,
        &[
            "Bet $1,500.00 (cash)",
            "% to win; a win pays $",
            "takes 2 minutes 30 seconds",
            "to 100.0%",
            "repaired by",
        ],
    );
    assert_says(&said, &["which would leave you $0.", "Bet $20.00 (credit)", "purse"]);
}

#[test]
fn the_garage_upgrades_and_sells() {
    let said = english(&Sandbox::new(), NEW, "2 1 3 y b 2 2 y 2 b 2 1 y");
    assert_says(
        &said,
        &["+20 power; costs $1,200.00; adds $1,000 to the price", "with Heavy servos: +20 power"],
    );
    // Power 25 is priced at $1,250, and at 99% condition at $1,237.50.
    assert_says(&said, &["the price of $1,250.00", "Offer rejected", "the price of $1,237.50", "You sold"]);
}

#[test]
fn bids_go_once_or_until_accepted() {
    let said = english(&Sandbox::new(), NEW, "3 1 100 b max 1 1 1 2 0.05 y");
    assert_says(
        &said,
        &["Your bid: $100.00", "it costs $2.00", "Chance: 100%", "You bought", "allows 2 bids"],
    );
    assert_says(&said, &["2 bids were rejected, costing $0.04", "the budget is spent"]);
}

#[test]
fn coins_are_bought_spent_sent_and_sold() {
    let said = english(&Sandbox::new(), NEW, "4 6 3 400 y 6 y 5 2 1 y m 2 1 _ m 4 6 2 _ y");
    assert_says(
        &said,
        &["You bought 400 OMN", "Informant: ", "You sent 2 OMN to ", "Night shop: ", "You sold"],
    );
}

#[test]
fn nothing_is_spent_without_a_yes() {
    let sandbox = Sandbox::new();
    let said = english(&sandbox, NEW, "4 1 1 1,500 _ maybe n 1 lots -5 1m 500");
    assert_says(&said, &["That is not an amount", "cannot be negative", "Saved. Continue with"]);
    assert_eq!(cash(&sandbox), "10000.00");
}

#[test]
fn everything_can_be_looked_at() {
    let said = english(&Sandbox::new(), NEW, "7 5 3 1 2 m 6 1 2 2 m 9 11 3 b 12 4 2 mine 10");
    assert_says(
        &said,
        &["Sum of your best 3 of 10 attempts", "Ada (you)", "Your gain is", "Team: ", "Quest: "],
    );
    assert_says(
        &said,
        &["Effective power is", "You can retire only", "Day 1, 20:00. ", "robot-arena load mine"],
    );
}

#[test]
fn a_limit_is_read_back_and_then_holds() {
    let said = english(&Sandbox::new(), NEW, "12 1 3 50 y 1 3 1 2 60 1");
    assert_says(&said, &["Reads as: $50.00", "Bet $50.00", "You capped your stake at $50."]);
    assert!(!said.contains(" beat ") && !said.contains(" lost to "), "{said}");
}

#[test]
fn the_title_lists_the_ways_to_play_first_and_quit_last() {
    let said = english(&Sandbox::new(), "--plain", "");
    let items = [
        "Career",
        "New Career",
        "Classic",
        "Daily",
        "Friends",
        "Load",
        "Replays",
        "Hall of fame",
        "Settings",
        "Help",
        "Quit",
    ];
    for (number, item) in (1..).zip(items) {
        assert_says(&said, &[&format!("\n{number}. {item}")]);
    }
}

#[test]
fn a_careers_history_comes_before_help_and_more() {
    let said = english(&Sandbox::new(), "career --plain --seed 7", "");
    assert_says(&said, &["\n10. News", "\n11. History", "\n12. Help", "\n13. More"]);
}

#[test]
fn the_title_starts_continues_and_loads() {
    let sandbox = Sandbox::new();
    assert_says(&english(&sandbox, "--plain", "3 Bea 3 2 _ 7 9"), &["Day 1 of 3, 20:05"]);
    assert_says(&english(&sandbox, "--plain", "1 7 9"), &["Continue: game-1, Bea", "Day 1 of 3, 20:10"]);
    assert_says(&english(&sandbox, "--plain", "6 1 12 5 4 2"), &["Day 1 of 3, 20:10", "Day 1 of 7, 20:00"]);
    assert_says(&english(&sandbox, "--plain load game-1", ""), &["Day 1 of 3, 20:10"]);
}

#[test]
fn a_replay_is_stepped_through_and_branched() {
    let sandbox = Sandbox::new();
    let said = english(&sandbox, "--plain", "7 1 3 1 2 7 1 8 6 b 6 1 9 5 99 2 9 7");
    assert_says(
        &said,
        &["Step ", "There is no more that way", "Step back to branch", "Type a day from 1 to 7"],
    );
    assert_says(&said, &["Day 2 of 7, 20:00", "\n20:05, ", "load game-1"]);
    assert_says(&english(&sandbox, "replay game-1 --plain", "6"), &["Day 2 of 7, 20:05"]);
}

#[test]
fn spanish_comes_from_the_locale_or_the_setting() {
    let sandbox = Sandbox::new();
    let said = talk(&sandbox, NEW, "es_ES.UTF-8", &format!("1 3 1 2 1.500 2 1,5k 1 m {}", "8 s ".repeat(12)));
    assert_says(&said, &["Efectivo $10.000", "Apuestas $1.500,00", "Fin del día 1", "Fin de la temporada"]);
    assert_says(&english(&sandbox, "--plain", "9 1 3"), &["Se cambió el ajuste."]);
    assert_says(&english(&sandbox, "--plain", ""), &["Clásico"]);
}

#[test]
fn a_yes_typed_in_latin_1_is_understood_in_such_a_locale() {
    let sandbox = Sandbox::new();
    Ran::of(speaking(&sandbox, NEW, "es_ES.ISO-8859-1"), b"2\n1\n3\ns\xed\n").succeeds();
    // Heavy servos cost $1,200.
    assert_eq!(cash(&sandbox), "8800.00");
}

#[test]
fn bad_lines_are_refused_and_never_echoed() {
    let sandbox = Sandbox::new();
    let input =
        [&b"9".repeat(5_000_000)[..], b"\n\x1b[2J\n\xff\xfe\n99999999999999999999999\n7\r\n"].concat();
    let said = Ran::of(speaking(&sandbox, NEW, "C"), input).succeeds();
    assert_eq!(
        (said.matches("over 500 bytes").count(), said.matches("Type a number from 1 to 12").count()),
        (1, 2)
    );
    assert_eq!(said.matches("could not be read as text").count(), 1);
    assert_says(&said, &["20:05, 115 minutes left"]);
    assert!(!said.contains("9999999"), "{said}");
}

#[test]
fn answers_at_random_leave_a_game_that_verifies() {
    let answers =
        ["1", "1", "1", "2", "2", "3", "4", "5", "6", "7", "y", "y", "b", "b", "m", "_", "max", "25%", "0.5"];
    for (seed, locale) in [(1_u64, "C"), (2, "es"), (3, "C"), (4, "es")] {
        let sandbox = Sandbox::new();
        talk(&sandbox, NEW, locale, &at_random(&answers, seed, 3_000));
        assert_ne!(cash(&sandbox), "10000.00");
        sandbox.run("verify game.json").succeeds();
    }
}

#[cfg(unix)]
#[test]
fn a_signal_saves_and_quits() {
    for name in ["INT", "TERM"] {
        let sandbox = Sandbox::new();
        let mut child =
            speaking(&sandbox, NEW, "C").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        child.stdin.as_mut().unwrap().write_all(b"2\n1\n3\ny\n").unwrap();
        said.find(|line| line.starts_with("You fitted")).unwrap();
        crate::common::signal(&child, name);
        assert_says(&said.last().unwrap(), &["Saved. Continue with"]);
        assert!(child.wait().unwrap().success());
        assert_eq!(cash(&sandbox), "8800.00");
    }
}
