//! Real time. It reaches the rules only as `wait` commands.

use std::fmt::Write;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant, SystemTime};

use crate::domain::decide::MAX_WAIT;
use crate::domain::ids::Name;
use crate::domain::rules::ClockRules;
use crate::domain::time::Seconds;
use crate::game::locking::lock;

/// A sitting's date and time, and how long it has been suspended. Its clones share that sum.
#[derive(Debug, Clone)]
pub struct Clock {
    now: fn() -> SystemTime,
    suspended: Arc<Mutex<Duration>>,
}

impl Clock {
    pub fn new(now: fn() -> SystemTime) -> Self {
        Self { now, suspended: Arc::default() }
    }

    pub fn unix_time(&self) -> i64 {
        seconds_of((self.now)())
    }

    /// In UTC: `2031-04-09`.
    pub fn today(&self) -> Name {
        date_and_time((self.now)()).and_then(|(date, _)| date.parse().ok()).unwrap_or_default()
    }

    /// A front end calls this when it runs again after a stop of this length.
    pub fn note_suspension(&self, length: Duration) {
        *lock(&self.suspended) += length;
    }

    pub fn time_suspended(&self) -> Duration {
        *lock(&self.suspended)
    }
}

pub fn seconds_of(time: SystemTime) -> i64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}

/// In UTC: `2031-04-09` and `17:05`. `None` before 1970 and after 9999.
pub fn date_and_time(time: SystemTime) -> Option<(String, String)> {
    time.duration_since(SystemTime::UNIX_EPOCH).ok()?;
    let mut stamp = String::new();
    write!(stamp, "{}", humantime::format_rfc3339_seconds(time)).ok()?;
    let (date, time) = stamp.split_once('T')?;
    Some((date.to_owned(), time.get(.."17:05".len())?.to_owned()))
}

/// The ticks that a game catches up on: one game second for each real one, and none if the
/// system's clock went backwards.
pub fn ticks_away(clock: &ClockRules, left_at: i64, now: i64) -> u32 {
    let ticks = now.saturating_sub(left_at).max(0) / clock.tick_seconds.0;
    u32::try_from(ticks).unwrap_or(u32::MAX).min(clock.catch_up_days * clock.ticks_per_day).min(MAX_WAIT)
}

/// Game seconds in a real one.
const SPEEDS: [u32; 5] = [1, 10, 30, 100, 300];
const USUAL_SPEED: usize = 2;

/// The live clock: counts real time toward the next tick.
#[derive(Debug, Clone)]
pub struct LiveClock {
    is_on: bool,
    speed: usize,
    /// Game time counted before `since`.
    banked: Duration,
    /// When it last started to run; `None` while it stands.
    since: Option<Instant>,
}

impl LiveClock {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, speed: USUAL_SPEED, banked: Duration::ZERO, since: None }
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }

    pub fn change_speed(&mut self, steps: isize, now: Instant) {
        self.run(false, now);
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Lets it run if it is on and `unhindered`; otherwise it stands.
    pub fn run(&mut self, unhindered: bool, now: Instant) {
        self.banked = self.counted(now);
        self.since = (self.is_on && unhindered).then_some(now);
    }

    /// Starts counting afresh, since the game's own time has moved.
    pub fn restart(&mut self, now: Instant) {
        self.banked = Duration::ZERO;
        self.since = self.since.map(|_| now);
    }

    fn counted(&self, now: Instant) -> Duration {
        self.banked
            + self.since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since) * self.speed())
    }

    /// What it had counted when it last started or stopped.
    pub fn banked(&self) -> Seconds {
        Seconds(self.banked.as_secs() as i64)
    }

    pub fn elapsed(&self, now: Instant) -> Seconds {
        Seconds(self.counted(now).as_secs() as i64)
    }

    /// When it will have counted this much, if it is running.
    pub fn reaches(&self, count: Seconds) -> Option<Instant> {
        let left = Duration::from_secs(count.0.max(0) as u64).saturating_sub(self.banked);
        self.since.map(|since| since + left / self.speed() + Duration::from_millis(1))
    }
}
