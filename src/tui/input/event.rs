//! What a terminal sends, whichever library has read its bytes.

use ratatui::layout::Position;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    Key(KeyEvent),
    Paste(String),
    Mouse(MouseAction, Position),
}

/// Shift shows only in the character that it makes, and in `BackTab`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyEvent {
    pub code: KeyCode,
    pub control: bool,
    pub alt: bool,
    pub stroke: Stroke,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeyCode {
    Char(char),
    F(u8),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    /// It can be bound to nothing, but still skips a scene.
    Other,
}

/// Most terminals report only presses.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stroke {
    Press,
    Repeat,
    Release,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MouseAction {
    Click,
    Drag,
    RightClick,
    WheelUp,
    WheelDown,
}

impl Event {
    /// Its key, if it is such a stroke of one.
    pub fn key(&self, stroke: Stroke) -> Option<KeyCode> {
        match self {
            Self::Key(key) if key.stroke == stroke => Some(key.code),
            _ => None,
        }
    }
}

impl KeyCode {
    pub fn as_char(self) -> Option<char> {
        if let Self::Char(character) = self { Some(character) } else { None }
    }
}

impl KeyEvent {
    pub fn is_control(self, letter: char) -> bool {
        self.code == KeyCode::Char(letter) && self.control && !self.alt
    }
}

impl From<KeyCode> for KeyEvent {
    fn from(code: KeyCode) -> Self {
        Self { code, control: false, alt: false, stroke: Stroke::Press }
    }
}
