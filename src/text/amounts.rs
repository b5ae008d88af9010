//! Amounts as people type them: `1500`, `$1,500.50`, `1.5k`, `25%`, `max`.

use std::str::FromStr;

use rust_decimal::Decimal;

use super::{Text, say};
use crate::domain::units::{AmountError, Money, Rate};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Typed<T> {
    Exact(T),
    /// A share of whatever the field is measured against.
    Share(Rate),
    Max,
}

impl<T> Typed<T> {
    /// The amount meant, where `share` takes a percentage of the whole and `max` is `most`.
    pub fn meaning(self, share: impl FnOnce(Rate) -> T, most: T) -> T {
        match self {
            Self::Exact(amount) => amount,
            Self::Share(rate) => share(rate),
            Self::Max => most,
        }
    }
}

/// Why some typed text is not the amount that was asked for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BadAmount {
    Empty,
    Negative,
    Unreadable(AmountError),
    NotALimit,
}

impl Text {
    pub fn bad_amount(&self, problem: &BadAmount) -> String {
        let short = format!("1{}5k", self.separators.1);
        match *problem {
            BadAmount::Empty => say!(self, "amount-empty", short = short),
            BadAmount::Negative => say!(self, "amount-negative"),
            BadAmount::Unreadable(AmountError::TooManyDecimals(most)) => {
                say!(self, "amount-decimals", most = most)
            }
            BadAmount::Unreadable(AmountError::TooLarge) => say!(self, "amount-too-large"),
            BadAmount::Unreadable(AmountError::NotANumber) => {
                say!(self, "amount-unreadable", exact = self.money(Money(150_050)), short = short)
            }
            BadAmount::NotALimit => say!(self, "limit-unreadable"),
        }
    }

    /// A typed sum of money. A percentage is one of `whole`, and `max` is `most`.
    pub fn read_money(&self, typed: &str, whole: Money, most: Money) -> Result<Money, BadAmount> {
        Ok(self.read_amount(typed)?.meaning(|share| whole.times_down(share), most))
    }

    /// A limit that the player sets themselves; `-` is none.
    pub fn read_limit(&self, typed: &str) -> Result<Option<Money>, BadAmount> {
        match typed.trim() {
            "" | "-" => Ok(None),
            typed => match self.read_amount(typed)? {
                Typed::Exact(cap) if cap <= Money::MAX => Ok(Some(cap)),
                Typed::Max => Ok(None),
                _ => Err(BadAmount::NotALimit),
            },
        }
    }

    /// A limit in whole minutes of a day; 0 is none.
    pub fn read_minutes(&self, typed: &str) -> Result<u32, BadAmount> {
        const IN_A_DAY: i64 = 24 * 60;
        Ok(self.read_limit(typed)?.map_or(0, |minutes| (minutes.0 / Money::ONE.0).min(IN_A_DAY) as u32))
    }

    /// Reads an amount, or says what is wrong with it.
    pub fn read_amount<T: FromStr<Err = AmountError>>(&self, typed: &str) -> Result<Typed<T>, BadAmount> {
        let is_ornament = |c: char| c == '$' || c.is_whitespace() || (c == '\'' && c == self.separators.0);
        let typed = typed.replace(is_ornament, "").to_lowercase();
        if typed.is_empty() {
            return Err(BadAmount::Empty);
        }
        if typed.starts_with(['-', '−']) {
            return Err(BadAmount::Negative);
        }
        self.read_words(&typed).map_err(BadAmount::Unreadable)
    }

    fn read_words<T: FromStr<Err = AmountError>>(&self, typed: &str) -> Result<Typed<T>, AmountError> {
        if ["max", "máx", "all", "todo"].contains(&typed) {
            return Ok(Typed::Max);
        }
        if let Some(percent) = typed.strip_suffix('%') {
            return format!("{}%", self.read_digits(percent)?).parse().map(Typed::Share);
        }
        let scaled = [('k', 1000), ('m', 1_000_000)]
            .into_iter()
            .find_map(|(mark, size)| Some((typed.strip_suffix(mark)?, size)));
        let (digits, size) = scaled.unwrap_or((typed, 1));
        let value = self.read_digits(digits)?.checked_mul(size.into()).ok_or(AmountError::TooLarge)?;
        value.to_string().parse().map(Typed::Exact)
    }

    /// A mark groups digits only where it could: so `1,5` is one and a half in either language,
    /// while `1,500` follows the region.
    fn read_digits(&self, typed: &str) -> Result<Decimal, AmountError> {
        let is_mark = |c: char| c == '.' || c == ',';
        if !typed.chars().all(|c| c.is_ascii_digit() || is_mark(c))
            || !typed.chars().any(|c| c.is_ascii_digit())
        {
            return Err(AmountError::NotANumber);
        }
        let is_grouped = |digits: &str, mark: char| {
            let mut groups = digits.split(mark);
            let leads =
                groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'));
            let only_digits = digits.chars().all(|c| c == mark || !is_mark(c));
            leads && only_digits && groups.all(|group| group.len() == 3)
        };
        let (group, point) = self.separators;
        let all_whole =
            is_grouped(typed, group) || (typed.matches(point).count() > 1 && is_grouped(typed, point));
        let (whole, fraction) = match typed.rfind(is_mark) {
            Some(at) if !all_whole => {
                let (whole, other_mark) =
                    (&typed[..at], if typed[at..].starts_with('.') { ',' } else { '.' });
                if whole.contains(is_mark) && !is_grouped(whole, other_mark) {
                    return Err(AmountError::NotANumber);
                }
                (whole, &typed[at + 1..])
            }
            _ => (typed, ""),
        };
        let plain = format!("0{}.{fraction}0", whole.replace(is_mark, ""));
        Decimal::from_str_exact(&plain).map(|value| value.normalize()).map_err(|_| AmountError::TooLarge)
    }
}
