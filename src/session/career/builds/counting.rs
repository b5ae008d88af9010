//! What a gadget that counts has come to.

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::edge::Total;
use crate::domain::career::fighter::{Fighter, Hour};
use crate::domain::career::record::Record;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Clause, Counter, Target, When};
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::text::{Text, say};

/// Whether it counts something, all of which is known before a fight.
fn has_a_size_by_now(gadget: GadgetId, career: &CareerRules) -> bool {
    let is_known = |clause: &Clause| {
        clause.per.is_some_and(Counter::needs_no_fight)
            && clause.to == Target::Itself
            && clause.conditions().all(When::needs_no_fight)
    };
    career.gadget(gadget).is_some_and(|gadget| gadget.clauses.iter().any(is_known))
}

fn total(gadget: GadgetId, robot: &Robot, team: &[&Robot], record: &Record, career: &CareerRules) -> Total {
    let hour =
        if career.gadget(gadget).is_some_and(|one| one.works.by_night()) { Hour::Night } else { Hour::Day };
    let fighter = Fighter::new(robot, team.iter().copied(), record, hour, career);
    let origin = fighter.origins.iter().position(|origin| origin.gadget.is_some_and(|one| one.id == gadget));
    origin.map_or(Total::START, |origin| fighter.sure_total(origin))
}

fn size(total: Total, text: &Text) -> String {
    match (total.bonuses.is_zero(), total.multipliers == Rate::ONE) {
        (_, true) => text.bonus(total.bonuses),
        (true, false) => text.times(total.multipliers),
        (false, false) => format!("{}, {}", text.bonus(total.bonuses), text.times(total.multipliers)),
    }
}

/// `+66%`, of a gadget on one of this player's robots or on another's team.
pub fn fitted(gadget: GadgetId, robot: RobotId, view: &View, text: &Text) -> Option<String> {
    let career = view.career().filter(|career| has_a_size_by_now(gadget, career))?;
    if let Some(own) = view.me().robot(robot) {
        return Some(size(total(gadget, own, &view.me().team(), &view.my_record(), career), text));
    }
    let owner = view.others().find(|other| other.robots.iter().any(|one| one.id == robot))?;
    let bench = view.bench_of(owner.id)?;
    let team = Vec::from_iter(&bench.robots);
    let robot = team.iter().find(|one| one.id == robot)?;
    Some(size(total(gadget, robot, &team, &bench.record, career), text))
}

/// In a free slot, or else in place of its last gadget, of another family if it has one.
fn carrying(robot: &Robot, gadget: OwnedGadget, career: &CareerRules) -> Robot {
    let family = |id| career.gadget(id).map(|one| one.family);
    let mut robot = robot.clone();
    let gadgets = &mut robot.build.gadgets;
    if gadgets.len() >= career.slots as usize {
        let other = gadgets.iter().rposition(|old| family(old.id) != family(gadget.id));
        if let Some(slot) = other.or(gadgets.len().checked_sub(1)) {
            gadgets[slot] = gadget;
        }
    } else {
        gadgets.push(gadget);
    }
    robot
}

/// What it would come to on this player's team: `Now +66%`, or `Now +0% to +120%` if that depends on the robot.
pub fn on_the_team(gadget: OwnedGadget, view: &View, text: &Text) -> Option<String> {
    let career = view.career().filter(|career| has_a_size_by_now(gadget.id, career))?;
    let (team, record) = (view.me().team(), view.my_record());
    let has_it = team.iter().any(|robot| robot.build.has(gadget.id));
    let on = |robot: &&Robot| {
        let mut carrier = (*robot).clone();
        match carrier.build.slot_of(gadget.id) {
            Some(slot) => carrier.build.gadgets[slot] = gadget,
            None if has_it => return None,
            None => carrier = carrying(robot, gadget, career),
        }
        let mates =
            Vec::from_iter(team.iter().map(|&mate| if mate.id == robot.id { &carrier } else { mate }));
        Some(total(gadget.id, &carrier, &mates, &record, career))
    };
    let totals = Vec::from_iter(team.iter().filter_map(on));
    let least = size(*totals.iter().min_by_key(|total| total.edge())?, text);
    let most = size(*totals.iter().max_by_key(|total| total.edge())?, text);
    Some(match least == most {
        true => say!(text, "count-now", size = most),
        false => say!(text, "count-now-between", least = least, most = most),
    })
}
