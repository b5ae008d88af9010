//! What one account may use of the club, and how long the club waits.

use std::time::Duration;

#[derive(Debug, Clone)]
pub struct Limits {
    /// Unfinished ones, without the standing town.
    pub tables_of_an_account: usize,
    /// In its home folder.
    pub bytes_of_an_account: u64,
    /// A finished table's save is kept while it is among this many latest of any of its players.
    pub finished_tables_kept: usize,
    /// A full town gives a newcomer the place of whoever has not come for this long.
    pub town_absence: Duration,
    /// Coins can be sent, so a fresh start must not be a source of money.
    pub between_fresh_starts: Duration,
    pub chat_characters: usize,
    /// So many lines in any `chat_period`.
    pub chat_lines: usize,
    pub chat_period: Duration,
    /// The crew waits this long for someone whose link has dropped.
    pub grace: Duration,
    /// Whoever has let this much of their time run out, without a move in between, is no longer waited for.
    pub patience: Duration,
    /// A table with nobody at it stays in memory this long.
    pub linger: Duration,
}

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Rounded up.
pub fn in_days(seconds: u64) -> usize {
    seconds.div_ceil(DAY.as_secs()) as usize
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            tables_of_an_account: 5,
            bytes_of_an_account: 64 << 20,
            finished_tables_kept: 20,
            town_absence: 30 * DAY,
            between_fresh_starts: 7 * DAY,
            chat_characters: 200,
            chat_lines: 5,
            chat_period: Duration::from_secs(10),
            grace: Duration::from_secs(20),
            patience: Duration::from_secs(120),
            linger: Duration::from_secs(60),
        }
    }
}
