//! Renaming and deleting saves, bringing them back, and what is found in their place.

use std::time::{Duration, Instant};

use super::*;
use crate::game::tests::ladder::{arranged_career, finish_season};
use crate::store::{self, Autosave};

/// On the Load screen, with one save.
fn loading(name: &str) -> Driver {
    let mut driver = Driver::title();
    store::save(driver.home().slot_path(name).unwrap(), &new_game()).unwrap();
    driver.keys("▸load enter").shows(name);
    driver
}

fn names(driver: &Driver) -> Vec<String> {
    let mut names: Vec<_> = driver.home().slots().into_iter().map(|slot| slot.name).collect();
    names.sort();
    names
}

#[test]
fn a_save_is_renamed_with_its_backup_and_never_over_another() {
    let mut driver = loading("old");
    store::save(driver.home().slot_path("taken").unwrap(), &new_game()).unwrap();
    driver.keys("r taken enter").shows("taken already exists");
    driver.keys("esc r ../up enter").says("store-bad-slot-name");
    driver.keys("esc r quux enter").shows("▸ quux");
    assert_eq!(names(&driver), ["quux", "taken"]);
    assert!(driver.home().saves_dir().join("quux.json.bak").exists());
    assert!(driver.keys("enter").app.session().is_some());
}

#[test]
fn a_careers_row_has_its_season_and_its_division() {
    let mut driver = Driver::title();
    let mut career = arranged_career(true);
    store::save(driver.home().slot_path("new").unwrap(), &career).unwrap();
    for _ in 0..2 {
        finish_season(&mut career);
        career.play(&career.current_view().move_on()).unwrap();
    }
    store::save(driver.home().slot_path("old").unwrap(), &career).unwrap();
    finish_season(&mut career);
    store::save(driver.home().slot_path("done").unwrap(), &career).unwrap();
    driver.keys("▸load enter").shows("new Ada Season 1, Lightweight, day 1");
    driver
        .shows("old Ada Season 3, Heavyweight, day 1")
        .shows("done Ada Season 3, Heavyweight, won 1st (5–0)");
}

#[test]
fn a_deletion_can_be_undone_even_after_leaving_the_screen() {
    let mut driver = loading("mine");
    assert!(!driver.has_shortcut("undo"));
    driver.keys("x").shows("Deleted mine");
    assert!(names(&driver).is_empty() && !driver.has_shortcut("delete"));
    assert!(!driver.keys("esc").has("Continue"));
    driver.keys("enter u").shows("back, as mine");
    assert!(!driver.has_shortcut("undo") && driver.keys("esc").has("Continue"));
    assert!(store::load(driver.home().slot_path("mine").unwrap()).unwrap().world() == new_game().world());
}

#[test]
fn an_undo_never_replaces_a_game_that_has_taken_the_name() {
    let mut driver = loading("game-1");
    driver.keys("x");
    store::save(driver.home().slot_path("game-1").unwrap(), &game_under("season.days = 2")).unwrap();
    driver.keys("u").shows("back, as game-2");
    let days = |name| store::load(driver.home().slot_path(name).unwrap()).unwrap().rules().season.days;
    assert_eq!((days("game-1"), days("game-2")), (2, 7));
}

#[test]
fn a_save_that_another_window_is_playing_is_neither_renamed_nor_deleted() {
    let mut driver = loading("mine");
    let _window = Autosave::open(&driver.home().slot_path("mine").unwrap()).unwrap();
    driver.keys("x").shows("another game");
    driver.keys("r yours enter").shows("another game");
    assert_eq!(names(&driver), ["mine"]);
}

#[test]
fn its_keys_are_rebound_apart_from_the_garages() {
    let keys = toml::from_str("delete = 'd'\nreject = 'z'").unwrap();
    let mut driver = Driver::with(Settings { keys, ..settings() }, None);
    store::save(driver.home().slot_path("mine").unwrap(), &new_game()).unwrap();
    driver.keys("▸load enter z x").shows("mine");
    assert_eq!(names(&driver), ["mine"]);
    driver.keys("d").shows("Deleted mine");
}

#[test]
fn a_file_that_was_kept_aside_is_told_of_on_coming_back_from_another_screen() {
    let mut driver = loading("mine");
    driver.keys("enter").resize(250, 24);
    std::fs::write(driver.home().slot_path("mine").unwrap(), "from another machine").unwrap();
    driver.keys("w");
    // The saving thread finds it in its own time.
    let deadline = Instant::now() + Duration::from_secs(60);
    while !driver.has("mine.json.replaced-1") {
        assert!(Instant::now() < deadline, "{}", driver.screen());
        driver.keys(", esc");
    }
}
