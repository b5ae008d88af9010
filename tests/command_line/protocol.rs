//! `run`: what it replies, what it hides, and that it always replies the same.

use serde_json::{Value, json};

use crate::common::{Bot, Sandbox, assert_says, lines, list};

pub fn add_robot(bot: &mut Bot, owner: &str, power: u32, wear: u32) -> Value {
    bot.does(json!({"do": "add_robot", "name": "Test", "power": power, "wear": wear, "owner": owner}))["robot"].take()
}

pub fn find<'a>(things: &'a Value, key: &str, wanted: impl Into<Value>) -> &'a Value {
    let wanted = wanted.into();
    list(things).iter().find(|thing| thing[key] == wanted).unwrap_or(&Value::Null)
}

#[test]
fn the_view_has_the_promised_fields() {
    let view = Sandbox::new().bot("--seed 1 --name Ada").view();
    assert_eq!([&view["day"], &view["tick"], &view["over"]], [&json!(1), &json!(0), &json!(false)]);
    // $10,000, and 90 points of power at $50 less the average discount of 6%.
    let me = json!({"id": 0, "name": "Ada", "cash": "10000.00", "net_worth": "14230.00", "wallet": {}});
    let robot = json!({"id": 1, "owner": 0, "power": "40.00", "wear": "0.00", "price": "2000.00"});
    let omen = find(&view["coins"], "symbol", "OMN");
    for (expected, shown) in
        [(me, &view["me"]), (robot, &view["robots"][0]), (json!({"price": "4.00"}), omen)]
    {
        expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&shown[key], value, "{key}"));
    }
    assert_eq!((list(&omen["history"]).len(), &omen["history"][47]), (48, &json!("4.00")));
    assert_eq!(find(&view["robots"], "place", "yard").get("owner"), Some(&Value::Null));
    for part in ["players", "standings", "bouts", "upgrades", "quests", "tournaments"] {
        assert!(!list(&view[part]).is_empty(), "{part}");
    }
    assert_eq!(list(&find(&view["tournaments"], "id", "cup")["card"]).len(), 6);
    assert!(view["night_shop"]["units"].is_string());
}

#[test]
fn nothing_hidden_is_in_a_view_a_reply_or_a_quote() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 2 --referee");
    bot.does(json!({"do": "add_coin", "coin": "SNT", "units": 1}));
    let tip = json!({"do": "buy_tip", "coin": "SNT"});
    let quote = bot.does(json!({"do": "quote", "command": tip}));
    assert_eq!(Vec::from_iter(quote.as_object().unwrap().keys()), ["coins", "cost", "ok", "seconds"]);
    assert_eq!(bot.view()["tip"], Value::Null);
    bot.does(tip);
    assert!(bot.view()["tip"]["rises"].is_boolean());

    for _ in 0..60 {
        for event in list(&bot.does(json!({"do": "wait"}))["events"]) {
            let private = ["fought", "traded", "offer_made", "tipped", "bouts_offered", "bid_rejected"];
            assert!(event["player"] == 0 || !private.contains(&event["event"].as_str().unwrap()), "{event}");
            assert_ne!(event["event"], "story_planned");
        }
        let mut view = bot.view();
        view["me"].take();
        view["robots"].as_array_mut().unwrap().retain(|robot| robot["owner"] != 0);
        for key in ["\"cash\":", "\"wallet\":", "\"offer\":", "\"cost\":", "\"story\":", "\"seed\":"] {
            assert!(!view.to_string().contains(key), "{key}");
        }
    }
}

#[test]
fn quotes_give_the_worked_figures_and_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "rivals.count = 0\n[[coins]]\nsymbol = \"OMN\"\ndepth = 100");
    let mut bot = sandbox.bot("--seed 3 --rules rules.toml --referee");
    let (mine, big) = (add_robot(&mut bot, "me", 32, 25), add_robot(&mut bot, "house", 48, 0));
    let before = bot.view();
    for (command, expected) in [
        (
            json!({"do": "fight", "robot": mine, "opponent": big, "bet": 100}),
            json!({"cost": "100.00", "chance": "0.333333333", "payout": "300.00", "seconds": 150}),
        ),
        (json!({"do": "ask_offer", "robot": mine}), json!({"lowest": "1080.00", "highest": "1176.00"})),
        (
            json!({"do": "bid", "robot": big, "amount": "1800"}),
            json!({"chance": "0.50625", "penalty": "36.00"}),
        ),
        (json!({"do": "repair", "robot": mine}), json!({"cost": "625.00", "adds": "400.00"})),
        (json!({"do": "repair", "robot": mine, "points": 0.5}), json!({"cost": "12.50"})),
        (
            json!({"do": "buy_coin", "coin": "OMN", "units": 250}),
            json!({"cost": "1074.39", "price_after": "4.44"}),
        ),
        (json!({"do": "wait", "ticks": 2}), json!({"cost": "0.00", "seconds": 600})),
        (json!({"do": "wait", "ticks": 3.0}), json!({"seconds": 900})),
        (json!({"do": "wait", "ticks": "4"}), json!({"seconds": 1200})),
        (json!({"do": "view"}), json!({"cost": "0.00", "seconds": 0})),
    ] {
        let quote = bot.does(json!({"do": "quote", "command": command}));
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&quote[key], value, "{command}"));
    }
    assert_eq!(bot.view(), before);
    assert_eq!(bot.does(json!({"do": "rules"}))["rules"]["coins"][0]["depth"], "100.00");
}

