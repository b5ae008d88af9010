//! Lines in and lines out, over any channel of lines and any writer.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender};
use std::time::Duration;

use super::stdio::Stdio;
use crate::domain::ids::printable;
use crate::session::table::Listener;
use crate::store::files::decode;
use crate::terminal::ascii;
use crate::text::{Text, say};

/// The rest of a longer line is dropped. A message with a code in it may be as long as this.
const MOST_READ_BYTES: u64 = 64 * 1024;

pub enum Heard {
    /// As it was typed, without its ending.
    Line(String),
    NotText,
    /// Something has changed at the table or in the lobby.
    Woken,
    /// The input ended, a signal came, or nobody reads the output any more.
    End,
}

pub struct Console {
    heard: Receiver<Heard>,
    /// What was typed while the game was busy, and has not been asked for yet.
    typed_ahead: RefCell<VecDeque<Heard>>,
    out: RefCell<Box<dyn Write>>,
    has_ended: Cell<bool>,
    stdio: Option<Stdio>,
    waker: Arc<Listener>,
    /// Whether a waking is on its way. One is enough, and more would crowd out the player's lines.
    is_woken: Arc<AtomicBool>,
    /// Whether the lines come from a keyboard, and not from a script.
    pub is_typed: bool,
    /// Whether a typed answer shows beside its prompt, and ends the line.
    pub echoes: bool,
    pub is_ascii: bool,
}

impl Console {
    /// At first it is taken to be a pair of pipes.
    pub fn new(heard: Receiver<Heard>, out: Box<dyn Write>, stdio: Option<Stdio>) -> Self {
        Self {
            heard,
            typed_ahead: RefCell::default(),
            out: RefCell::new(out),
            has_ended: Cell::new(false),
            stdio,
            waker: Arc::new(|| {}),
            is_woken: Arc::default(),
            is_typed: false,
            echoes: false,
            is_ascii: false,
        }
    }

    /// `sender` leads to this console's own channel. If that is full, the console has a line to wake it.
    pub fn woken_through(self, sender: SyncSender<Heard>) -> Self {
        let is_woken = Arc::clone(&self.is_woken);
        let wake = move || {
            if !is_woken.swap(true, Ordering::SeqCst) && sender.try_send(Heard::Woken).is_err() {
                is_woken.store(false, Ordering::SeqCst);
            }
        };
        Self { waker: Arc::new(wake), ..self }
    }

    pub fn waker(&self) -> Arc<Listener> {
        Arc::clone(&self.waker)
    }

    pub fn write(&self, lines: &str, text: &Text) {
        lines.lines().for_each(|line| self.put(&speakable(line, text), "\n"));
    }

    /// A waking ends the question only if it `has_news`.
    pub fn ask(&self, prompt: &str, text: &Text, has_news: impl Fn() -> bool) -> Heard {
        self.put(&speakable(prompt, text), if self.echoes { " " } else { "\n" });
        let heard = loop {
            match self.wait() {
                Heard::Woken if !has_news() => {}
                heard => break heard,
            }
        };
        if self.echoes && matches!(heard, Heard::End | Heard::Woken) {
            self.put("", "\n");
        }
        heard
    }

    pub fn wait(&self) -> Heard {
        let heard =
            if self.has_ended.get() { Heard::End } else { self.hear(Duration::MAX).unwrap_or(Heard::End) };
        self.stdio.as_ref().inspect(|stdio| _ = stdio.stops.account());
        heard
    }

    fn hear(&self, patience: Duration) -> Option<Heard> {
        let heard =
            self.typed_ahead.borrow_mut().pop_front().or_else(|| self.heard.recv_timeout(patience).ok());
        match heard {
            Some(Heard::Woken) => self.is_woken.store(false, Ordering::SeqCst),
            // A console that holds a sender of its own hears the end only once.
            Some(Heard::End) => self.has_ended.set(true),
            _ => {}
        }
        heard
    }

    /// For a game that is busy, so it never waits. A pipe is a script, whose lines keep their turn.
    pub fn is_asked_to_end(&self, means_quit: impl Fn(&str) -> bool) -> bool {
        let mut typed_ahead = self.typed_ahead.borrow_mut();
        if self.is_typed {
            typed_ahead.extend(self.heard.try_iter());
        }
        let asks = |heard: &Heard| match heard {
            Heard::Line(line) => means_quit(line),
            Heard::NotText | Heard::Woken => false,
            Heard::End => true,
        };
        self.has_ended.get()
            || self.stdio.as_ref().is_some_and(Stdio::was_signalled)
            || typed_ahead.iter().any(asks)
    }

    /// On a terminal, takes the lines that follow an answer faster than anyone types. There are some only if the
    /// answer was the start of a paste. Empty lines are only Enter held down. A pipe is a script, and is obeyed.
    pub fn rest_of_paste(&self) -> Vec<String> {
        const QUICKEST_ANSWER: Duration = Duration::from_millis(50);
        let mut lines = Vec::new();
        while self.is_typed
            && let Some(heard) = self.hear(QUICKEST_ANSWER)
        {
            match heard {
                Heard::Line(line) if line.trim().is_empty() => {}
                Heard::Line(line) => lines.push(line),
                Heard::NotText => lines.push(char::REPLACEMENT_CHARACTER.into()),
                Heard::Woken | Heard::End => {}
            }
        }
        lines
    }

    /// The terminal holds back a paste's last line until Enter, which would make it the next answer.
    pub fn drop_unfinished_line(&self) {
        self.stdio.iter().for_each(Stdio::discard_unread_input);
        if self.echoes {
            self.put("", "\n");
        }
    }

    fn put(&self, words: &str, end: &str) {
        let words = if self.is_ascii { &ascii::spell(words) } else { words };
        let mut out = self.out.borrow_mut();
        if write!(out, "{words}{end}").and_then(|()| out.flush()).is_err() {
            self.has_ended.set(true);
        }
    }
}

/// A line without the screen's ornaments, and without anything that a terminal would obey.
fn speakable(line: &str, text: &Text) -> String {
    let is_ornament = |mark: &char| matches!(mark, '\u{2500}'..='\u{25ff}' | '★');
    let line = line.replace(" · ", "; ").replace('→', &say!(text, "plain-becomes"));
    let line = spell_dashes(&line, text);
    let line: String = line.chars().filter(|mark| !is_ornament(mark)).map(printable).collect();
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A reader skips the dash of a score or a range, so `3–1` becomes `3 to 1`.
fn spell_dashes(line: &str, text: &Text) -> String {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let join = |before: String, after: String| match before.ends_with(is_digit) && after.starts_with(is_digit)
    {
        true => say!(text, "spoken-score", one = before, other = after),
        false => format!("{before}–{after}"),
    };
    line.split('–').map(str::to_owned).reduce(join).unwrap_or_default()
}

/// The start of an over-long line is handed over before its end comes, and the rest of it is dropped unread.
pub fn read_lines(input: &mut dyn BufRead, sender: &SyncSender<Heard>) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input.take(MOST_READ_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let heard = decode(&line)
            .map_or(Heard::NotText, |typed| Heard::Line(typed.trim_end_matches(['\r', '\n']).into()));
        sender.send(heard).map_err(io::Error::other)?;
        if line.len() as u64 == MOST_READ_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
}
