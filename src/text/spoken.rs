//! Times, multiples and signs as they are said aloud, for a screen reader.

use rust_decimal::Decimal;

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
        self.messages = Messages::new(self.language.catalogue(), self.language.id()).replacing(signs.into());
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
        let away = rust_decimal::RoundingStrategy::MidpointAwayFromZero;
        let factor = rate.to_decimal().round_dp_with_strategy(decimals, away).normalize();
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
mod tests {
    use super::*;
    use crate::text::Language;

    fn both() -> [Text; 2] {
        [Language::English, Language::Spanish].map(|language| Text::new(language).spoken())
    }

    #[test]
    fn a_duration_is_said_in_words() {
        for (seconds, words) in [
            (0, ["0 seconds", "0 segundos"]),
            (61, ["1 minute 1 second", "1 minuto 1 segundo"]),
            (150, ["2 minutes 30 seconds", "2 minutos 30 segundos"]),
            (1200, ["20 minutes", "20 minutos"]),
            (7050, ["1 hour 57 minutes", "1 hora 57 minutos"]),
            (7200, ["2 hours", "2 horas"]),
        ] {
            assert_eq!(both().map(|text| text.duration(Seconds(seconds))), words);
        }
    }

    #[test]
    fn a_multiple_is_said_without_an_idle_decimal() {
        for (percent, words) in [
            (200, ["2 times", "2 veces"]),
            (162, ["1.6 times", "1,6 veces"]),
            (102, ["1.02 times", "1,02 veces"]),
            (100, ["1 time", "1 vez"]),
        ] {
            assert_eq!(both().map(|text| text.multiple(Rate::percent(percent))), words);
        }
    }

    #[test]
    fn coins_keep_only_the_decimals_that_matter() {
        for (millionths, words) in [
            (400_000_000, ["400", "400"]),
            (1_250_000, ["1.25", "1,25"]),
            (299_999_999, ["about 299.99", "cerca de 299,99"]),
            (12_345, ["about 0.0123", "cerca de 0,0123"]),
            (12, ["0.000012", "0,000012"]),
        ] {
            let units = Units(Units::ONE.0 / 1_000_000 * millionths);
            assert_eq!(both().map(|text| text.units(units)), words);
        }
    }

    #[test]
    fn a_sign_in_a_name_is_kept() {
        let [english, _] = both();
        assert_eq!(say!(english, "plain-owner", name = "4×4 2:30"), "owned by 4×4 2:30");
    }
}
