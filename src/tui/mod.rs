//! The full-screen game. Drawing only reads; every change goes through a session's commands.

mod app;
mod canvas;
mod career;
mod cast;
mod chrome;
mod classic;
#[cfg(feature = "serve")]
mod club;
mod day;
mod dialogs;
mod flourish;
mod input;
mod keymap;
mod keys;
mod layout;
mod link;
mod night;
mod painter;
mod pane;
mod playback;
mod screens;
mod tabs;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod town;
mod ui;
mod widgets;
mod winter;

use std::io;
use std::sync::mpsc;

pub use cast::write_asciicast;
#[cfg(feature = "serve")]
pub use club::visit;
#[cfg(feature = "serve")]
pub use input::{Event, KeyCode, KeyEvent, MouseAction, Stroke};
pub use link::Message;

use app::App;
use link::Link;
use terminal::Terminal;
use ui::Ui;

use crate::session::{ExitMessage, Launch, Surroundings};
use crate::store::settings::Settings;
use crate::terminal::{Abilities, ascii};

/// Runs on the process's terminal, until the player quits or it goes away. Gives what is left to say: the exit
/// message of the last game, or why it could not be saved.
pub fn run(
    surroundings: Surroundings,
    abilities: Abilities,
    settings: Settings,
    launch: Launch,
    notice: Option<String>,
) -> io::Result<Option<ExitMessage>> {
    let (sender, messages) = mpsc::channel();
    let waker = sender.clone();
    let mut ui = Ui::new(surroundings, abilities, settings, move || drop(waker.send(Message::Redraw)));
    ui.notice = notice.into_iter().chain(ui.notice.take()).reduce(|first, second| first + " " + &second);
    // Held until the terminal has been given back, so that the screen never waits for a bot's last second.
    let _farewell = if let Launch::Play(session) = &launch { Some(session.farewell()) } else { None };
    let mut app = App::new(ui, launch);
    let terminal = Terminal::enter(sender, app.ui.surroundings.clock.clone())?;
    // An error means that the terminal has gone, which ends the game like a quit.
    let _ = Link::new(&mut io::stdout(), terminal::size(), Some(&terminal)).serve(&mut app, &messages);
    drop(terminal);
    let is_ascii = app.ui.settings.ascii || !app.ui.surroundings.locale.is_utf8;
    let mut exit_message = app.close();
    if let (Some(ExitMessage::Saved(words) | ExitMessage::NotSaved(words)), true) =
        (&mut exit_message, is_ascii)
    {
        *words = ascii::spell(words);
    }
    Ok(exit_message)
}
