//! The day's map, and the viewer's visit to a stop of it.

use serde::Serialize;

use super::holdings::Holdings;
use crate::domain::career::town::{self, Stop, Town};
use crate::domain::command::Command;
use crate::domain::ids::{GadgetId, PlayerId, RobotId, SiteId, StopId, TownRow};
use crate::domain::rules::StopKind;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View as SeatView;

/// One stop of the map.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StopView {
    pub id: StopId,
    /// From 1, the first to be walked.
    pub row: u32,
    /// From 1, on the left. The second is the high street.
    pub column: u32,
    pub kind: StopKind,
    /// Its entry in the rules, which has its name and its keeper.
    pub site: SiteId,
    /// Whether the viewer may visit it now.
    pub within_reach: bool,
    /// Whether the viewer can still come to it today.
    pub ahead: bool,
    /// The stops of the next row to which the viewer could walk on from it.
    pub leads_to: Vec<StopId>,
    /// How many things the viewer may do in one visit.
    pub choices: u32,
    /// What its list prices are multiplied by, for the viewer. Those that it `holds` have this worked in.
    pub prices: Rate,
    /// Who came here, once its row has closed.
    pub visitors: Vec<PlayerId>,
    pub holds: Holdings,
}

impl StopView {
    pub(in crate::api) fn all(seat: &SeatView) -> Vec<Self> {
        let Some(town) = seat.town() else { return Vec::new() };
        town.stops.iter().map(|stop| Self::new(seat, town, stop)).collect()
    }

    fn new(seat: &SeatView, town: &Town, stop: &Stop) -> Self {
        let (id, row) = (stop.id, stop.id.row().0);
        let next_row = town.stops_in(TownRow(row + 1)).map(|next| next.id);
        let visits = town.visits.iter().filter(|visit| visit.stop == id);
        Self {
            id,
            row,
            column: id.column(),
            kind: stop.kind,
            site: stop.site,
            within_reach: seat.quote(&Command::Visit { stop: id }).is_ok(),
            ahead: seat.is_ahead(id),
            leads_to: next_row.filter(|&next| seat.leads_to(Some(id), next)).collect(),
            choices: seat.choices_at(stop),
            prices: if stop.kind.has_prices() { seat.prices_at(stop) } else { Rate::ONE },
            visitors: visits.map(|visit| visit.player).collect(),
            holds: Holdings::of(seat, stop),
        }
    }
}

/// The viewer's time at a stop, until its row closes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MyVisit {
    pub stop: StopId,
    pub choices_left: u32,
    /// Here. Only these can be fitted before the refit.
    pub gained: Vec<GadgetId>,
    /// At the yard. Its amount is out of the viewer's cash until the row closes.
    pub bid: Option<BidView>,
}

/// A sealed bid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BidView {
    pub robot: RobotId,
    pub amount: Money,
}

impl MyVisit {
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let (call, _) = seat.call()?;
        Some(Self {
            stop: call.stop,
            choices_left: seat.choices_left(),
            gained: call.gained.clone(),
            bid: call.bid.map(|bid| BidView { robot: bid.robot, amount: bid.amount }),
        })
    }
}

/// Where a stable went in a row.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct VisitView {
    pub player: PlayerId,
    pub stop: StopId,
}

impl VisitView {
    pub(in crate::api) fn list(visits: &[town::Visit]) -> Vec<Self> {
        visits.iter().map(|visit| Self { player: visit.player, stop: visit.stop }).collect()
    }
}
