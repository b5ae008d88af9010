//! The choices before a new game. Enter alone starts the usual one.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::ids::Name;
use crate::domain::rules::{Difficulty, Preset};
use crate::session::start::{Origin, new_game, usual_name};
use crate::store::rules_file;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{Answer, Entry, Form};

pub struct NewGame {
    form: Form,
}

const NAME: usize = 0;
const DIFFICULTY: usize = 1;
const PRESET: usize = 2;
const SEED: usize = 3;
const START: usize = 4;

impl NewGame {
    pub fn new(ui: &Ui) -> Self {
        let text = &ui.text;
        let difficulties =
            Difficulty::VARIANTS.iter().map(|&difficulty| text.say_of("difficulty", difficulty)).collect();
        let entries = vec![
            Entry::field(say!(text, "entry-name"), usual_name(&ui.settings).as_str(), Vec::new()),
            Entry::choice(say!(text, "entry-rivals"), difficulties, ui.settings.difficulty as usize),
            Entry::choice(
                say!(text, "entry-season"),
                Preset::VARIANTS.iter().map(|&preset| text.say_of("preset", preset)).collect(),
                0,
            ),
            Entry::field(say!(text, "entry-seed"), "", Vec::new()),
            Entry::button(say!(text, "entry-start")),
        ];
        Self { form: Form::leisurely(entries, START) }
    }

    fn preset(&self) -> Preset {
        Preset::VARIANTS[self.form.chosen(PRESET)]
    }

    fn start(&self, ui: &mut Ui) -> Flow {
        let name: Name = self.form.text(NAME).parse().unwrap_or_else(|_| usual_name(&ui.settings));
        let difficulty = Difficulty::VARIANTS[self.form.chosen(DIFFICULTY)];
        (ui.settings.name, ui.settings.difficulty) = (Some(name.clone()), difficulty);
        let origin = self.form.text(SEED).parse().map_or(Origin::Fresh, Origin::Chosen);
        match rules_file::load(None, Some(self.preset()), Some(difficulty)) {
            Ok(rules) => Flow::begin(new_game(&ui.home, origin, name, rules), ui),
            Err(error) => Flow::refuse(error.to_string(), ui),
        }
    }
}

impl Screen for NewGame {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let text = canvas.text;
        let mut inside = canvas.dialog(area, (62, 11), &say!(text, "item-new"), &self.shortcuts(ui));
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        let note = match self.form.focus() {
            SEED => say!(text, "about-seed"),
            DIFFICULTY => say!(text, "about-difficulty"),
            _ => text.say_of("about", self.preset()),
        };
        canvas.paragraph(&mut inside.padded(2), &note, canvas.theme.faint);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts("start")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        match self.form.handle(input) {
            Answer::Pending => Flow::Stay,
            Answer::Cancelled => Flow::Close,
            Answer::Submitted => self.start(ui),
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }
}
