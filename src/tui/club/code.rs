//! Asks for the code of a stable that the visitor built at home.

use std::rc::Rc;

use ratatui::layout::Rect;

use crate::club::TableId;
use crate::club::lobby::Lobby;
use crate::domain::rules::Rules;
use crate::session::friends::{explain_stable, find_stable};
use crate::session::questions::{Questions, Typing};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::screens::{Flow, Screen};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct BringCode {
    lobby: Rc<Lobby>,
    table: TableId,
    form: FormWidget,
    code: Typing,
}

impl BringCode {
    pub fn new(lobby: &Rc<Lobby>, table: TableId, ui: &Ui) -> Self {
        let mut questions = Questions::default();
        let code = questions.code(say!(ui.text, "lobby-your-code"));
        Self { lobby: Rc::clone(lobby), table, form: FormWidget::quick(&questions), code }
    }

    fn bring(&self, ui: &Ui) -> Result<String, String> {
        let found = find_stable(
            self.form.answers().typed(self.code),
            &ui.surroundings.home,
            Rules::built_in_career(),
        );
        self.lobby.bring(self.table, found.map_err(|error| explain_stable(&error, &ui.text))?, &ui.text)
    }
}

impl Screen for BringCode {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut inside =
            canvas.dialog(area, (70, 6), &say!(ui.text, "lobby-bring-code"), &self.shortcuts(ui));
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(2));
        canvas.paragraph(&mut inside.padded(2), &say!(ui.text, "lobby-code-about"), ui.theme.faint);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts("bring")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let (notice, flow) = match self.form.handle(input) {
            Progress::Pending => return Flow::Stay,
            Progress::Cancelled => return Flow::Close,
            Progress::Submitted => {
                self.bring(ui).map_or_else(|why| (why, Flow::Stay), |done| (done, Flow::Close))
            }
        };
        ui.notice = Some(notice);
        flow
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn paste_code(&mut self, pasted: &str) -> bool {
        self.form.paste_code(pasted)
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
