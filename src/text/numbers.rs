//! Numbers as each language writes them.

use std::path::Path;

use fluent_bundle::FluentValue;
use rust_decimal::{Decimal, RoundingStrategy};

use super::{Text, say};
use crate::domain::ids::{Maker, Name, PlayerId, RobotId, Symbol, TournamentId, UpgradeId, printable};
use crate::domain::math::mul_div_nearest;
use crate::domain::rules::{ClockRules, Span};
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::Points;
use crate::domain::units::{Money, Power, Rate, Units, Wear};

/// The hour on the arena's clock at which each day begins.
const OPENING_HOUR: i64 = 20;

/// The one way to round, so that a figure reads the same wherever it stands.
pub(super) fn nearest(value: Decimal, decimals: u32) -> Decimal {
    value.round_dp_with_strategy(decimals, RoundingStrategy::MidpointAwayFromZero)
}

pub(super) fn in_percent(rate: Rate) -> Decimal {
    rate.to_decimal() * Decimal::ONE_HUNDRED
}

impl Text {
    /// Groups the digits, and keeps exactly the decimals that the value has.
    pub(super) fn digits(&self, value: Decimal) -> String {
        let (group, point) = self.separators;
        let plain = value.abs().to_string();
        let (whole, fraction) = plain.split_once('.').unwrap_or((&plain, ""));
        let mut written = String::with_capacity(plain.len() + 8);
        if value < Decimal::ZERO {
            written.push('-');
        }
        for (place, digit) in whole.chars().enumerate() {
            if place > 0 && (whole.len() - place).is_multiple_of(3) {
                written.push(group);
            }
            written.push(digit);
        }
        if !fraction.is_empty() {
            written.push(point);
            written.push_str(fraction);
        }
        written
    }

    fn rounded(&self, value: Decimal, decimals: u32) -> String {
        let mut value = nearest(value, decimals);
        value.rescale(decimals);
        self.digits(value)
    }

    fn dollars(&self, value: Decimal) -> String {
        format!("{}${}", if value < Decimal::ZERO { "-" } else { "" }, self.digits(value.abs()))
    }

    pub fn count(&self, count: i64) -> String {
        self.digits(count.into())
    }

    /// Ever shorter ways to write a count, none of which overstates it: `533,410`, `533K`, `0.5M`.
    pub fn spellings(&self, count: i64) -> Vec<String> {
        let mut spellings = vec![self.count(count)];
        for (size, mark) in
            [(1_000_i64, 'K'), (1_000_000, 'M'), (1_000_000_000, 'G'), (1_000_000_000_000, 'T')]
        {
            let share = Decimal::from(count) / Decimal::from(size);
            if count >= 1_000 && share >= Decimal::new(1, 1) {
                let decimals = u32::from(share < Decimal::TEN);
                spellings
                    .push(format!("{}{mark}", self.digits(share.trunc_with_scale(decimals).normalize())));
            }
        }
        spellings
    }

    /// To the cent: `$1,500.00`.
    pub fn money(&self, amount: Money) -> String {
        self.dollars(amount.to_decimal())
    }

    /// Exact, but without cents when there are none: `$1,500`.
    pub fn money_brief(&self, amount: Money) -> String {
        if amount.0 % Money::ONE.0 == 0 {
            self.dollars(amount.to_decimal().trunc())
        } else {
            self.money(amount)
        }
    }

    /// Whole dollars, for narrow columns; millions and beyond are abbreviated.
    pub fn money_whole(&self, amount: Money) -> String {
        let value = amount.to_decimal().trunc();
        let big = [(1_000_000_000_000_i64, "T"), (1_000_000_000, "G"), (1_000_000, "M")];
        match big.into_iter().find(|&(size, _)| value.abs() >= Decimal::from(size) * Decimal::TEN) {
            Some((size, mark)) => {
                format!("{}{mark}", self.dollars((value / Decimal::from(size)).trunc_with_scale(1)))
            }
            None => self.dollars(value),
        }
    }

    /// A change, always with its sign: `+$200.00`.
    pub fn gain(&self, amount: Money) -> String {
        format!("{}{}", if amount.is_positive() { "+" } else { "" }, self.money(amount))
    }

    pub fn gain_whole(&self, amount: Money) -> String {
        format!("{}{}", if amount >= Money::ONE { "+" } else { "" }, self.money_whole(amount))
    }

    pub fn units(&self, units: Units) -> String {
        if self.is_spoken {
            return self.spoken_units(units);
        }
        self.digits(units.to_decimal().normalize())
    }

    pub fn power(&self, power: Power) -> String {
        self.rounded(power.to_decimal(), 1)
    }

    pub fn wear(&self, wear: Wear) -> String {
        self.rounded(wear.to_decimal(), 1)
    }

    /// Rounded down, so that only a whole robot reads 100%.
    pub fn condition(&self, condition: Wear) -> String {
        format!("{}%", condition.0 / Wear::ONE.0)
    }

    /// Whole percents, with a decimal near the ends so that nothing uncertain reads 0% or 100%.
    pub fn chance(&self, chance: Rate) -> String {
        let percent = in_percent(chance);
        match chance {
            Rate::ZERO | Rate::ONE => self.percent(chance),
            _ if chance < Rate::percent(1).times_down(Rate::percent(10)) => {
                format!("<{}%", self.digits(Decimal::new(1, 1)))
            }
            _ if chance < Rate::percent(10) || chance > Rate::percent(99) => {
                format!("{}%", self.digits(percent.trunc_with_scale(1)))
            }
            _ => format!("{}%", self.rounded(percent, 0)),
        }
    }

