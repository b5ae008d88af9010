use std::time::{Duration, Instant};

use super::*;
use crate::domain::command::Command;
use crate::domain::rules::Rules;
use crate::domain::units::Money;
use crate::game::verify::verify;
use crate::store::save_file::{SaveFile, backup_of};
use crate::store::{Autosave, Home, load, read, save};

fn wait_until_saved(game: &Game, path: &Path) {
    let started = Instant::now();
    while load(path).unwrap().journal() != game.journal() {
        assert!(started.elapsed() < Duration::from_secs(60), "the moves were never saved");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A home whose one save is as a kill left it, and the game before and after each move that its tail holds.
struct Killed {
    folder: tempfile::TempDir,
    games: Vec<Game>,
}

impl Killed {
    fn new() -> Self {
        let (live, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let path = live.path().join("ada.json");
        let rules: Rules = "rivals.count = 1\ntournaments = []\nmarket.history = 2".parse().unwrap();
        let mut game = Game::new(1.into(), "Ada".parse().unwrap(), rules);
        let mut autosave = Autosave::create_and_wait(&path, &game).unwrap();
        let mut games = vec![game.clone()];
        for command in [Command::WAIT_A_TICK, Command::GiveCash { amount: Money::ONE }, Command::WAIT_A_TICK]
        {
            game.referee(&command).unwrap();
            autosave.request(&game);
            games.push(game.clone());
        }
        wait_until_saved(&game, &path);
        let killed = Self { folder, games };
        fs::create_dir(killed.folder.path().join("saves")).unwrap();
        for beside in [Path::to_owned, backup_of, tail_of] {
            fs::copy(beside(&path), beside(&killed.path())).unwrap();
        }
        killed
    }

    fn path(&self) -> PathBuf {
        self.folder.path().join("saves/ada.json")
    }

    fn last(&self) -> &Game {
        &self.games[self.games.len() - 1]
    }

    /// Opens it to play, and closes it again. Gives what was kept aside.
    fn reopen(&self) -> Vec<PathBuf> {
        let (opened, autosave) = Autosave::open(&self.path()).unwrap();
        let kept = autosave.finish(&opened.game).unwrap();
        assert!(!tail_of(&self.path()).exists());
        kept
    }
}

#[test]
fn moves_go_to_the_tail_and_a_clean_exit_leaves_one_document_that_has_them() {
    let killed = Killed::new();
    let alone = killed.folder.path().join("alone.json");
    fs::copy(killed.path(), &alone).unwrap();
    assert_eq!(load(&alone).unwrap().journal(), killed.games[0].journal());

    assert_eq!(killed.reopen(), Vec::<PathBuf>::new());
    let whole = killed.folder.path().join("whole.json");
    save(&whole, killed.last()).unwrap();
    assert!(fs::read(killed.path()).unwrap() == fs::read(whole).unwrap());
}

#[test]
fn a_tail_cut_in_any_line_loses_only_the_move_that_was_being_written() {
    let killed = Killed::new();
    let tail = fs::read(tail_of(&killed.path())).unwrap();
    let ends: Vec<usize> = (1..=tail.len()).filter(|&end| tail[end - 1] == b'\n').collect();
    let mut lengths_met = Vec::new();
    for cut in [0].into_iter().chain(ends.iter().flat_map(|&end| [end - 9, end - 1, end])) {
        fs::write(tail_of(&killed.path()), &tail[..cut]).unwrap();
        let steps_written = tail[..cut].split_inclusive(|&byte| byte == b'\n');
        let steps_written =
            steps_written.filter(|line| line.starts_with(b"{\"at\"") && line.ends_with(b"\n"));
        let at_most = killed.games[0].journal().len() + steps_written.count();
        let expected = killed.games.iter().rfind(|game| game.journal().len() <= at_most).unwrap();

        let game = load(killed.path()).unwrap();
        assert_eq!((game.journal(), game.world()), (expected.journal(), expected.world()), "{cut}");
        assert_eq!(verify(&game), Ok(()));
        lengths_met.push(game.journal().len());
    }
    lengths_met.dedup();
    assert_eq!(lengths_met.len(), killed.games.len());
}

#[test]
fn a_damaged_save_loses_nothing_since_the_tail_follows_its_backup_too() {
    let killed = Killed::new();
    fs::write(killed.path(), "{").unwrap();
    let opened = read(&killed.path()).unwrap();
    assert!(opened.recovery.is_some());
    assert_eq!(opened.game.journal(), killed.last().journal());
    killed.reopen();
    assert_eq!(load(killed.path()).unwrap().journal(), killed.last().journal());
}

#[test]
fn a_garbled_tail_gives_the_moves_before_the_fault_and_is_kept_aside() {
    let killed = Killed::new();
    let tail = fs::read_to_string(tail_of(&killed.path())).unwrap().replace("give_cash", "g\0\0\0");
    fs::write(tail_of(&killed.path()), &tail).unwrap();
    let kept = killed.reopen();
    assert_eq!(fs::read_to_string(&kept[0]).unwrap(), tail);
    assert_eq!(load(killed.path()).unwrap().journal(), killed.games[1].journal());
}

#[test]
fn the_tail_of_another_game_is_kept_aside_and_one_that_was_folded_is_dropped() {
    let killed = Killed::new();
    let tail = fs::read(tail_of(&killed.path())).unwrap();
    killed.reopen();
    fs::write(tail_of(&killed.path()), &tail).unwrap();
    assert_eq!(killed.reopen(), Vec::<PathBuf>::new());
    assert_eq!(load(killed.path()).unwrap().journal(), killed.last().journal());

    let (mut branch, elsewhere) = (killed.games[0].clone(), killed.folder.path().join("branch.json"));
    branch.play(&Command::Wait { ticks: 9 }).unwrap();
    save(&elsewhere, &branch).unwrap();
    fs::copy(elsewhere, killed.path()).unwrap();
    fs::write(tail_of(&killed.path()), &tail).unwrap();
    assert_eq!(fs::read(&killed.reopen()[0]).unwrap(), tail);
    assert_eq!(load(killed.path()).unwrap().journal(), branch.journal());
}

#[test]
fn a_tail_counts_in_the_list_of_saves_and_goes_with_its_save() {
    let killed = Killed::new();
    let home = Home::at(killed.folder.path());
    assert_eq!(home.slots()[0].summary().unwrap().worth, killed.last().net_worth());
    home.rename(&home.slots()[0], "bo").unwrap();
    home.delete(&home.slots()[0]).unwrap();
    home.restore(&home.last_deleted().unwrap()).unwrap();
    assert_eq!(load(&home.slots()[0].path).unwrap().journal(), killed.last().journal());
}

#[test]
fn a_move_that_breaks_an_invariant_costs_none_before_it() {
    let killed = Killed::new();
    let tail = fs::read_to_string(tail_of(&killed.path())).unwrap();
    let too_much = tail.replace(r#""amount":"1.00""#, r#""amount":"-99999.00""#);
    fs::write(tail_of(&killed.path()), too_much).unwrap();
    let opened = read(&killed.path()).unwrap();
    assert_eq!(opened.game.journal(), killed.games[1].journal());
    assert_eq!(opened.unused_tail, Some(tail_of(&killed.path())));
    assert!(was_a_tail(&killed.reopen()[0]));
}

#[test]
fn a_tail_may_begin_with_a_byte_order_mark() {
    let killed = Killed::new();
    let tail = fs::read_to_string(tail_of(&killed.path())).unwrap();
    fs::write(tail_of(&killed.path()), format!("\u{feff}{tail}")).unwrap();
    assert_eq!(load(killed.path()).unwrap().journal(), killed.last().journal());
}

#[test]
fn a_garbled_tail_that_follows_a_later_save_is_kept_aside() {
    let killed = Killed::new();
    let garbled = format!("{}\nnonsense\n", json(&Head::of(killed.last())));
    fs::write(tail_of(&killed.path()), &garbled).unwrap();
    assert_eq!(fs::read_to_string(&killed.reopen()[0]).unwrap(), garbled);
}

/// Makes a move, and waits until it is on the disk.
fn play_and_save(game: &mut Game, autosave: &mut Autosave) {
    game.play(&Command::WAIT_A_TICK).unwrap();
    autosave.request(game);
    wait_until_saved(game, autosave.path());
}

#[test]
fn a_tail_that_is_put_in_the_place_of_ours_during_play_is_kept_aside() {
    let killed = Killed::new();
    let path = killed.folder.path().join("live.json");
    let mut game = Game::new(2.into(), "Bo".parse().unwrap(), Rules::default());
    let mut autosave = Autosave::create_and_wait(&path, &game).unwrap();
    play_and_save(&mut game, &mut autosave);

    let theirs = fs::read(tail_of(&killed.path())).unwrap();
    fs::rename(tail_of(&killed.path()), tail_of(&path)).unwrap();
    play_and_save(&mut game, &mut autosave);
    assert_eq!(fs::read(&autosave.finish(&game).unwrap()[0]).unwrap(), theirs);
}

#[test]
fn a_tail_in_the_place_of_ours_is_still_kept_aside_after_a_fold_has_failed() {
    let folder = tempfile::tempdir().unwrap();
    let (path, game) = (folder.path().join("game.json"), Killed::new().last().clone());
    let mut file = SaveFile::claim(&path).unwrap();
    file.write(&["the save"], Some(Head::of(&game))).unwrap();
    file.add_to_tail("ours\n").unwrap();
    fs::write(tail_of(&path), "theirs\n").unwrap();

    file.close_tail();
    file.write(&["the save, folded"], None).unwrap();
    assert_eq!(fs::read_to_string(&file.take_kept_aside()[0]).unwrap(), "theirs\n");
}

#[test]
fn a_save_of_format_1_is_written_whole_before_it_has_a_tail() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.json");
    for copy in [path.clone(), backup_of(&path)] {
        fs::copy("saves/format-1-mid-season.json", copy).unwrap();
    }
    let (opened, mut autosave) = Autosave::open(&path).unwrap();
    play_and_save(&mut { opened.game }, &mut autosave);
    assert!(fs::read_to_string(&path).unwrap().starts_with(r#"{"format":2,"#));
}
