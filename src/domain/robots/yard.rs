//! The yard's stock: what arrives, and what leaves to make room.

use super::{Robot, RobotFactory, Role, draw_maker};
use crate::domain::career::finds;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{Maker, Name, PlayerId};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::Rules;
use crate::domain::time::Tick;
use crate::domain::units::{Power, Wear};
use crate::domain::world::World;

/// So many arrivals in a row have different names.
const NAMES_APART: usize = 12;

/// A robot that has been drawn for the yard, and is still to be delivered.
pub struct Lot(pub Box<Robot>);

/// `serial` counts the arrivals that were due before it.
fn draw_lot(serial: u64, rules: &Rules, factory: &mut RobotFactory, dice: &mut dyn Dice) -> Lot {
    let (yard, robots) = (&rules.yard, &rules.robots);
    let power = yard.power.min.toward(yard.power.max, dice.unit());
    let condition = yard.condition.min.toward(yard.condition.max, dice.unit());
    let maker = draw_maker(rules, dice);
    let name = factory.name(Role::Yard, serial as usize, NAMES_APART, dice.below(robots.names.len()));
    Lot(factory.build(name, maker, power, Wear::MAX - condition))
}

/// The opening lots.
pub fn stock(rules: &Rules, factory: &mut RobotFactory, dice: &mut dyn Dice) -> Vec<Lot> {
    dice.select(Purpose::Arrival, 0, 0);
    // A town's yard is stocked with its map.
    let count = if rules.town().is_some() { 0 } else { rules.yard.opening_stock.min(rules.yard.shelf) };
    (0..count).map(|serial| draw_lot(serial.into(), rules, factory, dice)).collect()
}

/// Puts lots on the shelf: in a Career, each with a build, and a name that none of the `others` has.
/// A step calls this after all its other draws, which is the order in which saves record a program's own dice.
pub fn deliver<'a>(
    lots: Vec<Lot>,
    others: impl Iterator<Item = &'a Robot>,
    tick: Tick,
    rules: &Rules,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) {
    let career = rules.career.as_deref().filter(|_| !lots.is_empty());
    let mut taken = Vec::from_iter(others.take_while(|_| career.is_some()).map(|robot| robot.name.clone()));
    for Lot(mut robot) in lots {
        if let Some(career) = career {
            robot.build = finds::draw_build(&robot, tick, career, dice);
            robot.name = finds::free_name(&robot.name, &taken, rules).clone();
            taken.push(robot.name.clone());
        }
        out.push(Event::RobotArrived { robot, place: Place::Yard });
    }
}

/// How many arrivals are due by this tick: evenly spread, and clear of the days' edges.
fn due_by(rules: &Rules, tick: Tick) -> u64 {
    let per_day = u64::from(rules.clock.ticks_per_day);
    (u64::from(tick.0) * u64::from(rules.yard.arrivals) + per_day / 2) / per_day
}

/// The next tick at which new stock is due, if there is one within a day.
pub fn next_arrival(rules: &Rules, tick: Tick) -> Option<Tick> {
    (1..=rules.clock.ticks_per_day)
        .map(|ahead| tick.plus(ahead))
        .find(|&at| due_by(rules, at) > due_by(rules, tick))
}

/// Makes room for the lots that are due, and draws them.
pub fn restock(
    world: &World,
    rules: &Rules,
    tick: Tick,
    factory: &mut RobotFactory,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Vec<Lot> {
    if rules.town().is_some() {
        return Vec::new();
    }
    let due = (due_by(rules, tick) - due_by(rules, world.tick)) as u32;
    let skipped = due.min(world.sold_back);
    let arriving = (due - skipped).min(rules.yard.shelf);
    out.extend((0..skipped).map(|_| Event::ArrivalSkipped));
    if arriving == 0 {
        return Vec::new();
    }
    make_room(world, rules, arriving as usize, out);
    dice.select(Purpose::Arrival, 0, tick.0.into());
    let first = u64::from(rules.yard.opening_stock) + due_by(rules, world.tick);
    (first..).take(arriving as usize).map(|serial| draw_lot(serial, rules, factory, dice)).collect()
}

/// Sends the oldest away, so that the shelf can take `more`.
pub fn make_room(world: &World, rules: &Rules, more: usize, out: &mut Vec<Event>) {
    let shelved = || world.yard.iter().filter(|robot| !robot.staged);
    let extra = (shelved().count() + more).saturating_sub(rules.yard.shelf as usize);
    out.extend(shelved().take(extra).map(|robot| Event::RobotLeft { robot: robot.id }));
}

/// The referee's robot, for a player or for the yard.
pub fn stage(
    world: &World,
    rules: &Rules,
    owner: Option<PlayerId>,
    name: &Name,
    maker: Option<Maker>,
    power: Power,
    wear: Wear,
) -> Result<Event, Refusal> {
    ensure(power >= Power::ZERO, || Refusal::NotPositive)?;
    ensure(power <= Power::MAX, || Refusal::TooLarge)?;
    ensure((Wear::ZERO..=Wear::MAX).contains(&wear), || Refusal::BadWear)?;
    let built = RobotFactory::new(world, rules).build(
        name.clone(),
        maker.unwrap_or(rules.robots.makers[0].name),
        power,
        wear,
    );
    let robot = Box::new(Robot { staged: owner.is_none(), ..*built });
    Ok(Event::RobotArrived { robot, place: owner.map_or(Place::Yard, Place::Player) })
}
