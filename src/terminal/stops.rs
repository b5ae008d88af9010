//! Being stopped and continued by the shell. The time between the two is not play time.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crate::game::locking::lock;
use crate::session::clock::Clock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whom {
    /// For a signal, whose sender has chosen who gets it.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
    ThisProcess,
    /// For Ctrl-Z: the shell prompts again only when a script that started the game has stopped too.
    WholeJob,
}

pub struct Stops {
    clock: Clock,
    was_continued: Arc<AtomicBool>,
    /// A stop that cannot be caught is taken to have begun then.
    last_seen_running: Mutex<Instant>,
}

impl Stops {
    pub fn watch(clock: Clock) -> io::Result<Self> {
        let was_continued = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_continued))?;
        Ok(Self { clock, was_continued, last_seen_running: Mutex::new(Instant::now()) })
    }

    /// Says whether there was a stop since the last call, and notes its length. To be called on each waking.
    pub fn account(&self) -> bool {
        let mut last_seen = lock(&self.last_seen_running);
        let was_stopped = self.was_continued.swap(false, Ordering::SeqCst);
        if was_stopped {
            self.clock.note_suspension(last_seen.elapsed());
        }
        *last_seen = Instant::now();
        was_stopped
    }

    /// Calls `prepare`, and stops until continued. Does neither if there is no shell to continue it.
    #[cfg(unix)]
    pub fn stop(&self, whom: Whom, prepare: impl FnOnce()) {
        use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};

        if getsid(None) == Ok(getpgrp()) {
            return;
        }
        self.account();
        prepare();
        // Touching the terminal from the background is a stop already, and one is enough.
        if !self.was_continued.load(Ordering::SeqCst) {
            // SIGTSTP is caught, so it would only come back here.
            let _ = match whom {
                Whom::ThisProcess => signal_hook::low_level::raise(signal_hook::consts::SIGSTOP),
                Whom::WholeJob => kill_current_process_group(Signal::STOP).map_err(io::Error::from),
            };
        }
        self.was_continued.store(true, Ordering::SeqCst);
    }

    #[cfg(not(unix))]
    pub fn stop(&self, _: Whom, _: impl FnOnce()) {}
}
