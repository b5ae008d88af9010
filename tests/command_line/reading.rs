//! Files as people and other programs write them.

use robot_arena::{Command, Funds, Game, Money, Rules};
use serde_json::json;

use crate::common::{Ran, Sandbox, assert_says};
use crate::score::scores;

const RUNAWAY: &str = "season.days = 0\nclock.tick_seconds = 1\nfight.seconds = 86400\nrivals.count = 200";

fn check(rules: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", rules);
    sandbox.run("rules check mine.toml")
}

#[test]
fn rules_that_would_run_away_are_refused_with_their_line() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", RUNAWAY);
    for command in ["rules check", "run --rules", "simulate --rules"] {
        // A million turns, of 201 players and 6 coins, take 4,830 seconds.
        sandbox.run(&format!("{command} mine.toml")).fails_saying(&[
            "line 3",
            "fight.seconds",
            "lower it to 4830",
        ]);
    }
}

#[test]
fn a_save_with_runaway_rules_opens_and_verifies_and_refuses_the_fight() {
    let sandbox = Sandbox::new();
    let game = Game::new(1.into(), "Ada".parse().unwrap(), RUNAWAY.parse::<Rules>().unwrap());
    robot_arena::save(sandbox.path("game.json"), &game).unwrap();
    sandbox.run("verify game.json").succeeds();
    let fight = Command::Fight {
        robot: game.view().my_robots().next().unwrap().id,
        opponent: robot_arena::RobotId(4),
        bet: Money::whole(10),
        tournament: None,
        funds: Funds::Cash,
    };
    sandbox.bot("--load game.json").is_refused(serde_json::to_value(fight).unwrap(), "too_much_work");
}

