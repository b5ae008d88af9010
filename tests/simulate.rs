//! `simulate`, and the warnings of `rules check`, through the real program.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::NamedTempFile;

const PRINTERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/money-loops");

/// The program, with arguments that are split at spaces; each `{}` stands for the next file.
fn program(arguments: &str, files: &[&dyn AsRef<std::path::Path>]) -> Command {
    let (mut command, mut files) = (Command::new(env!("CARGO_BIN_EXE_robot-arena")), files.iter());
    for argument in arguments.split(' ') {
        match argument {
            "{}" => command.arg(files.next().unwrap().as_ref()),
            _ => command.arg(argument),
        };
    }
    command
}

fn stdout(mut command: Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success() && stderr.is_empty(), "{}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

fn report(options: &str, files: &[&dyn AsRef<std::path::Path>]) -> Value {
    serde_json::from_str(&stdout(program(&format!("simulate --json {options}"), files))).unwrap()
}

fn rules(text: &str) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    file
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in: {text}");
    }
}

#[track_caller]
fn assert_refused(mut command: Command, code: i32, phrases: &[&str]) {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0));
    assert_says(&String::from_utf8(output.stderr).unwrap(), phrases);
}

#[test]
fn an_idle_player_neither_gains_nor_wins() {
    let report = report("--strategy idle --seasons 20", &[]);
    assert_eq!(
        [&report["seasons"], &report["mean_gain"], &report["first_share"]],
        [&json!(20), &json!(0.0), &json!(0.0)]
    );
    assert_eq!(report["histogram"], json!([{ "from": 0, "to": 1, "seasons": 20 }]));
    let rivals = report["rivals"].as_array().unwrap();
    let titles: f64 = rivals.iter().map(|rival| number(&rival["first"]["value"])).sum();
    assert!(rivals.len() == 7 && (titles - 1.0).abs() < 1e-9);
}

#[test]
fn a_lone_player_is_in_every_tournament_and_always_first() {
    let report = report("--strategy tournaments --seasons 5 --rules {}", &[&rules("rivals.count = 0")]);
    assert_eq!(report["first_share"], 1.0);
    let league = &report["tournaments"][0];
    assert_eq!((&league["id"], &league["share_with_an_attempt"]), (&json!("league"), &json!(1.0)));
    // Three days, on each of which 20 of 25 attempts count.
    assert!((60.0..=75.0).contains(&number(&league["counted_attempts_per_player"])));
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let quick = rules("season.days = 2");
    for options in ["--json --seasons 150", "--seasons 150", "--json --seasons 70 --against {}"] {
        let on = |threads| {
            let arguments = format!("simulate --seed tuesday --threads {threads} --rules {{}} {options}");
            stdout(program(&arguments, &[&quick, &rules("season.days = 1")]))
        };
        let single = on(1);
        assert_eq!([&on(2), &on(7)], [&single; 2], "{options}");
    }
}

#[test]
fn seeds_count_up_from_the_first() {
    let gain = |options| number(&report(options, &[])["mean_gain"]);
    let (first, second) = (gain("--seed 41 --seasons 1"), gain("--seed 42 --seasons 1"));
    assert!(first != second && (gain("--seed 41 --seasons 2") - (first + second) / 2.0).abs() < 0.001);
}

#[test]
fn the_text_has_seats_a_histogram_and_tournaments() {
    let text = stdout(program("simulate --seasons 30 --strategy market --difficulty hard", &[]));
    let parts =
        ["30 seasons of market against 7 hard rivals", "Lucky Dot (gambler)", "Bankrupt", "█", "quintile"];
    assert_says(&text, &parts);
}

#[test]
fn the_same_rules_differ_in_nothing() {
    let comparison = report("--seasons 10 --against {}", &[&rules("")]);
    assert_eq!(comparison["mean_gain"], comparison["against"]["mean_gain"]);
    for difference in comparison["differences"].as_array().unwrap() {
        assert_eq!(
            (&difference["interval"], &difference["seasons_to_tell"]),
            (&json!([0.0, 0.0]), &Value::Null)
        );
    }
}

#[test]
fn a_higher_fee_is_told_apart_by_the_traders_gain() {
    let dear = rules("market.fee = 0.15");
    let comparison = report("--seasons 40 --strategy market --against {}", &[&dear]);
    let gain = &comparison["differences"][0];
    let expected = number(&comparison["against"]["mean_gain"]) - number(&comparison["mean_gain"]);
    assert!((number(&gain["value"]) - expected).abs() < 0.001);
    assert!(number(&gain["interval"][1]) < 0.0 && number(&gain["seasons_to_tell"]) < 40.0, "{gain}");
    assert_says(
        &stdout(program("simulate --seasons 40 --strategy market --against {}", &[&dear])),
        &["lower"],
    );
}

