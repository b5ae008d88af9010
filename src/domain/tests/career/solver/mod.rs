//! The solver against brute force and against played matches, and the coach who quotes it.

mod brute_force;
mod machine;
mod random_rules;
mod reads;
mod skill;
mod stables;

use std::collections::BTreeMap;

use self::brute_force::Position;
use super::setup::*;
use crate::domain::career::coach;
use crate::domain::career::duel::Duel;
use crate::domain::career::edge::Total;
use crate::domain::career::ring::{Bench, Ring};
use crate::domain::career::solver::Solver;
use crate::domain::tests::random_play::Picker;

fn solver<'a>(benches: &'a [Bench; 2], rules: &'a Rules) -> Solver<'a> {
    Solver::new(Duel::new(benches, rules, career_of(rules)))
}

fn real(rate: Rate) -> f64 {
    rate.0 as f64 / Rate::ONE.0 as f64
}

/// The game rounds a chance down to billionths and a fighting power to millionths, which five rounds cannot build up to this.
const ROUNDING: f64 = 1e-5;

#[test]
fn a_match_of_one_robot_each_is_solved_as_on_paper() {
    let mut scene = Scene::at_dawn("start.robots = [40]");
    scene.go_to(Decision::Match);
    let played = scene.my_match().0;
    let mut solver = solver(&played.benches, &scene.rules);
    // Blue always answers with a boost. Without its own, red takes two draws of three at a third each.
    let chances: Vec<_> = solver.prospects(&played.ring).iter().map(|one| real(one.match_chance)).collect();
    assert!((chances[0] - 7.0 / 27.0).abs() < ROUNDING && chances[1] == 0.5, "{chances:?}");
    assert_eq!(solver.best(&played.ring).unwrap().picks, [boosted(0); 2]);
}

fn odd_benches(sizes: [usize; 2], rules: &Rules, pick: &mut Picker) -> [Bench; 2] {
    let career = career_of(rules);
    let house_rule = pick.among(career.house_rules.iter().map(|rule| rule.id)).filter(|_| pick.one_in(2));
    sizes.map(|size| {
        let mut bench = stables::odd(size, rules, pick);
        bench.record.house_rule = house_rule;
        bench
    })
}

fn compare_odd_stables(rules: &mut Rules, seed: u64, sizes: [usize; 2], boosts: u32) -> [Bench; 2] {
    career_mut(rules).ring.boosts = boosts;
    let mut pick = Picker::new(seed);
    let benches = odd_benches(sizes, rules, &mut pick);
    compare_with_brute_force(&benches, rules, &mut pick, &format!("seed {seed}"));
    benches
}

/// Compares both edges, and the lines that explain them, in each round of one random way through a match.
fn compare_edges(benches: &[Bench; 2], rules: &Rules, pick: &mut Picker, case: &str) {
    let duel = Duel::new(benches, rules, career_of(rules));
    let (mut ring, mut position) = (duel.opening(), Position::opening(benches, career_of(rules)));
    while let Some(chosen) = pick.among(ring.picks()) {
        let Some(picks) = ring.picks_with(chosen) else {
            ring.declared = Some(chosen);
            continue;
        };
        for corner in Corner::BOTH {
            let (lines, expected) =
                (duel.factors(&ring, picks, corner), position.edge(picks, corner.index()));
            let by_lines = lines.iter().fold(Total::START, |total, line| total.with(line.outcome)).edge();
            for edge in [duel.matchup(&ring, picks, corner).edges()[0], by_lines] {
                assert!(
                    (real(edge) / expected - 1.0).abs() < ROUNDING,
                    "{case}: {edge} is not {expected}; {lines:?}"
                );
            }
        }
        let winner = pick.of(&Corner::BOTH);
        (ring, position) = (duel.after_round(&ring, picks, winner), position.after(picks, winner.index()));
    }
}

