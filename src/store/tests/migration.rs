//! What format 2 kept beside a save. The frozen Career was killed in season 2, and has a tail and a season's file.

use std::path::PathBuf;

use super::*;
use crate::domain::ids::SeasonNumber;
use crate::store::check_earlier_seasons;
use crate::store::migration::tail_of;

const FROZEN: &str = "saves/format-2-career.json";
const SEASON: &str = "archives/season-108716c0d4275d.json";
/// The first line of its tail says so.
const STEPS_BEFORE_THE_TAIL: usize = 155;

struct Old {
    folder: tempfile::TempDir,
    path: PathBuf,
    tail: String,
}

impl Old {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("saves/ada.json");
        let old = Self { folder, path, tail: fs::read_to_string(tail_of(Path::new(FROZEN))).unwrap() };
        old.put_season();
        for copy in [old.path.clone(), backup_of(&old.path)] {
            fs::write(copy, fs::read(FROZEN).unwrap()).unwrap();
        }
        fs::write(tail_of(&old.path), &old.tail).unwrap();
        old
    }

    fn put_season(&self) {
        let season = fs::read(Path::new("saves").join(SEASON)).unwrap();
        disk::write_atomic(&self.path.with_file_name(SEASON), &season).unwrap();
    }

    fn all_steps(&self) -> usize {
        STEPS_BEFORE_THE_TAIL + self.tail.lines().count() - 1
    }

    fn alone(&self) -> Game {
        let elsewhere = tempfile::tempdir().unwrap();
        fs::copy(&self.path, elsewhere.path().join("alone.json")).unwrap();
        read(&elsewhere.path().join("alone.json")).unwrap().game
    }
}

#[test]
fn once_it_has_been_opened_its_one_file_is_the_whole_career() {
    let old = Old::new();
    assert_eq!(reopen(&old.path), []);
    let game = old.alone();
    assert_eq!(
        (game.steps_played(), verify(&game), check_earlier_seasons(&game)),
        (old.all_steps(), Ok(()), vec![])
    );
    assert!(!tail_of(&old.path).exists() && old.path.with_file_name(SEASON).exists());
}

#[test]
fn it_moves_to_the_town_when_it_is_played_and_says_so_once_but_not_when_it_is_read() {
    let old = Old::new();
    let opened = read(&old.path).unwrap();
    assert!(opened.game.rules().town().is_none() && opened.warnings.is_empty());
    assert!(load(&old.path).unwrap().rules().town().is_some());
    assert!(fs::read(&old.path).unwrap() == fs::read(FROZEN).unwrap());

    for warnings in [vec![Warning::MovedToTown], vec![]] {
        let (opened, mut autosave) = Autosave::open(&old.path).unwrap();
        autosave.request(&opened.game);
        drop(autosave);
        let stored = old.alone();
        assert!(stored.rules().town().is_some() && stored.world() == opened.game.world());
        assert_eq!(
            (opened.warnings, verify(&stored), check_earlier_seasons(&stored)),
            (warnings, Ok(()), vec![])
        );
    }
}

#[test]
fn its_move_survives_a_kill_and_a_program_can_save_over_the_file_that_it_loaded() {
    let old = Old::new();
    Sitting::open(&old.path).play(|game| assert_eq!(game.move_to_town(), Ok(true)));
    assert!(old.alone().rules().town().is_some() && verify(&old.alone()).is_ok());

    let old = Old::new();
    let mut game = load(&old.path).unwrap();
    game.play(&game.current_view().move_on()).unwrap();
    save(&old.path, &game).unwrap();
    assert!(old.alone().world() == game.world());
}

#[test]
fn a_tail_that_a_kill_left_behind_the_new_save_is_dropped_unsaid() {
    let old = Old::new();
    reopen(&old.path);
    fs::write(tail_of(&old.path), format!("\u{feff}{}", old.tail)).unwrap();
    assert_eq!(reopen(&old.path), []);
    assert!(old.alone().steps_played() == old.all_steps() && !tail_of(&old.path).exists());
}

#[test]
fn a_tail_that_a_kill_tore_gives_its_whole_moves() {
    let old = Old::new();
    fs::write(tail_of(&old.path), &old.tail[..old.tail.len() - 9]).unwrap();
    let game = read(&old.path).unwrap().game;
    assert!((STEPS_BEFORE_THE_TAIL + 1..old.all_steps()).contains(&game.steps_played()));
    assert_eq!(verify(&game), Ok(()));
}

#[test]
fn a_tail_with_a_line_dropped_doubled_or_garbled_gives_the_moves_before_and_is_kept() {
    let old = Old::new();
    let lines: Vec<&str> = old.tail.split_inclusive('\n').collect();
    for at in 1..lines.len() - 1 {
        for instead in [&[][..], &[lines[at], lines[at]], &["nonsense\n"]] {
            fs::write(tail_of(&old.path), [&lines[..at], instead, &lines[at + 1..]].concat().concat())
                .unwrap();
            let opened = read(&old.path).unwrap();
            assert_eq!(verify(&opened.game), Ok(()), "line {at}: {instead:?}");
            // A rival's step may be one that it was free to leave out, or to take twice.
            let is_whole = opened.game.steps_played() == old.all_steps() + instead.len() - 1;
            assert!(is_whole || opened.warnings == [Warning::UnusedTail(tail_of(&old.path))], "line {at}");
        }
    }
    let garbled = fs::read(tail_of(&old.path)).unwrap();
    let [Warning::UnusedTail(kept)] = &reopen(&old.path)[..] else { panic!("nothing was said") };
    assert_eq!(fs::read(kept).unwrap(), garbled);
    assert_eq!(reopen(&old.path), []);
}

#[test]
fn a_damaged_save_is_made_good_from_its_backup_and_its_tail() {
    let old = Old::new();
    fs::write(&old.path, "{").unwrap();
    assert!(matches!(reopen(&old.path)[..], [Warning::FromBackup(_), Warning::DamageKept(_)]));
    assert_eq!(old.alone().steps_played(), old.all_steps());
}

#[test]
fn a_backup_and_a_tail_that_another_save_would_overwrite_become_a_save_of_their_own() {
    let old = Old::new();
    fs::write(&old.path, fs::read("saves/format-2-classic.json").unwrap()).unwrap();
    let kept = old.path.with_file_name("ada-kept.json");
    assert_eq!(reopen(&old.path), [Warning::OtherPlayKept(kept.clone())]);
    assert_eq!(read(&kept).unwrap().game.steps_played(), old.all_steps());
}

#[test]
fn a_season_that_was_left_behind_is_told_of_and_is_taken_in_when_it_turns_up() {
    let old = Old::new();
    fs::remove_file(old.path.with_file_name(SEASON)).unwrap();
    assert_eq!(reopen(&old.path), [Warning::LostSeasons(vec![SeasonNumber(1)])]);
    old.put_season();
    assert_eq!(reopen(&old.path), []);
    assert_eq!(check_earlier_seasons(&old.alone()), []);
}

#[test]
fn a_tail_counts_in_the_list_of_saves_and_goes_with_its_save() {
    let old = Old::new();
    let (home, whole) = (Home::at(old.folder.path()), read(Path::new(FROZEN)).unwrap().game);
    assert_eq!(home.slots()[0].summary().unwrap(), Summary::of(&whole.host_view()));
    home.rename(&home.slots()[0], "bo").unwrap();
    home.delete(&home.slots()[0]).unwrap();
    home.restore(&home.last_deleted().unwrap()).unwrap();
    assert_eq!(read(&home.slots()[0].path).unwrap().game.steps_played(), old.all_steps());
}
