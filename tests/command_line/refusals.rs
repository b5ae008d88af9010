//! Bad requests to `run`: each is refused with its cause, and the game goes on unchanged.

use serde_json::{Value, json};

use crate::common::{Bot, Sandbox, assert_says, list};
use crate::protocol::{add_robot, find};

#[test]
fn bad_bets_and_bids_are_refused_with_their_codes() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1 --referee");
    let target = add_robot(&mut bot, "house", 50, 0);
    for (amount, code) in [
        (json!("10000.01"), "not_enough_cash"),
        (json!("92233720368547758.07"), "not_enough_cash"),
        (json!(-5), "not_positive"),
        (json!(0), "not_positive"),
        (json!(""), "bad_amount"),
        (json!(null), "bad_amount"),
        (json!("ten"), "bad_amount"),
        (json!("10.001"), "bad_amount"),
        (json!(1e30), "bad_amount"),
        (json!(u64::MAX), "bad_amount"),
        (json!("9".repeat(400)), "bad_amount"),
    ] {
        bot.is_refused(json!({"do": "fight", "robot": 1, "opponent": target, "bet": amount}), code);
        bot.is_refused(json!({"do": "bid", "robot": target, "amount": amount}), code);
    }
    let message = bot.is_refused(json!({"do": "bid", "robot": target, "amount": "99999"}), "not_enough_cash");
    assert_says(&message, &["$99,999.00", "$10,000.00"]);
    bot.is_refused(json!({"do": "fight", "robot": 1, "opponent": target, "bet": "9.99"}), "bet_too_small");
    bot.is_refused(json!({"do": "give_cash", "amount": "92233720368547758.07"}), "too_large");
}

#[test]
fn the_wrong_robots_are_refused_with_their_codes() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1 --referee");
    let (my_wreck, their_wreck) = (add_robot(&mut bot, "me", 50, 100), add_robot(&mut bot, "house", 50, 100));
    let fight = |robot: Value, opponent: Value| json!({"do": "fight", "robot": robot, "opponent": opponent, "bet": 10});
    for (request, code) in [
        (fight(1.into(), 2.into()), "own_robot"),
        (fight(4.into(), 7.into()), "not_your_robot"),
        (fight(my_wreck, 4.into()), "wreck"),
        (fight(1.into(), their_wreck), "wreck"),
        (fight(1.into(), 9999.into()), "unknown_robot"),
        (fight(1.into(), (-1).into()), "bad_request"),
        (json!({"do": "ask_offer", "robot": 4}), "not_your_robot"),
        (json!({"do": "accept_offer", "robot": 1}), "no_offer"),
        (json!({"do": "bid", "robot": 4, "amount": 100}), "not_for_sale"),
        (json!({"do": "upgrade", "robot": 1, "upgrade": "wings"}), "unknown_upgrade"),
        (json!({"do": "wait", "ticks": 0}), "bad_wait"),
        (json!({"do": "wait", "ticks": 10_001}), "bad_wait"),
    ] {
        bot.is_refused(request, code);
    }
    bot.does(json!({"do": "wait", "ticks": 10_000}));
    assert_eq!(bot.view()["over"], true);
    bot.is_refused(fight(1.into(), 4.into()), "season_over");
}

#[test]
fn bad_orders_and_transfers_are_refused_with_their_codes() {
    let sandbox = Sandbox::new();
    let mut bot = sandbox.bot("--seed 1 --referee");
    bot.does(json!({"do": "add_coin", "coin": "BAY", "units": 2}));
    for (request, code) in [
        (json!({"do": "buy_coin", "coin": "BAY", "amount": 5}), "order_too_small"),
        (json!({"do": "buy_coin", "coin": "SNT", "units": 6}), "order_too_large"),
        (json!({"do": "buy_coin", "coin": "SNT", "units": 1}), "not_enough_cash"),
        (json!({"do": "sell_coin", "coin": "BAY", "units": "2.000001"}), "not_enough_coins"),
        (json!({"do": "buy_coin", "coin": "BAY", "units": "1.0000001"}), "bad_amount"),
        (json!({"do": "buy_coin", "coin": "BAY", "units": -1}), "not_positive"),
        (json!({"do": "buy_coin", "coin": "BAY"}), "units_or_amount"),
        (json!({"do": "buy_coin", "coin": "BAY", "units": 1, "amount": 200}), "units_or_amount"),
        (json!({"do": "buy_coin", "coin": "\u{1b}[2J", "units": 1}), "unknown_coin"),
        (json!({"do": "send_coin", "to": 0, "coin": "BAY", "units": 1}), "send_to_self"),
        (json!({"do": "send_coin", "to": 99, "coin": "BAY", "units": 1}), "unknown_player"),
        (json!({"do": "send_coin", "to": 1, "coin": "BAY", "units": 3}), "not_enough_coins"),
        (json!({"do": "remove_coin", "coin": "BAY", "units": 3}), "not_enough_coins"),
        (json!({"do": "set_price", "coin": "BAY", "price": 1_000_000}), "price_out_of_bounds"),
    ] {
        bot.is_refused(request, code);
    }
    let own_price = json!({"do": "buy_coin", "coin": "BAY", "units": 1, "price": "0.01"});
    assert_says(&bot.is_refused(own_price, "bad_request"), &["takes no `price`"]);
}

