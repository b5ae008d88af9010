//! The built-in rules of each release, since a save keeps those that it began under.

use std::sync::OnceLock;

use super::Rules;

/// Built-in rules as a release wrote them into its saves. Never edit these files.
pub struct Released {
    json: &'static str,
    parsed: OnceLock<Rules>,
}

pub static CLASSIC_1: Released = Released::of(include_str!("release-1.json"));
pub static CLASSIC_2: Released = Released::of(include_str!("release-2.json"));
pub static CAREER_2: Released = Released::of(include_str!("release-2-career.json"));

impl Released {
    const fn of(json: &'static str) -> Self {
        Self { json, parsed: OnceLock::new() }
    }

    pub fn rules(&self) -> &Rules {
        self.parsed.get_or_init(|| serde_json::from_str(self.json).expect("stored rules stay valid"))
    }
}

impl Rules {
    pub(crate) fn built_in() -> &'static Self {
        static PARSED: OnceLock<Rules> = OnceLock::new();
        PARSED.get_or_init(|| Self::layered([]).expect("the built-in rules are valid"))
    }

    /// The built-in rules of a Career's season.
    pub fn career() -> Self {
        Self::built_in_career().clone()
    }

    pub(crate) fn built_in_career() -> &'static Self {
        static PARSED: OnceLock<Rules> = OnceLock::new();
        PARSED.get_or_init(|| Self::layered([super::layers::career()]).expect("the built-in rules are valid"))
    }

    /// Whether these differ from today's built-in rules in more than difficulty.
    pub(crate) fn is_modded(&self) -> bool {
        !self.is_at_any_difficulty(if self.career.is_some() {
            Self::built_in_career()
        } else {
            Self::built_in()
        })
    }

    /// Whether these are the built-in rules of this release or an earlier one, at any difficulty.
    pub(crate) fn is_built_in_of_a_release(&self) -> bool {
        let released: &[&Released] =
            if self.career.is_some() { &[&CAREER_2] } else { &[&CLASSIC_1, &CLASSIC_2] };
        !self.is_modded() || released.iter().any(|released| self.is_at_any_difficulty(released.rules()))
    }

    fn is_at_any_difficulty(&self, other: &Self) -> bool {
        let mut other = other.clone();
        other.rivals.difficulty = self.rivals.difficulty;
        *self == other
    }
}
