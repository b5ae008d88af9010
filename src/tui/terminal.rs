//! Takes over the terminal, listens to it and to signals, and gives it back however the game ends.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyModifiers, MouseEventKind};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute, queue, style};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::painter::Painter;
use crate::terminal::stops::{Stops, Whom};

/// More events than this are not gathered before the screen hears of them.
const LONGEST_BURST: usize = 4096;

pub enum Message {
    /// Events that were read together, and when.
    Input(Vec<Event>, Instant),
    Redraw,
    Resize,
    Suspend(Whom),
    Stop,
}

pub struct Terminal {
    painter: Painter,
    /// What is still to be written. A whole frame leaves in one write.
    out: Vec<u8>,
    has_mouse: bool,
    stops: Stops,
}

impl Terminal {
    pub fn enter(messages: Sender<Message>) -> io::Result<Self> {
        let stops = Stops::watch()?;
        #[cfg(unix)]
        unix::watch(&messages)?;
        let mut terminal = Self { painter: Painter::default(), out: Vec::new(), has_mouse: false, stops };
        restore_before_a_panic_speaks();
        // Starts listening before the size is read, so that no change of it is missed.
        event::poll(Duration::ZERO)?;
        terminal.take_over()?;
        // Never joined: after a hang-up, the read may not return.
        thread::Builder::new().name("input".into()).spawn(move || read_input(&messages))?;
        Ok(terminal)
    }

    fn take_over(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        self.has_mouse = false;
        queue!(self.out, EnterAlternateScreen, cursor::Hide)?;
        // On Windows, crossterm cannot read a marked paste.
        #[cfg(unix)]
        queue!(self.out, event::EnableBracketedPaste)?;
        self.resize();
        Ok(())
    }

    pub fn resize(&mut self) {
        self.painter.start_over(crate::terminal::size(), &mut self.out);
    }

    /// `paint` says where the hidden cursor should rest.
    pub fn draw(&mut self, with_mouse: bool, paint: impl FnOnce(&mut Buffer) -> Position) -> io::Result<()> {
        if std::mem::replace(&mut self.has_mouse, with_mouse) != with_mouse {
            report_mouse(with_mouse, &mut self.out)?;
        }
        let mut cursor = Position::ORIGIN;
        self.painter.paint(|buffer| cursor = paint(buffer), &mut self.out);
        self.painter.rest_cursor(cursor, &mut self.out);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.out)?;
        self.out.clear();
        stdout.flush()
    }

    /// Gives the terminal back to the shell until the game is continued.
    pub fn suspend(&self, whom: Whom) {
        self.stops.stop(whom, restore);
    }

    /// Takes the terminal again if the game was stopped, in whatever way, and says whether it was.
    pub fn resume_if_stopped(&mut self) -> io::Result<bool> {
        let was_stopped = self.stops.account();
        if was_stopped {
            // After a stop that could not be caught, crossterm believes that raw mode is still on.
            disable_raw_mode()?;
            self.take_over()?;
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
fn report_mouse(is_on: bool, out: &mut impl Write) -> io::Result<()> {
    out.write_all(if is_on {
        b"\x1b[?1000h\x1b[?1002h\x1b[?1006h"
    } else {
        b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"
    })
}

#[cfg(not(unix))]
fn report_mouse(is_on: bool, out: &mut impl Write) -> io::Result<()> {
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

fn read_input(messages: &Sender<Message>) {
    while let Ok(burst) = read_burst() {
        if messages_of(burst, Instant::now()).into_iter().any(|message| messages.send(message).is_err()) {
            return;
        }
    }
    let _ = messages.send(Message::Stop);
}

/// Waits for an event, and takes with it all that have arrived by then.
fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while burst.len() < LONGEST_BURST && event::poll(Duration::ZERO)? {
        burst.push(event::read()?);
    }
    #[cfg(unix)]
    unix::discard_the_rest_of_a_flood(&burst);
    Ok(burst)
}

fn messages_of(burst: Vec<Event>, at: Instant) -> Vec<Message> {
    let (mut input, mut messages) = (Vec::new(), Vec::new());
    for event in burst {
        match event {
            Event::Key(key) if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL => {
                messages.push(Message::Suspend(Whom::WholeJob))
            }
            Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Up(_)) => {}
            Event::Resize(..) => messages.push(Message::Resize),
            event => input.push(event),
        }
    }
    messages.extend((!input.is_empty()).then_some(Message::Input(input, at)));
    messages
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::thread;

    use crossterm::event::Event;
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::termios::{QueueSelector, tcflush};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXCPU};
    use signal_hook::iterator::Signals;

    use super::{Message, Whom};

    /// The fewest characters that can fill crossterm's buffer of 1,024 bytes.
    const FLOOD: usize = 256;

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
                    SIGWINCH => Message::Resize,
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

    /// Crossterm reads one bufferful for each arrival, so the end of a long paste would come with a later key.
    pub fn discard_the_rest_of_a_flood(burst: &[Event]) {
        if burst.iter().filter(|event| event.is_key()).count() >= FLOOD {
            let _ = tcflush(io::stdin(), QueueSelector::IFlush);
        }
    }
}
