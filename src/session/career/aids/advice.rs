//! What the aids suggest. While they are off, nothing here gives anything.

use std::cmp::Reverse;

use super::Aids;
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::refit::places::{Placement, Spot, placements, spares, with_chances};
use crate::text::{Text, say};

/// What a gadget that is not fitted would add to the chance of the next match, and where.
#[derive(Debug, Clone)]
pub struct Gain {
    pub before: Rate,
    pub after: Rate,
    pub place: Placement,
}

impl Gain {
    /// `48% → 64%`
    pub fn shift(&self, text: &Text) -> String {
        say!(text, "worth-chance", before = text.chance(self.before), after = text.chance(self.after))
    }

    /// `48% → 64% on Bolt`
    pub fn describe(&self, view: &View, text: &Text) -> String {
        format!("{} {}", self.shift(text), self.place.describe(view, text))
    }
}

/// A smaller one than this might not show in whole percents.
pub fn is_a_gain(before: Option<Rate>, after: Option<Rate>) -> bool {
    before.zip(after).is_some_and(|(before, after)| after - before >= Rate::percent(1))
}

/// The best chance. Where that is level, as for a gadget of the day: an empty slot, on a strong robot,
/// and then on the one with the fewest gadgets.
fn best(placements: Vec<Placement>, view: &View) -> Option<Placement> {
    let merit = |placement: &Placement| {
        let robot = placement.to.robot().and_then(|robot| view.robot(robot));
        let carrier = robot.map(|robot| (robot.power, Reverse(robot.build.gadgets.len())));
        (placement.chance, placement.replacing.is_none(), carrier)
    };
    placements.into_iter().rev().filter(|placement| placement.chance.is_some()).max_by_key(merit)
}

/// The best place, if the gadget is better off there: a move must raise the chance, or put a spare to work.
pub fn place_for(from: Spot, view: &View, aids: Aids) -> Option<Placement> {
    let best = best(placements(from, view, aids), view)?;
    let fills_a_gap = from.robot().is_none() && best.replacing.is_none();
    (fills_a_gap || is_a_gain(aids.now(view), best.chance)).then_some(best)
}

fn me_with(view: &View, robot: RobotId, change: impl Fn(&mut Robot)) -> Player {
    let mut me = view.me().clone();
    me.robots.iter_mut().filter(|own| own.id == robot).for_each(change);
    me
}

fn me_without(robot: RobotId, slot: usize, view: &View) -> Player {
    me_with(view, robot, |robot| _ = robot.build.gadgets.remove(slot))
}

/// The chance without one of this player's fitted gadgets, if it adds anything.
pub fn chance_without(spot: Spot, view: &View, aids: Aids) -> Option<Rate> {
    let Spot::Slot(robot, slot) = spot else { return None };
    view.me().robot(robot)?.build.gadgets.get(slot)?;
    aids.of(&me_without(robot, slot, view), view).filter(|&without| is_a_gain(Some(without), aids.now(view)))
}

/// An empty slot, or else the one whose gadget adds least. Trying only that keeps four cards within a frame.
fn weakest_slot(robot: &Robot, view: &View, aids: Aids) -> Option<usize> {
    let fitted = robot.build.gadgets.len();
    if fitted < view.career()?.slots as usize {
        return Some(fitted);
    }
    let without: Vec<Player> = (0..fitted).map(|slot| me_without(robot.id, slot, view)).collect();
    let chances = aids.of_each(&without, view);
    // An exhibition has as many packs as slots, so a card replaces nothing.
    (0..fitted).max_by_key(|&slot| chances[slot]).filter(|_| view.exhibition().is_none())
}

/// Of a spare or a card, on whichever robot it does most.
pub fn gain_from(gadget: OwnedGadget, view: &View, aids: Aids) -> Option<Gain> {
    let before = aids.now(view)?;
    let on = |robot: &Robot| {
        let slot = robot.build.slot_of(gadget.id).or_else(|| weakest_slot(robot, view, aids))?;
        let me = me_with(view, robot.id, |robot| match robot.build.gadgets.get_mut(slot) {
            Some(fitted) => *fitted = gadget,
            None => robot.build.gadgets.push(gadget),
        });
        let (to, replacing) = (Spot::Slot(robot.id, slot), robot.build.gadgets.get(slot).copied());
        let command = Command::FitGadget {
            robot: robot.id,
            gadget: gadget.id,
            from: None,
            replacing: replacing.map(|owned| owned.id),
        };
        Some((Placement { to, replacing, command, chance: None }, me))
    };
    let is_open = |(placement, _): &(Placement, Player)| placement.replacing.is_none() || !view.is_pinned();
    let outcomes = view.me().robots.iter().filter_map(on).filter(is_open).collect();
    let place = best(with_chances(outcomes, view, aids), view)?;
    is_a_gain(Some(before), place.chance).then_some(Gain { before, after: place.chance?, place })
}

/// Of a second copy, which tunes the first where that is.
pub fn gain_from_tuning(tuned: OwnedGadget, view: &View, aids: Aids) -> Option<Gain> {
    let slot_on = |robot: &Robot| Some((robot.id, robot.build.slot_of(tuned.id)?));
    let Some((robot, slot)) = view.me().robots.iter().find_map(slot_on) else {
        return gain_from(tuned, view, aids);
    };
    let me = me_with(view, robot, |robot| robot.build.gadgets[slot] = tuned);
    let (before, after) = aids.now(view).zip(aids.of(&me, view))?;
    let command = Command::TuneGadget { robot, gadget: tuned.id };
    let place = Placement { to: Spot::Slot(robot, slot), replacing: None, command, chance: Some(after) };
    is_a_gain(Some(before), Some(after)).then_some(Gain { before, after, place })
}

/// The spare that would raise the chance most.
pub fn best_spare(view: &View, aids: Aids) -> Option<(Spot, Gain)> {
    let gains = spares(view).filter_map(|spare| Some((spare, gain_from(spare.gadget(view)?, view, aids)?)));
    gains.max_by_key(|(_, gain)| gain.after)
}