#[test]
fn careers_are_reported_as_json_and_as_tables() {
    let short = rules("season.days = 2\nrivals.count = 3");
    let options = "--career --seasons 2 --division 2 --level 3 --without yard --favour scrap --rules {}";
    let found = report(options, &[&short]);
    let asked =
        ["strategy", "without", "favour", "level", "division", "careers", "seasons"].map(|key| &found[key]);
    assert_eq!(json!(asked), json!(["simple", "yard", "scrap", 3, 2, 2, 2]));
    assert!([0.0, 0.5, 1.0].contains(&number(&found["won_share"]["value"])));
    assert!(number(&found["match_share"]["interval"][0]) < number(&found["match_share"]["interval"][1]));

    let text = stdout(program(&format!("simulate {options}"), &[&short]));
    let title = "2 seasons of simple without yard favouring scrap at level 3";
    assert_says(&text, &[title, "Finals won", "Middleweight", "Starting Pistol"]);
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    let text = stdout(program("simulate --career --careers 1 --strategy random --rules {}", &[&short]));
    assert_says(&text, &["1 Career of random at level 1 as old-firm", "Careers won"]);
}

#[test]
fn bad_input_for_a_career_is_refused_with_its_mend() {
    let cases: [(&str, i32, &[&str]); 11] = [
        ("--career --level 6", 1, &["1 to 5"]),
        ("--career --division 0", 1, &["1 to 3"]),
        ("--career --stable nobody", 1, &["old-firm", "hustlers"]),
        ("--career --stable hustlers --division 2", 1, &["division 1"]),
        ("--career --strategy market", 1, &["random, lazy, simple or expert"]),
        ("--career --strategy random --without bets", 1, &["simple or expert"]),
        ("--strategy simple", 1, &["add --career"]),
        ("--career --without luck", 2, &["bets", "drafting"]),
        ("--career --favour kin", 2, &["order", "upkeep"]),
        ("--career --careers 2 --seasons 2", 2, &["--careers", "--seasons"]),
        ("--level 2", 2, &["--career"]),
    ];
    for (options, code, phrases) in cases {
        assert_refused(program(&format!("simulate {options}"), &[]), code, phrases);
    }
}

