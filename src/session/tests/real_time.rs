//! Catching up, the live clock, and the limits that a player sets.

use super::*;

#[test]
fn time_away_counts_second_for_second_up_to_seven_days_and_never_backwards() {
    let clock = Rules::layered([Preset::Sandbox.layer()]).unwrap().clock;
    for (away, ticks) in [(299, 0), (300, 1), (3000, 10), (i64::MAX / 2, 7 * 24), (-3000, 0), (i64::MIN, 0)] {
        assert_eq!(ticks_away(&clock, 1000, 1000 + away), ticks, "{away}");
    }
    assert_eq!(ticks_away(&Rules::default().clock, 0, 1_000_000), 0);
}

#[test]
fn a_sandbox_catches_up_once_and_drops_a_stamp_in_the_future() {
    let folder = tempfile::tempdir().unwrap();
    let surroundings = Surroundings::at(folder.path());
    let left_at = |when: i64| {
        let rules = Rules::layered([Preset::Sandbox.layer()]).unwrap();
        let mut game = Game::new(7.into(), "Ada".parse().unwrap(), rules);
        game.labels.played_until = Some(when);
        Session::begin(&surroundings, None, game).unwrap()
    };
    let catch_up = |session: &mut Session| session.arrive(&mut Settings::default()).unwrap().ticks_away;
    let mut session = left_at(0);
    assert_eq!([catch_up(&mut session), catch_up(&mut session)], [Some(7 * 24), None]);
    assert_eq!((session.view().day(), verify(&session.game())), (Day(8), Ok(())));

    let future = surroundings.clock.unix_time() + 1_000_000;
    let mut session = left_at(future);
    assert_eq!(catch_up(&mut session), None);
    session.carry_out(Command::WAIT_A_TICK.into(), &mut Settings::default());
    assert!(session.game().labels.played_until.is_some_and(|stamp| stamp <= surroundings.clock.unix_time()));
}

/// A million turns of one second, shared by a player and six coins, are 39 whole ticks of an hour.
const HOURLY: &str = "season.days = 0\nworkshop.repair_seconds = 1\ntournaments = []\nnews.gap_ticks = { min = 900, max = 900 }
    clock = { tick_seconds = 3600, ticks_per_day = 100, catch_up_days = 7 }";

#[test]
fn a_catch_up_past_the_limit_on_work_goes_as_far_as_the_limit() {
    let mut table = table(HOURLY);
    table.session.table.lock().game.labels.played_until = Some(0);
    assert_eq!(table.session.arrive(&mut Settings::default()).unwrap().ticks_away, Some(39));
}

#[test]
fn a_skip_past_the_limit_on_work_goes_as_far_as_the_limit() {
    assert_eq!(ticks_to_next_stop(&table(HOURLY).session.view()), 39);
}

#[test]
fn the_live_clock_keeps_what_it_counted_through_a_pause_and_a_change_of_speed() {
    let (start, mut clock) = (Instant::now(), LiveClock::new(true));
    let at = |seconds| start + Duration::from_secs(seconds);
    clock.run(true, at(0));
    clock.run(false, at(2));
    assert_eq!((clock.elapsed(at(50)), clock.reaches(Seconds(300))), (Seconds(60), None));
    clock.change_speed(-1, at(50));
    clock.run(true, at(50));
    assert_eq!(clock.elapsed(at(54)), Seconds(100));
    assert_eq!(clock.elapsed(clock.reaches(Seconds(300)).unwrap()), Seconds(300));
}

#[test]
fn a_lower_cap_on_play_time_holds_at_once_and_a_higher_one_from_the_next_date() {
    let (start, mut time) = (Instant::now(), PlayTime::default());
    let (mut watch, at) =
        (PlayTimer::start(Clock::stopped(), start), |minutes: u64| start + Duration::from_secs(60 * minutes));
    for (cap, in_force) in [(60, 60), (30, 30), (90, 30), (0, 30), (45, 30)] {
        time.set_cap(cap, "2031-04-09");
        assert_eq!(time.cap_today(), Some(in_force));
    }
    assert_eq!(watch.look(&mut time, "2031-04-09", at(29)), None);
    assert_eq!(watch.look(&mut time, "2031-04-09", at(30)), Some(Alarm::TimeUp(30)));
    // The night at a prompt takes nothing from the new date.
    assert_eq!(watch.look(&mut time, "2031-04-10", at(600)), None);
    assert_eq!(watch.look(&mut time, "2031-04-10", at(644)), None);
    assert_eq!(watch.look(&mut time, "2031-04-10", at(645)), Some(Alarm::TimeUp(45)));
}

#[test]
fn breaks_come_round_again_and_without_limits_nothing_wakes_the_game() {
    let (start, mut time) = (Instant::now(), PlayTime::default());
    let (mut watch, at) =
        (PlayTimer::start(Clock::stopped(), start), |minutes: u64| start + Duration::from_secs(60 * minutes));
    assert_eq!(watch.next_look(&time), None);
    time.break_every_minutes = 20;
    let alarms = [19, 20, 39, 40].map(|minutes| watch.look(&mut time, "2031-04-09", at(minutes)));
    assert_eq!(alarms, [None, Some(Alarm::Break(20)), None, Some(Alarm::Break(20))]);
    assert_eq!(watch.next_look(&time), Some(at(60)));
}

#[test]
fn a_count_of_play_time_dated_in_the_future_is_dropped() {
    let start = Instant::now();
    let mut timer = PlayTimer::start(Clock::stopped(), start);
    let mut time = PlayTime { minutes: 30, ..PlayTime::default() };
    let at = |minutes: u64| start + Duration::from_secs(60 * minutes);
    assert_eq!(timer.look(&mut time, "2032-04-09", at(30)), Some(Alarm::TimeUp(30)));
    assert_eq!(timer.look(&mut time, "2031-04-09", at(31)), None);
    assert_eq!((time.date.as_str(), time.seconds_played), ("2031-04-09", 60));
}

#[test]
fn time_stopped_by_the_shell_is_not_play_time_and_puts_off_the_break() {
    let (start, clock) = (Instant::now(), Clock::stopped());
    let mut timer = PlayTimer::start(clock.clone(), start);
    let mut time = PlayTime { minutes: 30, break_every_minutes: 1, ..PlayTime::default() };
    clock.note_suspension(Duration::from_secs(60));
    // Another sitting's stop is none of this one's.
    Clock::stopped().note_suspension(Duration::from_secs(5));
    for _ in 0..2 {
        assert_eq!(timer.look(&mut time, "2031-04-09", start + Duration::from_secs(70)), None);
        assert_eq!(time.seconds_played, 10);
    }
}

#[test]
fn a_limit_from_another_window_binds_the_next_move() {
    let mut table = table("");
    std::fs::write(table.folder.path().join("settings.toml"), "limits.stake = 5").unwrap();
    assert!(matches!(table.run(table.fights(1)), (0, Stop::Refused(Refusal::OverLimit { .. }))));
}
