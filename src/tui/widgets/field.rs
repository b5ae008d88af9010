//! One line of typed text.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use tui_input::InputRequest;

use crate::domain::ids::printable;
use crate::store::stable_code;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::input::{KeyCode, KeyEvent};

const MOST_CHARS: usize = 40;
/// Enough for a message that is too long to be told so.
pub const MOST_CODE_CHARS: usize = stable_code::MOST_TEXT_BYTES + 1;

#[derive(Debug, Clone)]
pub struct Field {
    input: tui_input::Input,
    /// Its text is only a suggestion, which the first edit replaces.
    is_suggested: bool,
    pub takes_a_code: bool,
    most_chars: usize,
}

impl Field {
    pub fn holding(most_chars: usize) -> Self {
        Self { input: tui_input::Input::default(), is_suggested: false, takes_a_code: false, most_chars }
    }

    pub fn suggesting(text: impl Into<String>) -> Self {
        Self { input: tui_input::Input::new(text.into()), is_suggested: true, ..Self::holding(MOST_CHARS) }
    }

    pub fn for_a_code() -> Self {
        Self { takes_a_code: true, ..Self::holding(MOST_CHARS) }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: KeyEvent) {
        use InputRequest::*;
        let Some(request) = edit_for(key) else { return };
        if matches!(request, InsertChar(typed) if printable(typed) != typed) {
            return;
        }
        let is_a_move = matches!(
            request,
            GoToPrevChar | GoToNextChar | GoToPrevWord | GoToNextWord | GoToStart | GoToEnd
        );
        if std::mem::take(&mut self.is_suggested) && !is_a_move {
            self.input.reset();
        }
        let most = if self.takes_a_code { MOST_CODE_CHARS } else { self.most_chars };
        if !matches!(request, InsertChar(_) | Yank) || self.text().chars().count() < most {
            self.input.handle(request);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, is_entered: bool) {
        let theme = canvas.theme;
        canvas.append(&mut area, Line::styled("[", theme.faint));
        canvas.put(area.cut_right(1), Line::styled("]", theme.faint));
        let scroll =
            if is_entered { self.input.visual_scroll(area.width.saturating_sub(1).into()) } else { 0 };
        let mut passed = 0;
        let shown = self.text().chars().skip_while(|&character| {
            passed += unicode_width::UnicodeWidthChar::width(character).unwrap_or(0);
            passed <= scroll
        });
        let written = canvas.put(area, Line::styled(shown.collect::<String>(), theme.strong));
        if is_entered {
            area.cut_left(self.input.visual_cursor().saturating_sub(scroll) as u16);
            canvas.cursor = Some(area.as_position());
            let marked = if self.is_suggested && !written.is_empty() { written } else { area.cut_left(1) };
            canvas.tint(marked, theme.accent.add_modifier(Modifier::REVERSED));
        }
    }
}

/// The keys of a shell's line editor.
fn edit_for(key: KeyEvent) -> Option<InputRequest> {
    use InputRequest::*;
    use KeyCode::*;
    Some(match (key.code, key.control, key.alt) {
        // Windows reports AltGr as both.
        (Char(typed), false, false) | (Char(typed), true, true) => InsertChar(typed),
        (Backspace, false, false) | (Char('h'), true, false) => DeletePrevChar,
        (Backspace, false, true) | (Char('w'), true, false) => DeletePrevWord,
        (Delete, false, false) => DeleteNextChar,
        (Delete, true, false) => DeleteNextWord,
        (Char('u'), true, false) => DeleteLine,
        (Char('k'), true, false) => DeleteTillEnd,
        (Char('y'), true, false) => Yank,
        (Left, false, false) | (Char('b'), true, false) => GoToPrevChar,
        (Right, false, false) | (Char('f'), true, false) => GoToNextChar,
        (Left, true, false) => GoToPrevWord,
        (Right, true, false) => GoToNextWord,
        (Home, false, false) | (Char('a'), true, false) => GoToStart,
        (End, false, false) | (Char('e'), true, false) => GoToEnd,
        _ => return None,
    })
}
