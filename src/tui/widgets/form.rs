//! Rows of fields and choices.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::field::{Field, MOST_CODE_CHARS};
use super::turn;
use crate::domain::ids::printable;
use crate::session::questions::{Answer, Answers, Place, Question, Questions};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::input::KeyCode;
use crate::tui::keys::{Action, Input, Shortcut, Zone};

#[derive(Debug, Clone)]
struct Entry {
    label: String,
    /// A choice's options, or what a field can be filled with at a touch.
    options: Vec<String>,
    kind: Kind,
}

#[derive(Debug, Clone)]
enum Kind {
    Field(Field),
    Choice(usize),
    Button,
}

impl Entry {
    fn of(question: &Question) -> Self {
        let kind = match &question.suggested {
            Answer::Typed(_) if question.takes_a_code => Kind::Field(Field::for_a_code()),
            Answer::Typed(text) => Kind::Field(Field::suggesting(text)),
            Answer::Chosen(option) => Kind::Choice(*option),
        };
        Self { label: question.label.clone(), options: question.options.clone(), kind }
    }

    fn answer(&self) -> Option<Answer> {
        match &self.kind {
            Kind::Field(field) => Some(Answer::Typed(field.text().to_owned())),
            Kind::Choice(option) => Some(Answer::Chosen(*option)),
            Kind::Button => None,
        }
    }

    fn chosen(&self) -> Option<usize> {
        match &self.kind {
            Kind::Field(field) => self.options.iter().position(|preset| preset == field.text()),
            Kind::Choice(chosen) => Some(*chosen),
            Kind::Button => None,
        }
    }

    fn choose(&mut self, option: usize) {
        match (&mut self.kind, self.options.get(option)) {
            (Kind::Field(field), Some(preset)) => *field = Field::suggesting(preset),
            (Kind::Choice(chosen), Some(_)) => *chosen = option,
            _ => {}
        }
    }

    fn step(&mut self, forward: bool) {
        self.choose(self.chosen().map_or(0, |chosen| turn(chosen, self.options.len(), forward)));
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Pending,
    Submitted,
    Cancelled,
}

#[derive(Debug, Clone)]
pub struct FormWidget {
    entries: Vec<Entry>,
    focus: usize,
    /// It was opened in order to type: its fields are entered at once, and Enter submits.
    is_quick: bool,
    is_entered: bool,
}

const FIELD_WIDTH: u16 = 16;

impl FormWidget {
    pub fn quick(questions: &Questions) -> Self {
        Self { is_quick: true, is_entered: true, ..Self::leisurely(questions) }
    }

    /// Enter goes into a field, turns a choice, or presses a button.
    pub fn leisurely(questions: &Questions) -> Self {
        let entries = questions.all().iter().map(Entry::of).collect();
        Self { entries, focus: 0, is_quick: false, is_entered: false }
    }

    /// Ends in a button that submits it, and starts there.
    pub fn with_button(mut self, label: String) -> Self {
        self.focus = self.entries.len();
        self.entries.push(Entry { label, options: Vec::new(), kind: Kind::Button });
        self
    }

    /// Takes the labels and options of the same questions in another language.
    pub fn relabel(&mut self, questions: &Questions) {
        for (entry, question) in self.entries.iter_mut().zip(questions.all()) {
            entry.label.clone_from(&question.label);
            entry.options.clone_from(&question.options);
        }
    }

    pub fn answers(&self) -> Answers {
        self.entries.iter().filter_map(Entry::answer).collect()
    }

    pub fn focus(&self) -> Place {
        Place(self.focus)
    }

    pub fn height(&self) -> u16 {
        self.entries.len() as u16
    }

    pub fn is_typing(&self) -> bool {
        self.is_entered
            && matches!(self.entries.get(self.focus).map(|entry| &entry.kind), Some(Kind::Field(_)))
    }

    /// If the field in focus is for a code, this takes the place of all that it holds.
    pub fn paste_code(&mut self, pasted: &str) -> bool {
        let Some(Entry { kind: Kind::Field(field), .. }) = self.entries.get_mut(self.focus) else {
            return false;
        };
        if field.takes_a_code {
            let in_one_line = |sign: char| if sign.is_control() { ' ' } else { printable(sign) };
            *field = Field::suggesting(String::from_iter(
                pasted.trim().chars().take(MOST_CODE_CHARS).map(in_one_line),
            ));
            field.takes_a_code = true;
        }
        field.takes_a_code
    }

    /// `submit` names what the form is for.
    pub fn shortcuts(&self, submit: &'static str) -> Vec<Shortcut> {
        use Action::*;
        let (confirm, back) = match self.entries.get(self.focus).map(|entry| &entry.kind) {
            _ if self.is_quick => (submit, "cancel"),
            Some(Kind::Field(_)) if self.is_entered => ("done", "done"),
            Some(Kind::Field(_)) => ("type", "back"),
            Some(Kind::Choice(_)) => ("change", "back"),
            _ => (submit, "back"),
        };
        let moves = [
            Up.quiet(),
            Down.quiet(),
            Left.quiet().called("change"),
            Right.quiet().called("change"),
            Next.silent(),
            Previous.silent(),
        ];
        [Confirm.called(confirm), Back.called(back)].into_iter().chain(moves).collect()
    }

