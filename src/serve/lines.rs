//! Keys as lines, for plain mode. It does what a terminal's driver does at home: echo, erase, and end the input.

use super::limits::MOST_TEXT_BYTES;
use crate::domain::ids::printable;
use crate::plain::Heard;
use crate::tui::{Event, KeyCode, KeyEvent};

const RUB_OUT: &str = "\x08 \x08";

#[derive(Default)]
pub struct Lines {
    line: String,
    follows_return: bool,
}

impl Lines {
    /// What was finished, and what to show for it.
    pub fn read(&mut self, events: Vec<Event>) -> (Vec<Heard>, String) {
        let mut echo = String::new();
        let mut press = |event| if let Event::Key(key) = event { self.press(key, &mut echo) } else { None };
        (events.into_iter().filter_map(&mut press).collect(), echo)
    }

    /// A script's last line may lack its ending.
    pub fn rest(&mut self) -> Option<Heard> {
        (!self.line.is_empty()).then(|| Heard::Line(std::mem::take(&mut self.line)))
    }

    fn press(&mut self, key: KeyEvent, echo: &mut String) -> Option<Heard> {
        let follows_return = std::mem::replace(&mut self.follows_return, key.code == KeyCode::Enter);
        match (key.code, key.control) {
            // A line feed is read as Ctrl-J.
            (KeyCode::Char('j'), true) if follows_return => {}
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                echo.push('\n');
                return Some(Heard::Line(std::mem::take(&mut self.line)));
            }
            (KeyCode::Char('c'), true) => return Some(Heard::End),
            (KeyCode::Char('d'), true) if self.line.is_empty() => return Some(Heard::End),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                echo.extend(self.line.pop().map(|_| RUB_OUT))
            }
            (KeyCode::Char('u'), true) => echo.extend(self.line.drain(..).map(|_| RUB_OUT)),
            (KeyCode::Char(typed), false) if self.line.len() < MOST_TEXT_BYTES => {
                self.line.push(printable(typed));
                echo.push(printable(typed));
            }
            _ => {}
        }
        None
    }
}
