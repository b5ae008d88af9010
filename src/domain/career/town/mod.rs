//! A Career's day: a walk through town, one stop in each row of a map that every stable shares.
//!
//! A row is a barrier. Within one, no stable sees or feels what another does, so none gains by acting first or last.

pub mod bookmaker;
pub mod contracts;
pub mod dealer;
pub mod deals;
pub mod forge;
mod map;
pub mod moving;
mod options;
pub mod pit;
pub mod rows;
mod stock;
mod view;
pub mod walk;
pub mod workshop;
mod yard;

use serde::{Deserialize, Serialize};

pub use map::open;

use super::build::OwnedGadget;
use super::shop::ShopItem;
use super::tonight::Tonight;
use crate::domain::ids::{
    ContractId, GadgetId, PlayerId, RobotId, SceneId, SiteId, StopId, TournamentId, TownRow,
};
use crate::domain::market::Coin;
use crate::domain::robots::Robot;
use crate::domain::rules::StopKind;
use crate::domain::time::Day;
use crate::domain::units::Money;
use crate::domain::world::World;

pub const COLUMNS: u32 = 3;
pub const MOST_ROWS: u32 = 3;

/// The latest day's map. It stays until the next morning.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Town {
    pub day: Day,
    /// Row by row, from the left.
    pub stops: Vec<Stop>,
    /// The row that is being walked; after the last, one more.
    pub row: TownRow,
    /// Those of the rows that have closed.
    pub visits: Vec<Visit>,
    /// On this season's maps.
    pub scenes_seen: Vec<SceneId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    pub player: PlayerId,
    pub stop: StopId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stop {
    pub id: StopId,
    pub site: SiteId,
    pub kind: StopKind,
    /// A bookmaker's or a pit's house robots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub robots: Vec<Robot>,
    pub stock: Stock,
}

/// What a stop holds beside its robots. Each stable may have its own copy of any of it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stock {
    /// The yard's robots are the world's, and the pit's wear their prizes.
    Nothing,
    /// The cap on a payout, for each of a bookmaker's robots.
    Caps(Vec<Money>),
    /// What a forge makes of any two gadgets.
    Mould(OwnedGadget),
    Wares(Vec<ShopItem>),
    Tournament {
        tournament: TournamentId,
        prize: Option<OwnedGadget>,
    },
    Contracts(Vec<ContractOffer>),
    /// A scene's, or without one the scout's own. `gadgets` has the one that each answer would bring.
    Answers {
        scene: Option<SceneId>,
        gadgets: Vec<Option<OwnedGadget>>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ContractOffer {
    pub contract: ContractId,
    /// The one in its reward.
    pub gadget: Option<OwnedGadget>,
}

/// A stable's time at a stop, until the row closes. Only that stable knows of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Call {
    pub stop: StopId,
    pub choices_made: u32,
    /// Here. Only these can be fitted by day.
    pub gained: Vec<GadgetId>,
    /// Those of them that were second copies.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub merged: Vec<GadgetId>,
    /// Its amount has left the stable's cash.
    pub bid: Option<SealedBid>,
    /// The coins whose price its own orders have moved. Nobody else meets those prices.
    pub coins: Vec<Coin>,
    /// The stable as it arrived, which is how others see it.
    pub robots_before: Vec<Robot>,
    pub tonight_before: Tonight,
    pub wins_before: u32,
    pub counts_before: super::record::Counts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedBid {
    pub robot: RobotId,
    pub amount: Money,
}

impl StopId {
    pub(crate) fn at(row: TownRow, column: u32) -> Self {
        Self((row.0 - 1) * COLUMNS + column)
    }

    pub(crate) fn row(self) -> TownRow {
        TownRow(self.0.saturating_sub(1) / COLUMNS + 1)
    }

    /// From 1, on the left.
    pub(crate) fn column(self) -> u32 {
        self.0.saturating_sub(1) % COLUMNS + 1
    }

    /// The middle column leads everywhere, and charges for it.
    pub(crate) fn is_on_the_high_street(self) -> bool {
        self.column() == COLUMNS.div_ceil(2)
    }
}

impl Town {
    pub fn stop(&self, id: StopId) -> Option<&Stop> {
        self.stops.iter().find(|stop| stop.id == id)
    }

    pub fn stops_in(&self, row: TownRow) -> impl Iterator<Item = &Stop> {
        self.stops.iter().filter(move |stop| stop.id.row() == row)
    }

    /// The gadget that the map shows for a tournament's winner.
    pub fn prize_of(&self, id: TournamentId) -> Option<OwnedGadget> {
        self.stops.iter().find_map(|stop| match stop.stock {
            Stock::Tournament { tournament, prize } if tournament == id => prize,
            _ => None,
        })
    }

    /// The stops that a stable took in the rows that have closed.
    pub fn path_of(&self, player: PlayerId) -> impl Iterator<Item = StopId> {
        self.visits.iter().filter(move |visit| visit.player == player).map(|visit| visit.stop)
    }
}

impl World {
    pub fn town(&self) -> Option<&Town> {
        self.division.as_ref()?.town.as_ref()
    }

    /// On every map of this Career.
    pub fn scenes_seen(&self) -> Vec<SceneId> {
        let earlier = self.progress().map(|progress| &progress.scenes_seen);
        earlier.into_iter().chain(self.town().map(|town| &town.scenes_seen)).flatten().copied().collect()
    }
}
