//! Mods of the town: merging by id, the line of each fault, and files that were written before there was one.

use super::rules::rules_of;
use super::*;

const MOD: &str = include_str!("../../fixtures/town-mod.toml");

fn town_of(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.write("mod.toml", text);
    rules_of(sandbox, "--career --rules mod.toml")["career"]["town"].take()
}

fn entry<'a>(entries: &'a Value, id: &str) -> &'a Value {
    list(entries).iter().find(|entry| entry["id"] == id).unwrap_or(&Value::Null)
}

/// Gives every stop that the maps had.
fn play_a_season(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let (mut bot, mut stops) = (sandbox.bot(&format!("--career --seed 7 {options}")), Vec::new());
    for turn in 0.. {
        let view = bot.does(json!({"do": "view", "parts": ["town", "actions_left"]}))["view"].take();
        if view["actions_left"] == 3 {
            stops.extend_from_slice(list(&view["town"]));
        }
        let Some(request) = choose(&mut bot, turn).filter(|_| view["awaiting"] != "next_season") else {
            break;
        };
        bot.does(request);
    }
    stops
}

#[test]
fn each_list_of_the_town_takes_new_entries_beside_its_own() {
    let sandbox = Sandbox::new();
    let (built_in, modded) = (town_of(&sandbox, ""), town_of(&sandbox, MOD));
    for (path, id) in [
        ("/stops", "kiosk"),
        ("/scenes", "lost-dog"),
        ("/contracts", "soap"),
        ("/winter/perks", "bus-pass"),
        ("/winter/traits", "mulish"),
    ] {
        let (added, kept) = list(modded.pointer(path).unwrap()).split_last().unwrap();
        assert_eq!((&added["id"], kept), (&json!(id), list(built_in.pointer(path).unwrap())));
    }
    assert_eq!(sandbox.run("rules check mod.toml").succeeds(), "");
    assert_eq!(entry(&modded["scenes"], "lost-dog")["title"]["en"], "1984");
}

#[test]
fn a_change_keeps_what_it_leaves_out_and_the_printed_rules_read_back_the_same() {
    let sandbox = Sandbox::new();
    let built_in = town_of(&sandbox, "");
    let removal = |key: &str, path: &str| {
        format!("[[career.town.{key}]]\nid = {}\nremoved = true\n", built_in.pointer(path).unwrap()[2]["id"])
    };
    let changes = "[[career.town.stops]]\nid = 'pit'\nname.en = 'The Hole'\nchoices = 2
        [[career.town.stops]]\nid = 'dealer-order'\nkind = 'forge'\nname.es = 'Otra'
        [[career.town.contracts]]\nid = 'safe-hands'\nreward = { gadget = 'rare' }\nforfeit = {}
        [[career.town.winter.perks]]\nid = 'two-hats'\nbenefit = 'stride'\n";
    let lists = ["stops", "scenes", "contracts", "winter.perks", "winter.traits"];
    let removals = lists.map(|key| removal(key, &format!("/{}", key.replace('.', "/"))));
    let town = town_of(&sandbox, &format!("{changes}{}", removals.concat()));

    for path in lists.map(|key| format!("/{}", key.replace('.', "/"))) {
        let gone = built_in.pointer(&path).unwrap()[2]["id"].as_str().unwrap();
        assert!(entry(town.pointer(&path).unwrap(), gone).is_null(), "{path}");
    }
    let (pit, forge) = (entry(&town["stops"], "pit"), entry(&town["stops"], "dealer-order"));
    assert_eq!((&pit["name"], &pit["choices"]), (&json!({"en": "The Hole"}), &json!(2)));
    assert_eq!(pit["lines"], entry(&built_in["stops"], "pit")["lines"]);
    assert_eq!(forge["name"]["en"], entry(&built_in["stops"], "dealer-order")["name"]["en"]);
    assert_eq!((&forge["name"]["es"], &forge["coin"]), (&json!("Otra"), &Value::Null));
    let contract = entry(&town["contracts"], "safe-hands");
    assert_eq!((&contract["reward"], &contract["forfeit"]), (&json!({"gadget": "rare"}), &Value::Null));

    let printed = sandbox.run("rules print --career --rules mod.toml").succeeds();
    assert_says(&printed, &["# A scene has an `id`"]);
    assert_eq!(town_of(&sandbox, &printed), town);
}

