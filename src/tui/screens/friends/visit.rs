//! Asks for a friend's stable, and shows it: for an exhibition, or as a guest of a Career.

use ratatui::layout::Rect;

use super::{STABLE_ROWS, WIDTH, draw_stable};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::rules::Rules;
use crate::session::friends::{Pastime, careers, challenge, evened_if, explain_stable, find_stable};
use crate::session::questions::{Choice, Questions, Typing};
use crate::session::start::{Origin, new_exhibition};
use crate::store::stable_file::{self, StableError};
use crate::store::{Slot, stable_code};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::screens::new_career::NewCareer;
use crate::tui::screens::{Flow, Screen};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct Visit {
    form: FormWidget,
    code: Typing,
    /// Left empty, the name in the code stands.
    name: Typing,
    /// `None` for a Career.
    terms: Option<MatchTerms>,
    /// Why the last try to start failed, until the next key.
    trouble: Option<StableError>,
}

struct MatchTerms {
    careers: Vec<Slot>,
    /// A place among those; the one after the last borrows a stable.
    own: Choice<usize>,
    is_friend_here: Choice<bool>,
    has_a_handicap: Choice<bool>,
}

impl Visit {
    pub fn for_a_career(ui: &Ui) -> Self {
        let mut questions = Questions::default();
        let code = questions.code(say!(ui.text, "entry-code"));
        let name = questions.typing(say!(ui.text, "entry-friend-if-other"), "", &[]);
        Self { form: FormWidget::quick(&questions), code, name, terms: None, trouble: None }
    }

    pub fn for_a_match(ui: &Ui) -> Self {
        let (text, mut questions) = (&ui.text, Questions::default());
        let code = questions.code(say!(text, "entry-code"));
        let name = questions.typing(say!(text, "entry-friend-if-other"), "", &[]);
        let (mut lines, careers): (Vec<String>, Vec<Slot>) =
            careers(&ui.surroundings.home, text).into_iter().unzip();
        lines.push(say!(text, "stable-borrowed"));
        let own = questions.choice(say!(text, "entry-own-stable"), lines.into_iter().zip(0..), None);
        let pickers = [false, true].map(|is_here| (say!(text, "their-picks", here = is_here), is_here));
        let is_friend_here = questions.choice(say!(text, "entry-their-picks"), pickers, None);
        let handicaps = [false, true].map(|some| (say!(text, "handicap", some = some), some));
        let has_a_handicap = questions.choice(say!(text, "entry-handicap"), handicaps, None);
        let terms = Some(MatchTerms { careers, own, is_friend_here, has_a_handicap });
        Self { form: FormWidget::quick(&questions), code, name, terms, trouble: None }
    }

    fn start(&self, ui: &mut Ui) -> Result<Flow, StableError> {
        let (answers, rules) = (self.form.answers(), Rules::built_in_career());
        let mut friend = find_stable(answers.typed(self.code), &ui.surroundings.home, rules)?;
        friend.owner = answers.typed(self.name).parse().unwrap_or(friend.owner);
        let Some(terms) = &self.terms else { return Ok(NewCareer::with_a_guest(friend, ui)) };
        let slot = answers.chosen(&terms.own).and_then(|place| terms.careers.get(place));
        let own = slot.map(|slot| stable_file::read(&slot.path, rules)).transpose()?;
        let sides =
            challenge(ui.usual_name(), own, friend, answers.chosen(&terms.is_friend_here) == Some(true));
        let sides = evened_if(answers.chosen(&terms.has_a_handicap) == Some(true), sides, rules);
        Ok(Flow::begin_or_refuse(new_exhibition(Origin::Fresh, sides, rules), ui))
    }

    /// A file is not read before Enter, since each key names another.
    fn preview(&self) -> Option<Result<SharedStable, StableError>> {
        let answers = self.form.answers();
        let typed = Some(answers.typed(self.code)).filter(|typed| stable_code::is_in(typed));
        let read =
            typed.map(|typed| stable_code::read(typed, Rules::built_in_career()).map_err(StableError::Code));
        self.trouble.clone().map(Err).or(read)
    }
}

impl Screen for Visit {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let (text, theme) = (canvas.text, canvas.theme);
        let title =
            text.say_of("pastime", if self.terms.is_some() { Pastime::Challenge } else { Pastime::Invite });
        let size = (WIDTH, self.form.height() + 2 + STABLE_ROWS);
        let mut inside = canvas.dialog(area, size, &title, &self.shortcuts(ui));
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        match self.preview() {
            Some(Ok(stable)) => draw_stable(canvas, inside, &stable),
            Some(Err(error)) => canvas.paragraph(&mut inside, &explain_stable(&error, text), theme.bad),
            None => canvas.paragraph(&mut inside, &say!(text, "about-code"), theme.base),
        }
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts(if self.terms.is_some() { "start" } else { "continue" })
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        self.trouble = None;
        match self.form.handle(input) {
            Progress::Pending => Flow::Stay,
            Progress::Cancelled => Flow::Close,
            Progress::Submitted => self.start(ui).unwrap_or_else(|error| {
                self.trouble = Some(error);
                Flow::Stay
            }),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn paste_code(&mut self, pasted: &str) -> bool {
        self.trouble = None;
        self.form.paste_code(pasted)
    }
}
