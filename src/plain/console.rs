//! Lines in and lines out, on a terminal or through pipes.

use std::borrow::Cow;
use std::cell::Cell;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::domain::ids::printable;
use crate::store::encoding::with_windows_1252;
use crate::store::settings::Settings;
use crate::terminal::ascii;
use crate::terminal::stops::Stops;
use crate::text::{Locale, Text, say};

/// The rest of a longer line is dropped. A message with a code in it may be as long as this.
const MOST_READ_BYTES: u64 = 64 * 1024;

pub enum Heard {
    /// As it was typed, without its ending.
    Line(String),
    /// The input ended, a signal came, or nobody reads the output any more.
    End,
}

pub struct Console {
    heard: Receiver<Heard>,
    has_ended: Cell<bool>,
    /// Whether a typed answer shows beside its prompt, and ends the line.
    echoes: bool,
    is_ascii: bool,
    stops: Arc<Stops>,
}

impl Console {
    pub fn open(settings: &Settings) -> io::Result<Self> {
        let (sender, heard) = mpsc::sync_channel(0);
        let stops = Arc::new(Stops::watch()?);
        watch_signals(sender.clone())?;
        #[cfg(unix)]
        watch_stops(Arc::clone(&stops))?;
        // Never joined: after a signal, the read does not return.
        thread::Builder::new().name("input".into()).spawn(move || {
            let _ = read_lines(&sender);
            let _ = sender.send(Heard::End);
        })?;
        let echoes = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_ascii = settings.ascii || !Locale::current().is_utf8;
        Ok(Self { heard, has_ended: Cell::new(false), echoes, is_ascii, stops })
    }

    pub fn write(&self, lines: &str, text: &Text) {
        lines.lines().for_each(|line| self.put(&speakable(line, text), "\n"));
    }

    pub fn ask(&self, prompt: &str, text: &Text) -> Heard {
        self.put(&speakable(prompt, text), if self.echoes { " " } else { "\n" });
        let heard = if self.has_ended.get() { Heard::End } else { self.heard.recv().unwrap_or(Heard::End) };
        self.stops.account();
        if self.echoes && matches!(heard, Heard::End) {
            self.put("", "\n");
        }
        heard
    }

    /// On a terminal, takes the lines that follow an answer faster than anyone types. There are some only if the
    /// answer was the start of a paste. Empty lines are only Enter held down. A pipe is a script, and is obeyed.
    pub fn rest_of_paste(&self) -> Vec<String> {
        const QUICKEST_ANSWER: std::time::Duration = std::time::Duration::from_millis(50);
        let mut lines = Vec::new();
        while io::stdin().is_terminal()
            && let Ok(heard) = self.heard.recv_timeout(QUICKEST_ANSWER)
        {
            match heard {
                Heard::Line(line) if line.trim().is_empty() => {}
                Heard::Line(line) => lines.push(line),
                Heard::End => self.has_ended.set(true),
            }
        }
        lines
    }

    /// The terminal holds back a paste's last line until Enter, which would make it the next answer.
    pub fn drop_unfinished_line(&self) {
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
        if self.echoes {
            self.put("", "\n");
        }
    }

    fn put(&self, words: &str, end: &str) {
        let words = if self.is_ascii { &ascii::spell(words) } else { words };
        let mut out = io::stdout().lock();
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
fn read_lines(sender: &SyncSender<Heard>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(MOST_READ_BYTES).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let typed = decode(&line).trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']).to_owned();
        sender.send(Heard::Line(typed)).map_err(io::Error::other)?;
        if line.len() as u64 == MOST_READ_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
    }
}

/// Outside a UTF-8 locale, what is not UTF-8 is taken for Latin-1, in which `sí` can be typed.
fn decode(line: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(line) {
        Err(_) if !Locale::current().is_utf8 => with_windows_1252(line).into(),
        _ => String::from_utf8_lossy(line),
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
fn watch_signals(sender: SyncSender<Heard>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let watch = move || signals.forever().for_each(|_| drop(sender.send(Heard::End)));
    thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}

/// Here a signal can only raise a flag, which has to be polled.
#[cfg(not(unix))]
fn watch_signals(sender: SyncSender<Heard>) -> io::Result<()> {
    use std::sync::atomic::{AtomicBool, Ordering};

    let was_raised = Arc::new(AtomicBool::new(false));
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
