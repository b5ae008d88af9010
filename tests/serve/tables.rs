//! Eight people play a whole game, while some drop, return and idle, and the server is killed.

use std::fs;
use std::num::NonZero;
use std::time::{Duration, Instant};

use robot_arena::Rules;
use serde_json::{Value, json};

use crate::harness::{Client, PATIENCE, Server, eventually};

const NAMES: [&str; 8] = ["Ada", "Bea", "Cyd", "Dot", "Eli", "Flo", "Gil", "Hal"];
/// The first six each bid an amount that nobody else may learn.
const BIDDERS: usize = 6;
const IDLER: usize = 6;
const DROPPER: usize = 7;

const OPTIONS: &str = "--open --rules rules.toml";
/// The standing town is table 1.
const SAVE: &str = "data/tables/2/game.json";
/// The game ignores a key that comes too soon after a new screen to have been meant for it.
const TIME_TO_READ: Duration = Duration::from_millis(500);
const THE_END: &str = "season is over";
/// A bid that is taken becomes news, so none is. With this much cash, no other figure looks like one.
const SECRET_BIDS: &str = "start.cash = 9000000\nyard.acceptance = 0\n";

/// As it is typed, and as it is shown.
fn secret(seat: usize) -> [String; 2] {
    [format!("7{seat}91426"), format!("7,{seat}91,426")]
}

/// Two nights and the playoffs, in a town whose only stop is the yard.
fn a_short_season() -> String {
    let mut rules = format!("season.days = 2\n{SECRET_BIDS}");
    for stop in json!(Rules::career())["career"]["town"]["stops"].as_array().unwrap() {
        let change = if stop["kind"] == "yard" { "first_day = 1" } else { "removed = true" };
        rules += &format!("[[career.town.stops]]\nid = {}\n{change}\n", stop["id"]);
    }
    rules
}

/// The key with which someone who wants only to get on would answer this screen.
fn key_for(screen: &str) -> Option<&'static str> {
    let footer = screen.lines().last().unwrap_or_default().trim();
    let offers = |keys: &[&str]| keys.iter().any(|key| footer.contains(key));
    match () {
        () if has_finished(screen) => None,
        () if footer.starts_with("y ") => Some("y"),
        () if offers(&["g ready"]) => Some("g"),
        () if screen.contains("╭ Ready?") => Some("\r"),
        () if offers(&["enter continue", "any key", "enter take it", "c crew plays"]) => Some("\r"),
        () if offers(&["esc leave", "esc back", "esc cancel", "esc put"]) => Some("\x1b"),
        () if screen.contains("Waiting for") => None,
        () => Some("w"),
    }
}

fn has_finished(screen: &str) -> bool {
    screen.contains(THE_END) && screen.contains("esc look around")
}

struct Party {
    server: Server,
    seats: [Option<Client>; 8],
    watcher: Option<Client>,
    /// All the output of each connection that has ended, with its seat.
    outputs: Vec<(Option<usize>, Vec<u8>)>,
}

impl Party {
    /// Ada opens the table that is so many lines down, with a brisk timer, and starts it once all have joined.
    fn start(rules: &str, kind: &str, lines_down: usize) -> Self {
        let mut server = Server::stopped();
        fs::write(server.path("rules.toml"), rules).unwrap();
        server.restart(OPTIONS);
        let mut ada = server.join(NAMES[0]);
        ada.send("\r").expect("Classic week").send("\x1b[B".repeat(lines_down));
        ada.expect(&format!("▸ {kind}")).send("\r").expect("1 of 8").send("\x1b[B").expect("▸ Timer");
        for pace in ["relaxed", "no timer", "brisk"] {
            ada.send("\r").expect(&format!("Timer: {pace}"));
        }
        let mut party = Self { server, seats: Default::default(), watcher: None, outputs: Vec::new() };
        party.seats[0] = Some(ada);
        for (seat, name) in NAMES.into_iter().enumerate().skip(1) {
            let client = party.seats[seat].insert(party.server.join(name));
            client.expect("▸ Join Ada").send("\r").expect(&format!("{} of 8", seat + 1));
        }
        party.seat(0).expect("8 of 8").send("\x1b[A").expect("▸ Start").send("\r");
        (0..8).for_each(|seat| _ = party.seat(seat).expect("$9,000,000"));
        party.watch();
        party
    }

    fn seat(&mut self, seat: usize) -> &mut Client {
        self.seats[seat].as_mut().unwrap()
    }

    /// In plain mode, which reads out all the news. A new login starts in the lobby.
    fn watch(&mut self) {
        let watcher = self.watcher.insert(self.server.log_in("Wes").plain());
        let menu = watcher.hear("Choose").transcript();
        let (number, _) = menu.lines().find_map(|line| line.split_once(". Watch")).expect(&menu);
        watcher.send(format!("{number}\n")).hear("Watching");
    }

