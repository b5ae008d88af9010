//! Quitting and continuing, and saves that are in use or damaged.

use super::*;

fn play_and_quit(home: &Home) -> String {
    let mut game = home.start(NEW);
    let cash = fight(&mut game);
    assert_exits(game.send("q"));
    cash
}

#[test]
fn a_game_that_was_quit_continues_with_the_same_cash() {
    let home = Home::new();
    let before = play_and_quit(&home);
    let mut game = home.start("");
    game.expect("Continue").send("\r").expect("Your robot").expect(FOOTER);
    assert_eq!(cash(game.terminal.screen()), Some(before));
}

#[test]
fn a_first_start_needs_no_folder_and_any_key_skips_the_fight() {
    let home = Home::new();
    let mut command = home.command("");
    command.env("ROBOT_ARENA_HOME", home.path("not/yet/made"));
    let mut game = Pty::start(command);
    game.expect("Classic").send("n\r").expect(OPENING_CASH).send("\rx6").expect("Net worth");
    assert_ne!(cash(game.terminal.screen()).unwrap(), OPENING_CASH);
    assert_exits(game.send("q"));
    assert!(home.path("not/yet/made/saves/game-1.json").exists());
}

#[test]
fn a_second_process_on_one_save_is_refused_and_the_first_plays_on() {
    let home = Home::new();
    let mut first = home.start(NEW);
    eventually("the first save", || home.saved_cash());
    let mut second = Pty::start(home.command("load game-1"));
    assert_eq!(exit_of(&mut second.expect("game-1.json").child).exit_code(), 1);
    assert_restored(&second);
    home.start("").send("\r").expect("another").expect("Classic");

    let cash = fight(&mut first);
    assert_exits(first.send("q"));
    home.assert_saved(&cash);
}

#[test]
fn a_cut_save_opens_from_its_backup_and_is_kept_aside() {
    let home = Home::new();
    let cash = play_and_quit(&home);
    let whole = fs::read(home.path(SAVE)).unwrap();
    fs::write(home.path(SAVE), &whole[..100]).unwrap();
    home.start("").expect("Classic");
    home.start("load game-1").expect("backup").expect(&cash);
    assert_eq!(fs::read(home.path("saves/game-1.json.damaged-1")).unwrap(), whole[..100]);
}

#[test]
fn play_that_an_older_copy_would_overwrite_is_told_of_and_offered_under_load() {
    let home = Home::new();
    assert_exits(home.start(NEW).send("q"));
    let older = fs::read(home.path(SAVE)).unwrap();
    let mut game = home.start("load game-1");
    let cash = fight(&mut game);
    assert_exits(game.send("q"));

    fs::write(home.path(SAVE), older).unwrap();
    let mut game = home.start("");
    assert_exits(game.send("\r").expect("backup").expect(OPENING_CASH).send("q"));
    home.start("").send("jjjjj\r").expect("game-1-kept");
    home.start("load game-1-kept").expect(&cash);
}

#[test]
fn a_ruined_save_neither_blocks_a_new_game_nor_is_overwritten() {
    let home = Home::new();
    fs::create_dir(home.path("saves")).unwrap();
    fs::write(home.path(SAVE), "{\"format\":1,").unwrap();
    let mut game = home.start("");
    game.send("jjjj\r").expect("unreadable").send("\r").expect("damaged");
    game.send("\x1b").expect("Classic").send("kkk\r\r").expect(OPENING_CASH).send("q").expect("load game-2");
    assert_eq!(fs::read_to_string(home.path(SAVE)).unwrap(), "{\"format\":1,");
}

#[test]
fn without_a_terminal_the_game_points_to_run_and_touches_no_file() {
    let home = Home::new();
    for arguments in ["", NEW, "load game-1", "replay game-1"] {
        let output = home.run_without_a_terminal(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains("robot-arena run"));
    }
    let mut redirected = Pty::start(home.script("\"$0\" new > out.txt"));
    assert_eq!(exit_of(&mut redirected.expect("needs a terminal").child).exit_code(), 1);
    assert!(!home.path("saves").exists());
}
