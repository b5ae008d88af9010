//! Settings. A choice holds at once; the limits are taken when the screen is left, so that passing
//! over a lower one on the way to a higher does not lock it in for the day.

use ratatui::layout::Rect;
use strum::VariantArray;

use super::{Flow, Screen};
use crate::domain::limits::Limit;
use crate::domain::units::Money;
use crate::session::questions::{Choice, Questions, Typing};
use crate::store::settings::ThemeName;
use crate::text::{BadAmount, Language, Text, say};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Shortcut};
use crate::tui::ui::Ui;
use crate::tui::widgets::form::{FormWidget, Progress};

pub struct SettingsScreen {
    form: FormWidget,
    fields: Fields,
    /// The language in which the limits were written and are read.
    numbers: Text,
}

/// Where a choice is `None`, the locale or the terminal decides.
struct Fields {
    language: Choice<Option<Language>>,
    theme: Choice<Option<ThemeName>>,
    sixteen_colours: Choice<Option<bool>>,
    ascii: Choice<bool>,
    motion: Choice<bool>,
    mouse: Choice<bool>,
    hints: Choice<bool>,
    aids: Choice<bool>,
    limits: Vec<(Limit, Typing)>,
    play_time: Typing,
    break_every: Typing,
}

const NO_LIMIT: &str = "-";

fn or_auto<T>(options: impl IntoIterator<Item = (String, T)>, text: &Text) -> Vec<(String, Option<T>)> {
    let options = options.into_iter().map(|(words, value)| (words, Some(value)));
    [(say!(text, "option-auto"), None)].into_iter().chain(options).collect()
}

fn questions(ui: &Ui) -> (Questions, Fields) {
    let Ui { text, settings, .. } = ui;
    let label = |name| text.say_of("setting", name);
    let languages = Language::VARIANTS.iter().map(|&language| (language.own_name().to_owned(), language));
    let themes = ThemeName::VARIANTS.iter().map(|&theme| (text.say_of("theme", theme), theme));
    let colours = [("16".to_owned(), true), ("256".to_owned(), false)];
    let characters = [("Unicode".to_owned(), false), ("ASCII".to_owned(), true)];
    let switch = || [(say!(text, "option-off"), false), (say!(text, "option-on"), true)];
    let limit = |all: &mut Questions, limit: Limit| {
        let cap = settings.limits.get(limit).map_or(NO_LIMIT.to_owned(), |cap| text.money_brief(cap));
        (limit, all.typing(text.say_of("limit", limit), cap, &[NO_LIMIT, "100", "500", "2k"]))
    };
    let minutes = |all: &mut Questions, name, count: u32| {
        let count = if count == 0 { NO_LIMIT.to_owned() } else { count.to_string() };
        all.typing(label(name), count, &[NO_LIMIT, "20", "45", "90"])
    };

    let mut all = Questions::default();
    let fields = Fields {
        language: all.choice(label("language"), or_auto(languages, text), Some(settings.language)),
        theme: all.choice(label("theme"), or_auto(themes, text), Some(settings.theme)),
        sixteen_colours: all.choice(label("colours"), or_auto(colours, text), Some(settings.sixteen_colours)),
        ascii: all.choice(label("characters"), characters, Some(settings.ascii)),
        motion: all.choice(label("motion"), switch(), Some(settings.motion)),
        mouse: all.choice(label("mouse"), switch(), Some(settings.mouse)),
        hints: all.choice(label("hints"), switch(), Some(settings.hints)),
        aids: all.choice(label("aids"), switch(), Some(settings.aids)),
        limits: Limit::VARIANTS.iter().map(|&one| limit(&mut all, one)).collect(),
        play_time: minutes(&mut all, "play-time", settings.play_time.minutes),
        break_every: minutes(&mut all, "break", settings.play_time.break_every_minutes),
    };
    (all, fields)
}

