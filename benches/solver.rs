//! Solving a Career's whole match, with four gadgets a robot.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use robot_arena::probe;

/// Each solve is of the next of this many pairs of stables, so the time is their mean.
const PAIRS: u64 = 50;

fn solver(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("solve a match");
    for (name, is_the_longest) in [("random gadgets", false), ("the most boosts, counted and won back", true)]
    {
        let matches: Vec<_> =
            (0..PAIRS).map(|seed| probe::match_solver(seed.into(), is_the_longest)).collect();
        let mut in_turn = matches.iter().cycle();
        group.bench_function(name, |bencher| bencher.iter(|| black_box(in_turn.next().unwrap()())));
    }
    group.finish();
}

criterion_group!(benches, solver);
criterion_main!(benches);
