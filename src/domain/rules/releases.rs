//! The built-in rules of each release, since a save keeps those that it began under.

use std::sync::OnceLock;

use super::Rules;

/// As release 1 wrote them into its saves. Never edit this file.
const RELEASE_1: &str = include_str!("release-1.json");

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

    fn of_release_1() -> &'static Self {
        static PARSED: OnceLock<Rules> = OnceLock::new();
        PARSED.get_or_init(|| serde_json::from_str(RELEASE_1).expect("stored rules stay valid"))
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
        !self.is_modded() || self.is_at_any_difficulty(Self::of_release_1())
    }

    fn is_at_any_difficulty(&self, other: &Self) -> bool {
        let mut other = other.clone();
        other.rivals.difficulty = self.rivals.difficulty;
        *self == other
    }
}