impl SettingsScreen {
    pub fn new(ui: &Ui) -> Self {
        let (questions, fields) = questions(ui);
        Self { form: FormWidget::leisurely(&questions), fields, numbers: ui.surroundings.text(&ui.settings) }
    }

    fn take_choices(&mut self, ui: &mut Ui) {
        let (answers, fields) = (self.form.answers(), &self.fields);
        let is_on = |switch| answers.chosen(switch) == Some(true);
        let settings = &mut ui.settings;
        if is_on(&fields.hints) && !settings.hints {
            settings.learned.clear();
        }
        settings.language = answers.chosen(&fields.language).flatten();
        settings.theme = answers.chosen(&fields.theme).flatten();
        settings.sixteen_colours = answers.chosen(&fields.sixteen_colours).flatten();
        settings.ascii = is_on(&fields.ascii);
        settings.motion = is_on(&fields.motion);
        settings.mouse = is_on(&fields.mouse);
        settings.hints = is_on(&fields.hints);
        settings.aids = is_on(&fields.aids);
        ui.follow_settings();
        self.form.relabel(&questions(ui).0);
    }

    fn limit(&self, field: Typing) -> Result<Option<Money>, BadAmount> {
        self.numbers.read_limit(self.form.answers().typed(field))
    }

    fn minutes(&self, field: Typing) -> Result<u32, BadAmount> {
        self.numbers.read_minutes(self.form.answers().typed(field))
    }

    fn cap_fields(&self) -> impl Iterator<Item = Typing> {
        self.fields.limits.iter().map(|&(_, field)| field)
    }

    fn time_fields(&self) -> impl Iterator<Item = Typing> {
        [self.fields.play_time, self.fields.break_every].into_iter()
    }

    fn note(&self, ui: &Ui) -> Result<String, BadAmount> {
        let text = &ui.text;
        let has_focus = |field: &Typing| field.place() == self.form.focus();
        let read = match (self.cap_fields().find(has_focus), self.time_fields().find(has_focus)) {
            (Some(cap), _) => self.limit(cap)?.map_or_else(|| say!(text, "no-limit"), |cap| text.money(cap)),
            (_, Some(time)) => say!(text, "limit-minutes", minutes = self.minutes(time)?),
            _ if self.fields.aids.place() == self.form.focus() => return Ok(say!(text, "settings-aids")),
            _ => {
                return Ok(say!(
                    text,
                    "settings-keys",
                    path = ui.surroundings.home.settings_file().as_path()
                ));
            }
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
        let (note, style) = self.note(ui).map_or_else(
            |problem| (ui.text.bad_amount(&problem), ui.theme.bad),
            |note| (note, ui.theme.faint),
        );
        canvas.paragraph(&mut inside.padded(2), &note, style);
    }

    fn shortcuts(&self, _: &Ui) -> Vec<Shortcut> {
        self.form.shortcuts("back")
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        let answer = self.form.handle(input);
        self.take_choices(ui);
        let problem = self.cap_fields().chain(self.time_fields()).find_map(|field| self.limit(field).err());
        match (answer, problem) {
            (Progress::Pending, _) => Flow::Stay,
            (_, Some(problem)) => Flow::refuse(ui.text.bad_amount(&problem), ui),
            (_, None) => Flow::Close,
        }
    }

    fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    fn close(self: Box<Self>, ui: &mut Ui) {
        let settings = &mut ui.settings;
        for &(limit, field) in &self.fields.limits {
            *settings.limits.slot(limit) = self.limit(field).unwrap_or(settings.limits.get(limit));
        }
        let time = &mut settings.play_time;
        time.break_every_minutes = self.minutes(self.fields.break_every).unwrap_or(time.break_every_minutes);
        if let Some(minutes) =
            self.minutes(self.fields.play_time).ok().filter(|&minutes| minutes != time.minutes)
        {
            time.set_cap(minutes, ui.surroundings.clock.today().as_str());
        }
        ui.save_settings();
    }
}
