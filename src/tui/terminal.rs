//! Takes over the terminal, listens to it and to signals, and gives it back however the game ends.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyCode, KeyEventKind, KeyModifiers, MouseEventKind,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode};
use crossterm::{cursor, execute, queue, style};
use ratatui::buffer::Buffer;

use super::painter::Painter;

pub enum Message {
    Input(Event),
    Redraw,
    Resize,
    Suspend,
    Stop,
}

pub struct Terminal {
    painter: Painter,
    /// What is still to be written. A whole frame leaves in one write.
    out: Vec<u8>,
    has_mouse: bool,
}

impl Terminal {
    pub fn enter(messages: Sender<Message>) -> io::Result<Self> {
        #[cfg(unix)]
        unix::watch(&messages)?;
        let mut terminal = Self { painter: Painter::default(), out: Vec::new(), has_mouse: false };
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
        self.resize()
    }

    pub fn resize(&mut self) -> io::Result<()> {
        self.painter.start_over(crossterm::terminal::size()?, &mut self.out);
        Ok(())
    }

    pub fn draw(&mut self, with_mouse: bool, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        match (std::mem::replace(&mut self.has_mouse, with_mouse), with_mouse) {
            (false, true) => queue!(self.out, EnableMouseCapture)?,
            (true, false) => queue!(self.out, DisableMouseCapture)?,
            _ => {}
        }
        self.painter.paint(paint, &mut self.out);
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.out)?;
        self.out.clear();
        stdout.flush()
    }

    /// Gives the terminal back to the shell until the game is continued.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            restore();
            signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
            self.take_over()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

/// Errors are ignored: they mean that there is no terminal left to restore.
fn restore() {
    let _ =
        execute!(io::stdout(), DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
    let _ = io::stdout().flush();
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
    loop {
        let message = match event::read() {
            Ok(Event::Key(key)) if key.kind == KeyEventKind::Release => continue,
            Ok(Event::Key(key))
                if key.code == KeyCode::Char('z') && key.modifiers == KeyModifiers::CONTROL =>
            {
                Message::Suspend
            }
            Ok(Event::Mouse(mouse))
                if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Up(_)) =>
            {
                continue;
            }
            Ok(Event::Resize(..)) => Message::Resize,
            Ok(event) => Message::Input(event),
            Err(_) => return drop(messages.send(Message::Stop)),
        };
        if messages.send(message).is_err() {
            return;
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::sync::mpsc::Sender;
    use std::thread;

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use super::Message;

    /// Asks the game to stop on a signal, or when the terminal hangs up without sending one.
    pub fn watch(messages: &Sender<Message>) -> io::Result<()> {
        let (mut signals, on_signal, on_hang_up) =
            (Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?, messages.clone(), messages.clone());
        thread::Builder::new().name("signals".into()).spawn(move || {
            signals.forever().for_each(|_| drop(on_signal.send(Message::Stop)));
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
