//! Every word that a player reads, in each language, with its number format.

mod amounts;
mod career_events;
mod career_manual;
mod clauses;
mod events;
mod gadgets;
mod grammar;
mod ladder;
mod locale;
mod manual;
mod messages;
mod names;
mod numbers;
mod refusals;
mod spoken;
#[cfg(test)]
mod tests;
mod town;
mod winter;

use std::cell::RefCell;
use std::collections::HashSet;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use messages::Messages;

pub use amounts::{BadAmount, Typed};
pub use career_events::{is_training, merging_of, rebuilds_are_told};
pub use career_manual::FamilyPage;
pub use ladder::Cue;
pub use locale::Locale;
pub use manual::Page;
pub use numbers::{Arg, sparkline};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

/// One file a topic, so that all the words of a command stand together. In an event's message, `$you`
/// is "yes" when the reader did it, and `$who` is the name of whoever did.
macro_rules! catalogue {
    ($folder:literal) => {
        concat!(
            include_str!(concat!($folder, "/season.ftl")),
            include_str!(concat!($folder, "/fights.ftl")),
            include_str!(concat!($folder, "/robots.ftl")),
            include_str!(concat!($folder, "/market.ftl")),
            include_str!(concat!($folder, "/tournaments.ftl")),
            include_str!(concat!($folder, "/rivals.ftl")),
            include_str!(concat!($folder, "/manual.ftl")),
            include_str!(concat!($folder, "/files.ftl")),
            include_str!(concat!($folder, "/limits.ftl")),
            include_str!(concat!($folder, "/screen.ftl")),
            include_str!(concat!($folder, "/plain.ftl")),
            include_str!(concat!($folder, "/gadgets.ftl")),
            include_str!(concat!($folder, "/career.ftl")),
            include_str!(concat!($folder, "/town-refusals.ftl")),
            include_str!(concat!($folder, "/town.ftl")),
            include_str!(concat!($folder, "/stops.ftl")),
            include_str!(concat!($folder, "/town-screen.ftl")),
            include_str!(concat!($folder, "/plain-town.ftl")),
            include_str!(concat!($folder, "/winter.ftl")),
            include_str!(concat!($folder, "/ring.ftl")),
            include_str!(concat!($folder, "/refit.ftl")),
            include_str!(concat!($folder, "/builds.ftl")),
            include_str!(concat!($folder, "/division.ftl")),
            include_str!(concat!($folder, "/plain-career.ftl")),
            include_str!(concat!($folder, "/ladder.ftl")),
            include_str!(concat!($folder, "/voices.ftl")),
            include_str!(concat!($folder, "/seasons.ftl")),
            include_str!(concat!($folder, "/history.ftl")),
            include_str!(concat!($folder, "/replay.ftl")),
            include_str!(concat!($folder, "/friends.ftl")),
            include_str!(concat!($folder, "/door.ftl")),
            include_str!(concat!($folder, "/hosted.ftl")),
            include_str!(concat!($folder, "/club.ftl")),
            include_str!(concat!($folder, "/lobby.ftl")),
        )
    };
}

impl Language {
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
        }
    }

    fn catalogue(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Spanish => catalogue!("es"),
        }
    }

    fn id(self) -> unic_langid::LanguageIdentifier {
        let code = match self {
            Self::English => "en",
            Self::Spanish => "es",
        };
        code.parse().unwrap_or_default()
    }

    /// Its marks between groups of digits and before decimals, where a region has no others.
    fn separators(self) -> (char, char) {
        match self {
            Self::English => (',', '.'),
            Self::Spanish => ('.', ','),
        }
    }
}

/// `say!(text, "key", name = value, …)`: a message, with each value in the language's format.
macro_rules! say {
    ($text:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $text.say($key, &[$((stringify!($name), &$value as &dyn $crate::text::Arg)),*])
    };
}
pub(crate) use say;

pub struct Text {
    language: Language,
    separators: (char, char),
    messages: Messages,
    /// See [`Text::for_game`].
    taken_names: RefCell<HashSet<String>>,
    is_spoken: bool,
    is_hosted: bool,
}

impl Text {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            separators: language.separators(),
            taken_names: RefCell::default(),
            messages: Messages::new(language),
            is_spoken: false,
            is_hosted: false,
        }
    }

    pub fn english() -> Self {
        Self::new(Language::English)
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// For a visitor to a server. A message gives way to its `hosted-` form, and one that has no such form
    /// and would name a file is never said.
    pub fn hosted(self) -> Self {
        Self { is_hosted: true, ..self }
    }

    fn find_hosted(&self, key: &str, args: &[(&str, &dyn Arg)]) -> Option<String> {
        let harmless = Vec::from_iter(args.iter().copied().filter(|(_, value)| !value.is_a_path()));
        let usual = if harmless.len() == args.len() { key } else { "trouble-at-the-host" };
        self.find(&format!("hosted-{key}"), &harmless).or_else(|| self.find(usual, &harmless))
    }

    pub fn say(&self, key: &str, args: &[(&str, &dyn Arg)]) -> String {
        let message = if self.is_hosted { self.find_hosted(key, args) } else { self.find(key, args) };
        debug_assert!(message.is_some(), "no message {key}");
        message.unwrap_or_else(|| key.to_owned())
    }

    /// The message for one of a set of words: `say_of("style", "dealer")` is `style-dealer`.
    pub fn say_of(&self, set: &str, word: impl Into<&'static str>) -> String {
        self.say(&format!("{set}-{}", word.into()), &[])
    }

    fn find(&self, key: &str, args: &[(&str, &dyn Arg)]) -> Option<String> {
        if !self.messages.has(key) {
            return None;
        }
        let args: FluentArgs =
            args.iter().map(|&(name, value)| -> (_, FluentValue) { (name, value.value(self)) }).collect();
        self.messages.format(key, &args)
    }

    /// A name from the rules: translated if it is a built-in one, else as its author wrote it.
    pub fn named(&self, name: &str) -> String {
        self.find(&key_of_name(name), &[]).unwrap_or_else(|| name.to_owned())
    }
}

/// A key holds only letters, digits and hyphens.
fn key_of_name(name: &str) -> String {
    format!("named-{}", name.to_lowercase().replace(' ', "-").replace(['\'', '!'], "").replace('&', "and"))
}