/// One of each request, legal or not, with waits that cross a day's end.
fn script() -> Vec<Value> {
    let round = [
        json!({"do": "enter", "tournament": "cup"}),
        json!({"do": "fight", "robot": 1, "opponent": 4, "bet": "100.00"}),
        json!({"do": "repair", "robot": 1}),
        json!({"do": "ask_offer", "robot": 2}),
        json!({"do": "reject_offer", "robot": 2}),
        json!({"do": "bid", "robot": 26, "amount": 700.5}),
        json!({"do": "upgrade", "robot": 1, "upgrade": "servos"}),
        json!({"do": "buy_coin", "coin": "OMN", "amount": 900}),
        json!({"do": "buy_tip", "coin": "OMN"}),
        json!({"do": "buy_part", "robot": 1}),
        json!({"do": "send_coin", "to": 1, "coin": "OMN", "units": "0.5"}),
        json!({"do": "sell_coin", "coin": "OMN", "units": 10}),
        json!({"do": "set_limit", "limit": "stake", "amount": 500}),
        json!({"do": "ask_offer", "robot": 3}),
        json!({"do": "accept_offer", "robot": 3}),
        json!({"do": "wait", "ticks": 17}),
        json!({"do": "view"}),
    ];
    [round.clone(), round].concat()
}

#[test]
fn the_same_requests_give_the_same_bytes_with_a_save_and_load_at_any_step() {
    let (sandbox, script) = (Sandbox::new(), script());
    let whole = sandbox.feed("run --seed tuesday --save whole.json", lines(&script)).succeeds();
    let mut in_spanish = sandbox.command("run --seed tuesday");
    in_spanish.envs([("LANG", "es_ES.UTF-8"), ("LC_ALL", "es_ES.UTF-8")]);
    assert_eq!(crate::common::Ran::of(in_spanish, lines(&script)).succeeds(), whole);

    sandbox.play("--seed tuesday --save steps.json", &[]);
    let mut stepwise = String::new();
    for at in 0..script.len() {
        let rest = sandbox.feed("run --load steps.json", lines(&script[at..])).succeeds();
        assert!(format!("{stepwise}{rest}") == whole, "loaded before request {at}");
        stepwise +=
            &sandbox.feed("run --load steps.json --save steps.json", lines(&script[at..=at])).succeeds();
    }
    assert!(stepwise == whole && sandbox.read("steps.json") == sandbox.read("whole.json"));
    assert_ne!(sandbox.feed("run --seed wednesday", lines(&script)).succeeds(), whole);
}

#[test]
fn a_save_has_the_promised_fields_and_keeps_a_64_bit_seed() {
    let sandbox = Sandbox::new();
    let replies = sandbox
        .play("--seed 18446744073709551615 --save game.json", &[json!({"do": "ask_offer", "robot": 1})]);
    let save = sandbox.json("game.json");
    assert_eq!((&save["format"], &save["seed"]), (&json!(3), &json!("18446744073709551615")));
    assert!(save["rules"].is_object() && save["world"].is_object() && save["journal"].is_array());
    assert_eq!(save["labels"]["unranked"], json!(["program"]));

    let accepted = sandbox.play("--load game.json", &[json!({"do": "accept_offer", "robot": 1})]);
    assert_eq!(find(&accepted[0]["events"], "event", "robot_sold")["price"], replies[0]["offer"]);
    assert_eq!(sandbox.json("game.json"), save, "--load alone writes nothing");
    let ran = sandbox.run("run --load game.json --seed 5");
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, &["--seed is 18446744073709551615"]);
}

