//! A robot's weapon and gadgets, as glyphs and as the reasons for its fighting power.

use crate::domain::career::build::{Build, Weapon};
use crate::domain::ids::GadgetId;
use crate::domain::rules::CareerRules;

pub fn weapon_glyph(weapon: Weapon) -> char {
    match weapon {
        Weapon::Spinner => '✶',
        Weapon::Flipper => '⌐',
        Weapon::Wedge => '◢',
    }
}

pub fn icon(gadget: GadgetId, career: &CareerRules) -> &str {
    career.gadget(gadget).map_or("?", |gadget| gadget.icon.as_str())
}

/// The weapon, and then each slot: `◢ ‡·`.
pub fn glyphs(build: &Build, career: &CareerRules) -> String {
    let slot = |slot: usize| build.gadgets.get(slot).map_or("·", |gadget| icon(gadget.id, career));
    let slots: String = (0..career.slots as usize).map(slot).collect();
    format!("{} {slots}", build.weapon.map_or(' ', weapon_glyph))
}
