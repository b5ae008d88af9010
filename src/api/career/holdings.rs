//! What each kind of stop holds, at the viewer's prices.

use serde::Serialize;

use super::build::{FusionView, GadgetView, Ties};
use super::deals::{AnswerView, ContractView};
use super::ids;
use crate::domain::career::shop::ShopItem;
use crate::domain::career::town::{Stock, Stop};
use crate::domain::ids::{GadgetId, RobotId, SceneId, Symbol, TournamentId};
use crate::domain::robots::Robot;
use crate::domain::rules::StopKind;
use crate::domain::units::{Money, Power, Units, Wear};
use crate::domain::view::View as SeatView;

/// What a stop holds. Whatever it lacks is left out of the JSON.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Holdings {
    /// A bookmaker's, a pit's, the yard's lots or a tournament's card. They are among the view's `robots`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub robots: Vec<RobotId>,
    /// A bookmaker's cap on a payout against each of those, before the viewer's gadgets and perks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub caps: Vec<Money>,
    /// What each of a pit's robots is fought for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gadgets: Vec<GadgetView>,
    /// What a defeat in the pit adds to the wear of the fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defeat_wear: Option<Wear>,
    /// A workshop's, for each of the viewer's robots.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub power: Vec<PowerView>,
    /// A workshop's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon_price: Option<Money>,
    /// A workshop's, if the viewer has anything to mend.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub overhaul_price: Option<Money>,
    /// A workshop's, unless the viewer's crew is full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand_price: Option<Money>,
    /// What a forge makes of any two gadgets that no recipe names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mould: Option<GadgetView>,
    /// The legends that the viewer could make at a forge.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fusions: Vec<FusionView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fusing_price: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuning_price: Option<Money>,
    /// A dealer's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wares: Vec<WareView>,
    /// The exchange's. They are the view's `coins`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub coins: Vec<Symbol>,
    /// It is among the view's `tournaments`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentId>,
    /// For that tournament's winner, beside the cash.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize: Option<GadgetView>,
    /// A sponsor's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub contracts: Vec<ContractView>,
    /// Its entry in the rules, which has its words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<SceneId>,
    /// A scene's or a scout's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<AnswerView>,
}

impl Holdings {
    pub(super) fn of(seat: &SeatView, stop: &Stop) -> Self {
        let mut holds = Self { robots: ids(&stop.robots), ..Self::default() };
        holds.add_stock(seat, stop);
        holds.add_services(seat, stop);
        holds
    }

    fn add_stock(&mut self, seat: &SeatView, stop: &Stop) {
        match &stop.stock {
            Stock::Nothing => {}
            Stock::Caps(caps) => self.caps.clone_from(caps),
            Stock::Mould(mould) => self.mould = Some(GadgetView::new(mould)),
            Stock::Wares(_) => {
                self.wares = seat
                    .wares_at(stop)
                    .into_iter()
                    .filter_map(|item| WareView::new(seat, stop, item))
                    .collect();
            }
            Stock::Tournament { tournament, prize } => {
                self.robots = ids(seat.edition(*tournament).into_iter().flat_map(|edition| &edition.card));
                self.tournament = Some(*tournament);
                self.prize = prize.as_ref().map(GadgetView::new);
            }
            Stock::Contracts(offers) => {
                self.contracts = offers.iter().filter_map(|&offer| ContractView::new(seat, offer)).collect();
            }
            Stock::Answers { scene, .. } => {
                (self.scene, self.answers) = (*scene, AnswerView::all(seat, stop))
            }
        }
    }

    /// What comes with its kind, and is not drawn with the map.
    fn add_services(&mut self, seat: &SeatView, stop: &Stop) {
        let (Some(career), Some(town)) = (seat.career(), seat.town_rules()) else { return };
        let asked = |price: Money| Some(seat.price_at(stop, price));
        match stop.kind {
            StopKind::Pit => {
                let worn = stop.robots.iter().flat_map(|robot| &robot.build.gadgets);
                self.gadgets = worn.map(GadgetView::new).collect();
                self.defeat_wear = Some(seat.pit_defeat_wear());
            }
            StopKind::Yard => self.robots = ids(seat.yard()),
            StopKind::Workshop => {
                let robots = seat.me().robots.iter();
                self.power = robots.filter_map(|robot| PowerView::new(seat, stop, robot)).collect();
                self.weapon_price = asked(career.shop.weapon_price);
                self.overhaul_price = seat.overhaul_price_at(stop);
                self.hand_price = seat.hand_price_at(stop);
            }
            StopKind::Forge => {
                self.fusions = FusionView::all(seat);
                self.fusing_price = asked(town.fusing_price);
                self.tuning_price = asked(career.shop.tuning_price);
            }
            StopKind::Exchange => self.coins = seat.exchange().coins().map(|coin| coin.symbol).collect(),
            StopKind::Bookmaker
            | StopKind::Dealer
            | StopKind::Tournament
            | StopKind::Sponsor
            | StopKind::Scout
            | StopKind::Scene => {}
        }
    }
}

/// How far a workshop could build one robot up today.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PowerView {
    pub robot: RobotId,
    /// The points that are left under today's cap.
    pub room: Power,
    /// Of all of them.
    pub cost: Money,
}

impl PowerView {
    fn new(seat: &SeatView, stop: &Stop, robot: &Robot) -> Option<Self> {
        let prices = seat.power_prices_at(stop)?;
        let room = prices.room(robot);
        Some(Self { robot: robot.id, room, cost: prices.cost(robot, room) })
    }
}

/// One of a dealer's gadgets, and the viewer's bill for it at the coin's present price.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WareView {
    pub gadget: GadgetId,
    pub coin: Symbol,
    /// Its whole price.
    pub units: Units,
    /// As much of that as the viewer holds.
    pub from_wallet: Units,
    /// For the rest, with the dealer's premium.
    pub cash: Money,
    #[serde(flatten)]
    pub ties: Ties,
}

impl WareView {
    fn new(seat: &SeatView, stop: &Stop, item: &ShopItem) -> Option<Self> {
        let bill = seat.bill(stop, item)?;
        Some(Self {
            gadget: item.gadget,
            coin: item.coin,
            units: bill.units,
            from_wallet: bill.from_the_wallet,
            cash: bill.cash,
            ties: Ties::of(item.gadget, seat)?,
        })
    }
}
