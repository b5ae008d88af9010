//! One line of typed text.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Line;
use tui_input::backend::crossterm::EventHandler;

use crate::domain::ids::printable;
use crate::tui::canvas::{Canvas, Cut};

const MOST_CHARS: usize = 40;

#[derive(Debug, Clone, Default)]
pub struct Field {
    input: tui_input::Input,
    /// Its text is only a suggestion, which the first key replaces.
    is_suggested: bool,
}

impl Field {
    pub fn suggesting(text: impl Into<String>) -> Self {
        Self { input: tui_input::Input::new(text.into()), is_suggested: true }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: KeyEvent) {
        let typed = key.code.as_char().filter(|_| !key.modifiers.contains(KeyModifiers::CONTROL));
        if std::mem::take(&mut self.is_suggested) && (typed.is_some() || key.code == KeyCode::Backspace) {
            self.input.reset();
        }
        if typed.is_none_or(|typed| printable(typed) == typed && self.text().chars().count() < MOST_CHARS) {
            self.input.handle_event(&Event::Key(key));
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
            let marked = if self.is_suggested && !written.is_empty() { written } else { area.cut_left(1) };
            canvas.tint(marked, theme.accent.add_modifier(Modifier::REVERSED));
        }
    }
}
