//! How much good play is worth between mirrored stables, under the built-in rules.
//!
//! Each match is summed over every way that it can go, so the only sampling is that of the stables.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{real, solver, stables};
use crate::domain::career::ring::Ring;
use crate::domain::career::solver::Solver;
use crate::domain::tests::career::setup::*;
use crate::domain::tests::random_play::Picker;

#[derive(Clone, Copy)]
enum Opponent {
    Random,
    /// Picks what is best for the round alone.
    Greedy,
}

/// Best play in one corner. It assumes best play of the other, and does not exploit what that really does.
struct Contest<'s, 'a> {
    solver: &'s mut Solver<'a>,
    corner: Corner,
    opponent: Opponent,
    known: BTreeMap<Ring, f64>,
}

impl Contest<'_, '_> {
    fn chance(&mut self, ring: Ring) -> f64 {
        let Some(mover) = ring.to_move() else { return f64::from(ring.winner() == Some(self.corner)) };
        if let Some(&known) = self.known.get(&ring) {
            return known;
        }
        let picks: Vec<Pick> = match self.opponent {
            _ if mover == self.corner => vec![self.solver.best(&ring).unwrap().pick],
            Opponent::Random => ring.picks().collect(),
            Opponent::Greedy => vec![self.solver.duel().greedy_pick(&ring).unwrap()],
        };
        let chance =
            picks.iter().map(|&pick| self.chance_after(ring, pick)).sum::<f64>() / picks.len() as f64;
        self.known.insert(ring, chance);
        chance
    }

    fn chance_after(&mut self, ring: Ring, pick: Pick) -> f64 {
        let Some(picks) = ring.picks_with(pick) else {
            return self.chance(Ring { declared: Some(pick), ..ring });
        };
        let duel = self.solver.duel();
        let round = real(self.corner.share(duel.round_chance(&ring, picks)));
        let [won, lost] =
            [self.corner, self.corner.other()].map(|winner| duel.after_round(&ring, picks, winner));
        round * self.chance(won) + (1.0 - round) * self.chance(lost)
    }
}

/// Best play's chance against random and against greedy, between two copies of one stable and over both corners.
fn chances(rules: &Rules, seed: u64) -> [f64; 2] {
    let bench = stables::usual(career_of(rules), &mut Picker::new(seed));
    let benches = [bench.clone(), bench];
    let mut solver = solver(&benches, rules);
    let opening = solver.duel().opening();
    [Opponent::Random, Opponent::Greedy].map(|opponent| {
        let [red, blue] = Corner::BOTH.map(|corner| {
            Contest { solver: &mut solver, corner, opponent, known: BTreeMap::new() }.chance(opening)
        });
        (red + blue) / 2.0
    })
}

fn assert_best_play_pays(seeds: Range<u64>) {
    let rules = Rules::career();
    let (against_random, against_greedy) = seeds.map(|seed| chances(&rules, seed).into()).unzip();
    let results: [(&str, Vec<f64>, f64); 2] =
        [("random", against_random, 0.65), ("greedy", against_greedy, 0.60)];
    let mut missed = Vec::new();
    for (name, chances, target) in results {
        let count = chances.len() as f64;
        let mean = chances.iter().sum::<f64>() / count;
        let variance = chances.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = 1.96 * (variance / count).sqrt();
        println!("best play beats {name} {:.2}% ± {:.2} of the time", 100.0 * mean, 100.0 * margin);
        missed.extend((mean < target).then_some(name));
    }
    assert!(missed.is_empty(), "best play is not worth enough against {missed:?}");
}

#[test]
fn best_play_beats_random_65_times_in_100_and_greedy_60() {
    assert_best_play_pays(0..200);
}

#[test]
#[ignore = "slow; it gives the figures for the docs"]
fn best_play_pays_over_1000_other_stables() {
    assert_best_play_pays(1000..2000);
}
