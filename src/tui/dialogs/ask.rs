//! A form whose quote is worked out afresh at each key.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::domain::command::Command;
use crate::domain::decide::Quote;
use crate::session::facts::{Facts, Stress};
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::form::{Answer, Entry, Form};

/// Reads the form, notes the facts, and gives what submitting would do or why it cannot.
type Review = dyn Fn(&Form, &Scene, &mut Facts) -> Result<Intent, String>;

pub struct Ask {
    title: String,
    submit: &'static str,
    form: Form,
    /// The most facts that a review gives, so that the frame keeps its size.
    fact_rows: u16,
    review: Box<Review>,
}

impl Ask {
    pub fn open(
        (title, submit): (String, &'static str),
        entries: Vec<Entry>,
        fact_rows: u16,
        review: impl Fn(&Form, &Scene, &mut Facts) -> Result<Intent, String> + 'static,
    ) -> Intent {
        Intent::open(Self { title, submit, form: Form::quick(entries), fact_rows, review: Box::new(review) })
    }

    fn review<'a>(&self, scene: &Scene<'a>) -> (Facts<'a>, Result<Intent, String>) {
        let mut facts = Facts::new(scene.view, scene.text);
        let outcome = (self.review)(&self.form, scene, &mut facts);
        (facts, outcome)
    }
}

impl Pane for Ask {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let height = self.form.height() + self.fact_rows + 3;
        let mut inside = canvas.dialog(area, (68, height), &self.title, &self.shortcuts(scene));
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height()));
        inside.cut_top(1);
        inside.cut_left(2);
        let (facts, outcome) = self.review(scene);
        let width = facts.lines.iter().map(|(label, ..)| label.width() as u16).max().unwrap_or(0).max(14) + 2;
        for (label, value, stress) in facts.lines {
            let style = match stress {
                Stress::None => Style::new(),
                Stress::Cost => scene.theme.gold,
                Stress::Total => scene.theme.gold.bold(),
                Stress::Chance => scene.theme.accent.bold(),
                Stress::Gain(gain) => scene.theme.by_gain(gain),
            };
            let mut row = inside.cut_top(1);
            canvas.put(row.cut_left(width), Line::styled(label, scene.theme.faint));
            canvas.put(row, Line::styled(value, style));
        }
        if let Err(problem) = outcome {
            canvas.paragraph(&mut inside, &problem, scene.theme.bad);
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        self.form.shortcuts(self.submit)
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match self.form.handle(input) {
            Answer::Pending => Intent::Stay,
            Answer::Cancelled => Intent::Close,
            Answer::Submitted => self.review(scene).1.unwrap_or(Intent::Stay),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}

pub fn quote<'a>(command: &Command, scene: &Scene<'a>) -> Result<Quote<'a>, String> {
    scene.view.quote(command).map_err(|refusal| scene.text.refusal(&refusal))
}

pub fn presets<const N: usize>(words: [&str; N]) -> Vec<String> {
    words.map(str::to_owned).into()
}

/// `check` says why a name cannot be used.
pub fn save_as(text: &Text, check: impl Fn(&str, &Text) -> Result<(), String> + 'static) -> Intent {
    let entries = vec![Entry::field(say!(text, "entry-slot"), "", Vec::new())];
    Ask::open((say!(text, "title-save-as"), "save"), entries, 2, move |form, scene, _| {
        check(form.text(0), scene.text).map(|()| Intent::SaveAs(form.text(0).to_owned()))
    })
}
