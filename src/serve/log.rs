//! One line on stderr for each arrival, departure and refusal. No line holds anything that a client typed, other
//! than an account's name: the ssh user name may be an invitation's code.

use std::fmt::Display;
use std::io::{self, Write};
use std::net::IpAddr;
use std::sync::Mutex;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::{Instant, SystemTime};

use super::limits::{Allowance, REFUSALS_LOGGED};
use super::reason::Reason;
use crate::domain::ids::printable;
use crate::game::locking::lock;

/// Lines beyond these are dropped, so that nobody waits for whoever reads the log.
const MOST_WAITING: usize = 1024;

pub struct Log {
    lines: SyncSender<String>,
    refusals: Mutex<Allowance>,
}

impl Log {
    pub fn start() -> io::Result<Self> {
        let (lines, waiting) = mpsc::sync_channel::<String>(MOST_WAITING);
        let write = move || waiting.iter().for_each(|line| drop(io::stderr().write_all(line.as_bytes())));
        thread::Builder::new().name("log".into()).spawn(write)?;
        Ok(Self { lines, refusals: Mutex::new(Allowance::new(REFUSALS_LOGGED, Instant::now())) })
    }

    pub fn note(&self, line: impl Display) {
        let line: String = line.to_string().chars().map(printable).collect();
        let _ =
            self.lines.try_send(format!("{} {line}\n", humantime::format_rfc3339_seconds(SystemTime::now())));
    }

    pub fn refused(&self, address: IpAddr, reason: Reason) {
        if lock(&self.refusals).spend(1, Instant::now()) {
            self.note(format_args!("{address} refused: {reason}"));
        }
    }

    /// The cause is the host's to read. A visitor hears only that something failed.
    pub fn fault(&self, cause: impl Display) -> Reason {
        self.note(format_args!("error: {cause}"));
        Reason::ServerFault
    }
}
