//! Plain mode says all that the screen shows, once, and in words that are easy to hear.

use super::*;

/// The menus that were come back to, in order.
fn returns(said: &str) -> Vec<&str> {
    let prompts = said.lines().filter(|line| line.ends_with("or Enter for the list:"));
    prompts.filter_map(|line| line.split(", 1 to ").next()).collect()
}

/// The text between two marks.
fn between<'a>(line: &'a str, before: &str, after: &str) -> &'a str {
    line.split_once(before).unwrap().1.split_once(after).unwrap().0
}

#[test]
fn every_rule_of_a_tournament_comes_before_its_fee() {
    for answers in ["1 2 n", "5 3 3 n"] {
        let sandbox = Sandbox::new();
        let said = english(&sandbox, NEW, answers);
        let (before, _) = said.split_once("Go ahead?").unwrap();
        assert_says(
            before,
            &["best 3 of 10", "Prizes $6,000; $4,000", "A win scores", "Bonus credit scores"],
        );
        assert_says(before, &["Ties go to", "Cup: entry costs $300, and you have $10,000."]);
        assert_eq!(cash(&sandbox), "10000.00");
    }
}

#[test]
fn the_yard_reads_its_table_of_bids_before_asking_for_one() {
    let said = english(&Sandbox::new(), NEW, "3 2");
    let table = between(&said, "What a bid gets.\n", "Your bid");
    // The price is $1,036.91 and the resale 94% of it. The chance is 0.9 × share², and a rejection costs 2%.
    assert_says(table, &["25% is $259: 5.6% chance, +$715 if accepted, -$5 if not."]);
    assert_says(table, &["100% is $1,036: 90% chance, -$62 if accepted, -$20 if not."]);
    assert_eq!(table.lines().count(), 6);
}

#[test]
fn a_quest_that_a_run_finishes_is_named_once() {
    let said = english(&Sandbox::new(), NEW, "1 2 y 1 6 8 _ 1 y");
    assert_eq!(said.matches("make 8 tournament attempts").count(), 1, "{said}");
    assert!(!said.contains("quest done.") && !said.contains("quests done."), "{said}");
}

#[test]
fn the_next_bout_is_two_answers() {
    let said = english(&Sandbox::new(), NEW, "1 1 1 1 1 1 1 1");
    assert_eq!(said.matches(" beat ").count() + said.matches(" lost to ").count(), 3, "{said}");
    assert_eq!(returns(&said), ["Fight", "Fight", "Arena"]);
    assert_eq!(said.matches("2. change the bet").count(), 1);
}

#[test]
fn the_next_order_is_two_answers() {
    let sandbox = Sandbox::new();
    let said = english(&sandbox, NEW, "4 3 3 1 y 7 y 7 n");
    assert_eq!(said.matches("You bought 1 BAY").count(), 2, "{said}");
    assert_eq!(returns(&said), ["BAY"; 3]);
}

#[test]
fn the_next_bid_is_two_answers() {
    let sandbox = Sandbox::new();
    english(&sandbox, NEW, "3 2 1 1 1 y 1 y 1 n");
    // Three bids of $1 are rejected, at 2% each.
    assert_eq!(cash(&sandbox), "9999.94");
}

#[test]
fn a_robot_that_a_rival_has_bought_meanwhile_is_said_to_be_gone() {
    let said = english(&Sandbox::new(), NEW, "3 1 1 1");
    assert_says(&said, &["That robot is no longer for sale.\nFor sale.\n1. "]);
}

#[test]
fn back_goes_up_exactly_one_level() {
    let routes: [(&str, &[&str]); 10] = [
        ("1 3 1 2 b b b b", &["Fight", "Rivals", "Arena", "Main menu"]),
        ("2 1 3 b b b", &["Workshop: Dynamo", "Your robots", "Main menu"]),
        ("3 1 b b", &["For sale", "Main menu"]),
        ("4 1 1 b b b", &["SNT", "Coins", "Main menu"]),
        ("5 3 3 b b b", &["Cup", "Tournaments", "Main menu"]),
        ("6 2 2 b b", &["Players and their robots", "Standings", "Main menu"]),
        ("12 3 8 1 b b b", &["look around", "Replay", "Menu", "Main menu"]),
        ("12 1 1 b b b", &["Settings", "Menu", "Main menu"]),
        ("12 1 3 50 b b b b", &["Settings", "Menu", "Main menu"]),
        ("1 3 1 m", &["Main menu"]),
    ];
    for (answers, menus) in routes {
        assert_eq!(returns(&english(&Sandbox::new(), NEW, answers)), menus, "{answers}");
    }
}

