//! `simulate` through the real program: seasons a second in Classic and in a Career, and how time and memory scale.
//! Each argument names another build, whose Classic is timed in turns with this one's.

mod builds;
mod process;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// The fastest of this many runs is reported, as the one least disturbed.
const RUNS: usize = 3;
const OWN: &str = env!("CARGO_BIN_EXE_robot-arena");

fn simulate(program: impl AsRef<Path>, rules: &Path, seasons: u32, threads: u32) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args([
        "simulate",
        "--json",
        "--seasons",
        &seasons.to_string(),
        "--threads",
        &threads.to_string(),
    ]);
    command.arg("--rules").arg(rules).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

fn seasons_a_second(rules: &Path, seasons: u32, threads: u32) -> f64 {
    speed_of(simulate(OWN, rules, seasons, threads), seasons)
}

fn speed_of(mut command: Command, seasons: u32) -> f64 {
    let time = |_| {
        let start = Instant::now();
        assert!(command.status().unwrap().success());
        start.elapsed()
    };
    f64::from(seasons) / (0..RUNS).map(time).min().unwrap().as_secs_f64()
}

/// Each program's best on one thread. They take turns, so that a busy spell of the machine slows all alike.
fn side_by_side(programs: &[PathBuf], rules: &Path) -> Vec<f64> {
    let mut best = vec![0.0; programs.len()];
    for _ in 0..RUNS {
        for (program, best) in programs.iter().zip(&mut best) {
            *best = speed_of(simulate(program, rules, 1000, 1), 1000).max(*best);
        }
    }
    best
}

/// The peak resident memory, where `/proc` tells it.
fn peak_memory(rules: &Path, seasons: u32) -> String {
    let mut child = simulate(OWN, rules, seasons, 2).spawn().unwrap();
    let mut peak = "unknown".to_owned();
    while child.try_wait().unwrap().is_none() {
        if let Some(kib) = process::figure(child.id(), "status", "VmHWM:") {
            peak = format!("{kib} KiB");
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    peak
}

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let rules = |text: &str| {
        let path = folder.path().join("rules.toml");
        fs::write(&path, text).unwrap();
        path
    };
    let programs = Vec::from_iter([OWN.into()].into_iter().chain(builds::others()));
    let speeds = side_by_side(&programs, &rules(""));
    for (program, speed) in programs.iter().zip(&speeds).skip(1) {
        println!("{}: {speed:.0} seasons a second on one thread", program.display());
    }
    let one_core = speeds[0];
    let two_cores = seasons_a_second(&rules(""), 2000, 2);
    println!("one thread         {one_core:5.0} seasons a second");
    println!("two threads        {two_cores:5.0} seasons a second, x{:.2}", two_cores / one_core);
    for larger in ["season.days = 70", "rivals.count = 70"] {
        let speed = seasons_a_second(&rules(larger), 100, 1);
        println!("{larger:18} {speed:5.0} seasons a second, x{:.1} the time", one_core / speed);
    }
    for seasons in [500, 5000] {
        println!("{seasons:4} seasons       peak memory {}", peak_memory(&rules(""), seasons));
    }
    for (strategy, seasons) in [("simple", 30), ("expert", 6)] {
        for (level, division) in [("1", "1"), ("1", "3"), ("5", "3")] {
            let mut command = simulate(OWN, &rules(""), seasons, 1);
            command.args(["--career", "--strategy", strategy, "--level", level, "--division", division]);
            let speed = speed_of(command, seasons);
            println!("Career: {strategy}, level {level}, division {division} {speed:5.1} seasons a second");
        }
    }
}
