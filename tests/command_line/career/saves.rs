//! A Career's save: killed, listed, replayed, raced and tampered with.

use super::*;

fn finish_a_season(sandbox: &Sandbox, save: &str) -> Value {
    let mut bot = sandbox.bot(&format!("{START} --save {save}"));
    let view = move_on_to(&mut bot, Value::Null);
    bot.finish();
    view
}

#[test]
fn a_game_that_is_killed_in_any_phase_goes_on_with_the_same_draws() {
    let sandbox = sandbox();
    let mut whole = sandbox.bot(&format!("{START} --save whole.json"));
    let mut broken = sandbox.bot(&format!("{START} --save broken.json"));
    let mut killed_in = Vec::new();
    for turn in 0.. {
        let view = whole.view();
        let ring = &view["match"];
        let moment = json!([view["awaiting"], ring["holder"].is_object(), ring["declared"].is_object()]);
        if killed_in.iter().filter(|earlier| **earlier == moment).count() < 2 {
            sandbox.wait_until_saved("broken.json", &view);
            drop(broken);
            broken = sandbox.bot("--career --load broken.json --save broken.json");
            assert_eq!(broken.view(), view);
            killed_in.push(moment);
        }
        let Some(request) = choose(&mut whole, turn) else { break };
        assert_eq!(broken.does(request.clone()), whole.does(request));
    }
    whole.finish();
    broken.finish();

    let mid_match = json!(["match", true, true]);
    let others = ["refit", "action", "draft"].map(|phase| json!([phase, false, false]));
    assert!(others.iter().chain([&mid_match]).all(|moment| killed_in.contains(moment)), "{killed_in:?}");
    assert_eq!(sandbox.read("broken.json"), sandbox.read("whole.json"));
    sandbox.run("verify broken.json").succeeds();
}

#[test]
fn saves_lists_a_careers_day_and_record() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(&format!("{START} --save mine"));
    let view = move_on_to(&mut bot, json!("draft"));
    bot.finish();
    let row = list(&view["table"]).iter().find(|row| row["player"] == 0).unwrap();
    let state = format!("Career in play, season 1, division 1, won {}, lost {}", row["won"], row["lost"]);
    let listed = sandbox.run("saves").succeeds();
    assert_says(&listed, &["1 of 3", &format!("{} of 4", row["rank"]), &state]);
    assert!(!listed.contains('$'), "{listed}");
}

#[test]
fn the_plain_title_starts_a_career_and_offers_to_continue_it() {
    let sandbox = Sandbox::new();
    let talk = |answers: &str| {
        let mut command = sandbox.command("--plain");
        command.env_remove("LANGUAGE").env("LC_ALL", "C");
        crate::common::Ran::of(command, answers).succeeds()
    };
    assert_says(&talk("1\nq\n"), &["1. Career", "robot-arena load game-1"]);
    assert_says(&talk("q\n"), &["1. Continue: game-1", "Season 1, Lightweight, day 1"]);
}

#[test]
fn a_finished_career_is_shared_by_its_own_command_and_enters_the_hall_of_fame_unranked() {
    let sandbox = sandbox();
    let view = finish_a_season(&sandbox, "game.json");
    let mine = list(&view["results"]).iter().filter(|result| result["winner"] == 0 || result["loser"] == 0);
    let form: Vec<_> = mine.map(|result| if result["winner"] == 0 { "W" } else { "L" }).collect();
    let mut command = sandbox.command("load game.json --plain");
    command.env_remove("LANGUAGE").env("LC_ALL", "C");
    let said = crate::common::Ran::of(command, "").succeeds();
    assert_says(
        &said,
        &[
            "Robot Arena Career",
            &form[..3].concat(),
            "robot-arena career --seed 7 --level 1 --stable old-firm --rules FILE",
        ],
    );
    let fame = sandbox.json("home/hall-of-fame.json");
    assert_eq!(
        (&fame["entries"], &fame["careers"][0]["unranked"]),
        (&json!([]), &json!(["modded", "program"]))
    );
    assert_eq!(fame["careers"][0]["matches_won"], form.iter().filter(|&&mark| mark == "W").count());
}

