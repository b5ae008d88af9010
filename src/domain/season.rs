//! The house's own steps: starting the game, ticks, days, and the end.

use super::career::{copies, exhibition, finds, hardship, night, stages, town, winter};
use super::command::HouseTask;
use super::decide::{MAX_WAIT, Quote, Situation};
use super::event::{Event, Place};
use super::ids::{Name, PlayerId, TeamId};
use super::market::{listing, news, prices};
use super::player::Player;
use super::quests;
use super::refusal::{Refusal, ensure};
use super::rng::{Dice, Purpose, sample};
use super::robots::{Robot, RobotFactory, Role, sponsor, yard};
use super::rules::{Rules, Style};
use super::seats::{self, Controller, Seat};
use super::standing_town;
use super::time::{Day, Seconds};
use super::tournament::{calendar, prizes};
use super::units::{Money, Wear};
use super::world::{World, rank};

pub fn do_task(
    world: &World,
    rules: &Rules,
    task: &HouseTask,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let first = out.len();
    let career = || rules.career.as_deref().zip(world.division.as_deref()).ok_or(Refusal::CareerOnly);
    match task {
        HouseTask::Start { name } => {
            start(world, rules, &[Seat::person(PlayerId::PERSON, name.clone())], dice, out)?
        }
        HouseTask::StartSeated { seats } => start(world, rules, seats, dice, out)?,
        HouseTask::StartSeason { roster } => roster.start(world, rules, dice, out)?,
        HouseTask::StartExhibition { sides } => exhibition::start(sides, world, rules, dice, out)?,
        HouseTask::StartMatch { staged } => staged.start(world, rules, dice, out)?,
        HouseTask::OpenPack => {
            let (career, division) = career()?;
            exhibition::open_pack(world, career, division, dice, out)?;
        }
        HouseTask::Tick => tick(world, rules, dice, out),
        HouseTask::News => news::break_story(world, rules, dice, out),
        HouseTask::Settle => settle(world, rules, dice, out),
        HouseTask::CloseDay => close_day(world, rules, out),
        HouseTask::OpenDay => open_day(world, rules, dice, out),
        HouseTask::OpenTown => town::open(world, rules, dice, out)?,
        HouseTask::CloseRow => town::rows::close(world, rules, dice, out)?,
        HouseTask::OpenEvening => town::rows::open_evening(world, rules, career()?.1, out)?,
        HouseTask::OpenWinter => winter::open(world, rules, dice, out)?,
        HouseTask::BeginMatches => {
            let (career, division) = career()?;
            night::begin(world, rules, career, division, out)?;
        }
        HouseTask::EndMatches => {
            let (career, division) = career()?;
            night::end(world, rules, career, division, dice, out)?;
        }
        HouseTask::OpenRefit => {
            let (career, division) = career()?;
            stages::open_next(world, rules, career, division, dice, out)?;
        }
        HouseTask::Adopt { rules: new } => {
            check_adoption(world, rules, new)?;
            listing::follow_rules(world, new, dice, out);
        }
        HouseTask::MoveToTown { career, rules: new } => {
            town::moving::move_in(world, rules, [career, new], out)?
        }
        HouseTask::TimeUp { player } => {
            let is_in_its_winter = career().is_ok_and(|(_, division)| division.waiting.contains(player));
            ensure(!world.is_over() || is_in_its_winter, || Refusal::SeasonOver)?;
            out.push(Event::RanOutOfTime { player: *player });
        }
        HouseTask::StandIn { player } => out.push(Event::CrewStoodIn { player: *player }),
        HouseTask::EndTick => end_tick(world, rules, out)?,
        HouseTask::FoundTown => standing_town::found(world, rules, dice, out)?,
        HouseTask::MoveIn { name } => standing_town::move_in(world, rules, name, dice, out)?,
        HouseTask::MoveOut { player } => out.push(standing_town::move_out(world, *player)?),
        // The dice are already those of the new seed.
        HouseTask::Branch { seed } => {
            ensure(!world.is_over(), || Refusal::SeasonOver)?;
            out.push(Event::Branched { seed: seed.clone() });
            // A tip that was paid for stays true.
            if world.players.iter().all(|player| player.is_scripted() || !player.tipped) {
                out.push(news::plan_story(world.tick, rules, dice));
            }
        }
    }
    copies::merge(world, rules, first, out);
    Ok(())
}

