//! The screen and plain mode, given the same choices and left to suggest everything else.

use std::io::Write;

use super::*;

/// One choice: its keys, what the screen shows once they are taken, and its answers in plain mode (`_` is Enter).
type Choice = (&'static str, &'static str, &'static str);

const CHOICES: [Choice; 12] = [
    // Two of the sponsor's bouts, each with its suggested robot and bet.
    ("\r", "20:02", "1 1 1 1"),
    ("\r", "20:05", "1 1"),
    // A bid, and an order.
    ("3\r", "Bid for", "m 3 1 _"),
    ("\r", "20:15", "_ y"),
    ("4b", "Buy SNT", "m 4 1 1 _"),
    ("\r", "You bought 0.", "y"),
    // The Cup, and a run in it with a robot that is too weak to be worth repairs.
    ("5\r", "pay and enter", "m 1 2"),
    ("\r", "10 of 10 left", "y 1"),
    ("a", "[20 ", "6 _ _ _"),
    ("\r", "Won ", "y"),
    // The end of the day, with a bout left over.
    ("W", "Skip ahead?", "m 8"),
    ("\r", "Day 2 of 7", "y"),
];

fn journal(home: &Home) -> Vec<Value> {
    let save: Value = serde_json::from_str(&fs::read_to_string(home.path(SAVE)).unwrap()).unwrap();
    save["journal"].as_array().unwrap().clone()
}

fn play_on_the_screen(home: &Home) {
    let mut game = home.start(NEW);
    for (keys, shown, _) in CHOICES {
        game.send(keys).expect(shown);
    }
    assert_exits(game.send("q"));
}

/// Gives all that was said.
fn play_in_plain_mode(home: &Home) -> String {
    let mut command = home.without_a_terminal(&format!("{NEW} --plain"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    for answer in CHOICES.iter().flat_map(|(_, _, answers)| answers.split(' ')) {
        writeln!(input, "{}", answer.replace('_', "")).unwrap();
    }
    drop(input);
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn the_same_choices_give_the_same_suggestions_and_the_same_journal() {
    let (on_screen, in_plain) = (Home::new(), Home::new());
    play_on_the_screen(&on_screen);
    let said = play_in_plain_mode(&in_plain);

    // No amount was typed, so equal journals mean equal suggestions.
    assert!(journal(&on_screen) == journal(&in_plain), "{said}");
    assert!(said.contains("or Enter for 20:") && said.contains("or Enter for stop:"), "{said}");
    let mut moves: Vec<Value> = journal(&in_plain)
        .iter()
        .filter(|step| step["actor"] == 0)
        .map(|step| step["command"]["do"].clone())
        .collect();
    moves.dedup();
    assert_eq!(moves, ["fight", "bid", "buy_coin", "enter", "fight", "wait"]);
}