    /// Without a decimal, for where there is no room: `<1%`, `62%`, `>99%`.
    pub fn chance_whole(&self, chance: Rate) -> String {
        match chance {
            Rate::ZERO | Rate::ONE => self.percent(chance),
            _ if chance < Rate::percent(1) => "<1%".to_owned(),
            _ if chance > Rate::percent(99) => ">99%".to_owned(),
            _ => format!("{}%", self.rounded(in_percent(chance), 0)),
        }
    }

    /// A chance that never seems to be on the wrong side of a band's edge: `85.1%` beside `65–85%`.
    pub fn chance_beside(&self, chance: Rate, band: Span<Rate>) -> String {
        let (usual, percent) = (self.chance(chance), in_percent(chance));
        let seems_inside = usual == self.percent(band.min)
            || usual == self.percent(band.max)
            || (band.min..=band.max).contains(&chance.rounded_to(Rate::percent(1)));
        let away = match (chance < band.min, chance > band.max, seems_inside) {
            (true, _, true) => RoundingStrategy::ToNegativeInfinity,
            (_, true, true) => RoundingStrategy::ToPositiveInfinity,
            (false, false, false) => return self.percent(chance),
            _ => return usual,
        };
        format!("{}%", self.digits(percent.round_dp_with_strategy(1, away)))
    }

    /// A rate from the rules, with up to two decimals: `2%`, `0.3%`.
    pub fn percent(&self, rate: Rate) -> String {
        format!("{}%", self.digits(nearest(in_percent(rate), 2).normalize()))
    }

    /// A move of price, always with its sign: `+1.2%`.
    pub fn change(&self, rate: Rate, decimals: u32) -> String {
        let is_visible = in_percent(rate.abs()) >= Decimal::new(5, decimals + 1);
        let sign = if rate < Rate::ZERO && is_visible { '-' } else { '+' };
        format!("{sign}{}%", self.rounded(in_percent(rate.abs()), decimals))
    }

    /// A bare factor: `0.3`.
    pub fn factor(&self, rate: Rate) -> String {
        self.digits(rate.to_decimal().normalize())
    }

    /// What a bet is multiplied by: `×3.1`.
    pub fn multiple(&self, rate: Rate) -> String {
        if self.is_spoken {
            return self.spoken_multiple(rate);
        }
        format!("×{}", self.rounded(rate.to_decimal(), u32::from(rate < Rate::whole(100))))
    }

    /// Minutes and seconds, `2:30`; from an hour on, `1h45m`.
    pub fn duration(&self, time: Seconds) -> String {
        if self.is_spoken {
            return self.spoken_duration(time);
        }
        match time.0 / 60 {
            minutes @ 60.. => format!("{}h{:02}m", minutes / 60, minutes % 60),
            minutes => format!("{minutes}:{:02}", time.0 % 60),
        }
    }

    /// The time of day on the arena's clock: `20:35`.
    pub fn clock(&self, clock: &ClockRules, day: Day, moment: Seconds) -> String {
        let minutes = (OPENING_HOUR * 60 + (moment - clock.start_of(day)).0 / 60).rem_euclid(24 * 60);
        format!("{:02}:{:02}", minutes / 60, minutes % 60)
    }

    pub fn ordinal(&self, rank: u32) -> String {
        let ending = if (11..=13).contains(&(rank % 100)) { 0 } else { rank % 10 };
        say!(self, "ordinal", rank = rank, ending = ending)
    }
}

/// One bar for each amount, from the lowest of them to the highest.
pub fn sparkline(amounts: &[Money]) -> String {
    // The two tallest bars are left out, so that lines above one another stay apart.
    const BARS: [char; 6] = ['▁', '▂', '▃', '▄', '▅', '▆'];
    let (low, high) = (
        amounts.iter().min().copied().unwrap_or_default(),
        amounts.iter().max().copied().unwrap_or_default(),
    );
    amounts
        .iter()
        .map(|&amount| BARS[mul_div_nearest((amount - low).0, 5, (high - low).0).clamp(0, 5) as usize])
        .collect()
}

/// A value that can fill a place in a message.
pub trait Arg {
    fn value(&self, text: &Text) -> FluentValue<'_>;

    fn is_a_path(&self) -> bool {
        false
    }
}

impl Arg for &Path {
    fn value(&self, _: &Text) -> FluentValue<'_> {
        String::from_iter(self.to_string_lossy().chars().map(printable)).into()
    }

    fn is_a_path(&self) -> bool {
        true
    }
}

/// A written amount. Only a number can choose a message's singular, so `1` is made one again.
fn counted(written: String) -> FluentValue<'static> {
    if written == "1" { 1_u32.into() } else { written.into() }
}

macro_rules! args {
    ($($($kind:ty),+ => |$this:ident, $text:pat_param| $value:expr;)*) => {$($(
        impl Arg for $kind {
            fn value(&self, $text: &Text) -> FluentValue<'_> {
                let $this = self;
                $value.into()
            }
        }
    )+)*};
}

args! {
    u32, usize => |count, _| *count;
    bool => |yes, _| if *yes { "yes" } else { "no" };
    &str => |word, _| *word;
    Name => |name, text| text.name(name);
    String, Symbol, Maker, UpgradeId => |word, _| word.as_str();
    Day, PlayerId, RobotId => |id, _| id.0;
    TournamentId => |id, text| text.named(id.as_str());
    Money => |amount, text| text.money_brief(*amount);
    Units => |units, text| text.units(*units);
    Power, Wear => |points, text| counted(text.digits(nearest(points.to_decimal(), 1).normalize()));
    Rate => |rate, text| text.percent(*rate);
    Points => |points, text| counted(text.count(points.0));
    Seconds => |time, text| text.duration(*time);
}
