//! The replay viewer.

use std::fs;

use super::*;
use crate::domain::units::Rate;
use crate::game::labels::Unranked;
use crate::game::replay::Replay;
use crate::session::start;
use crate::store;

/// A finished game, opened from the title screen's list of replays.
fn watching() -> (Driver, Game) {
    let (mut driver, game) = (Driver::title(), played_to(8, new_game()));
    store::save(driver.home().slot_path("old").unwrap(), &game).unwrap();
    assert!(driver.keys("▸replays enter ↓ enter").has_shortcut("branch"));
    (driver, game)
}

/// The number of steps played, which a wide screen always has room for.
fn position(driver: &mut Driver) -> usize {
    let screen = driver.resize(240, 24).screen().replace(',', "");
    driver.resize(80, 24);
    let step = |word: &str| word.split_once('/')?.0.parse().ok();
    screen.split_whitespace().rev().find_map(step).expect(&screen)
}

fn positions_after(game: &Game, is_wanted: impl Fn(&Event) -> bool) -> Vec<usize> {
    let steps = (1..).zip(game.journal());
    steps.filter(|(_, step)| step.events.iter().any(&is_wanted)).map(|(position, _)| position).collect()
}

#[test]
fn it_steps_and_jumps_by_day_and_by_fight_in_both_directions() {
    let (mut driver, game) = watching();
    let dawns = positions_after(&game, |event| matches!(event, Event::DayOpened { .. }));
    let fights = positions_after(&game, |event| matches!(event, Event::Fought(fight) if fight.player.0 == 0));
    for (keys, expected) in [
        ("", dawns[0]),
        ("d d", dawns[2]),
        ("→ → ← ←", dawns[2]),
        ("D", dawns[1]),
        ("→ D", dawns[1]),
        ("home f f f", fights[2]),
        ("F", fights[1]),
        ("end → f d", game.journal().len()),
    ] {
        assert_eq!(position(driver.keys(keys)), expected, "{keys}");
    }
    driver.shows_money(game.cash());
    driver.keys("home").shows("$10,000.00");
}

#[test]
fn swings_come_biggest_first() {
    let (mut driver, game) = watching();
    let mut replay = Replay::new(game).unwrap();
    let mut worth_at = |position| {
        replay.seek(position);
        replay.view().net_worth()
    };
    let mut last = Money::MAX;
    for _ in 0..5 {
        let notice = driver.keys("s").screen();
        let at = position(driver.keys("z"));
        let change = worth_at(at) - worth_at(at - 1);
        assert!(notice.contains(&driver.text().gain(change)) && change.abs() <= last, "{notice}");
        last = change.abs();
    }
}

#[test]
fn the_timeline_takes_a_click_and_a_drag() {
    let (mut driver, game) = watching();
    assert_eq!(position(driver.click(Input::Seek(Rate::ONE))), game.journal().len());
    let start = driver.place_of(Input::Seek(Rate::ZERO)).unwrap();
    driver.mouse(MouseAction::Drag, (40, start.y).into());
    assert!(driver.has("Day 4 of 7"));
    assert!(driver.click(Input::Seek(Rate::ZERO)).has("Day 1 of 7"));
}

#[test]
fn it_plays_at_a_chosen_pace_pauses_and_stops_at_the_end() {
    let (mut driver, game) = watching();
    let start = position(&mut driver);
    let pace = |driver: &mut Driver| {
        let due = driver.app.wake_at().unwrap();
        driver.next_frame().app.wake_at().unwrap() - due
    };
    let usual = pace(driver.keys("p"));
    assert!(
        pace(driver.keys("]")) < usual && pace(driver.keys("[ [")) > usual && position(&mut driver) > start
    );
    assert_eq!(driver.keys("p").app.wake_at(), None);
    driver.keys("end D p");
    while driver.app.wake_at().is_some() {
        driver.next_frame();
    }
    assert_eq!(position(&mut driver), game.journal().len());
}

#[test]
fn nothing_done_in_a_replay_changes_the_save() {
    let (mut driver, _) = watching();
    let path = driver.home().slot_path("old").unwrap();
    let before = fs::read(&path).unwrap();
    let at = position(driver.keys("d"));
    assert_eq!(position(driver.keys("1 enter m a 2 r u enter 3 enter 4 t enter 5 enter w W R")), at);
    assert!(driver.has_shortcut("branch"));
    driver.keys("b enter w q");
    assert_eq!(fs::read(&path).unwrap(), before);
}

#[test]
fn a_branch_goes_on_from_there_in_a_new_unranked_save_with_other_dice() {
    let (mut driver, game) = watching();
    driver.keys("end b").says("replay-no-branch");
    let at = position(driver.keys("home d d"));
    let branch = driver.keys("b w w w").game();
    assert!(
        branch.journal()[..at] == game.journal()[..at]
            && branch.labels.unranked.contains(&Unranked::Branched)
    );
    let next_tick = |game: &Game| {
        game.journal()[at..]
            .iter()
            .flat_map(|step| &step.events)
            .find(|event| matches!(event, Event::Ticked { .. }))
            .cloned()
    };
    assert_ne!(next_tick(branch), next_tick(&game));
    assert_eq!(verify(branch), Ok(()));
    assert_eq!(driver.keys("q").home().slots().len(), 2);
}

#[test]
fn a_ghost_race_starts_on_the_same_seed_and_tells_the_gap() {
    let (mut driver, game) = watching();
    driver.keys("d g").end_the_day();
    assert!(driver.game().seed() == game.seed() && !driver.game().labels.unranked.is_empty());
    let gap = driver.game().net_worth() - played_to(2, new_game()).current_view().me().worth_last_night;
    let (text, is_ahead) = (driver.text(), gap >= Money::ZERO);
    driver.shows(&say!(text, "ghost-gap", name = "Ada", ahead = is_ahead, gap = text.money_whole(gap.abs())));
}

#[test]
fn the_demo_can_be_watched_with_no_save_at_all() {
    assert_eq!(position(Driver::title().keys("▸replays enter enter end")), start::demo().journal().len());
}
