//! A save's one file is the whole game: copied in play, put back, or with a line astray.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Bot, Sandbox, assert_says, list};

const CONTINUE: &str = "--load game.json --save game.json";
const TICKS_A_DAY: u32 = 24;

fn wait_days(days: u32) -> Value {
    json!({"do": "wait", "ticks": days * TICKS_A_DAY})
}

/// Waits some days, and then until both the save and its backup have them.
fn play_days(sandbox: &Sandbox, bot: &mut Bot, days: u32) {
    bot.does(wait_days(days));
    sandbox.wait_until_saved("game.json.bak", &bot.view());
}

fn day_of(sandbox: &Sandbox, save: &str) -> Value {
    sandbox.view(save)["day"].take()
}

#[test]
fn a_copy_of_a_game_that_stands_idle_has_its_latest_move() {
    let (sandbox, elsewhere) = (Sandbox::new(), Sandbox::new());
    let mut bot = sandbox.bot("--seed 1 --save game.json");
    play_days(&sandbox, &mut bot, 3);
    elsewhere.write("copy.json", sandbox.read("game.json"));
    assert_eq!(elsewhere.bot("--load copy.json").view(), bot.view());
    assert_eq!(day_of(&elsewhere, "copy.json"), 4);
    let verified = elsewhere.run("verify copy.json");
    assert_eq!((verified.code, verified.err.as_str()), (0, ""));
}

#[test]
fn newer_play_becomes_a_save_of_its_own_when_an_older_file_is_put_back() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1 --save game.json");
    play_days(&sandbox, &mut bot, 1);
    let day_2 = sandbox.read("game.json");
    play_days(&sandbox, &mut bot, 4);
    drop(bot);
    sandbox.write("game.json", day_2);

    assert_says(&sandbox.run(&format!("run {CONTINUE}")).err, &["backup", "game-kept.json"]);
    assert_eq!([day_of(&sandbox, "game.json"), day_of(&sandbox, "game-kept.json")], [2, 6]);
    assert_eq!(sandbox.run(&format!("run {CONTINUE}")).err, "", "it is kept only once");
}

#[test]
fn a_dropped_or_doubled_line_is_named_and_the_game_that_is_left_verifies() {
    for copies in [0, 2] {
        let sandbox = Sandbox::new();
        let mut bot = sandbox.bot("--seed 1 --save game.json");
        (0..3).for_each(|_| play_days(&sandbox, &mut bot, 1));
        drop(bot);
        fs::remove_file(sandbox.path("game.json.bak")).unwrap();
        let text = sandbox.read("game.json");
        let line = text.split_inclusive('\n').rev().nth(20).unwrap();
        sandbox.write("game.json", text.replace(line, &line.repeat(copies)));

        sandbox.run("verify game.json").fails_saying(&["missing or out of place", "load the game"]);
        assert_says(&sandbox.run(&format!("run {CONTINUE}")).err, &["damaged", "game.json.damaged-1"]);
        assert_eq!(day_of(&sandbox, "game.json"), 3);
        sandbox.run("verify game.json").succeeds();
    }
}

#[test]
fn an_endless_game_is_one_file_for_months_and_then_moves_its_past_beside_it() {
    let sandbox = Sandbox::new();
    sandbox.write("endless.toml", "season.days = 0");
    sandbox.play("--seed 1 --rules endless.toml --save game.json", &[wait_days(150)]);
    assert!(!sandbox.path("archives").exists());
    sandbox.run("verify game.json").succeeds();

    sandbox.write("archives", "in the way");
    sandbox.play(CONTINUE, &[wait_days(60)]);
    assert!(list(&sandbox.json("game.json")["archives"]).len() > 10);
    fs::remove_file(sandbox.path("archives")).unwrap();
    sandbox.play(CONTINUE, &[wait_days(1)]);
    assert!(list(&sandbox.json("game.json")["archives"]).iter().all(Value::is_string));
    sandbox.run("verify game.json").succeeds();

    fs::remove_dir_all(sandbox.path("archives")).unwrap();
    sandbox.run("verify game.json").fails_saying(&["archive", "can still be played"]);
    let ran = sandbox.feed(&format!("run {CONTINUE}"), wait_days(1).to_string());
    assert_says(&ran.err, &["is missing", "cannot be replayed"]);
    assert_says(&ran.succeeds(), &[r#""ok":true"#]);
}

#[test]
fn an_archive_that_is_garbled_in_the_save_is_not_overwritten_in_its_backup() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 7 --preset sandbox --save game.json", &[wait_days(21)]);
    sandbox.write("game.json", sandbox.read("game.json").replacen(r#""packed":"H"#, r#""packed":"A"#, 1));
    assert_says(&sandbox.feed(&format!("run {CONTINUE}"), wait_days(1).to_string()).err, &["game-kept.json"]);
    sandbox.run("verify game-kept.json").succeeds();
}
