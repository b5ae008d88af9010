//! Each is refused with its code, as is its quote, and changes nothing.

use super::*;

#[test]
fn a_refit_refuses_what_is_not_owned_and_what_does_not_fit() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(&format!("{START} --referee"));
    let fit = |gadget: &str| json!({"do": "fit_gadget", "robot": 1, "gadget": gadget});
    let give = |gadget: &str| json!({"do": "give_gadget", "gadget": gadget});
    assert_says(&bot.is_refused(fit("anvil"), "gadget_not_owned"), &["nvil"]);
    bot.is_refused(fit("zzz"), "unknown_gadget");
    assert_says(&bot.is_refused(fit("anvill"), "unknown_gadget"), &["did you mean `anvil`"]);
    bot.is_refused(json!({"do": "sell_gadget", "gadget": "anvil"}), "not_in_locker");
    bot.is_refused(json!({"do": "remove_gadget", "robot": 1, "gadget": "anvil"}), "not_fitted");

    for gadget in ["anvil", "bell"] {
        bot.does(give(gadget));
        bot.does(fit(gadget));
    }
    for gadget in ["cog", "grudge", "baton", "megaphone"] {
        bot.does(give(gadget));
    }
    bot.is_refused(fit("anvil"), "already_fitted");
    bot.is_refused(fit("cog"), "slots_full");
    bot.is_refused(json!({"do": "remove_gadget", "robot": 1, "gadget": "bell"}), "locker_full");
    bot.is_refused(json!({"do": "line_up", "robots": [1, 1, 2]}), "bad_line_up");
    bot.is_refused(json!({"do": "line_up", "robots": [1, 2, 4]}), "not_your_robot");

    bot.does(json!({"do": "fit_gadget", "robot": 1, "gadget": "Cog", "replacing": "Lucky Anvil"}));
    bot.does(json!({"do": "line_up", "robots": ["3", 2.0, 1]}));
    assert_eq!(bot.view()["line_up"], json!([3, 2, 1]));
}

#[test]
fn every_phase_refuses_the_commands_of_the_others() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    let commands = [
        ("refit", json!({"do": "remove_gadget", "robot": 1, "gadget": "anvil"})),
        ("refit", json!({"do": "dry_run"})),
        ("next_season", json!({"do": "pack", "gadget": "anvil"})),
        ("action", json!({"do": "visit", "stop": 1})),
        ("action", json!({"do": "set_weapon", "robot": 1, "weapon": "wedge"})),
        ("refit", json!({"do": "ready"})),
        ("action", json!({"do": "fight", "robot": 1, "opponent": 4, "bet": 10})),
        ("action", json!({"do": "wait"})),
        ("match", json!({"do": "send_in", "robot": 1, "boost": false})),
        ("draft", json!({"do": "draft"})),
    ];
    for phase in ["refit", "action", "match", "draft"] {
        move_on_to(&mut bot, json!(phase));
        for (_, command) in commands.iter().filter(|(its, _)| *its != phase) {
            bot.is_refused(command.clone(), "wrong_phase");
        }
        bot.is_refused(json!({"do": "retire"}), "classic_only");
        bot.is_refused(json!({"do": "give_gadget", "gadget": "anvil"}), "referee_only");
    }
}

#[test]
fn the_town_refuses_a_stop_out_of_reach_a_second_visit_and_a_choice_that_is_not_offered() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    move_on_to(&mut bot, json!("action"));
    let visit = |stop: u32| json!({"do": "visit", "stop": stop});
    bot.is_refused(json!({"do": "overhaul"}), "wrong_stop");
    bot.does(json!({"do": "visit", "stop": "1"}));
    bot.is_refused(visit(2), "already_visited");
    bot.does(json!({"do": "leave"}));
    assert_says(&bot.is_refused(visit(6), "out_of_reach"), &["6", "1"]);
    bot.is_refused(visit(7), "wrong_row");

    let stop = visit_a(&mut bot, "bookmaker");
    let fight =
        |opponent: &Value, bet: u32| json!({"do": "fight", "robot": 1, "opponent": opponent, "bet": bet});
    assert_says(&bot.is_refused(json!({"do": "hire_crew"}), "wrong_stop"), &["orkshop"]);
    bot.is_refused(fight(&json!(4), 10), "not_at_this_stop");
    bot.is_refused(fight(&stop["holds"]["robots"][2], 900), "over_book_cap");
    bot.does(fight(&stop["holds"]["robots"][0], 10));
    bot.is_refused(fight(&stop["holds"]["robots"][1], 10), "no_choices_left");
}