#[test]
fn the_referee_takes_no_time_and_makes_the_game_unranked() {
    let sandbox = Sandbox::new();
    let requests = [
        json!({"do": "give_cash", "amount": "0.50"}),
        json!({"do": "add_robot", "name": "Big \u{1b}[2J", "power": 80, "wear": 10, "owner": "house"}),
        json!({"do": "add_coin", "coin": "OMN", "units": 20}),
        json!({"do": "remove_coin", "coin": "OMN", "units": 7.5}),
        json!({"do": "set_price", "coin": "OMN", "price": 9}),
    ];
    let mut player = sandbox.bot("--seed 1");
    requests.iter().for_each(|request| drop(player.is_refused(request.clone(), "referee_only")));

    let mut referee = sandbox.bot("--seed 1 --referee --save game.json");
    let replies = requests.map(|request| referee.does(request));
    referee.is_refused(json!({"do": "house", "chore": "tick"}), "house_only");
    let view = referee.view();
    assert_eq!((&view["second"], &view["me"]["cash"]), (&json!(0), &json!("10000.50")));
    assert_eq!(view["me"]["wallet"], json!({"OMN": "12.500000"}));
    assert_eq!(find(&view["coins"], "symbol", "OMN")["price"], "9.00");
    let robot = find(&view["robots"], "id", replies[1]["robot"].clone());
    assert_eq!((&robot["price"], &robot["name"]), (&json!("3600.00"), &json!("Big \u{fffd}[2J")));
    referee.finish();
    assert_eq!(sandbox.json("game.json")["labels"]["unranked"], json!(["refereed", "program"]));
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn a_coin_taken_out_and_put_back_returns_every_holding() {
    let sandbox = Sandbox::new();
    sandbox.write("without.toml", "[[coins]]\nsymbol = \"BAY\"");
    sandbox.write("with.toml", "");
    let buy = json!({"do": "buy_coin", "coin": "OMN", "units": 40});
    let send = json!({"do": "send_coin", "to": 3, "coin": "OMN", "units": "12.5"});
    sandbox.play("--seed 1 --save game.json", &[buy.clone(), send]);
    let omen_held = || -> Vec<Value> {
        let players = sandbox.json("game.json")["world"]["players"].take();
        list(&players).iter().map(|player| find(&player["wallet"], "coin", "OMN")["units"].clone()).collect()
    };
    let held = omen_held();
    assert_eq!((&held[0], &held[3]), (&json!("27.500000"), &json!("12.500000")));

    let mut bot = sandbox.bot("--load game.json --save game.json --rules without.toml");
    assert_eq!(list(&bot.view()["coins"]).len(), 1);
    bot.is_refused(buy, "delisted_coin");
    bot.does(json!({"do": "wait", "ticks": 30}));
    bot.finish();
    let kept = sandbox.play("--load game.json", &[json!({"do": "view"})]);
    assert_eq!(list(&kept[0]["view"]["coins"]).len(), 1, "a game keeps the rules that it adopted");

    sandbox.play("--load game.json --save game.json --rules with.toml", &[]);
    assert_eq!(omen_held(), held);
    sandbox.bot("--load game.json").does(json!({"do": "sell_coin", "coin": "OMN", "units": "27.5"}));
    sandbox.run("verify game.json").succeeds();
}

#[test]
fn rules_that_would_move_the_clock_are_not_adopted() {
    let sandbox = Sandbox::new();
    sandbox.play("--seed 1 --save game.json", &[]);
    let before = sandbox.read("game.json");
    sandbox.write("fast.toml", "clock.tick_seconds = 60");
    sandbox
        .run("run --load game.json --save game.json --rules fast.toml")
        .fails_saying(&["clock.tick_seconds"]);
    assert_eq!(sandbox.read("game.json"), before);
}

#[test]
fn an_id_comes_back_as_it_was_written_even_with_a_refusal() {
    let sandbox = Sandbox::new();
    let requests = [
        r#"{"id":12345678901234567890123,"do":"wait"}"#,
        r#"{"do":"buy_coin","id":"a b","coin":"Bayview","amount":100}"#,
        r#"{"do":"dance","id":3}"#,
        r#"{"do":"wait","id":4,"ticks":1,"ticks":2}"#,
        r#"{"do":"wait","id":[5]}"#,
        "{\"do\":\"wait\",\"id\":\"\u{9b}\"}",
        r#"{"do":"wait"}"#,
    ];
    let replies = sandbox.feed("run --seed 1", requests.join("\n")).succeeds();
    let starts = [
        r#"{"ok":true,"id":12345678901234567890123,"events""#,
        r#"{"ok":true,"id":"a b","events""#,
        r#"{"ok":false,"id":3,"error":"unknown_request""#,
        r#"{"ok":false,"id":4,"error":"bad_request""#,
        r#"{"ok":false,"error":"bad_request""#,
        r#"{"ok":false,"error":"bad_request""#,
        r#"{"ok":true,"events""#,
    ];
    assert_eq!(replies.lines().count(), starts.len());
    replies.lines().zip(starts).for_each(|(reply, start)| assert!(reply.starts_with(start), "{reply}"));
}

/// The message, for a request that is no command and so has no quote to agree with.
fn refusal(bot: &mut Bot, request: Value, code: &str) -> String {
    let reply = bot.ask(request);
    assert_eq!(reply["error"], code, "{reply}");
    reply["message"].to_string()
}

#[test]
fn a_view_of_chosen_parts_has_those_and_what_is_awaited() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1");
    let (whole, parts) =
        (bot.view(), bot.does(json!({"do": "view", "parts": ["me", "tick"]}))["view"].take());
    assert_eq!(parts, json!({"me": whole["me"], "tick": 0, "over": false, "awaiting": "action"}));
    assert_says(
        &refusal(&mut bot, json!({"do": "view", "parts": ["coin"]}), "bad_request"),
        &["did you mean `coins`"],
    );
    assert_says(&refusal(&mut bot, json!({"do": "view", "parts": "me"}), "bad_request"), &["a list"]);
}

