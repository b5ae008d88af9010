//! A bot that plays a season through `robot-arena run`: it buys coins that are well below their
//! anchor, sells them as they return to it, and bids 60% for the yard's dearest robot.
//!
//! ```text
//! cargo build --release
//! cargo run --example bot -- target/release/robot-arena SEED
//! ```

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// Amounts arrive as decimal strings.
fn number(amount: &Value) -> f64 {
    amount.as_str().and_then(|text| text.parse().ok()).unwrap_or(0.0)
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn choose(view: &Value) -> Value {
    let cash = number(&view["me"]["cash"]);
    for coin in list(&view["coins"]) {
        let symbol = coin["symbol"].as_str().unwrap_or_default();
        let (held, level) = (&view["me"]["wallet"][symbol], number(&coin["price"]) / number(&coin["anchor"]));
        if held.is_null() && level < 0.75 && cash > 1000.0 {
            let amount = (cash / 2.0).min(10.0 * number(&coin["depth"])).floor();
            return json!({ "do": "buy_coin", "coin": symbol, "amount": amount });
        }
        if !held.is_null() && level > 0.95 {
            return json!({ "do": "sell_coin", "coin": symbol, "units": held });
        }
    }
    let bid_for = |robot: &Value| (0.6 * number(&robot["price"])).floor();
    let lots = list(&view["robots"]).filter(|robot| robot["place"] == "yard" && bid_for(robot) < cash / 2.0);
    match lots.max_by_key(|robot| bid_for(robot) as u64) {
        Some(robot) => json!({ "do": "bid", "robot": robot["id"], "amount": bid_for(robot) }),
        None => json!({ "do": "wait", "ticks": 1 }),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next().unwrap_or("robot-arena".into());
    let seed = arguments.next().unwrap_or("1".into());
    let mut game = Command::new(&program)
        .args(["run", "--name", "Bot", "--seed", &seed])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .map_err(|why| format!("could not start {program} ({why}); give its path as the first argument"))?;
    let mut requests = game.stdin.take().ok_or("no stdin")?;
    let mut replies = BufReader::new(game.stdout.take().ok_or("no stdout")?).lines();
    let mut ask = move |request: Value| -> Result<Value, Box<dyn Error>> {
        writeln!(requests, "{request}")?;
        Ok(serde_json::from_str(&replies.next().ok_or("the game ended early")??)?)
    };

    let me = loop {
        let view = ask(json!({ "do": "view" }))?["view"].take();
        if view["over"] == true {
            break view["me"].clone();
        }
        // A refusal takes no time, so asking again would loop for ever.
        if ask(choose(&view))?["ok"] == false {
            ask(json!({ "do": "wait", "ticks": 1 }))?;
        }
    };
    println!("rank {}, worth ${:.2}", me["rank"], number(&me["net_worth"]));
    // Closing its input ends the game's process.
    drop(ask);
    game.wait()?;
    Ok(())
}