#[test]
fn bad_entries_and_attempts_are_refused_with_their_codes() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "rivals.count = 1\nfight.max_wear = 0");
    sandbox.write("poor.toml", "start.cash = 1");
    let enter = |tournament| json!({"do": "enter", "tournament": tournament});
    sandbox.bot("--seed 1 --rules poor.toml").is_refused(enter("cup"), "not_enough_cash");

    let mut bot = sandbox.bot("--seed 1 --rules rules.toml --referee");
    let card = |bot: &mut Bot| list(&find(&bot.view()["tournaments"], "id", "cup")["card"]).to_vec();
    let attempt = |robot: &Value, opponent: &Value| json!({"do": "fight", "robot": robot, "opponent": opponent, "bet": 10, "tournament": "cup"});
    let (sound, broken, first) = (json!(1), add_robot(&mut bot, "me", 50, 90), card(&mut bot).remove(0));
    bot.is_refused(attempt(&sound, &first), "not_entered");
    bot.is_refused(enter("derby"), "unknown_tournament");
    bot.does(enter("cup"));
    bot.is_refused(enter("cup"), "already_entered");
    bot.is_refused(attempt(&sound, &json!(4)), "not_on_card");
    bot.is_refused(attempt(&broken, &first), "too_worn");
    for made in 0..10 {
        let opponent = card(&mut bot).remove(made % 3);
        bot.does(attempt(&sound, &opponent));
    }
    let opponent = card(&mut bot).remove(0);
    bot.is_refused(attempt(&sound, &opponent), "no_attempts_left");
    bot.does(json!({"do": "wait", "ticks": 24}));
    bot.is_refused(enter("cup"), "not_open");
}

#[test]
fn lines_that_are_no_request_are_refused_with_their_codes() {
    let sandbox = Sandbox::new();
    let (deep, long) = ("[".repeat(60_000), "x".repeat(1_000_000));
    let nested = format!(r#"{{"do":"wait","ticks":{}1{}}}"#, "[".repeat(9_000), "]".repeat(9_000));
    let cases: [(&[u8], &str, &str); 14] = [
        (b"hello", "bad_json", "not JSON"),
        (br#"{"do":"view"} {"do":"view"}"#, "bad_json", "one object a line"),
        (b"\xff\xfe{\0", "bad_json", "UTF-8"),
        (b"[1]", "bad_request", "JSON object"),
        (b"{}", "bad_request", "`do`"),
        (br#"{"do":"figth"}"#, "unknown_request", "did you mean `fight`?"),
        (br#"{"do":"\u009b2J"}"#, "unknown_request", "view"),
        (br#"{"do":"bid","robot":1}"#, "bad_request", "needs `amount`"),
        (br#"{"do":"wait","tick":2}"#, "bad_request", "did you mean `ticks`?"),
        (br#"{"do":"wait","ticks":1,"ticks":2}"#, "bad_request", "duplicate"),
        (br#"{"do":"quote"}"#, "bad_request", "needs `command`"),
        (deep.as_bytes(), "bad_json", "not JSON"),
        (nested.as_bytes(), "bad_request", "`ticks`"),
        (long.as_bytes(), "line_too_long", "65536"),
    ];
    // The good lines come with a BOM, CRLF, blank lines and no last newline.
    let mut input = "\u{feff}{\"do\":\"view\"}\r\n\r\n".as_bytes().to_vec();
    cases.iter().for_each(|(line, ..)| input.extend([line, &b"\n"[..]].concat()));
    input.extend(br#"{"do":"view"}"#);
    let replies = sandbox.feed("run --seed 1", input).succeeds();
    let replies: Vec<Value> = replies.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.len(), cases.len() + 2);
    for ((_, code, phrase), reply) in cases.iter().zip(&replies[1..]) {
        assert_eq!(reply["error"], *code, "{reply}");
        assert_says(reply["message"].as_str().unwrap(), &[phrase]);
    }
    assert!(replies[0]["ok"] == true && replies.last() == replies.first());
}
