//! The crew, who can mend only so many points a day.

use super::edge::{Mounted, WEAR_STEP};
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, Purchase};
use crate::domain::math::largest_fitting;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::{CareerRules, Counter, Effect, When};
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
    let mounted = robot.build.gadgets.iter().filter_map(|owned| {
        career.gadget(owned.id).map(|gadget| Mounted::new(gadget, owned.is_tuned, career))
    });
    let wanted = mounted.map(|mounted| wear_wanted_by(&mounted)).max().unwrap_or_default();
    (robot.wear - wanted).max(Wear::ZERO)
}

/// What is left of a robot's wear after the mend before a playoff.
pub fn spared_wear(robot: &Robot, career: &CareerRules) -> Wear {
    robot.wear - unwanted_wear(robot, career)
}

fn wear_wanted_by(mounted: &Mounted) -> Wear {
    let gadget = mounted.gadget;
    if let (When::Worn, Some(at)) = (gadget.when, gadget.at) {
        return Wear::MAX - at + Wear::ONE;
    }
    // It loses nothing by wear until its own limit is reached.
    if gadget.effect == Effect::IgnoreWear {
        return Wear::MAX - Wear::MAX.times_up(Rate::ONE.share_of(mounted.size));
    }
    if gadget.per != Some(Counter::Wear) {
        return Wear::ZERO;
    }
    // The least wear at which the multiplier does most to outweigh the lost condition.
    let wear_at = |steps: u32| Wear(WEAR_STEP.0 * i64::from(steps));
    let fights_at = |&steps: &u32| (Wear::MAX - wear_at(steps)).times_down(mounted.after(steps));
    let last_step = (Wear::MAX.0 / WEAR_STEP.0) as u32;
    wear_at((0..last_step).rev().max_by_key(fights_at).unwrap_or(0))
}

/// Spreads what the crew and the cash allow over tonight's team, the most worn first, so that they end up level.
pub fn quote_team_repair(situation: Situation) -> Result<Quote, Refusal> {
    let Situation { rules, me, .. } = situation;
    let career = situation.career()?;
    let may_fight = |robot: &&Robot| me.team().contains(robot) || me.team_with_wrecks().contains(robot);
    let team: Vec<&Robot> =
        me.robots.iter().filter(may_fight).filter(|robot| robot.offer.is_none()).collect();
    let needs: Vec<Wear> = team.iter().map(|robot| unwanted_wear(robot, career)).collect();
    ensure(needs.iter().any(|need| need.is_positive()), || Refusal::TeamIsMended)?;

    let left = points_left(situation).unwrap_or_default();
    ensure(left.is_positive(), || Refusal::CrewIsSpent { left })?;
    let cost_of = |shares: &[Wear]| shares.iter().map(|&points| repair_cost(points, rules)).sum::<Money>();
    let budget = largest_fitting(left.0, |points| cost_of(&share_out(Wear(points), &needs)) <= me.cash);
    ensure(budget > 0, || Refusal::NotEnoughCash { needs: repair_cost(Wear::ONE, rules), has: me.cash })?;

    let shares = share_out(Wear(budget), &needs);
    let mut events = Vec::new();
    for (robot, &points) in team.iter().zip(&shares).filter(|(_, points)| points.is_positive()) {
        let cost = repair_cost(points, rules);
        events.push(Event::Repaired {
            player: me.id,
            robot: robot.id,
            name: robot.name.clone(),
            points,
            cost,
        });
    }
    Ok(Quote { seconds: rules.workshop.repair_seconds, ..Quote::instant(cost_of(&shares), events) })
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

/// Each hand costs as much again as the first.
pub fn quote_hire(situation: Situation) -> Result<Quote, Refusal> {
    let (crew, me) = (&situation.career()?.crew, situation.me);
    ensure(me.stable.hands < crew.most_hands, || Refusal::CrewIsFull)?;
    let cost = Money(crew.hand_price.0.saturating_mul(i64::from(me.stable.hands) + 1));
    me.afford(cost)?;
    Ok(Quote::instant(cost, vec![Event::Purchased { player: me.id, what: Purchase::Crew, cost }]))
}
