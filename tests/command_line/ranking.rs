//! A rank is earned: what gets into the hall of fame, and what `verify` works out for itself.

use robot_arena::{Command, Money};
use serde_json::{Value, json};

use crate::common::{Sandbox, list};

/// Waits out the season of a save, outside any session.
fn finish(sandbox: &Sandbox, save: &str) {
    let mut game = robot_arena::load(sandbox.path(save)).unwrap();
    game.play(&Command::Wait { ticks: 1000 }).unwrap();
    robot_arena::save(sandbox.path(save), &game).unwrap();
}

/// Opens a finished save, and gives the reasons against every game in the hall of fame.
fn enter_the_hall(sandbox: &Sandbox, save: &str) -> Value {
    sandbox.run(&format!("load {save} --plain")).succeeds();
    let fame = sandbox.json("home/hall-of-fame.json");
    list(&fame["entries"]).iter().map(|entry| entry["unranked"].clone()).collect()
}

fn add(cash: &mut Value, dollars: i64) {
    let before: Money = cash.as_str().unwrap().parse().unwrap();
    *cash = (before + Money::whole(dollars)).to_string().into();
}

#[test]
fn cash_taken_from_the_house_in_an_editor_earns_no_rank() {
    let sandbox = Sandbox::new();
    sandbox.run("new --plain --save game.json").succeeds();
    sandbox.write("rich.json", sandbox.read("game.json"));
    sandbox.edit("rich.json", |save| {
        add(&mut save["world"]["players"][0]["cash"], 9_000_000);
        add(&mut save["world"]["house_cash"], -9_000_000);
    });
    finish(&sandbox, "rich.json");
    assert_eq!(enter_the_hall(&sandbox, "rich.json"), json!([["unverified"]]));
    assert_eq!(sandbox.json("rich.json")["labels"]["unranked"], json!(["unverified"]));
    finish(&sandbox, "game.json");
    assert_eq!(enter_the_hall(&sandbox, "game.json"), json!([["unverified"], []]));
}

#[test]
fn other_rules_count_though_their_label_is_removed() {
    let sandbox = Sandbox::new();
    sandbox.write("rich.toml", "start.cash = 5000000\nseason.days = 1");
    sandbox.run("new --plain --rules rich.toml --save game.json").succeeds();
    sandbox.edit("game.json", |save| save["labels"]["unranked"] = json!([]));
    sandbox.run("verify game.json").fails_saying(&["not labelled modded"]);
    finish(&sandbox, "game.json");
    assert_eq!(enter_the_hall(&sandbox, "game.json"), json!([["modded"]]));
}

#[test]
fn a_seed_that_is_never_dealt_counts_as_chosen_though_its_label_is_removed() {
    let sandbox = Sandbox::new();
    sandbox.run("new --plain --seed daily-2031-04-09 --save game.json").succeeds();
    sandbox.edit("game.json", |save| save["labels"]["unranked"] = json!([]));
    finish(&sandbox, "game.json");
    assert_eq!(enter_the_hall(&sandbox, "game.json"), json!([["chosen-seed"]]));
}

#[test]
fn verify_works_out_the_summary_and_the_daily() {
    let sandbox = Sandbox::new();
    sandbox.run("new --plain --seed 1 --save game.json").succeeds();
    let honest = sandbox.read("game.json");
    sandbox.edit("game.json", |save| save["summary"]["worth"] = json!("9000000.00"));
    sandbox.run("verify game.json").fails_saying(&["summary.worth is \"9000000.00\""]);
    sandbox.write("game.json", honest);
    sandbox.edit("game.json", |save| save["labels"]["daily"] = json!("2031-04-09"));
    sandbox.run("verify game.json").fails_saying(&["daily challenge", "another seed"]);
}

#[test]
fn of_two_copies_of_a_game_only_the_first_to_finish_is_ranked() {
    for (options, reason) in [(" --daily", "repeated-daily"), ("", "repeated-seed")] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("new --plain --save game.json{options}")).succeeds();
        let mut copy = robot_arena::load(sandbox.path("game.json")).unwrap();
        let purchase = json!({"do": "buy_coin", "coin": "BAY", "amount": 1000});
        copy.play(&serde_json::from_value(purchase).unwrap()).unwrap();
        robot_arena::save(sandbox.path("copy.json"), &copy).unwrap();
        for save in ["game.json", "copy.json"] {
            finish(&sandbox, save);
            enter_the_hall(&sandbox, save);
        }
        assert_eq!(enter_the_hall(&sandbox, "game.json"), json!([[], [reason]]));
        assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!([]));
        assert_eq!(sandbox.json("copy.json")["labels"]["unranked"], json!([reason]));
    }
}

#[test]
fn a_daily_whose_start_is_refused_uses_no_try() {
    let sandbox = Sandbox::new();
    sandbox.write("taken.json", "something else");
    sandbox.run("new --plain --daily --save taken.json").fails_saying(&["already exists"]);
    for (save, reasons) in [("first.json", json!([])), ("second.json", json!(["repeated-daily"]))] {
        sandbox.run(&format!("new --plain --daily --save {save}")).succeeds();
        assert_eq!(sandbox.json(save)["labels"]["unranked"], reasons);
    }
}
