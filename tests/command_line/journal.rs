//! `verify` and the printed journal, on fresh saves and on the frozen ones.

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, list};

fn frozen() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mid.json", include_str!("../../saves/format-1-mid-season.json"));
    sandbox.write("end.json", include_str!("../../saves/format-1-finished.json"));
    sandbox
}

#[test]
fn the_frozen_saves_open_replay_verify_and_continue() {
    let sandbox = frozen();
    for save in ["mid.json", "end.json"] {
        let before = sandbox.read(save);
        assert_says(&sandbox.run(&format!("verify {save}")).succeeds(), &["verifies"]);
        assert_says(
            &sandbox.run(&format!("replay {save} --text")).succeeds(),
            &["Ada, seed frozen", "Day 2"],
        );
        assert_eq!(sandbox.read(save), before);
    }
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 2, "reading leaves no file behind");

    let to_the_end = [json!({"do": "wait", "ticks": 999}), json!({"do": "view"})];
    let replies = sandbox.play("--load mid.json --save mid.json", &to_the_end);
    assert_eq!((&replies[1]["view"]["over"], &replies[1]["view"]["tick"]), (&json!(true), &json!(7 * 24)));
    sandbox.run("verify mid.json").succeeds();
    assert_eq!(sandbox.play("--load end.json", &to_the_end)[0]["error"], "season_over");
}

#[test]
fn a_changed_payout_still_opens_and_fails_verify_at_its_step() {
    let sandbox = frozen();
    let honest = sandbox.json("mid.json");
    let fights = list(&honest["journal"])
        .iter()
        .enumerate()
        .filter(|(_, step)| step["events"][0]["event"] == "fought");
    let fights: Vec<_> = fights.map(|(index, _)| index).collect();
    for index in [fights[0], fights[fights.len() / 2], fights[fights.len() - 1]] {
        let mut save = honest.clone();
        save["journal"][index]["events"][0]["payout"] = json!("77777.00");
        sandbox.write("edited.json", save.to_string());
        let step = format!("step {} ", index + 1);
        sandbox.run("verify edited.json").fails_saying(&[&step, "events[0].payout is \"77777.00\""]);
        sandbox.play("--load edited.json --save edited.json", &[json!({"do": "wait"})]);
        sandbox.run("verify edited.json").fails_saying(&[&step]);
    }
}

#[test]
fn verify_checks_the_snapshot_the_rules_and_the_seed() {
    type Change = fn(&mut Value);
    let changes: [(Change, &str); 4] = [
        (|save| save["world"]["players"][0]["credit"] = json!("9999.00"), "world.players[0].credit"),
        (|save| save["rules"]["fight"]["min_bet"] = json!("11.00"), "rules.fight.min_bet"),
        (|save| save["seed"] = json!("another"), "step 1 "),
        (|save| save["labels"]["unranked"] = json!([]), "not labelled refereed"),
    ];
    for (change, phrase) in changes {
        let sandbox = frozen();
        sandbox.edit("mid.json", change);
        sandbox.run("verify mid.json").fails_saying(&[phrase]);
    }
}

#[test]
fn json_and_csv_hold_every_step_and_no_formula() {
    let sandbox = Sandbox::new();
    let requests = [
        json!({"do": "add_robot", "name": "@SUM(A1),\"x\"", "power": 9}),
        json!({"do": "fight", "robot": 1, "opponent": 4, "bet": 100}),
        json!({"do": "enter", "tournament": "cup"}),
    ];
    sandbox.play("--seed 1 --name =1+1 --referee --save game.json", &requests);
    let save = sandbox.json("game.json");

    let printed: Value = serde_json::from_str(&sandbox.run("replay game.json --json").succeeds()).unwrap();
    assert!((1..).zip(list(&printed)).all(|(number, step)| step["step"] == number));
    assert_eq!(printed, save["journal"]);

    let csv = sandbox.run("replay game.json --csv").succeeds();
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    assert_eq!(rows.len(), list(&save["journal"]).len());
    assert_eq!(save["world"]["players"][0]["cash"], rows[rows.len() - 1][8]);
    assert!(rows.iter().any(|row| &row[5] == "'=1+1"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
}

#[test]
fn the_csv_for_spreadsheets_has_a_byte_order_mark_crlf_and_the_regions_separators() {
    let sandbox = frozen();
    let plain = sandbox.run("replay mid.json --csv").succeeds();
    let printed = |arguments: &str, locale: &str| {
        let output = sandbox.command(arguments).env_remove("LANGUAGE").env("LC_ALL", locale).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    let expected = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    assert!(plain.starts_with("\"step\","));
    assert!(printed("replay mid.json --excel", "en_US.UTF-8") == expected);
    assert!(printed("replay mid.json --csv --excel", "es_MX.UTF-8") == expected);
    let spanish = printed("replay mid.json --excel", "es_ES.UTF-8");
    assert_says(&spanish[..600], &["\u{feff}\"step\";\"day\";", ";\"10000,00\";"]);
}

#[test]
fn the_frozen_career_goes_on_from_the_middle_of_its_match() {
    let sandbox = Sandbox::new();
    sandbox.write("career.json", include_str!("../../saves/format-2-career.json"));
    sandbox.write("career.json.tail", include_str!("../../saves/format-2-career.json.tail"));
    let mut bot = sandbox.bot("--load career.json --save career.json");
    assert_eq!(bot.view()["awaiting"], "match");
    bot.does(json!({"do": "send_in", "robot": 4}));
    bot.finish();
    assert!(!sandbox.path("career.json.tail").exists());
    sandbox.run("verify career.json --season 2").succeeds();
}

#[test]
fn a_command_that_only_reads_warns_of_a_tail_that_it_cannot_use() {
    let sandbox = frozen();
    sandbox.write("mid.json.tail", "nonsense\n");
    for command in ["verify mid.json", "run --load mid.json"] {
        assert_says(&sandbox.run(command).err, &["mid.json.tail", "may end early"]);
    }
    assert_says(&sandbox.run("replay mid.json --plain").out, &["may end early"]);
}
