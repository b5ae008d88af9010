//! Seeded damage to each kind of input. `Ran::of` fails on any panic, hang or escape sequence.

use serde_json::json;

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
fn a_damaged_save_is_refused_or_read_by_every_command() {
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
