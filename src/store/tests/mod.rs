//! What the command line cannot reach: retries, slot names, and damage by the thousand.

mod appending;
mod frozen;
mod migration;
#[path = "../../../tests/common/mutate.rs"]
mod mutate;
mod shuffling;
mod winter;

use std::fs;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::document::{Contents, Document};
use super::opening::take_up;
use super::save_file::{SaveFile, backup_of};
use super::writer::{Update, Writer};
use super::{Autosave, Home, StoreErrorKind, Summary, Warning, disk, files, layout, load, read, save};
use crate::domain::command::Command;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::game::verify::verify;
use crate::rivals::Strategy;

fn new_game() -> Game {
    Game::new(1.into(), "Ada".parse().unwrap(), Rules::default())
}

/// A save that is written on this thread, so that each move is on the disk once it is made. Dropping it is a kill.
struct Sitting {
    game: Game,
    warnings: Vec<Warning>,
    writer: Writer,
}

impl Sitting {
    fn open(path: &Path) -> Self {
        let (opened, mut writer) = take_up(path).unwrap();
        writer.begin();
        Self { game: opened.game, warnings: opened.warnings, writer }
    }

    fn play(&mut self, act: impl FnOnce(&mut Game)) {
        let (season, steps) = (self.game.season(), self.game.steps_played());
        act(&mut self.game);
        let game = &self.game;
        self.writer.take(if game.season() == season {
            Update::since(game, steps)
        } else {
            Update::of_new_season(game)
        });
        self.writer.store().unwrap();
    }
}

/// Takes a save up, and closes it again with no step added.
fn reopen(path: &Path) -> Vec<Warning> {
    let (opened, autosave) = Autosave::open_as_stored(path).unwrap();
    assert_eq!(autosave.finish(&opened.game).unwrap().len(), 0, "something was kept aside");
    opened.warnings
}

#[test]
fn a_failed_write_keeps_the_old_save_and_is_retried_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let (path, obstacle) = (folder.path().join("game.json"), folder.path().join(".game.json.tmp"));
    save(&path, &new_game()).unwrap();
    let before = fs::read(&path).unwrap();
    let (opened, mut autosave) = Autosave::open(&path).unwrap();
    let (mut game, (changed, changes)) = (opened.game, mpsc::channel());
    autosave.on_change(Box::new(move || changed.send(()).unwrap()));

    fs::create_dir(&obstacle).unwrap();
    // Without a backup to add to, the save must be written whole.
    fs::remove_file(backup_of(&path)).unwrap();
    game.play(&Command::WAIT_A_TICK).unwrap();
    autosave.request(&game);
    changes.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(autosave.trouble().map(|trouble| trouble.kind()), Some(StoreErrorKind::Unwritable));
    assert_eq!(fs::read(&path).unwrap(), before);

    fs::remove_dir(&obstacle).unwrap();
    changes.recv_timeout(Duration::from_secs(60)).unwrap();
    assert_eq!(autosave.trouble(), None);
    assert_eq!(load(&path).unwrap().journal(), game.journal());
}

#[test]
fn a_save_that_could_not_be_locked_at_first_never_replaces_one_made_since() {
    let folder = tempfile::tempdir().unwrap();
    let (obstacle, path) = (folder.path().join("saves"), folder.path().join("saves/game.json"));
    fs::write(&obstacle, "a file where the folder should be").unwrap();
    let mut late = SaveFile::claim(&path).unwrap();
    fs::remove_file(&obstacle).unwrap();
    save(&path, &new_game()).unwrap();
    assert_eq!(late.write(&["another game"]).unwrap_err().kind(), StoreErrorKind::Locked);
    assert_eq!(read(&path).unwrap().warnings, []);
}

#[test]
fn a_save_cut_at_any_length_is_told_of_and_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let mut rules = Rules::default();
    (rules.rivals.count, rules.market.history) = (0, 1);
    rules.tournaments.clear();
    let game = Game::new(1.into(), "Año 机".parse().unwrap(), rules);
    save(&path, &game).unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    // The last byte is a newline, without which the save is still whole.
    for length in (0..file.metadata().unwrap().len() - 1).rev() {
        file.set_len(length).unwrap();
        let opened = read(&path).unwrap();
        assert!(opened.warnings.len() == 1 && opened.game.world() == game.world(), "cut at {length}");
    }
}

#[test]
fn no_damaged_save_that_opens_can_panic_in_play_replay_or_verify() {
    // The first few lines hold the rules and the world, where damage reaches furthest.
    let opened = survives_damage(&fs::read("saves/format-1-mid-season.json").unwrap(), 1000, 8);
    assert!(opened > 200, "only {opened} got past loading");
}

