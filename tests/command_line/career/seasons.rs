//! A Career of several seasons: its options, its pauses, and its finished seasons in its save.

use std::fs;
use std::time::Duration;

use super::rules::rules_of;
use super::*;

/// Four stables, one night of one action, and one division that takes up to five seasons.
const MANY_SEASONS: &str = "season.days = 1\nrivals.count = 3\nclock.ticks_per_day = 1\ntournaments = []
    career.rivals.power = 1\ncareer.ladder.seasons = 5\ncareer.ladder.levels = [{ description = '' }]\nstart.robots = [1]
    career.ladder.divisions = [{ id = 'only', name = 'Only', scale = 1, extra_slots = 0, gadgets = 0 }]";
const MANY: &str = "--career --seed 7 --rules many.toml";

fn in_season(season: u32) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("many.toml", MANY_SEASONS);
    let mut bot = sandbox.bot(&format!("{MANY} --save game.json"));
    for _ in 1..season {
        move_on_to(&mut bot, json!("next_season"));
        bot.does(json!({"do": "ready"}));
    }
    bot.finish();
    sandbox
}

#[test]
fn a_level_may_shorten_the_career_but_never_below_its_divisions() {
    let sandbox = Sandbox::new();
    let levels = "[{ description = '', most_seasons = 9 }, { description = '', most_seasons = 4 },
        { description = '' }, { description = '', most_seasons = 1 }]";
    sandbox.write("short.toml", format!("career.ladder.seasons = 6\ncareer.ladder.levels = {levels}"));
    for (level, seasons) in [(1, 6), (2, 4), (3, 4), (4, 3)] {
        let view = sandbox.bot(&format!("--career --seed 7 --rules short.toml --level {level}")).view();
        assert_eq!(view["last_season"], seasons, "level {level}");
    }
}

#[test]
fn a_level_and_a_stable_are_chosen_and_unknown_ones_list_the_valid() {
    let sandbox = Sandbox::new();
    let view = sandbox.bot("--career --seed 7 --level 4 --stable Rocket_Club").view();
    assert_eq!(
        (&view["level"], &view["last_season"], &view["next_opponent"]["chance"]),
        (&json!(4), &json!(robot_arena::Rules::career())["career"]["ladder"]["seasons"], &Value::Null)
    );
    assert!(view["twist"].is_string() && view["locker"][0]["id"] == "afterburner");

    for command in ["run --career", "career --plain"] {
        sandbox.run(&format!("{command} --level 6")).fails_saying(&["the levels are 1 to 5"]);
        assert_says(&sandbox.run(&format!("{command} --level -1")).err, &["'-1'", "from 1 up"]);
        sandbox.run(&format!("{command} --stable nope")).fails_saying(&["`nope`", "old-firm, rust-and-sons"]);
    }
    sandbox.run("run --level 2").fails_saying(&["Add --career"]);
}

#[test]
fn a_chosen_twist_is_the_first_seasons_verifies_and_is_unranked() {
    let sandbox = Sandbox::new();
    sandbox.write("many.toml", MANY_SEASONS);
    let mut bot = sandbox.bot(&format!("{MANY} --twist Dry_Tanks --save game.json"));
    assert_eq!(bot.view()["twist"], "dry-tanks");
    assert_eq!(move_on_to(&mut bot, json!("match"))["match"]["mine"]["boosts"], 0);
    move_on_to(&mut bot, json!("next_season"));
    bot.does(json!({"do": "ready"}));
    assert_ne!(bot.view()["twist"], "dry-tanks");
    bot.finish();
    assert_says(&sandbox.run("verify game.json").succeeds(), &["all 2 seasons"]);
    sandbox.run("run --load game.json --twist dry-tanks").succeeds();
    assert_says(&sandbox.run("run --load game.json --twist nitro").err, &["--twist is dry-tanks"]);

    sandbox.run("career --plain --level 2 --twist nitro --save own.json").succeeds();
    assert_eq!(sandbox.json("own.json")["labels"]["unranked"], json!(["chosen-twist"]));
    sandbox.run("verify own.json").succeeds();
    sandbox.edit("own.json", |save| save["labels"]["unranked"] = json!([]));
    assert_eq!(sandbox.run("verify own.json").code, 1);

    for command in ["run --career", "career --plain"] {
        sandbox.run(&format!("{command} --twist nope")).fails_saying(&["`nope`", "upside-down, dry-tanks"]);
    }
    sandbox.run("run --twist nitro").fails_saying(&["Add --career"]);
    assert_eq!(sandbox.run("career --plain --daily --twist nitro").code, 2);
}

#[test]
fn a_career_is_over_only_after_its_last_season_and_can_then_be_mailed_whole() {
    let sandbox = in_season(5);
    let mut bot = sandbox.bot("--career --seed 7 --load game.json --save game.json");
    let view = move_on_to(&mut bot, Value::Null);
    assert_eq!(
        [&view["season"], &view["over"], &view["career_won"]],
        [&json!(5), &json!(true), &json!(false)]
    );
    bot.is_refused(json!({"do": "ready"}), "season_over");
    bot.finish();

    let friend = mailed(&sandbox, "game.json");
    assert_says(&friend.run("verify game.json").succeeds(), &["all 5 seasons"]);
    for season in 1..=5 {
        let steps = friend.run(&format!("replay game.json --json --season {season}")).succeeds();
        assert_says(&steps, &["season_ended"]);
    }
}

