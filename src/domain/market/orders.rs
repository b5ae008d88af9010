//! Buying and selling coins.

use super::Coin;
use super::curve::{self, Fill, units_worth};
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::Trade;
use crate::domain::ids::Symbol;
use crate::domain::limits::Limit;
use crate::domain::math::{largest_fitting, mul_div_down};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::{CoinRules, Rules};
use crate::domain::units::{FinePrice, Money, Rate, Units};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Buy,
    Sell,
}

#[derive(Debug, Clone, Copy)]
pub enum Size {
    Units(Units),
    /// The cash that changes hands, fee included.
    Amount(Money),
}

impl Size {
    pub fn of(units: Option<Units>, amount: Option<Money>) -> Result<Self, Refusal> {
        match (units, amount) {
            (Some(units), None) if units.is_positive() => Ok(Self::Units(units)),
            (None, Some(amount)) if amount.is_positive() => Ok(Self::Amount(amount)),
            (Some(_), Some(_)) | (None, None) => Err(Refusal::UnitsOrAmount),
            _ => Err(Refusal::NotPositive),
        }
    }
}

#[derive(Debug, Clone)]
pub struct OrderTerms {
    pub trade: Trade,
    /// For one coin, before the fee.
    pub average_price: FinePrice,
    /// How far the order moves the price.
    pub impact: Rate,
}

/// One coin's market, as an order meets it.
#[derive(Debug, Clone, Copy)]
pub struct OrderBook<'a> {
    pub coin: &'a Coin,
    pub terms: &'a CoinRules,
    pub fee: Rate,
}

pub struct Priced {
    pub fill: Fill,
    pub cash: Money,
    pub fee: Money,
    pub total: Money,
}

impl OrderBook<'_> {
    /// The cash is the next whole cent strictly against the trader; then the fee, rounded up.
    pub fn price(&self, side: Side, units: Units) -> Priced {
        let fill = curve::fill(self.coin, self.terms, if side == Side::Buy { units } else { -units });
        let cash = match side {
            Side::Buy => fill.value.floor() + Money::CENT,
            Side::Sell => (fill.value.ceil() - Money::CENT).max(Money::ZERO),
        };
        let fee = cash.times_up(self.fee);
        Priced { fill, cash, fee, total: if side == Side::Buy { cash + fee } else { cash - fee } }
    }

    /// The most units that this much cash buys, fee included.
    pub fn units_for(&self, amount: Money) -> Units {
        let most = units_worth(amount, self.coin.price).min(Units::MAX);
        Units(largest_fitting(most.0, |units| self.price(Side::Buy, Units(units)).total <= amount))
    }

    /// The fewest units, up to `held`, that sell for this much after the fee.
    fn units_raising(&self, amount: Money, held: Units) -> Option<Units> {
        let too_few = largest_fitting(held.0, |units| self.price(Side::Sell, Units(units)).total < amount);
        (too_few < held.0).then_some(Units(too_few + 1))
    }
}

pub fn quote(situation: Situation, coin: Symbol, side: Side, size: Size) -> Result<Quote, Refusal> {
    let (me, book) = (situation.me, situation.exchange().book(coin)?);
    let held = me.holding(coin);
    let units = match (size, side) {
        (Size::Units(units), _) => units,
        (Size::Amount(amount), Side::Buy) => {
            me.afford(amount)?;
            book.units_for(amount)
        }
        (Size::Amount(amount), Side::Sell) => book
            .units_raising(amount, held.units)
            .ok_or_else(|| Refusal::HoldingTooSmall { coin, pays: book.price(side, held.units).total })?,
    };
    ensure(side == Side::Buy || units <= held.units, || Refusal::NotEnoughCoins {
        coin,
        needs: units,
        has: held.units,
    })?;
    let Priced { fill, cash, fee, total } = book.price(side, units);
    check_size(situation.rules, fill, side == Side::Sell && units == held.units)?;
    ensure(units.is_positive(), || Refusal::OrderTooSmall { least: situation.rules.market.order.min })?;
    let (signed, cost) = match side {
        Side::Buy => {
            me.afford(total)?;
            me.stay_under(Limit::DailyCoins, total)?;
            ensure(held.units + units <= Units::MAX, || Refusal::TooLarge)?;
            (units, total)
        }
        Side::Sell => {
            me.make_room_for(total)?;
            (-units, -held.cost_of(units))
        }
    };
    let terms = OrderTerms {
        trade: Trade {
            player: me.id,
            coin,
            units: signed,
            total,
            fee,
            cost,
            price: fill.price,
            flow: fill.flow,
        },
        average_price: FinePrice(mul_div_down(cash.0, FinePrice::PER_CENT * Units::ONE.0, units.0)),
        impact: (fill.price - book.coin.price).share_of(book.coin.price),
    };
    Ok(Quote::at_once(cost.max(Money::ZERO), Terms::Order(terms)))
}

fn check_size(rules: &Rules, fill: Fill, sells_all: bool) -> Result<(), Refusal> {
    let order = rules.market.order;
    ensure(sells_all || fill.value.ceil() >= order.min, || Refusal::OrderTooSmall { least: order.min })?;
    ensure(fill.value.floor() <= order.max, || Refusal::OrderTooLarge { most: order.max })
}
