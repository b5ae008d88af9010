//! The settings file under second windows, editors, links and mistakes.

use std::os::unix::fs::symlink;

use super::*;

fn settings(home: &Home) -> String {
    fs::read_to_string(home.path("settings.toml")).unwrap()
}

#[test]
fn a_linked_settings_file_with_a_typo_keeps_its_bytes() {
    let home = Home::new();
    let written = "motion = false\nlanguage = 'en'\ntheme = dark\n";
    fs::write(home.path("dotfile.toml"), written).unwrap();
    fs::remove_file(home.path("settings.toml")).unwrap();
    symlink("dotfile.toml", home.path("settings.toml")).unwrap();
    let mut game = home.start(NEW);
    fight(game.expect("Line 3"));
    assert_exits(game.send("q"));
    assert!(home.path("settings.toml").is_symlink());
    assert_eq!(settings(&home), written);
}

#[test]
fn a_misspelt_limit_is_named() {
    let home = Home::new();
    fs::write(home.path("settings.toml"), "language = 'EN'\n[limits]\ndaily-loss = 100").unwrap();
    home.start("").expect("limits.daily-loss").expect("limits.daily_loss");
}

#[test]
fn a_limit_from_a_second_window_binds_the_first_and_outlives_it() {
    let home = Home::new();
    let mut first = home.start(NEW);
    fight(&mut first);
    let mut second = Pty::start(home.command("--plain"));
    let to_the_stake = [("or b for back:", "9\r"), ("1 to 8, or b for back:", "3\r")];
    plain::answer(&mut second, &to_the_stake);
    plain::answer(&mut second, &[("for no limit:", "25\r"), ("y or n:", "y\r")]);
    eventually("the limit", || settings(&home).contains("stake").then_some(()));
    fs::write(home.path("settings.toml"), format!("ascii = true # by hand\n{}", settings(&home))).unwrap();

    assert_exits(first.send("wq"));
    for line in ["stake = \"25.00\"", "ascii = true # by hand", "learned = [\"fight\"]"] {
        assert!(settings(&home).contains(line), "{}", settings(&home));
    }
    let save = fs::read_to_string(home.path(SAVE)).unwrap();
    let save: Value = serde_json::from_str(&save).unwrap();
    assert_eq!(save["world"]["players"][0]["caps"]["stake"], "25.00");
}

#[test]
fn a_save_that_was_deleted_in_play_is_there_after_quitting() {
    let home = Home::new();
    let mut game = home.start(NEW);
    let cash = fight(&mut game);
    eventually("the autosave", || home.has_saved(&cash).then_some(()));
    fs::remove_file(home.path(SAVE)).unwrap();
    assert_exits(game.send("q").expect("Saved"));
    home.assert_saved(&cash);
}

#[test]
fn a_file_put_in_the_place_of_an_open_save_is_kept_and_the_player_is_told_where() {
    let home = Home::new();
    assert_exits(home.start(NEW).send("q"));
    let mut game = home.start("load game-1");
    fs::write(home.path(SAVE), "from another machine").unwrap();
    assert_exits(game.send("q").expect("game-1.json.replaced-1"));
    home.assert_saved(OPENING_CASH);
    assert_eq!(
        fs::read_to_string(home.path("saves/game-1.json.replaced-1")).unwrap(),
        "from another machine"
    );
}
