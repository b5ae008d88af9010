//! A Career through the real program: playing one by `run`, and all that is done with its save.

mod refusals;
mod rules;
mod saves;
mod seasons;
mod town_rules;
mod warnings;

use serde_json::{Value, json};

use crate::common::{Bot, Sandbox, assert_says, list};

pub const SHORT: &str = include_str!("../fixtures/career.toml");
const START: &str = "--career --seed 7 --name Ada --rules short.toml";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("short.toml", SHORT);
    sandbox
}

/// Spreads its choices over the options, and moves the game on at every third turn. `None` once it is over.
fn choose(bot: &mut Bot, turn: usize) -> Option<Value> {
    let mut options = bot.options();
    let last = options.len().checked_sub(1)?;
    Some(options.swap_remove(if turn % 3 == 2 { last } else { turn * 7919 % (last + 1) }))
}

/// Takes the last option until this decision is awaited, and gives the view.
fn move_on_to(bot: &mut Bot, awaiting: Value) -> Value {
    loop {
        let view = bot.view();
        if view["awaiting"] == awaiting {
            return view;
        }
        bot.move_on();
    }
}

/// Takes the last option until a stop of this kind is within reach, visits it, and gives it as the map showed it.
fn visit_a(bot: &mut Bot, kind: &str) -> Value {
    loop {
        let town = bot.view()["town"].take();
        let stop = list(&town).iter().find(|stop| stop["kind"] == kind && stop["within_reach"] == true);
        if let Some(stop) = stop {
            bot.does(json!({"do": "visit", "stop": stop["id"]}));
            return stop.clone();
        }
        bot.move_on();
    }
}

fn quote(bot: &mut Bot, request: &Value) -> Value {
    bot.does(json!({"do": "quote", "command": request}))
}

fn number(value: &Value) -> f64 {
    value.as_str().unwrap().parse().unwrap()
}

fn robot<'a>(view: &'a Value, id: &Value) -> &'a Value {
    list(&view["robots"]).iter().find(|robot| robot["id"] == *id).unwrap()
}

#[test]
fn a_whole_season_is_played_by_options_alone_and_verifies() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--career --seed 7 --save game.json");
    let mut decisions = Vec::new();
    for turn in 0.. {
        let view = bot.view();
        if view["awaiting"] == "next_season" {
            break;
        }
        let request = choose(&mut bot, turn).unwrap();
        assert_eq!(
            [&view["season"], &view["division"], &view["career_won"]],
            [&json!(1), &json!(1), &json!(false)]
        );
        // Every option of a phase's first turn is quoted; one option of every turn is played.
        if decisions.last() != Some(&view["awaiting"]) {
            decisions.push(view["awaiting"].clone());
            for option in bot.options() {
                quote(&mut bot, &option);
            }
        }
        bot.does(request);
    }
    assert_eq!(decisions[..5], ["refit", "action", "refit", "match", "draft"]);

    let view = bot.view();
    let last = list(&view["results"]).last().unwrap();
    assert_eq!(
        (&view["over"], &view["awaiting"], &view["career_won"]),
        (&json!(false), &json!("next_season"), &json!(false))
    );
    assert_eq!((&last["stage"], &last["winner"]), (&json!("final"), &view["champion"]));
    assert_eq!(view["standings"][0]["player"], view["champion"]);
    assert_eq!(list(&view["results"]).len(), 7 * 4 + 2 + 1);
    bot.is_refused(json!({"do": "wait"}), "season_over");
    assert_eq!(bot.options().pop(), Some(json!({"do": "ready"})));
    bot.finish();
    assert_says(&sandbox.run("verify game.json").succeeds(), &["verifies"]);
}

