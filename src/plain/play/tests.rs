//! Plain mode among others. The binary's tests cover the menus of one person's game.

use std::io::{self, BufRead, BufReader, Lines, PipeReader};
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::domain::ids::PlayerId;
use crate::domain::seats::Decision;
use crate::game::Game;
use crate::game::tests::hosted::{ADA, BO, crews_play_until, exhibition, season, town, week};
use crate::game::verify::verify;
use crate::plain::console::{Console, Heard};
use crate::plain::{Leave, Prompter};
use crate::session::clock::Clock;
use crate::session::table::{Pace, SharedTable};
use crate::session::{Launch, Session, Surroundings};
use crate::store::Autosave;
use crate::store::settings::Settings;

struct Listener {
    table: SharedTable,
    lines: SyncSender<Heard>,
    said: Lines<BufReader<PipeReader>>,
    sitting: JoinHandle<()>,
    _folder: TempDir,
}

impl Listener {
    fn at(game: Game, seat: PlayerId) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let autosave = Autosave::create(&folder.path().join("table.json"), &game).unwrap();
        let table = SharedTable::new(game, autosave, Clock::stopped());
        let ((lines, heard), (said, out)) = (mpsc::sync_channel(8), io::pipe().unwrap());
        let (surroundings, shared, waker) = (Surroundings::at(folder.path()), table.clone(), lines.clone());
        let patience = lines.clone();
        let sitting = thread::spawn(move || {
            let launch = Launch::Play(Session::at(&surroundings, shared, Some(seat)).into());
            let console = Console::new(heard, Box::new(out), None).woken_through(waker);
            Prompter::greeting(console, surroundings, Settings::default(), None)
                .carry_on(launch, |_| Err(Leave::Quit));
        });
        // A phrase that never comes fails the test, and does not hang it.
        thread::spawn(move || {
            thread::sleep(Duration::from_secs(60));
            patience.send(Heard::End)
        });
        Self { table, lines, said: BufReader::new(said).lines(), sitting, _folder: folder }
    }

    #[track_caller]
    fn hears(&mut self, phrase: &str) -> String {
        let mut heard = String::new();
        while !heard.contains(phrase) {
            let Some(line) = self.said.next() else { panic!("no {phrase:?} in:\n{heard}") };
            heard += &(line.unwrap() + "\n");
        }
        heard
    }

    fn types(&mut self, line: &str) -> &mut Self {
        self.lines.send(Heard::Line(line.into())).unwrap();
        self
    }

    /// Picks the item of the menu that is being read out.
    #[track_caller]
    fn picks(&mut self, item: &str) -> &mut Self {
        let heard = self.hears(&format!(". {item}"));
        self.types(heard.lines().last().unwrap().split('.').next().unwrap())
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) -> &mut Self {
        let mut table = self.table.lock();
        change(&mut table.game);
        table.publish(None);
        drop(table);
        self
    }
}

#[test]
fn a_listener_waits_for_the_others_and_is_woken_with_the_time_that_is_left() {
    let mut ada = Listener::at(week(2, ""), ADA);
    ada.picks("Wait").hears("Waiting for Bo");
    let heard = ada.types("").picks("Standings").hears("Waiting for Bo");
    assert!(heard.contains("Ada") && heard.contains("$"), "{heard}");

    let tick_ends = Some(Instant::now() + Duration::from_secs(590));
    ada.table.lock().post(Pace { tick_ends, ..Pace::default() });
    ada.change(|game| game.crew_plays(BO).unwrap()).hears("Time left: 10 min.");
    let more = ada.types("").picks("More").hears("quit");
    assert!(!more.contains("eplay") && !more.contains("ave as"), "{more}");
}

#[test]
fn an_answer_that_comes_after_the_crews_is_dropped_and_the_next_question_asked() {
    let mut game = season(2, "rivals.count = 1");
    crews_play_until(&mut game, Decision::Action);
    let mut ada = Listener::at(game, ADA);
    ada.hears("1. ");
    ada.change(|game| crews_play_until(game, Decision::Refit)).types("1").hears("Too late");
    ada.hears("Bo refits now too");
}

#[test]
fn a_watcher_hears_the_matches_and_the_end() {
    let mut game = season(2, "rivals.count = 1");
    crews_play_until(&mut game, Decision::Match);
    let mut watcher = Listener::at(game, PlayerId::WATCHER);
    watcher.hears("Watching; Night 1");
    watcher.hears("Waiting for");
    watcher.types("").picks("The other matches").hears("0 to 0");
    watcher.change(|game| {
        while let Some(mover) = game.movers().pop() {
            game.crew_plays(mover).unwrap();
        }
    });
    watcher.hears("Watching; finished");
}

#[test]
fn random_answers_among_others_break_nothing() {
    let games = [season(2, "rivals.count = 3"), week(2, "season.days = 1"), exhibition(), town(2)];
    for (game, seat) in games.iter().flat_map(|game| [(game, ADA), (game, PlayerId::WATCHER)]) {
        let mut dice = ChaCha8Rng::seed_from_u64(seat.0.into());
        let mut game = game.clone();
        // A sitting may be left at any answer, so there are many short ones.
        for _ in 0..12 {
            let Listener { table, lines, said, sitting, _folder } = Listener::at(game, seat);
            let reader = thread::spawn(move || said.last());
            for _ in 0..25 {
                let _ = lines.send(Heard::Line(
                    ["", "y", "1", "1", "2", "3", "4", "5", "0"][dice.random_range(0..9)].into(),
                ));
                let mut table = table.lock();
                match table.game.movers().pop().filter(|_| dice.random_ratio(1, 5)) {
                    Some(_) if table.game.world().is_standing_town => table.game.end_tick().unwrap(),
                    Some(mover) => table.game.crew_plays(mover).unwrap(),
                    None => {}
                }
                table.publish(None);
            }
            let _ = lines.send(Heard::End);
            reader.join().unwrap();
            sitting.join().unwrap();
            game = table.lock().whole_game();
        }
        assert_eq!(verify(&game), Ok(()));
    }
}
