//! Weapons and gadgets: on a robot, in a draft and in the night shop.

use serde::Serialize;

use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::draft::DraftCard;
use crate::domain::career::shop::ShopItem;
use crate::domain::ids::{GadgetId, Symbol};
use crate::domain::units::Units;

/// What a robot carries.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BuildView {
    pub weapon: Option<Weapon>,
    /// In the order of their slots, which decides what a jam hits.
    pub gadgets: Vec<GadgetView>,
}

impl BuildView {
    pub(in crate::api) fn new(build: &Build) -> Self {
        Self { weapon: build.weapon, gadgets: GadgetView::list(&build.gadgets) }
    }
}

/// One copy of a gadget. The rules say what it does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GadgetView {
    pub id: GadgetId,
    pub tuned: bool,
}

impl GadgetView {
    pub(in crate::api) fn new(owned: &OwnedGadget) -> Self {
        Self { id: owned.id, tuned: owned.is_tuned }
    }

    pub(in crate::api) fn list(owned: &[OwnedGadget]) -> Vec<Self> {
        owned.iter().map(Self::new).collect()
    }
}

/// A card of a draft.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CardView {
    pub gadget: GadgetId,
    pub tuned: bool,
    /// A copy of a gadget of the stable that was just beaten.
    pub salvage: bool,
}

impl CardView {
    pub(in crate::api) fn list(cards: &[DraftCard]) -> Vec<Self> {
        cards
            .iter()
            .map(|card| Self {
                gadget: card.gadget.id,
                tuned: card.gadget.is_tuned,
                salvage: card.is_salvage,
            })
            .collect()
    }
}

/// A gadget in the night shop, and its price in one coin.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShopItemView {
    pub gadget: GadgetId,
    pub coin: Symbol,
    pub units: Units,
}

impl ShopItemView {
    pub(in crate::api) fn new(item: &ShopItem) -> Self {
        Self { gadget: item.gadget, coin: item.coin, units: item.units }
    }
}
