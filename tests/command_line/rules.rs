//! Rules files: the ways they may be written, their errors, and `rules print`.

use serde_json::{Value, json};

use crate::common::{Ran, Sandbox, assert_says, other_encodings};

fn rules_from(sandbox: &Sandbox, text: impl AsRef<[u8]>) -> Value {
    sandbox.write("rules.toml", text);
    sandbox.play("--seed 1 --rules rules.toml", &[json!({"do": "rules"})]).remove(0)["rules"].take()
}

const MOD: &str = r#"# Año
[market]
fee = "1.5%"
order = { max = 900 }
[rivals]
count = 2
[workshop]
repair_per_point = 30
[[coins]]
symbol = "OMN"
depth = 0
[[coins]]
symbol = "404"
icon = "🤖"
description = "2077"
opens_at = 2
floor = 1
ceiling = 3
[[tournaments]]
id = "derby"
days = [1]
guards.run = 3
"#;

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_spelt() {
    let sandbox = Sandbox::new();
    let plain = rules_from(&sandbox, MOD);
    assert_eq!(
        (&plain["market"]["fee"], &plain["market"]["order"]["min"]),
        (&json!("0.015"), &json!("10.00"))
    );
    assert_eq!((&plain["coins"][0]["opens_at"], &plain["coins"][2]), (&json!("4.00"), &Value::Null));
    assert_eq!(plain["coins"][1]["description"], "2077");
    for encoded in other_encodings(MOD) {
        assert_eq!(rules_from(&sandbox, encoded), plain);
    }
    for (from, to) in [
        ("\"1.5%\"", "0.015"),
        ("= 30", "= 30.0"),
        ("= 30", "= \"30\""),
        ("count = 2", "count = 2.0"),
        ("count = 2", "count = \"2\""),
        ("symbol = \"OMN\"\ndepth = 0", "depth = 0\nsymbol = 'OMN'"),
    ] {
        assert_eq!(rules_from(&sandbox, MOD.replace(from, to)), plain, "{to}");
    }
}

#[test]
fn printed_rules_keep_their_comments_and_load_back_the_same() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("rules print").succeeds(), include_str!("../../rules.toml"));
    let inline = "coins = []\nupgrades = [{ id = \"a\", name = \"A\", points = 1, price = 99 }]\n\
                  [[rivals.cast]]\nname = \"Zed\"\nstyle = \"dealer\"\n[tournament_defaults.card]\nbase = 9";
    for text in [MOD, inline, ""] {
        let rules = rules_from(&sandbox, text);
        let printed = sandbox.run("rules print --rules rules.toml").succeeds();
        assert_says(&printed, &["# 0 is endless", "# on buying and on selling"]);
        assert_eq!(rules_from(&sandbox, &printed), rules);
        sandbox.run("rules check rules.toml").succeeds();
    }
}

