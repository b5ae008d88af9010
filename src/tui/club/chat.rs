//! What has been said in a room, and the line that the visitor is typing.

use std::rc::Rc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::club::lobby::{Lobby, Remark};
use crate::domain::math::digest;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::field::Field;

pub struct Chat {
    lobby: Rc<Lobby>,
    typed: Option<Field>,
}

/// The speaker's name is in a colour of their own. Later lines are indented, so that no words can pass for another's.
pub fn lines_of(remark: &Remark, width: u16, canvas: &Canvas) -> Vec<Line<'static>> {
    let (theme, name) = (canvas.theme, format!("{}:", canvas.text.person(&remark.name)));
    let paint = theme.paints[digest(name.bytes()) as usize % theme.paints.len()].0;
    let style = if remark.is_mine { theme.gold.bold() } else { theme.strong.fg(paint) };
    let whole = format!("{name} {}", remark.words);
    let options = textwrap::Options::new(width.max(3).into()).subsequent_indent("  ");
    let line =
        |(place, line): (usize, std::borrow::Cow<str>)| match line.strip_prefix(&name).filter(|_| place == 0)
        {
            Some(words) => Line::from(vec![Span::styled(name.clone(), style), Span::raw(words.to_owned())]),
            None => Line::raw(line.into_owned()),
        };
    textwrap::wrap(&whole, options).into_iter().enumerate().map(line).collect()
}

impl Chat {
    pub fn new(lobby: Rc<Lobby>) -> Self {
        Self { lobby, typed: None }
    }

    pub fn is_typing(&self) -> bool {
        self.typed.is_some()
    }

    pub fn shortcuts() -> Vec<Shortcut> {
        vec![Action::Confirm.called("say"), Action::Back.called("cancel")]
    }

    /// Says whether the input was for it.
    pub fn handle(&mut self, input: Input, ui: &mut Ui) -> bool {
        match (&mut self.typed, input) {
            (None, Input::Act(Action::Chat)) => {
                self.typed = Some(Field::holding(self.lobby.longest_remark()))
            }
            (None, _) => return false,
            (Some(field), Input::Type(key)) => field.press(key),
            (Some(field), Input::Act(Action::Confirm)) if !field.text().trim().is_empty() => {
                match self.lobby.speak(field.text(), &ui.text) {
                    Ok(notice) => (self.typed, ui.notice) = (None, notice),
                    Err(why) => ui.notice = Some(why),
                }
            }
            (Some(_), Input::Act(Action::Confirm | Action::Back)) => self.typed = None,
            (Some(_), _) => {}
        }
        true
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect) {
        let (text, theme) = (canvas.text, canvas.theme);
        let hint = match &self.typed {
            Some(field) => {
                field.draw(canvas, area.cut_bottom(1), true);
                say!(text, "lobby-chat-mute")
            }
            None => say!(text, "lobby-chat-how", key = canvas.keys.name(Action::Chat, text)),
        };
        let hint = wrap(&hint, area.width, theme.faint);
        canvas.lines(&mut area.cut_bottom(hint.len() as u16), hint);
        let (remarks, rows) = (self.lobby.remarks(), usize::from(area.height));
        let latest = &remarks[remarks.len().saturating_sub(rows)..];
        let mut lines = Vec::from_iter(latest.iter().flat_map(|remark| lines_of(remark, area.width, canvas)));
        lines.drain(..lines.len().saturating_sub(rows));
        canvas.lines(&mut area, lines);
    }
}
