//! The real program as a server on loopback, and clients of it. The benchmark shares this.

mod client;
mod server;

use std::time::{Duration, Instant};

pub use client::{Client, Connection, Key, key_of};
pub use server::Server;

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// On the lobby's first screen, in every language.
pub const LOBBY: &str = "Robot Arena";

/// For what gives no sign when it happens.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Some(found) => return found,
            None => assert!(Instant::now() < deadline, "never saw {what}"),
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}
