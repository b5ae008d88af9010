//! The names of two people who are about to draft.

use ratatui::layout::Rect;

use super::WIDTH;
use crate::domain::rules::Rules;
use crate::session::friends::{Pastime, drafters, second_name};
use crate::session::questions::{Questions, Typing};
use crate::session::start::{Origin, new_exhibition};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::screens::{Flow, Screen};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct NewDraft {
    form: FormWidget,
    friend: Typing,
    own: Typing,
}

impl NewDraft {
    pub fn new(ui: &Ui) -> Self {
        let (text, mut questions) = (&ui.text, Questions::default());
        let friend = questions.typing(say!(text, "entry-friend"), second_name(text).as_str(), &[]);
        let own = questions.typing(say!(text, "entry-name"), text.person(&ui.usual_name()), &[]);
        Self { form: FormWidget::quick(&questions), friend, own }
    }

    fn start(&self, ui: &mut Ui) -> Flow {
        let answers = self.form.answers();
        let names = [(self.own, ui.usual_name()), (self.friend, second_name(&ui.text))]
            .map(|(question, usual)| ui.text.read_person(answers.typed(question), &usual).unwrap_or(usual));
        Flow::begin_or_refuse(new_exhibition(Origin::Fresh, drafters(names), Rules::built_in_career()), ui)
    }
}

impl Screen for NewDraft {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let mut inside =
            canvas.dialog(area, (WIDTH, 10), &text.say_of("pastime", Pastime::Draft), &self.shortcuts(ui));
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        canvas.paragraph(&mut inside, &say!(text, "about-the-draft"), theme.base);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts("start")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.form.handle(input) {
            Progress::Pending => Flow::Stay,
            Progress::Cancelled => Flow::Close,
            Progress::Submitted => self.start(ui),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}