#[test]
fn a_contract_a_perk_or_a_gadget_to_fuse_that_is_misspelt_is_offered_its_id() {
    let sandbox = sandbox();
    let sponsor = "[[career.town.stops]]\nid = 'sponsor'\nweights = [1000, 0, 0]";
    sandbox.write("short.toml", format!("{SHORT}{sponsor}"));
    let mut bot = sandbox.bot(START);
    for (request, code, meant) in [
        (json!({"do": "sign", "contract": "safe-hand"}), "contract_not_on_offer", "`safe-hands`"),
        (json!({"do": "buy_perk", "perk": "rich-ant"}), "perk_not_on_offer", "`rich-aunt`"),
        (json!({"do": "fuse", "gadget": "cog", "with": "anvill"}), "unknown_gadget", "`anvil`"),
    ] {
        assert_says(&bot.is_refused(request, code), &["did you mean", meant]);
    }
    let stop = visit_a(&mut bot, "sponsor");
    let id = stop["holds"]["contracts"][0]["id"].as_str().unwrap();
    bot.does(json!({"do": "sign", "contract": id.to_uppercase()}));
    assert_eq!(bot.view()["tonight"]["contract"]["id"], id);
}

#[test]
fn a_match_refuses_a_robot_that_is_out_and_a_boost_that_is_spent() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    let (mut saw_one_out, mut saw_no_boost) = (false, false);
    while !(saw_one_out && saw_no_boost) {
        let view = move_on_to(&mut bot, json!("match"));
        let mine = &view["match"]["mine"];
        if let Some(out) = list(&mine["robots"]).iter().find(|id| !list(&mine["standing"]).contains(id)) {
            bot.is_refused(json!({"do": "send_in", "robot": out}), "robot_is_out");
            saw_one_out = true;
        }
        let pick = bot.options().pop().unwrap();
        if mine["boosts"] == 0 {
            bot.is_refused(json!({"do": "send_in", "robot": pick["robot"], "boost": true}), "no_boost");
            saw_no_boost = true;
        }
        bot.does(pick);
    }
}

#[test]
fn each_game_suggests_only_its_own_requests() {
    let sandbox = sandbox();
    for (start, own, foreign) in [(START, "send_in", "buy_tip"), ("--seed 1", "buy_tip", "send_in")] {
        let message = sandbox.bot(start).is_refused(json!({"do": "zzz"}), "unknown_request");
        assert_says(&message, &["fight", "give_cash", own]);
        assert!(!message.contains(foreign) && !message.contains("house"), "{message}");
    }
}

#[test]
fn a_field_of_the_wrong_kind_is_named() {
    let sandbox = sandbox();
    let mut bot = sandbox.bot(START);
    for (request, phrases) in [
        (json!({"do": "set_weapon", "robot": 1, "weapon": "spiner"}), ["`weapon`", "`spinner`"]),
        (json!({"do": "set_weapon", "robot": 1, "weapon": 3}), ["`weapon`", "not a weapon"]),
        (json!({"do": "send_in", "robot": 1, "boost": "yes"}), ["`boost`", "true or false"]),
        (json!({"do": "line_up", "robots": 1}), ["`robots`", "list"]),
        (json!({"do": "buy_gadget", "gadget": []}), ["In", "`gadget`"]),
        (json!({"do": "buy_gadget"}), ["needs", "`gadget`"]),
        (json!({"do": "visit", "stop": "pit"}), ["`stop`", "whole number"]),
        (json!({"do": "visit", "stpo": 1}), ["`stpo`", "`stop`"]),
        (json!({"do": "answer", "answer": -1}), ["`answer`", "whole number"]),
        (json!({"do": "fuse", "gadget": "cog", "with": 2}), ["In", "`with`"]),
        (json!({"do": "sign", "contract": 1}), ["In", "`contract`"]),
        (json!({"do": "buy_perk", "perk": []}), ["In", "`perk`"]),
        (json!({"do": "draft", "gadgte": "cog"}), ["`gadgte`", "`gadget`"]),
    ] {
        assert_says(&bot.is_refused(request, "bad_request"), &phrases);
    }
    assert_eq!(bot.ask(json!({"do": "options", "all": true}))["error"], "bad_request");
    assert_says(
        &bot.is_refused(json!({"do": "zzz"}), "unknown_request"),
        &["send_in", "options, quote, next_game."],
    );
}
