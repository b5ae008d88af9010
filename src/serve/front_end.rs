//! The screen or plain mode, running for one visitor on a thread of its own. A panic there ends only that thread.

use std::io::{self, BufWriter};
use std::sync::mpsc::{self, Sender, SyncSender, TrySendError};
use std::thread;
use std::time::Instant;

use tokio::sync::oneshot;

use super::channel::{Input, Outgoing};
use super::handshake::Terminal;
use super::limits::MOST_LINES_AHEAD;
use super::lines::Lines;
use super::reason::Reason;
use crate::club::Club;
use crate::club::records::Account;
use crate::plain::{self, Heard};
use crate::terminal::Abilities;
use crate::text::Locale;
use crate::tui::{self, Message};

/// As much as a main thread has. Only what is used takes memory.
const STACK_BYTES: usize = 8 << 20;
/// The alternate screen, no cursor, and marked pastes.
const TAKE_OVER: &str = "\x1b[?1049h\x1b[?25l\x1b[?2004h";
/// The reverse, with the mouse and the colours too.
const GIVE_BACK: &str = "\x1b[?1006l\x1b[?1002l\x1b[?1000l\x1b[?2004l\x1b[0m\x1b[?1049l\x1b[?25h";

/// The front end's last words, if it has any. It is dropped unanswered by a panic.
pub type Finish = oneshot::Receiver<Option<String>>;

pub enum FrontEnd {
    Screen(Sender<Message>),
    Plain { heard: SyncSender<Heard>, lines: Lines, echo: Option<Outgoing> },
}

fn spawn(visit: impl FnOnce() -> Option<String> + Send + 'static) -> io::Result<Finish> {
    let (finished, finish) = oneshot::channel();
    let thread = thread::Builder::new().name("visitor".into()).stack_size(STACK_BYTES);
    thread.spawn(move || drop(finished.send(visit()))).map(|_| finish)
}

impl FrontEnd {
    pub fn start(
        club: Club,
        account: Account,
        terminal: &Terminal,
        out: Outgoing,
    ) -> io::Result<(Self, Finish)> {
        let variable = |name: &str| terminal.variable(name);
        let (locale, abilities) = (Locale::read(variable), Abilities::read(variable));
        if let (Some(size), true) = (terminal.size, abilities.moves_cursor) {
            let (sender, messages) = mpsc::channel();
            let (link, mut out) = ((sender.clone(), messages), out);
            let finish = spawn(move || {
                io::Write::write_all(&mut out, TAKE_OVER.as_bytes()).ok()?;
                tui::visit(club.enter(account), locale, abilities, size, &mut out, link)
            })?;
            return Ok((Self::Screen(sender), finish));
        }
        let ((heard, unread), is_typed) = (mpsc::sync_channel(MOST_LINES_AHEAD), terminal.size.is_some());
        let (link, echo) = ((heard.clone(), unread), is_typed.then(|| out.clone()));
        let finish = spawn(move || {
            plain::visit(club.enter(account), locale, Box::new(BufWriter::new(out)), link, is_typed)
        })?;
        Ok((Self::Plain { heard, lines: Lines::default(), echo }, finish))
    }

    pub async fn pass_on(&mut self, input: Input) -> Result<(), Reason> {
        match (self, input) {
            (Self::Screen(messages), input) => drop(messages.send(match input {
                Input::Events(events) => Message::Input(events, Instant::now()),
                Input::Size(size) => Message::Resize(size),
                Input::End => Message::Stop,
            })),
            (Self::Plain { heard, lines, echo }, input) => {
                let (finished, shown) = match input {
                    Input::Events(events) => lines.read(events),
                    Input::Size(_) => return Ok(()),
                    Input::End => (lines.rest().into_iter().chain([Heard::End]).collect(), String::new()),
                };
                if let Some(out) = echo {
                    out.send(shown.as_bytes()).await?;
                }
                if finished.into_iter().any(|one| matches!(heard.try_send(one), Err(TrySendError::Full(_)))) {
                    return Err(Reason::TooMuchInput);
                }
            }
        }
        Ok(())
    }

    pub fn stop(&self) {
        match self {
            Self::Screen(messages) => drop(messages.send(Message::Stop)),
            Self::Plain { heard, .. } => {
                // It may have to wait its turn behind a script's lines.
                let heard = heard.clone();
                tokio::task::spawn_blocking(move || drop(heard.send(Heard::End)));
            }
        }
    }

    /// What leaves the client's terminal as it was found.
    pub fn undoing(&self) -> &'static str {
        if matches!(self, Self::Screen(_)) { GIVE_BACK } else { "" }
    }
}
