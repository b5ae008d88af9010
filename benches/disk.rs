//! What a game writes for each command, and the memory of an endless one. `docs/speed.md` gives the method.
//! Each argument names another build to measure. It reads `/proc`, so it needs Linux.

mod builds;
mod process;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

const TICKS_A_DAY: u32 = 24;
/// Longer than the rest between two writes, so that each command has its own.
const PACE: Duration = Duration::from_millis(130);
const PACED_COMMANDS: u32 = 40;
/// Long enough for any write to end.
const PAUSE: Duration = Duration::from_millis(1600);

/// So that a player who never wins still plays every season.
const ONE_DIVISION: &str =
    "career.ladder.divisions = [{ id = 'only', name = 'Only', scale = 1, extra_slots = 0, gadgets = 0 }]";

struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
    bytes_heard: u64,
}

impl Running {
    fn start(program: &Path, arguments: &str, folder: &Path) -> Self {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .current_dir(folder)
            .env("ROBOT_ARENA_HOME", folder)
            .env("LC_ALL", "C");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child, bytes_heard: 0 }
    }

    fn say(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    fn hear(&mut self) -> String {
        let mut line = String::new();
        self.bytes_heard += self.output.read_line(&mut line).unwrap() as u64;
        line
    }

    fn ask(&mut self, request: Value) -> Value {
        self.say(&request.to_string());
        serde_json::from_str(&self.hear()).unwrap()
    }

    fn figure(&self, file: &str, name: &str) -> u64 {
        process::figure(self.child.id(), file, name).unwrap()
    }

    /// All that it has written, less its replies.
    fn written(&self) -> u64 {
        self.figure("io", "wchar:") - self.bytes_heard
    }

    /// A process's counts can be read until it has been waited for.
    fn written_by_its_exit(mut self) -> u64 {
        drop(self.child.stdin.take());
        while !self.hear().is_empty() {}
        let written = self.written();
        self.child.wait().unwrap();
        written
    }
}

fn kilobytes(bytes: u64, commands: u32) -> String {
    format!("{:7.1} KB", bytes as f64 / 1000.0 / f64::from(commands))
}

fn one_command(program: &Path, rules: &str, day: u32) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.toml"), rules).unwrap();
    let mut game = Running::start(program, "run --seed 7 --rules rules.toml --save game.json", folder.path());
    game.ask(json!({"do": "wait", "ticks": (day - 1) * TICKS_A_DAY - PACED_COMMANDS}));
    sleep(PAUSE);
    let before = game.written();
    for _ in 0..PACED_COMMANDS {
        game.ask(json!({"do": "wait"}));
        sleep(PACE);
    }
    let written = game.written() - before;
    game.written_by_its_exit();
    kilobytes(written, PACED_COMMANDS)
}

/// By the last of the options, which in Classic waits a tick; in town, by the first stop and its first choice. Gives the average of the whole game with its exit,
/// and that of its dearest stretch of play: a season of a Career, or thirty days.
fn whole_game(program: &Path, options: &str, rules: &str, most_commands: u32) -> String {
    const STRETCH: u32 = 30 * TICKS_A_DAY;
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.toml"), rules).unwrap();
    let mut game = Running::start(
        program,
        &format!("run{options} --seed 7 --rules rules.toml --save game.json"),
        folder.path(),
    );
    // The commands and the bytes so far, where each stretch ends.
    let (mut marks, mut commands, mut season) = (vec![(0, 0)], 0, 1);
    let mut has_just_arrived = false;
    while commands < most_commands
        && let Value::Array(options) = game.ask(json!({"do": "options"}))["options"].take()
        && let Some((first, last)) = options.first().zip(options.last())
    {
        let is_a_visit = first["do"] == "visit";
        game.ask(if is_a_visit || has_just_arrived { first } else { last }.clone());
        has_just_arrived = is_a_visit;
        commands += 1;
        sleep(Duration::from_millis(2));
        let now = game.ask(json!({"do": "view"}))["view"]["season"].take();
        if now.as_u64().map_or(commands % STRETCH == 0, |now| now > std::mem::replace(&mut season, now)) {
            sleep(PAUSE);
            marks.push((commands, game.written()));
        }
    }
    sleep(PAUSE);
    // A Career's last season ends with the game. Of days, a short stretch is left out.
    marks.extend((marks.len() == 1 || season != 1).then(|| (commands, game.written())));
    let written = game.written_by_its_exit();
    let stretches = marks.windows(2).map(|pair| (pair[1].1 - pair[0].1, pair[1].0 - pair[0].0));
    let (bytes, count) = stretches.max_by_key(|&(bytes, count)| bytes / u64::from(count)).unwrap();
    format!(
        "{}, over {commands} commands; at the dearest {}",
        kilobytes(written, commands),
        kilobytes(bytes, count)
    )
}

fn endless_memory(program: &Path) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("rules.toml"), "season.days = 0").unwrap();
    let mut game = Running::start(program, "--plain new --seed 7 --rules rules.toml", folder.path());
    for day in 1..=900 {
        // The seventh item of the main menu waits a tick.
        (0..TICKS_A_DAY).for_each(|_| game.say("7"));
        while !game.hear().contains(&format!("Day {day} is over")) {}
        sleep(Duration::from_millis(15));
        if day % 150 == 0 {
            sleep(PAUSE);
            let resident = game.figure("status", "VmRSS:") as f64 / 1024.0;
            println!("  memory of an endless game on day {day}: {resident:.1} MiB");
        }
    }
    game.written_by_its_exit();
}

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") || !cfg!(target_os = "linux") {
        return eprintln!("skipped: this benchmark needs `cargo bench` and Linux");
    }
    let own = Path::new(env!("CARGO_BIN_EXE_robot-arena")).to_owned();
    for program in [own.clone()].into_iter().chain(builds::others()) {
        println!("{}: {} bytes", program.display(), program.metadata().unwrap().len());
        println!("  one command, up to day 7:       {}", one_command(&program, "", 7));
        println!("  up to day 70:                   {}", one_command(&program, "season.days = 70", 70));
        println!("  the same of an endless game:    {}", one_command(&program, "season.days = 0", 70));
        endless_memory(&program);
    }
    println!("From the start to the exit, for each command:");
    println!("  a week:              {}", whole_game(&own, "", "", u32::MAX));
    println!("  70 days:             {}", whole_game(&own, "", "season.days = 70", u32::MAX));
    println!("  300 endless days:    {}", whole_game(&own, "", "season.days = 0", 300 * TICKS_A_DAY));
    println!("  five Career seasons: {}", whole_game(&own, " --career", ONE_DIVISION, u32::MAX));
}
