//! A robot's weapon and gadgets, as glyphs.

use ratatui::style::Style;

use crate::domain::career::build::Weapon;
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;
use crate::tui::theme::Theme;

pub fn weapon_style(weapon: Weapon, theme: &Theme) -> Style {
    match weapon {
        Weapon::Spinner => theme.bad,
        Weapon::Flipper => theme.accent,
        Weapon::Wedge => theme.gold,
    }
}

pub fn weapon_glyph(weapon: Weapon) -> char {
    match weapon {
        Weapon::Spinner => '✶',
        Weapon::Flipper => '⌐',
        Weapon::Wedge => '◢',
    }
}

pub fn icon(gadget: GadgetId, career: &CareerRules) -> &str {
    career.gadget_or_trait(gadget).map_or("?", |gadget| gadget.icon.as_str())
}
