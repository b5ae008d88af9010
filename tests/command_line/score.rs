//! `score`: the worked figures, bad logs, and agreement with the game.

use serde_json::{Value, json};

use crate::common::mutate::Mutator;
use crate::common::{Ran, Sandbox, assert_says, lines, list, other_encodings};

fn attempt(id: usize, player: &str, second: usize, bet: u64, win: u64) -> Value {
    json!({"id": format!("a{id}"), "player": player, "day": 1, "second": second, "bet": bet, "win": win, "maker": "Acme"})
}

fn with(mut line: Value, fields: Value) -> Value {
    line.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    line
}

fn score(log: &[Value], options: &str) -> Ran {
    Sandbox::new().feed(&format!("score - --json --tournament {options}"), lines(log))
}

fn report(ran: Ran) -> Value {
    serde_json::from_str(&ran.succeeds()).unwrap()
}

pub fn scores(ran: Ran) -> Value {
    list(&report(ran)["standings"]).iter().map(|row| json!([row["player"], row["score"]])).collect()
}

#[test]
fn a_log_scores_as_the_worked_examples_do() {
    let log = [
        attempt(1, "ada", 0, 2, 40),
        attempt(2, "bo", 0, 100, 300),
        with(attempt(3, "cy", 0, 10, 70), json!({"funds": "bonus"})),
        attempt(4, "di", 0, 1, 1_000_000),
    ];
    assert_eq!(scores(score(&log, "cup")), json!([["di", 700], ["ada", 439], ["bo", 200], ["cy", 90]]));
    let text = Sandbox::new().feed("score - --tournament cup", lines(&log)).succeeds();
    assert_eq!(Vec::from_iter(text.lines().nth(3).unwrap().split_whitespace()), ["2", "ada", "439", "1"]);

    let win_for = |points: f64| (((points / 100.0).exp2() - 1.0) * 1e6).round() as u64;
    let points = [120.0, 260.0, 0.0, 58.0, 441.0, 90.0, 305.0, 60.0, 14.0, 77.0];
    let log = Vec::from_iter((0..10).map(|at| attempt(at, "ada", at * 150, 1_000_000, win_for(points[at]))));
    assert_eq!(scores(score(&log, "cup")), json!([["ada", 1006]]));
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "[[tournaments]]\nid = \"mine\"\nbest = 3\ncombine = \"median\"");
    let ran = sandbox.feed("score - --json --tournament mine --rules rules.toml", lines(&log));
    assert_eq!(scores(ran), json!([["ada", 305]]));
}

#[test]
fn attempts_past_the_allowance_or_the_close_are_left_out_and_said_to_be() {
    let mut log = Vec::from_iter((0..10).map(|at| attempt(at, "ada", at, 10, 0)));
    log.extend([
        attempt(10, "ada", 10, 2, 40),
        attempt(11, "bo", 7200, 2, 40),
        attempt(12, "bo", 7199, 1, 3),
    ]);
    let ran = score(&log, "cup");
    assert_says(
        &ran.err,
        &["1 attempt past the day's allowance: line 11", "1 attempt made after the close: line 12"],
    );
    assert_eq!(scores(ran), json!([["bo", 200], ["ada", 0]]));
    assert_eq!(report(score(&log, "cup"))["left_out"], json!({"after_close": 1, "past_allowance": 1}));
}

#[test]
fn day_picks_one_event_and_tournament_filters() {
    let on = |day: usize, tournament: &str| {
        with(attempt(day, "ada", 0, 1, 3), json!({"day": day, "tournament": tournament, "rule_set_id": "r0"}))
    };
    let log = [on(1, "cup"), on(700, "cup"), on(2, "league"), on(4, "league"), on(9, "league")];
    score(&log, "cup").fails_saying(&["days 1, 700", "--day"]);
    score(&log, "league").fails_saying(&["days 2, 9", "--day"]);
    score(&log, "leage").fails_saying(&["did you mean `league`?"]);
    assert_eq!(scores(score(&log, "cup --day 700")), json!([["ada", 200]]));
    // Each League day is 200 for the win and 50 for its one maker.
    assert_eq!(scores(score(&log, "league --day 6")), json!([["ada", 500]]));
    assert_eq!(scores(score(&log, "league --day 9")), json!([["ada", 250]]));
    assert_eq!(scores(score(&log, "sprint")), json!([]));
    assert_says(&score(&[on(1, "cuup")], "cup").err, &["`tournament` is not in the rules: line 1"]);
    assert_says(&score(&log, "cup --day 1").err, &["warning", "rule_set_id r0"]);
}