    fn drop_link(&mut self, seat: usize) {
        let output = self.seats[seat].take().map(|mut client| client.catch_up().heard.clone());
        self.outputs.extend(output.map(|output| (Some(seat), output)));
    }

    /// Nothing is typed on the way back to the game.
    fn come_back(&mut self, seat: usize) {
        self.seats[seat].insert(self.server.log_in(NAMES[seat]).screen()).expect(" $");
    }

    fn drop_every_link(&mut self) {
        (0..8).for_each(|seat| self.drop_link(seat));
        self.outputs.extend(self.watcher.take().map(|mut watcher| (None, watcher.catch_up().heard.clone())));
    }

    fn kill_and_restart(&mut self) {
        let present: Vec<_> = (0..8).filter(|&seat| self.seats[seat].is_some()).collect();
        self.server.kill();
        self.drop_every_link();
        self.server.restart(OPTIONS);
        present.into_iter().for_each(|seat| self.come_back(seat));
        self.watch();
    }

    /// These seats play, each until its screen is as wanted.
    #[track_caller]
    fn play_until(&mut self, seats: impl Iterator<Item = usize> + Clone, is_there: impl Fn(&str) -> bool) {
        let give_up = Instant::now() + 3 * PATIENCE;
        let mut left: Vec<_> = seats.collect();
        while let Some(&first) = left.first() {
            assert!(Instant::now() < give_up, "{} is stuck at:\n{}", NAMES[first], self.seat(first).text());
            let mut pressed = Vec::new();
            left.retain(|&seat| {
                let client = self.seat(seat).catch_up();
                let screen = client.text();
                if let Some(key) = key_for(&screen).filter(|_| !is_there(&screen)) {
                    client.send(key);
                    pressed.push(seat);
                }
                !is_there(&screen)
            });
            // A key that changes nothing has no answer.
            pressed.into_iter().for_each(|seat| _ = self.seat(seat).read(Duration::from_secs(1)));
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    /// The bidders play on, until the save has these words.
    #[track_caller]
    fn play_until_saved(&mut self, words: &str) {
        let save = self.server.path(SAVE);
        self.play_until(0..BIDDERS, |_| fs::read_to_string(&save).unwrap().contains(words));
    }

    /// Each bidder in turn reads these words and presses these keys.
    #[track_caller]
    fn bidders_answer<K: AsRef<[u8]>>(&mut self, words: impl Fn(usize) -> String, keys: impl Fn(usize) -> K) {
        (0..BIDDERS).for_each(|seat| _ = self.seat(seat).expect(&words(seat)));
        std::thread::sleep(TIME_TO_READ);
        (0..BIDDERS).for_each(|seat| _ = self.seat(seat).send(keys(seat)));
    }

    /// From the yard's list, which has these words.
    fn bid(&mut self, list: &str, answer: &str) {
        self.bidders_answer(|_| list.into(), |_| "\r");
        self.bidders_answer(|_| "╭ Bid for".into(), |seat| secret(seat)[0].clone());
        self.bidders_answer(|seat| secret(seat)[1].clone(), |_| "\r");
        (0..BIDDERS).for_each(|seat| _ = self.seat(seat).expect(answer));
    }

    /// One idles and one drops. The server is killed a second after the others' moves, which are all still there.
    fn be_unlucky(&mut self) {
        self.drop_link(DROPPER);
        let cash = |client: &mut Client| {
            client.catch_up().text().split_whitespace().find(|word| word.starts_with('$')).map(str::to_owned)
        };
        std::thread::sleep(Duration::from_secs(1));
        let before: Vec<_> = (0..BIDDERS).map(|seat| cash(self.seat(seat)).unwrap()).collect();
        self.kill_and_restart();
        for (seat, cash) in before.iter().enumerate() {
            assert!(!cash.starts_with("$9,000,000"));
            self.seat(seat).expect(cash);
        }
        self.play_until_saved(&crew_plays_for(DROPPER));
    }

    /// In the thick of it, without a pause.
    fn be_unlucky_again(&mut self) {
        self.drop_link(0);
        self.come_back(0);
        self.kill_and_restart();
    }

    fn finish(mut self) {
        self.play_until(0..8, has_finished);
        std::thread::sleep(TIME_TO_READ);
        for seat in 0..8 {
            self.seat(seat).send("v").expect("b branch");
        }
        self.drop_every_link();
        let verify = || self.server.command(&format!("verify {SAVE}")).output().unwrap();
        let save: Value = eventually("the last move saved", || {
            robot_arena::load(self.server.path(SAVE)).ok().filter(robot_arena::Game::is_over)?;
            serde_json::from_slice(&fs::read(self.server.path(SAVE)).unwrap()).ok()
        });
        assert!(verify().status.success(), "{:?}", verify());

        let (seed, journal) = (save["seed"].as_str().unwrap(), save.to_string());
        assert!((0..BIDDERS).all(|seat| journal.contains(&secret(seat)[0])));
        assert!(!self.server.log().contains(seed));
        let mut has_seen_its_own = [false; BIDDERS];
        for (reader, output) in &self.outputs {
            let seen = all_seen_before_the_end(output);
            assert!(!seen.contains(seed), "{reader:?} saw the seed");
            for (bidder, has_seen_its_own) in has_seen_its_own.iter_mut().enumerate() {
                let is_seen = secret(bidder).iter().any(|amount| seen.contains(amount));
                assert!(!is_seen || *reader == Some(bidder), "{reader:?} saw the bid of {bidder}");
                *has_seen_its_own |= is_seen;
            }
        }
        assert_eq!(has_seen_its_own, [true; BIDDERS]);
    }
}

fn crew_plays_for(seat: usize) -> String {
    format!(r#""stand_in":{{"player":{seat}}}"#)
}

/// The bytes, and the screens that they made: only changed cells are sent, so the bytes may hold a number in pieces.
fn all_seen_before_the_end(output: &[u8]) -> String {
    let mut terminal = vt100::Parser::new(NonZero::new(24).unwrap(), NonZero::new(80).unwrap(), 0);
    let (mut screens, mut length) = (String::new(), 0);
    for piece in output.chunks(200) {
        terminal.process(piece);
        let screen = terminal.screen().contents();
        if screen.contains(THE_END) {
            break;
        }
        screens += &screen;
        length += piece.len();
    }
    screens + &String::from_utf8_lossy(&output[..length])
}

#[test]
fn eight_play_a_career_season() {
    let mut party = Party::start(&a_short_season(), "Career season", 0);
    party.play_until(0..8, |screen| screen.contains("power cap") && !screen.contains("any key"));
    party.bidders_answer(|_| "enter go in".into(), |_| "\r");
    party.bid("▸ Bid for", "is sealed");
    party.be_unlucky();
    party.play_until_saved(&crew_plays_for(IDLER));
    party.come_back(DROPPER);
    party.play_until(0..8, |screen| screen.contains("round 1 ") && screen.contains(" Match "));
    party.be_unlucky_again();
    party.finish();
}

#[test]
fn eight_play_a_classic_week() {
    let mut party = Party::start(SECRET_BIDS, "Classic week", 1);
    party.bidders_answer(|_| "3 Yard".into(), |_| "3");
    party.bid("enter bid", "was rejected");
    party.be_unlucky();
    party.come_back(DROPPER);
    let save = fs::read_to_string(party.server.path(SAVE)).unwrap();
    assert!(save.contains("end_tick") && !save.contains(&crew_plays_for(IDLER)));
    party.play_until(0..8, |screen| screen.contains("Day 3 of 7"));
    party.be_unlucky_again();
    party.finish();
}

/// A limit on the size of its files fails every write of the server's, to its saves, its records and its log.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_pauses_a_table_and_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let server = Server::start("--open");
    let limit_files = |current| {
        let server = Pid::from_raw(server.id().cast_signed());
        prlimit(server, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
    };
    let [mut ada, mut bea, mut cyd] = ["Ada", "Bea", "Cyd"].map(|name| server.join(name));
    ada.send("\r").expect("Classic week").send("\x1b[B").expect("▸ Classic week").send("\r").expect("1 of 8");
    ada.send("\x1b[B")
        .expect("▸ Timer")
        .send("\r")
        .expect("Timer: relaxed")
        .send("\r")
        .expect("Timer: no timer");
    bea.expect("▸ Join Ada").send("\r").expect("2 of 8");
    ada.expect("2 of 8").send("\x1b[A").expect("▸ Start").send("\r").expect("20:00");

    limit_files(Some(0));
    ada.send("w").expect("PAUSED");
    bea.expect("PAUSED").send("w");
    drop(bea);
    let mut bea = server.log_in("Bea").screen();
    bea.expect("PAUSED");
    cyd.expect("week, paused").send("\r").expect("▸ Career season").send("\r").expect("cannot store");

    limit_files(None);
    bea.wait_until("play resume", |client| !client.text().contains("PAUSED"));
    let stored = || robot_arena::load(server.path(SAVE)).unwrap();
    assert_eq!(stored().movers(), [robot_arena::PlayerId(1)]);
    bea.send("w").expect("20:05");
    eventually("the next tick saved", || (stored().view().tick.0 == 1).then_some(()));
    assert!(server.command(&format!("verify {SAVE}")).output().unwrap().status.success());
}
