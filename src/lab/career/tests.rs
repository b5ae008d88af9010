//! A small seeded version of the table in `docs/career-balance.md`.

use std::sync::atomic::AtomicBool;

use super::*;
use crate::domain::ids::{Level, Tier};
use crate::domain::rules::StopKind;
use crate::rivals::{Pursuit, Ranking, Strategy};

fn run(count: u64, threads: usize, options: CareerOptions, approach: impl Into<Approach>) -> CareerReport {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let stop = AtomicBool::new(false);
    let lab = Lab { seed: &1.into(), seasons: count, pool: &pool, stop: &stop, on_season: &|| () };
    lab.careers(&Arc::new(Rules::career()), options, approach.into()).unwrap()
}

fn one_season(level: u32) -> CareerOptions {
    CareerOptions { level: Some(Level(level)), only_division: Some(Tier(1)), ..CareerOptions::default() }
}

fn match_share(level: u32, approach: impl Into<Approach>) -> f64 {
    run(8, 2, one_season(level), approach).match_share.value
}

#[test]
fn at_level_1_the_expert_beats_simple_who_beats_random() {
    let [random, simple, expert] =
        [Strategy::Random, Strategy::Simple, Strategy::Expert].map(|one| match_share(1, one));
    // The expert is to win over 70%, and eight seasons' luck is ten points either way.
    assert!(random < 0.3 && random < simple && simple < expert && expert > 0.6, "{random} {simple} {expert}");
}

#[test]
fn the_top_level_is_no_walkover_for_the_expert() {
    let share = match_share(5, Strategy::Expert);
    assert!(share < 0.7, "{share}");
}

#[test]
fn without_gadgets_the_expert_loses_most_matches() {
    let share = match_share(3, Approach { without: Some(Pursuit::Gadgets), ..Strategy::Expert.into() });
    assert!(share < 0.35, "{share}");
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| run(3, threads, one_season(1), Strategy::Simple));
    assert_eq!(one, three);
    assert_eq!((one.careers, one.seasons), (3, 3));
}

#[test]
fn a_career_that_is_never_promoted_ends_when_it_cannot_be_won() {
    // Each division above the first needs a season.
    let ladder = &Rules::built_in_career().career.as_ref().unwrap().ladder;
    let seasons = u64::from(ladder.seasons) - (ladder.divisions.len() as u64 - 1);
    let report = run(1, 1, CareerOptions::default(), Strategy::Idle);
    assert_eq!((report.careers, report.seasons, report.won_share.value), (1, seasons, 0.0));
    assert_eq!(report.divisions.iter().map(|one| one.division).collect::<Vec<_>>(), [Tier(1)]);
    // It takes the cash each time, from at least three cards on each of six nights a season.
    assert!(report.gadgets.iter().all(|gadget| gadget.drafted_share.value == 0.0));
    assert!(report.gadgets.iter().map(|gadget| gadget.offered).sum::<u64>() >= 3 * 6 * seasons);
}

#[test]
fn at_level_3_matches_are_close_and_stops_and_gadgets_are_varied() {
    let report = run(12, 2, one_season(3), Strategy::Expert);
    assert!(report.close_share.value > 0.5, "{:?}", report.close_share);
    let taken = Vec::from_iter(report.stops.iter().map(|stop| stop.taken_share.value));
    assert!(
        taken.iter().all(|&share| share < 0.8) && taken.iter().filter(|&&share| share > 0.1).count() >= 8,
        "{taken:?}"
    );
    let fielded = report.gadgets.iter().filter(|gadget| gadget.matches > 0).count();
    assert!(fielded > report.gadgets.len() / 3, "{fielded}");
}

#[test]
fn a_fixed_ranking_takes_its_first_kind_whenever_it_can() {
    let ranking = Some(Ranking::of(&[StopKind::Pit]));
    let report = run(2, 2, one_season(1), Approach { ranking, ..Strategy::Simple.into() });
    let pit = report.stops.iter().find(|stop| stop.kind == StopKind::Pit).unwrap();
    assert!(pit.in_reach > 0 && pit.taken_share.value == 1.0, "{pit:?}");
}

#[test]
fn a_first_career_meets_under_half_of_the_gadgets() {
    let options = CareerOptions { first_career: true, ..CareerOptions::default() };
    let met = run(4, 2, options, Strategy::Simple).met_share.value;
    assert!((0.2..0.5).contains(&met), "{met}");
}
