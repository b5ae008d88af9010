use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::domain::rules::{Benefit, Term, Words};

/// The seven maps of a season under the built-in rules.
fn maps(seed: u64) -> Vec<Vec<Stop>> {
    let mut scene = Scene::seeded(seed, Rules::career());
    scene.move_on_until(|scene| scene.division().stage == Stage::SemiFinals);
    all!(scene.log, Event::TownOpened { stops, .. } => stops)
}

#[test]
fn each_day_has_three_rows_of_three_different_kinds_and_a_few_seasons_have_all_eleven() {
    let maps: Vec<Vec<Stop>> = (0..3).flat_map(maps).collect();
    assert_eq!(maps.len(), 21);
    for stops in &maps {
        assert_eq!(Vec::from_iter(stops.iter().map(|stop| stop.id.0)), Vec::from_iter(1..=9));
        assert!(stops.chunks(3).all(|row| BTreeSet::from_iter(row.iter().map(|stop| stop.kind)).len() == 3));
        assert!(stops.iter().filter(|stop| stop.kind == StopKind::Yard).count() <= 1);
    }
    assert_eq!(BTreeSet::from_iter(maps.iter().flatten().map(|stop| stop.kind)).len(), 11);
}

#[test]
fn a_dealer_stands_straight_ahead_of_each_exchange_unless_its_row_has_one_already() {
    let rules = town_rules(&["exchange", "dealer", "pit", "workshop", "forge", "bookmaker"], "");
    let mut pairs = 0;
    for seed in 0..40 {
        let mut scene = Scene::seeded(seed, rules.clone());
        scene.move_on_until(|scene| scene.world.town().is_some());
        let kinds = Vec::from_iter(scene.world.town().unwrap().stops.iter().map(|stop| stop.kind));
        for ahead in (3..9).filter(|place| kinds[place - 3] == StopKind::Exchange) {
            let is_too_late = kinds[ahead - ahead % 3..ahead].contains(&StopKind::Dealer);
            assert_eq!(kinds[ahead] == StopKind::Dealer, !is_too_late, "{kinds:?}");
            pairs += usize::from(!is_too_late);
        }
    }
    assert!(pairs > 10, "{pairs}");
}

#[test]
fn a_tournament_has_two_gates_with_one_prize_on_its_days_and_none_on_others() {
    let days: Vec<Day> = Rules::career().tournaments.iter().flat_map(|one| one.days.clone()).collect();
    for (day, stops) in (1..).map(Day).zip(maps(1)) {
        let gates = Vec::from_iter(stops.iter().filter(|stop| stop.kind == StopKind::Tournament));
        assert_eq!(gates.len(), if days.contains(&day) { 2 } else { 0 }, "day {day}");
        if let [early, late] = gates[..] {
            assert!(early.id.row().0 < 3 && late.id.row().0 == 3 && early.stock == late.stock);
        }
    }
}

#[test]
fn no_scene_comes_twice_before_all_have_come() {
    let scene_of = |stop: Stop| if let Stock::Answers { scene, .. } = stop.stock { scene } else { None };
    let scenes = Vec::from_iter(maps(2).into_iter().flatten().filter_map(scene_of));
    assert!(scenes.len() > 3);
    assert_eq!(BTreeSet::from_iter(&scenes).len(), scenes.len());
}

#[test]
fn the_built_in_town_is_as_large_as_promised_and_all_of_it_is_in_spanish_too() {
    let rules = Rules::career();
    let town = rules.town().unwrap();
    assert!(town.scenes.len() >= 40 && town.contracts.len() >= 15 && town.winter.perks.len() >= 18);
    assert!(town.scenes.iter().all(|scene| scene.answers.len() >= 2));
    assert!(Term::VARIANTS.iter().all(|&term| town.contracts.iter().any(|one| one.term == term)));
    let of_gadgets =
        career_of(&rules).gadgets.iter().flat_map(|gadget| &gadget.clauses).filter_map(|one| one.benefit);
    let given = Vec::from_iter(town.winter.perks.iter().map(|perk| perk.benefit).chain(of_gadgets));
    assert!(Benefit::VARIANTS.iter().all(|benefit| given.contains(benefit)));

    let mut words: Vec<&Words> = Vec::new();
    words.extend(town.stops.iter().flat_map(|site| site.lines.iter().chain([&site.name])));
    words.extend(town.scenes.iter().flat_map(|scene| [&scene.title, &scene.story]));
    let answers = town
        .scenes
        .iter()
        .flat_map(|scene| &scene.answers)
        .chain(town.stops.iter().flat_map(|site| &site.answers));
    words.extend(answers.flat_map(|answer| answer.or_else.iter().chain([&answer.say, &answer.then])));
    words.extend(town.contracts.iter().flat_map(|one| [&one.name, &one.pitch]));
    words.extend(town.winter.perks.iter().flat_map(|one| [&one.name, &one.line]));
    assert_eq!(words.iter().find(|words| words.es.is_none()), None);
}
