//! The standing town: endless Classic in which people come and go, and whose ticks pass only by the host's clock.
//!
//! Whoever moves out leaves a vacant seat, which is in no list and goes to the next newcomer.

use super::command::HouseTask;
use super::event::Event;
use super::ids::{Name, PlayerId, TeamId};
use super::player::Player;
use super::refusal::{Refusal, ensure};
use super::rng::{Dice, Purpose};
use super::robots::{RobotFactory, sponsor};
use super::rules::Rules;
use super::season;
use super::seats::{MOST_SEATS, Seat};
use super::turn::Turn;
use super::world::World;

impl World {
    pub fn is_vacant(&self, seat: PlayerId) -> bool {
        self.is_standing_town && self.player(seat).is_ok_and(|player| player.retired)
    }

    /// Whether a standing town has nothing left to do in this tick.
    pub fn awaits_the_clock(&self, rules: &Rules) -> bool {
        self.is_standing_town && self.turn(rules).0 == Turn::House(HouseTask::Tick)
    }

    /// The seat that a newcomer gets.
    pub fn free_seat(&self) -> PlayerId {
        let vacant = self.players.iter().map(|player| player.id).find(|&seat| self.is_vacant(seat));
        vacant.unwrap_or(PlayerId(self.players.len() as u32))
    }

    fn smallest_team(&self) -> TeamId {
        let is_in = |player: &Player, team| player.team == team && !self.is_vacant(player.id);
        let size = |&team: &TeamId| self.players.iter().filter(|player| is_in(player, team)).count();
        (0..self.teams.len() as u32).map(TeamId).min_by_key(size).unwrap_or_default()
    }
}

pub fn found(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) -> Result<(), Refusal> {
    ensure(rules.career.is_none(), || Refusal::ClassicOnly)?;
    ensure(rules.last_day().is_none(), || Refusal::FixedRule { key: "season.days" })?;
    let nobody = Seat::person(PlayerId::PERSON, "-".parse().unwrap_or_default());
    season::start(world, rules, &[nobody], dice, out)?;
    out.push(Event::TownFounded);
    Ok(())
}

/// A newcomer has what everyone had on the first morning: cash, robots, credit and the sponsor's bouts.
pub fn move_in(
    world: &World,
    rules: &Rules,
    name: &Name,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let player = world.free_seat();
    let has_room = world.is_standing_town && player.index() < MOST_SEATS;
    ensure(has_room, || Refusal::BadSeats { last: PlayerId(world.players.len() as u32 - 1) })?;

    let (name, team, cash) = (name.clone(), world.smallest_team(), rules.start.cash);
    let mut events = vec![
        Event::Joined { player, name: name.clone(), style: None, is_program: false, team, cash },
        Event::Busy { player, until: rules.clock.time_of(world.tick) },
    ];
    dice.select(Purpose::Setup, player.0.into(), u64::from(world.tick.0) + 1);
    let (first_name, mut factory) = (dice.below(rules.robots.names.len()), RobotFactory::new(world, rules));
    let worth = cash + season::give_first_robots(player, first_name, rules, &mut factory, &mut events);
    events.push(Event::MovedIn { player, name, credit: rules.quests.daily_credit, worth });

    let mut bouts = Vec::new();
    sponsor::offer_bouts(&world.after(&events)?, rules, world.day, dice, &mut bouts);
    out.extend(events.into_iter().chain(bouts.into_iter().nth(player.index())));
    Ok(())
}

pub fn move_out(world: &World, player: PlayerId) -> Result<Event, Refusal> {
    let leaver = world.player(player)?;
    let lives_here = world.is_standing_town && !leaver.is_scripted() && !leaver.retired;
    ensure(lives_here, || Refusal::UnknownPlayer { player })?;
    Ok(Event::MovedOut { player, name: leaver.name.clone() })
}