#[test]
fn a_fault_in_the_town_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    let long = format!("\"{}\"", "x".repeat(73));
    for (right, wrong, cause) in [
        ("keeper =", "keper =", "did you mean `keeper`"),
        ("\"dealer\"", "\"deeler\"", "did you mean `dealer`"),
        ("coin = \"VLT\"", "coin = \"XYZ\"", "no coin has the symbol `XYZ`"),
        ("[3, 3, 3]", "[3, 3]", "length 3"),
        ("\"Read all about it.\"", &long, "room for 72"),
        ("choices = 1", "remove = true", "did you mean `removed`"),
        ("name = { en = \"The Kiosk\" }", "name = \"The Kiosk\"", "needs its language"),
        ("with = \"gus\"", "with = \"guss\"", "no member of the cast has the id `guss`"),
        ("A dog has", "A \\u001b[2J dog has", "control character"),
        ("story.es", "story.fr", "use one of: en, es."),
        ("cash = 200, wear", "cahs = 200, wear", "did you mean `cash`"),
        ("wear = 5 }", "wear = 500 }", "must be from -100"),
        ("coin = \"OMN\" }", "coin = \"omen\" }", "no coin has the symbol `omen`"),
        ("chance = \"50%\"", "chance = \"100%\"", "must be from 0.01 to 0.99"),
        ("otherwise = { cash = -50 }", "otherwise = { coins = 5, coin = \"NO\" }", "the symbol `NO`"),
        ("term = \"sweep\"", "term = \"sweeep\"", "did you mean `sweep`"),
        ("reward = { cash = 900 }", "reward = { boosts = 1 }", "comes after the match"),
        ("benefit = \"stride\"", "benefit = \"stride\", stp = 1", "did you mean `stop`"),
        ("size = 1 }", "size = 1.5 }", "whole number"),
        ("id = \"mulish\"", "id = \"grudge\"", "a gadget has the id grudge"),
        ("size = 1.3", "size = 13", "must be from 0.1 to 10"),
        ("when = \"behind\"", "coin = \"XYZ\"\nwhen = \"coin-up\"", "no coin has the symbol `XYZ`"),
    ] {
        let line = MOD[..MOD.find(right).unwrap()].matches('\n').count() + 1;
        sandbox.write("mod.toml", MOD.replacen(right, wrong, 1));
        sandbox.run("rules check mod.toml").fails_saying(&[&format!("mod.toml, line {line}: "), cause]);
    }
    for (text, line, cause) in [
        (
            "[career.town]\nscenes = [\n{ id = 'marla-page' },\n{ id = 'nonesuch', removed = true }]",
            4,
            "no built-in scene",
        ),
        ("[[career.town.scenes]]\nid = 'marla-pge'\nwith = 'gus'", 2, "give a new scene its `title`"),
        (
            "[career.town]\nscenes = [{ id = 'gus-lorry', answers = [\n\n{ say.en = '', then.en = 'B', deal = {} }] }]",
            4,
            "is empty",
        ),
        ("[[career.town.stops]]\nid = 'pit'\n[[career.town.stops]]\nid = 'pit'", 4, "listed twice"),
        (
            "[[career.town.stops]]\nid = 'scout'\n[[career.town.stops.answers]]\nsay.en = 'A'\ndeal = {}",
            3,
            "`then` is missing",
        ),
    ] {
        sandbox.write("mod.toml", text);
        sandbox.run("rules check mod.toml").fails_saying(&[&format!("line {line}: "), cause]);
    }
}

#[test]
fn the_built_in_town_does_without_a_coin_or_a_rival_that_a_mod_drops() {
    let sandbox = Sandbox::new();
    let mut text = "season.days = 4\nrivals.count = 3\ncoins = [{ symbol = 'DST' }]\n".to_owned();
    let rules = rules_of(&sandbox, "--career");
    for gadget in list(&rules["career"]["gadgets"]).iter().filter(|gadget| gadget["coin"].is_string()) {
        text += &format!("[[career.gadgets]]\nid = {}\nremoved = true\n", gadget["id"]);
    }
    text += "[[career.ladder.cast]]\nid = 'marla'\nremoved = true\n";
    text += "[[career.town.stops]]\nid = 'corner'\nweights = [999, 999, 999]\n";
    let town = town_of(&sandbox, &text);
    assert_says(
        &sandbox.run("rules check mod.toml").succeeds(),
        &["stops[dealer-order].coin", "never opens"],
    );

    let stops = json!(play_a_season(&sandbox, "--rules mod.toml")).to_string();
    assert!(stops.contains("\"answers\""));
    assert_eq!(stops.matches("\"coin\":").count(), stops.matches("\"coin\":\"DST\"").count());
    // A printed file names the whole town, and those scenes with it.
    let printed = sandbox.run("rules print --rules mod.toml").succeeds();
    assert_eq!(town_of(&sandbox, &printed), town);
}

#[test]
fn a_file_for_the_day_of_ten_actions_plays_and_is_told_which_keys_are_idle() {
    let sandbox = Sandbox::new();
    sandbox.write("old.toml", include_str!("../../fixtures/ten-actions.toml"));
    let said = sandbox.run("rules check old.toml").succeeds();
    assert_says(
        &said,
        &[
            "warning: fight.seconds: it does nothing",
            "warning: yard.arrivals: it does nothing",
            "warning: tournaments.fight_seconds: it does nothing",
            "warning: career.ladder.twists[glut].rules.yard.opening_stock: it does nothing",
            "warning: tournaments[nightcap].opens_at_tick: it opens after",
            "may not do what you meant",
        ],
    );
    assert!(play_a_season(&sandbox, "--rules old.toml --twist glut --save game.json").len() >= 9);

    sandbox.write("old.toml", "career = {}\nclock = { tick_seconds = 360, ticks_per_day = 20 }");
    assert_says(&sandbox.run("rules check old.toml").succeeds(), &["clock.ticks_per_day", "at most 3 stops"]);
}

#[test]
fn the_modding_guides_town_loads_and_passes_the_check() {
    let guide = include_str!("../../../docs/modding.md");
    let blocks = guide.split("```").filter_map(|block| block.strip_prefix("toml"));
    let examples: String = blocks.filter(|block| block.contains("[[career.town")).collect();
    let sandbox = Sandbox::new();
    let town = town_of(&sandbox, &examples);
    assert_eq!(sandbox.run("rules check mod.toml").succeeds(), "");
    for (path, id) in [
        ("/stops", "tin-shed"),
        ("/scenes", "wet-paint"),
        ("/contracts", "fizz-cola"),
        ("/winter/perks", "club-card"),
    ] {
        assert!(entry(town.pointer(path).unwrap(), id).is_object(), "{id}");
    }
}
