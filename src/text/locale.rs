//! The language and number format that the player's system asks for.

use super::{Language, Text};

impl Text {
    /// In the language that the player chose, else in the locale's.
    pub fn for_player(chosen: Option<Language>) -> Self {
        Self::new(
            chosen.unwrap_or_else(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default())),
        )
    }
}
