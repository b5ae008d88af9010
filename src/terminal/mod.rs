//! The terminal as it is: what it can show, and the shell's stops. Both front ends ask here.

pub mod ascii;
pub mod stops;

use std::sync::LazyLock;

use crate::text::{Locale, variable};

pub const USUAL_SIZE: (u16, u16) = (80, 24);
/// A frame is kept in memory, so a size that no real window has is not believed.
const LARGEST_SIZE: (u16, u16) = (1000, 500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Abilities {
    pub moves_cursor: bool,
    /// Whether its font has the game's blocks, arrows and frames, and they reach it as UTF-8.
    pub has_glyphs: bool,
    pub has_256_colours: bool,
    pub wants_colour: bool,
    pub is_light: bool,
}

impl Abilities {
    pub fn current() -> Self {
        static CURRENT: LazyLock<Abilities> = LazyLock::new(|| Abilities::read(variable));
        *CURRENT
    }

    fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let family = term.split(['-', '.']).next().unwrap_or_default();
        let is_a_vt =
            family.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()));
        let is_a_console = is_a_vt || ["linux", "ansi", "cons25", "wsvt25", "sun"].contains(&family);
        let rich = ["256", "direct", "kitty", "alacritty", "ghostty", "foot"];
        let background = variable("COLORFGBG").unwrap_or_default();
        Self {
            moves_cursor: !["dumb", "unknown"].contains(&family),
            has_glyphs: !is_a_console && Locale::read(&variable).is_utf8,
            has_256_colours: cfg!(windows)
                || variable("COLORTERM").is_some()
                || rich.iter().any(|mark| term.contains(mark)),
            wants_colour: variable("NO_COLOR").is_none(),
            is_light: matches!(background.rsplit(';').next(), Some("7" | "15")),
        }
    }
}

/// Columns and rows. A serial line or a container may report none.
pub fn size() -> (u16, u16) {
    match crossterm::terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.min(LARGEST_SIZE.0), rows.min(LARGEST_SIZE.1)),
        _ => USUAL_SIZE,
    }
}