pub(super) fn start(
    world: &World,
    rules: &Rules,
    seats: &[Seat],
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    seats::check(seats, rules)?;
    dice.select(Purpose::Setup, 0, 0);
    let teams = &rules.rivals.teams;
    let count = rules.seats() as usize;
    let first_name = dice.below(rules.robots.names.len());
    let lots = sample(dice, count, count);

    let mut factory = RobotFactory::new(world, rules);
    let mut rivals_cast = 0;
    let mut worths = Vec::new();
    out.push(Event::TeamsDrawn { teams: teams.clone() });
    for (player, lot) in (0..).map(PlayerId).zip(lots) {
        let seat = seats.iter().find(|seat| seat.player == player);
        let (name, style) = match seat {
            Some(seat) => (seat.name.clone(), None),
            None => cast_rival(rules, rivals_cast),
        };
        rivals_cast += usize::from(seat.is_none());
        let is_program = seat.is_some_and(|seat| seat.controller == Controller::Program);
        let team = TeamId((lot % teams.len()) as u32);
        out.push(Event::Joined { player, name, style, is_program, team, cash: rules.start.cash });
        worths.push(rules.start.cash + give_first_robots(player, first_name, rules, &mut factory, out));
    }
    let (lots, mut listings) = (yard::stock(rules, &mut factory, dice), Vec::new());
    listing::follow_rules(world, rules, dice, &mut listings);
    deliver(lots, world, rules, dice, out);
    out.extend(listings);
    out.push(Event::DayClosed { day: Day(0), worths });
    out.extend(rules.career.is_some().then_some(Event::DivisionFormed));
    Ok(())
}

/// Past the end of the cast, its names come round again with a number.
fn cast_rival(rules: &Rules, place: usize) -> (Name, Option<Style>) {
    let cast = &rules.rivals.cast;
    let character = &cast[place % cast.len()];
    let name = match place / cast.len() {
        0 => character.name.clone(),
        round => character.name.numbered(round + 1),
    };
    (name, Some(character.style))
}

/// Gives their worth. Names are taken in order, the first seat's from `first_name`.
pub(super) fn give_first_robots(
    player: PlayerId,
    first_name: usize,
    rules: &Rules,
    factory: &mut RobotFactory,
    out: &mut Vec<Event>,
) -> Money {
    let (powers, makers) = (&rules.start.robots, &rules.robots.makers);
    let mut worth = Money::ZERO;
    for (place, &power) in powers.iter().enumerate() {
        let name = factory.name(Role::Stable, 0, 1, first_name + player.index() * powers.len() + place);
        let maker = makers[(player.index() + place) % makers.len()].name;
        let mut robot = factory.build(name, maker, power, Wear::ZERO);
        robot.cost = robot.resale(rules);
        worth += robot.cost;
        out.push(factory.send(robot, Place::Player(player)));
    }
    worth
}

/// What `give_first_robots` booked as a robot's cost, though nobody paid it; zero for any other robot.
pub fn worth_as_a_first_robot(rules: &Rules, owner: PlayerId, robot: &Robot) -> Money {
    // They are a game's first robots, numbered from 1, seat by seat.
    let powers = &rules.start.robots;
    let place = (robot.id.0 as usize).checked_sub(1 + owner.index() * powers.len());
    match place.and_then(|place| powers.get(place)) {
        Some(&power) if robot.sold_by.is_empty() => {
            Robot::new(robot.id, robot.maker, power, Wear::ZERO).resale(rules)
        }
        _ => Money::ZERO,
    }
}

fn end_tick(world: &World, rules: &Rules, out: &mut Vec<Event>) -> Result<(), Refusal> {
    ensure(rules.career.is_none(), || Refusal::ClassicOnly)?;
    ensure(!world.is_over(), || Refusal::SeasonOver)?;
    let until = rules.clock.time_of(world.tick.plus(1));
    out.extend(world.movers(rules).map(|player| Event::Busy { player, until }));
    Ok(())
}

fn tick(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let tick = world.tick.plus(1);
    let mut factory = RobotFactory::new(world, rules);
    prices::step(world, rules, tick, dice, out);
    news::steal_phone(world, rules, tick, dice, out);
    let (lots, mut cards) = (yard::restock(world, rules, tick, &mut factory, dice, out), Vec::new());
    calendar::refresh_cards(world, rules, tick, &mut factory, dice, &mut cards);
    deliver(lots, world, rules, dice, out);
    out.extend(cards);
}

fn deliver(lots: Vec<yard::Lot>, world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let owned = world.players.iter().flat_map(|player| &player.robots);
    yard::deliver(lots, owned.chain(&world.yard), world.tick, rules, dice, out);
}

