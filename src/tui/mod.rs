//! The full-screen game. Drawing only reads; every change goes through a session's commands.

mod app;
mod ascii;
mod canvas;
mod chrome;
mod dialogs;
mod keys;
mod painter;
mod pane;
mod screens;
mod tabs;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod widgets;

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Instant;

use app::App;
use terminal::{Message, Terminal};
use ui::Ui;

use crate::session::{Launch, Parting};
use crate::store::Home;
use crate::store::settings::Settings;

/// Whether the terminal can show a full screen at all.
pub fn is_possible() -> bool {
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Runs until the player quits or the terminal goes away. Gives what is left to say: the parting
/// words of the last game, or why it could not be saved.
pub fn run(
    home: Home,
    settings: Settings,
    launch: Launch,
    notice: Option<String>,
) -> io::Result<Option<Parting>> {
    let (sender, messages) = mpsc::channel();
    let waker = sender.clone();
    let mut ui = Ui::new(home, settings, move || drop(waker.send(Message::Redraw)));
    ui.notice = notice.or(ui.notice.take());
    let mut app = App::new(ui, launch);
    let mut terminal = Terminal::enter(sender)?;
    serve(&mut app, &mut terminal, &messages);
    drop(terminal);
    Ok(app.close())
}

/// Sleeps until there is input or a screen asks to be woken, so an idle game uses no CPU.
fn serve(app: &mut App, terminal: &mut Terminal, messages: &mpsc::Receiver<Message>) {
    while !app.is_done() {
        if terminal.draw(app.wants_mouse(), |buffer| app.draw(buffer)).is_err() {
            return;
        }
        let first = match app.wake_at() {
            Some(when) => messages.recv_timeout(when.saturating_duration_since(Instant::now())),
            None => messages.recv().map_err(RecvTimeoutError::from),
        };
        match first {
            Ok(Message::Input(event)) => app.handle(&event),
            Ok(Message::Suspend) if terminal.suspend().is_ok() => {}
            Ok(Message::Resize) if terminal.resize().is_ok() => {}
            Ok(Message::Redraw) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Message::Stop | Message::Suspend | Message::Resize) | Err(RecvTimeoutError::Disconnected) => {
                return;
            }
        }
        app.wake(Instant::now());
    }
}
