//! The refit: moving gadgets and naming a team. Tuning and weapons, which cost money, are jobs of the town.

use super::build::{Build, OwnedGadget, Weapon};
use super::shop;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, Purchase};
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::player::Player;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::units::Money;

fn rebuilt(me: &Player, robot: &Robot, build: Build) -> Event {
    Event::Rebuilt { player: me.id, robot: robot.id, build }
}

/// A player with the robots and the team that a quote would leave them.
pub(super) fn player_after(before: &Player, quote: Quote) -> Player {
    let mut me = before.clone();
    let Terms::Certain(events) = quote.terms else { return me };
    for event in events {
        match event {
            Event::Rebuilt { robot, build, .. } => {
                me.robots.iter_mut().filter(|own| own.id == robot).for_each(|own| own.build = build.clone());
            }
            Event::LinedUp { robots, .. } => me.stable.line_up = robots,
            _ => {}
        }
    }
    me
}

fn ensure_not_fitted(robot: &Robot, gadget: GadgetId) -> Result<(), Refusal> {
    ensure(!robot.build.has(gadget), || Refusal::AlreadyFitted { name: robot.name.clone(), gadget })
}

fn slot_of(robot: &Robot, gadget: GadgetId) -> Result<usize, Refusal> {
    robot.build.slot_of(gadget).ok_or_else(|| Refusal::NotFitted { name: robot.name.clone(), gadget })
}

pub struct Fitting {
    pub robot: RobotId,
    pub gadget: GadgetId,
    /// The robot to take it off. Without one it comes from the locker, or else off any other robot.
    pub from: Option<RobotId>,
    /// The gadget whose slot it takes, and which goes where it came from. So two of one robot's can change places.
    pub replacing: Option<GadgetId>,
}

pub fn quote_fitting(
    situation: Situation,
    Fitting { robot, gadget, from, replacing }: Fitting,
) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let robot = situation.my_robot(robot)?;
    career.gadget(gadget).ok_or(Refusal::UnknownGadget { gadget })?;
    if let Some(other) = replacing.filter(|&other| from == Some(robot.id) && other != gadget) {
        let mut build = robot.build.clone();
        build.gadgets.swap(slot_of(robot, gadget)?, slot_of(robot, other)?);
        return Ok(Quote::instant(Money::ZERO, vec![rebuilt(me, robot, build)]));
    }
    if replacing != Some(gadget) {
        ensure_not_fitted(robot, gadget)?;
    }

    let spares = me.stable.locker.iter().enumerate().filter(|(_, owned)| owned.id == gadget);
    let spare = spares.max_by_key(|(_, owned)| owned.is_tuned).map(|(place, _)| place);
    let (donor, mut stock, place) = match (from, spare) {
        (None, Some(place)) => (None, me.stable.locker.clone(), place),
        _ => {
            let any = || {
                me.robots
                    .iter()
                    .find(|other| other.id != robot.id && other.build.has(gadget))
                    .ok_or(Refusal::GadgetNotOwned { gadget })
            };
            let donor = from.map_or_else(any, |from| situation.my_robot(from))?;
            (Some(donor), donor.build.gadgets.clone(), slot_of(donor, gadget)?)
        }
    };

    let mut build = robot.build.clone();
    match replacing {
        Some(replaced) => {
            let slot = slot_of(robot, replaced)?;
            // A tuned copy and a plain one may change places.
            if replaced != gadget {
                donor.map_or(Ok(()), |donor| ensure_not_fitted(donor, replaced))?;
            } else if build.gadgets[slot] == stock[place] {
                ensure_not_fitted(robot, gadget)?;
            }
            std::mem::swap(&mut build.gadgets[slot], &mut stock[place]);
        }
        None if build.gadgets.len() < career.slots as usize => build.gadgets.push(stock.remove(place)),
        None => return Err(Refusal::SlotsFull { name: robot.name.clone(), slots: career.slots }),
    }
    let taken = match donor {
        Some(donor) => rebuilt(me, donor, Build { gadgets: stock, ..donor.build }),
        None => Event::LockerChanged { player: me.id, locker: stock },
    };
    Ok(Quote::instant(Money::ZERO, vec![taken, rebuilt(me, robot, build)]))
}

