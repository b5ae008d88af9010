//! The reply to `quote`: a command's cost, odds and time.

use serde_json::{Value, json};

use crate::domain::command::Command;
use crate::domain::decide::{Quote, Terms};

use crate::domain::refusal::Refusal;
use crate::domain::units::Money;
use crate::domain::view::View;

pub fn describe(view: &View, command: Option<&Command>) -> Result<Value, Refusal> {
    let free = || Ok(Quote::instant(Money::ZERO, Vec::new()));
    let quote = command.map_or_else(free, |command| view.quote(command))?;
    let Quote { seconds, cost, terms } = &quote;
    let coins = quote.coins_paid().map(|paid| json!({ "coin": paid.coin, "units": paid.units }));
    let mut reply = match &terms {
        Terms::Fight(fight) => json!({
            "chance": fight.chance,
            "payout": fight.payout,
            "paid": fight.paid_on_a_win(),
            "most_wear": fight.matchup.most_wear(),
            "purse": fight.sponsorship.map(|backing| backing.purse),
            "points": fight.attempt.as_ref().map(|attempt| attempt.points_for(fight.funds, fight.bet, fight.payout)),
        }),
        Terms::Offer(offer) => json!({ "lowest": offer.lowest, "highest": offer.highest }),
        Terms::Bid(bid) => json!({ "chance": bid.chance, "penalty": bid.penalty }),
        Terms::Work(work) => json!({
            "power": work.power,
            "condition": work.condition,
            "adds": work.adds,
            "coins": coins,
        }),
        Terms::Order(order) => json!({
            "units": order.trade.units.abs(),
            "average_price": order.average_price,
            "impact": order.impact,
            "fee": order.trade.fee,
            "total": order.trade.total,
            "price_after": order.trade.price.quoted(),
        }),
        Terms::Tip(_) | Terms::Certain(_) => json!({ "coins": coins }),
    };
    reply["cost"] = json!(cost);
    reply["seconds"] = json!(seconds);
    Ok(reply)
}
