//! The full-screen game. Drawing only reads; every change goes through a session's commands.

mod app;
mod canvas;
mod career;
mod chrome;
mod classic;
mod dialogs;
mod flourish;
mod input;
mod keymap;
mod keys;
mod layout;
mod night;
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
use std::sync::mpsc;
use std::time::Instant;

use app::App;
use input::Interpreter;
use terminal::{Message, Terminal};
use ui::Ui;

use crate::session::{Launch, Parting};
use crate::store::Home;
use crate::store::settings::Settings;
use crate::terminal::{Abilities, ascii};
use crate::text::Locale;

/// Whether the terminal can show a full screen at all.
pub fn is_possible() -> bool {
    Abilities::current().moves_cursor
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
    ui.notice = notice.into_iter().chain(ui.notice.take()).reduce(|first, second| first + " " + &second);
    // Held until the terminal has been given back, so that the screen never waits for a bot's last second.
    let _farewell = if let Launch::Play(session) = &launch { Some(session.farewell()) } else { None };
    let mut app = App::new(ui, launch);
    let mut terminal = Terminal::enter(sender)?;
    // An error means that the terminal has gone, which ends the game like a quit.
    let _ = serve(&mut app, &mut terminal, &messages);
    drop(terminal);
    let is_ascii = app.ui.settings.ascii || !Locale::current().is_utf8;
    let mut parting = app.close();
    if let (Some(Parting::Saved(words) | Parting::NotSaved(words)), true) = (&mut parting, is_ascii) {
        *words = ascii::spell(words);
    }
    Ok(parting)
}

/// Sleeps until there is input or a screen asks to be woken, so an idle game uses no CPU.
fn serve(app: &mut App, terminal: &mut Terminal, messages: &mpsc::Receiver<Message>) -> io::Result<()> {
    let mut interpreter = Interpreter::new(Instant::now());
    // A frame follows each gesture, since the next may be a click on it.
    let mut may_have_more = false;
    while !app.is_done() {
        terminal.draw(app.wants_mouse(), |buffer| app.draw(buffer))?;
        let wake_at = [app.wake_at(), interpreter.wake_at(), may_have_more.then(Instant::now)];
        let first = match wake_at.into_iter().flatten().min() {
            Some(when) => messages.recv_timeout(when.saturating_duration_since(Instant::now())).ok(),
            None => Some(messages.recv().map_err(io::Error::other)?),
        };
        let now = Instant::now();
        let mut was_stopped = terminal.resume_if_stopped()?;
        for message in first.into_iter().chain(messages.try_iter()) {
            match message {
                Message::Input(burst, at) => interpreter.hear(burst, at),
                Message::Suspend(whom) => {
                    terminal.suspend(whom);
                    was_stopped |= terminal.resume_if_stopped()?;
                }
                Message::Resize => terminal.resize(),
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