#[test]
fn bad_input_is_refused_with_its_mend() {
    let known = ["idle", "random", "tournaments", "dealing", "market", "all-rounder", "all-in", "low-ball"];
    assert_refused(program("simulate --strategy cheat", &[]), 2, &known);
    for count in ["0", "-3", "1.5", "many", "10000001", "99999999999999999999999"] {
        assert_refused(program(&format!("simulate --seasons {count}"), &[]), 2, &["--seasons", "from 1 to"]);
        assert_refused(program(&format!("simulate --threads {count}"), &[]), 2, &["--threads", "from 1 to"]);
    }
    assert_refused(program("simulate --difficulty brutal", &[]), 2, &["easy, normal, hard or expert"]);
    assert_refused(program("simulate --rules {}", &[&rules("season.days = 0")]), 1, &["season.days"]);
    assert_refused(program("simulate --against {}", &[&rules("market.fee = 3")]), 1, &["market.fee"]);
    assert_refused(program("simulate --against nowhere.toml", &[]), 1, &["nowhere.toml"]);
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_results_so_far() {
    use std::process::Stdio;

    let short = rules("season.days = 1");
    let mut command = program("simulate --json --threads 1 --seasons 10000000 --rules {}", &[&short]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Waits on the processor time that it has had, which a busy machine cannot fake: 30 hundredths of a second.
    let time_used = || {
        let stat = fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        assert_ne!(stat.split(' ').nth(2), Some("Z"), "it ended by itself");
        stat.split(' ').nth(13).unwrap().parse::<u32>().unwrap()
    };
    while time_used() < 30 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap().success()
    );
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_says(&String::from_utf8(output.stderr).unwrap(), &["so far"]);

    let mut partial: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(std::mem::replace(&mut partial["interrupted"], json!(false)), true);
    assert_eq!(partial, report(&format!("--seasons {} --rules {{}}", partial["seasons"]), &[&short]));
}

/// Those of money printers, which name a strategy.
fn warnings(file: &dyn AsRef<std::path::Path>) -> Vec<String> {
    let text = stdout(program("rules check {}", &[file]));
    text.lines()
        .filter(|line| line.starts_with("warning") && line.contains("--strategy"))
        .map(str::to_owned)
        .collect()
}

#[test]
fn rules_check_does_not_warn_of_sound_rules() {
    let sound = [
        include_str!("../rules.toml"),
        "[[upgrades]]\nid = 'level'\nname = 'Level'\npoints = 10\nprice = 470",
        "yard.buy_back = true",
        "yard = { seconds = 0, penalty = 0 }",
        "[[coins]]\nsymbol = 'BAY'\ndepth = 0",
        "rivals.count = 5",
    ];
    for text in sound {
        assert_eq!(warnings(&rules(text)), [""; 0], "{text}");
    }
}

#[test]
fn rules_check_finds_printers_by_other_roads() {
    let printers = [
        ("robots.price_per_point = 60", "upgrades[4].price"),
        ("[[upgrades]]\nid = 'chip'\nname = 'Chip'\npercent = '10%'\nprice = 46", "upgrades[0].price"),
        ("yard = { buy_back = true, seconds = 30 }", "yard.buy_back"),
        ("[[coins]]\nsymbol = 'DST'\ndepth = 1000000", "coins[0].depth"),
        ("coins = [{ symbol = 'BAY' }, { symbol = 'SNT', drift = '100%' }]", "coins[1].drift"),
        ("rivals.count = 3", "tournaments[2].prizes"),
    ];
    for (text, key) in printers {
        assert_says(&warnings(&rules(text)).concat(), &[key]);
    }
}

#[test]
fn a_trial_finds_the_printers_that_arithmetic_misses() {
    let printers = [
        (
            "news = { gap_ticks = { min = 2, max = 4 }, size = { min = 0.9, max = 0.9 }, tip_price = 1 }",
            "news",
        ),
        ("night_shop.parts = [{ id = 'x', name = 'X', points = 500, units = 1 }]", "night_shop.parts"),
        ("season.days = 0\nrivals.count = 200\nsponsor.purse = { min = 10, max = 10 }", "sponsor"),
    ];
    for (text, key) in printers {
        assert_says(&warnings(&rules(text)).concat(), &[&format!("warning: {key}: this prints money")]);
    }
}

#[test]
fn three_seasons_have_students_interval() {
    let player = &report("--seasons 3", &[])["player"];
    let reach = number(&player["gain"]["interval"][1]) - number(&player["gain"]["value"]);
    // Tables give t = 4.3027 for two degrees of freedom.
    assert!((reach * 3_f64.sqrt() / number(&player["spread"]) - 4.3027).abs() < 1e-3, "{player}");
}

/// Each fixture is named after the strategy that breaks it.
#[track_caller]
fn assert_prints_money(exploit: &str, arithmetic: &[&str]) {
    let file = format!("{PRINTERS}/{exploit}.toml");
    let warnings = warnings(&file);
    assert!(
        warnings.iter().all(|warning| warning.contains(&format!("--strategy {exploit}"))),
        "{warnings:?}"
    );
    assert_says(&warnings.concat(), arithmetic);

    let options = format!("--seasons 40 --strategy {exploit} --against {{}}");
    let comparison = report(&options, &[&file]);
    let skill = |report: &Value| number(&report["player"]["skill_gain"]["value"]);
    let (on_defaults, exploiting) = (skill(&comparison), skill(&comparison["against"]));
    assert!(exploiting > 2.0 * on_defaults, "{exploiting} against {on_defaults} on the defaults");
    assert!(number(&comparison["against"]["first_share"]) > 0.7, "{}", comparison["against"]["first_share"]);
    let honest = skill(&report("--seasons 40 --rules {}", &[&file]));
    assert!(exploiting > 1.1 * honest, "{exploiting} against the all-rounder's {honest}");
}

#[test]
fn an_upgrade_under_the_resale_value_prints_money() {
    // $400 / 20 points, and 94% of $50.
    assert_prints_money("upgrade-flip", &["$20.00 a point", "$47.00", "$27.00"]);
}

#[test]
fn free_bids_with_buy_back_print_money() {
    // Power 90 is $4,500; 5% of that is $225, and 94% is $4,230.
    assert_prints_money("low-ball", &["$4500", "$225", "$4230"]);
}

#[test]
fn a_volatile_coin_with_no_depth_prints_money() {
    assert_prints_money("buy-floor", &["OMN", "swing of 40%"]);
}

#[test]
fn prizes_for_nothing_print_money() {
    // One fight at even odds wears 5 points, which cost $125.
    assert_prints_money("prize-farm", &["$3000", "$125", "$2875"]);
}
