//! The language, number format and encoding that the player's system asks for.

use super::{Language, Text};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Locale {
    /// The first of those asked for that has a catalogue.
    pub language: Option<Language>,
    /// Whose way of writing numbers applies, such as `MX`.
    region: Option<String>,
    pub is_utf8: bool,
}

/// The marks between groups of digits and before decimals, and the regions that use them.
type Custom = ((char, char), &'static str);

/// From CLDR 48: where a language's marks differ from its usual ones.
const ENGLISH_CUSTOMS: &[Custom] = &[
    (('.', ','), "AT BE DE DK ES ID IT NL PL RO SI"),
    (('\u{a0}', ','), "CZ EE FI FR GE HU LT LV NO PT SE SK UA ZA"),
    (('\'', '.'), "CH"),
];
const SPANISH_CUSTOMS: &[Custom] =
    &[((',', '.'), "419 BR BZ CU DO GT HN MX NI PA PE PR SV US"), (('\u{a0}', ','), "CR")];

impl Locale {
    /// By the rules of POSIX, with GNU's list of languages.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let category = |name| ["LC_ALL", name, "LANG"].into_iter().find_map(&variable);
        let (list, messages) = (variable("LANGUAGE").unwrap_or_default(), category("LC_MESSAGES"));
        let asked = || list.split(':').chain(messages.as_deref());
        let region = category("LC_NUMERIC").and_then(|name| region_of(&name));
        Self {
            language: asked().find_map(language_of),
            region: region.or_else(|| asked().find_map(region_of)),
            // Containers often set no locale, and are nearly always seen through a UTF-8 terminal.
            is_utf8: cfg!(windows)
                || category("LC_CTYPE")
                    .is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8")),
        }
    }

    /// Fills what is not known from the names of locales, the most wanted first.
    pub fn or_preferring(self, preferred: &[String]) -> Self {
        Self {
            language: self.language.or(preferred.iter().find_map(|name| language_of(name))),
            region: self.region.or(preferred.first().and_then(|name| region_of(name))),
            ..self
        }
    }

    /// The marks between groups of digits, and before decimals.
    pub fn separators(&self, language: Language) -> (char, char) {
        let customs = match language {
            Language::English => ENGLISH_CUSTOMS,
            Language::Spanish => SPANISH_CUSTOMS,
        };
        let is_here = |regions: &str| regions.split(' ').any(|region| Some(region) == self.region.as_deref());
        customs.iter().find(|(_, regions)| is_here(regions)).map_or(language.separators(), |custom| custom.0)
    }
}

/// The parts of a name such as `es_MX.UTF-8` or `es-Latn-MX`, without its encoding.
fn subtags(name: &str) -> impl Iterator<Item = &str> {
    name.split(['.', '@']).next().unwrap_or_default().split(['-', '_'])
}

fn language_of(name: &str) -> Option<Language> {
    match subtags(name).next()?.to_lowercase().as_str() {
        "en" => Some(Language::English),
        "es" => Some(Language::Spanish),
        _ => None,
    }
}

fn region_of(name: &str) -> Option<String> {
    subtags(name).skip(1).find(|subtag| (2..=3).contains(&subtag.len())).map(str::to_uppercase)
}

impl Text {
    /// In the language that the player chose, else in the locale's; with their region's separators.
    pub fn in_locale(chosen: Option<Language>, locale: &Locale) -> Self {
        let language = chosen.or(locale.language).unwrap_or_default();
        Self { separators: locale.separators(language), ..Self::new(language) }
    }
}
