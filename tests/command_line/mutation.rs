//! Seeded damage to each kind of input. `Ran::of` fails on any panic, hang or escape sequence.

use serde_json::{Value, json};

use crate::career::SHORT;
use crate::common::mutate::{Mutator, cases};
use crate::common::{Sandbox, lines};

const REQUESTS: [&str; 16] = [
    r#"{"do":"fight","robot":1,"opponent":4,"bet":"100.00"}"#,
    r#"{"do":"enter","tournament":"cup"}"#,
    r#"{"do":"quote","command":{"do":"fight","robot":2,"opponent":30,"bet":10,"tournament":"cup"}}"#,
    r#"{"do":"bid","robot":26,"amount":900}"#,
    r#"{"do":"repair","robot":1,"points":2}"#,
    r#"{"do":"ask_offer","robot":3}"#,
    r#"{"do":"accept_offer","robot":3}"#,
    r#"{"do":"buy_coin","coin":"OMN","amount":"500"}"#,
    r#"{"do":"buy_coin","coin":"BAY","units":2}"#,
    r#"{"do":"sell_coin","coin":"OMN","units":20}"#,
    r#"{"do":"send_coin","to":1,"coin":"OMN","units":1}"#,
    r#"{"do":"give_cash","amount":1000}"#,
    r#"{"do":"add_robot","name":"Z9","power":50,"wear":5,"owner":"me"}"#,
    r#"{"do":"add_coin","coin":"SNT","units":1}"#,
    r#"{"do":"set_price","coin":"OMN","price":5}"#,
    r#"{"do":"set_limit","limit":"daily_loss","amount":900}"#,
];

fn some_play() -> String {
    let ending = lines(&[json!({"do": "view"}), json!({"do": "wait", "ticks": 26}), json!({"do": "view"})]);
    format!("{}\n{ending}", REQUESTS.join("\n"))
}

#[test]
fn every_damaged_request_gets_one_reply_and_the_game_stays_sound() {
    for case in cases(10) {
        let (sandbox, mut mutator) = (Sandbox::new(), Mutator::new(case));
        let damaged = |_| {
            let request = mutator.pick(&REQUESTS);
            [mutator.mutate(request.as_bytes()), b"\n".to_vec()].concat()
        };
        let input: Vec<u8> = (0..1000).flat_map(damaged).collect();
        let sent = String::from_utf8_lossy(&input).lines().filter(|line| !line.trim().is_empty()).count();
        let replies =
            sandbox.feed(&format!("run --seed {case} --referee --save game.json"), input).succeeds();
        assert_eq!(replies.lines().count(), sent, "case {case}");
        assert!(!replies.contains("\"unsound\""), "case {case}");
        sandbox.run("verify game.json").succeeds();
    }
}

#[test]
fn a_damaged_rules_file_is_refused_by_name_or_plays_and_verifies() {
    let without_comments =
        include_str!("../../rules.toml").lines().map(|line| line.split('#').next().unwrap());
    let sound = Vec::from_iter(without_comments).join("\n");
    let mut played = 0;
    for case in cases(200) {
        let sandbox = Sandbox::new();
        sandbox.write("mine.toml", Mutator::new(case).mutate(sound.as_bytes()));
        println!("case {case}");
        let ran = sandbox.feed("run --seed 1 --referee --rules mine.toml --save game.json", some_play());
        if ran.code == 0 {
            assert!(!ran.out.contains("\"unsound\""));
            sandbox.run("verify game.json").succeeds();
            sandbox.run("rules print --rules mine.toml").succeeds();
            played += 1;
        } else {
            ran.fails_saying(&["mine.toml"]);
        }
    }
    assert!(played > 20, "only {played} were valid");
}

#[test]
fn a_damaged_save_is_refused_by_name_or_panics_no_command() {
    let sound = include_bytes!("../../saves/format-1-mid-season.json");
    let mut opened = 0;
    for case in cases(100) {
        let (sandbox, mut mutator) = (Sandbox::new(), Mutator::new(case));
        // Every other case keeps to the start, where the rules and the world are.
        let (part, rest) = sound.split_at(if case % 2 == 0 { sound.len() } else { sound.len() / 4 });
        sandbox.write("game.json", [&mutator.mutate(part), rest].concat());
        println!("case {case}");
        let ran = sandbox.feed("run --load game.json --referee", some_play());
        if ran.code == 0 {
            sandbox.run("verify game.json");
            sandbox.run("replay game.json --csv");
            sandbox.write("log.jsonl", sandbox.run("replay game.json --attempts").out);
            sandbox.run("score log.jsonl --tournament league --rules game.json");
            opened += 1;
        } else {
            ran.fails_saying(&["game.json"]);
        }
    }
    assert!(opened > 20, "only {opened} opened");
}

