//! A stop's words as lines: phrases in the colours of their tones, wrapped.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::session::career::town::{Detail, Phrase, StopCard};
use crate::text::say;
use crate::tui::canvas::{width_of, wrap};
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;

/// Goes on from `start` with these phrases. Later lines are indented.
pub fn flow(
    start: Line<'static>,
    phrases: &[Phrase],
    width: u16,
    indent: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let (mut lines, mut used) = (Vec::new(), width_of(&start));
    let mut line = start;
    for (place, phrase) in phrases.iter().enumerate() {
        let words =
            if place + 1 < phrases.len() { format!("{};", phrase.words) } else { phrase.words.clone() };
        for word in words.split(' ') {
            let word = Span::styled(format!("{word} "), theme.by_tone(phrase.tone));
            let length = word.width() as u16;
            if used + length > width + 1 && used > indent {
                lines.push(trimmed(std::mem::replace(&mut line, Line::raw(" ".repeat(indent.into())))));
                used = indent;
            }
            used += length;
            line.push_span(word);
        }
    }
    lines.push(trimmed(line));
    lines
}

fn trimmed(mut line: Line<'static>) -> Line<'static> {
    if let Some(last) = line.spans.last_mut() {
        last.content = last.content.trim_end().to_owned().into();
    }
    line
}

pub fn detail(detail: &Detail, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = wrap(&detail.heading, width, theme.strong);
    let last: String = lines.pop().map(|line| line.to_string()).unwrap_or_default();
    lines.extend(flow(Span::styled(last + "  ", theme.strong).into(), &detail.facts, width, 2, theme));
    lines
}

pub fn notes(notes: &[String], width: u16, style: Style) -> Vec<Line<'static>> {
    if notes.is_empty() { Vec::new() } else { wrap(&notes.join(" "), width, style) }
}

/// As many whole notes, from the first on, as fit in `rows`.
pub fn notes_within(all: &[String], width: u16, rows: usize, style: Style) -> Vec<Line<'static>> {
    let mut shorter = (1..=all.len()).rev().map(|count| notes(&all[..count], width, style));
    shorter.find(|lines| lines.len() <= rows).unwrap_or_default()
}

/// The keeper's face, and the words wrapped beside it. A scene's story is told, not said.
pub fn speech(card: &StopCard, width: u16, scene: &Scene) -> Vec<Line<'static>> {
    let keeper = &card.keeper;
    let face = Span::styled(format!("{} ", keeper.face), scene.theme.gold.bold());
    let words = match card.has_a_story() {
        true => keeper.line.clone(),
        false => say!(scene.text, "rival-quote", words = keeper.line),
    };
    let lines = wrap(&words, width.saturating_sub(face.width() as u16), Style::new());
    let beside = |(row, line): (usize, Line)| {
        let margin = if row == 0 { face.clone() } else { Span::raw(" ".repeat(face.width())) };
        Line::from(vec![margin, Span::styled(line.to_string(), Style::new().italic())])
    };
    lines.into_iter().enumerate().map(beside).collect()
}
