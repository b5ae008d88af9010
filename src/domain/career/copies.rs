//! A stable holds one of each gadget. A second copy tunes the first, however it came.

use super::build::OwnedGadget;
use super::shop::resale_of;
use crate::domain::event::Event;
use crate::domain::ids::{GadgetId, PlayerId};
use crate::domain::player::Player;
use crate::domain::rules::{CareerRules, Rules};
use crate::domain::units::Money;
use crate::domain::world::World;

impl Player {
    /// Those of each robot of the garage, and then the locker's.
    pub fn owned_gadgets(&self) -> impl Iterator<Item = OwnedGadget> {
        self.robots.iter().flat_map(|robot| &robot.build.gadgets).chain(&self.stable.locker).copied()
    }

    pub fn owns(&self, gadget: GadgetId) -> bool {
        self.owned_gadgets().any(|owned| owned.id == gadget)
    }

    /// Whether a new copy of this gadget would go into the one that it has.
    pub fn would_merge(&self, gadget: GadgetId, career: &CareerRules) -> bool {
        career.one_of_each && self.owns(gadget)
    }
}

/// The events that give a player the builds and the locker of `after`.
pub(super) fn changes(before: &Player, after: &Player) -> Vec<Event> {
    let (player, locker) = (before.id, &after.stable.locker);
    let rebuilt = after.robots.iter().zip(&before.robots).filter(|(robot, old)| robot.build != old.build);
    let rebuilt =
        rebuilt.map(|(robot, _)| Event::Rebuilt { player, robot: robot.id, build: robot.build.clone() });
    let stored =
        (*locker != before.stable.locker).then(|| Event::LockerChanged { player, locker: locker.clone() });
    rebuilt.chain(stored).collect()
}

/// Follows a step's events, which begin at `first`, with the merging of each second copy that they brought.
pub fn merge(world: &World, rules: &Rules, first: usize, out: &mut Vec<Event>) {
    let Some(career) = rules.career.as_deref().filter(|career| career.one_of_each) else { return };
    let mut gained: Vec<(PlayerId, GadgetId)> = Vec::new();
    for event in &out[first..] {
        match *event {
            Event::GadgetGained { player, gadget, .. } => gained.push((player, gadget.id)),
            Event::RobotBought { player, robot, .. } => {
                let bought = world.robots().find(|(other, _)| other.id == robot);
                gained.extend(
                    bought.iter().flat_map(|(robot, _)| &robot.build.gadgets).map(|owned| (player, owned.id)),
                );
            }
            _ => {}
        }
    }
    let is_a_second = |(place, &(player, gadget)): (usize, &(PlayerId, GadgetId))| {
        gained[..place].contains(&(player, gadget)) || world.player(player).is_ok_and(|me| me.owns(gadget))
    };
    if !gained.iter().enumerate().any(is_a_second) {
        return;
    }
    let Ok(mut after) = world.after(&out[first..]) else { return };
    for (player, gadget) in gained {
        let events = after.player(player).ok().and_then(|me| merging(me, gadget, career)).unwrap_or_default();
        if after.apply_all(&events).is_ok() {
            out.extend(events);
        }
    }
}

/// The newest copy goes. If the other was tuned already, it is sold.
fn merging(me: &Player, gadget: GadgetId, career: &CareerRules) -> Option<Vec<Event>> {
    let mut after = me.clone();
    let mut lists = Vec::from_iter(after.robots.iter_mut().map(|robot| &mut robot.build.gadgets));
    lists.push(&mut after.stable.locker);
    let place_in = |list: &[OwnedGadget]| list.iter().rposition(|owned| owned.id == gadget);
    lists.iter_mut().rev().find_map(|list| Some(list.remove(place_in(list)?)))?;
    let kept = lists.into_iter().flatten().find(|owned| owned.id == gadget)?;
    let refund = if kept.is_tuned { resale_of(gadget, career) } else { Money::ZERO };
    kept.is_tuned = true;

    let mut events = changes(me, &after);
    events.push(Event::CopiesMerged { player: me.id, gadget, refund });
    Some(events)
}
