//! The workshop: power, weapons, an overhaul and hands for the crew.

use strum::VariantArray;

use super::card::{Contents, StockLine};
use super::menu::{Choice, Detail, Lead, Menu, Phrase};
use super::wording::Place;
use crate::domain::career::build::Weapon;
use crate::domain::career::crew::unwanted_wear;
use crate::domain::career::power::PowerPrices;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::units::{Power, Rate, Wear};
use crate::text::say;

fn building_up(robot: &Robot, prices: &PowerPrices, place: Place) -> Detail {
    let (text, room) = (place.text, prices.room(robot));
    let to_the_cap = match room.is_positive() {
        true => {
            say!(text, "stop-to-the-cap", points = room, cost = prices.cost(robot, room))
        }
        false => say!(text, "stop-at-the-cap"),
    };
    let facts = [say!(text, "stop-power", power = robot.power), to_the_cap].map(Phrase::plain).into();
    Detail { heading: say!(text, "stop-build-up", robot = robot.name), facts }
}

fn weapon(place: Place) -> Detail {
    let cost = place.costs(place.price(place.career.shop.weapon_price));
    Detail { heading: say!(place.text, "stop-weapon"), facts: vec![cost] }
}

fn overhaul(place: Place) -> Detail {
    let Place { view, career, text, .. } = place;
    let points: Wear = view.me().robots.iter().map(|robot| unwanted_wear(robot, career)).sum();
    let facts = match view.overhaul_price_at(place.stop) {
        Some(price) => {
            vec![place.costs(price), Phrase::good(say!(text, "stop-overhaul-mends", points = points))]
        }
        None => vec![Phrase::plain(say!(text, "deal-nothing-to-mend"))],
    };
    Detail { heading: say!(text, "stop-overhaul"), facts }
}

/// `None` once the crew is full.
fn hand(place: Place) -> Option<Detail> {
    let (crew, text) = (&place.career.crew, place.text);
    let cost = place.costs(place.view.hand_price_at(place.stop)?);
    let gain = Phrase::good(say!(text, "stop-hand-mends", points = crew.hand_points));
    Some(Detail { heading: say!(text, "stop-hire"), facts: vec![cost, gain] })
}

pub(super) fn contents(place: Place) -> Contents {
    let Place { stop, view, text, .. } = place;
    let Some(prices) = view.power_prices_at(stop) else { return Contents::default() };
    let (jobs, factor) = (view.choices_at(stop), view.prices_at(stop));
    let mut stock = vec![say!(text, "stock-cap", cap = prices.cap), say!(text, "stock-jobs", count = jobs)];
    stock.extend(
        (factor != Rate::ONE)
            .then(|| say!(text, "stock-prices", change = text.change(factor - Rate::ONE, 0))),
    );
    let robots = view.me().robots.iter().map(|robot| building_up(robot, &prices, place));
    Contents {
        stock: stock.into_iter().map(StockLine::of).collect(),
        notes: vec![say!(text, "stop-note-workshop", left = jobs, cap = prices.cap)],
        details: robots.chain([weapon(place), overhaul(place)]).chain(hand(place)).collect(),
    }
}

pub(super) fn menu(place: Place) -> Menu {
    let Place { view, text, .. } = place;
    let Some(prices) = view.power_prices() else { return Menu::default() };
    let opening = |menu, Detail { heading, facts }| Choice::opening(menu, heading, facts);
    let doing = |command, Detail { heading, facts }| Choice::doing(command, heading, facts, view);
    let mut choices = Vec::from_iter(view.me().robots.iter().map(|robot| all_the_way(robot, &prices, place)));
    if !choices.is_empty() {
        let by_less = Choice::opening(by_less(&prices, place), say!(text, "stop-by-less"), Vec::new());
        choices.extend([by_less, opening(weapons(place), weapon(place))]);
    }
    choices.push(doing(Command::Overhaul {}, overhaul(place)));
    choices.extend(hand(place).map(|hand| doing(Command::HireCrew {}, hand)));
    Menu {
        notes: vec![say!(text, "stop-note-workshop", left = view.choices_left(), cap = prices.cap)],
        ..Menu::new(say!(text, "stop-ask-job"), choices)
    }
}

/// To the cap, or as near as the cash goes.
fn all_the_way(robot: &Robot, prices: &PowerPrices, place: Place) -> Choice {
    let (Place { view, text, .. }, room) = (place, prices.room(robot));
    let points = prices.affordable(robot, view.me().cash).max(Power::ONE.min(room)).max(Power(1));
    let Detail { heading, mut facts } = building_up(robot, prices, place);
    if room.is_positive() {
        let gain =
            say!(text, "stop-add-power", points = points, power = robot.power + points, all = points == room);
        facts = vec![place.costs(prices.cost(robot, points)), Phrase::good(gain)];
    }
    Choice::doing(Command::BuildUp { robot: robot.id, points }, heading, facts, view)
}

/// Each robot leads to a form for any amount.
fn by_less(prices: &PowerPrices, place: Place) -> Menu {
    let choice = |robot: &Robot| {
        let (facts, obstacle) =
            (building_up(robot, prices, place).facts, all_the_way(robot, prices, place).obstacle);
        Choice::new(place.text.name(&robot.name), facts, obstacle, Lead::BuildUp(robot.id))
    };
    Menu::new(say!(place.text, "stop-ask-power"), place.view.me().robots.iter().map(choice).collect())
}

fn weapons(place: Place) -> Menu {
    let Place { view, career, text, .. } = place;
    let mut choices = Vec::new();
    for robot in &view.me().robots {
        for &weapon in Weapon::VARIANTS.iter().filter(|&&weapon| robot.build.weapon != Some(weapon)) {
            let label = format!("{}: {}", text.name(&robot.name), text.weapon(weapon));
            let beats = say!(text, "stop-beats", weapon = text.weapon(career.prey_of(weapon)));
            let now = robot.build.weapon.map(|now| say!(text, "stop-instead-of", weapon = text.weapon(now)));
            let facts = now.into_iter().chain([beats]).map(Phrase::plain).collect();
            choices.push(Choice::doing(Command::SetWeapon { robot: robot.id, weapon }, label, facts, view));
        }
    }
    let theirs = view.opponent().and_then(|rival| Some((rival, view.bench_of(rival)?)));
    let note = theirs.map(|(rival, bench)| {
        let team = Vec::from_iter(bench.robots.iter().map(|robot| place.build_in_brief(robot)));
        say!(text, "stop-note-their-team", rival = text.player(view, rival), team = text.list(&team))
    });
    Menu { notes: Vec::from_iter(note), ..Menu::new(say!(text, "stop-ask-weapon"), choices) }
}