#[test]
fn a_wait_past_the_limit_is_refused_and_a_shorter_one_is_not() {
    let sandbox = Sandbox::new();
    sandbox.write("crowd.toml", "season.days = 0\nrivals.count = 200");
    let mut bot = sandbox.bot("--seed 1 --rules crowd.toml");
    // A million turns of 75 s, shared by 207, are 1,207 ticks.
    bot.is_refused(json!({"do": "wait", "ticks": 1208}), "too_much_work");
    bot.does(json!({"do": "quote", "command": {"do": "wait", "ticks": 1207}}));

    sandbox.write("endless.toml", "season.days = 0");
    sandbox
        .bot("--rules endless.toml")
        .does(json!({"do": "quote", "command": {"do": "wait", "ticks": 10_000}}));
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_long_work_in_run_and_leaves_a_sound_save() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    // A shell's background job ignores the signal, and its children would too. They do not inherit a handler.
    let is_fatal = std::sync::Arc::new(true.into());
    signal_hook::flag::register_conditional_default(signal_hook::consts::SIGINT, is_fatal).unwrap();
    let sandbox = Sandbox::new();
    sandbox.write("crowd.toml", "season.days = 0\nrivals.count = 200");
    sandbox.play("--seed 1 --rules crowd.toml --save game.json", &[]);
    let mut command = sandbox.command("run --load game.json --save game.json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
    input.write_all(b"{\"do\":\"view\"}\n").unwrap();
    output.read_line(&mut String::new()).unwrap();
    input.write_all(b"{\"do\":\"wait\",\"ticks\":1200}\n").unwrap();
    crate::common::signal(&child, "INT");
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn rules_check_warns_of_what_leads_nowhere() {
    let cup = |keys: &str| format!("[[tournaments]]\nid = 'cup'\n{keys}");
    let cases: [(String, &[&str]); 11] = [
        ("night_shop.coin = 'OMEN'".into(), &["night_shop.coin", "did you mean `OMN`?"]),
        (cup("prize_coin = 'bay'"), &["tournaments[0].prize_coin", "did you mean `BAY`?"]),
        (cup("prizes = [16,500, 12,500]"), &["tournaments[0].prizes", "$16.00", "$500.00", "16500"]),
        (cup("attempts = 3"), &["tournaments[0].attempts", "takes 5 attempts", "allows 3"]),
        (cup("minutes = 10"), &["tournaments[0].fight_seconds", "allows 4"]),
        (cup("guards.per_opponent = 2\ncard = { steps = [1], replace_every_ticks = 0 }"), &["allows 2"]),
        (cup("weights.points = 0"), &["every score is 0"]),
        (cup("prizes = [9, 8, 7, 6, 5, 4, 3, 2, 1]"), &["9 prizes for a field of 8"]),
        ("[[tournaments]]\nid = 'Cup'".into(), &["tournaments[0].days", "never held"]),
        (
            "upgrades = [{ id = 'a', name = 'A', day = 8, points = 1, price = 99 }]".into(),
            &["upgrades[0].day"],
        ),
        ("quests.list = [{ goal = 'makers', target = 6 }]".into(), &["quests.list[0].target", "have 5"]),
    ];
    for (rules, phrases) in cases {
        assert_says(&check(&rules).succeeds(), phrases);
    }
}

#[test]
fn rules_check_is_silent_on_the_built_in_rules_the_presets_and_mild_changes() {
    for rules in [
        include_str!("../../rules.toml"),
        "season.days = 3",
        "season.days = 0\nclock = { live = true, catch_up_days = 7 }",
        "rivals = { count = 11, difficulty = 'easy' }\nmarket.fee = '1%'",
        "tournaments = [{ id = 'league', attempts = 2 }]",
        "start.cash = 2000",
        "market.order = [10, 900]",
    ] {
        assert_eq!(check(rules).succeeds(), "", "{rules}");
    }
}

#[test]
fn a_slip_in_a_rules_file_is_given_its_line_and_cause() {
    let cases: [(&str, &[&str]); 18] = [
        ("\nseason.days =\u{a0}3", &["line 2", "no-break space"]),
        ("\nseason = [3]", &["line 2", "season: is a list, but must be a table"]),
        ("\n[[season]]\ndays = 3", &["line 2", "must be a table"]),
        ("rivals.cast = [\n['Flo', 'dealer']]", &["line 2", "rivals.cast[0]", "must be a table"]),
        ("[[tournaments]]\nid = 'cup'\nweights = [1, 0, 0]", &["line 3", "must be a table"]),
        ("\n[coins]\nsymbol = 'OMN'", &["line 2", "[[double brackets]]"]),
        ("\n\"season.days\" = 3", &["line 2", "\"season.days\"", "leave them out"]),
        ("[[coins]]\nsymbol = 'OMN'\n'a.b' = 3", &["line 3", "leave them out"]),
        (
            "[night_shop]\ncoin = \"\"\"OMN\n\n[season]\ndays = 3\n",
            &["line 2", "coin = \"\"\"OMN", "never closed"],
        ),
        ("[start]\nrobots = [40,\n25,\n\n", &["line 2", "robots = [40,", "end it with ]"]),
        (
            "rivals.teams = [\"\"\"A,\"B\"]\nseason.days = 3\n",
            &["line 1:", "rivals.teams = [", "its \"\"\" is never closed"],
        ),
        ("\nrivals.teams = [\n'A',\n'''B']\n", &["line 4:", "its ''' is never closed"]),
        ("start.robots = [40, 25\nseason.days = 3\n", &["line 1:", "its [ is never closed"]),
        ("rivals.cast = [\n{ name = 'Flo',\n{ name = 'Zed' },\n]\n", &["line 2:", "its { is never closed"]),
        ("rivals.teams = [\n'A', 'B]\nseason.days = 3\n", &["line 2:", "`'A', 'B]`"]),
        ("start.robots = [\n40,\n25 25,\n]\n", &["line 3:", "`25 25,`"]),
        ("[start]\ncash = 10,000", &["line 2", "without commas"]),
        ("market.wallet = “device”", &["line 1", "straight quotes"]),
    ];
    for (rules, phrases) in cases {
        check(rules).fails_saying(phrases);
    }
}

#[test]
fn the_words_that_rules_choose_among_ignore_case() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mine.toml",
        "market.wallet = 'DEVICE'\nclock.live = 'TRUE'\n\
         rivals = { difficulty = 'Hard', cast = [{ name = 'Flo', style = 'All Rounder' }] }\n\
         robots.makers = [{ name = 'Acme', perk = 'REPAIR_TIME', size = 0.5 }]\n\
         quests.list = [{ goal = 'Wins', target = 1 }]\n\
         tournaments = [{ id = 'cup', scoring = 'Segments', combine = 'MEAN' }]",
    );
    let reply = sandbox.play("--rules mine.toml", &[json!({"do": "rules"})]).remove(0);
    for (path, word) in [
        ("/market/wallet", json!("device")),
        ("/clock/live", json!(true)),
        ("/rivals/difficulty", json!("hard")),
        ("/rivals/cast/0", json!({"name": "Flo", "style": "all-rounder"})),
        ("/robots/makers/0/perk", json!("repair-time")),
        ("/quests/list/0/goal", json!("wins")),
        ("/tournaments/0/scoring", json!("segments")),
        ("/tournaments/0/combine", json!("mean")),
    ] {
        assert_eq!(reply["rules"].pointer(path), Some(&word), "{path}");
    }
}

