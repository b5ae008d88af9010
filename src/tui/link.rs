//! The screen's loop, over any channel of messages and any writer.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use super::app::App;
use super::input::{Event, Interpreter};
use super::painter::Painter;
use super::terminal::{self, Terminal};
use crate::terminal::USUAL_SIZE;
use crate::terminal::stops::Whom;

/// A frame is kept in memory, so a size that no real window has is not believed.
const LARGEST_SIZE: (u16, u16) = (1000, 500);

pub enum Message {
    /// Events that were read together, and when.
    Input(Vec<Event>, Instant),
    Redraw,
    /// To these columns and rows.
    Resize((u16, u16)),
    Suspend(Whom),
    Stop,
}

/// The way from a screen to its player.
pub struct Link<'a> {
    out: &'a mut dyn Write,
    /// The process's own, if that is where `out` leads. No other has a shell that can stop the game.
    terminal: Option<&'a Terminal>,
    painter: Painter,
    /// What is still to be written. A whole frame leaves in one write.
    frame: Vec<u8>,
    has_mouse: bool,
}

impl<'a> Link<'a> {
    pub fn new(out: &'a mut dyn Write, size: (u16, u16), terminal: Option<&'a Terminal>) -> Self {
        let mut link =
            Self { out, terminal, painter: Painter::default(), frame: Vec::new(), has_mouse: false };
        link.resize(size);
        link
    }

    /// Runs until the player quits, it is told to stop, or a write fails. It sleeps until there is a message
    /// or a screen asks to be woken, so an idle game uses no CPU.
    pub fn serve(mut self, app: &mut App, messages: &Receiver<Message>) -> io::Result<()> {
        let mut interpreter = Interpreter::new(Instant::now());
        // A frame follows each gesture, since the next may be a click on it.
        let mut may_have_more = false;
        while !app.is_done() {
            self.draw(app)?;
            app.rest();
            let wake_at = [app.wake_at(), interpreter.wake_at(), may_have_more.then(Instant::now)];
            let patience = wake_at
                .into_iter()
                .flatten()
                .min()
                .map_or(Duration::MAX, |when| when.saturating_duration_since(Instant::now()));
            let first = match messages.recv_timeout(patience) {
                Err(RecvTimeoutError::Disconnected) => break,
                heard => heard.ok(),
            };
            let now = Instant::now();
            let mut was_stopped = self.resume_if_stopped()?;
            for message in first.into_iter().chain(messages.try_iter()) {
                match message {
                    Message::Input(burst, at) => interpreter.hear(burst, at),
                    Message::Suspend(whom) => {
                        self.terminal.inspect(|terminal| terminal.suspend(whom));
                        was_stopped |= self.resume_if_stopped()?;
                    }
                    Message::Resize(size) => self.resize(size),
                    Message::Redraw => {}
                    Message::Stop => return Ok(()),
                }
            }
            if was_stopped {
                interpreter.resume(Instant::now());
            }
            let next = interpreter.next(now, app);
            may_have_more = next.is_some() && !interpreter.is_empty();
            if let Some((gesture, at)) = next {
                app.handle(gesture, at);
            }
            app.wake(Instant::now());
        }
        Ok(())
    }

    /// A serial line or a container may report no size.
    fn resize(&mut self, reported: (u16, u16)) {
        let size = match reported {
            (columns @ 1.., rows @ 1..) => (columns.min(LARGEST_SIZE.0), rows.min(LARGEST_SIZE.1)),
            _ => USUAL_SIZE,
        };
        self.painter.start_over(size, &mut self.frame);
    }

    fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if self.has_mouse != app.wants_mouse() {
            self.has_mouse = app.wants_mouse();
            terminal::report_mouse(self.has_mouse, &mut self.frame)?;
        }
        let mut cursor = Position::ORIGIN;
        self.painter.paint(|buffer| cursor = app.draw(buffer), &mut self.frame);
        self.painter.rest_cursor(cursor, &mut self.frame);
        self.out.write_all(&self.frame)?;
        self.frame.clear();
        self.out.flush()
    }

    fn resume_if_stopped(&mut self) -> io::Result<bool> {
        let was_stopped = self.terminal.map_or(Ok(false), Terminal::resume_if_stopped)?;
        if was_stopped {
            self.has_mouse = false;
            self.resize(terminal::size());
        }
        Ok(was_stopped)
    }
}
