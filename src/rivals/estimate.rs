//! Rough arithmetic, for weighing one choice against another.
//!
//! It uses only `+ − × ÷` and `sqrt`, which give the same bits on every machine; std's `ln` and
//! `exp` do not. What a rival then asks for is exact again.

use std::f64::consts::LN_2;

use crate::domain::robots::{Matchup, resale_share};
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::tournament::Points;
use crate::domain::units::{FinePrice, Money, Power, Rate, Units, Wear};

pub type Dollars = f64;
/// From 0 to 1.
pub type Chance = f64;

pub trait Rough {
    /// In the unit in which it is written: dollars, points, coins, seconds.
    fn rough(self) -> f64;
}

macro_rules! rough {
    ($($name:ident / $one:expr),*) => {$(
        impl Rough for $name {
            fn rough(self) -> f64 {
                self.0 as f64 * (1.0 / $one as f64)
            }
        }
    )*};
}

rough!(Money / Money::ONE.0, Power / Power::ONE.0, Wear / Wear::ONE.0, Rate / Rate::ONE.0);
rough!(Units / Units::ONE.0, FinePrice / FinePrice::ONE.0, Seconds / 1, Points / 1);

/// Its chance of a win.
impl Rough for Matchup<'_> {
    fn rough(self) -> Chance {
        let (wins, out_of) = self.exact_chance();
        wins as f64 / out_of as f64
    }
}

/// What the house pays, on average, for a point of effective power.
pub fn point_value(rules: &Rules) -> Dollars {
    rules.robots.price_per_point.rough() * resale_share(rules).rough()
}

/// The share by which a story moves its coin, on average.
pub fn usual_story(rules: &Rules) -> f64 {
    (rules.news.size.min + rules.news.size.max).rough() / 2.0
}

/// Whole dollars, as a person would name them.
pub fn money(dollars: Dollars) -> Money {
    Money::whole(dollars as i64)
}

pub fn units(coins: f64) -> Units {
    Units((coins * Units::ONE.0 as f64) as i64)
}

/// The natural logarithm of a positive number, to four decimals.
pub fn ln(number: f64) -> f64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let bits = number.to_bits();
    let (twos, mantissa) = ((bits >> 52) as i64 - 1023, f64::from_bits(bits & FRACTION | 1_f64.to_bits()));
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let square = z * z;
    twos as f64 * LN_2 + 2.0 * z * (1.0 + square * (1.0 / 3.0 + square * (0.2 + square / 7.0)))
}

/// `e` to a modest power.
pub fn exp(power: f64) -> f64 {
    let small = power.clamp(-40.0, 40.0) / 256.0;
    (0..8).fold(1.0 + small * (1.0 + small * (0.5 + small / 6.0)), |root, _| root * root)
}

/// The item with the highest score, and that score; the first of equals.
pub fn best<T>(scored: impl IntoIterator<Item = (T, f64)>) -> Option<(T, f64)> {
    let mut best: Option<(T, f64)> = None;
    for next in scored {
        if best.as_ref().is_none_or(|best| next.1 > best.1) {
            best = Some(next);
        }
    }
    best
}
