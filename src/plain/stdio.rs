//! The process's own input and output as a console, with its signals and its shell's stops.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use super::console::{Console, Heard, read_lines};
use crate::session::clock::Clock;
use crate::terminal::stops::Stops;

/// What only the process's own console has.
pub struct Stdio {
    /// A signal is also heard, but only behind a line that a pipe has ready.
    was_signalled: Arc<AtomicBool>,
    pub stops: Arc<Stops>,
}

pub fn open(clock: Clock) -> io::Result<Console> {
    let (sender, heard) = mpsc::sync_channel(0);
    let stdio = Stdio { was_signalled: Arc::default(), stops: Arc::new(Stops::watch(clock)?) };
    watch_signals(sender.clone(), Arc::clone(&stdio.was_signalled))?;
    #[cfg(unix)]
    watch_stops(Arc::clone(&stdio.stops))?;
    let waker = sender.clone();
    // Never joined: after a signal, the read does not return.
    thread::Builder::new().name("input".into()).spawn(move || {
        let _ = read_lines(&mut io::stdin().lock(), &sender);
        let _ = sender.send(Heard::End);
    })?;
    let mut console = Console::new(heard, Box::new(io::stdout()), Some(stdio)).woken_through(waker);
    console.is_typed = io::stdin().is_terminal();
    console.echoes = console.is_typed && io::stdout().is_terminal();
    Ok(console)
}

impl Stdio {
    pub fn was_signalled(&self) -> bool {
        self.was_signalled.load(Ordering::Relaxed)
    }

    pub fn discard_unread_input(&self) {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }
}

/// Ctrl-Z is caught only to learn when the stop began.
#[cfg(unix)]
fn watch_stops(stops: Arc<Stops>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGTSTP};

    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP, SIGCONT])?;
    let watch = move || {
        for signal in signals.forever() {
            if signal == SIGTSTP {
                stops.stop(crate::terminal::stops::Whom::ThisProcess, || {});
            }
            stops.account();
        }
    };
    thread::Builder::new().name("stops".into()).spawn(watch).map(drop)
}

#[cfg(unix)]
fn watch_signals(sender: SyncSender<Heard>, was_raised: Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || {
        for _ in signals.forever() {
            was_raised.store(true, Ordering::Relaxed);
            let _ = sender.send(Heard::End);
        }
    };
    thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}

/// Here a signal can only raise a flag, which has to be polled.
#[cfg(not(unix))]
fn watch_signals(sender: SyncSender<Heard>, was_raised: Arc<AtomicBool>) -> io::Result<()> {
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&was_raised))?;
    }
    let watch = move || {
        while !was_raised.load(Ordering::Relaxed) {
            thread::sleep(std::time::Duration::from_millis(200));
        }
        let _ = sender.send(Heard::End);
    };
    thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}