/// Compares every pick of every position along one random way through a match.
fn compare_with_brute_force(benches: &[Bench; 2], rules: &Rules, pick: &mut Picker, case: &str) {
    let mut solver = solver(benches, rules);
    let mut ring = solver.duel().opening();
    let mut position = Position::opening(benches, career_of(rules));

    while let Some(corner) = ring.to_move() {
        let expected = position.choices(ring.declared);
        let prospects = solver.prospects(&ring);
        assert_eq!(prospects.len(), expected.len(), "{case}, {ring:?}");
        for (prospect, (pick, reds_chance)) in prospects.iter().zip(expected) {
            let gap = (real(corner.share(prospect.match_chance)) - reds_chance).abs();
            assert!(prospect.pick == pick && gap < ROUNDING, "{case}: {prospect:?} is not {reds_chance}");
        }
        let chosen = pick.of(&prospects).pick;
        let Some(picks) = ring.picks_with(chosen) else {
            ring.declared = Some(chosen);
            continue;
        };
        let winner = pick.of(&Corner::BOTH);
        ring = solver.duel().after_round(&ring, picks, winner);
        position = position.after(picks, winner.index());
    }
    assert_eq!(ring.winner().map(Corner::index), position.winner());
}

const SMALL: [[usize; 2]; 9] = [[1, 1], [1, 2], [2, 1], [2, 2], [1, 3], [3, 1], [2, 2], [2, 3], [3, 2]];

