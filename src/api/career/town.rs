//! The day's map, and the viewer's visit to a stop of it.

use serde::Serialize;

use super::build::GadgetView;
use crate::domain::career::town::{self, Stop};
use crate::domain::ids::{PlayerId, RobotId, SiteId, StopId};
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
    /// From 1, on the left.
    pub column: u32,
    pub kind: StopKind,
    /// Its entry in the rules, which has its name and its keeper.
    pub site: SiteId,
    /// Whether the viewer may visit it now.
    pub within_reach: bool,
    /// Whether the viewer can still come to it today.
    pub ahead: bool,
    /// How many things the viewer may do in one visit.
    pub choices: u32,
    /// What its list prices are multiplied by, for the viewer.
    pub prices: Rate,
    /// Who came here, once its row has closed.
    pub visitors: Vec<PlayerId>,
    pub holds: Holdings,
}

/// What a stop holds. Whatever it lacks is left out of the JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Holdings {
    /// A bookmaker's, a pit's, the yard's or a tournament's. They are among the view's `robots`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub robots: Vec<RobotId>,
    /// The book's cap on a payout against each of those, before the viewer's gadgets and perks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub caps: Vec<Money>,
    /// What each of a pit's robots is fought for, what a forge makes of two gadgets, or a tournament's first prize.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gadgets: Vec<GadgetView>,
    //HOLDS
}

impl StopView {
    pub(in crate::api) fn all(seat: &SeatView) -> Vec<Self> {
        let Some(town) = seat.town() else { return Vec::new() };
        let stop_view = |stop: &Stop| Self {
            id: stop.id,
            row: stop.id.row().0,
            column: stop.id.column(),
            kind: stop.kind,
            site: stop.site,
            within_reach: seat.quote(&crate::Command::Visit { stop: stop.id }).is_ok(),
            ahead: seat.is_ahead(stop.id),
            choices: seat.choices_at(stop),
            prices: seat.prices_at(stop),
            visitors: town
                .visits
                .iter()
                .filter(|visit| visit.stop == stop.id)
                .map(|visit| visit.player)
                .collect(),
            holds: Holdings::of(stop, seat),
        };
        town.stops.iter().map(stop_view).collect()
    }
}

impl Holdings {
    fn of(stop: &Stop, seat: &SeatView) -> Self {
        let _ = seat;
        let mut holds =
            Self { robots: stop.robots.iter().map(|robot| robot.id).collect(), ..Self::default() };
        holds.gadgets = stop.robots.iter().flat_map(|robot| GadgetView::list(&robot.build.gadgets)).collect();
        if let town::Stock::Caps(caps) = &stop.stock {
            holds.caps.clone_from(caps);
        }
        holds
    }
}

/// A stable's visit to a stop.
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
