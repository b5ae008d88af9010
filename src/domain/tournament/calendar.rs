//! Opens tournaments on their days, and deals their cards.

use super::Edition;
use crate::domain::event::{Event, Place};
use crate::domain::ids::{Maker, Name};
use crate::domain::rng::{Dice, Purpose, sample};
use crate::domain::robots::{RobotFactory, Role};
use crate::domain::rules::{Rules, TournamentRules};
use crate::domain::sorting::Arrange;
use crate::domain::time::{Day, Tick};
use crate::domain::units::{Power, Rate, Wear};
use crate::domain::world::World;

pub fn open_day(world: &World, rules: &Rules, day: Day, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let mut factory = RobotFactory::new(world, rules);
    let is_under_way = |id| world.edition(id).is_some_and(Edition::is_open);
    for edition in world.editions.iter().filter(|edition| edition.hours(rules, day).is_some()) {
        deal_card(&edition.rules, rules, day, &mut factory, dice, out);
    }
    for tournament in rules.tournaments.iter().filter(|one| one.follows.is_none() && !is_under_way(one.id)) {
        let mut days = tournament.edition_days(day);
        days.retain(|&day| rules.reaches(day));
        let Some(&last) = days.last() else { continue };
        let clock = &rules.clock;
        let closes_at = clock.start_of(last) + tournament.opens_after(clock) + tournament.length(clock);
        let followers = rules
            .tournaments
            .iter()
            .filter(|one| one.follows == Some(tournament.id) && !is_under_way(one.id));
        out.extend([tournament].into_iter().chain(followers).map(|rules| {
            let edition = Edition {
                rules: rules.clone(),
                rule_set_id: rules.rule_set_id(),
                days: days.clone(),
                closes_at,
                card: Vec::new(),
                entrants: Vec::new(),
                result: None,
            };
            Event::TournamentOpened { edition: Box::new(edition) }
        }));
        deal_card(tournament, rules, day, &mut factory, dice, out);
    }
}

fn select_card(tournament: &TournamentRules, count: u64, dice: &mut dyn Dice) {
    dice.select(Purpose::Card, tournament.id.digest(), count);
}

fn deal_card(
    tournament: &TournamentRules,
    rules: &Rules,
    day: Day,
    factory: &mut RobotFactory,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) {
    if tournament.follows.is_some() {
        return;
    }
    select_card(tournament, u64::from(day.0 - 1) * u64::from(rules.clock.ticks_per_day), dice);
    let (makers, steps) = (&rules.robots.makers, &tournament.card.steps);
    let makers = sample(dice, makers.len(), makers.len()).into_iter().map(|place| makers[place].name).cycle();
    let names = sample(dice, rules.robots.names.len(), steps.len()).into_iter().cycle();
    for (slot, ((&step, maker), draw)) in steps.iter().zip(makers).zip(names).enumerate() {
        let name = factory.name(Role::Card, slot, steps.len(), draw);
        out.push(card_robot(tournament, day, step, (name, maker), factory, dice));
    }
}

fn card_robot(
    tournament: &TournamentRules,
    day: Day,
    step: Rate,
    (name, maker): (Name, Maker),
    factory: &mut RobotFactory,
    dice: &mut dyn Dice,
) -> Event {
    let card = &tournament.card;
    let centre = (card.base + Power(card.per_day.0.saturating_mul(day.0.into()))).times_down(step);
    let power =
        centre.times_down(Rate::ONE + (-card.spread).toward(card.spread, dice.unit())).min(Power::MAX);
    let robot = factory.build(name, maker, power, Wear::ZERO);
    factory.send(robot, Place::Card(tournament.id))
}

/// Now and then one robot of each card gives way to another of its class.
pub fn refresh_cards(
    world: &World,
    rules: &Rules,
    tick: Tick,
    factory: &mut RobotFactory,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) {
    let tick_of_day = rules.clock.tick_of_day(tick);
    for edition in world.editions.iter().filter(|edition| !edition.card.is_empty()) {
        let card = &edition.rules.card;
        if tick_of_day == 0 || !tick_of_day.is_multiple_of(card.replace_every_ticks) {
            continue;
        }
        select_card(&edition.rules, tick.0.into(), dice);
        let place = dice.below(edition.card.len());
        let mut steps = card.steps.clone();
        steps.arrange();
        let (leaving, Some(&step)) = (&edition.card[place], steps.get(place)) else { continue };
        // It keeps the maker, so the day's variety stays within reach.
        let badge = (
            factory.name(Role::Card, place, steps.len(), dice.below(rules.robots.names.len())),
            leaving.maker,
        );
        out.push(Event::RobotLeft { robot: leaving.id });
        out.push(card_robot(&edition.rules, world.day, step, badge, factory, dice));
    }
}