#[test]
fn a_damaged_log_is_scored_or_refused_by_line() {
    let line = |id: u32| {
        json!({"id": id, "player": id % 2, "team": 1, "day": 2, "second": id * 99, "bet": 2, "win": "40.00",
               "maker": "Acme", "opponent": 3, "quests": 1})
    };
    let (sandbox, sound) = (Sandbox::new(), lines(&Vec::from_iter((0..12).map(line))));
    for case in cases(200) {
        let mut mutator = Mutator::new(case);
        let tournament = mutator.pick(&["league", "teams", "cup", "sprint", "showcase", "gauntlet"]);
        let ran = sandbox
            .feed(&format!("score - --day 2 --tournament {tournament}"), mutator.mutate(sound.as_bytes()));
        assert!(ran.code == 0 || ran.err.contains("line "), "case {case}: {}", ran.err);
    }
}

/// Whatever the phase, some of these are taken, so that a Career goes through a night and on to the next.
fn some_career() -> String {
    let mut requests = vec![json!({"do": "view"}), json!({"do": "options"})];
    for robot in [1, 2, 3].repeat(4) {
        requests.push(json!({"do": "quote", "command": {"do": "send_in", "robot": robot}}));
        requests.push(json!({"do": "send_in", "robot": robot}));
    }
    requests.extend([json!({"do": "draft"}), json!({"do": "view"}), json!({"do": "ready"})]);
    requests.extend([json!({"do": "visit", "stop": 1}), json!({"do": "options"}), json!({"do": "view"})]);
    requests.extend([json!({"do": "answer", "answer": 1}), json!({"do": "leave"})]);
    requests.extend([json!({"do": "wait", "ticks": 100}), json!({"do": "view"}), json!({"do": "ready"})]);
    lines(&requests)
}

#[test]
fn a_damaged_career_file_is_refused_by_name_or_plays_and_verifies() {
    let mut played = 0;
    for case in cases(60) {
        let sandbox = Sandbox::new();
        sandbox.write("mine.toml", Mutator::new(case).mutate(SHORT.as_bytes()));
        println!("case {case}");
        let ran =
            sandbox.feed("run --career --seed 1 --rules mine.toml --save game.json", some_career().repeat(2));
        if ran.code == 0 {
            assert!(!ran.out.contains("\"unsound\""));
            sandbox.run("verify game.json").succeeds();
            sandbox.run("rules print --career --rules mine.toml").succeeds();
            played += 1;
        } else {
            ran.fails_saying(&["mine.toml"]);
        }
    }
    assert!(played > 5, "only {played} were valid");
}

/// The JSON pointer of every number, with amounts, which are digits in quotes.
fn numbers_in(value: &Value, path: &str) -> Vec<String> {
    let within = |key: &dyn std::fmt::Display, inner| numbers_in(inner, &format!("{path}/{key}"));
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, inner)| within(key, inner)).collect(),
        Value::Array(list) => list.iter().enumerate().flat_map(|(at, inner)| within(&at, inner)).collect(),
        Value::Number(_) => vec![path.to_owned()],
        Value::String(text) if text.parse::<f64>().is_ok() => vec![path.to_owned()],
        _ => Vec::new(),
    }
}

#[test]
fn a_tampered_career_is_refused_by_name_or_panics_no_command() {
    let sandbox = Sandbox::new();
    sandbox.write("short.toml", SHORT);
    let mut bot = sandbox.bot("--career --seed 1 --rules short.toml --save sound.json");
    let is_mid_match = |view: Value| view["match"]["holder"].is_object() && view["day"] == 2;
    while !is_mid_match(bot.view()) {
        bot.move_on();
    }
    bot.finish();
    let sound = sandbox.json("sound.json");
    let numbers = numbers_in(&sound, "");
    let parts =
        ["/ring/", "/world/division/", "/round/", "/result", "/world/players/", "/benches/", "/tolls/"];

    let (mut opened, mut refused) = (0, 0);
    for case in cases(56) {
        let (sandbox, mut mutator, mut save) = (Sandbox::new(), Mutator::new(case), sound.clone());
        let part = parts[case as usize % parts.len()];
        let places: Vec<_> = numbers.iter().filter(|path| path.contains(part)).collect();
        let path = mutator.pick(&places);
        let number = *mutator.pick(&[0_i64, 1, 2, 3, 7, 255, -1, 4_294_967_295, 92_233_720_368_547_758]);
        let value = save.pointer_mut(path).unwrap();
        // "0" for "0.00" changes the file, but not the game.
        if value.as_str().and_then(|amount| amount.parse().ok()) == Some(number as f64) {
            continue;
        }
        *value = if value.is_string() { number.to_string().into() } else { number.into() };
        sandbox.write("game.json", save.to_string());
        println!("case {case}: {path} = {number}");

        let ran = sandbox.feed("run --load game.json", some_career());
        if ran.code == 0 {
            assert_eq!(sandbox.run("verify game.json").code, i32::from(save != sound));
            sandbox.run("replay game.json --csv");
            sandbox.run("load game.json --plain");
            opened += 1;
        } else {
            ran.fails_saying(&["game.json"]);
            refused += 1;
        }
    }
    assert!(opened > 8 && refused > 4, "{opened} opened and {refused} were refused");
}