#[test]
fn the_solver_agrees_with_brute_force_on_small_matches() {
    let mut rules = Rules::career();
    for (seed, sizes) in (0..90).zip(SMALL.into_iter().cycle()) {
        compare_odd_stables(&mut rules, seed, sizes, seed as u32 % 4);
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_whole_matches() {
    for seed in 0..2 {
        compare_odd_stables(&mut Rules::career(), seed, [3, 3], seed as u32);
    }
    compare_odd_stables(&mut random_rules::rules(&mut Picker::new(0)), 0, [3, 3], 1);
}

#[test]
fn the_solver_agrees_with_brute_force_on_random_clauses_that_use_the_whole_vocabulary() {
    let mut fielded = Vec::new();
    for book in 0..12 {
        let mut rules = random_rules::rules(&mut Picker::new(book));
        for (seed, sizes) in (100 * book..).zip(SMALL) {
            let benches = compare_odd_stables(&mut rules, seed, sizes, seed as u32 % 3);
            let duel = Duel::new(&benches, &rules, career_of(&rules));
            let origins = Corner::BOTH
                .into_iter()
                .flat_map(|corner| duel.team(corner))
                .flat_map(|fighter| &fighter.origins);
            fielded.extend(origins.flat_map(|origin| origin.clauses(career_of(&rules))).cloned());
        }
    }
    assert_eq!(random_rules::unused_by(&fielded), [""; 0]);
}

#[test]
fn each_edge_of_a_whole_match_is_the_second_models_with_built_in_clauses_and_random_ones() {
    let random = (0..12).map(|book| (random_rules::rules(&mut Picker::new(100 + book)), 60));
    for (book, (rules, matches)) in [(Rules::career(), 400)].into_iter().chain(random).enumerate() {
        for seed in 0..matches {
            let mut pick = Picker::new(seed);
            compare_edges(
                &odd_benches([3, 3], &rules, &mut pick),
                &rules,
                &mut pick,
                &format!("rules {book}, seed {seed}"),
            );
        }
    }
}

#[test]
fn the_solvers_chance_is_the_share_of_100_000_played_matches() {
    const MATCHES: u64 = 25_000;
    let rules = Rules::career();
    let mut dice = SeededDice::new(&7.into());
    let (mut surplus, mut variance) = (0.0, 0.0);
    for seed in 0..4 {
        let mut pick = Picker::new(seed);
        let benches = [(); 2].map(|()| stables::usual(career_of(&rules), &mut pick));
        let mut solver = solver(&benches, &rules);
        let opening = solver.duel().opening();
        let mut best_picks = BTreeMap::new();
        let mut wins = 0.0;
        for number in 0..MATCHES {
            dice.select(Purpose::Round, seed, number);
            let mut ring = opening;
            while ring.winner().is_none() {
                let picks = *best_picks.entry(ring).or_insert_with(|| solver.best(&ring).unwrap().picks);
                let round = solver.duel().fight(&ring, picks, &mut dice);
                ring = solver.duel().after_round(&ring, picks, round.winner);
            }
            wins += f64::from(ring.winner() == Some(Corner::Red));
        }
        let chance = real(solver.chance(&opening, Corner::Red));
        let expected = chance * MATCHES as f64;
        println!("solved {chance:.4}, played {:.4}", wins / MATCHES as f64);
        assert_within_four_errors(wins - expected, expected * (1.0 - chance));
        surplus += wins - expected;
        variance += expected * (1.0 - chance);
    }
    assert_within_four_errors(surplus, variance);
}

#[track_caller]
fn assert_within_four_errors(surplus: f64, variance: f64) {
    assert!(
        surplus.abs() <= 4.0 * variance.sqrt(),
        "{surplus} more wins than solved, with variance {variance}"
    );
}

/// A whole match, in which `choose` makes every pick.
fn played_out(
    benches: &[Bench; 2],
    solver: &mut Solver,
    seed: u64,
    mut choose: impl FnMut(&mut Solver, &Ring) -> Pick,
) -> Match {
    let mut dice = SeededDice::new(&seed.into());
    let mut played = Match { benches: benches.clone(), ring: solver.duel().opening(), rounds: Vec::new() };
    while played.ring.winner().is_none() {
        let chosen = choose(solver, &played.ring);
        let Some(picks) = played.ring.picks_with(chosen) else {
            played.ring.declared = Some(chosen);
            continue;
        };
        let round = solver.duel().fight(&played.ring, picks, &mut dice);
        played.ring = solver.duel().after_round(&played.ring, picks, round.winner);
        played.rounds.push(round);
    }
    played
}

#[test]
fn the_coachs_choices_and_luck_add_up_to_the_result_and_best_play_is_blameless() {
    let rules = Rules::career();
    let mut blamed = 0;
    for seed in 0..12 {
        let mut pick = Picker::new(seed);
        let benches = [(); 2].map(|()| stables::usual(career_of(&rules), &mut pick));
        let mut solver = solver(&benches, &rules);
        let played = played_out(&benches, &mut solver, seed, |solver, ring| match ring.to_move() {
            Some(Corner::Red) => solver.best(ring).unwrap().pick,
            _ => pick.among(ring.picks()).unwrap(),
        });
        let [red, blue] = Corner::BOTH.map(|corner| coach::review(&played, corner, &mut solver));
        for (verdict, corner) in [(&red, Corner::Red), (&blue, Corner::Blue)] {
            let result = Rate::whole((played.ring.winner() == Some(corner)).into());
            assert_eq!(verdict.opening - verdict.given_away + verdict.received + verdict.luck, result);
        }
        assert_eq!((red.given_away, red.worst), (Rate::ZERO, None));
        assert_eq!((red.received, red.luck), (blue.given_away, -blue.luck));
        blamed += u32::from(blue.worst.is_some());
    }
    assert!(blamed >= 6, "random play was blamed in only {blamed} matches");
}

#[test]
fn the_coach_names_the_pick_that_cost_most_even_after_a_win() {
    let mut scene = Scene::at_dawn("start.robots = [40]");
    scene.win_round(plain(0), boosted(0));
    let verdict = scene.view().coach().unwrap();
    let mistake = verdict.worst.unwrap();
    assert_eq!((mistake.round, mistake.taken.pick, mistake.best.pick), (1, plain(0), boosted(0)));
    assert!((real(mistake.cost()) - (0.5 - 7.0 / 27.0)).abs() < ROUNDING);
    assert!((real(verdict.luck) - 20.0 / 27.0).abs() < ROUNDING);
}
