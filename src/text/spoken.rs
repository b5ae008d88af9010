//! Times, multiples and signs as they are said aloud, for a screen reader.

use rust_decimal::Decimal;

use super::numbers::nearest;
use super::{Messages, Text, say};
use crate::domain::time::Seconds;
use crate::domain::units::{Rate, Units};

impl Text {
    /// The same language, with words in place of the notation that is meant for the eye.
    pub fn spoken(mut self) -> Self {
        // Changed in the messages themselves, so that a name which holds one of these signs stays as it is.
        let signs = [
            ("}×", format!("}} {}", say!(self, "spoken-times-as-much"))),
            ("×", format!(" {} ", say!(self, "spoken-multiplied-by"))),
            ("÷", say!(self, "spoken-divided-by")),
            ("²", format!(" {}", say!(self, "spoken-squared"))),
        ];
        self.messages = Messages::new(self.language).replacing(signs.into());
        self.is_spoken = true;
        self
    }

    pub fn is_spoken(&self) -> bool {
        self.is_spoken
    }

    /// `2 minutes 30 seconds`; from an hour on, without the seconds.
    pub(super) fn spoken_duration(&self, time: Seconds) -> String {
        let total = usize::try_from(time.0).unwrap_or(0);
        let (hours, minutes) = (total / 3600, total / 60 % 60);
        let seconds = if hours == 0 { total % 60 } else { 0 };
        let parts = [
            (hours > 0).then(|| say!(self, "spoken-hours", count = hours)),
            (minutes > 0).then(|| say!(self, "spoken-minutes", count = minutes)),
            (seconds > 0 || total == 0).then(|| say!(self, "spoken-seconds", count = seconds)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// `2 times`. Just above one, the second decimal is the whole gain.
    pub(super) fn spoken_multiple(&self, rate: Rate) -> String {
        let decimals = if rate < Rate::percent(110) { 2 } else { u32::from(rate < Rate::whole(100)) };
        let factor = nearest(rate.to_decimal(), decimals).normalize();
        say!(self, "spoken-multiple", factor = self.digits(factor), once = factor == Decimal::ONE)
    }

    /// Two decimals, or three figures of less than one coin. Never more than there is.
    pub(super) fn spoken_units(&self, units: Units) -> String {
        let exact = units.to_decimal().normalize();
        let is_enough = |short: &Decimal| short.mantissa().abs() >= 100;
        let mut shortened = (2..exact.scale()).map(|decimals| exact.trunc_with_scale(decimals));
        match shortened.find(is_enough) {
            Some(short) => say!(self, "spoken-about", amount = self.digits(short.normalize())),
            None => self.digits(exact),
        }
    }
}

#[cfg(test)]
mod tests;
