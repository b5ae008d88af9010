//! The viewer's choices between two seasons.

use serde::Serialize;

use crate::domain::ids::{GadgetId, PerkId, RobotId};
use crate::domain::units::Money;
use crate::domain::view::View as SeatView;

/// The viewer's winter as it stands. [`Command::Ready`](crate::Command::Ready) takes it as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinterView {
    /// The rules say what each does. Buying one brings new ones.
    pub perks_on_offer: Vec<PerkId>,
    /// Of the next. Each costs twice the last.
    pub perk_price: Money,
    /// How many gadgets the truck takes.
    pub truck: u32,
    /// Those on the truck, with one entry for each copy. The others stay behind.
    pub packed: Vec<GadgetId>,
    pub heirs: Vec<HeirView>,
    /// The veteran whose heir takes its place.
    pub retiring: Option<RobotId>,
}

/// A robot that could retire.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HeirView {
    pub veteran: RobotId,
    /// The trait that its heir would have.
    #[serde(rename = "trait")]
    pub heritage: GadgetId,
}

impl WinterView {
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let winter = seat.winter()?;
        let heirs =
            winter.heirs.iter().map(|heir| HeirView { veteran: heir.veteran, heritage: heir.heritage });
        Some(Self {
            perks_on_offer: winter.perks_on_offer.clone(),
            perk_price: seat.perk_price()?,
            truck: seat.me().truck_holds(seat.rules()),
            packed: winter.packed.clone(),
            heirs: heirs.collect(),
            retiring: winter.retiring,
        })
    }
}
