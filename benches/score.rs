//! `score` on ever longer logs, through the real program.

use std::fmt::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

/// A League in which each player makes all 75 attempts, with every optional field but `rule_set_id`, in scrambled order.
fn log_of(attempts: u64) -> String {
    let mut log = String::new();
    for id in (0..attempts).map(|line| line * 7_919 % attempts) {
        let (player, day, second) = (id / 75, 2 + id % 75 / 25 * 2, id % 25 * 150);
        let win = if id % 7 < 4 { 110 + id * 31 % 700 } else { 0 };
        let (maker, opponent, team) = (id % 5, id % 6, player % 2);
        writeln!(
            log,
            r#"{{"id":"a{id}","tournament":"league","player":"player {player}","player_id":{player},"team":"t{team}","day":{day},"second":{second},"bet":"100.00","win":"{win}.00","maker":"M{maker}","opponent":{opponent},"funds":"cash","quests":0}}"#
        )
        .unwrap();
    }
    log
}

fn score(criterion: &mut Criterion) {
    let folder = tempfile::tempdir().unwrap();
    let mut group = criterion.benchmark_group("score");
    group.sample_size(10).sampling_mode(SamplingMode::Flat).warm_up_time(Duration::from_millis(1));
    for attempts in [10_000, 100_000, 1_000_000] {
        let path = folder.path().join("attempts.jsonl");
        std::fs::write(&path, log_of(attempts)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_robot-arena"));
        command.arg("score").arg(&path).args(["--tournament", "league", "--json"]).stdout(Stdio::null());
        group.throughput(Throughput::Elements(attempts));
        group.bench_function(attempts.to_string(), |bencher| {
            bencher.iter(|| assert!(command.status().unwrap().success()));
        });
    }
    group.finish();
}

criterion_group!(benches, score);
criterion_main!(benches);
