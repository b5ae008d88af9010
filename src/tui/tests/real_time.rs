//! The live clock, time away, and the limits on real time. No test waits: the screen is woken early.

use std::time::{Duration, Instant};

use super::*;

/// Checks how long a tick takes from the moment that these keys are pressed.
fn assert_tick_takes(keys: &str, seconds: u64) {
    let mut driver = Driver::playing(new_game());
    let (before, mut due) = (Instant::now(), None);
    let spent = (driver.keys(keys), before.elapsed()).1;
    while driver.view().tick().0 == 0 {
        due = driver.app.wake_at();
        driver.next_frame();
    }
    // While the keys were pressed, it ran at up to 30 times this speed.
    let (took, slack) = (due.unwrap() - before, 30 * spent + Duration::from_millis(100));
    assert!(took.abs_diff(Duration::from_secs(seconds)) <= slack, "{keys}: {took:?}");
    assert_eq!(driver.moves(), [Command::WAIT_A_TICK]);
}

#[test]
fn the_live_clock_waits_a_tick_of_300_seconds_at_each_speed() {
    for (keys, seconds) in [("p [ [ [", 300), ("p [", 30), ("p", 10), ("p ]", 3), ("p ] ] ]", 1)] {
        assert_tick_takes(keys, seconds);
    }
}

#[test]
fn it_stands_when_paused_and_while_anything_asks_for_attention() {
    let mut driver = Driver::playing(new_game());
    assert_eq!(driver.app.wake_at(), None);
    driver.keys("p [ [");
    for (stop, go_on) in [("p", "p"), ("b", "esc"), ("esc", "esc"), ("?", "esc"), (",", "esc"), ("v", "esc")]
    {
        assert_eq!(driver.keys(stop).app.wake_at(), None, "{stop}");
        driver.app.wake(Instant::now() + Duration::from_secs(3600));
        assert!(driver.keys(go_on).app.wake_at().is_some(), "{stop}");
    }
    assert_eq!(driver.resize(40, 10).app.wake_at(), None);
    driver.app.wake(Instant::now() + Duration::from_secs(3600));
    assert_eq!(driver.moves(), []);
}

#[test]
fn a_sandbox_is_live_and_tells_of_the_time_away() {
    let mut driver = Driver::title();
    assert!(driver.keys("n ↓ ↓ ↓ ← ↑ ↑ ↑ enter").has_shortcut("pause"));
    let mut game = driver.game().clone();
    game.labels.played_until = Some(Clock::stopped().unix_time() - 10 * 300);
    let driver = Driver::playing(game);
    assert_eq!(driver.shows(&say!(driver.text(), "caught-up", ticks = 10_u32)).view().tick().0, 10);
}

fn after_minutes(minutes: u64, driver: &mut Driver) -> &mut Driver {
    driver.app.wake(Instant::now() + Duration::from_secs(minutes * 60));
    driver.draw()
}

#[test]
fn a_break_is_suggested_after_the_time_set_and_play_goes_on() {
    let mut driver = Driver::playing(new_game());
    driver.keys(", ↑ enter 20 enter esc");
    assert!(!after_minutes(15, &mut driver).has_shortcut("continue"));
    after_minutes(20, &mut driver).says("title-alarm").shows("20 minutes");
    assert_eq!(driver.keys("enter enter").fights().len(), 1);
}

#[test]
fn when_the_days_play_time_is_used_no_game_goes_on_and_raising_the_cap_does_not_help() {
    let mut driver = Driver::playing(new_game());
    driver.keys(", ↑ ↑ enter 30 enter esc");
    after_minutes(30, &mut driver).says("title-alarm");
    assert_eq!(driver.keys("esc w 1 b").moves(), []);
    assert!(driver.keys("enter").app.session().is_none());
    assert!(Settings::load(driver.home()).unwrap().play_time.seconds_played >= 30 * 60);
    driver.keys("↑ ↑ enter ↑ ↑ enter 90 enter esc ↓ ↓ enter").says("title-alarm");
    assert_eq!(driver.app.ui.settings.play_time.minutes, 90);
}
