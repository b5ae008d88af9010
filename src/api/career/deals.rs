//! Answers and contracts, and the deals that they come to.

use serde::Serialize;

use super::build::GadgetView;
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::town::{ContractOffer, Stop};
use crate::domain::ids::{ContractId, RobotId, Symbol};
use crate::domain::robots::{Robot, is_default};
use crate::domain::rules::{Answer, Deal, Term, Whom};
use crate::domain::units::{Money, Power, Rate, Wear};
use crate::domain::view::View as SeatView;

/// What the viewer would give and get. Whatever is zero, false or empty is left out of the JSON.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DealView {
    /// Below zero, a price.
    #[serde(skip_serializing_if = "is_default")]
    pub cash: Money,
    /// So many dollars' worth of `coin`, at its anchor.
    #[serde(skip_serializing_if = "is_default")]
    pub coins: Money,
    #[serde(skip_serializing_if = "is_default")]
    pub coin: Option<Symbol>,
    /// Whom `power`, `wear`, `weapon`, `tune` and `fame` act on.
    #[serde(skip_serializing_if = "is_default")]
    pub on: Option<Whom>,
    /// Those robots, as things stand.
    #[serde(skip_serializing_if = "is_default")]
    pub robots: Vec<RobotChange>,
    #[serde(skip_serializing_if = "is_default")]
    pub power: Power,
    /// Below zero, it mends.
    #[serde(skip_serializing_if = "is_default")]
    pub wear: Wear,
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: Option<Weapon>,
    /// Tunes the first gadget that is not tuned yet. It is false where there is none.
    #[serde(skip_serializing_if = "is_default")]
    pub tune: bool,
    /// Wins that the book learns of; below zero, that it forgets.
    #[serde(skip_serializing_if = "is_default")]
    pub fame: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub gadget: Option<GadgetView>,
    /// Costs the first spare of the locker.
    #[serde(skip_serializing_if = "is_default")]
    pub spare: bool,
    /// The power of a robot that joins the stable.
    #[serde(skip_serializing_if = "is_default")]
    pub new_robot: Option<Power>,
    /// One more for the crew.
    #[serde(skip_serializing_if = "is_default")]
    pub hand: bool,
    /// Word of the market's next story.
    #[serde(skip_serializing_if = "is_default")]
    pub tip: bool,
    /// Every stop of the next row is within reach.
    #[serde(skip_serializing_if = "is_default")]
    pub shortcut: bool,
    /// This and the four below are for tonight only.
    #[serde(skip_serializing_if = "is_default")]
    pub win_bonus: Money,
    #[serde(skip_serializing_if = "is_default")]
    pub boosts: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub form: Rate,
    #[serde(skip_serializing_if = "is_default")]
    pub dry_runs: u32,
    /// The rival may only fill empty slots at the refit.
    #[serde(skip_serializing_if = "is_default")]
    pub pin: bool,
}

/// What a deal would really add to one robot: within today's cap, and never so as to wreck it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RobotChange {
    pub robot: RobotId,
    pub power: Power,
    pub wear: Wear,
}

impl DealView {
    /// `gadget` is the one that the stop shows, which only a deal that names a rarity brings.
    fn new(seat: &SeatView, deal: &Deal, gadget: Option<OwnedGadget>) -> Self {
        let change = |robot: &Robot| {
            let (power, wear) = deal.change_to(robot, &seat.power_prices()?);
            Some(RobotChange { robot: robot.id, power, wear })
        };
        let has_one_to_tune = |robot: &Robot| robot.build.gadgets.iter().any(|owned| !owned.is_tuned);
        Self {
            cash: deal.cash,
            coins: deal.coins,
            coin: deal.coin,
            on: deal.needs_a_robot().then_some(deal.on),
            robots: deal.robots_of(seat.me()).into_iter().filter_map(change).collect(),
            power: deal.power,
            wear: deal.wear,
            weapon: deal.weapon,
            tune: deal.tune && deal.robots_of(seat.me()).into_iter().any(has_one_to_tune),
            fame: deal.fame,
            gadget: deal.gadget.and(gadget.as_ref()).map(GadgetView::new),
            spare: deal.spare,
            new_robot: deal.robot.is_positive().then(|| seat.power_of_the_robot_in(deal)),
            hand: deal.hand,
            tip: deal.tip,
            shortcut: deal.shortcut,
            win_bonus: deal.win_bonus,
            boosts: deal.boosts,
            form: deal.form,
            dry_runs: deal.dry_runs,
            pin: deal.pin,
        }
    }
}

/// One answer at a scene or a scout's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AnswerView {
    /// From 1, as [`Command::Answer`](crate::Command::Answer) takes it.
    pub answer: u32,
    pub deal: DealView,
    /// Of `deal`, if it is a gamble.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<Rate>,
    /// What a gamble comes to when it fails.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub otherwise: Option<DealView>,
}

impl AnswerView {
    pub(super) fn all(seat: &SeatView, stop: &Stop) -> Vec<Self> {
        let Some(town) = seat.town_rules() else { return Vec::new() };
        let view = |(number, (answer, gadget)): (u32, (&Answer, _))| Self {
            answer: number,
            deal: DealView::new(seat, &answer.deal, gadget),
            chance: answer.chance,
            otherwise: answer.chance.map(|_| DealView::new(seat, &answer.otherwise, gadget)),
        };
        (1..).zip(stop.answers(town)).map(view).collect()
    }
}

/// A sponsor's contract for tonight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ContractView {
    pub id: ContractId,
    /// What it asks of the match.
    pub term: Term,
    /// Unless this is set, the match must be won too.
    pub win_or_lose: bool,
    /// With what the viewer's perks add.
    pub reward: DealView,
    pub forfeit: DealView,
}

impl ContractView {
    pub(super) fn new(seat: &SeatView, offer: ContractOffer) -> Option<Self> {
        let contract = seat.town_rules()?.contract(offer.contract)?;
        Some(Self {
            id: contract.id,
            term: contract.term,
            win_or_lose: contract.win_or_lose,
            reward: DealView::new(seat, &seat.reward_of(contract), offer.gadget),
            forfeit: DealView::new(seat, &contract.forfeit, None),
        })
    }
}
