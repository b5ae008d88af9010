//! The calls through which the rest of the game reads and moves coins.

use super::Coin;
use super::curve::Value;
use super::orders::{OrderBook, Side};
use crate::domain::event::{CoinMove, Event, Reason};
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::Rules;
use crate::domain::units::{FinePrice, Money, Rate, Units};
use crate::domain::world::World;

/// A listed coin, as anyone may see it.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct CoinListing<'a> {
    pub symbol: Symbol,
    pub name: &'a str,
    pub price: Money,
    /// Since the end of the tick before, as a fraction: 0.02 is 2% up.
    pub change: Rate,
    /// One price a tick, oldest first, ending with `price`.
    pub history: &'a [Money],
    /// The price toward which it is pulled.
    pub anchor: Money,
}

impl<'a> OrderBook<'a> {
    /// How far the price stands over its anchor; negative under it.
    pub fn above_anchor(&self) -> Rate {
        (self.coin.price - self.coin.anchor).share_of(self.coin.anchor)
    }

    pub fn listing(&self) -> CoinListing<'a> {
        let (price, history) = (self.coin.price.quoted(), self.coin.history.as_slice());
        let before = history.iter().rev().nth(1).copied().unwrap_or(price);
        CoinListing {
            symbol: self.coin.symbol,
            name: self.terms.name.as_str(),
            price,
            change: (price - before).share_of(before),
            history,
            anchor: self.coin.anchor.quoted(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Exchange<'a> {
    world: &'a World,
    rules: &'a Rules,
    /// The coins whose price one stable has moved for itself, at a stop of the town.
    own: &'a [Coin],
}

impl<'a> Exchange<'a> {
    pub(in crate::domain) fn new(world: &'a World, rules: &'a Rules) -> Self {
        Self { world, rules, own: &[] }
    }

    pub(in crate::domain) fn as_met_by(self, player: &'a Player) -> Self {
        Self { own: player.stable.call.as_ref().map_or(&[], |call| &call.coins), ..self }
    }

    pub fn book(&self, symbol: Symbol) -> Result<OrderBook<'a>, Refusal> {
        let own = self.own.iter().find(|coin| coin.symbol == symbol);
        let Some(coin) = own.or_else(|| self.world.market.coin(symbol)) else {
            return Err(Refusal::UnknownCoin { coin: symbol });
        };
        let Some(terms) = self.rules.coin(symbol).filter(|_| coin.listed) else {
            return Err(Refusal::DelistedCoin { coin: symbol });
        };
        Ok(OrderBook { coin, terms, fee: self.rules.market.fee })
    }

    /// The markets of the listed coins, in the order of the rules.
    pub fn books(self) -> impl Iterator<Item = OrderBook<'a>> {
        self.rules.coins.iter().enumerate().filter_map(move |(place, terms)| {
            match self.world.market.coins.get(place) {
                // The two orders agree unless the rules changed, and then no search is needed.
                Some(coin) if coin.symbol == terms.symbol && self.own.is_empty() => {
                    Some(OrderBook { coin, terms, fee: self.rules.market.fee })
                }
                _ => self.book(terms.symbol).ok(),
            }
        })
    }

    pub fn coins(self) -> impl Iterator<Item = CoinListing<'a>> {
        self.books().map(|book| book.listing())
    }

    pub fn price(&self, coin: Symbol) -> Result<FinePrice, Refusal> {
        Ok(self.book(coin)?.coin.price)
    }

    /// What selling these units would really pay; nothing for a delisted coin.
    pub fn cash_out(&self, coin: Symbol, units: Units) -> Money {
        self.book(coin).map_or(Money::ZERO, |book| book.price(Side::Sell, units).total)
    }

    pub fn wallet_value(&self, player: &Player) -> Money {
        player.wallet.iter().map(|holding| self.cash_out(holding.coin, holding.units)).sum()
    }

    pub(in crate::domain) fn add_coins(
        &self,
        to: &Player,
        coin: Symbol,
        units: Units,
        reason: Reason,
    ) -> Result<Event, Refusal> {
        self.transfer(None, Some(to), coin, units, reason)
    }

    pub(in crate::domain) fn remove_coins(
        &self,
        from: &Player,
        coin: Symbol,
        units: Units,
        reason: Reason,
    ) -> Result<Event, Refusal> {
        self.transfer(Some(from), None, coin, units, reason)
    }

    pub(in crate::domain) fn send_coins(
        &self,
        from: &Player,
        to: PlayerId,
        coin: Symbol,
        units: Units,
    ) -> Result<Event, Refusal> {
        ensure(from.id != to, || Refusal::SendToSelf)?;
        ensure(!self.world.is_vacant(to), || Refusal::UnknownPlayer { player: to })?;
        self.transfer(Some(from), Some(self.world.player(to)?), coin, units, Reason::Gift)
    }

    /// The referee's move between any two wallets; `None` is the house.
    pub(in crate::domain) fn move_coins(
        &self,
        from: Option<PlayerId>,
        to: Option<PlayerId>,
        coin: Symbol,
        units: Units,
    ) -> Result<Event, Refusal> {
        ensure(from != to, || Refusal::SendToSelf)?;
        let wallet = |player: Option<PlayerId>| player.map(|player| self.world.player(player)).transpose();
        self.transfer(wallet(from)?, wallet(to)?, coin, units, Reason::Referee)
    }

    fn transfer(
        &self,
        from: Option<&Player>,
        to: Option<&Player>,
        coin: Symbol,
        units: Units,
        reason: Reason,
    ) -> Result<Event, Refusal> {
        let price = self.price(coin)?;
        ensure(units.is_positive(), || Refusal::NotPositive)?;
        let cost = match from.map(|from| from.holding(coin)) {
            Some(held) if held.units < units => {
                return Err(Refusal::NotEnoughCoins { coin, needs: units, has: held.units });
            }
            Some(held) => held.cost_of(units),
            None => Value::at_price(price, units).floor().min(Money::MAX),
        };
        ensure(to.is_none_or(|to| to.holding(coin).units + units <= Units::MAX), || Refusal::TooLarge)?;
        let (from, to) = (from.map(|from| from.id), to.map(|to| to.id));
        Ok(Event::CoinsMoved(CoinMove { from, to, coin, units, cost, reason }))
    }

    pub(in crate::domain) fn set_price(&self, coin: Symbol, price: FinePrice) -> Result<Event, Refusal> {
        let terms = self.book(coin)?.terms;
        let (floor, ceiling) = (terms.floor, terms.ceiling);
        ensure(terms.bounded(price) == price, || Refusal::PriceOutOfBounds { coin, floor, ceiling })?;
        Ok(Event::PriceSet { coin, price })
    }
}