pub fn quote_removal(situation: Situation, robot: RobotId, gadget: GadgetId) -> Result<Quote, Refusal> {
    let (career, me) = (situation.career()?, situation.me);
    let robot = situation.my_robot(robot)?;
    let slot = slot_of(robot, gadget)?;
    shop::ensure_room(me, career)?;
    let mut build = robot.build.clone();
    let mut locker = me.stable.locker.clone();
    locker.push(build.gadgets.remove(slot));
    Ok(Quote::instant(
        Money::ZERO,
        vec![rebuilt(me, robot, build), Event::LockerChanged { player: me.id, locker }],
    ))
}

fn paid_rebuild<'a>(
    me: &Player,
    robot: &Robot,
    build: Build,
    what: Purchase,
    cost: Money,
) -> Result<Quote<'a>, Refusal> {
    me.afford(cost)?;
    Ok(Quote::instant(cost, vec![Event::Purchased { player: me.id, what, cost }, rebuilt(me, robot, build)]))
}

pub fn quote_tuning(situation: Situation, robot: RobotId, gadget: GadgetId) -> Result<Quote, Refusal> {
    let career = situation.career()?;
    let robot = situation.my_robot(robot)?;
    let slot = slot_of(robot, gadget)?;
    ensure(!robot.build.gadgets[slot].is_tuned, || Refusal::CannotTune { gadget })?;
    let mut build = robot.build.clone();
    build.gadgets[slot] = OwnedGadget { id: gadget, is_tuned: true };
    paid_rebuild(situation.me, robot, build, Purchase::Tuning, situation.price_here(career.shop.tuning_price))
}

pub fn quote_weapon(situation: Situation, robot: RobotId, weapon: Weapon) -> Result<Quote, Refusal> {
    let career = situation.career()?;
    let robot = situation.my_robot(robot)?;
    ensure(robot.build.weapon != Some(weapon), || Refusal::SameWeapon { name: robot.name.clone() })?;
    let build = Build { weapon: Some(weapon), ..robot.build.clone() };
    paid_rebuild(situation.me, robot, build, Purchase::Weapon, situation.price_here(career.shop.weapon_price))
}

pub fn quote_line_up<'a>(situation: Situation<'a>, robots: &[RobotId]) -> Result<Quote<'a>, Refusal> {
    situation.career()?;
    let count = situation.me.robots.len().min(TEAM);
    let bad_line_up = || Refusal::BadLineUp { count: count as u32 };
    ensure(robots.len() == count, bad_line_up)?;
    for (place, &robot) in robots.iter().enumerate() {
        situation.my_robot(robot)?;
        ensure(!robots[..place].contains(&robot), bad_line_up)?;
    }
    Ok(Quote::instant(Money::ZERO, vec![Event::LinedUp { player: situation.me.id, robots: robots.to_vec() }]))
}

/// The team that stands now is the one that is named, so no robot bought by day can join it unless there is a gap.
pub fn quote_ready(situation: Situation) -> Result<Quote, Refusal> {
    situation.career()?;
    let me = situation.me;
    if situation.world.is_over() {
        // The next season is a game of its own, so the host's starting it changes nothing in this one.
        let is_awaited = situation.division()?.waiting.contains(&me.id);
        return Ok(Quote::instant(
            Money::ZERO,
            Vec::from_iter(is_awaited.then_some(Event::Readied { player: me.id })),
        ));
    }
    let is_named =
        me.stable.line_up.iter().filter(|&&id| me.robot(id).is_some()).count() >= me.robots.len().min(TEAM);
    let naming = (!is_named)
        .then(|| Event::LinedUp { player: me.id, robots: me.team().iter().map(|robot| robot.id).collect() });
    Ok(Quote::instant(Money::ZERO, naming.into_iter().chain([Event::Readied { player: me.id }]).collect()))
}