#[test]
fn an_error_gives_the_file_the_line_and_the_cause() {
    let sandbox = Sandbox::new();
    let deep = format!("a = {}", "[".repeat(100_000));
    let coins: String = (0..101).map(|_| "[[coins]]\nsymbol = \"OMN\"\n").collect();
    let cases: [(&str, &[&str]); 16] = [
        ("[market]\n\nfe = 0.01", &["line 3", "market.fe", "did you mean `fee`?"]),
        ("\n[markte]\nfee = 0", &["line 2", "did you mean `market`?"]),
        ("market.wallet = \"devise\"", &["line 1", "did you mean `device`?"]),
        ("[tournament_defaults]\natempts = 3", &["line 2", "tournament_defaults.atempts", "`attempts`"]),
        ("[market]\nfee = 2%", &["line 2", "needs quotes"]),
        ("[start]\ncash = \"lots\"", &["line 2", "start.cash", "not a number"]),
        ("[start]\nrobots = [\n40,\n-1]", &["line 4", "start.robots[1]"]),
        ("[season]\ndays = 1.5", &["line 2", "whole number"]),
        ("rivals.count = 201", &["line 1", "from 0 to 200"]),
        ("[[coins]]\nsymbol = \"OMN\"\nfloor = 70\nceiling = 60", &["line 3", "OMN", "above the ceiling"]),
        ("[[coins]]\nsymbol = \"OMN\"\nopens_at = 9999999", &["line 3", "OMN", "opens_at"]),
        ("[[coins]]\nsymbol = \"OMN\"\n[[coins]]\nsymbol = \"OMN\"", &["line 4", "OMN", "twice"]),
        ("\n[[coins]]\nsymbol = \"NEW\"", &["line 2", "`opens_at` is missing"]),
        ("\"\\u001b[2J\" = 1", &["no such key"]),
        (&deep, &["line 1", "not valid TOML"]),
        (&coins, &["101 entries", "100"]),
    ];
    for (text, phrases) in cases {
        sandbox.write("mine.toml", text);
        for command in ["rules check", "rules print --rules", "run --rules"] {
            sandbox.run(&format!("{command} mine.toml")).fails_saying(&[&["mine.toml"], phrases].concat());
        }
    }
    sandbox.write("mine.toml", "#".repeat((1 << 20) + 1));
    sandbox.run("rules check mine.toml").fails_saying(&["limit of 1 MiB"]);
}

#[test]
fn check_warns_of_a_game_in_which_nobody_can_fight() {
    let sandbox = Sandbox::new();
    let no_yard = "yard = { opening_stock = 0, arrivals = 0 }";
    for (rules, warning) in [
        (
            format!("season.days = 0\nstart.robots = []\n{no_yard}"),
            "start.robots: nobody starts with a robot and the yard",
        ),
        (format!("start.robots = []\n{no_yard}"), "nobody can ever fight"),
        ("start = { robots = [], cash = 0 }".to_owned(), "cash for the least bid"),
        ("career.book.cap = 5".to_owned(), "career.book.cap: it is below `fight.min_bet`"),
    ] {
        sandbox.write("mine.toml", rules);
        assert_says(&sandbox.run("rules check mine.toml").succeeds(), &[warning]);
    }
    for playable in ["season.days = 0\nstart.robots = []", no_yard] {
        sandbox.write("mine.toml", playable);
        assert_eq!(sandbox.run("rules check mine.toml").succeeds(), "");
    }
}

#[test]
fn work_for_many_threads_is_done_on_one_where_none_can_start() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", "season.days = 1\nmarket.fee = 0.01");
    sandbox.write(
        "log.jsonl",
        r#"{"id":"a","player":"ada","day":1,"second":0,"bet":2,"win":40,"maker":"Acme"}"#,
    );
    for arguments in [
        "rules check mine.toml",
        "score log.jsonl --tournament cup",
        "simulate --rules mine.toml --seasons 2 --json",
        "simulate --rules mine.toml --seasons 2 --json --threads 1",
    ] {
        let mut command = sandbox.command(arguments);
        // No system has room for such a stack.
        command.env("RUST_MIN_STACK", (usize::MAX / 2).to_string());
        assert_eq!(Ran::of(command, "").succeeds(), sandbox.run(arguments).succeeds(), "{arguments}");
    }
}

#[test]
fn a_file_that_could_be_misread_is_refused_with_the_line_and_the_mend() {
    let sandbox = Sandbox::new();
    let unmarked = MOD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mixed = b"# a\xc3\xb1o\n# a\xf1o\n".to_vec();
    for (bytes, cause) in [
        (unmarked, "line 1 has a zero byte, as UTF-16 without a BOM"),
        (mixed, "line 2 is not in the encoding"),
    ] {
        sandbox.write("mod.toml", bytes);
        sandbox.run("rules check mod.toml").fails_saying(&["mod.toml", cause, "Save it as UTF-8"]);
    }
}