#[test]
fn a_request_finds_a_thing_by_any_case_or_its_name_and_the_journal_holds_its_id() {
    let sandbox = Sandbox::new();
    for (save, [coin, tournament, upgrade]) in [
        ("exact.json", ["SNT", "cup", "servos"]),
        ("case.json", ["snt", "CUP", "Servos"]),
        ("name.json", ["Santocoin", "Cup", "heavy servos"]),
    ] {
        let buy = json!({"do": "buy_coin", "coin": coin, "amount": 100});
        let requests = [
            json!({"do": "quote", "command": buy}),
            buy,
            json!({"do": "enter", "tournament": tournament}),
            json!({"do": "upgrade", "robot": 1, "upgrade": upgrade}),
        ];
        let replies = sandbox.play(&format!("--seed 1 --save {save}"), &requests);
        assert!(replies.iter().all(|reply| reply["ok"] == true), "{replies:?}");
        assert_eq!(sandbox.json(save)["journal"], sandbox.json("exact.json")["journal"]);
    }
}

#[test]
fn a_word_that_could_be_two_coins_is_refused_and_a_long_name_is_found() {
    let sandbox = Sandbox::new();
    let long = "The coin with a very long name";
    sandbox.write(
        "mine.toml",
        format!("coins = [{{ symbol = 'SNT', name = '{long}' }}, {{ symbol = 'BAY', name = 'Snt' }}]"),
    );
    let mut bot = sandbox.bot("--seed 1 --rules mine.toml");
    let buy = |coin| json!({"do": "buy_coin", "coin": coin, "amount": 100});
    assert_says(&bot.is_refused(buy("snt"), "unknown_coin"), &["`BAY` or `SNT`"]);
    bot.does(buy("SNT"));
    bot.does(buy(long));
    assert_eq!(Vec::from_iter(bot.view()["me"]["wallet"].as_object().unwrap().keys()), ["SNT"]);
}

fn score(log: &str, tournament: &str) -> Ran {
    Sandbox::new().feed(&format!("score - --json --tournament {tournament}"), log)
}

#[test]
fn long_numeric_ids_stay_apart() {
    let line = |id: &str, player: &str, win: u32| {
        format!(
            r#"{{"id":{id},"player_id":{id},"player":"{player}","day":1,"second":0,"bet":1,"win":{win},"maker":"Acme"}}"#
        )
    };
    let log = [line("18446744073709551616", "ada", 3), line("18446744073709551617", "bo", 1)].join("\n");
    assert_eq!(scores(score(&log, "cup")), json!([["ada", 200], ["bo", 100]]));
    score(&line("1.8446744073709552e19", "ada", 3), "cup").fails_saying(&["line 1", "rounded"]);
}

