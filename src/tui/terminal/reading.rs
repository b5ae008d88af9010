//! Reads the terminal with crossterm, and puts what it sent in the screen's own terms.

use std::io;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crossterm::event::{self as sent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::terminal::stops::Whom;
use crate::tui::input::{Event, KeyCode, KeyEvent, MouseAction, Stroke};
use crate::tui::link::Message;

/// More events than this are not gathered before the screen hears of them.
const LONGEST_BURST: usize = 4096;

pub fn pass_on(messages: &Sender<Message>) {
    while let Ok(burst) = read_burst() {
        if messages_of(burst, Instant::now()).into_iter().any(|message| messages.send(message).is_err()) {
            return;
        }
    }
    let _ = messages.send(Message::Stop);
}

/// Waits for an event, and takes with it all that have arrived by then.
fn read_burst() -> io::Result<Vec<sent::Event>> {
    let mut burst = vec![sent::read()?];
    while burst.len() < LONGEST_BURST && sent::poll(Duration::ZERO)? {
        burst.push(sent::read()?);
    }
    #[cfg(unix)]
    discard_the_rest_of_a_flood(&burst);
    Ok(burst)
}

/// Crossterm reads one bufferful for each arrival, so the end of a long paste would come with a later key.
#[cfg(unix)]
fn discard_the_rest_of_a_flood(burst: &[sent::Event]) {
    /// The fewest characters that can fill crossterm's buffer of 1,024 bytes.
    const FLOOD: usize = 256;
    if burst.iter().filter(|event| event.is_key()).count() >= FLOOD {
        let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    }
}

fn messages_of(burst: Vec<sent::Event>, at: Instant) -> Vec<Message> {
    let (mut input, mut messages) = (Vec::new(), Vec::new());
    for event in burst {
        match event {
            sent::Event::Key(key) => match key_of(key) {
                key if key.is_control('z') => messages.push(Message::Suspend(Whom::WholeJob)),
                key => input.push(Event::Key(key)),
            },
            sent::Event::Paste(text) => input.push(Event::Paste(text)),
            sent::Event::Mouse(mouse) => {
                let place = Position::new(mouse.column, mouse.row);
                input.extend(action_of(mouse.kind).map(|action| Event::Mouse(action, place)));
            }
            // On Unix the signal tells of it, and sizes from two threads could arrive out of order.
            sent::Event::Resize(..) if !cfg!(unix) => messages.push(Message::Resize(super::size())),
            _ => {}
        }
    }
    messages.extend((!input.is_empty()).then_some(Message::Input(input, at)));
    messages
}

fn key_of(key: sent::KeyEvent) -> KeyEvent {
    use sent::KeyCode::*;
    let code = match key.code {
        Char(character) => KeyCode::Char(character),
        F(number) => KeyCode::F(number),
        Up => KeyCode::Up,
        Down => KeyCode::Down,
        Left => KeyCode::Left,
        Right => KeyCode::Right,
        PageUp => KeyCode::PageUp,
        PageDown => KeyCode::PageDown,
        Home => KeyCode::Home,
        End => KeyCode::End,
        Enter => KeyCode::Enter,
        Esc => KeyCode::Esc,
        Tab => KeyCode::Tab,
        BackTab => KeyCode::BackTab,
        Backspace => KeyCode::Backspace,
        Delete => KeyCode::Delete,
        _ => KeyCode::Other,
    };
    let stroke = match key.kind {
        KeyEventKind::Press => Stroke::Press,
        KeyEventKind::Repeat => Stroke::Repeat,
        KeyEventKind::Release => Stroke::Release,
    };
    let [control, alt] = [KeyModifiers::CONTROL, KeyModifiers::ALT].map(|one| key.modifiers.contains(one));
    KeyEvent { code, control, alt, stroke }
}

fn action_of(kind: MouseEventKind) -> Option<MouseAction> {
    match kind {
        MouseEventKind::Down(MouseButton::Left) => Some(MouseAction::Click),
        MouseEventKind::Drag(MouseButton::Left) => Some(MouseAction::Drag),
        MouseEventKind::Down(MouseButton::Right) => Some(MouseAction::RightClick),
        MouseEventKind::ScrollUp => Some(MouseAction::WheelUp),
        MouseEventKind::ScrollDown => Some(MouseAction::WheelDown),
        _ => None,
    }
}