#[test]
fn a_career_replays_in_every_form_and_has_no_ghost() {
    let sandbox = sandbox();
    let view = sandbox.bot(START).view();
    finish_a_season(&sandbox, "game.json");
    let steps: Value = serde_json::from_str(&sandbox.run("replay game.json --json").succeeds()).unwrap();
    let rows = sandbox.run("replay game.json --csv").succeeds();
    assert_eq!(rows.lines().count(), list(&steps).len() + 1);
    assert_says(&rows, &["send_in", "round_fought", "match_ended", "season_ended"]);

    let text = sandbox.run("replay game.json --text").succeeds();
    let ending = list(&steps).iter().find(|step| step["events"][0]["event"] == "match_ended").unwrap();
    assert_says(&text, &[&format!(" {}  day 1 night", ending["step"]), "now carries"]);
    assert_eq!(text.matches("In the ring").count(), rows.matches("round_fought").count());
    let fought = list(&steps).iter().find(|step| step["events"][0]["event"] == "round_fought").unwrap();
    let event = &fought["events"][0];
    let winner = &event["robots"][usize::from(event["round"]["winner"] == "blue")];
    let name = robot(&view, winner)["name"].as_str().unwrap();
    assert_says(&text, &[&format!(" {}  day 1 night  In the ring, {name} ", fought["step"])]);

    sandbox.run("new --plain --ghost game.json").fails_saying(&["no ghost", "career --seed 7"]);
}

#[test]
fn a_match_is_exported_watched_elsewhere_and_recorded_with_its_names_as_text() {
    let (sandbox, friend) = (sandbox(), Sandbox::new());
    let name = r#"A"d\e[2J"#;
    let mut bot = sandbox.bot(&format!("{} --save game.json", START.replace("Ada", name)));
    move_on_to(&mut bot, Value::Null);
    bot.finish();
    let file = sandbox.run("replay game.json --match 1 --export").succeeds();
    friend.write("night.txt", &file);
    let in_the_ring = |home: &Sandbox, arguments: &str| {
        let text = home.run(arguments).succeeds();
        Vec::from_iter(text.lines().filter_map(|line| Some(line.split_once("In the ring")?.1.to_owned())))
    };
    let (watched, whole) =
        (in_the_ring(&friend, "replay night.txt --text"), in_the_ring(&sandbox, "replay game.json --text"));
    assert!(watched.len() >= 3 && watched.iter().all(|round| whole.contains(round)), "{watched:?}");

    let cast = friend.run("replay night.txt --asciicast").succeeds();
    let lines = Vec::from_iter(cast.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!((&lines[0]["version"], &lines[0]["width"]), (&json!(2), &json!(80)));
    assert!(lines[1..].is_sorted_by_key(|frame| frame[0].as_f64()) && lines.len() > 50);
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    terminal.process(lines[1][2].as_str().unwrap().as_bytes());
    assert_says(&terminal.screen().contents(), &[name, "round 1"]);

    friend.run("verify night.txt").fails_saying(&["is one match", "robot-arena replay"]);
    friend.write("cut.match", &file[..file.len() / 2]);
    friend.run("replay cut.match --asciicast").fails_saying(&["cut.match", "cut short"]);
    sandbox.run("replay game.json --match 99 --export").fails_saying(&["no such finished match"]);
}

#[test]
fn verify_names_a_round_whose_draw_was_changed() {
    let sandbox = sandbox();
    finish_a_season(&sandbox, "game.json");
    let is_a_round = |step: &Value| step["events"][0]["event"] == "round_fought";
    let at = list(&sandbox.json("game.json")["journal"]).iter().position(is_a_round).unwrap();
    sandbox
        .edit("game.json", |save| save["journal"][at]["events"][0]["round"]["draws"][0] = "0.000001".into());
    sandbox.run("verify game.json").fails_saying(&[&format!("step {}", at + 1), "round.draws[0]"]);
}