#[test]
fn a_bad_line_is_named_by_its_number() {
    let good = attempt(1, "ada", 0, 2, 40);
    let changed = |fields| with(attempt(2, "ada", 0, 2, 40), fields).to_string();
    for (line, phrase) in [
        ("{\"id\":".to_owned(), "not JSON"),
        ("id,player".to_owned(), "not a JSON object"),
        ("{\"id\":2}".to_owned(), "`player` is missing"),
        (changed(json!({"bet": "0.00"})), "must be above zero"),
        (changed(json!({"win": -1})), "write 0 for a loss"),
        (changed(json!({"bet": "1,5"})), "`bet`"),
        (changed(json!({"second": -1})), "`second`"),
        (changed(json!({"funds": "bonsu"})), "did you mean `bonus`?"),
        (changed(json!({"id": "a1", "win": 41})), "different attempt on line 1"),
    ] {
        let ran = Sandbox::new().feed("score - --tournament cup", format!("{good}\n\n{line}\n"));
        ran.fails_saying(&["line 3:", phrase]);
    }
}

#[test]
fn lines_are_numbered_and_ids_compared_across_a_long_log() {
    let mut log = Vec::from_iter((0..60_000).map(|id| attempt(id, "ada", 0, 2, 40)));
    log.push(attempt(4, "ada", 0, 2, 41));
    score(&log, "cup").fails_saying(&["line 60001:", "on line 5."]);
}

#[test]
fn a_log_reads_the_same_however_it_was_written() {
    let sandbox = Sandbox::new();
    let log = "\n{\"id\":\"7\",\"player\":\"año\",\"day\":1,\"second\":310,\"bet\":\"2.00\",\"win\":\"40.00\",\"maker\":\"Acme\",\"funds\":\"cash\"}\n \n\
               {\"maker\":\"Acme\",\"id\":7,\"player\":\"año\",\"day\":\"1\",\"second\":310.0,\"bet\":2,\"win\":4e1,\"team\":null,\"note\":[{}]}";
    for bytes in other_encodings(log) {
        sandbox.write("log.jsonl", bytes);
        assert_eq!(scores(sandbox.run("score log.jsonl --tournament cup --json")), json!([["año", 439]]));
    }
}

#[test]
fn shuffling_repeating_or_scaling_a_log_changes_no_table() {
    for seed in 0..8 {
        let mut dice = Mutator::new(seed);
        // Few values of each kind, so that ties, guards and the allowance all come into play.
        let mut line = |id| {
            let (player, bet) = (dice.below(14), 1 + dice.below(500) as u64);
            let win = bet * dice.pick(&[0, 0, 2, 3, 7]);
            let fields = json!({
                "maker": dice.pick(&["Acme", "Kobold", "Verne", "Halden"]), "team": player % 2, "opponent": dice.below(2),
                "funds": dice.pick(&["cash", "cash", "cash", "bonus", "ticket"]), "quests": dice.below(9) / 8,
            });
            with(attempt(id, &format!("p{player}"), dice.below(14) * 100, bet, win), fields)
        };
        let log = Vec::from_iter((0..40 + 50 * seed as usize).map(&mut line));
        let factor = 2 + dice.below(1000) as u64;
        let scale = |line: &Value| {
            let times = |key: &str| line[key].as_u64().unwrap() * factor;
            with(line.clone(), json!({"bet": times("bet"), "win": times("win")}))
        };
        let scaled = Vec::from_iter(log.iter().map(scale));
        let mut shuffled = [&log[..], &log[..30]].concat();
        (1..shuffled.len()).for_each(|at| shuffled.swap(at, dice.below(at + 1)));
        for tournament in ["league", "teams", "cup", "sprint", "showcase", "gauntlet"] {
            let table = report(score(&log, tournament));
            assert!(!list(&table["standings"]).is_empty());
            assert_eq!(report(score(&shuffled, tournament)), table, "seed {seed}, {tournament} shuffled");
            assert_eq!(report(score(&scaled, tournament)), table, "seed {seed}, {tournament} scaled");
        }
    }
}

