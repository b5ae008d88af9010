//! The workshop's overhaul. Its other jobs are in [`power`](crate::domain::career::power),
//! [`refit`](crate::domain::career::refit) and [`crew`](crate::domain::career::crew).

use crate::domain::career::crew::unwanted_wear;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, Purchase};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::workshop::repair_cost;
use crate::domain::units::{Money, Power, Wear};

/// The list price. It mends every robot of all but the wear that its gadgets need.
pub fn overhaul_price(situation: Situation) -> Result<Money, Refusal> {
    let career = situation.career()?;
    let points: Wear = situation.me.robots.iter().map(|robot| unwanted_wear(robot, career)).sum();
    ensure(points.is_positive(), || Refusal::TeamIsMended)?;
    Ok(repair_cost(points, situation.rules))
}

/// Takes none of the crew's points.
pub fn quote_overhaul(situation: Situation) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let cost = situation.price_here(overhaul_price(situation)?);
    me.afford(cost)?;
    let mut events = vec![Event::Purchased { player: me.id, what: Purchase::Overhaul, cost }];
    let needs = me.robots.iter().map(|robot| (robot.id, unwanted_wear(robot, career)));
    for (robot, wear) in needs.filter(|(_, wear)| wear.is_positive()) {
        events.push(Event::RobotAltered { player: me.id, robot, power: Power::ZERO, wear: -wear });
    }
    Ok(Quote::instant(cost, events))
}
