//! The terminal as it is: what it can show, and the shell's stops.

pub mod ascii;
pub mod stops;

use crate::text::Locale;

pub const USUAL_SIZE: (u16, u16) = (80, 24);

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
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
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
