//! The crew, who can mend only so many points a day.

use super::parts::{WEAR_STEP, counted};
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, Purchase};
use crate::domain::ids::RobotId;
use crate::domain::math::largest_fitting;
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::{Benefit, CareerRules, Clause, Counter, Effect, Gadget, When};
use crate::domain::units::{Money, Rate, Wear};

/// The points that the crew can mend in a whole day.
pub fn capacity(situation: Situation, career: &CareerRules) -> Wear {
    let Situation { world, rules, me, .. } = situation;
    let helpers = me.robots.iter().map(|robot| world.day_fighter(rules, career, robot).sum_of(Effect::Crew));
    let hired = Wear(career.crew.hand_points.0.saturating_mul(me.stable.hands.into()));
    career.crew.points
        + hired
        + Wear::ONE.times_down(helpers.sum::<Rate>() + me.perks(rules).sum(Benefit::Crew))
}

/// What they can still mend today; `None` outside a Career, where there is no limit.
pub fn points_left(situation: Situation) -> Option<Wear> {
    let career = situation.career().ok()?;
    Some((capacity(situation, career) - situation.me.stable.mended_today).max(Wear::ZERO))
}

/// How much of a robot's wear can go without putting out a gadget that needs it.
pub fn unwanted_wear(robot: &Robot, career: &CareerRules) -> Wear {
    if robot.wear.is_zero() { Wear::ZERO } else { (robot.wear - wanted_wear(robot, career)).max(Wear::ZERO) }
}

/// The wear that a robot's gadgets need.
pub fn wanted_wear(robot: &Robot, career: &CareerRules) -> Wear {
    let gadgets =
        robot.build.gadgets.iter().filter_map(|owned| Some((career.gadget(owned.id)?, owned.is_tuned)));
    let wanted_by = |(gadget, is_tuned): (&Gadget, bool)| {
        let reads_wear = |clause: &&Clause| {
            clause.at.is_some() || clause.per == Some(Counter::Wear) || clause.effect == Effect::IgnoreWear
        };
        let clauses = gadget.clauses.iter().filter(reads_wear).filter(|clause| !clause.is_a_drawback());
        clauses.map(|clause| wear_wanted_by(clause, clause.sizes(is_tuned, career))).max()
    };
    gadgets.filter_map(wanted_by).max().unwrap_or_default()
}

/// What is left of a robot's wear after the mend before a playoff.
pub fn spared_wear(robot: &Robot, career: &CareerRules) -> Wear {
    robot.wear - unwanted_wear(robot, career)
}

fn wear_wanted_by(clause: &Clause, sizes: [Rate; 2]) -> Wear {
    if let Some(at) = clause.at.filter(|_| clause.asks(When::Worn)) {
        return Wear::MAX - at + Wear::ONE;
    }
    // It loses nothing by wear until its own limit is reached.
    if clause.effect == Effect::IgnoreWear {
        return Wear::MAX - Wear::MAX.times_up(Rate::ONE.share_of(sizes[0]));
    }
    if clause.per != Some(Counter::Wear) {
        return Wear::ZERO;
    }
    // The least wear at which it does most to outweigh the lost condition.
    let wear_at = |steps: u32| Wear(WEAR_STEP.0 * i64::from(steps));
    let base = if clause.effect == Effect::Bonus { Rate::ONE } else { Rate::ZERO };
    let fights_at =
        |&steps: &u32| (Wear::MAX - wear_at(steps)).times_down(base + counted(clause.effect, sizes, steps));
    let last_step = (Wear::MAX.0 / WEAR_STEP.0) as u32;
    wear_at((0..last_step).rev().max_by_key(fights_at).unwrap_or(0))
}

/// Tonight's robots, and any wreck that would be one of them if it were mended.
fn is_needed_tonight(me: &Player, robot: &Robot) -> bool {
    me.team().contains(&robot) || me.team_with_wrecks().contains(&robot)
}