#[test]
fn a_fights_quote_gives_both_fighting_powers_and_their_reasons() {
    let sandbox = Sandbox::new();
    sandbox.write("short.toml", SHORT.replace("[career]\n", "[career]\none_of_each = false\n"));
    let mut bot = sandbox.bot(&format!("{START} --referee"));
    for robot in [1, 2, 3] {
        for gadget in ["lucky anvil", "BELL"] {
            bot.does(json!({"do": "give_gadget", "gadget": gadget}));
            bot.does(json!({"do": "fit_gadget", "robot": robot, "gadget": gadget}));
        }
    }
    let stop = visit_a(&mut bot, "bookmaker");
    let view = bot.view();
    assert_eq!(robot(&view, &json!(1))["build"]["gadgets"][0], json!({"id": "anvil", "tuned": false}));

    // The stable has one of each weapon, and a bookmaker's robots have no gadgets.
    let opponent = robot(&view, &stop["holds"]["robots"][0]);
    let weapon = match opponent["build"]["weapon"].as_str().unwrap() {
        "spinner" => "wedge",
        "flipper" => "spinner",
        _ => "flipper",
    };
    let own = list(&view["robots"])
        .iter()
        .find(|one| one["owner"] == 0 && one["build"]["weapon"] == weapon)
        .unwrap();
    let fight = json!({"do": "fight", "robot": own["id"], "opponent": opponent["id"], "bet": 100});
    let terms = quote(&mut bot, &fight);
    let edge: Vec<_> =
        list(&terms["edge"]).iter().map(|one| (one["source"].clone(), number(&one["factor"]))).collect();
    assert_eq!(edge, [(json!("weapon"), 2.0), (json!("gadget"), 1.5)]);
    assert_eq!((&terms["edge"][1]["gadget"], &terms["opponent_edge"]), (&json!("anvil"), &json!([])));
    let (power, other) = (3.0 * number(&own["effective"]), number(&opponent["effective"]));
    assert!((number(&terms["fighting_power"]) - power).abs() < 0.05);
    assert_eq!(number(&terms["opponent_fighting_power"]), other);
    assert!((number(&terms["chance"]) - power / (power + other)).abs() < 1e-3);

    let fought = bot.does(fight)["events"][0].take();
    let view = bot.view();
    assert_eq!((&fought["chance"], &view["visit"]["choices_left"]), (&terms["chance"], &json!(0)));
    assert_eq!(view["book"]["bet_on"], json!([opponent["id"]]));
    assert_eq!(view["book"]["wins_today"], u32::from(fought["won"] == true));
}

#[test]
fn a_dry_runs_reply_gives_the_chance_and_its_quote_does_not() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    let dry_run = json!({"do": "dry_run"});
    assert!(quote(&mut bot, &dry_run).get("chance").is_none() && !bot.options().contains(&dry_run));
    let chance = bot.does(dry_run)["chance"].take();
    let view = bot.view();
    assert_eq!(
        (&view["dry_runs"]["chances"], &view["next_opponent"]["chance"]),
        (&json!([chance]), &Value::Null)
    );

    sandbox.write("short.toml", SHORT.replace("[career]", "[career]\nforecast = true"));
    assert_eq!(sandbox.bot(START).view()["next_opponent"]["chance"], chance);
}

#[test]
fn an_answers_quote_is_the_round_that_is_then_fought() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    let mut view = move_on_to(&mut bot, json!("match"));
    while view["match"]["declared"].is_null() {
        let pick = bot.options().remove(0);
        bot.does(pick);
        view = move_on_to(&mut bot, json!("match"));
    }
    let pick = bot.options().pop().unwrap();
    let terms = quote(&mut bot, &pick);
    let declared = &view["match"]["declared"];
    assert_eq!((&terms["opponent"], &terms["opponent_boost"]), (&declared["robot"], &declared["boost"]));

    let fought = bot.does(pick)["events"][0].take();
    let firsts = number(&fought["round"]["chance"]);
    let draw = if fought["players"][0] == 0 { firsts } else { 1.0 - firsts };
    let [own, other] = ["fighting_power", "opponent_fighting_power"].map(|key| number(&terms[key]));
    assert!((draw - own / (own + other)).abs() < 1e-3, "{terms} {fought}");
    assert!((number(&terms["chance"]) - draw * draw * (3.0 - 2.0 * draw)).abs() < 1e-4, "{terms} {fought}");
    let taken = list(&fought["round"]["draws"]).iter().filter(|one| number(one) <= firsts).count();
    assert_eq!(fought["round"]["winner"], fought["players"][usize::from(taken < 2)]);
}

#[test]
fn classic_has_options_but_nothing_of_a_career() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 7");
    let view = bot.view();
    assert!(["season", "division", "career_won", "match"].iter().all(|key| view.get(key).is_none()));
    assert!(view["robots"][0].get("build").is_none());
    let options = bot.options();
    assert_eq!(options.last(), Some(&json!({"do": "wait", "ticks": 1})));
    let fight = options.iter().find(|option| option["do"] == "fight").unwrap();
    assert!(quote(&mut bot, fight).get("edge").is_none());
    bot.is_refused(json!({"do": "ready"}), "career_only");
    assert!(!bot.is_refused(json!({"do": "zzz"}), "unknown_request").contains("gadget"));
}
