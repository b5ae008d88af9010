//! The largest and the smallest builds that a mod may have.

use std::collections::BTreeSet;

use super::trial::START;
use super::*;
use crate::domain::career::duel::Duel;
use crate::domain::career::ring::Ring;
use crate::domain::career::solver::Solver;
use crate::domain::rules::{Clause, LONGEST_COPY, MOST_SLOTS, Set};

/// Every robot has this power, and every slot, set and house rule these three clauses, copied as
/// often as can be.
fn stuffed_with(clauses: [&str; 3], power: &str) -> Trial {
    let mut trial = Trial::new();
    let also = clauses.map(|keys| format!("{{ {keys} }}")).join(", ");
    let mut keys = format!("effect = 'copy', also = [{also}]");
    for _ in 0..LONGEST_COPY {
        keys = format!("effect = 'copy', of = '{}', also = [{also}]", trial.define(&keys));
    }
    for player in [ME, RIVAL] {
        trial.each_of(player, |robot| robot.power = v(power));
        for robot in Vec::from_iter(trial.scene.player(player).robots.iter().map(|robot| robot.id)) {
            (0..MOST_SLOTS).for_each(|_| trial.give(robot, &format!("+{keys}")));
        }
    }
    let mut trial = trial.with_set(clauses[0]).with_house_rule(clauses[0]);
    trial.scene.edit(trial.scene.own(1)).build.gadgets.truncate(MOST_SLOTS);
    let career = trial.career();
    let does: Vec<Clause> = career.gadgets[career.gadgets.len() - 2].clauses[1..].to_vec();
    let set = Set { family: v("hustle"), does: does.clone(), ..career.sets[0].clone() };
    career.sets = (0..28).map(|at| Set { id: v(&format!("set-{at}")), ..set.clone() }).collect();
    career.house_rules[0].does = does;
    (career.weapon, career.ring.boost, career.ring.boosts) = (v("10"), v("10"), 4);
    assert_eq!(trial.scene.rules.validate(), Ok(()));
    trial
}

fn chance(trial: &Trial) -> Rate {
    let (benches, rules) = (trial.benches(), &trial.scene.rules);
    let mut solver = Solver::new(Duel::new(&benches, rules, career_of(rules)));
    let opening = solver.duel().opening();
    solver.chance(&opening, Corner::Red)
}

#[test]
fn the_largest_edges_stop_at_a_million_and_still_meet_at_even_odds() {
    let trial = stuffed_with(
        ["effect = 'times', size = 10", "effect = 'bonus', size = 10", "effect = 'amplify', size = 3"],
        "1000000",
    );
    assert_eq!((trial.edges(), trial.by_day().edges()), ([v("1000000"); 2], [v("1000000"); 2]));
    assert_eq!((trial.by_day().chance(), trial.most_wear()), (v("0.5"), v("10")));
    let boosting = trial.at(Moment { boosts: [true, false], ..START });
    assert_eq!(boosting.in_the_ring(|duel, ring, picks| duel.round_chance(ring, picks)), v("0.5"));
    assert_eq!(chance(&boosting), v("0.5"));
}

#[test]
fn edges_that_round_to_nothing_still_give_a_match_that_ends() {
    let trial = stuffed_with(
        ["effect = 'times', size = 0.1", "effect = 'bonus', size = -10", "effect = 'soften-wear', size = 3"],
        "1",
    );
    assert_eq!(trial.edges(), [Rate::ZERO; 2]);
    assert!((Rate::ZERO..=Rate::ONE).contains(&chance(&trial)) && trial.by_day().chance() <= Rate::ONE);
    let mut scene = trial.scene;
    scene.go_to(Decision::Draft);
    assert!(scene.wear_of_own().into_iter().all(|wear| wear <= Wear::MAX));
}

#[test]
fn the_largest_payments_are_paid_in_full_and_no_robot_trains_past_the_cap() {
    let mut trial = stuffed_with(
        [
            "effect = 'bounty', size = 100000",
            "effect = 'train', size = 1000",
            "effect = 'soften-wear', size = 0",
        ],
        "40",
    );
    trial.house_rule = None;
    let (scene, tolls) = trial.sweep();
    // Its slots have 4, 8, 12 and 16 bounties, and its sets 28.
    assert_eq!((tolls[0].bounty, scene.me().robots[0].power), (v("20400000"), v("60")));
}

#[test]
fn a_match_in_which_every_robot_reads_every_detail_has_few_positions_and_is_solved() {
    let mut trial = Trial::new();
    for player in [ME, RIVAL] {
        for robot in Vec::from_iter(trial.scene.player(player).robots.iter().map(|robot| robot.id)) {
            for keys in [
                "effect = 'bonus', size = 1, per = 'boosts-held', most = 9",
                "effect = 'bonus', size = 1, per = 'boosts-spent', most = 9",
                "effect = 'recharge', also = [{ effect = 'bonus', size = 1, when = 'behind' }]",
                "effect = 'relay', size = 2, also = [{ effect = 'rally', size = 2 }, { effect = 'curse', size = 0.5 }]",
            ] {
                trial.give(robot, keys);
            }
        }
    }
    trial.career().ring.boosts = 4;
    let (benches, rules) = (trial.benches(), &trial.scene.rules);
    let duel = Duel::new(&benches, rules, career_of(rules));
    // The solver works each ring out once at most, and no gadget adds anything to a ring.
    let (mut rings, mut open) = (BTreeSet::new(), vec![duel.opening()]);
    while let Some(ring) = open.pop() {
        for pick in ring.picks() {
            let next = match ring.picks_with(pick) {
                Some(picks) => Corner::BOTH.map(|winner| duel.after_round(&ring, picks, winner)).to_vec(),
                None => vec![Ring { declared: Some(pick), ..ring }],
            };
            open.extend(next.into_iter().filter(|&ring| rings.insert(ring)));
        }
    }
    assert!(rings.len() < 100_000, "{}", rings.len());
    assert!((Rate::percent(25)..Rate::percent(75)).contains(&chance(&trial)));
}
