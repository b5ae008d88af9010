//! The workshop's overhaul. Its other jobs are in [`power`](crate::domain::career::power),
//! [`refit`](crate::domain::career::refit) and [`crew`](crate::domain::career::crew).

use crate::domain::career::crew::unwanted_wear;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::{Event, Purchase};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::workshop::repair_cost;
use crate::domain::units::{Power, Wear};

/// Mends every robot of all but the wear that its gadgets need, and takes none of the crew's points.
pub fn quote_overhaul(situation: Situation) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let needs = me.robots.iter().map(|robot| (robot.id, unwanted_wear(robot, career)));
    let needs: Vec<_> = needs.filter(|(_, wear)| wear.is_positive()).collect();
    ensure(!needs.is_empty(), || Refusal::TeamIsMended)?;

    let points: Wear = needs.iter().map(|&(_, wear)| wear).sum();
    let cost = situation.price_here(repair_cost(points, situation.rules));
    me.afford(cost)?;
    let mut events = vec![Event::Purchased { player: me.id, what: Purchase::Overhaul, cost }];
    for (robot, wear) in needs {
        events.push(Event::RobotAltered { player: me.id, robot, power: Power::ZERO, wear: -wear });
    }
    Ok(Quote::instant(cost, events))
}
