//! The real program on a pseudo-terminal, in turns with dopewars. `docs/speed.md` gives the method.
//! An argument names another build to measure.

#[cfg(unix)]
#[path = "../tests/screen/pty.rs"]
#[allow(dead_code)]
mod pty;

fn main() {
    #[cfg(unix)]
    measure::everything();
    #[cfg(not(unix))]
    eprintln!("skipped: this benchmark needs a Unix terminal");
}

#[cfg(unix)]
mod measure {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use super::pty::{self, PATIENCE, Pty};

    const DOPEWARS: &str = "/usr/games/dopewars";
    const ROUNDS: usize = 9;
    const KEYS_A_ROUND: usize = 24;
    /// A frame is whole once nothing has followed it for this long.
    const SILENCE: Duration = Duration::from_millis(10);
    const IDLE: Duration = Duration::from_secs(3);

    /// Each figure's name and samples, in the order in which they were first taken.
    #[derive(Default)]
    struct Figures(Vec<(String, Vec<f64>)>);

    impl Figures {
        fn add(&mut self, name: &str, sample: f64) {
            match self.0.iter_mut().find(|(known, _)| known == name) {
                Some((_, samples)) => samples.push(sample),
                None => self.0.push((name.to_owned(), vec![sample])),
            }
        }

        fn print(mut self, program: &str) {
            println!("\n{program:<44} {:>9} {:>9} {:>8}", "median", "95%", "samples");
            for (name, samples) in &mut self.0 {
                samples.sort_by(f64::total_cmp);
                let at = |percent: usize| samples[samples.len() * percent / 100];
                println!("  {name:<42} {:>9.3} {:>9.3} {:>8}", at(50), at(95), samples.len());
            }
        }

        fn first_frame(&mut self, name: &str, program: &mut Pty, last_words: &str) {
            let shown = program.wait_until(last_words, |screen| screen.contents().contains(last_words));
            self.add(name, milliseconds(shown - program.started));
            while program.read(SILENCE).is_some() {}
        }

        fn keys(&mut self, name: &str, program: &mut Pty, keys: &[&str]) {
            for key in keys.iter().cycle().take(KEYS_A_ROUND) {
                self.add(name, milliseconds(press(program, key)));
            }
        }

        fn memory(&mut self, program: &Pty) {
            let status = fs::read_to_string(format!("/proc/{}/status", program.id())).unwrap_or_default();
            let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
            if let Some(kib) = line.and_then(|line| line.trim_end_matches("kB").trim().parse::<f64>().ok()) {
                self.add("resident at a new game, MiB", kib / 1024.0);
            }
        }

        fn idle(&mut self, program: &mut Pty) {
            let (before, end, mut bytes) = (program.cpu_ticks(), Instant::now() + IDLE, 0);
            while let Some((_, count)) = program.read(end.saturating_duration_since(Instant::now())) {
                bytes += count;
            }
            self.add("idle for 3 s: bytes written", bytes as f64);
            if let Some((after, before)) = program.cpu_ticks().zip(before) {
                self.add("idle for 3 s: CPU clock ticks", (after - before) as f64);
            }
        }
    }

    fn milliseconds(time: Duration) -> f64 {
        time.as_secs_f64() * 1000.0
    }

    /// From just before the key is written until the last byte of its frame has been read.
    fn press(program: &mut Pty, key: &str) -> Duration {
        let pressed = Instant::now();
        let first = program.send(key).read(PATIENCE).unwrap_or_else(|| panic!("{key:?} drew nothing"));
        let (last, _) = std::iter::from_fn(|| program.read(SILENCE)).last().unwrap_or(first);
        last - pressed
    }

    fn robot_arena(program: &str, long_game: &robot_arena::Game, is_last: bool, figures: &mut Figures) {
        let home = tempfile::tempdir().unwrap();
        let start = |arguments| Pty::start(pty::command(program, arguments, home.path()));
        let mut title = start("");
        figures.first_frame("first frame, title, ms", &mut title, "q quit");
        drop(title);

        let mut game = start("new --seed 7");
        figures.first_frame("first frame, new game, ms", &mut game, "q quit");
        // Long enough for the first autosave to be counted.
        while game.read(20 * SILENCE).is_some() {}
        figures.memory(&game);
        press(&mut game, "b");
        figures.keys("typed character, ms", &mut game, &["1", "\x7f"]);
        press(&mut game, "\x1b");
        figures.keys("cursor move, ms", &mut game, &["j", "k"]);
        figures.keys("whole new screen, ms", &mut game, &["2", "3", "4", "5", "6", "1"]);
        if is_last {
            figures.idle(&mut game);
        }
        drop(game);

        // With motion on, a fight's frames would never fall silent.
        fs::write(home.path().join("settings.toml"), "motion = false").unwrap();
        robot_arena::save(home.path().join("long.json"), long_game).unwrap();
        let mut game = start("load long.json");
        figures.first_frame("first frame, day 70, ms", &mut game, "q quit");
        ["b", "1", "0", "\r", "\x1b[Z", "\x1b[Z"].iter().for_each(|key| _ = press(&mut game, key));
        figures.keys("day 70: fight or wait, autosaved, ms", &mut game, &["\r", "w"]);
        figures.keys("day 70: whole new screen, ms", &mut game, &["2", "3", "4", "5", "6", "1"]);
    }

    fn dopewars(is_last: bool, figures: &mut Figures) {
        let home = tempfile::tempdir().unwrap();
        let mut game = Pty::start(pty::command(DOPEWARS, "-t -n -f scores", home.path()));
        figures.first_frame("first frame, title, ms", &mut game, "Press any key");
        press(&mut game, " ");
        figures.keys("typed character, ms", &mut game, &["1", "\x7f"]);
        press(&mut game, "Ada\r");
        // A game may open with some news.
        while !game.text().contains("Will you B>uy") {
            press(&mut game, " ");
        }
        figures.memory(&game);
        // It has no cursor. These open the list of places, and leave it by choosing the present one.
        figures.keys("cursor move, ms", &mut game, &["j", "1"]);
        figures.keys("whole new screen, ms", &mut game, &["l", " "]);
        if is_last {
            figures.idle(&mut game);
        }
    }

    pub fn everything() {
        let other_build = std::env::args().skip(1).find(|argument| Path::new(argument).is_file());
        let program =
            fs::canonicalize(other_build.as_deref().unwrap_or(env!("CARGO_BIN_EXE_robot-arena"))).unwrap();
        let long_game = robot_arena::probe::season(7.into(), 70, Some(70));
        let has_dopewars = Path::new(DOPEWARS).exists();
        let (mut ours, mut theirs) = (Figures::default(), Figures::default());
        for round in 1..=ROUNDS {
            robot_arena(program.to_str().unwrap(), &long_game, round == ROUNDS, &mut ours);
            if has_dopewars {
                dopewars(round == ROUNDS, &mut theirs);
            }
        }
        ours.print("robot-arena");
        if has_dopewars {
            theirs.print("dopewars");
        } else {
            println!("\ndopewars skipped: there is no {DOPEWARS}");
        }
    }
}
