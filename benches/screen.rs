//! The real program on a pseudo-terminal, in turns with dopewars. `docs/speed.md` gives the method.
//! Each argument names another build to measure beside this one.

#[cfg(unix)]
mod builds;
#[cfg(unix)]
mod process;
#[cfg(unix)]
#[path = "../tests/screen/pty.rs"]
#[allow(dead_code)]
mod pty;

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    #[cfg(unix)]
    measure::everything();
    #[cfg(not(unix))]
    eprintln!("skipped: this benchmark needs a Unix terminal");
}

#[cfg(unix)]
mod measure {
    use std::fs;
    use std::io::Write;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::{Duration, Instant};

    use robot_arena::{Game, probe};

    use super::builds;
    use super::pty::{self, PATIENCE, Pty};

    const DOPEWARS: &str = "/usr/games/dopewars";
    const ROUNDS: usize = 9;
    const KEYS_A_ROUND: usize = 24;
    /// A frame is whole once nothing has followed it for this long.
    const SILENCE: Duration = Duration::from_millis(10);
    /// At this pace a second Enter is sure to be a tap, so the game does not wait to see whether it is held.
    const TAP: Duration = Duration::from_millis(130);
    const IDLE: Duration = Duration::from_secs(3);
    const MINUTE: Duration = Duration::from_secs(60);
    const TICKS_TO_DAY_70: u32 = 69 * 24;
    /// In so many of the rounds, each Career and a week are played to their end.
    const CAREER_ROUNDS: usize = 3;
    /// At a stop of the town, before it is left.
    const CHOICES_TRIED: usize = 4;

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
            println!("\n{program:<44} {:>9} {:>9} {:>9} {:>8}", "median", "95%", "worst", "samples");
            for (name, samples) in &mut self.0 {
                samples.sort_by(f64::total_cmp);
                let at = |percent: usize| samples[(samples.len() * percent / 100).min(samples.len() - 1)];
                println!(
                    "  {name:<42} {:>9.3} {:>9.3} {:>9.3} {:>8}",
                    at(50),
                    at(95),
                    at(100),
                    samples.len()
                );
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
            if let Some(kib) = reported(program, "status", "VmRSS:") {
                self.add("resident at a new game, MiB", kib / 1024.0);
            }
        }

