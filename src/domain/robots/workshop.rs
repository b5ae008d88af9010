//! Repairs, upgrades and the night shop.

use super::{Robot, Strength};
use crate::domain::career::crew;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, Reason};
use crate::domain::ids::{RobotId, UpgradeId};
use crate::domain::math::{mul_div_down, mul_div_up};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::{Perk, Rules, Upgrade};
use crate::domain::units::{Money, Power, Wear};

/// What a job leaves the robot as.
#[derive(Debug, Clone)]
pub struct WorkTerms {
    pub power: Power,
    pub condition: Wear,
    /// What it adds to the robot's price.
    pub adds: Money,
    pub events: Vec<Event>,
}

fn work(robot: &Robot, rules: &Rules, power: Power, condition: Wear, events: Vec<Event>) -> Terms<'static> {
    let adds = Strength::of(power, condition).price(rules) - robot.strength().price(rules);
    Terms::Work(WorkTerms { power, condition, adds, events })
}

pub fn repair_cost(points: Wear, rules: &Rules) -> Money {
    Money(mul_div_up(points.0, rules.workshop.repair_per_point.0, Wear::ONE.0))
}

/// Whether mending a robot adds at least its cost to the price.
pub fn repairs_pay(robot: &Robot, rules: &Rules) -> bool {
    Strength::of(robot.power, Wear::MAX).price(rules) >= repair_cost(Wear::MAX, rules)
}

/// How much of a robot's wear this cash can mend.
pub fn affordable_repair(robot: &Robot, cash: Money, rules: &Rules) -> Wear {
    affordable_points(cash, rules).min(robot.wear)
}

pub fn affordable_points(cash: Money, rules: &Rules) -> Wear {
    match rules.workshop.repair_per_point {
        Money::ZERO => Wear(i64::MAX),
        per_point => Wear(mul_div_down(cash.0, Wear::ONE.0, per_point.0)),
    }
}

pub fn quote_repair(situation: Situation, robot: RobotId, points: Option<Wear>) -> Result<Quote, Refusal> {
    let (rules, robot) = (situation.rules, situation.my_idle_robot(robot)?);
    ensure(points.is_none_or(Wear::is_positive), || Refusal::NotPositive)?;
    ensure(robot.wear.is_positive(), || Refusal::NothingToRepair { name: robot.name.clone() })?;
    let left = crew::points_left(situation).unwrap_or(robot.wear);
    let points = points.unwrap_or(left).min(robot.wear);
    ensure(points.is_positive() && points <= left, || Refusal::CrewIsSpent { left })?;
    let cost = repair_cost(points, rules);
    situation.me.afford(cost)?;
    let event =
        Event::Repaired { player: situation.me.id, robot: robot.id, name: robot.name.clone(), points, cost };
    let seconds = rules.workshop.repair_seconds.shortened_by(rules.perk(robot.maker, Perk::RepairTime));
    Ok(Quote {
        seconds,
        cost,
        terms: work(robot, rules, robot.power, robot.condition() + points, vec![event]),
    })
}

impl Upgrade {
    /// The points that it would add to a robot, and their price.
    pub fn terms_for(&self, robot: &Robot) -> (Power, Money) {
        match self.percent {
            Some(percent) => {
                let points = robot.power.times_down(percent);
                (points, Money(mul_div_up(points.0, self.price.0, Power::ONE.0)))
            }
            None => (self.points.unwrap_or_default(), self.price),
        }
    }
}

pub fn quote_upgrade(situation: Situation, robot: RobotId, id: UpgradeId) -> Result<Quote, Refusal> {
    let robot = situation.my_idle_robot(robot)?;
    let upgrade = situation.rules.upgrades.iter().find(|upgrade| upgrade.id == id);
    let upgrade = upgrade.ok_or(Refusal::UnknownUpgrade { upgrade: id })?;
    ensure(upgrade.day <= situation.world.day, || Refusal::NotPublished { upgrade: id, day: upgrade.day })?;
    let (points, cost) = upgrade.terms_for(robot);
    fit(situation, robot, id, points, cost, Vec::new())
}

pub fn quote_part(situation: Situation, robot: RobotId) -> Result<Quote, Refusal> {
    let robot = situation.my_idle_robot(robot)?;
    let part =
        situation.world.part.as_ref().filter(|_| !situation.me.today.bought_part).ok_or(Refusal::NoPart)?;
    let payment = situation.exchange().remove_coins(
        situation.me,
        situation.rules.night_shop.coin,
        part.units,
        Reason::NightShop,
    )?;
    fit(situation, robot, part.id, part.points, Money::ZERO, vec![payment])
}

pub(in crate::domain) fn fit<'a>(
    situation: Situation<'a>,
    robot: &Robot,
    upgrade: UpgradeId,
    points: Power,
    cost: Money,
    mut events: Vec<Event>,
) -> Result<Quote<'a>, Refusal> {
    let (rules, name) = (situation.rules, robot.name.clone());
    ensure(points.is_positive(), || Refusal::NothingToUpgrade { name: name.clone() })?;
    ensure(robot.power + points <= Power::MAX, || Refusal::TooLarge)?;
    situation.me.afford(cost)?;
    events.push(Event::Upgraded { player: situation.me.id, robot: robot.id, name, upgrade, points, cost });
    let seconds = rules.workshop.upgrade_seconds.shortened_by(rules.perk(robot.maker, Perk::UpgradeTime));
    Ok(Quote { seconds, cost, terms: work(robot, rules, robot.power + points, robot.condition(), events) })
}
