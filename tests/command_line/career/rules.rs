//! A Career's rules files.

use super::*;
use crate::common::other_encodings;

const HORN: &str = r#"[[career.gadgets]]
id = "horn"
name = "Horn"
icon = "H"
family = "Order"
rarity = "common"
works = "both"
effect = "times"
size = 1.5
"#;

pub fn rules_of(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.play(options, &[json!({"do": "rules"})])[0]["rules"].take()
}

#[test]
fn the_printed_rules_are_commented_and_load_as_the_built_in_career() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run("rules print --career").succeeds();
    assert_says(&printed, &["# ", "[[career.gadgets]]"]);
    sandbox.write("all.toml", printed);
    assert_eq!(sandbox.run("rules check all.toml").succeeds(), "");
    assert_eq!(rules_of(&sandbox, "--rules all.toml"), rules_of(&sandbox, "--career"));
}

#[test]
fn a_file_without_a_career_table_is_laid_over_the_career_when_asked() {
    let sandbox = Sandbox::new();
    sandbox.write("rich.toml", "start.cash = 4321");
    let mut expected = rules_of(&sandbox, "--career");
    expected["start"]["cash"] = "4321.00".into();
    assert_eq!(rules_of(&sandbox, "--career --rules rich.toml"), expected);
    assert!(rules_of(&sandbox, "--rules rich.toml").get("career").is_none());

    sandbox.write("endless.toml", "\nseason.days = 0");
    sandbox.run("rules check --career endless.toml").fails_saying(&["line 2", "season.days"]);
}

#[test]
fn one_gadget_is_added_changed_or_removed_by_its_id() {
    let sandbox = Sandbox::new();
    let mut expected = list(&rules_of(&sandbox, "--career")["career"]["gadgets"]).to_vec();
    let removed = expected.remove(0);
    expected[0]["name"] = "Renamed".into();
    let entry = |gadget: &Value, line| format!("[[career.gadgets]]\nid = {}\n{line}\n", gadget["id"]);
    let file = [HORN.into(), entry(&expected[0], "name = 'Renamed'"), entry(&removed, "removed = true")];
    sandbox.write("mod.toml", file.concat());

    let rules = rules_of(&sandbox, "--rules mod.toml");
    let (added, kept) = list(&rules["career"]["gadgets"]).split_last().unwrap();
    assert_eq!((&added["id"], kept), (&json!("horn"), &expected[..]));
    sandbox.write("printed.toml", sandbox.run("rules print --rules mod.toml").succeeds());
    assert_eq!(rules_of(&sandbox, "--rules printed.toml"), rules);
}

#[test]
fn a_recipe_or_a_copy_that_names_nothing_or_goes_round_is_an_error_with_its_line() {
    let sandbox = Sandbox::new();
    let copy = HORN.replace("effect = \"times\"\nsize = 1.5", "effect = 'copy'\nof = 'horn'");
    for (file, phrases) in [
        (
            format!("{HORN}[[career.recipes]]\nid = 'horn'\nfrom = ['grudge', 'kazoo']"),
            ["line 12", "the id kazoo"],
        ),
        (
            format!("{HORN}[[career.recipes]]\nid = 'grudge'\nfrom = ['racket', 'horn']"),
            ["line 12", "never be made"],
        ),
        (copy, ["line 9", "leads back"]),
        (
            "[[career.ladder.cast]]\nid = 'gus'\nsignature = [\n'grudge',\n'kazoo']".into(),
            ["line 5", "the id kazoo"],
        ),
    ] {
        sandbox.write("mod.toml", file);
        sandbox.run("rules check mod.toml").fails_saying(&phrases);
    }
}

#[test]
fn the_modding_guides_examples_load_and_play() {
    let guide = include_str!("../../../docs/modding.md");
    let blocks = guide.split("```").filter_map(|block| block.strip_prefix("toml"));
    let examples: String = blocks.filter(|block| block.contains("career.gadgets")).collect();
    let sandbox = Sandbox::new();
    sandbox.write("mine.toml", examples);
    assert_eq!(sandbox.run("rules check mine.toml").succeeds(), "");
    sandbox.write("printed.toml", sandbox.run("rules print --rules mine.toml").succeeds());
    assert_eq!(rules_of(&sandbox, "--rules printed.toml"), rules_of(&sandbox, "--rules mine.toml"));
    let gift = json!({"do": "give_gadget", "gadget": "air-horn"});
    assert_eq!(sandbox.play("--referee --rules mine.toml --save trial", &[gift])[0]["ok"], true);
}

#[test]
fn a_gadget_is_read_however_its_file_was_saved_and_an_error_keeps_its_line() {
    let sandbox = Sandbox::new();
    let horn = HORN.replace("\"H\"", "\"⚙\"");
    sandbox.write("mod.toml", &horn);
    let expected = rules_of(&sandbox, "--rules mod.toml");
    let from_an_emoji_picker = horn.replace('⚙', "⚙\u{fe0f}").into_bytes();
    for bytes in other_encodings(&horn).into_iter().chain([from_an_emoji_picker]) {
        sandbox.write("mod.toml", bytes);
        assert_eq!(rules_of(&sandbox, "--rules mod.toml"), expected);
    }
    for bytes in other_encodings(&format!("{horn}per = 'wear'")) {
        sandbox.write("mod.toml", bytes);
        sandbox.run("rules check mod.toml").fails_saying(&["line 10:", "has no bound"]);
    }
}

