//! What a newcomer waits for: a release build from nothing. `docs/speed.md` gives the method.
//! It builds the last commit, and then each one that an argument names. Name one again for another round.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

fn run(folder: &Path, program: &str, arguments: &[&str]) {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(folder).env("CARGO_TARGET_DIR", folder.join("target"));
    assert!(command.status().unwrap().success(), "{program} {arguments:?} failed");
}

/// Its seconds, and the bytes of the program.
fn build(commit: &str) -> (f64, u64) {
    let folder = tempfile::tempdir().unwrap();
    let clone = folder.path();
    run(clone, "git", &["clone", "--quiet", "--no-checkout", env!("CARGO_MANIFEST_DIR"), "."]);
    run(clone, "git", &["checkout", "--quiet", commit]);
    run(clone, "cargo", &["fetch", "--quiet", "--locked"]);

    let start = Instant::now();
    run(clone, "cargo", &["build", "--quiet", "--release", "--locked"]);
    let seconds = start.elapsed().as_secs_f64();
    (seconds, clone.join(format!("target/release/robot-arena{EXE_SUFFIX}")).metadata().unwrap().len())
}

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let others = std::env::args().skip(1).filter(|argument| !argument.starts_with('-'));
    for commit in ["HEAD".to_owned()].into_iter().chain(others) {
        let (seconds, bytes) = build(&commit);
        println!("{commit:10} {seconds:4.0} s {:5.1} MB", bytes as f64 / 1e6);
    }
}