/// Scores the exported record of each event that a game closed, and counts them.
fn check_against_the_game(sandbox: &Sandbox, rules: &str) -> usize {
    sandbox.write("log.jsonl", sandbox.run("replay game.json --attempts").succeeds());
    let save = sandbox.json("game.json");
    let events = || list(&save["journal"]).iter().flat_map(|step| list(&step["events"]));
    let mut checked = 0;
    for (at, closed) in events().enumerate().filter(|(_, event)| event["event"] == "tournament_closed") {
        let opened =
            events().take(at).filter(|event| event["edition"]["rules"]["id"] == closed["tournament"]).last();
        let (id, day) = (closed["tournament"].as_str().unwrap(), &opened.unwrap()["edition"]["days"][0]);
        let ran = sandbox.run(&format!("score log.jsonl --json --tournament {id} --day {day}{rules}"));
        assert!(!ran.err.contains("warning") && !ran.err.contains("left out"), "{}", ran.err);
        let name = |who: &Value| match who["team"].as_u64() {
            Some(team) => &save["world"]["teams"][team as usize],
            None => &save["world"]["players"][who["player"].as_u64().unwrap() as usize]["name"],
        };
        let cells = |row: &Value, name: &Value| {
            json!([row["rank"], name, row["score"], row["counted"], row["tie_break"]])
        };
        let paid_on = Vec::from_iter(list(&closed["table"]).iter().map(|row| cells(row, name(&row["who"]))));
        let scored =
            Vec::from_iter(list(&report(ran)["standings"]).iter().map(|row| cells(row, &row["player"])));
        assert_eq!(scored, paid_on, "{id}, day {day}");
        checked += usize::from(!paid_on.is_empty());
    }
    checked
}

#[test]
fn a_seasons_record_gives_the_tables_that_the_game_paid_out_on() {
    let sandbox = Sandbox::new();
    sandbox.write("game.json", include_str!("../../saves/demo.json"));
    assert_eq!(check_against_the_game(&sandbox, " --rules game.json"), 8);

    // With 30 rivals each team has more members than the ten that count.
    let sandbox = Sandbox::new();
    sandbox.write("crowd.toml", "rivals.count = 30");
    sandbox.play("--seed 2 --rules crowd.toml --save game.json", &[json!({"do": "wait", "ticks": 999})]);
    assert_eq!(check_against_the_game(&sandbox, ""), 8);
}

#[test]
fn rules_adopted_mid_tournament_leave_that_tournament_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.write("new.toml", "[tournament_defaults]\nscale = 1000\nattempt_cap = 7000");
    sandbox.play("--seed 3 --save game.json", &[json!({"do": "wait", "ticks": 60})]);
    sandbox
        .play("--load game.json --save game.json --rules new.toml", &[json!({"do": "wait", "ticks": 999})]);
    assert_eq!(check_against_the_game(&sandbox, " --rules game.json"), 8);

    let table = |options: &str| sandbox.run(&format!("score log.jsonl --json --tournament {options}"));
    assert_eq!(
        report(table("league")),
        report(table("league --rules game.json")),
        "it opened under the old rules"
    );
    assert_eq!(report(table("cup --day 7 --rules new.toml")), report(table("cup --day 7 --rules game.json")));
    assert_says(&table("cup --day 7").err, &["rule_set_id"]);
}