#[test]
fn a_bad_gadget_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    for (more, phrases) in [
        ("when = 'on-tuesdays'", ["line 10:", "`on-tuesdays` is not a choice"]),
        ("per = 'wear'", ["line 10:", "has no bound"]),
        ("when = 'coin-up'\ncoin = 'XYZ'", ["line 11:", "no coin has the symbol `XYZ`"]),
        ("sise = 2", ["line 10:", "did you mean `size`"]),
        (HORN, ["line 11:", "horn is listed twice"]),
        ("[[career.gadgets]]\nid = 'nonesuch'\nremoved = true", ["line 11:", "no built-in gadget"]),
        ("[[career.gadgets]]\nid = 'nonesuch'", ["line 11:", "check its spelling"]),
        ("[[career.gadgets]]\nid = 'new'\nname = 'New'", ["line 10:", "is missing"]),
        ("remove = true", ["line 10:", "did you mean `removed`"]),
        ("when = ['worn', 'boosted']", ["line 10:", "must be one word"]),
        ("[[career.gadgets]]\nsize = 2", ["line 10:", "needs an `id`"]),
    ] {
        sandbox.write("mod.toml", format!("{HORN}{more}"));
        for command in
            ["rules check mod.toml", "run --career --rules mod.toml", "career --plain --rules mod.toml"]
        {
            sandbox.run(command).fails_saying(&[&["mod.toml"], &phrases[..]].concat());
        }
    }
    assert!(!sandbox.path("home/saves").exists());
}

#[test]
fn the_modes_do_not_mix() {
    let sandbox = sandbox();
    sandbox.play("--seed 7 --save classic.json", &[]);
    sandbox.play(&format!("{START} --save career.json"), &[]);
    let saves = || ["classic.json", "career.json"].map(|name| sandbox.read(name));
    let before = saves();

    for command in ["run --load classic.json --save classic.json", "load classic.json --plain", "simulate"] {
        sandbox.run(&format!("{command} --rules short.toml")).fails_saying(&[
            "short.toml",
            "Career",
            "Classic",
        ]);
    }
    sandbox.write("classic.toml", sandbox.run("rules print").succeeds());
    assert_eq!(sandbox.run("run --load career.json --save career.json --rules classic.toml").code, 1);
    assert_eq!(sandbox.run("run --career --load classic.json").code, 2);
    assert_eq!(saves(), before);

    sandbox.write("wary.toml", SHORT.replace("cap = 1200", "cap = 500"));
    assert_eq!(
        number(&rules_of(&sandbox, "--load career.json --rules wary.toml")["career"]["book"]["cap"]),
        500.0
    );
}

#[test]
fn every_option_is_legal_after_rules_that_remove_what_is_held_and_on_offer() {
    let sandbox = Sandbox::new();
    // An id that the rules lack is taken for a slip if it is near one that they have, so each gives way to a near one.
    let mut renamed = "tournaments = []\n[[coins]]\nsymbol = 'SNT'\n[career.ladder]\n".to_owned();
    renamed += "[[career.ladder.stables]]\nid = 'old-firm'\ngadgets = []\n";
    let rules = rules_of(&sandbox, "--career");
    for stable in
        list(&rules["career"]["ladder"]["stables"]).iter().filter(|stable| stable["id"] != "old-firm")
    {
        renamed += &format!("[[career.ladder.stables]]\nid = {}\nremoved = true\n", stable["id"]);
    }
    for id in list(&rules["career"]["gadgets"]).iter().map(|gadget| gadget["id"].as_str().unwrap()) {
        renamed += &format!(
            "[[career.gadgets]]\nid = '{id}'\nremoved = true\n{}",
            HORN.replace("horn", &format!("{id}-2"))
        );
    }
    sandbox.write("renamed.toml", renamed);

    let mut verbs = std::collections::BTreeSet::new();
    for decision in ["refit", "action", "match", "draft"] {
        let mut bot =
            sandbox.bot(&format!("--career --seed 7 --stable hustlers --referee --save {decision}.json"));
        bot.does(json!({"do": "give_gadget", "gadget": "spare-tank"}));
        bot.does(json!({"do": "give_gadget", "gadget": "fuel-lorry"}));
        let fitting = bot.options().into_iter().find(|option| option["do"] == "fit_gadget");
        bot.does(fitting.unwrap());
        move_on_to(&mut bot, json!(decision));
        bot.finish();

        let mut bot = sandbox.bot(&format!("--load {decision}.json --rules renamed.toml"));
        for option in bot.options() {
            quote(&mut bot, &option);
            verbs.insert(option["do"].as_str().unwrap().to_owned());
        }
        if decision == "refit" {
            bot.does(json!({"do": "sell_gadget", "gadget": "fuel-lorry"}));
        }
    }
    assert!(["sell_gadget", "remove_gadget", "draft"].iter().all(|&verb| verbs.contains(verb)), "{verbs:?}");
}
