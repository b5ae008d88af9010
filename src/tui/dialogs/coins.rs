//! The order ticket, sending coins, and the informant.

use super::ask::{Ask, presets, quote};
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::limits::Limit;
use crate::domain::market::news::tip_units;
use crate::domain::market::orders::Side;
use crate::domain::units::{Money, Units};
use crate::text::{Typed, say};
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::{Entry, Form};

fn read_units(typed: &str, held: Units, scene: &Scene) -> Result<Units, String> {
    Ok(match scene.text.read_amount(typed)? {
        Typed::Exact(units) => units,
        Typed::Share(share) => held.times_down(share),
        Typed::Max => held,
    })
}

/// A share, or `max`, is one of the cash when buying and of the holding when selling.
fn read_order(form: &Form, coin: Symbol, side: Side, scene: &Scene) -> Result<Command, String> {
    let (me, typed, is_in_coins) = (scene.view.me(), form.text(0), form.chosen(1) == 1);
    let most = me.cash.min(me.left_under(Limit::DailyCoins)).min(scene.view.rules().market.order.max);
    let (units, amount) = match (scene.text.read_amount::<Money>(typed), side) {
        (Ok(Typed::Share(share)), Side::Buy) => (None, Some(me.cash.times_down(share))),
        (Ok(Typed::Max), Side::Buy) => (None, Some(most)),
        (Ok(Typed::Exact(amount)), _) if !is_in_coins => (None, Some(amount)),
        (Err(problem), _) if !is_in_coins => return Err(problem),
        _ => (Some(read_units(typed, me.holding(coin).units, scene)?), None),
    };
    Ok(match side {
        Side::Buy => Command::BuyCoin { coin, units, amount },
        Side::Sell => Command::SellCoin { coin, units, amount },
    })
}

pub fn order(coin: Symbol, side: Side, scene: &Scene) -> Intent {
    let (text, is_buy) = (scene.text, side == Side::Buy);
    if !is_buy && scene.view.me().holding(coin).units.is_zero() {
        return Intent::Refuse(say!(text, "hold-none", coin = coin));
    }
    let (usual, others) = if is_buy {
        ("500", presets(["100", "500", "1k", "2k", "25%", "max"]))
    } else {
        ("max", presets(["25%", "50%", "max"]))
    };
    let entries = vec![
        Entry::field(say!(text, "entry-amount"), usual, others),
        Entry::choice(say!(text, "entry-in"), vec![say!(text, "in-dollars"), coin.to_string()], 0),
    ];
    let heading = (say!(text, "title-order", buy = is_buy, coin = coin), if is_buy { "buy" } else { "sell" });
    Ask::open(heading, entries, 7, move |form, scene, facts| {
        let Scene { view, text, theme, .. } = scene;
        let held = view.me().holding(coin);
        facts.add(
            "have",
            say!(text, "order-have", cash = text.money(view.me().cash), units = held.units, coin = coin),
        );
        let command = read_order(form, coin, side, scene)?;
        if let Terms::Order(terms) = quote(&command, scene)?.terms {
            let trade = &terms.trade;
            facts.add("units", format!("{} {coin}", text.units(trade.units.abs())));
            facts.add("average-price", text.money(terms.average_price.quoted()));
            facts.add(
                "impact",
                format!("{} → {}", text.change(terms.impact, 2), text.money(trade.price.quoted())),
            );
            facts.add("fee", text.money(trade.fee));
            facts.stress(
                if is_buy { "you-pay" } else { "you-get" },
                text.money(trade.total),
                theme.gold.bold(),
            );
            if !is_buy {
                facts.stress(
                    "gain",
                    text.gain(trade.total + trade.cost),
                    theme.by_gain(trade.total + trade.cost),
                );
            }
        }
        Ok(command.into())
    })
}

pub fn send(coin: Symbol, scene: &Scene) -> Intent {
    let Scene { view, text, .. } = scene;
    let (seats, names): (Vec<PlayerId>, Vec<String>) = view
        .players()
        .filter(|player| player.id != view.me().id)
        .map(|player| (player.id, player.name.to_string()))
        .unzip();
    if view.me().holding(coin).units.is_zero() {
        return Intent::Refuse(say!(text, "hold-none", coin = coin));
    }
    let entries = vec![
        Entry::field(coin.to_string(), "", presets(["10%", "50%", "max"])),
        Entry::choice(say!(text, "entry-to"), names, 0),
    ];
    Ask::open((say!(text, "title-send", coin = coin), "send"), entries, 3, move |form, scene, facts| {
        let (text, held) = (scene.text, scene.view.me().holding(coin).units);
        facts.add("have", format!("{} {coin}", text.units(held)));
        let to = seats.get(form.chosen(1)).copied().ok_or_else(|| say!(text, "nobody-to-send-to"))?;
        let units = read_units(form.text(0), held, scene)?;
        let command = Command::SendCoin { to, coin, units };
        quote(&command, scene)?;
        let worth = text.money(scene.view.exchange().cash_out(coin, units));
        facts.stress(
            "gift",
            say!(text, "send-gift", units = units, coin = coin, worth = worth),
            scene.theme.gold,
        );
        Ok(command.into())
    })
}

pub fn tip(selected: Symbol, scene: &Scene) -> Intent {
    let Scene { view, text, .. } = scene;
    if let Some(tip) = view.tip() {
        return Intent::Refuse(text.tip(tip, &view.rules().clock));
    }
    let coins: Vec<Symbol> = view.exchange().coins().map(|coin| coin.symbol).collect();
    let best = (0..coins.len())
        .max_by_key(|&at| (view.quote(&Command::BuyTip { coin: coins[at] }).is_ok(), coins[at] == selected));
    let entries = vec![Entry::choice(
        say!(text, "entry-pay-with"),
        coins.iter().map(Symbol::to_string).collect(),
        best.unwrap_or(0),
    )];
    Ask::open((say!(text, "title-tip"), "pay"), entries, 4, move |form, scene, facts| {
        let Scene { view, text, theme, .. } = scene;
        let (coin, news) = (coins.get(form.chosen(0)).copied().unwrap_or(selected), &view.rules().news);
        let units =
            view.exchange().price(coin).map(|price| tip_units(view.rules(), price)).unwrap_or_default();
        facts.add("you-learn", say!(text, "tip-learn"));
        facts.add("story", say!(text, "tip-size", least = news.size.min, most = news.size.max));
        facts.stress(
            "cost",
            say!(text, "tip-cost", units = units, coin = coin, price = news.tip_price),
            theme.gold,
        );
        quote(&Command::BuyTip { coin }, scene).map(|_| Command::BuyTip { coin }.into())
    })
}