#[test]
fn each_season_is_replayed_verified_and_loaded_by_its_number() {
    let sandbox = in_season(3);
    for season in 1..=3 {
        let steps = sandbox.run(&format!("replay game.json --json --season {season}")).succeeds();
        assert_eq!(steps.contains("season_ended"), season < 3);
        sandbox.run(&format!("verify game.json --season {season}")).succeeds();
        assert_eq!(sandbox.bot(&format!("--load game.json --season {season}")).view()["season"], season);
    }
    for command in ["verify", "replay --text", "run --load", "load --plain"] {
        sandbox
            .run(&format!("{command} game.json --season 4"))
            .fails_saying(&["no season 4", "seasons 1 to 3"]);
    }
    sandbox.run("run --load game.json --save game.json --season 1").fails_saying(&["another file"]);
}

#[test]
fn a_damaged_season_costs_its_replay_and_not_the_career() {
    let sandbox = in_season(2);
    sandbox.edit("game.json", |save| save["seasons"]["1"] = json!("H4sI"));
    fs::remove_file(sandbox.path("game.json.bak")).unwrap();
    sandbox
        .run("replay game.json --text --season 1")
        .fails_saying(&["season 1 is lost or damaged", "garbled"]);
    sandbox.run("verify game.json").fails_saying(&["latest season", "season 1 cannot be read"]);

    let mut bot = sandbox.bot("--load game.json --save game.json");
    move_on_to(&mut bot, json!("next_season"));
    bot.does(json!({"do": "ready"}));
    bot.finish();
    sandbox.run("verify game.json --season 2").succeeds();
    sandbox.run("verify game.json --season 3").succeeds();
}

/// Moves the `.json` alone to where nothing else is, as mailing it would.
fn mailed(sandbox: &Sandbox, save: &str) -> Sandbox {
    let elsewhere = Sandbox::new();
    elsewhere.write("game.json", sandbox.read(save));
    elsewhere
}

#[test]
fn a_season_is_kept_though_no_folder_of_archives_can_be_made() {
    let sandbox = in_season(1);
    sandbox.write("archives", "in the way");
    let mut bot = sandbox.bot("--load game.json --save game.json");
    move_on_to(&mut bot, json!("next_season"));
    bot.does(json!({"do": "ready"}));
    bot.finish();
    assert_says(&sandbox.run("verify game.json").succeeds(), &["all 2 seasons"]);
}

#[test]
fn a_branch_from_an_earlier_season_has_the_seasons_before_it_wherever_it_goes() {
    let sandbox = in_season(4);
    sandbox.play("--load game.json --season 2 --save branch", &[json!({"do": "ready"})]);
    let branch = mailed(&sandbox, "home/saves/branch.json");
    assert_says(&branch.run("verify game.json").succeeds(), &["all 3 seasons"]);
}

#[test]
fn a_season_that_is_garbled_in_the_save_is_not_overwritten_in_its_backup() {
    let sandbox = in_season(2);
    sandbox.edit("game.json", |save| save["seasons"]["1"] = json!("H4sI"));
    assert_says(&sandbox.run("run --load game.json --save game.json").err, &["game-kept.json"]);
    assert_says(&sandbox.run("verify game-kept.json").succeeds(), &["all 2 seasons"]);
}

#[test]
fn a_kill_around_the_start_of_a_season_leaves_the_pause_or_the_new_season_with_the_old_one_kept() {
    let sandbox = in_season(1);
    let mut bot = sandbox.bot("--load game.json --save game.json");
    move_on_to(&mut bot, json!("next_season"));
    bot.finish();
    let paused = sandbox.read("game.json");

    for milliseconds in [0, 1, 3, 6, 12, 25, 50, 200] {
        sandbox.write("game.json", &paused);
        sandbox.write("game.json.bak", &paused);
        let mut bot = sandbox.bot("--load game.json --save game.json");
        bot.does(json!({"do": "ready"}));
        std::thread::sleep(Duration::from_millis(milliseconds));
        drop(bot);
        sandbox.run("verify game.json").succeeds();
        sandbox.run("verify game.json --season 1").succeeds();
    }
}

#[test]
fn a_mod_adds_a_twist_and_a_rival_to_the_built_in_ones_and_a_slip_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    let twist =
        "[[career.ladder.twists]]\nid = 'mud'\nname = 'Mud'\ndescription = 'Wet.'\nrules.career.weapon = 4\n";
    let rival = "[[career.ladder.cast]]\nid = 'gus'\nremoved = true\n";
    sandbox.write("mine.toml", format!("{twist}{rival}"));
    let built_in = rules_of(&sandbox, "--career")["career"]["ladder"].take();
    let printed = sandbox.run("rules print --rules mine.toml").succeeds();
    sandbox.write("printed.toml", printed);
    for file in ["mine.toml", "printed.toml"] {
        let ladder = rules_of(&sandbox, &format!("--rules {file}"))["career"]["ladder"].take();
        assert_eq!(list(&ladder["twists"]).len(), list(&built_in["twists"]).len() + 1);
        assert_eq!(list(&ladder["cast"]).len(), list(&built_in["cast"]).len() - 1);
    }
    sandbox.write("mine.toml", twist.replace("weapon = 4", "weapon = 40"));
    sandbox.run("rules check mine.toml").fails_saying(&["line 5", "career.weapon", "from 1 to 10"]);
}

#[test]
fn the_daily_challenge_is_one_season_that_is_the_same_for_everyone() {
    let [first, second] = [(); 2].map(|()| {
        let sandbox = Sandbox::new();
        sandbox.run("career --plain --daily --name Ada --save game.json").succeeds();
        sandbox.run("verify game.json").succeeds();
        sandbox.json("game.json")
    });
    let progress = &first["world"]["division"]["progress"];
    assert!(progress["last_season"] == 1 && progress["twist"].is_string());
    // The date may have changed between the two.
    assert!(first["seed"] != second["seed"] || first["world"] == second["world"]);
}
