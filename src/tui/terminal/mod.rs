//! Takes over the process's terminal, listens to it and to signals, and gives it back however the game ends.

mod reading;

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, event, execute, queue, style};

use super::link::Message;
use crate::session::clock::Clock;
use crate::terminal::stops::{Stops, Whom};

pub struct Terminal {
    stops: Stops,
}

/// Columns and rows, as the terminal reports them.
pub fn size() -> (u16, u16) {
    crossterm::terminal::size().unwrap_or_default()
}

fn take_over() -> io::Result<()> {
    enable_raw_mode()?;
    // These leave with the first frame.
    let mut stdout = io::stdout();
    queue!(stdout, EnterAlternateScreen, cursor::Hide)?;
    // On Windows, crossterm cannot read a marked paste.
    #[cfg(unix)]
    queue!(stdout, event::EnableBracketedPaste)?;
    Ok(())
}

impl Terminal {
    pub fn enter(messages: Sender<Message>, clock: Clock) -> io::Result<Self> {
        let stops = Stops::watch(clock)?;
        #[cfg(unix)]
        unix::watch(&messages)?;
        let terminal = Self { stops };
        restore_before_a_panic_speaks();
        // Starts listening before the size is read, so that no change of it is missed.
        event::poll(Duration::ZERO)?;
        take_over()?;
        // Never joined: after a hang-up, the read may not return.
        thread::Builder::new().name("input".into()).spawn(move || reading::pass_on(&messages))?;
        Ok(terminal)
    }

    /// Gives the terminal back to the shell until the game is continued.
    pub fn suspend(&self, whom: Whom) {
        self.stops.stop(whom, restore);
    }

    /// Takes the terminal again if the game was stopped, in whatever way, and says whether it was.
    pub fn resume_if_stopped(&self) -> io::Result<bool> {
        let was_stopped = self.stops.account();
        if was_stopped {
            // After a stop that could not be caught, crossterm believes that raw mode is still on.
            disable_raw_mode()?;
            take_over()?;
        }
        Ok(was_stopped)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

/// Asks for clicks, drags and the wheel. Crossterm would ask for every movement as well.
#[cfg(unix)]
pub fn report_mouse(is_on: bool, out: &mut impl Write) -> io::Result<()> {
    out.write_all(if is_on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}

#[cfg(not(unix))]
pub fn report_mouse(is_on: bool, out: &mut impl Write) -> io::Result<()> {
    if is_on { queue!(out, event::EnableMouseCapture) } else { queue!(out, event::DisableMouseCapture) }
}

/// No step waits on another's success: Windows refuses to release a mouse that was never captured.
fn restore() {
    let mut stdout = io::stdout();
    let _ = report_mouse(false, &mut stdout);
    #[cfg(unix)]
    let _ = queue!(stdout, event::DisableBracketedPaste);
    let _ = execute!(stdout, style::ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

fn restore_before_a_panic_speaks() {
    let (report, screen_thread) = (std::panic::take_hook(), thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        // After a worker's panic the game is still running, and still needs the terminal.
        if thread::current().id() == screen_thread {
            restore();
        }
        report(panic);
    }));
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXCPU};
    use signal_hook::iterator::Signals;

    use super::{Message, Whom, size};

    /// Passes signals on, and asks the game to stop when the terminal hangs up without sending one.
    pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH])?;
        let (on_signal, on_hang_up) = (messages.clone(), messages.clone());
        thread::Builder::new().name("signals".into()).spawn(move || {
            for signal in signals.forever() {
                let _ = on_signal.send(match signal {
                    SIGTSTP => Message::Suspend(Whom::ThisProcess),
                    SIGCONT => Message::Redraw,
                    // Crossterm loses a resize that comes together with a key.
                    SIGWINCH => Message::Resize(size()),
                    _ => Message::Stop,
                });
            }
        })?;
        thread::Builder::new().name("hang-up".into()).spawn(move || {
            let stdout = io::stdout();
            let mut terminal = [PollFd::new(&stdout, PollFlags::empty())];
            while poll(&mut terminal, None) == Err(rustix::io::Errno::INTR) {}
            if terminal[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = on_hang_up.send(Message::Stop);
            }
        })?;
        Ok(())
    }
}
