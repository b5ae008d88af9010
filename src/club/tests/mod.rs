//! What the tests of the club and of its front ends share.

mod boards;
mod chat;
mod frozen;
mod keeping;
mod restart;
mod seating;
mod timers;
mod town;

use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use tempfile::TempDir;

use super::records::Credential;
use super::*;
use crate::domain::command::Command;
use crate::domain::ids::PlayerId;
use crate::game::Game;
use crate::game::verify::verify;
use crate::session::routine::Stop;
use crate::session::start::Challenge;
use crate::session::{Session, Surroundings};
use crate::store::settings::Settings;

/// A club in a folder of its own, on [`Clock::stopped`].
pub struct TestClub {
    pub club: Club,
    pub folder: TempDir,
    reports: Arc<Mutex<Vec<String>>>,
    rules: Option<Rules>,
}

impl TestClub {
    pub fn new() -> Self {
        Self::with(None, Limits::default())
    }

    pub fn with(rules: Option<Rules>, limits: Limits) -> Self {
        Self::open(tempfile::tempdir().unwrap(), rules, Clock::stopped(), limits)
    }

    fn open(folder: TempDir, rules: Option<Rules>, clock: Clock, limits: Limits) -> Self {
        let reports = Arc::<Mutex<Vec<String>>>::default();
        let noted = Arc::clone(&reports);
        let report = Box::new(move |line: &str| lock(&noted).push(line.to_owned()));
        let club = Club::open(folder.path(), rules.clone(), clock, limits, report).unwrap();
        Self { club, folder, reports, rules }
    }

    /// Makes the account if need be.
    pub fn enter(&self, name: &str) -> Member {
        let (records, name) = (self.club.records(), name.parse().unwrap());
        let sign_up = || records.sign_up(&name, &Credential::key(name.as_str()), 0, u32::MAX).unwrap();
        self.club.enter(records.account_named(&name).unwrap().unwrap_or_else(sign_up))
    }

    /// The first has opened it, and all are at it.
    pub fn gather<const N: usize>(&self, kind: Kind, pace: Pace, names: [&str; N]) -> (TableId, [Member; N]) {
        let members = names.map(|name| self.enter(name));
        let id = members[0].open(kind, pace).unwrap();
        members.iter().for_each(|member| member.join(id).unwrap());
        (id, members)
    }

    fn start<const N: usize>(&self, kind: Kind, pace: Pace, names: [&str; N]) -> (TableId, [Member; N]) {
        let (id, members) = self.gather(kind, pace, names);
        members[0].start(id).unwrap();
        (id, members)
    }

    /// The club that would open if this one were killed now.
    fn after_a_kill(&self, clock: Clock) -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy(self.folder.path(), folder.path());
        Self::open(folder, self.rules.clone(), clock, self.club.0.limits.clone())
    }

    fn after_a_stop(&self, clock: Clock) -> Self {
        self.club.close();
        self.after_a_kill(clock)
    }

    fn game(&self, id: TableId) -> Game {
        self.club.at_desk(id, |desk| desk.started_game()).unwrap().lock().game.clone()
    }

    fn wait_until_saved(&self, id: TableId) {
        let (steps, save) = (self.game(id).steps_played(), self.club.save_of(id));
        let has_them = |file: &Path| crate::store::load(file).is_ok_and(|game| game.steps_played() >= steps);
        eventually(|| has_them(&save) && has_them(&save.with_extension("json.bak")));
    }

    fn reports(&self) -> Vec<String> {
        lock(&self.reports).clone()
    }
}

impl Drop for TestClub {
    /// So that no keeper outlives its folder for long.
    fn drop(&mut self) {
        self.club.hall().send_keepers_home();
    }
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => drop(fs::copy(entry.path(), to.join(entry.file_name()))),
        }
    }
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let give_up = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < give_up, "it never came about");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// So many days after [`Clock::stopped`].
fn later<const DAYS: u64>() -> Clock {
    Clock::new(|| SystemTime::UNIX_EPOCH + Duration::from_secs(1_933_502_400 + DAYS * 24 * 60 * 60))
}

/// Classic, for one day of four ticks.
pub fn short_week() -> Option<Rules> {
    Some("season.days = 1\nclock.ticks_per_day = 4\ntournaments = []".parse().unwrap())
}

fn impatient() -> Limits {
    Limits { grace: Duration::ZERO, ..Limits::default() }
}

fn surroundings(member: &Member) -> Surroundings {
    Surroundings { home: member.home(), ..Surroundings::at("") }
}

fn sit(member: &Member, id: TableId) -> Session {
    member.sit(id, &surroundings(member)).unwrap()
}

fn give(session: &mut Session, command: Command) {
    let settings = &mut Settings::default();
    session.look(settings);
    let stop = session.carry_out(command.into(), settings).unwrap().stop;
    assert_eq!(stop, Stop::Done);
}

fn stage(member: &Member, id: TableId) -> Stage {
    member.table(id).unwrap().stage
}

/// Each passes every turn.
pub fn play_out(id: TableId, members: &[&Member]) {
    let mut sessions: Vec<_> = members.iter().map(|member| sit(member, id)).collect();
    eventually(|| {
        for session in &mut sessions {
            session.look(&mut Settings::default());
            if session.view().may_act() {
                give(session, session.view().move_on());
            }
        }
        stage(members[0], id) == Stage::Over
    });
}
