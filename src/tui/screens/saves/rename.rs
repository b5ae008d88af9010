//! Asks for a save's new name.

use ratatui::layout::Rect;

use crate::session::explain;
use crate::session::questions::{Questions, Typing};
use crate::store::Slot;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::Shortcut;
use crate::tui::ui::Ui;
use crate::tui::widgets::form::FormWidget;

pub struct Rename {
    pub slot: Slot,
    pub form: FormWidget,
    name: Typing,
}

impl Rename {
    pub fn new(slot: Slot, text: &Text) -> Self {
        let mut questions = Questions::default();
        let name = questions.typing(say!(text, "entry-slot"), slot.name.as_str(), &[]);
        Self { slot, form: FormWidget::quick(&questions), name }
    }

    pub fn name(&self) -> String {
        self.form.answers().typed(self.name).trim().to_owned()
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        self.form.shortcuts("rename")
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let title = say!(ui.text, "title-rename", name = self.slot.name);
        let mut inside = canvas.dialog(area, (68, self.form.height() + 4), &title, &self.shortcuts());
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        let name = self.name();
        if let Some(error) =
            ui.surroundings.home.free_slot_path(&name).err().filter(|_| name != self.slot.name)
        {
            canvas.paragraph(&mut inside.padded(2), &explain(&error, &ui.text), ui.theme.bad);
        }
    }
}
