//! Weapons and gadgets: on a robot, in a draft and in the night shop.

use serde::Serialize;

use crate::domain::career::build::{Build, OwnedGadget, Weapon};
use crate::domain::career::draft::DraftCard;
use crate::domain::career::shop::ShopItem;
use crate::domain::ids::{GadgetId, Symbol};
use crate::domain::rules::Recipe;
use crate::domain::units::Units;
use crate::domain::view::View as SeatView;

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
    /// In a view; `None` in an event.
    #[serde(flatten)]
    pub ties: Option<Ties>,
}

impl CardView {
    pub(in crate::api) fn list(cards: &[DraftCard]) -> Vec<Self> {
        cards
            .iter()
            .map(|card| Self {
                gadget: card.gadget.id,
                tuned: card.gadget.is_tuned,
                salvage: card.is_salvage,
                ties: None,
            })
            .collect()
    }

    pub(super) fn in_hand(seat: &SeatView) -> Vec<Self> {
        let with_ties = |card: Self| Self { ties: Ties::of(card.gadget, seat), ..card };
        Self::list(&seat.me().stable.draft).into_iter().map(with_ties).collect()
    }
}

/// What a gadget on offer has to do with those that the viewer owns.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Ties {
    /// The viewer has one, so it needs no room. It tunes that one, or is sold at once if that is tuned already.
    pub merges: bool,
    /// The viewer has one that it would tune.
    pub tunes: bool,
    /// Those that it is one of the two of.
    pub recipes: Vec<RecipeView>,
}

impl Ties {
    pub(super) fn of(gadget: GadgetId, seat: &SeatView) -> Option<Self> {
        let (career, me) = (seat.career()?, seat.me());
        let merges = me.would_merge(gadget, career);
        let recipe = |recipe: &Recipe| {
            let with = recipe.partner_of(gadget)?;
            Some(RecipeView { makes: recipe.id, with, owned: me.owns(with) })
        };
        Some(Self {
            merges,
            tunes: merges && me.owned_gadgets().any(|owned| owned == OwnedGadget::new(gadget)),
            recipes: career.recipes.iter().filter_map(recipe).collect(),
        })
    }
}

/// A recipe, as one of its two gadgets sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RecipeView {
    pub makes: GadgetId,
    /// The other of the two.
    pub with: GadgetId,
    /// Whether the viewer has that one.
    pub owned: bool,
}

/// A recipe whose two gadgets the viewer has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FusionView {
    pub makes: GadgetId,
    pub gadget: GadgetId,
    pub with: GadgetId,
}

impl FusionView {
    pub(super) fn all(seat: &SeatView) -> Vec<Self> {
        let recipes = seat.career().into_iter().flat_map(|career| &career.recipes);
        let ready = recipes.filter(|recipe| recipe.from.iter().all(|&id| seat.me().owns(id)));
        ready.map(|&Recipe { id, from: [gadget, with] }| Self { makes: id, gadget, with }).collect()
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
