//! The real loop, twice at once in one process, over writers in memory.

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant, SystemTime};

use tempfile::TempDir;

use super::*;
use crate::session::{ExitMessage, Launch};
use crate::store;
use crate::text::Locale;
use crate::tui::app::App;
use crate::tui::link::{Link, Message};
use crate::tui::ui::Ui;

struct Wire(Sender<Vec<u8>>);

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes.to_vec()).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Visitor {
    messages: Sender<Message>,
    frames: Receiver<Vec<u8>>,
    terminal: vt100::Parser,
    heard: Vec<u8>,
    sitting: JoinHandle<Option<ExitMessage>>,
    folder: TempDir,
}

impl Visitor {
    /// `variables` are as a shell sets them.
    fn arrive(variables: &'static str, (columns, rows): (u16, u16), now: fn() -> SystemTime) -> Self {
        let variable = move |name: &str| {
            variables.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        let folder = tempfile::tempdir().unwrap();
        let surroundings = Surroundings {
            locale: Locale::read(variable),
            account: variable("USER").and_then(|name| name.parse().ok()),
            clock: Clock::new(now),
            ..Surroundings::at(folder.path())
        };
        let ((messages, inbox), (wire, frames)) = (mpsc::channel(), mpsc::channel());
        let waker = messages.clone();
        let sitting = thread::spawn(move || {
            let settings = Settings { motion: false, ..Settings::default() };
            let redraw = move || drop(waker.send(Message::Redraw));
            let ui = Ui::new(surroundings, Abilities::read(variable), settings, redraw);
            let mut app = App::new(ui, Launch::Title);
            let _ = Link::new(&mut Wire(wire), (columns, rows), None).serve(&mut app, &inbox);
            app.close()
        });
        let terminal = vt100::Parser::new(NonZero::new(rows).unwrap(), NonZero::new(columns).unwrap(), 0);
        Self { messages, frames, terminal, heard: Vec::new(), sitting, folder }
    }

    fn press(&mut self, key: KeyCode) -> &mut Self {
        self.messages.send(Message::Input(vec![Sent::Key(key.into())], Instant::now())).unwrap();
        self
    }

    #[track_caller]
    fn sees(&mut self, phrase: &str) -> &mut Self {
        while !self.terminal.screen().contents().contains(phrase) {
            let Ok(frame) = self.frames.recv_timeout(Duration::from_secs(60)) else {
                panic!("never saw {phrase:?} on:\n{}", self.terminal.screen().contents());
            };
            self.terminal.process(&frame);
            self.heard.extend(frame);
        }
        self
    }

    fn last_row(&self) -> String {
        self.terminal.screen().rows(0, u16::MAX).last().unwrap()
    }

    fn has_had_256_colours(&self) -> bool {
        String::from_utf8_lossy(&self.heard).contains("38;5;")
    }
}

fn on_day(days: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(days * 86_400)
}

#[test]
fn two_screens_in_one_process_each_keep_to_their_own_surroundings() {
    let mut ada = Visitor::arrive("LANG=en_US.UTF-8 TERM=xterm-256color USER=ada", (80, 24), || on_day(0));
    let mut bo = Visitor::arrive("LANG=es_ES.UTF-8 TERM=vt100 NO_COLOR=1 USER=bo", (120, 40), || on_day(31));
    ada.sees("1970-01-01").press(KeyCode::Char('n')).sees("[ada");
    bo.sees("1970-02-01").press(KeyCode::Char('n')).sees("[bo");
    ada.press(KeyCode::Enter).sees("$10,000.00");
    bo.press(KeyCode::Enter).sees("10.000,00");
    assert!(ada.last_row().contains("q quit") && bo.last_row().contains("q salir"));
    assert!(ada.has_had_256_colours() && !ada.heard.is_ascii());
    assert!(!bo.has_had_256_colours() && bo.heard.is_ascii());

    // No shell stands behind a link, so Ctrl-Z stops nobody.
    bo.messages.send(Message::Suspend(crate::terminal::stops::Whom::WholeJob)).unwrap();
    bo.messages.send(Message::Resize((60, 20))).unwrap();
    bo.sees("terminal mide");
    // One quits, and the other's link drops.
    ada.press(KeyCode::Char('q'));
    drop(bo.frames);
    let _ = bo.messages.send(Message::Resize((120, 40)));
    for (sitting, folder, name) in [(ada.sitting, ada.folder, "ada"), (bo.sitting, bo.folder, "bo")] {
        assert!(matches!(sitting.join().unwrap(), Some(ExitMessage::Saved(_))));
        let saved = store::load(folder.path().join("saves/game-1.json")).unwrap();
        assert_eq!(saved.current_view().me().name.as_str(), name);
    }
}
