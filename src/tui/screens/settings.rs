//! Settings. A choice holds at once; the limits are taken when the screen is left, so that passing
//! over a lower one on the way to a higher does not lock it in for the day.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::limits::Limit;
use crate::domain::units::Money;
use crate::session::clock::today;
use crate::store::files::shown;
use crate::store::settings::ThemeName;
use crate::text::{Language, Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{Answer, Entry, Form};

pub struct SettingsScreen {
    form: Form,
    /// The language in which the limits were written and are read.
    numbers: Text,
}

const LANGUAGE: usize = 0;
const THEME: usize = 1;
const COLOURS: usize = 2;
const CHARACTERS: usize = 3;
const MOTION: usize = 4;
const MOUSE: usize = 5;
const HINTS: usize = 6;
const FIRST_LIMIT: usize = 7;
const PLAY_TIME: usize = FIRST_LIMIT + Limit::VARIANTS.len();
const BREAK: usize = PLAY_TIME + 1;
const NO_LIMIT: &str = "-";

/// The place of a setting among options that start with "auto".
fn place<T: PartialEq>(all: &[T], chosen: Option<T>) -> usize {
    all.iter().position(|option| Some(option) == chosen.as_ref()).map_or(0, |place| place + 1)
}

fn pick<T: Copy>(all: &[T], place: usize) -> Option<T> {
    all.get(place.checked_sub(1)?).copied()
}

fn entries(ui: &Ui) -> Vec<Entry> {
    let (text, settings) = (&ui.text, &ui.settings);
    let label = |name| text.say_of("setting", name);
    let with_auto = |options: Vec<String>| [say!(text, "option-auto")].into_iter().chain(options).collect();
    let switch = |name, is_on: bool| {
        Entry::choice(label(name), vec![say!(text, "option-off"), say!(text, "option-on")], is_on.into())
    };
    let words = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect::<Vec<_>>();
    let themes = ThemeName::VARIANTS.iter().map(|&theme| text.say_of("theme", theme)).collect();
    let limit = |&limit: &Limit| {
        let cap = settings.limits.get(limit).map_or(NO_LIMIT.to_owned(), |cap| text.money_brief(cap));
        Entry::field(text.say_of("limit", limit), cap, words(&[NO_LIMIT, "100", "500", "2k"]))
    };
    let minutes = |name, count: u32| {
        Entry::field(
            label(name),
            if count == 0 { NO_LIMIT.to_owned() } else { count.to_string() },
            words(&[NO_LIMIT, "20", "45", "90"]),
        )
    };
    let looks = [
        Entry::choice(
            label("language"),
            with_auto(words(&["English", "Español"])),
            place(Language::VARIANTS, settings.language),
        ),
        Entry::choice(label("theme"), with_auto(themes), place(ThemeName::VARIANTS, settings.theme)),
        Entry::choice(
            label("colours"),
            with_auto(words(&["16", "256"])),
            place(&[true, false], settings.sixteen_colours),
        ),
        Entry::choice(label("characters"), words(&["Unicode", "ASCII"]), settings.ascii.into()),
        switch("motion", settings.motion),
        switch("mouse", settings.mouse),
        switch("hints", settings.hints),
    ];
    let times = [
        minutes("play-time", settings.play_time.minutes),
        minutes("break", settings.play_time.break_every_minutes),
    ];
    looks.into_iter().chain(Limit::VARIANTS.iter().map(limit)).chain(times).collect()
}

impl SettingsScreen {
    pub fn new(ui: &Ui) -> Self {
        Self { form: Form::leisurely(entries(ui), 0), numbers: Text::new(ui.text.language()) }
    }

    fn take_choices(&mut self, ui: &mut Ui) {
        let (form, settings) = (&self.form, &mut ui.settings);
        if form.chosen(HINTS) == 1 && !settings.hints {
            settings.learned.clear();
        }
        settings.language = pick(Language::VARIANTS, form.chosen(LANGUAGE));
        settings.theme = pick(ThemeName::VARIANTS, form.chosen(THEME));
        settings.sixteen_colours = pick(&[true, false], form.chosen(COLOURS));
        [settings.ascii, settings.motion, settings.mouse, settings.hints] =
            [CHARACTERS, MOTION, MOUSE, HINTS].map(|entry| form.chosen(entry) == 1);
        ui.follow_settings();
        self.form.relabel(entries(ui));
    }

    fn limit(&self, entry: usize) -> Result<Option<Money>, String> {
        self.numbers.read_limit(self.form.text(entry))
    }

    fn minutes(&self, entry: usize) -> Result<u32, String> {
        self.numbers.read_minutes(self.form.text(entry))
    }

    fn note(&self, ui: &Ui) -> Result<String, String> {
        let (text, focus) = (&ui.text, self.form.focus());
        let read = match focus {
            ..FIRST_LIMIT => return Ok(say!(text, "settings-keys", path = shown(&ui.home.settings_file()))),
            PLAY_TIME | BREAK => say!(text, "limit-minutes", minutes = self.minutes(focus)?),
            _ => self.limit(focus)?.map_or_else(|| say!(text, "no-limit"), |cap| text.money(cap)),
        };
        Ok(say!(text, "settings-limits", read = read))
    }
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        let mut inside = canvas.dialog(
            area,
            (76, self.form.height() + 6),
            &say!(ui.text, "item-settings"),
            &self.shortcuts(ui),
        );
        inside.cut_top(1);
        self.form.draw(canvas, inside.cut_top(self.form.height() + 1));
        let (note, style) =
            self.note(ui).map_or_else(|problem| (problem, ui.theme.bad), |note| (note, ui.theme.faint));
        canvas.paragraph(&mut inside.padded(2), &note, style);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts("back")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let answer = self.form.handle(input);
        self.take_choices(ui);
        match (answer, (FIRST_LIMIT..=BREAK).find_map(|entry| self.limit(entry).err())) {
            (Answer::Pending, _) => Flow::Stay,
            (_, Some(problem)) => Flow::refuse(problem, ui),
            (_, None) => Flow::Close,
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn close(self: Box<Self>, ui: &mut Ui) {
        let settings = &mut ui.settings;
        for (entry, &limit) in (FIRST_LIMIT..).zip(Limit::VARIANTS) {
            *settings.limits.slot(limit) = self.limit(entry).unwrap_or(settings.limits.get(limit));
        }
        let time = &mut settings.play_time;
        time.break_every_minutes = self.minutes(BREAK).unwrap_or(time.break_every_minutes);
        if let Some(minutes) = self.minutes(PLAY_TIME).ok().filter(|&minutes| minutes != time.minutes) {
            time.set_cap(minutes, today().as_str());
        }
        ui.save_settings();
    }
}