fn settle(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let first_event = out.len();
    prizes::settle(world, rules, out);
    if let Some(career) = &rules.career {
        out.extend(finds::prize_gadgets(world, career, dice, &out[first_event..]));
    }
}

fn close_day(world: &World, rules: &Rules, out: &mut Vec<Event>) {
    let worths = world.worths(rules);
    // A Career goes on into the night, and ends with its final.
    let is_the_end = rules.career.is_none() && rules.last_day().is_some_and(|last| world.day >= last);
    let standings = is_the_end.then(|| rank(worths.clone()));
    out.push(Event::DayClosed { day: world.day, worths });
    out.extend(standings.map(|standings| Event::SeasonEnded { standings }));
}

fn open_day(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let day = world.day.next();
    let quests = quests::draw(rules, day, dice);
    dice.select(Purpose::NightShop, 0, day.0.into());
    let parts = &rules.night_shop.parts;
    let part = parts.get(dice.below(parts.len())).cloned();
    out.push(Event::DayOpened { day, credit: rules.quests.daily_credit, quests, part });
    hardship::pay(world, rules, out);
    sponsor::offer_bouts(world, rules, day, dice, out);
    calendar::open_day(world, rules, day, dice, out);
}

fn check_adoption(world: &World, old: &Rules, new: &Rules) -> Result<(), Refusal> {
    ensure(!world.is_over(), || Refusal::SeasonOver)?;
    ensure(world.exhibition().is_none(), || Refusal::NotInAnExhibition)?;
    keep(old.career.is_some() == new.career.is_some(), "career")?;
    keep(old.town().is_some() == new.town().is_some(), "career.town")?;
    check_fixed_rules(world, old, new)
}

fn keep(is_the_same: bool, key: &'static str) -> Result<(), Refusal> {
    ensure(is_the_same, || Refusal::FixedRule { key })
}

/// New rules may not move the moments that have been recorded, nor a Career's fixtures and the places of its gadgets.
pub(super) fn check_fixed_rules(world: &World, old: &Rules, new: &Rules) -> Result<(), Refusal> {
    if let Some((before, after)) = old.career.as_ref().zip(new.career.as_ref()) {
        keep(before.slots == after.slots, "career.slots")?;
        keep(before.locker == after.locker, "career.locker")?;
        keep(old.season.days == new.season.days, "season.days")?;
    }
    keep(old.clock.tick_seconds == new.clock.tick_seconds, "clock.tick_seconds")?;
    keep(old.clock.ticks_per_day == new.clock.ticks_per_day, "clock.ticks_per_day")?;
    keep(new.reaches(world.day), "season.days")
}

/// With no robot, and too little to buy the cheapest that could arrive.
pub fn is_stranded(world: &World, rules: &Rules, player: &Player) -> bool {
    let cheapest = || {
        let wear = Wear::MAX - rules.yard.condition.min;
        Robot { power: rules.yard.power.min, wear, ..Robot::default() }.price(rules)
    };
    player.robots.is_empty() && world.net_worth(rules, player) < cheapest()
}

/// A stranded player sits out the rest of the season. Those who are played from outside may end an
/// endless season at any time, and the last of them ends one that would outlast the longest wait. Nobody ends a
/// standing town.
pub fn quote_retirement(situation: Situation) -> Result<Quote, Refusal> {
    let Situation { world, rules, me, now } = situation;
    let end = rules.season_end();
    let may_retire = if end.is_some() { is_stranded(world, rules, me) } else { has_a_say(world, me) };
    ensure(may_retire && !world.is_standing_town, || Refusal::CannotRetire)?;

    let is_the_last = has_a_say(world, me) && !others_play_on(world, me);
    let mut events = vec![Event::Retired { player: me.id }];
    let seconds = match end {
        Some(end) if !is_the_last || end <= rules.clock.time_of(world.tick.plus(MAX_WAIT)) => end - now,
        _ => {
            events.push(Event::SeasonEnded { standings: rank(world.worths(rules)) });
            Seconds::ZERO
        }
    };
    Ok(Quote { seconds, ..Quote::instant(Money::ZERO, events) })
}

/// A program may not end a person's game.
fn has_a_say(world: &World, player: &Player) -> bool {
    player.controller() == Controller::Person || Some(player.id) == world.host()
}

/// Whether the game would still wait for someone who has a say, if this player retired.
pub fn others_play_on(world: &World, me: &Player) -> bool {
    world.players.iter().any(|other| other.id != me.id && !other.retired && has_a_say(world, other))
}