        fn idle(&mut self, program: &mut Pty) {
            let before = cpu_ticks(program);
            self.add("idle for 3 s: bytes written", bytes_drawn_in(IDLE, program));
            if let Some((after, before)) = cpu_ticks(program).zip(before) {
                self.add("idle for 3 s: CPU clock ticks", (after - before) as f64);
            }
        }
    }

    fn reported(program: &Pty, file: &str, name: &str) -> Option<f64> {
        super::process::figure(program.id(), file, name).map(|figure| figure as f64)
    }

    fn cpu_ticks(program: &Pty) -> Option<u64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", program.id())).ok()?;
        stat.rsplit(") ").next()?.split(' ').skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum()
    }

    fn bytes_drawn_in(time: Duration, program: &mut Pty) -> f64 {
        let (end, mut bytes) = (Instant::now() + time, 0);
        while let Some((_, count)) = program.read(end.saturating_duration_since(Instant::now())) {
            bytes += count;
            if Instant::now() >= end {
                break;
            }
        }
        bytes as f64
    }

    /// A home with a game that this very build has saved, after so many ticks of waiting. An older build cannot open ours.
    fn home_after(ticks: u32, options: &str, rules: &str, program: &str) -> tempfile::TempDir {
        let home = still_home();
        fs::write(home.path().join("rules.toml"), rules).unwrap();
        let mut aging = Command::new(program);
        let arguments = format!("run --rules rules.toml --seed 7 --save game.json {options}");
        aging.args(arguments.split_whitespace()).current_dir(home.path());
        let mut aging = aging.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        writeln!(aging.stdin.take().unwrap(), r#"{{"do":"wait","ticks":{ticks}}}"#).unwrap();
        assert!(aging.wait().unwrap().success());
        home
    }

    /// The games that any build can be compared on.
    fn idle_games(program: &str, figures: &mut Figures) {
        for (name, ticks, options, rules) in
            [("a new Career", 0, "--career", ""), ("day 70, idle", TICKS_TO_DAY_70, "", "season.days = 70")]
        {
            let home = home_after(ticks, options, rules, program);
            let mut game = Pty::start(pty::command(program, "load game.json", home.path()));
            figures.first_frame(&format!("first frame, {name}, ms"), &mut game, "q quit");
        }
    }

    /// An endless game on its 70th day, left to its live clock.
    fn idle_sandbox(program: &str, figures: &mut Figures) {
        let rules = "season.days = 0\nclock = { live = true, catch_up_days = 7 }";
        let home = home_after(TICKS_TO_DAY_70, "", rules, program);
        let mut game = Pty::start(pty::command(program, "load game.json", home.path()));
        bytes_drawn_in(IDLE, &mut game);
        assert!(game.text().contains("Day 70"), "it shows:\n{}", game.text());
        let before = reported(&game, "io", "wchar:");
        let drawn = bytes_drawn_in(MINUTE, &mut game);
        if let Some((after, before)) = reported(&game, "io", "wchar:").zip(before) {
            figures.add("idle sandbox: KB stored in a minute", (after - before - drawn) / 1000.0);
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

    fn classic(program: &str, is_last: bool, figures: &mut Figures) {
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
    }

    /// With motion on, a fight's frames would never fall silent.
    fn still_home() -> tempfile::TempDir {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("settings.toml"), "motion = false\nhints = false").unwrap();
        home
    }

    fn saved(program: &str, game: &Game) -> (tempfile::TempDir, Pty) {
        let home = still_home();
        robot_arena::save(home.path().join("game.json"), game).unwrap();
        let program = Pty::start(pty::command(program, "load game.json", home.path()));
        (home, program)
    }

    /// If it `plays_on`, plays the season to its end by the keys that the footer offers, looking around on the way.
    fn career(program: &str, name: &str, season: &Game, plays_on: bool, figures: &mut Figures) {
        let (_home, mut game) = saved(program, season);
        figures.first_frame(&format!("first frame, {name}, ms"), &mut game, "q quit");
        let mut tries = 0;
        while plays_on && !game.text().contains("c new Career") {
            let screen = game.text();
            assert!(game.started.elapsed() < 5 * MINUTE, "stuck at:\n{screen}");
            let footer = screen.lines().last().unwrap_or_default();
            let is_at_a_stop = footer.contains("choose") && footer.contains("details");
            tries = if footer.contains("go in") || footer.contains("ready") {
                0
            } else {
                tries + usize::from(is_at_a_stop)
            };
            let is_a_form = footer.contains("cancel") && !footer.starts_with(" y ");
            if tries > 0 && (is_a_form || (is_at_a_stop && tries > CHOICES_TRIED)) {
                // Esc is not timed: the game waits to see whether it begins another key.
                game.send("\x1b");
                bytes_drawn_in(3 * TAP, &mut game);
                continue;
            }
            let keys: &[&str] = match footer {
                _ if footer.starts_with(" y ") => &["y"],
                _ if footer.contains("take it") => &["l", "m"],
                _ if footer.contains("ready") => &["j", "\t", "\t", "g"],
                _ if footer.contains("go in") => &["i", "i", "t", "d", "m", "\r"],
                _ if is_at_a_stop => &["j", "k", "\r"],
                _ => &["\r"],
            };
            for key in keys {
                let pressed = Instant::now();
                // A key that changes nothing draws nothing.
                if let Some(first) = game.send(key).read(TAP) {
                    let (last, _) = std::iter::from_fn(|| game.read(SILENCE)).last().unwrap_or(first);
                    figures.add(&format!("any key, {name}, ms"), milliseconds(last - pressed));
                } else {
                    // Or it was taken for a mashed one.
                    std::thread::sleep(2 * TAP);
                }
                std::thread::sleep(TAP.saturating_sub(pressed.elapsed()));
            }
        }
    }

    fn replay(program: &str, season: &Game, figures: &mut Figures) {
        let home = tempfile::tempdir().unwrap();
        robot_arena::save(home.path().join("game.json"), season).unwrap();
        let mut replay = Pty::start(pty::command(program, "replay game.json", home.path()));
        figures.first_frame("first frame, replay, ms", &mut replay, "q quit");
        figures.first_frame("the replay's overview, ms", &mut replay, "Began at");
        figures.keys("replay: any step, ms", &mut replay, &["l", "l", "l", "f", "l", "l"]);
    }

    fn late_in_a_long_game(program: &str, long_game: &Game, figures: &mut Figures) {
        let (_home, mut game) = saved(program, long_game);
        figures.first_frame("first frame, day 70, ms", &mut game, "q quit");
        ["b", "1", "0", "\r", "\x1b[Z", "\x1b[Z"].iter().for_each(|key| _ = press(&mut game, key));
        figures.keys("day 70: fight or wait, autosaved, ms", &mut game, &["\r", "w"]);
        figures.keys("day 70: whole new screen, ms", &mut game, &["2", "3", "4", "5", "6", "1"]);
    }

    /// Its last day is waited out and its prizes are read, while it is verified for the hall of fame.
    fn end_of_a_week(program: &str, week: &Game, figures: &mut Figures) {
        let (_home, mut game) = saved(program, week);
        bytes_drawn_in(2 * TAP, &mut game);
        while !game.text().contains("robot-arena new") {
            assert!(game.started.elapsed() < MINUTE, "stuck at:\n{}", game.text());
            let key = match game.text().lines().last().unwrap_or_default() {
                footer if footer.starts_with(" y ") => "y",
                footer if footer.contains("w wait") => "w",
                _ => "\r",
            };
            figures.add("any key, a week's last day, ms", milliseconds(press(&mut game, key)));
            bytes_drawn_in(TAP, &mut game);
        }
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
        let own = env!("CARGO_BIN_EXE_robot-arena");
        let mut others: Vec<_> =
            builds::others().map(|path| (path.display().to_string(), Figures::default())).collect();
        let [week, long_game] = [7, 70].map(|days| probe::season(7.into(), days, Some(days)));
        let has_dopewars = Path::new(DOPEWARS).exists();
        let (mut ours, mut theirs) = (Figures::default(), Figures::default());
        let seasons = [("Career 1/1", 1, 1), ("Career 3/5", 3, 5)];
        let seasons = seasons.map(|(name, tier, level)| (name, probe::career_on_its_third_day(tier, level)));
        let seasons =
            Vec::from_iter(seasons.into_iter().chain([("Career's season 7", probe::career_late_in(7))]));
        for round in 1..=ROUNDS {
            classic(own, round == ROUNDS, &mut ours);
            idle_games(own, &mut ours);
            late_in_a_long_game(own, &long_game, &mut ours);
            if round <= CAREER_ROUNDS {
                end_of_a_week(own, &week, &mut ours);
            }
            seasons
                .iter()
                .for_each(|(name, season)| career(own, name, season, round <= CAREER_ROUNDS, &mut ours));
            seasons.last().inspect(|(_, season)| replay(own, season, &mut ours));
            for (program, figures) in &mut others {
                classic(program, round == ROUNDS, figures);
                idle_games(program, figures);
            }
            if has_dopewars {
                dopewars(round == ROUNDS, &mut theirs);
            }
        }
        idle_sandbox(own, &mut ours);
        others.iter_mut().for_each(|(program, figures)| idle_sandbox(program, figures));
        ours.print("robot-arena");
        others.into_iter().for_each(|(program, figures)| figures.print(&program));
        if has_dopewars {
            theirs.print("dopewars");
        } else {
            println!("\ndopewars skipped: there is no {DOPEWARS}");
        }
    }
}