#[test]
fn the_next_game_has_the_next_seed_and_the_same_rules() {
    let sandbox = Sandbox::new();
    let options = "--preset quick --difficulty hard --seed";
    let (mut bot, finish) = (sandbox.bot(&format!("{options} 7")), json!({"do": "wait", "ticks": 1000}));
    assert_eq!(bot.view()["days"], 3);
    assert_eq!(bot.does(json!({"do": "rules"}))["rules"]["rivals"]["difficulty"], "hard");
    refusal(&mut bot, json!({"do": "next_game"}), "game_not_over");
    for (request, seed) in
        [(json!({"do": "next_game"}), "8"), (json!({"do": "next_game", "seed": "may"}), "may")]
    {
        bot.does(finish.clone());
        bot.does(request);
        assert_eq!(bot.view(), sandbox.bot(&format!("{options} {seed}")).view());
    }

    let mut saving = sandbox.bot(&format!("{options} 7 --save ./kept.json"));
    saving.does(finish);
    assert_says(&refusal(&mut saving, json!({"do": "next_game"}), "no_more_games"), &["--save"]);
}

#[test]
fn a_tournament_shows_its_entrants_their_attempts_and_the_points_to_beat() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1");
    bot.does(json!({"do": "enter", "tournament": "cup"}));
    let cup = |bot: &mut Bot| find(&bot.view()["tournaments"], "id", "cup").clone();
    let mine = find(&cup(&mut bot)["entrants"], "player", 0).clone();
    let allowed = mine["attempts_left"].as_u64().unwrap();
    assert!(allowed > 0 && mine["attempts_left"] == cup(&mut bot)["attempts_left"]);

    while cup(&mut bot)["to_beat"].is_null() {
        bot.does(json!({"do": "wait"}));
    }
    let cup = cup(&mut bot);
    assert_eq!(
        cup["to_beat"]["points"],
        find(&cup["table"], "rank", cup["to_beat"]["rank"].clone())["score"]
    );
    // With no score of its own, the player has the last prize to aim for.
    assert_eq!(cup["to_beat"]["rank"], list(&cup["prizes"]).len().min(list(&cup["table"]).len()));
    let leader = &cup["table"][0];
    let left = find(&cup["entrants"], "player", leader["player"].clone())["attempts_left"].as_u64().unwrap();
    assert!(left + leader["counted"].as_u64().unwrap() <= allowed && left < allowed);
}

#[test]
fn the_next_games_seed_may_be_a_number_and_an_id_counts_its_characters() {
    let (sandbox, to_the_end) = (Sandbox::new(), json!({"do": "wait", "ticks": 999}));
    let view = json!({"do": "view"});
    let replies =
        sandbox.play("--seed 1", &[to_the_end, json!({"do": "next_game", "seed": 8}), view.clone()]);
    assert_eq!(replies[2], sandbox.play("--seed 8", &[view])[0]);

    let with_id = |length: usize| json!({"do": "options", "id": "\"".repeat(length)});
    let replies = sandbox.play("--seed 1", &[with_id(100), with_id(101)]);
    assert_eq!((&replies[0]["ok"], &replies[1]["error"]), (&json!(true), &json!("bad_request")));
}
