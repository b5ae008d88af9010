//! The order ticket, sending coins, and the informant.

use super::ask::{Ask, presets};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::market::orders::Side;
use crate::text::say;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::form::Entry;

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
    Ask::open(heading, entries, 7, move |form, _, facts| {
        facts.order(coin, side, form.text(0), form.chosen(1) == 1).map(Intent::from)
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
    Ask::open((say!(text, "title-send", coin = coin), "send"), entries, 3, move |form, _, facts| {
        facts.gift(coin, seats.get(form.chosen(1)).copied(), form.text(0)).map(Intent::from)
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
    Ask::open((say!(text, "title-tip"), "pay"), entries, 4, move |form, _, facts| {
        facts.tip(coins.get(form.chosen(0)).copied().unwrap_or(selected)).map(Intent::from)
    })
}
