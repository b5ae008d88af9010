//! Exact amounts: whole counts of a smallest step, read and written as decimal text.
//!
//! Their operators saturate, so nothing wraps or panics; commands refuse results past each `MAX`.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};
use std::str::FromStr;

use rust_decimal::Decimal;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::math::{mul_div_down, mul_div_up};

/// Why some text is not an amount.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AmountError {
    #[error("is not a number; write digits with a point, such as 1500.50")]
    NotANumber,
    #[error("has too many decimals; use at most {0}")]
    TooManyDecimals(u32),
    #[error("is too large; use a smaller number")]
    TooLarge,
}

fn parse_steps(text: &str, decimals: u32) -> Result<i64, AmountError> {
    let text = text.trim();
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if whole.len() + fraction.len() == 0 || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit())
    {
        return Err(AmountError::NotANumber);
    }
    let spare_zeros = fraction.len() - fraction.trim_end_matches('0').len();
    if fraction.len() - spare_zeros > decimals as usize {
        return Err(AmountError::TooManyDecimals(decimals));
    }
    let short = &text[..text.len() - spare_zeros.min(fraction.len().saturating_sub(decimals as usize))];
    let value = Decimal::from_str_exact(short).map_err(|_| AmountError::TooLarge)?;
    let steps = value.mantissa().checked_mul(10_i128.pow(decimals.saturating_sub(value.scale())));
    steps.and_then(|steps| i64::try_from(steps).ok()).ok_or(AmountError::TooLarge)
}

/// Reads an amount from a string or from any kind of number.
struct AmountVisitor<T>(std::marker::PhantomData<T>);

impl<T: FromStr<Err = AmountError>> de::Visitor<'_> for AmountVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an amount, such as 25 or \"25.50\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse()
            .map_err(|why| E::custom(format_args!("{:?} {why}", text.chars().take(30).collect::<String>())))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }

    // The shortest text that gives this float is the text that was written, so nothing is rounded.
    fn visit_f64<E: de::Error>(self, number: f64) -> Result<T, E> {
        self.visit_str(&number.to_string())
    }
}

macro_rules! amount {
    ($(#[$doc:meta])* $name:ident, $decimals:literal, max $max:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) i64);

        #[allow(dead_code, reason = "each unit needs its own few of these")]
        impl $name {
            /// None of it.
            pub const ZERO: Self = Self(0);
            pub(crate) const DECIMALS: u32 = $decimals;
            pub(crate) const ONE: Self = Self(10_i64.pow($decimals));
            pub(crate) const MAX: Self = Self::whole($max);

            /// A whole number of them.
            pub const fn whole(count: i64) -> Self {
                Self(count.saturating_mul(Self::ONE.0))
            }

            /// The exact value.
            pub fn to_decimal(self) -> Decimal {
                Decimal::new(self.0, $decimals)
            }

            pub(crate) const fn is_zero(&self) -> bool {
                self.0 == 0
            }

            pub(crate) const fn is_positive(self) -> bool {
                self.0 > 0
            }

            pub(crate) const fn abs(self) -> Self {
                Self(self.0.saturating_abs())
            }

            #[inline]
            pub(crate) fn times_down(self, rate: Rate) -> Self {
                Self(mul_div_down(self.0, rate.0, Rate::ONE.0))
            }

            pub(crate) fn times_up(self, rate: Rate) -> Self {
                Self(mul_div_up(self.0, rate.0, Rate::ONE.0))
            }

            /// This as a fraction of `whole`, rounded down; zero of nothing.
            pub(crate) fn share_of(self, whole: Self) -> Rate {
                Rate(mul_div_down(self.0, Rate::ONE.0, whole.0))
            }

            /// The point that lies `share` of the way from here to `end`.
            #[inline]
            pub(crate) fn toward(self, end: Self, share: Rate) -> Self {
                self + (end - self).times_down(share)
            }

            /// The nearest multiple of `step`.
            pub(crate) fn rounded_to(self, step: Self) -> Self {
                Self(self.0.saturating_add(step.0 / 2).div_euclid(step.0).saturating_mul(step.0))
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self(self.0.saturating_neg())
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
                amounts.fold(Self::ZERO, Add::add)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_any(AmountVisitor(std::marker::PhantomData))
            }
        }
    };
}

macro_rules! plain_decimal_text {
    ($($name:ident),*) => {$(
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{}", self.to_decimal())
            }
        }

        impl FromStr for $name {
            type Err = AmountError;
            fn from_str(text: &str) -> Result<Self, AmountError> {
                parse_steps(text, Self::DECIMALS).map(Self)
            }
        }
    )*};
}

amount!(
    /// Money, in whole cents. Written in dollars: `"1500.50"`.
    Money, 2, max 100_000_000_000_000
);
amount!(
    /// An amount of a coin, in whole millionths.
    Units, 6, max 10_000_000_000
);
amount!(
    /// A robot's power, in whole hundredths of a point.
    Power, 2, max 1_000_000_000
);
amount!(
    /// Points of wear or of condition, from 0 to 100, in whole hundredths.
    Wear, 2, max 100
);
amount!(
    /// A coin's price with its remainder below the cent, so that small moves are not lost.
    FinePrice, 8, max 1_000_000_000
);
amount!(
    /// A fraction or a chance, in whole billionths. Written `0.02` or `"2%"`.
    Rate, 9, max 1_000_000
);
plain_decimal_text!(Money, Units, Power, Wear, FinePrice);

impl Rate {
    pub(crate) const fn percent(percent: i64) -> Self {
        Self(percent * (Self::ONE.0 / 100))
    }

    /// What is left of the whole.
    pub(crate) fn complement(self) -> Self {
        Self::ONE - self
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.to_decimal().normalize())
    }
}

impl FromStr for Rate {
    type Err = AmountError;
    fn from_str(text: &str) -> Result<Self, AmountError> {
        match text.trim().strip_suffix('%') {
            Some(percent) => parse_steps(percent, Self::DECIMALS - 2).map(Self),
            None => parse_steps(text, Self::DECIMALS).map(Self),
        }
    }
}

impl Money {
    pub(crate) const CENT: Self = Self(1);

    pub(crate) fn doubled(self, times: u32) -> Self {
        Self(self.0.saturating_mul(2_i64.saturating_pow(times)))
    }
}

impl FinePrice {
    pub(crate) const PER_CENT: i64 = Self::ONE.0 / Money::ONE.0;

    /// The price as it is quoted, in whole cents.
    pub(crate) fn quoted(self) -> Money {
        Money(self.0 / Self::PER_CENT)
    }
}

impl From<Money> for FinePrice {
    fn from(price: Money) -> Self {
        Self(price.0.saturating_mul(Self::PER_CENT))
    }
}
