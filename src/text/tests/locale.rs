//! What the environment says of language, separators and encoding.

use crate::domain::units::Money;
use crate::text::{Language, Locale, Text, Typed};

/// From words such as `LANG=es_MX`.
fn locale(variables: &str) -> Locale {
    Locale::read(|name| {
        variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')).map(str::to_owned)
    })
}

fn language(variables: &str) -> Language {
    Text::in_locale(None, &locale(variables)).language()
}

#[test]
fn the_language_is_the_first_of_those_asked_for_that_has_a_catalogue() {
    for name in ["es", "es_ES.UTF-8", "es-MX", "ES_ar", "es@euro", "es.UTF-8"] {
        assert_eq!(language(&format!("LANG={name}")), Language::Spanish, "{name}");
    }
    for name in ["", "C", "POSIX", "en_GB.UTF-8", "est", "et_EE", "ca_ES", "_es"] {
        assert_eq!(language(&format!("LANG={name}")), Language::English, "{name}");
    }
    assert_eq!(language("LANGUAGE=ca:es LANG=en_US"), Language::Spanish);
    assert_eq!(language("LANGUAGE=ca:en:es LANG=es_ES"), Language::English);
    assert_eq!(language("LANGUAGE=ca LANG=es_ES"), Language::Spanish);
    assert_eq!(language("LC_ALL=C LANG=es_ES"), Language::English);
}

#[test]
fn separators_follow_the_region_in_writing_and_in_reading() {
    let cases = [
        ("LANG=es_MX.UTF-8", "$1,500.00"),
        ("LANG=es-419", "$1,500.00"),
        ("LANGUAGE=es LANG=en_US", "$1,500.00"),
        ("LANG=es_AR", "$1.500,00"),
        ("LANG=es_MX LC_NUMERIC=es_ES", "$1.500,00"),
        ("LANG=es_CR", "$1\u{a0}500,00"),
        ("LANG=en_GB", "$1,500.00"),
        ("LANG=en_DK", "$1.500,00"),
        ("LANG=de_CH", "$1'500.00"),
    ];
    let sum = Money::whole(1500);
    for (variables, written) in cases {
        let text = Text::in_locale(None, &locale(variables));
        assert_eq!(text.money(sum), written, "{variables}");
        for typed in [written, &written[1..written.len() - 3]] {
            assert_eq!(text.read_amount(typed), Ok(Typed::Exact(sum)), "{variables}: {typed}");
        }
    }
}

#[test]
fn the_examples_of_an_amount_follow_the_region() {
    for (variables, examples) in [("LANG=es_MX", "$1,500.50, 1.5k"), ("LANG=es_ES", "$1.500,50, 1,5k")] {
        let text = Text::in_locale(None, &locale(variables));
        let told = text.bad_amount(&text.read_amount::<Money>("lots").unwrap_err());
        assert!(told.contains(examples), "{told}");
    }
}

#[test]
#[cfg(unix)]
fn only_a_locale_that_is_set_and_names_no_utf_8_lacks_it() {
    for variables in ["", "LANG=C.utf8", "LC_CTYPE=UTF-8 LANG=C", "LANG=ca_ES.UTF-8@valencia"] {
        assert!(locale(variables).is_utf8, "{variables}");
    }
    for variables in ["LANG=es_ES", "LANG=es_ES.ISO-8859-15@euro", "LC_ALL=POSIX LANG=en_US.UTF-8"] {
        assert!(!locale(variables).is_utf8, "{variables}");
    }
}
