//! Asks for the name of a new save.

use std::path::PathBuf;

use ratatui::layout::Rect;

use super::form::draw_frame;
use crate::session::explain;
use crate::session::questions::{Questions, Typing};
use crate::store::{Home, StoreError};
use crate::text::{Text, say};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct SaveAs {
    home: Home,
    widget: FormWidget,
    name: Typing,
}

impl SaveAs {
    pub fn new(home: Home, text: &Text) -> Self {
        let mut questions = Questions::default();
        let name = questions.typing(say!(text, "entry-slot"), "", &[]);
        Self { home, widget: FormWidget::quick(&questions), name }
    }

    fn path(&self) -> Result<PathBuf, StoreError> {
        self.home.free_slot_path(self.widget.answers().typed(self.name))
    }
}

impl Pane for SaveAs {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let title = say!(scene.text, "title-save-as");
        let mut inside = draw_frame(canvas, area, &title, &self.widget, 2, &self.shortcuts(scene));
        if let Err(error) = self.path() {
            canvas.paragraph(&mut inside, &explain(&error, scene.text), scene.theme.bad);
        }
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        self.widget.shortcuts("save")
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        match self.widget.handle(input) {
            Progress::Pending => Intent::Stay,
            Progress::Cancelled => Intent::Close,
            Progress::Submitted => self.path().map_or(Intent::Stay, Intent::SaveAs),
        }
    }

    fn is_typing(&self) -> bool {
        self.widget.is_typing()
    }
}
