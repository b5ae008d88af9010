//! Building a robot up, at a price that climbs as it nears the division's cap.

use crate::domain::decide::{Quote, Situation};
use crate::domain::ids::RobotId;
use crate::domain::math::{largest_fitting, mul_div_up};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop;
use crate::domain::rules::{Benefit, CareerRules, Rules};
use crate::domain::time::Day;
use crate::domain::units::{Money, Power, Rate};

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

/// The list price. It is the difference of one function, so building in steps costs exactly the same.
pub fn cost(robot: &Robot, points: Power, career: &CareerRules) -> Money {
    cost_from_nothing(robot.power + points, career) - cost_from_nothing(robot.power, career)
}

/// The most power that a robot can be built up to on a day. It rises evenly from the first to the last, and
/// `ahead` adds a share of the division's cap, which it never passes.
pub fn cap_on(day: Day, rules: &Rules, ahead: Rate) -> Power {
    let Some(career) = &rules.career else { return Power::MAX };
    let Some(town) = &career.town else { return career.power_cap };
    let (nights, past) = (i64::from(rules.season.days) - 1, i64::from(day.0.max(1)) - 1);
    let risen = if past >= nights { Rate::ONE } else { Rate(mul_div_up(Rate::ONE.0, past, nights)) };
    let share = town.first_cap.toward(Rate::ONE, risen) + ahead;
    career.power_cap.times_up(share).rounded_to(Power::ONE).min(career.power_cap)
}

impl Situation<'_> {
    /// How far this player may build a robot up on a day.
    pub fn power_cap_on(&self, day: Day) -> Power {
        cap_on(day, self.rules, self.me.perks(self.rules).sum(Benefit::CapAhead))
    }
}

/// What power costs one player today, and how far it may go.
#[derive(Debug, Clone, Copy)]
pub struct PowerPrices<'a> {
    career: &'a CareerRules,
    pub cap: Power,
    factor: Rate,
}

impl<'a> PowerPrices<'a> {
    pub fn new(situation: Situation<'a>) -> Result<Self, Refusal> {
        Ok(Self {
            career: situation.career()?,
            cap: situation.power_cap_on(situation.world.day),
            factor: situation.call().map_or(Rate::ONE, |(_, stop)| situation.prices_at(stop)),
        })
    }

    /// At this share of the list price.
    pub fn times(self, factor: Rate) -> Self {
        Self { factor, ..self }
    }

    pub fn cost(&self, robot: &Robot, points: Power) -> Money {
        cost(robot, points, self.career).times_up(self.factor)
    }

    pub fn room(&self, robot: &Robot) -> Power {
        (self.cap - robot.power).max(Power::ZERO)
    }

    /// The most that this cash can add, in whole points unless it reaches the cap.
    pub fn affordable(&self, robot: &Robot, cash: Money) -> Power {
        let room = self.room(robot);
        if self.cost(robot, room) <= cash {
            return room;
        }
        Power::whole(largest_fitting(room.0 / Power::ONE.0, |points| {
            self.cost(robot, Power::whole(points)) <= cash
        }))
    }
}

pub fn quote(situation: Situation, robot: RobotId, points: Power) -> Result<Quote, Refusal> {
    let prices = PowerPrices::new(situation)?;
    let robot = situation.my_idle_robot(robot)?;
    ensure(points.is_positive(), || Refusal::NotPositive)?;
    let room = prices.room(robot);
    ensure(points <= room, || Refusal::OverPowerCap { name: robot.name.clone(), cap: prices.cap, room })?;
    let upgrade = UPGRADE.parse().unwrap_or_default();
    workshop::fit(situation, robot, upgrade, points, prices.cost(robot, points), Vec::new())
}
