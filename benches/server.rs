//! The real server over loopback, under a load that ends by itself. `docs/speed.md` gives the method.
//! An argument sets the number of playing tables, with which everything else grows.

#[cfg(target_os = "linux")]
#[path = "../tests/serve/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;
#[cfg(target_os = "linux")]
mod process;

fn main() {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    #[cfg(target_os = "linux")]
    measure::everything(std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(100));
    #[cfg(not(target_os = "linux"))]
    eprintln!("skipped: this benchmark reads Linux's /proc");
}

#[cfg(target_os = "linux")]
mod measure {
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    use super::harness::{Client, Server};

    const CONNECTIONS_A_TABLE: usize = 10;
    const TYPISTS_A_TABLE: usize = 2;
    const IDLE: Duration = Duration::from_secs(5);
    const LOAD: Duration = Duration::from_secs(30);
    const BETWEEN_LETTERS: Duration = Duration::from_millis(200);
    /// Longer than a keyboard's delay, so that no key is taken for a held one.
    const BETWEEN_MOVES: Duration = Duration::from_millis(1500);
    /// Fewer than a day has.
    const TICKS_TIMED: u32 = 20;
    /// No more than one robot's condition lasts for.
    const ATTEMPTS_TIMED: u32 = 8;
    const LATECOMERS: u32 = 10;

    #[derive(Clone, Copy)]
    enum Kind {
        Season,
        Week,
    }

    fn kind_of(table: usize) -> Kind {
        if table.is_multiple_of(2) { Kind::Season } else { Kind::Week }
    }