#[test]
fn back_in_a_new_games_questions_asks_the_one_before() {
    let sandbox = Sandbox::new();
    english(&sandbox, "--plain", "3 Ada b Bea 1 1 b b 3 2 _");
    let save = sandbox.json("home/saves/game-1.json");
    assert_eq!(save["world"]["players"][0]["name"], "Bea");
    assert_says(&english(&sandbox, "--plain", "1"), &["Day 1 of 3"]);
    assert_says(&sandbox.read("home/settings.toml"), &["difficulty = \"hard\""]);
}

#[test]
fn back_from_the_go_ahead_asks_the_last_question_again() {
    let said = english(&Sandbox::new(), NEW, "4 3 3 5 b 2 y");
    assert_eq!(said.matches("Number of coins").count(), 2, "{said}");
    assert_says(&said, &["You bought 2 BAY"]);
}

#[test]
fn rival_robots_come_weakest_first_with_owner_and_condition() {
    let said = english(&Sandbox::new(), NEW, "7 7 1 3");
    let list = between(&said, "\nRivals.\n", "Choose");
    let power = |line| between(line, ", power ", ", condition ").parse::<f64>().unwrap();
    let powers: Vec<f64> = list.lines().map(power).collect();
    assert!(powers.len() >= 21 && powers.is_sorted() && powers[0] < 25.0, "{list}");
    assert!(list.lines().all(|line| line.contains(", owned by ")), "{list}");
    assert_eq!(list.matches("With Dynamo").count(), 1);
}

#[test]
fn a_number_keeps_the_robot_that_it_was_heard_with() {
    // Fights wear the third robot until it is among the weakest.
    let said = english(&Sandbox::new(), NEW, "1 3 3 1 1 b 3");
    let third = between(&said, "\nRivals.\n", "Choose").lines().nth(2).unwrap();
    let last_terms = said.lines().rfind(|line| line.contains(", against ")).unwrap();
    assert_eq!(between(last_terms, ", against ", ". Bet"), between(third, "3. ", " by "));
    assert_eq!(said.matches("\nRivals.\n").count(), 1);
}

#[test]
fn a_wait_gives_the_price_of_each_coin_held_and_no_other() {
    let sandbox = Sandbox::new();
    let said = english(&sandbox, NEW, "4 3 3 2 y m 7 4");
    let (told, market) = said.rsplit_once("Coins.\n").unwrap();
    let price: f64 = between(market, "BAY $", ", ").parse().unwrap();
    assert_eq!(between(told, "BAY is at $", ". Yours would sell for").parse(), Ok(price));
    assert_eq!(told.matches(" is at $").count(), 1);
}

#[test]
fn times_fractions_multiples_and_coins_are_words() {
    let answers = "1 1 1 1 m 2 2 m 3 1 _ b b m 4 1 1 _ y m 5 3 1 m 9 11 2 3 4 5 6";
    let languages = [
        ("C.UTF-8", ["2 minutes 30 seconds", "23.6 of 25", "pays 2 times", "about 0.01", "0 of 8"]),
        ("es_ES.UTF-8", ["2 minutos 30 segundos", "23,6 de 25", "paga 2 veces", "cerca de 0,01", "0 de 8"]),
    ];
    for (locale, phrases) in languages {
        let said = talk(&Sandbox::new(), NEW, locale, answers);
        assert_says(&said, &phrases);
        let said = said.rsplit_once(" robot-arena load").unwrap().0;
        assert!(!said.contains(['×', '÷', '²', '/', '–']), "{said}");
        let is_time = |word: &&str| word.contains(':') && !word.ends_with(':');
        let on_the_clock = |word: &str| ["20:", "21:", "22:"].iter().any(|hour| word.starts_with(hour));
        assert!(said.split_whitespace().filter(is_time).all(on_the_clock), "{said}");
    }
}

