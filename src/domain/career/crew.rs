//! The crew, who can mend only so many points a day.

use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, Purchase};
use crate::domain::math::largest_fitting;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::{affordable_points, repair_cost};
use crate::domain::rules::{CareerRules, Effect, When};
use crate::domain::units::{Money, Rate, Wear};

/// The points that the crew can mend in a whole day.
pub fn capacity(situation: Situation, career: &CareerRules) -> Wear {
    let Situation { world, rules, me, .. } = situation;
    let has_a_helper = |robot: &&Robot| {
        robot
            .build
            .gadgets
            .iter()
            .any(|owned| career.gadget(owned.id).is_some_and(|gadget| gadget.effect == Effect::Crew))
    };
    let helpers = me
        .robots
        .iter()
        .filter(has_a_helper)
        .map(|robot| world.day_fighter(rules, career, robot).sum_of(Effect::Crew));
    let hired = Wear(career.crew.hand_points.0.saturating_mul(me.stable.hands.into()));
    career.crew.points + hired + Wear::ONE.times_down(helpers.sum())
}

/// What they can still mend today; `None` outside a Career, where there is no limit.
pub fn points_left(situation: Situation) -> Option<Wear> {
    let career = situation.career().ok()?;
    Some((capacity(situation, career) - situation.me.stable.mended_today).max(Wear::ZERO))
}

/// How much of a robot's wear can go without putting out a gadget that needs it.
pub fn unwanted_wear(robot: &Robot, career: &CareerRules) -> Wear {
    let mut wanted = Wear::ZERO;
    for gadget in robot.build.gadgets.iter().filter_map(|owned| career.gadget(owned.id)) {
        if let (When::Worn, Some(at)) = (gadget.when, gadget.at) {
            wanted = wanted.max(Wear::MAX - at + Wear::ONE);
        }
        // It loses nothing by wear until its own limit is reached.
        if let (Effect::IgnoreWear, Some(size)) = (gadget.effect, gadget.size) {
            wanted = wanted.max(Wear::MAX - Wear::MAX.times_up(Rate::ONE.share_of(size)));
        }
    }
    (robot.wear - wanted).max(Wear::ZERO)
}

/// Spreads what the crew and the cash allow over tonight's team, the most worn first, so that they end up level.
pub fn quote_team_repair(situation: Situation) -> Result<Quote, Refusal> {
    let Situation { rules, me, .. } = situation;
    let career = situation.career()?;
    let is_named = |robot: &&Robot| me.stable.line_up.contains(&robot.id) || me.team().contains(robot);
    let team = me.robots.iter().filter(is_named).filter(|robot| me.offer_for(robot.id).is_none());
    let needs: Vec<(&Robot, Wear)> = team.map(|robot| (robot, unwanted_wear(robot, career))).collect();
    ensure(needs.iter().any(|(_, need)| need.is_positive()), || Refusal::TeamIsMended)?;

    let left = points_left(situation).unwrap_or_default();
    ensure(left.is_positive(), || Refusal::CrewIsSpent { left })?;
    // Each repair's cost rounds up on its own, so a cent is kept back for each.
    let budget = left.min(affordable_points(me.cash - Money(needs.len() as i64), rules));
    let points_down_to = |level: Wear, need: Wear| (need - level).max(Wear::ZERO);
    let total = |level| needs.iter().map(|&(_, need)| points_down_to(level, need)).sum::<Wear>();
    let level =
        Wear::MAX - Wear(largest_fitting(Wear::MAX.0, |drop| total(Wear::MAX - Wear(drop)) <= budget));

    let mut events = Vec::new();
    let mut cost = Money::ZERO;
    for &(robot, need) in needs.iter().filter(|&&(_, need)| need > level) {
        let points = points_down_to(level, need);
        cost += repair_cost(points, rules);
        events.push(Event::Repaired {
            player: me.id,
            robot: robot.id,
            name: robot.name.clone(),
            points,
            cost: repair_cost(points, rules),
        });
    }
    if events.is_empty() && budget < left {
        return Err(Refusal::NotEnoughCash { needs: repair_cost(Wear::ONE, rules), has: me.cash });
    }
    ensure(!events.is_empty(), || Refusal::CrewIsSpent { left })?;
    Ok(Quote::instant(cost, events))
}

/// Each hand costs as much again as the first.
pub fn quote_hire(situation: Situation) -> Result<Quote, Refusal> {
    let (crew, me) = (&situation.career()?.crew, situation.me);
    ensure(me.stable.hands < crew.most_hands, || Refusal::CrewIsFull)?;
    let cost = Money(crew.hand_price.0.saturating_mul(i64::from(me.stable.hands) + 1));
    me.afford(cost)?;
    Ok(Quote::instant(cost, vec![Event::Purchased { player: me.id, what: Purchase::Crew, cost }]))
}