    /// Lets people in, and keeps the time that each took.
    struct Door<'a> {
        server: &'a Server,
        first_frames: Vec<Duration>,
    }

    impl Door<'_> {
        fn come_in(&mut self) -> Client {
            let started = Instant::now();
            let mut client = self.server.log_in(&format!("p{}", self.first_frames.len())).screen();
            self.first_frames
                .push(client.wait_until("the lobby", |client| client.text().contains("q quit")) - started);
            client
        }

        /// Its timer is off, so that only keys make it move.
        fn fill_a_table(&mut self, kind: Kind, seats: usize) -> Vec<Client> {
            let mut opener = self.come_in();
            opener.expect("▸ Open a table").send("\r").expect("▸ Career season");
            if let Kind::Week = kind {
                opener.send("j").expect("▸ Classic week");
            }
            opener.send("\r").expect("▸ Start").send("j").expect("▸ Timer");
            opener.send("\r").expect("relaxed").send("\r").expect("no timer").send("k");
            let mut people = Vec::from_iter((1..seats).map(|_| self.come_in()));
            people.iter_mut().for_each(|person| _ = person.expect("▸ Join").send("\r"));
            opener.expect(&format!("{seats} of 8")).expect("▸ Start").send("\r");
            people.push(opener);
            for person in &mut people {
                match kind {
                    Kind::Season => person.expect("enter continue").send("\r").expect("g ready"),
                    Kind::Week => person.expect("w wait"),
                };
            }
            people
        }
    }

    fn memory_in_mib(server: &Server) -> f64 {
        super::process::figure(server.id(), "status", "VmRSS:").unwrap() as f64 / 1024.0
    }

    /// Of the threads that are alive, to the nanosecond.
    fn processor_time(server: &Server) -> Duration {
        let of_thread = |thread: fs::DirEntry| {
            fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse().ok()
        };
        let threads = fs::read_dir(format!("/proc/{}/task", server.id())).unwrap().flatten();
        threads.filter_map(of_thread).map(Duration::from_nanos).sum()
    }

    /// Each `beat` from `start` on, for as long as the load lasts. One that comes too late is left out.
    fn on_each_beat(start: Instant, beat: Duration, mut act: impl FnMut()) {
        for due in (0..).map(|count| start + beat * count).take_while(|&due| due < start + LOAD) {
            if let Some(pause) = due.checked_duration_since(Instant::now()) {
                thread::sleep(pause);
                act();
            }
        }
    }

    /// Takes whatever the screen suggests.
    fn play(player: &mut Client, start: Instant) {
        let mut moves = 0;
        on_each_beat(start, BETWEEN_MOVES, || {
            let screen = player.catch_up().text();
            let offers = |keys| screen.lines().last().is_some_and(|footer| footer.contains(keys));
            moves += 1;
            player.send(match moves % 3 {
                _ if offers("g ready") => "g",
                0 if offers("w wait") => "w",
                0 if offers("esc leave") => "\x1b",
                _ => "\r",
            });
        });
    }

    /// Writes and rubs out a letter in the chat's field, over the game.
    fn type_on(typist: &mut Client, start: Instant) -> Vec<Duration> {
        let mut times = Vec::new();
        on_each_beat(start, BETWEEN_LETTERS, || {
            let (key, field) = if times.len().is_multiple_of(2) { ("z", "[z") } else { ("\x7f", "[  ") };
            let pressed = Instant::now();
            times.push(typist.send(key).wait_until(field, |typist| typist.text().contains(field)) - pressed);
        });
        times
    }

    /// From the key that ends a tick to the new time on the other person's screen. The rivals' turns lie between.
    fn end_ticks(pair: &mut [Client], start: Instant) -> Vec<Duration> {
        let ([mover, other], mut times) = (pair, Vec::new()) else { unreachable!() };
        let clock =
            |client: &Client| client.text().lines().next()?.split_whitespace().nth_back(1).map(String::from);
        on_each_beat(start, LOAD / TICKS_TIMED, || {
            let before = clock(other.send("w").expect("Waiting for"));
            let pressed = Instant::now();
            mover.send("w");
            times.push(other.wait_until("the next tick", |other| clock(other) != before) - pressed);
        });
        times
    }

    /// From the key that makes an attempt in the Cup to its count in the table on the other person's screen.
    fn make_attempts(pair: &mut [Client], start: Instant) -> Vec<Duration> {
        let ([mover, other], mut times) = (pair, Vec::new()) else { unreachable!() };
        let name = format!(" {} ", mover.text().split_whitespace().next().unwrap());
        let tries = |other: &Client| -> Option<usize> {
            let screen = other.text();
            let row = screen.lines().find_map(|line| line.rsplit('│').nth(1)?.split_once(&name))?.1;
            row.split_whitespace().nth(1)?.parse().ok()
        };
        other.send("5").expect("enter sign up");
        mover.send("5").expect("enter sign up").send("\r").expect("enter pay and enter");
        mover.send("\r").expect("10 left");
        on_each_beat(start, LOAD / ATTEMPTS_TIMED, || {
            mover.expect("enter fight");
            let pressed = Instant::now();
            mover.send("\r");
            times.push(
                other.wait_until("the attempt", |other| tries(other) == Some(times.len() + 1)) - pressed,
            );
            // Two fights fill a tick.
            if times.len().is_multiple_of(2) {
                other.send("w");
            }
        });
        times
    }

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0;
        println!(
            "{what}: median {:.2} ms, 95th percentile {:.2} ms, worst {:.2} ms, of {}",
            at(50),
            at(95),
            at(100),
            times.len()
        );
    }

    pub fn everything(tables: usize) {
        assert!((1..=200).contains(&tables), "give from 1 to 200 tables");
        let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
        setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
        let server = Server::start("--open --max-connections 2500 --max-per-address 2500");
        let mut door = Door { server: &server, first_frames: Vec::new() };

        // These come first, so that the program's own pages are not counted against the players.
        let (mut timed_pair, _season) =
            (door.fill_a_table(Kind::Week, 2), door.fill_a_table(Kind::Season, 2));
        let mut entrants = door.fill_a_table(Kind::Week, 2);
        let before = memory_in_mib(&server);
        let mut players = Vec::from_iter((0..tables).flat_map(|table| door.fill_a_table(kind_of(table), 2)));
        let typing_tables = (tables * TYPISTS_A_TABLE).div_ceil(8);
        let mut typists =
            Vec::from_iter((0..typing_tables).flat_map(|table| door.fill_a_table(kind_of(table), 8)));
        typists.iter_mut().for_each(|typist| _ = typist.send("/").expect("[  "));
        let in_games = players.len() + typists.len();
        let each = (memory_in_mib(&server) - before) / in_games as f64;
        println!(
            "Memory for each of {in_games} players, with their tables: {each:.2} MiB, over {before:.1} MiB"
        );

        let in_the_lobby = (tables * CONNECTIONS_A_TABLE).saturating_sub(door.first_frames.len());
        let mut onlookers = Vec::from_iter((0..in_the_lobby).map(|_| door.come_in()));
        report("Connecting to the first frame, while the server fills", door.first_frames.clone());

        // Until the last save is written, and the runtime's spare threads have ended.
        thread::sleep(Duration::from_secs(12));
        let before = processor_time(&server);
        thread::sleep(IDLE);
        let (idle, on) = (processor_time(&server).saturating_sub(before), door.first_frames.len());
        println!("CPU in {IDLE:?} with all {on} idle: {idle:?}");

        let start = Instant::now() + Duration::from_secs(1);
        // Nobody keeps time with anyone else.
        let offset = |beat: Duration, place: usize, count: usize| start + beat * place as u32 / count as u32;
        let (player_count, typist_count) = (players.len(), typists.len());
        thread::scope(|scope| {
            for (place, player) in players.iter_mut().enumerate() {
                scope.spawn(move || play(player, offset(BETWEEN_MOVES, place, player_count)));
            }
            let typing = typists.iter_mut().enumerate();
            let typing: Vec<_> = typing
                .map(|(place, one)| {
                    scope.spawn(move || type_on(one, offset(BETWEEN_LETTERS, place, typist_count)))
                })
                .collect();
            let ticks = scope.spawn(|| end_ticks(&mut timed_pair, start));
            let attempts = scope.spawn(|| make_attempts(&mut entrants, start));
            on_each_beat(start, LOAD / LATECOMERS, || onlookers.push(door.come_in()));
            report(
                &format!("Key to frame, with {typist_count} typing"),
                typing.into_iter().flat_map(|one| one.join().unwrap()).collect(),
            );
            report("Another's move on your screen", ticks.join().unwrap());
            report("A tournament's table on your screen", attempts.join().unwrap());
        });
        report("Connecting to the first frame, under that load", door.first_frames[on..].to_vec());

        let lost = server.log().lines().filter(|line| line.contains(" left")).count();
        let (held, memory) = (door.first_frames.len() - lost, memory_in_mib(&server));
        println!("Connections held, with {tables} tables playing: {held}, in {memory:.0} MiB; lost: {lost}");
    }
}
