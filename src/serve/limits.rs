//! What one connection, one address and everyone together may take.

use std::time::{Duration, Instant};

/// Those that the host can set.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    pub connections: u32,
    pub per_address: u32,
    /// Connections that have not reached the lobby yet.
    pub logins: u32,
    /// Binds only the uninvited.
    pub accounts: u32,
    pub login_time: Duration,
    pub idle_time: Duration,
    /// How long a client may take to make room for a frame.
    pub stall_time: Duration,
}

impl Limits {
    /// From one address. Each costs a key exchange, however soon it is closed.
    pub fn new_connections(&self) -> Rate {
        Rate { at_once: self.per_address.saturating_mul(16), a_second: self.per_address }
    }

    /// From one address, in an hour.
    pub fn sign_ups(&self) -> u32 {
        self.per_address.saturating_mul(4)
    }
}

/// A client names its protocol at once, before it has anything to ask of its user.
pub const GREETING_TIME: Duration = Duration::from_secs(10);
/// An agent offers its keys one by one, and each that is turned down counts.
pub const MOST_LOGIN_TRIES: usize = 32;
pub const MOST_PASSPHRASE_TRIES: u32 = 3;
/// Columns and rows. A larger window is drawn at this size, since its frames are kept in memory.
pub const LARGEST_WINDOW: (u16, u16) = (320, 100);
/// Of a paste, or of a line in plain mode.
pub const MOST_TEXT_BYTES: usize = 32 * 1024;
pub const MOST_LINES_AHEAD: usize = 1024;

/// Bytes of keys, clicks and pastes.
pub const INPUT: Rate = Rate { at_once: 64 * 1024, a_second: 4 * 1024 };
/// Each packet may cost a frame, so none counts for less than this.
pub const LEAST_PACKET_COST: usize = 8;
/// A new size costs a whole frame.
pub const RESIZE_COST: usize = 32;
/// Bytes on the socket, whatever they say. This bounds what never reaches the game, such as endless rekeying.
pub const TRAFFIC: Rate = Rate { at_once: 1024 * 1024, a_second: 64 * 1024 };
/// Lines in the log about people who did not get in.
pub const REFUSALS_LOGGED: Rate = Rate { at_once: 100, a_second: 1 };

#[derive(Clone, Copy)]
pub struct Rate {
    at_once: u32,
    a_second: u32,
}

/// What is left of a rate. It fills up again as time passes.
pub struct Allowance {
    rate: Rate,
    /// When it will be whole again.
    whole_at: Instant,
}

impl Allowance {
    pub fn new(rate: Rate, now: Instant) -> Self {
        Self { rate, whole_at: now }
    }

    pub fn is_whole(&self, now: Instant) -> bool {
        self.whole_at <= now
    }

    /// Takes this much, if there is enough.
    pub fn spend(&mut self, amount: usize, now: Instant) -> bool {
        let time_to_earn = |amount: u64| Duration::from_secs(amount) / self.rate.a_second;
        let whole_at = self.whole_at.max(now) + time_to_earn(amount as u64);
        let is_enough = whole_at <= now + time_to_earn(self.rate.at_once.into());
        if is_enough {
            self.whole_at = whole_at;
        }
        is_enough
    }
}

pub fn window(columns: u32, rows: u32) -> (u16, u16) {
    let at_most = |cells: u32, most: u16| u16::try_from(cells).map_or(most, |cells| cells.min(most));
    (at_most(columns, LARGEST_WINDOW.0), at_most(rows, LARGEST_WINDOW.1))
}
