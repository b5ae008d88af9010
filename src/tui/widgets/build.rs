//! A robot's weapon and gadgets, as glyphs.

use ratatui::style::Style;

use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;
use crate::text::Text;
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

/// `◢ wedge`.
pub fn weapon_name(weapon: Weapon, text: &Text) -> String {
    format!("{} {}", weapon_glyph(weapon), text.weapon(weapon))
}

/// `‡ Grudge`.
pub fn gadget_name(gadget: OwnedGadget, career: &CareerRules, text: &Text) -> String {
    format!("{} {}", icon(gadget.id, career), text.owned_gadget(gadget, career))
}

pub fn icon(gadget: GadgetId, career: &CareerRules) -> &str {
    career.gadget_or_trait(gadget).map_or("?", |gadget| gadget.icon.as_str())
}
