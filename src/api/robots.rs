//! Robots, the sponsor's bouts, and what the workshop and the night shop sell.

use serde::Serialize;

use super::career::build::BuildView;
use crate::domain::event::Place;
use crate::domain::ids::{
    AbilityId, GadgetId, Maker, Name, PlayerId, RobotId, StopId, Symbol, TournamentId, UpgradeId,
};
use crate::domain::robots::{Bout, Robot, is_default};
use crate::domain::rules::Part;
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;
use crate::domain::units::{Money, Power, Rate, Units, Wear};
use crate::domain::view::View as SeatView;

/// Anyone's robot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RobotView {
    pub id: RobotId,
    pub name: Name,
    pub maker: Maker,
    /// `None` is the house.
    pub owner: Option<PlayerId>,
    pub power: Power,
    pub wear: Wear,
    /// Its power, less the share that is worn.
    pub effective: Power,
    pub price: Money,
    /// `None` in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<BuildView>,
    /// In this season's matches; `None` in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds_won: Option<u32>,
    /// Its wins that the book knows of this season; `None` in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fame: Option<u32>,
    /// `None` in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scars: Option<u32>,
    /// The trait that its maker gives it at night.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub maker_trait: Option<AbilityId>,
    /// The trait that it has as an heir. It works as a gadget does, and takes no slot.
    #[serde(rename = "trait", skip_serializing_if = "Option::is_none")]
    pub heritage: Option<GadgetId>,
    #[serde(flatten)]
    pub place: PlaceView,
}

/// Where a robot stands, and what the viewer knows of it there.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "place", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlaceView {
    /// In the viewer's own stable.
    #[serde(rename = "player")]
    #[non_exhaustive]
    Mine {
        /// The house's standing offer for it.
        offer: Option<Money>,
        /// What it has cost, with upgrades and repairs. A Career counts from the start of the season.
        cost: Money,
    },
    /// In another player's stable.
    #[serde(rename = "player")]
    #[non_exhaustive]
    OtherPlayer {},
    /// For sale.
    #[non_exhaustive]
    Yard { sold_by_me: bool },
    /// One of a tournament's opponents.
    #[non_exhaustive]
    Card { tournament: TournamentId },
    /// A house robot of the town.
    #[non_exhaustive]
    Stop { stop: StopId },
}

impl RobotView {
    pub(super) fn all(seat: &SeatView) -> Vec<Self> {
        let mut robots: Vec<_> = seat.robots().map(|(robot, place)| Self::new(seat, robot, place)).collect();
        robots.arrange_by_key(|robot| robot.id);
        robots
    }

    fn new(seat: &SeatView, robot: &Robot, place: Place) -> Self {
        let me = seat.me();
        let owner = match place {
            Place::Player(owner) => Some(owner),
            Place::Yard | Place::Card(_) | Place::Stop(_) => None,
        };
        let place = match place {
            Place::Player(owner) if owner == me.id => {
                PlaceView::Mine { offer: me.offer_for(robot.id), cost: me.spent_on(robot.id) }
            }
            Place::Player(_) => PlaceView::OtherPlayer {},
            Place::Yard => PlaceView::Yard { sold_by_me: robot.sold_by.contains(&me.id) },
            Place::Card(tournament) => PlaceView::Card { tournament },
            Place::Stop(stop) => PlaceView::Stop { stop },
        };
        Self {
            id: robot.id,
            name: robot.name.clone(),
            maker: robot.maker,
            owner,
            power: robot.power,
            wear: robot.wear,
            effective: robot.effective(),
            price: robot.price(seat.rules()),
            build: seat.career().map(|_| BuildView::new(&robot.build)),
            rounds_won: seat.career().map(|_| robot.rounds_won),
            fame: seat.career().map(|_| robot.fame),
            scars: seat.career().map(|_| robot.history.scars),
            maker_trait: seat.career().and_then(|career| career.trait_of(robot.maker)).map(|one| one.id),
            heritage: robot.heritage,
            place,
        }
    }
}

/// A robot as it comes to the city.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ArrivedRobot {
    pub id: RobotId,
    pub name: Name,
    pub maker: Maker,
    pub power: Power,
    pub wear: Wear,
    /// Put in the yard by the referee, so it takes no room on the shelf.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub staged: bool,
    /// `None` if it carries nothing, as in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub build: Option<BuildView>,
}

impl ArrivedRobot {
    pub(super) fn new(robot: &Robot) -> Self {
        Self {
            id: robot.id,
            name: robot.name.clone(),
            maker: robot.maker,
            power: robot.power,
            wear: robot.wear,
            staged: robot.staged,
            build: (!is_default(&robot.build)).then(|| BuildView::new(&robot.build)),
        }
    }
}

/// The sponsor's offer of a purse for beating one robot.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BoutView {
    pub target: RobotId,
    /// The target's owner when the bout was offered.
    pub owner: PlayerId,
    pub odds: OddsBand,
    /// The purse is paid on at most this much of the stake.
    pub stake: Money,
    /// The purse, as a share of the gain.
    pub purse: Rate,
}

/// The chances of a win at which a fight counts as a bout, ends included.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OddsBand {
    pub min: Rate,
    pub max: Rate,
}

impl BoutView {
    pub(super) fn list(bouts: &[Bout]) -> Vec<Self> {
        bouts.iter().map(Self::new).collect()
    }

    fn new(bout: &Bout) -> Self {
        Self {
            target: bout.target,
            owner: bout.owner,
            odds: OddsBand { min: bout.odds.min, max: bout.odds.max },
            stake: bout.stake,
            purse: bout.purse,
        }
    }
}

/// An upgrade that the workshop can fit. It has either `points` or `percent`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UpgradeView {
    pub id: UpgradeId,
    pub name: Name,
    /// When it was published.
    pub day: Day,
    /// The power that it adds, all for `price`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<Power>,
    /// The share of a robot's power that it adds, at `price` a point.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub percent: Option<Rate>,
    pub price: Money,
}

impl UpgradeView {
    pub(super) fn published(seat: &SeatView) -> Vec<Self> {
        let mut published = Vec::new();
        for upgrade in seat.rules().upgrades.iter().filter(|upgrade| upgrade.day <= seat.day()) {
            published.push(Self {
                id: upgrade.id,
                name: upgrade.name.clone(),
                day: upgrade.day,
                points: upgrade.points,
                percent: upgrade.percent,
                price: upgrade.price,
            });
        }
        published
    }
}

/// The night shop's part of the day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PartView {
    pub id: UpgradeId,
    pub name: Name,
    /// The power that it adds.
    pub points: Power,
    /// Its price, in the shop's coin.
    pub units: Units,
}

impl PartView {
    pub(super) fn new(part: &Part) -> Self {
        Self { id: part.id, name: part.name.clone(), points: part.points, units: part.units }
    }
}

/// What the night shop offers one player today.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NightShopView {
    #[serde(flatten)]
    pub part: PartView,
    /// The only coin that it takes.
    pub coin: Symbol,
    /// Whether the viewer has had today's part.
    pub bought: bool,
}

impl NightShopView {
    pub(super) fn today(seat: &SeatView) -> Option<Self> {
        Some(Self {
            part: PartView::new(seat.part()?),
            coin: seat.rules().night_shop.coin,
            bought: seat.me().today.bought_part,
        })
    }
}
