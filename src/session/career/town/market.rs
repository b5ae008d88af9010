//! The exchange: each coin's price, the dealers who take it, and the story that its keeper tells.

use std::cmp::Ordering;

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Lead, Menu, Phrase};
use super::wording::Place;
use crate::domain::command::Command;
use crate::domain::market::orders::OrderBook;
use crate::domain::market::orders::Side;
use crate::domain::refusal::Refusal;
use crate::domain::sorting::Arrange;
use crate::domain::units::Rate;
use crate::text::say;

fn coin(book: &OrderBook, place: Place) -> Detail {
    let (Place { view, town, text, .. }, symbol, gap) = (place, book.coin.symbol, book.above_anchor());
    let gap = gap.rounded_to(Rate::percent(1));
    let side = match gap.cmp(&Rate::ZERO) {
        Ordering::Less => "under",
        Ordering::Equal => "at",
        Ordering::Greater => "over",
    };
    let price = text.money(book.coin.price.quoted());
    let mut facts = vec![say!(text, "stop-coin-price", price = price, side = side, gap = gap.abs())];

    let held = view.me().holding(symbol).units;
    let worth = text.money_whole(view.exchange().cash_out(symbol, held));
    facts.extend(held.is_positive().then(|| say!(text, "stop-coin-held", worth = worth)));

    let is_on_the_map = |id| view.town().iter().flat_map(|map| &map.stops).any(|stop| stop.site == id);
    for dealer in town.stops.iter().filter(|site| site.coin == Some(symbol)) {
        facts.push(say!(
            text,
            "stop-coin-dealer",
            name = text.words(&dealer.name),
            today = is_on_the_map(dealer.id)
        ));
    }
    Detail { heading: symbol.to_string(), facts: facts.into_iter().map(Phrase::plain).collect() }
}

fn notes(orders: u32, Place { view, text, .. }: Place) -> Vec<String> {
    let terms = say!(text, "stop-note-exchange", left = orders, fee = view.rules().market.fee);
    let story = view.tip().map_or_else(|| say!(text, "stop-note-story"), |tip| text.story_heard(tip, view));
    vec![terms, story]
}

pub(super) fn contents(place: Place) -> Contents {
    let Place { stop, view, text, .. } = place;
    let mut cheapest =
        Vec::from_iter(view.exchange().books().map(|book| (book.above_anchor(), book.coin.symbol)));
    cheapest.arrange_by_key(|&(gap, _)| gap);
    let line = |(gap, coin): (Rate, _)| {
        let change = text.change(gap, 0);
        let long = say!(text, "stock-coin", coin = coin, change = change);
        StockLine::pair(&format!("{coin}"), &change).in_full(long)
    };
    Contents {
        stock: cheapest.into_iter().map(line).collect(),
        notes: notes(view.choices_at(stop), place),
        details: view.exchange().books().map(|book| coin(&book, place)).collect(),
    }
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let choice = |book: OrderBook| {
        let (Detail { heading, facts }, coin) = (coin(&book, place), book.coin.symbol);
        let least = Command::BuyCoin { coin, units: None, amount: Some(view.rules().market.order.min) };
        // The form tells of anything that depends on the size of the order.
        let obstacle = view.quote(&least).err().filter(|refusal| {
            matches!(
                refusal,
                Refusal::NoChoicesLeft { .. } | Refusal::NotEnoughCash { .. } | Refusal::NotYourTurn
            )
        });
        let (buy, sell) = (Lead::Order(coin, Side::Buy), Lead::Order(coin, Side::Sell));
        if view.me().holding(coin).units.is_zero() {
            return Choice::new(say!(text, "stop-buy-coin", coin = coin), facts, obstacle, buy);
        }
        let bars_a_sale =
            obstacle.clone().filter(|refusal| !matches!(refusal, Refusal::NotEnoughCash { .. }));
        let sides = vec![
            Choice::new(say!(text, "stop-buy-coin", coin = coin), Vec::new(), obstacle, buy),
            Choice::new(say!(text, "stop-sell-coin", coin = coin), Vec::new(), bars_a_sale, sell),
        ];
        Choice::opening(Menu::new(heading, sides), say!(text, "stop-trade-coin", coin = coin), facts)
    };
    let choices = view.exchange().books().map(choice).collect();
    Menu { notes: notes(view.choices_left(), place), ..Menu::new(say!(text, "stop-ask-coin"), choices) }
}
