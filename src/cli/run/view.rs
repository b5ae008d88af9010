//! The reply to `view`. Each field is named here, so nothing hidden slips in when the world grows.

use std::collections::BTreeMap;

use rust_decimal::{Decimal, RoundingStrategy};
use serde_json::{Value, json};

use crate::domain::event::Place;
use crate::domain::market::orders::OrderBook;
use crate::domain::quests::progress;
use crate::domain::robots::Robot;
use crate::domain::rules::TournamentRules;
use crate::domain::tournament::table::Contender;
use crate::domain::tournament::{Edition, Row};
use crate::domain::view::View;
use crate::session::calendar;

pub fn describe(view: &View) -> Value {
    let (rules, day) = (view.rules(), view.day());
    let mut robots: Vec<_> = view.robots().collect();
    robots.sort_by_key(|(robot, _)| robot.id);
    let published = rules.upgrades.iter().filter(|upgrade| upgrade.day <= day);
    let night_shop = view.part().map(|part| {
        json!({
            "id": part.id, "name": part.name, "points": part.points, "units": part.units,
            "coin": rules.night_shop.coin, "bought": view.me().today.bought_part,
        })
    });
    json!({
        "day": day,
        "days": rules.season.days,
        "tick": view.tick(),
        "second": view.now(),
        "seconds_left_today": view.left_today(),
        "over": view.is_over(),
        "me": me(view),
        "players": players(view),
        "standings": view.standings(),
        "robots": Value::from_iter(robots.into_iter().map(|(one, place)| robot(view, one, place))),
        "bouts": view.me().bouts,
        "upgrades": Vec::from_iter(published),
        "night_shop": night_shop,
        "coins": Value::from_iter(view.exchange().books().map(coin)),
        "tip": view.tip().map(|tip| json!({ "coin": tip.coin, "rises": tip.rises, "tick": tip.tick })),
        "quests": quests(view),
        "tournaments": Value::from_iter(calendar::listed(view).into_iter().map(|rules| tournament(view, rules))),
    })
}

fn me(view: &View) -> Value {
    let (me, exchange) = (view.me(), view.exchange());
    let holdings = me.wallet.iter().map(|held| {
        json!({
            "coin": held.coin, "units": held.units, "cost": held.cost,
            "cash_out": exchange.cash_out(held.coin, held.units), "listed": exchange.book(held.coin).is_ok(),
        })
    });
    json!({
        "id": me.id,
        "name": me.name,
        "cash": me.cash,
        "credit": me.credit,
        "tickets": me.tickets,
        "net_worth": view.net_worth(),
        "skill_gain": view.skill_gain(),
        "rank": view.my_rank(),
        "stranded": view.is_stranded(),
        "wallet": BTreeMap::from_iter(me.wallet.iter().map(|held| (held.coin, held.units))),
        "holdings": Value::from_iter(holdings),
        "limits": me.caps,
        "limits_tomorrow": me.caps_tomorrow,
        "fight_net_today": me.today.fight_net,
        "spent_on_coins_today": me.today.spent_on_coins,
    })
}

fn players(view: &View) -> Value {
    Value::from_iter(view.players().zip(view.worths()).map(|(player, worth)| {
        json!({
            "id": player.id, "name": player.name, "style": player.style,
            "team": view.team_name(player.team), "net_worth": worth,
        })
    }))
}

fn robot(view: &View, robot: &Robot, place: Place) -> Value {
    let me = view.me().id;
    let mut shown = json!({
        "id": robot.id,
        "name": robot.name,
        "maker": robot.maker,
        "owner": null,
        "power": robot.power,
        "wear": robot.wear,
        "effective": robot.effective(),
        "price": robot.price(view.rules()),
    });
    match place {
        Place::Player(owner) => {
            shown["place"] = json!("player");
            shown["owner"] = json!(owner);
            if owner == me {
                shown["offer"] = json!(view.me().offer_for(robot.id));
                shown["cost"] = json!(view.me().spent_on(robot.id));
            }
        }
        Place::Yard => {
            shown["place"] = json!("yard");
            shown["sold_by_me"] = json!(robot.sold_by.contains(&me));
        }
        Place::Card(tournament) => {
            shown["place"] = json!("card");
            shown["tournament"] = json!(tournament);
        }
    }
    shown
}

fn coin(book: OrderBook) -> Value {
    let (listing, terms) = (book.listing(), book.terms);
    let mut percent = (listing.change.to_decimal() * Decimal::ONE_HUNDRED)
        .round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero)
        .normalize();
    percent.rescale(2);
    json!({
        "symbol": listing.symbol,
        "name": listing.name,
        "price": listing.price,
        "change": percent.to_string(),
        "history": listing.history,
        "anchor": listing.anchor,
        "floor": terms.floor,
        "ceiling": terms.ceiling,
        "depth": terms.depth,
    })
}

fn quests(view: &View) -> Value {
    Value::from_iter((0..).zip(view.quests()).map(|(index, quest)| {
        json!({
            "goal": quest.goal, "target": quest.target, "credit": quest.credit, "tickets": quest.tickets,
            "progress": progress(view.me(), quest.goal), "done": view.me().today.quests_done.contains(&index),
        })
    }))
}

fn tournament(view: &View, rules: &TournamentRules) -> Value {
    let edition = view.edition(rules.id);
    let entered_with = rules.follows.map_or(edition, |followed| view.edition(followed));
    let entrant = entered_with.and_then(|edition| view.my_entry(edition));
    let hours = edition.and_then(|edition| edition.hours(view.rules(), view.day()));
    let table = edition.map(|edition| view.table(edition)).unwrap_or_default();
    json!({
        "id": rules.id,
        "name": rules.name,
        "scoring": rules.scoring,
        "follows": rules.follows,
        "calendar": rules.days,
        "fee": rules.fee,
        "prizes": rules.prizes,
        "rule_set_id": rules.rule_set_id(),
        "open": edition.is_some_and(Edition::is_open),
        "days": edition.map_or(&[][..], |edition| &edition.days),
        "hours": hours.map(|(opens, closes)| json!({ "opens": opens, "closes": closes })),
        "entered": entrant.is_some(),
        "attempts_left": edition.map_or(0, |edition| view.attempts_left(edition)),
        "attempts": entrant.map_or(&[][..], |entrant| &entrant.attempts),
        "card": Vec::from_iter(edition.into_iter().flat_map(|edition| &edition.card).map(|robot| robot.id)),
        "table": Value::from_iter(table.iter().map(|one| row(view, one))),
    })
}

fn row(view: &View, row: &Row) -> Value {
    let (player, name) = match row.who {
        Contender::Player(id) => (Some(id), view.player(id).map_or("", |player| player.name.as_str())),
        Contender::Team(team) => (None, view.team_name(team)),
    };
    json!({
        "rank": row.rank, "player": player, "name": name,
        "score": row.score, "counted": row.counted, "tie_break": row.tie_break,
    })
}