#[test]
fn a_change_of_language_keeps_the_words() {
    let said = english(&Sandbox::new(), NEW, "12 1 1 3 m _");
    assert_says(&said, &["5 minutos", "2 horas"]);
}

#[test]
fn a_shortfall_of_coins_keeps_its_decimals() {
    let said = english(&Sandbox::new(), NEW, "4 3 3 1.2345 y 4 1.2346");
    assert_says(&said, &["You bought about 1.23 BAY", "1.2346 BAY", "1.2345"]);
}

#[test]
fn the_status_says_only_what_has_changed() {
    let said = english(&Sandbox::new(), NEW, "7 7");
    assert_says(&said, &["\n20:05, 115 minutes left.", "\n20:10, 110 minutes left."]);
    assert_eq!((said.matches("Day 1 of 7").count(), said.matches("Cash $").count()), (1, 1), "{said}");
    assert_says(
        &english(&Sandbox::new(), NEW, "7 9"),
        &["Day 1 of 7, 20:05, 115 minutes left. Cash $10,000"],
    );
}

#[test]
fn a_replays_clock_never_runs_backwards() {
    let sandbox = Sandbox::new();
    english(&sandbox, NEW, "1 3 1 1 1 1 1");
    let said = english(&sandbox, "replay game.json --plain", "3 3 3 3 6");
    let times = said.lines().filter_map(|line| line.split_once(" minutes left")?.0.rsplit(", ").nth(1));
    // Four fights of two and a half minutes, each at its start, and then the moment that the game has reached.
    assert_eq!(times.collect::<Vec<_>>(), ["20:00", "20:02", "20:05", "20:07", "20:10"], "{said}");
}

#[test]
fn pending_prizes_and_a_coins_bounds_are_told() {
    let said = english(&Sandbox::new(), NEW, &format!("{} 6 3 m 4 1", "7 ".repeat(20)));
    assert_says(&said, &["of which $6,000 is pending prizes", "The oldest coin", "floor $", "; ceiling $"]);
}

#[test]
fn a_swing_has_its_time_and_cause() {
    let said = english(&Sandbox::new(), NEW, "1 1 1 1 m 12 3 7");
    assert_says(between(&said, "biggest swings.\n", "Choose"), &["a loss to Bulldog. Day 1, 20:00"]);
}

#[test]
fn news_of_the_closing_bell_is_dated_on_its_own_day() {
    let said = english(&Sandbox::new(), NEW, "8 y 10");
    assert_says(&said, &["Day 2, 20:00. Day 2 begins.", "Day 1, 22:00. Cup: "]);
}

/// Runs the last line that was said in a shell, as a player would paste it.
#[cfg(unix)]
fn paste_last_command(sandbox: &Sandbox, said: &str, more: &str) -> String {
    let (_, arguments) = said.trim_end().rsplit_once("robot-arena ").unwrap();
    Ran::of(sandbox.shell(&format!("exec \"$0\" {arguments} {more}")), "").succeeds()
}

#[cfg(unix)]
#[test]
fn the_line_that_continues_a_game_can_be_pasted_whatever_its_file_is_called() {
    for file in ["game(1).json", "ada's.json", "$5&up.json", "a\"b'c.json"] {
        let sandbox = Sandbox::new();
        let said = english(&sandbox, &format!("new --plain --save {file}"), "7");
        assert_says(&paste_last_command(&sandbox, &said, "--plain"), &["20:05"]);
    }
}

#[cfg(unix)]
#[test]
fn the_result_line_can_be_pasted_whatever_the_seed() {
    for seed in ["-x", "-7", "it's", "$HOME", "a;b"] {
        let sandbox = Sandbox::new();
        let said = talk(
            &sandbox,
            &format!("new --plain --preset quick --seed={seed}"),
            "C.UTF-8",
            &"8 y ".repeat(9),
        );
        paste_last_command(&sandbox, &said, "--plain --save again.json");
        assert_eq!(sandbox.json("again.json")["seed"], seed);
    }
}

#[test]
fn the_hall_of_fame_says_what_luck_skill_keeps() {
    let sandbox = Sandbox::new();
    talk(&sandbox, &format!("{NEW} --preset quick"), "C.UTF-8", &"8 y ".repeat(9));
    assert_says(&english(&sandbox, "--plain", "8 5 2"), &["1st: Ada", "prizes and coins"]);
}
