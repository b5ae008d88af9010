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