#[test]
fn an_array_or_a_spreadsheet_gives_the_same_table() {
    // 100 × log2(win / bet + 1), for ratios of 3 and 1.
    let table = json!([["ada", 200], ["bo", 100]]);
    let ada = json!({"id": 1, "player": "ada", "day": 1, "second": 1200, "bet": 500.5, "win": 1501.5, "maker": "Acme", "tournament": "Cup"});
    let bo = json!({"id": 2, "player": "bo", "day": 1, "second": 9, "bet": 1000, "win": 1000, "maker": "Acme", "funds": "Cash", "team": ""});
    for log in [
        json!([ada, bo]).to_string(),
        format!("{:#}", json!([ada, bo])),
        format!("{ada:#}\n{bo:#}"),
        "id,player,day,second,bet,win,maker\n1,ada,1,1200,500.5,1501.5,Acme\n2,bo,1,9,1.00E+03,1000,Acme".into(),
        "\u{feff}sep=;\r\nMy log;;\r\n\r\nID;Player;Day;Second;Bet ($);WIN;Maker;Player ID;Note\r\n\
         1;ada;1;1.200;500,50;1.501,50;Acme;;\"a;b\"\r\n;;;;\r\n2;bo;1,0;9;1.000;1 000;Acme;7\r\n"
            .into(),
        "maker\twin\tbet\tsecond\tday\tplayer\tid\nAcme\t$1,501.50\t$500.50\t1,200\t1\tada\t1\nAcme\t1,000\t1000\t9\t1\tbo\t2".into(),
    ] {
        assert_eq!(scores(score(&log, "CUP")), table, "{log}");
    }
}

#[test]
fn a_spreadsheet_saved_as_windows_1252_keeps_its_accents() {
    let log =
        b"id;player;day;second;bet;win;maker\r\n1;Bego\xf1a;1;0;1;3;Acme\r\n2;Bego\xe9a;1;0;1;1;Acme\r\n";
    let sandbox = Sandbox::new();
    sandbox.write("log.csv", log);
    for source in ["log.csv", "-"] {
        let ran = sandbox.feed(&format!("score {source} --json --tournament cup"), log);
        assert_eq!(scores(ran), json!([["Begoña", 200], ["Begoéa", 100]]), "{source}");
    }
}

#[test]
fn a_maker_in_another_case_is_no_second_maker() {
    let log = "id,player,day,second,bet,win,maker\n1,ada,2,0,1,0,Acme\n2,ada,2,150,1,0,ACME";
    assert_eq!(scores(score(log, "league")), json!([["ada", 50]]));
}

#[test]
fn what_a_log_leaves_unclear_is_refused_with_its_line() {
    let sheet = |rows: &str| format!("id;player;day;second;bet;win;maker\n\n{rows}\n");
    let cases: [(String, &[&str]); 10] = [
        (sheet("1;ada;1;0;1.500;0;Acme"), &["line 3", "`bet`", "Write 1500 or 1.5000"]),
        (sheet("1;ada;1;0;1,5;2.5;Acme\n2;bo;1;0;1,500;0;Acme"), &["line 4", "thousands or decimals"]),
        (sheet("1;ada;1;0;1,5,0;0;Acme"), &["line 3", "not a number"]),
        (sheet("1,84467E+19;ada;1;0;1;0;Acme"), &["line 3", "rounded"]),
        (sheet("1;ada;1;0;1;0;\"Acme\n2;bo;1;0;1;0;Acme"), &["line 3", "quote"]),
        ("id,player,day,second,bet,win,maker\n1,ada,1,0,2,50,0,Acme".into(), &["line 2", "8 cells"]),
        ("id,player,day,second,stake,win,maker".into(), &["line 1", "no column `bet`"]),
        ("id,player,day,second,bet,Bet,win,maker".into(), &["line 1", "`bet` twice"]),
        ("\nhello".into(), &["line 2", "nor a CSV header"]),
        ("[\n\n{\"id\": 1}\n]".into(), &["line 3", "`player` is missing"]),
    ];
    for (log, phrases) in cases {
        score(&log, "cup").fails_saying(phrases);
    }
}
