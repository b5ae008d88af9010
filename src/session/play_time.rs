//! The player's own limit on real play time, and their break reminder.

use std::time::{Duration, Instant};

use super::clock::Clock;
use crate::store::settings::PlayTime;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alarm {
    /// This many minutes have been played without a break.
    Break(u32),
    /// Today's cap, of this many minutes, is used up.
    TimeUp(u32),
}

impl Alarm {
    pub fn describe(self, text: &Text) -> String {
        match self {
            Self::Break(minutes) => say!(text, "alarm-break", minutes = minutes),
            Self::TimeUp(minutes) => say!(text, "alarm-time-up", minutes = minutes),
        }
    }
}

fn minutes(count: u32) -> Duration {
    Duration::from_secs(u64::from(count) * 60)
}

impl PlayTime {
    /// Starts a new day's count. A stored date in the future is from a clock that was wrong, and goes too.
    fn turn_to(&mut self, today: &str) {
        if today != self.date {
            (self.date, self.minutes_today, self.seconds_played) = (today.to_owned(), self.minutes, 0);
        }
    }

    /// The cap in force: a lower one holds at once, a higher one only from the next day.
    pub fn cap_today(&self) -> Option<u32> {
        [self.minutes, self.minutes_today].into_iter().filter(|&cap| cap > 0).min()
    }

    pub fn set_cap(&mut self, minutes: u32, today: &str) {
        self.turn_to(today);
        self.minutes_today = self.cap_today().unwrap_or(0);
        self.minutes = minutes;
        self.minutes_today = self.cap_today().unwrap_or(0);
    }

    fn left(&self) -> Option<Duration> {
        self.cap_today().map(|cap| minutes(cap).saturating_sub(Duration::from_secs(self.seconds_played)))
    }
}

/// Counts the time for which a game is open and its process is running.
#[derive(Debug, Clone)]
pub struct PlayTimer {
    clock: Clock,
    counted_until: Instant,
    last_break: Instant,
    /// How much of the time for which the process was stopped has been left out.
    suspended: Duration,
}

impl PlayTimer {
    pub fn start(clock: Clock, now: Instant) -> Self {
        Self { counted_until: now, last_break: now, suspended: clock.time_suspended(), clock }
    }

    /// Leaves out the stops since the last call.
    fn leave_out_stops(&mut self) {
        let stop = self.clock.time_suspended().saturating_sub(self.suspended);
        self.suspended += stop;
        self.counted_until += stop;
        self.last_break += stop;
    }

    /// Adds the time since the last look, and says what is due. Time is counted only under a cap.
    pub fn look(&mut self, time: &mut PlayTime, today: &str, now: Instant) -> Option<Alarm> {
        self.leave_out_stops();
        let seconds = now.saturating_duration_since(self.counted_until).as_secs();
        self.counted_until += Duration::from_secs(seconds);
        if time.cap_today().is_some() {
            // Plain mode looks only after an answer, so this may be a whole night at a prompt.
            let began_on_an_earlier_date = !time.date.is_empty() && time.date.as_str() < today;
            time.turn_to(today);
            if !began_on_an_earlier_date {
                time.seconds_played = time.seconds_played.saturating_add(seconds);
            }
        }
        if time.left().is_some_and(|left| left.is_zero()) {
            return time.cap_today().map(Alarm::TimeUp);
        }
        let is_due = self.next_break(time).is_some_and(|due| due <= now);
        is_due.then(|| {
            self.last_break = now;
            Alarm::Break(time.break_every_minutes)
        })
    }

    fn next_break(&self, time: &PlayTime) -> Option<Instant> {
        self.last_break
            .checked_add(minutes(time.break_every_minutes))
            .filter(|_| time.break_every_minutes > 0)
    }

    /// When to look again: under a cap at least once a minute, so that the count gets stored.
    pub fn next_look(&self, time: &PlayTime) -> Option<Instant> {
        let for_cap =
            time.left().filter(|left| !left.is_zero()).map(|left| self.counted_until + left.min(minutes(1)));
        for_cap.into_iter().chain(self.next_break(time)).min()
    }
}
