//! How prices move each tick.

use crate::domain::event::Event;
use crate::domain::math::{LOG_BITS, ln, times_exp};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{CoinRules, MarketRules, Rules};
use crate::domain::time::Tick;
use crate::domain::units::{FinePrice, Rate};
use crate::domain::world::World;

impl CoinRules {
    pub fn bounded(&self, price: FinePrice) -> FinePrice {
        price.clamp(self.floor.into(), self.ceiling.into())
    }

    /// Keys this coin's draws, so that listing another does not change them.
    pub fn key(&self) -> u64 {
        self.symbol.digest()
    }

    /// The opening price compounded by the drift. `ticks` may be negative, for the opening chart.
    pub fn anchor_at(&self, ticks: i64, rules: &Rules) -> FinePrice {
        if self.drift.is_zero() {
            return self.bounded(self.opens_at.into());
        }
        let daily = ln((Rate::ONE + self.drift).0.into()) - const { ln(Rate::ONE.0 as i128) };
        let growth = daily * i128::from(ticks) / i128::from(rules.clock.ticks_per_day);
        self.bounded(FinePrice(times_exp(FinePrice::from(self.opens_at).0, growth)))
    }
}

/// The pull toward the anchor, and the noise.
pub fn wander(
    price: FinePrice,
    anchor: FinePrice,
    coin: &CoinRules,
    market: &MarketRules,
    dice: &mut dyn Dice,
) -> FinePrice {
    let gap = ln(anchor.0.into()) - ln(price.0.into());
    let pull = Rate(((gap * i128::from(market.pull.0)) >> LOG_BITS) as i64);
    let noise =
        coin.swing.times_down(market.volatility).times_down((-Rate::ONE).toward(Rate::ONE, dice.unit()));
    price.times_down(Rate::ONE + pull + noise)
}

/// Up or down by `size`, with equal chance.
pub fn either_way(size: Rate, dice: &mut dyn Dice) -> Rate {
    if dice.chance(Rate::percent(50)) { size } else { -size }
}

pub fn step(world: &World, rules: &Rules, tick: Tick, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let market = &rules.market;
    let mut coins = Vec::with_capacity(rules.coins.len());
    let (mut prices, mut anchors) =
        (Vec::with_capacity(rules.coins.len()), Vec::with_capacity(rules.coins.len()));
    // The anchors come first, so that the processor can work on one while it waits for another.
    for coin in world.market.listed() {
        let Some(terms) = rules.coin(coin.symbol) else { continue };
        coins.push((coin, terms));
        anchors.push(terms.anchor_at(tick.0.into(), rules));
    }
    let ticked_at = out.len();
    for ((coin, terms), &anchor) in coins.into_iter().zip(&anchors) {
        dice.select(Purpose::Price, terms.key(), tick.0.into());
        let mut price = wander(coin.price, anchor, terms, market, dice);
        if dice.chance(market.shock_chance) {
            let change = either_way(market.shock_size, dice);
            price = price.times_down(Rate::ONE + change);
            out.push(Event::Shock { coin: coin.symbol, change });
        }
        prices.push(terms.bounded(price));
    }
    out.insert(ticked_at, Event::Ticked { tick, prices, anchors });
}
