//! A bot's time. Only the game's waiting for it counts.

use std::time::{Duration, Instant};

/// The longest wait for a bot, after which the game looks after everything else.
const GLANCE: Duration = Duration::from_millis(10);

pub struct TimeLeft(pub Duration);

impl TimeLeft {
    pub fn is_up(&self) -> bool {
        self.0.is_zero()
    }

    /// Tells `wait` how long it may take. If it takes longer, the game was stopped or the machine asleep,
    /// which is not held against the bot.
    pub fn spend<T>(&mut self, wait: impl FnOnce(Duration) -> T) -> T {
        let (glance, start) = (self.0.min(GLANCE), Instant::now());
        let found = wait(glance);
        self.0 -= start.elapsed().min(glance);
        found
    }
}
