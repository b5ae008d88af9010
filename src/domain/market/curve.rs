//! The depth curve along which orders fill.
//!
//! An order's value is the difference of one function of the coin's `flow`, taken before and after.
//! The values of any run of orders therefore cancel exactly, and only the rounding, which always
//! goes against the trader, is left: no round trip and no split can pay.

use super::Coin;
use crate::domain::math::{LOG_BITS, ln};
use crate::domain::rules::CoinRules;
use crate::domain::units::{FinePrice, Money, Units};

/// Exact values count these to the cent: a step of price times a step of units.
const PER_CENT: i128 = FinePrice::PER_CENT as i128 * Units::ONE.0 as i128;

/// More than two logarithms can be off by together. It is counted against the trader, or a very
/// deep market could sell just under its floor.
const LOG_ERROR: i128 = 64;

/// An order's worth before any rounding.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Value(i128);

impl Value {
    pub fn at_price(price: FinePrice, units: Units) -> Self {
        Self(i128::from(price.0) * i128::from(units.0))
    }

    pub fn floor(self) -> Money {
        Money(i64::try_from(self.0 / PER_CENT).unwrap_or(i64::MAX))
    }

    pub fn ceil(self) -> Money {
        self.floor() + Money(i64::from(self.0 % PER_CENT > 0))
    }
}

/// The units that `amount` comes to at a fixed price, rounded up.
pub fn units_worth(amount: Money, price: FinePrice) -> Units {
    let price = i128::from(price.0.max(1));
    Units(i64::try_from((i128::from(amount.0) * PER_CENT + price - 1) / price).unwrap_or(i64::MAX))
}

#[derive(Debug, Clone, Copy)]
pub struct Fill {
    pub value: Value,
    pub price: FinePrice,
    pub flow: Units,
}

/// Fills `units` bought, or sold if negative.
pub fn fill(coin: &Coin, rules: &CoinRules, units: Units) -> Fill {
    if rules.depth.is_zero() {
        return Fill { value: Value::at_price(coin.price, units.abs()), price: coin.price, flow: coin.flow };
    }
    // L = 100.5 × depth makes spending the depth move the price 1%.
    let half_cents = 201 * i128::from(rules.depth.0);
    let liquidity = half_cents * (PER_CENT / 2);
    let base = i128::from(coin.base.0.max(1));
    let reserve = |flow: i128| (liquidity - base * flow).max(1);

    let bound = FinePrice::from(if units.is_positive() { rules.ceiling } else { rules.floor });
    let (start, wanted) = (i128::from(coin.flow.0), i128::from(units.0));
    let last_flow = flow_at(liquidity, base, bound.0.into(), units.is_positive());
    // The curve also ends where a flow could no longer be stored.
    let reach = last_flow.clamp(i64::MIN.into(), i64::MAX.into()) - start;
    let on_curve = if units.is_positive() { wanted.min(reach.max(0)) } else { wanted.max(reach.min(0)) };
    let end = start + on_curve;

    let log_ratio = match on_curve.signum() {
        0 => 0,
        side => (side * (ln(reserve(start)) - ln(reserve(end)) + LOG_ERROR)).max(0),
    };
    let curved = scale_down(half_cents * log_ratio, PER_CENT / 2);
    let flat = (wanted - on_curve).abs() * i128::from(bound.0);
    let price = if on_curve == wanted {
        let moved = FinePrice(price_at(liquidity, base, reserve(end)));
        moved.clamp(rules.floor.into(), rules.ceiling.into())
    } else {
        bound
    };
    Fill { value: Value(curved + flat), price, flow: Units(end as i64) }
}

/// The last whole flow, going up or down, whose price has not passed `bound`.
fn flow_at(liquidity: i128, base: i128, bound: i128, rising: bool) -> i128 {
    // L/base − L/bound, with the two remainders compared apart so that nothing overflows.
    let whole = liquidity / base - liquidity / bound;
    let rest = (liquidity % base * bound - liquidity % bound * base).signum();
    if rising { whole + rest.min(0) } else { whole + rest.max(0) }
}

/// `base × L / reserve`, one bit of `base` at a time where the product would overflow.
fn price_at(liquidity: i128, base: i128, reserve: i128) -> i64 {
    let long_division = || {
        let (price, _) = (0..i64::BITS).rev().fold((0_i128, 0), |(price, rest), bit| {
            let rest = 2 * rest + ((base >> bit) & 1) * liquidity;
            (price.saturating_mul(2).saturating_add(rest / reserve), rest % reserve)
        });
        price
    };
    let price = base.checked_mul(liquidity).map_or_else(long_division, |product| product / reserve);
    i64::try_from(price).unwrap_or(i64::MAX)
}

/// A fixed-point number times a whole one, rounded down.
fn scale_down(fixed: i128, factor: i128) -> i128 {
    (fixed >> LOG_BITS) * factor + (((fixed & ((1 << LOG_BITS) - 1)) * factor) >> LOG_BITS)
}