    pub fn handle(&mut self, input: Input) -> Progress {
        let (count, is_typing) = (self.entries.len(), self.is_typing());
        match input {
            Input::Act(action @ (Action::Up | Action::Down | Action::Next | Action::Previous)) => {
                self.focus = turn(self.focus, count, matches!(action, Action::Down | Action::Next));
                self.is_entered = self.is_quick;
            }
            Input::Pick(Zone::Entry, entry) if (entry as usize) < count => {
                (self.focus, self.is_entered) = (entry as usize, true);
                if matches!(self.entries[self.focus].kind, Kind::Button) {
                    return Progress::Submitted;
                }
            }
            Input::Pick(Zone::Option(entry), option) if entry < count => {
                (self.focus, self.is_entered) = (entry, self.is_quick);
                self.entries[entry].choose(option as usize);
            }
            Input::Act(Action::Confirm | Action::Back) if is_typing && !self.is_quick => {
                self.is_entered = false
            }
            Input::Act(Action::Back) => return Progress::Cancelled,
            Input::Act(Action::Confirm) if self.is_quick => return Progress::Submitted,
            _ => return self.edit(input),
        }
        Progress::Pending
    }

    fn edit(&mut self, input: Input) -> Progress {
        let Some(entry) = self.entries.get_mut(self.focus) else { return Progress::Pending };
        let has_presets = !entry.options.is_empty();
        match (input, &mut entry.kind) {
            (Input::Act(Action::Confirm), Kind::Button) => return Progress::Submitted,
            (Input::Act(Action::Confirm), Kind::Field(_)) => self.is_entered = true,
            (Input::Act(action @ (Action::Confirm | Action::Left | Action::Right)), _) => {
                entry.step(action != Action::Left)
            }
            (Input::Type(key), _) if has_presets && matches!(key.code, KeyCode::Left | KeyCode::Right) => {
                entry.step(key.code == KeyCode::Right)
            }
            (Input::Type(key), Kind::Field(field)) => field.press(key),
            _ => {}
        }
        Progress::Pending
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let labels = self.entries.iter().filter(|entry| !matches!(entry.kind, Kind::Button));
        let label_width = labels.map(|entry| entry.label.width() as u16).max().unwrap_or(0) + 2;
        for (mut row, (place, entry)) in area.rows().zip(self.entries.iter().enumerate()) {
            let has_focus = place == self.focus;
            if has_focus {
                canvas.cursor = Some(row.as_position());
            }
            canvas.hit(row, Input::Pick(Zone::Entry, place as u32));
            canvas.put(row.cut_left(2), Line::styled(if has_focus { "▸" } else { "" }, theme.accent));
            if matches!(entry.kind, Kind::Button) {
                canvas.put(
                    row,
                    Line::styled(
                        format!("[ {} ]", entry.label),
                        if has_focus { theme.chosen } else { theme.accent },
                    ),
                );
                continue;
            }
            canvas.put(
                row.cut_left(label_width),
                Line::styled(entry.label.as_str(), if has_focus { theme.strong } else { theme.faint }),
            );
            if let Kind::Field(field) = &entry.kind {
                let usual = if entry.options.is_empty() { 2 * FIELD_WIDTH } else { FIELD_WIDTH };
                let width = if field.takes_a_code { row.width.saturating_sub(1) } else { usual };
                field.draw(canvas, row.cut_left(width + 1).cut_left(width), has_focus && self.is_entered);
            }
            draw_options(canvas, row, place, entry, has_focus);
        }
    }
}

/// All the options if they fit; otherwise the chosen one between arrows.
fn draw_options(canvas: &mut Canvas, mut row: Rect, place: usize, entry: &Entry, has_focus: bool) {
    let (chosen, count) = (entry.chosen(), entry.options.len());
    let tab = |option: usize| match (&entry.options[option], chosen == Some(option)) {
        (words, true) if !has_focus => (option, Line::styled(format!("[{words}]"), canvas.theme.accent)),
        (words, is_chosen) => (option, canvas.tab(words, is_chosen)),
    };
    let mut tabs: Vec<_> = (0..count).map(tab).collect();
    if tabs.iter().map(|(_, line)| usize::from(width_of(line))).sum::<usize>() > row.width.into() {
        let chosen = chosen.unwrap_or(0);
        let arrow = |forward, mark| (turn(chosen, count, forward), Line::styled(mark, canvas.theme.accent));
        tabs = vec![arrow(false, "◂ "), tab(chosen), arrow(true, " ▸")];
    }
    for (option, line) in tabs {
        let used = canvas.append(&mut row, line);
        canvas.hit(used, Input::Pick(Zone::Option(place), option as u32));
    }
}
