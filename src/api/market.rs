//! Coins, holdings and the informant's tip.

use rust_decimal::{Decimal, RoundingStrategy};
use serde::{Serialize, Serializer};

use crate::domain::ids::{Name, Symbol};
use crate::domain::market::orders::OrderBook;
use crate::domain::market::{Coin, Exchange, Holding};
use crate::domain::time::Tick;
use crate::domain::units::{FinePrice, Money, Rate, Units};
use crate::domain::view::Tip;

/// A listed coin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CoinView {
    pub symbol: Symbol,
    pub name: Name,
    pub price: Money,
    /// Since the tick before, as a fraction: 0.02 is 2% up. In JSON it is a percentage: `"2.00"`.
    #[serde(serialize_with = "as_percentage")]
    pub change: Rate,
    /// One price a tick, oldest first, ending with `price`.
    pub history: Vec<Money>,
    /// The price toward which it is pulled.
    pub anchor: Money,
    pub floor: Money,
    pub ceiling: Money,
    /// The money that moves the price 1%; 0 means that orders do not move it.
    pub depth: Money,
}

impl CoinView {
    pub(super) fn new(book: OrderBook) -> Self {
        let listing = book.listing();
        Self {
            symbol: listing.symbol,
            name: book.terms.name.clone(),
            price: listing.price,
            change: listing.change,
            history: listing.history.to_vec(),
            anchor: listing.anchor,
            floor: book.terms.floor,
            ceiling: book.terms.ceiling,
            depth: book.terms.depth,
        }
    }
}

fn as_percentage<S: Serializer>(change: &Rate, serializer: S) -> Result<S::Ok, S::Error> {
    let exact = change.to_decimal() * Decimal::ONE_HUNDRED;
    // Normalising drops the sign of a fall that rounds to zero.
    let mut rounded = exact.round_dp_with_strategy(2, RoundingStrategy::MidpointAwayFromZero).normalize();
    rounded.rescale(2);
    serializer.collect_str(&rounded)
}

/// A coin as it comes to the market, or back to it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ArrivedCoin {
    pub symbol: Symbol,
    pub price: FinePrice,
    pub anchor: FinePrice,
    /// Oldest first.
    pub history: Vec<Money>,
}

impl ArrivedCoin {
    pub(super) fn new(coin: &Coin) -> Self {
        Self { symbol: coin.symbol, price: coin.price, anchor: coin.anchor, history: coin.history.clone() }
    }
}

/// The viewer's units of one coin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HoldingView {
    pub coin: Symbol,
    pub units: Units,
    /// What they cost.
    pub cost: Money,
    /// What selling them all would pay, after impact and fee.
    pub cash_out: Money,
    pub listed: bool,
}

impl HoldingView {
    pub(super) fn new(held: &Holding, exchange: Exchange) -> Self {
        Self {
            coin: held.coin,
            units: held.units,
            cost: held.cost,
            cash_out: exchange.cash_out(held.coin, held.units),
            listed: exchange.book(held.coin).is_ok(),
        }
    }
}

/// What the informant said of the next news story.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TipView {
    pub coin: Symbol,
    pub rises: bool,
    /// When the story breaks.
    pub tick: Tick,
}

impl TipView {
    pub(super) fn new(tip: Tip) -> Self {
        Self { coin: tip.coin, rises: tip.rises, tick: tip.tick }
    }
}