/// Damages one line at a time, mostly among the first `near` of them. Gives how many of the results opened.
fn survives_damage(sound: &[u8], cases: u64, near: usize) -> usize {
    let lines: Vec<_> = sound.split_inclusive(|&byte| byte == b'\n').collect();
    let mut opened = 0;
    for case in mutate::cases(cases) {
        let mut mutator = mutate::Mutator::new(case);
        let line = mutator.below(if case % 3 == 0 { lines.len() } else { near.min(lines.len()) });
        let damaged =
            [lines[..line].concat(), mutator.mutate(lines[line]), lines[line + 1..].concat()].concat();
        let (path, text) = (Path::new("damaged"), String::from_utf8_lossy(&damaged));
        if let Ok(Contents { game, .. }) =
            Document::parse(path, &text).and_then(|document| document.into_contents(path))
        {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| use_in_every_way(game)));
            assert!(outcome.is_ok(), "case {case}");
            opened += 1;
        }
    }
    opened
}

fn use_in_every_way(mut game: Game) {
    let _ = (verify(&game), Summary::of(&game.current_view()));
    if let Ok(mut replay) = Replay::new(game.clone()) {
        for position in [1, replay.steps().len() / 2, usize::MAX] {
            replay.seek(position);
            let view = replay.view();
            let _ =
                (Summary::of(&view), view.now(), view.exchange().coins().count(), replay.branch(1.into()));
            view.editions().iter().for_each(|edition| drop(view.table(edition)));
        }
        replay.race("Bo".parse().unwrap());
    }
    for strategy in [Strategy::AllRounder, Strategy::Random, Strategy::AllRounder] {
        let _ = game.play_turn(strategy);
    }
    let _ = game.play(&Command::Wait { ticks: 24 });
}

#[test]
fn only_a_plain_name_is_a_slot() {
    let home = Home::at("home");
    for name in ["game-1", "Año nuevo", "机器人_2"] {
        assert_eq!(home.slot_path(name).unwrap(), home.saves_dir().join(format!("{name}.json")));
        assert_eq!(home.resolve(Path::new(name)), home.slot_path(name).unwrap());
    }
    for name in [
        "",
        "..",
        "../up",
        "a/b",
        "a\\b",
        "c:x",
        ".hidden",
        "-flag",
        "NUL",
        "com1",
        "a\u{1b}[2J",
        &"x".repeat(41),
    ] {
        let error = home.slot_path(name).unwrap_err();
        assert_eq!(error.kind(), StoreErrorKind::BadSlotName, "{name:?}");
        assert!(!error.to_string().contains('\u{1b}'));
    }
    assert_eq!(home.resolve(Path::new("mine.json")), Path::new("mine.json"));
}

#[test]
fn a_fresh_slot_passes_over_saves_and_lone_backups() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().join("not yet made"));
    assert!(home.slots().is_empty());
    save(home.fresh_slots().next().unwrap(), &new_game()).unwrap();
    disk::write_atomic(&home.saves_dir().join("game-2.json.bak"), b"{}").unwrap();
    assert_eq!(home.fresh_slots().next().unwrap(), home.slot_path("game-3").unwrap());
    assert_eq!(Vec::from_iter(home.slots().iter().map(|slot| slot.name.as_str())), ["game-1"]);
    assert_eq!(home.slots()[0].summary().unwrap(), Summary::of(&new_game().current_view()));
}

#[test]
fn where_a_full_sync_is_unsupported_a_plain_one_is_used() {
    use std::io::ErrorKind::{InvalidInput, StorageFull, Unsupported};
    let outcome = |full: std::io::Error, plain: Option<std::io::ErrorKind>| {
        let plain = || plain.map_or(Ok(()), |kind| Err(kind.into()));
        disk::fall_back(Err(full), plain).err().map(|error| error.kind())
    };
    #[cfg(unix)]
    assert_eq!(outcome(rustix::io::Errno::NOTSUP.into(), None), None);
    assert_eq!(outcome(Unsupported.into(), Some(InvalidInput)), None);
    assert_eq!(outcome(Unsupported.into(), Some(StorageFull)), Some(StorageFull));
    assert_eq!(outcome(StorageFull.into(), None), Some(StorageFull));
}

#[cfg(unix)]
#[test]
fn what_is_kept_aside_of_a_link_is_its_bytes() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    fs::write(folder.path().join("target"), "mine").unwrap();
    std::os::unix::fs::symlink("target", &link).unwrap();
    let kept = disk::keep_aside(&link, "damaged").unwrap();
    disk::write_atomic(&link, b"new").unwrap();
    assert_eq!([kept, link].map(|path| fs::read_to_string(path).unwrap()), ["mine", "new"]);
}

#[test]
fn windows_1252_is_text_in_what_people_write_and_damage_in_a_save() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, b"a\xf1o 5 \x80 caf\xe9").unwrap();
    assert_eq!(files::read_text(&path, 99).unwrap(), "año 5 € café");
    assert_eq!(files::read_unicode(&path, 99).unwrap_err().kind(), StoreErrorKind::Damaged);
}

#[test]
fn a_save_from_the_future_does_not_stay_the_newest() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    for name in ["ahead", "today"] {
        save(home.slot_path(name).unwrap(), &new_game()).unwrap();
    }
    let ahead = fs::File::options().append(true).open(home.slot_path("ahead").unwrap()).unwrap();
    ahead.set_modified(std::time::SystemTime::now() + Duration::from_secs(365 * 86_400)).unwrap();
    assert_eq!(home.slots()[0].name, "today");
}