/// Spreads these points, as far as the cash allows, over some robots. The most worn come first, so they end up level.
fn repairs(situation: Situation, robots: &[&Robot], points: Wear, cash: Money) -> Vec<(RobotId, Wear)> {
    let Ok(career) = situation.career() else { return Vec::new() };
    let needs: Vec<Wear> = robots.iter().map(|robot| unwanted_wear(robot, career)).collect();
    let cost_of = |shares: Vec<Wear>| {
        shares.into_iter().map(|points| repair_cost(points, situation.rules)).sum::<Money>()
    };
    let is_affordable = |points| cost_of(share_out(Wear(points), &needs)) <= cash;
    let budget = if is_affordable(points.0) { points.0 } else { largest_fitting(points.0, is_affordable) };
    let shares = robots.iter().map(|robot| robot.id).zip(share_out(Wear(budget), &needs));
    shares.filter(|(_, points)| points.is_positive()).collect()
}

fn repaired(situation: Situation, repairs: &[(RobotId, Wear)]) -> (Money, Vec<Event>) {
    let Situation { rules, me, .. } = situation;
    let event = |&(robot, points): &(RobotId, Wear)| {
        let name = me.robot(robot)?.name.clone();
        Some(Event::Repaired { player: me.id, robot, name, points, cost: repair_cost(points, rules) })
    };
    (
        repairs.iter().map(|&(_, points)| repair_cost(points, rules)).sum(),
        repairs.iter().filter_map(event).collect(),
    )
}

pub fn quote_team_repair(situation: Situation) -> Result<Quote, Refusal> {
    let Situation { rules, me, .. } = situation;
    let career = situation.career()?;
    let team = Vec::from_iter(
        me.robots.iter().filter(|robot| is_needed_tonight(me, robot) && robot.offer.is_none()),
    );
    ensure(team.iter().any(|robot| unwanted_wear(robot, career).is_positive()), || Refusal::TeamIsMended)?;
    let left = points_left(situation).unwrap_or_default();
    ensure(left.is_positive(), || Refusal::CrewIsSpent { left })?;

    let (cost, events) = repaired(situation, &repairs(situation, &team, left, me.cash));
    ensure(!events.is_empty(), || Refusal::NotEnoughCash {
        needs: repair_cost(Wear::ONE, rules),
        has: me.cash,
    })?;
    Ok(Quote { seconds: rules.workshop.repair_seconds, ..Quote::instant(cost, events) })
}

/// What a crew in town does by itself, each morning and evening: tonight's team first, and then the others.
pub fn unasked_repairs(situation: Situation) -> Vec<Event> {
    let me = situation.me;
    let (team, others): (Vec<&Robot>, _) = me.robots.iter().partition(|robot| is_needed_tonight(me, robot));
    let left = points_left(situation).unwrap_or_default();
    let first = repairs(situation, &team, left, me.cash);
    let (cost, mut events) = repaired(situation, &first);
    let left = left - first.iter().map(|&(_, points)| points).sum();
    events.extend(repaired(situation, &repairs(situation, &others, left, me.cash - cost)).1);
    events
}

/// Brings the greatest needs down to one level. The odd hundredths go to the first of those at that level.
fn share_out(budget: Wear, needs: &[Wear]) -> Vec<Wear> {
    let down_to = |level: Wear| needs.iter().map(move |&need| (need - level).max(Wear::ZERO));
    let fits = |drop| down_to(Wear::MAX - Wear(drop)).sum::<Wear>() <= budget;
    let level = Wear::MAX - Wear(largest_fitting(Wear::MAX.0, fits));
    let mut shares: Vec<Wear> = down_to(level).collect();
    let odd = budget - shares.iter().copied().sum();
    let at_the_level =
        shares.iter_mut().zip(needs).filter(|&(_, &need)| level.is_positive() && need >= level);
    for (share, _) in at_the_level.take(odd.0 as usize) {
        *share += Wear(1);
    }
    shares
}

/// The list price of the next hand. Each costs as much again as the first.
pub fn hand_price(situation: Situation) -> Result<Money, Refusal> {
    let (crew, hands) = (&situation.career()?.crew, situation.me.stable.hands);
    ensure(hands < crew.most_hands, || Refusal::CrewIsFull)?;
    Ok(Money(crew.hand_price.0.saturating_mul(i64::from(hands) + 1)))
}

pub fn quote_hire(situation: Situation) -> Result<Quote, Refusal> {
    let (me, cost) = (situation.me, situation.price_here(hand_price(situation)?));
    me.afford(cost)?;
    Ok(Quote::instant(cost, vec![Event::Purchased { player: me.id, what: Purchase::Crew, cost }]))
}
