//! A language's messages. Each is parsed when it is first said, since a sitting needs few of them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use strum::VariantArray;

use super::{Language, grammar};

/// Each message as it is written, by its key. None may refer to another.
type Sources = HashMap<&'static str, &'static str>;

pub struct Messages {
    sources: &'static Sources,
    /// What to put in the place of some signs, in order.
    replacements: Vec<(&'static str, String)>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

/// A message begins at the start of a line, with its key, and goes on until the next one does.
fn sources(catalogue: &'static str) -> Sources {
    let (mut sources, mut end) = (HashMap::with_capacity(catalogue.len() / 64), catalogue.len());
    let mut start = end;
    for line in catalogue.split_inclusive('\n').rev() {
        start -= line.len();
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            sources.insert(line.split([' ', '=']).next().unwrap_or(line), &catalogue[start..end]);
            end = start;
        }
    }
    sources
}

impl Messages {
    pub fn new(language: Language) -> Self {
        static SOURCES: [OnceLock<Sources>; Language::VARIANTS.len()] = [const { OnceLock::new() }; _];
        let sources = SOURCES[language as usize].get_or_init(|| sources(language.catalogue()));
        let mut bundle = FluentBundle::new(vec![language.id()]);
        // Terminals draw the isolation marks, which would shift every column.
        bundle.set_use_isolating(false);
        // This fails only for an id that a message has, and those are in lower case.
        bundle.add_function("ARTICLE", grammar::with_article).ok();
        Self { sources, replacements: Vec::new(), parsed: RefCell::new(bundle) }
    }

    pub fn replacing(self, replacements: Vec<(&'static str, String)>) -> Self {
        Self { replacements, ..self }
    }

    pub fn has(&self, key: &str) -> bool {
        self.sources.contains_key(key)
    }

    fn parse(&self, source: &str) {
        let replaced = |source: String, (sign, words): &(&str, String)| source.replace(sign, words);
        let source = self.replacements.iter().fold(source.to_owned(), replaced);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(sound_part, _)| sound_part);
        self.parsed.borrow_mut().add_resource_overriding(resource);
    }

    pub fn format(&self, key: &str, args: &FluentArgs) -> Option<String> {
        if !self.parsed.borrow().has_message(key) {
            self.parse(self.sources.get(key)?);
        }
        let (bundle, mut errors) = (self.parsed.borrow(), Vec::new());
        let message = bundle.format_pattern(bundle.get_message(key)?.value()?, Some(args), &mut errors);
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        Some(message.into_owned())
    }
}
