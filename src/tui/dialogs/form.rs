//! A session's form, whose facts are worked out afresh at each key.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::session::forms::{Fact, Form, Review, Stress};
use crate::session::player_move;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct FormDialog {
    form: Form,
    widget: FormWidget,
}

impl FormDialog {
    pub fn new(form: Form) -> Self {
        Self { widget: FormWidget::quick(&form.questions), form }
    }

    fn review(&self, scene: &Scene) -> Review {
        self.form.review(&self.widget.answers(), scene.view, scene.text)
    }
}

/// Draws a frame with a form at its top, and gives the `rows` under that.
pub fn draw_frame(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    widget: &FormWidget,
    rows: u16,
    shortcuts: &[Shortcut],
) -> Rect {
    let mut inside = canvas.dialog(area, (68, widget.height() + rows + 3), title, shortcuts);
    inside.cut_top(1);
    widget.draw(canvas, inside.cut_top(widget.height()));
    inside.cut_top(1);
    inside.cut_left(2);
    inside
}

impl Pane for FormDialog {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Self { form, widget } = self;
        let mut inside =
            draw_frame(canvas, area, &form.title, widget, form.most_facts, &self.shortcuts(scene));
        let Review { facts, player_move } = self.review(scene);
        let width = facts.iter().map(|fact| fact.label.width() as u16).max().unwrap_or(0).max(14) + 2;
        for Fact { label, value, stress } in facts {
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
        if let Err(problem) = player_move {
            canvas.paragraph(&mut inside, &problem.describe(scene.text), scene.theme.bad);
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        self.widget.shortcuts(self.form.submit)
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        match self.widget.handle(input) {
            Progress::Pending => Intent::Stay,
            Progress::Cancelled => Intent::Close,
            Progress::Submitted => match self.review(scene).player_move {
                Ok(player_move) => Intent::Go(player_move::submitted(player_move, &scene.view, scene.text)),
                Err(_) => Intent::Stay,
            },
        }
    }

    fn is_typing(&self) -> bool {
        self.widget.is_typing()
    }
}
