//! The choices before a Classic season. Enter alone starts the usual one.

use std::sync::Arc;

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::rules::{Difficulty, Preset, Rules};
use crate::session::new_classic::HouseRules;
use crate::session::questions::{Choice, Questions, Typing};
use crate::session::start::{Origin, new_game};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct NewGame {
    form: FormWidget,
    name: Typing,
    difficulty: Choice<Difficulty>,
    preset: Choice<Preset>,
    seed: Typing,
    house_rules: HouseRules,
}

impl NewGame {
    pub fn new(ui: &Ui) -> Self {
        let text = &ui.text;
        let difficulties = Difficulty::VARIANTS.iter().map(|&one| (text.say_of("difficulty", one), one));
        let presets = Preset::VARIANTS.iter().map(|&one| (text.say_of("preset", one), one));
        let mut questions = Questions::default();
        let name = questions.typing(say!(text, "entry-name"), text.person(&ui.usual_name()), &[]);
        let difficulty =
            questions.choice(say!(text, "entry-rivals"), difficulties, Some(ui.settings.difficulty));
        let preset = questions.choice(say!(text, "entry-season"), presets, None);
        let seed = questions.typing(say!(text, "entry-seed"), "", &[]);
        let house_rules = HouseRules::ask(&mut questions, &ui.surroundings.home, text);
        let form = FormWidget::leisurely(&questions).with_button(say!(text, "entry-start"));
        Self { form, name, difficulty, preset, seed, house_rules }
    }

    fn preset(&self) -> Preset {
        self.form.answers().chosen(&self.preset).unwrap_or(Preset::Standard)
    }

    fn start(&self, ui: &mut Ui) -> Flow {
        let answers = self.form.answers();
        let usual = ui.usual_name();
        let name = ui.text.read_person(answers.typed(self.name), &usual).unwrap_or(usual);
        let difficulty = answers.chosen(&self.difficulty).unwrap_or(ui.settings.difficulty);
        let origin = answers.typed(self.seed).parse().map_or(Origin::Fresh, Origin::Chosen);
        ui.settings.name = Some(name.clone());
        ui.settings.difficulty = difficulty;
        match self.house_rules.rules(&answers, self.preset(), difficulty, &ui.text) {
            Ok(rules) => Flow::begin(new_game(origin, name, rules), ui),
            Err(error) => Flow::refuse(error, ui),
        }
    }
}

impl Screen for NewGame {
    fn rules(&self) -> Option<Arc<Rules>> {
        Some(Arc::default())
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let text = canvas.text;
        let mut inside = canvas.dialog(
            area,
            (62, self.form.height() + 6),
            &say!(text, "item-classic"),
            &self.shortcuts(ui),
        );
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        let note = match self.form.focus() {
            focus if focus == self.seed.place() => say!(text, "about-seed"),
            focus if focus == self.difficulty.place() => say!(text, "about-difficulty"),
            focus => {
                self.house_rules.about(focus, text).unwrap_or_else(|| text.say_of("about", self.preset()))
            }
        };
        canvas.paragraph(&mut inside.padded(2), &note, canvas.theme.faint);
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

    fn paste_code(&mut self, pasted: &str) -> bool {
        self.form.paste_code(pasted)
    }
}
