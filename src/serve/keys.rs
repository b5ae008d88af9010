//! A channel's bytes as keys, clicks and pastes.

use std::time::{Duration, Instant};

use ratatui::layout::Position;
use termina::Parser;
use termina::event::{self as sent, KeyEventKind, Modifiers, MouseButton, MouseEventKind};

use super::limits::MOST_TEXT_BYTES;
use crate::tui::{Event, KeyCode, KeyEvent, MouseAction, Stroke};

const ESCAPE: u8 = 0x1b;
const START_OF_PASTE: &[u8] = b"\x1b[200~";
/// Longer than any key or click.
const LONGEST_SEQUENCE: usize = 32;
/// For the rest of a sequence.
const PATIENCE: Duration = Duration::from_secs(2);

/// Termina's parser would wait for the end of a sequence for ever, keeping every byte, and Alt-] is enough to begin
/// one. This gives up on a sequence that is too long, too slow, or interrupted by the next.
#[derive(Default)]
pub struct Keys {
    parser: Parser,
    /// The bytes since the last event, which is at least what the parser holds.
    unfinished: Vec<u8>,
    last_heard: Option<Instant>,
}

impl Keys {
    pub fn read(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        if self.last_heard.replace(now).is_some_and(|last| now > last + PATIENCE) {
            self.start_over();
        }
        let mut events = Vec::new();
        for (place, &byte) in bytes.iter().enumerate() {
            let is_lost = match self.unfinished.as_slice() {
                paste if paste.starts_with(START_OF_PASTE) => paste.len() >= MOST_TEXT_BYTES,
                [] | [ESCAPE] => false,
                sequence => byte == ESCAPE || sequence.len() >= LONGEST_SEQUENCE,
            };
            if is_lost {
                self.start_over();
            }
            self.unfinished.push(byte);
            self.parser.parse(&[byte], place + 1 < bytes.len());
            if let Some(event) = self.parser.pop() {
                self.unfinished.clear();
                events.extend(event_of(event));
            }
        }
        events
    }

    fn start_over(&mut self) {
        if !self.unfinished.is_empty() {
            (self.parser, self.unfinished) = Default::default();
        }
    }
}

fn event_of(event: sent::Event) -> Option<Event> {
    match event {
        sent::Event::Key(key) => Some(Event::Key(key_of(key))),
        sent::Event::Paste(text) => Some(Event::Paste(text)),
        sent::Event::Mouse(mouse) => {
            Some(Event::Mouse(action_of(mouse.kind)?, Position::new(mouse.column, mouse.row)))
        }
        _ => None,
    }
}

fn key_of(key: sent::KeyEvent) -> KeyEvent {
    use sent::KeyCode::*;
    let code = match key.code {
        Char(character) => KeyCode::Char(character),
        Function(number) => KeyCode::F(number),
        Up => KeyCode::Up,
        Down => KeyCode::Down,
        Left => KeyCode::Left,
        Right => KeyCode::Right,
        PageUp => KeyCode::PageUp,
        PageDown => KeyCode::PageDown,
        Home => KeyCode::Home,
        End => KeyCode::End,
        Enter => KeyCode::Enter,
        Escape => KeyCode::Esc,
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
    let [control, alt] = [Modifiers::CONTROL, Modifiers::ALT].map(|one| key.modifiers.contains(one));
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

#[cfg(test)]
mod tests;
