//! Where a gadget is, and everywhere that it could go.

use std::cmp::Reverse;

use super::Forecasts;
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::text::{Text, say};

/// A place that can hold a gadget, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Slot(RobotId, usize),
    Locker(usize),
}

impl Spot {
    /// What it holds. The robot can be anyone's.
    pub fn gadget(self, view: &View) -> Option<OwnedGadget> {
        match self {
            Self::Slot(robot, slot) => view.robot(robot)?.build.gadgets.get(slot).copied(),
            Self::Locker(place) => view.me().stable.locker.get(place).copied(),
        }
    }

    pub fn robot(self) -> Option<RobotId> {
        match self {
            Self::Slot(robot, _) => Some(robot),
            Self::Locker(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    pub to: Spot,
    /// What is there now, and would go where the other came from.
    pub replacing: Option<OwnedGadget>,
    pub command: Command,
    /// Of the next match, afterwards.
    pub chance: Option<Rate>,
}

impl Placement {
    /// Without a chance to judge by, nothing speaks for putting another gadget out.
    pub fn is_advisable(&self) -> bool {
        self.replacing.is_none() || self.chance.is_some()
    }

    /// `on Dynamo`, `on Dynamo, for Grudge` or `in the locker`.
    pub fn describe(&self, view: &View, text: &Text) -> String {
        let Some(robot) = self.to.robot().and_then(|robot| view.robot(robot)) else {
            return say!(text, "place-in-locker");
        };
        match self.replacing.zip(view.career()) {
            Some((gadget, career)) => {
                say!(text, "place-instead", robot = robot.name, gadget = text.owned_gadget(gadget, career))
            }
            None => say!(text, "place-on", robot = robot.name),
        }
    }
}

/// The filled slots of a robot, and its first empty one.
fn slots_of(robot: &Robot, view: &View) -> impl Iterator<Item = Spot> + use<> {
    let (id, slots) = (robot.id, view.career().map_or(0, |career| career.slots as usize));
    (0..slots.min(robot.build.gadgets.len() + 1)).map(move |slot| Spot::Slot(id, slot))
}

/// Everywhere that one of this player's gadgets could move to, in the order of the garage.
pub fn placements(from: Spot, view: &View, forecasts: &Forecasts) -> Vec<Placement> {
    let (me, Some(OwnedGadget { id: gadget, .. })) = (view.me(), from.gadget(view)) else {
        return Vec::new();
    };
    let placement = |to: Spot| {
        let replacing = to.gadget(view);
        let command = match to {
            Spot::Slot(robot, _) => Command::FitGadget {
                robot,
                gadget,
                from: from.robot(),
                replacing: replacing.map(|owned| owned.id),
            },
            Spot::Locker(_) => Command::RemoveGadget { robot: from.robot()?, gadget },
        };
        let me = view.me_after(&command).ok()?;
        Some((Placement { to, replacing, command, chance: None }, me))
    };
    let slots = me.robots.iter().flat_map(|robot| slots_of(robot, view));
    with_chances(
        slots.chain([Spot::Locker(me.stable.locker.len())]).filter_map(placement).collect(),
        view,
        forecasts,
    )
}

/// Each placement comes with this player as it would leave them.
fn with_chances(outcomes: Vec<(Placement, Player)>, view: &View, forecasts: &Forecasts) -> Vec<Placement> {
    let (placements, players): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    let chances = forecasts.of_each(&players, view);
    placements.into_iter().zip(chances).map(|(placement, chance)| Placement { chance, ..placement }).collect()
}

/// A smaller one than this might not show in whole percents.
pub fn is_a_gain(before: Option<Rate>, after: Option<Rate>) -> bool {
    before.zip(after).is_some_and(|(before, after)| after - before >= Rate::percent(1))
}

/// The best chance. Where that is level, as for a gadget of the day: an empty slot, on a strong robot,
/// and then on the one with the fewest gadgets.
pub fn best<'p>(placements: &'p [Placement], view: &View) -> Option<&'p Placement> {
    let merit = |placement: &&Placement| {
        let robot = placement.to.robot().and_then(|robot| view.robot(robot));
        let carrier = robot.map(|robot| (robot.power, Reverse(robot.build.gadgets.len())));
        (placement.chance, placement.replacing.is_none(), carrier)
    };
    placements.iter().rev().max_by_key(merit)
}

/// The best place, if the gadget is better off there: a move must raise the chance, or put a spare to work.
pub fn suggested(from: Spot, view: &View, forecasts: &Forecasts) -> Option<Placement> {
    let placements = placements(from, view, forecasts);
    let best = best(&placements, view)?;
    let fills_a_gap = from.robot().is_none() && best.replacing.is_none();
    (fills_a_gap || is_a_gain(forecasts.now(view), best.chance)).then(|| best.clone())
}

/// This player with one of their robots changed, whether or not they could pay for that.
pub(in crate::session::career) fn me_with(
    view: &View,
    robot: RobotId,
    change: impl Fn(&mut Robot),
) -> Player {
    let mut me = view.me().clone();
    me.robots.iter_mut().filter(|own| own.id == robot).for_each(change);
    me
}

/// Where a gadget that this player has not got yet would do most.
pub fn best_for_new(gadget: OwnedGadget, view: &View, forecasts: &Forecasts) -> Option<Placement> {
    let mut outcomes = Vec::new();
    for robot in view.me().robots.iter().filter(|robot| !robot.build.gadgets.contains(&gadget)) {
        let may_have =
            |&(slot, _): &(usize, Spot)| robot.build.slot_of(gadget.id).is_none_or(|twin| twin == slot);
        for (slot, to) in slots_of(robot, view).enumerate().filter(may_have) {
            let me = me_with(view, robot.id, |robot| match robot.build.gadgets.get_mut(slot) {
                Some(fitted) => *fitted = gadget,
                None => robot.build.gadgets.push(gadget),
            });
            let replacing = to.gadget(view);
            let command = Command::FitGadget {
                robot: robot.id,
                gadget: gadget.id,
                from: None,
                replacing: replacing.map(|owned| owned.id),
            };
            outcomes.push((Placement { to, replacing, command, chance: None }, me));
        }
    }
    let mut placements = with_chances(outcomes, view, forecasts);
    // An exhibition has as many packs as slots, so a card replaces nothing.
    placements.retain(|placement| view.exhibition().is_none() || placement.replacing.is_none());
    best(&placements, view).cloned()
}
