//! Building a robot up, at a price that climbs as it nears the division's cap.

use crate::domain::decide::{Quote, Situation};
use crate::domain::ids::RobotId;
use crate::domain::math::{largest_fitting, mul_div_up};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop;
use crate::domain::rules::CareerRules;
use crate::domain::units::{Money, Power};

/// The id under which these upgrades are recorded.
pub const UPGRADE: &str = "power";

/// What it would cost to build a robot from nothing. A point costs `price`, plus the rest of
/// `price_at_cap` times the cube of the share of the cap; this is the sum of that.
fn cost_from_nothing(power: Power, career: &CareerRules) -> Money {
    let share = power.share_of(career.power_cap);
    let rise = career.power.price_at_cap - career.power.price;
    let rise_over_all = Money(mul_div_up(rise.0, career.power_cap.0, 4 * Power::ONE.0));
    let rising = (0..4).fold(rise_over_all, |cost, _| cost.times_up(share));
    Money(mul_div_up(power.0, career.power.price.0, Power::ONE.0)) + rising
}

/// The difference of one function, so building in steps costs exactly the same.
pub fn cost(robot: &Robot, points: Power, career: &CareerRules) -> Money {
    cost_from_nothing(robot.power + points, career) - cost_from_nothing(robot.power, career)
}

pub fn room(robot: &Robot, career: &CareerRules) -> Power {
    (career.power_cap - robot.power).max(Power::ZERO)
}

/// The most that this cash can add, in whole points unless it reaches the cap.
pub fn affordable(robot: &Robot, cash: Money, career: &CareerRules) -> Power {
    let room = room(robot, career);
    if cost(robot, room, career) <= cash {
        return room;
    }
    Power::whole(largest_fitting(room.0 / Power::ONE.0, |points| {
        cost(robot, Power::whole(points), career) <= cash
    }))
}

pub fn quote(situation: Situation, robot: RobotId, points: Power) -> Result<Quote, Refusal> {
    let career = situation.career()?;
    let robot = situation.my_idle_robot(robot)?;
    ensure(points.is_positive(), || Refusal::NotPositive)?;
    let room = room(robot, career);
    ensure(points <= room, || Refusal::OverPowerCap {
        name: robot.name.clone(),
        cap: career.power_cap,
        room,
    })?;
    workshop::fit(
        situation,
        robot,
        UPGRADE.parse().unwrap_or_default(),
        points,
        cost(robot, points, career),
        Vec::new(),
    )
}
