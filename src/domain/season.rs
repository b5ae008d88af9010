//! The house's own steps: starting the game, ticks, days, and the end.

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
use super::rules::Rules;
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
    match task {
        HouseTask::Start { name } => start(world, rules, name, dice, out),
        HouseTask::Tick => tick(world, rules, dice, out),
        HouseTask::News => news::break_story(world, rules, dice, out),
        HouseTask::Settle => prizes::settle(world, rules, out),
        HouseTask::CloseDay => close_day(world, rules, out),
        HouseTask::OpenDay => open_day(world, rules, dice, out),
        HouseTask::Adopt { rules: new } => {
            check_adoption(world, rules, new)?;
            listing::follow_rules(world, new, dice, out);
        }
        // The dice are already those of the new seed.
        HouseTask::Branch { seed } => {
            ensure(!world.is_over(), || Refusal::SeasonOver)?;
            out.push(Event::Branched { seed: seed.clone() });
            if !world.player(PlayerId::PERSON)?.tipped {
                out.push(news::plan_story(world.tick, rules, dice));
            }
        }
    }
    Ok(())
}

fn start(world: &World, rules: &Rules, person: &Name, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    dice.select(Purpose::Setup, 0, 0);
    let (cast, teams, makers) = (&rules.rivals.cast, &rules.rivals.teams, &rules.robots.makers);
    let seats = rules.rivals.count as usize + 1;
    let mut factory = RobotFactory::new(world, rules);
    let mut worths = Vec::new();
    out.push(Event::TeamsDrawn { teams: teams.clone() });
    let first_name = dice.below(rules.robots.names.len());
    for (seat, lot) in sample(dice, seats, seats).into_iter().enumerate() {
        let (name, style) =
            match seat.checked_sub(1).map(|rival| (&cast[rival % cast.len()], rival / cast.len())) {
                None => (person.clone(), None),
                Some((character, 0)) => (character.name.clone(), Some(character.style)),
                Some((character, round)) => (character.name.numbered(round + 1), Some(character.style)),
            };
        let (player, team, cash) =
            (PlayerId(seat as u32), TeamId((lot % teams.len()) as u32), rules.start.cash);
        out.push(Event::Joined { player, name, style, team, cash });
        let mut worth = cash;
        for (index, &power) in rules.start.robots.iter().enumerate() {
            let name = factory.name(Role::Stable, 0, 1, first_name + seat * rules.start.robots.len() + index);
            let mut robot =
                factory.build(name, makers[(seat + index) % makers.len()].name, power, Wear::ZERO);
            robot.cost = robot.resale(rules);
            worth += robot.cost;
            out.push(Event::RobotArrived { robot, place: Place::Player(player) });
        }
        worths.push(worth);
    }
    yard::stock(rules, &mut factory, dice, out);
    listing::follow_rules(world, rules, dice, out);
    out.push(Event::DayClosed { day: Day(0), worths });
}

fn tick(world: &World, rules: &Rules, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let tick = world.tick.plus(1);
    let mut factory = RobotFactory::new(world, rules);
    prices::step(world, rules, tick, dice, out);
    news::steal_phone(world, rules, tick, dice, out);
    yard::restock(world, rules, tick, &mut factory, dice, out);
    calendar::refresh_cards(world, rules, tick, &mut factory, dice, out);
}

fn worths(world: &World, rules: &Rules) -> Vec<Money> {
    world.players.iter().map(|player| world.net_worth(rules, player)).collect()
}

fn close_day(world: &World, rules: &Rules, out: &mut Vec<Event>) {
    let worths = worths(world, rules);
    let standings = rules.last_day().is_some_and(|last| world.day >= last).then(|| rank(worths.clone()));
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
    sponsor::offer_bouts(world, rules, day, dice, out);
    calendar::open_day(world, rules, day, dice, out);
}

/// New rules may not move the moments that have already been recorded.
fn check_adoption(world: &World, old: &Rules, new: &Rules) -> Result<(), Refusal> {
    ensure(!world.is_over(), || Refusal::SeasonOver)?;
    let keep = |same, key| ensure(same, || Refusal::FixedRule { key });
    keep(old.clock.tick_seconds == new.clock.tick_seconds, "clock.tick_seconds")?;
    keep(old.clock.ticks_per_day == new.clock.ticks_per_day, "clock.ticks_per_day")?;
    keep(new.last_day().is_none_or(|last| last >= world.day), "season.days")
}

/// With no robot, and too little to buy the cheapest that could arrive.
pub fn is_stranded(world: &World, rules: &Rules, player: &Player) -> bool {
    let cheapest = || {
        let wear = Wear::MAX - rules.yard.condition.min;
        Robot { power: rules.yard.power.min, wear, ..Robot::default() }.price(rules)
    };
    player.robots.is_empty() && world.net_worth(rules, player) < cheapest()
}

/// A stranded player sits out the rest of the season. The person ends it instead if that would be
/// longer than the longest wait, and may end an endless one at any time.
pub fn quote_retirement(situation: Situation) -> Result<Quote, Refusal> {
    let Situation { world, rules, me, now } = situation;
    let (end, is_person) = (rules.season_end(), me.id == PlayerId::PERSON);
    let may_retire = if end.is_some() { is_stranded(world, rules, me) } else { is_person };
    ensure(may_retire, || Refusal::CannotRetire)?;
    let mut events = vec![Event::Retired { player: me.id }];
    let seconds = match end {
        Some(end) if !is_person || end <= rules.clock.time_of(world.tick.plus(MAX_WAIT)) => end - now,
        _ => {
            events.push(Event::SeasonEnded { standings: rank(worths(world, rules)) });
            Seconds::ZERO
        }
    };
    Ok(Quote { seconds, ..Quote::instant(Money::ZERO, events) })
}
