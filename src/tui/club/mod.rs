//! The screen of a visitor to a server: the lobby, with every other screen over it.

mod chat;
mod code;
mod hall;
mod seated;
mod street;

use std::io::Write;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Instant;

use hall::Hall;

use super::app::App;
use super::link::{Link, Message};
use super::ui::Ui;
use crate::club::Member;
use crate::club::lobby::Lobby;
use crate::session::{ExitMessage, open_settings};
use crate::terminal::{Abilities, ascii};
use crate::text::{Locale, say};

/// Runs until the visitor quits or is sent away, a write fails, or [`Message::Stop`] comes. Gives the last words,
/// for when their terminal has been given back.
pub fn visit(
    member: Member,
    locale: Locale,
    abilities: Abilities,
    size: (u16, u16),
    out: &mut dyn Write,
    (waker, messages): (Sender<Message>, Receiver<Message>),
) -> Option<String> {
    let lobby = Rc::new(Lobby::enter(member, locale));
    let (settings, notice) = open_settings(&lobby.surroundings);
    let redraw = move || drop(waker.send(Message::Redraw));
    let mut ui = Ui::new(lobby.surroundings.clone(), abilities, settings, redraw);
    ui.notice = notice;
    let mut app = open(Rc::clone(&lobby), ui);
    // An error means that the link has dropped, which ends the visit like a quit.
    let _ = Link::new(out, size, None).serve(&mut app, &messages);
    let dismissal = lobby.member().dismissal().map(|dismissal| dismissal.describe(&app.ui.text));
    let farewell = dismissal.unwrap_or_else(|| say!(app.ui.text, "lobby-farewell"));
    let is_ascii = app.ui.settings.ascii || !app.ui.surroundings.locale.is_utf8;
    let of_a_game =
        app.close().map(|(ExitMessage::Saved(words) | ExitMessage::NotSaved(words))| words + "\n");
    let words = of_a_game.unwrap_or_default() + &farewell;
    Some(if is_ascii { ascii::spell(&words) } else { words })
}

pub(super) fn open(lobby: Rc<Lobby>, ui: Ui) -> App {
    lobby.member().on_change(ui.redrawer());
    let hall = Hall::new(lobby, &ui);
    let mut app = App::opening_on(Box::new(hall), ui);
    // Someone whose link dropped has their game in the very first frame.
    app.wake(Instant::now());
    app
}
