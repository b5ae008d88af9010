//! Events that move prices and coins.

use super::{Applied, Unsound, require};
use crate::domain::event::{CoinMove, Reason, Trade};
use crate::domain::ids::{PlayerId, Symbol};
use crate::domain::market::{Coin, Holding};
use crate::domain::time::Tick;
use crate::domain::units::{FinePrice, Money, Units};
use crate::domain::world::World;

impl Coin {
    fn move_price(&mut self, price: FinePrice) -> Applied {
        self.price = price;
        if let Some(last) = self.history.last_mut() {
            *last = price.quoted();
        }
        self.check()
    }

    pub(super) fn set_price(&mut self, price: FinePrice) -> Applied {
        (self.base, self.flow) = (price, Units::ZERO);
        self.move_price(price)
    }
}

impl World {
    pub(super) fn coin_mut(&mut self, symbol: Symbol) -> Result<&mut Coin, Unsound> {
        self.market
            .coins
            .iter_mut()
            .find(|coin| coin.symbol == symbol)
            .ok_or(Unsound("an event names an unknown coin"))
    }

    pub(super) fn list_coin(&mut self, coin: &Coin) -> Applied {
        coin.check()?;
        match self.coin_mut(coin.symbol) {
            Ok(known) => *known = Coin { house: known.house, ..coin.clone() },
            Err(_) => self.market.coins.push(Coin { house: Units::ZERO, ..coin.clone() }),
        }
        Ok(())
    }

    pub(super) fn record_tick(&mut self, tick: Tick, prices: &[FinePrice], anchors: &[FinePrice]) -> Applied {
        let listed = self.market.listed().count();
        require(tick.0.checked_sub(1) == Some(self.tick.0), "a tick comes out of turn")?;
        require(prices.len() == listed && anchors.len() == listed, "a tick does not price every coin")?;
        self.tick = tick;
        let coins = self.market.coins.iter_mut().filter(|coin| coin.listed);
        coins.zip(prices.iter().zip(anchors)).try_for_each(|(coin, (&price, &anchor))| {
            // The last price is set below.
            let kept = coin.history.len().min(1)..;
            coin.history.copy_within(kept, 0);
            coin.anchor = anchor;
            coin.set_price(price)
        })
    }

    pub(super) fn record_trade(&mut self, trade: &Trade) -> Applied {
        if trade.units.is_positive() {
            self.collect(trade.player, trade.total)?;
            self.player_mut(trade.player)?.today.spent_on_coins += trade.total;
        } else {
            self.pay_out(trade.player, trade.total)?;
        }
        self.change_holding(trade.player, trade.coin, trade.units, trade.cost)?;
        let coin = self.coin_as_met_by(trade.player, trade.coin)?;
        coin.flow = trade.flow;
        coin.move_price(trade.price)
    }

    /// At a stop of the town, an order moves the price for its own stable alone.
    fn coin_as_met_by(&mut self, player: PlayerId, symbol: Symbol) -> Result<&mut Coin, Unsound> {
        if self.player_mut(player)?.stable.call.is_none() {
            return self.coin_mut(symbol);
        }
        let shared = self.coin_mut(symbol)?.clone();
        let own = &mut self.call_mut(player)?.coins;
        let place = own.iter().position(|coin| coin.symbol == symbol).unwrap_or_else(|| {
            own.push(shared);
            own.len() - 1
        });
        Ok(&mut own[place])
    }

    pub(super) fn move_coins(&mut self, moved: &CoinMove) -> Applied {
        require(moved.units.is_positive(), "a transfer of coins is not positive")?;
        if let Some(from) = moved.from {
            self.change_holding(from, moved.coin, -moved.units, -moved.cost)?;
            self.player_mut(from)?.today.bought_part |= moved.reason == Reason::NightShop;
        }
        moved.to.map_or(Ok(()), |to| self.change_holding(to, moved.coin, moved.units, moved.cost))
    }

    /// The only way that coins move: from the house to a player, or back.
    pub(super) fn change_holding(
        &mut self,
        player: PlayerId,
        coin: Symbol,
        units: Units,
        cost: Money,
    ) -> Applied {
        let held = self.player_mut(player)?.holding(coin);
        let house = &mut self.coin_mut(coin)?.house;
        let (Some(left), Some(own @ 0..)) = (house.0.checked_sub(units.0), held.units.0.checked_add(units.0))
        else {
            return Err(Unsound("a player parts with more coins than they have"));
        };
        *house = Units(left);
        let wallet = &mut self.player_mut(player)?.wallet;
        wallet.retain(|holding| holding.coin != coin);
        if own > 0 {
            let place = wallet.partition_point(|holding| holding.coin < coin);
            wallet.insert(place, Holding { coin, units: Units(own), cost: held.cost + cost });
        }
        Ok(())
    }
}
