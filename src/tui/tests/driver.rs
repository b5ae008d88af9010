//! A player's hands and eyes.

use std::cell::OnceCell;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::domain::ids::PlayerId;
use crate::domain::player::Player;
use crate::domain::view::View;
use crate::session::table::SharedTable;
use crate::session::{ExitMessage, Launch, Session};
use crate::store::Home;
use crate::store::settings::ThemeName;
use crate::text::Text;
use crate::tui::app::App;
use crate::tui::input::{Effect, Interpreter, Receiver};
use crate::tui::ui::Ui;

/// Settings that leave nothing to the locale or the terminal, and nothing in motion.
pub fn settings() -> Settings {
    Settings {
        name: "Ada".parse().ok(),
        language: Some(Language::English),
        theme: Some(ThemeName::Dark),
        sixteen_colours: Some(false),
        motion: false,
        ..Settings::default()
    }
}

#[track_caller]
pub fn exit_words(app: App) -> String {
    match app.close() {
        Some(ExitMessage::Saved(words)) => words,
        other => panic!("the game was not saved: {other:?}"),
    }
}

pub struct Driver {
    pub app: App,
    pub buffer: Buffer,
    pub folder: TempDir,
    pub cursor: Position,
    /// Holds down each key that does more than move or type, on a keyboard of this delay and gap.
    pub holds_keys: Option<(u64, u64)>,
    interpreter: Interpreter,
    /// As of the last frame.
    game: OnceCell<Game>,
    /// The time at the keyboard, which passes only when a test says so.
    now: Instant,
}

impl Driver {
    /// Opens on a game, or else on the title screen.
    pub fn with(settings: Settings, game: Option<Game>) -> Self {
        Self::sitting(settings, |surroundings| {
            game.map(|game| Session::begin(surroundings, None, game).unwrap())
        })
    }

    pub fn at_table(settings: Settings, table: &SharedTable, seat: PlayerId) -> Self {
        Self::sitting(settings, |surroundings| Some(Session::at(surroundings, table.clone(), Some(seat))))
    }

    fn sitting(settings: Settings, sit: impl FnOnce(&Surroundings) -> Option<Session>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let surroundings = Surroundings::at(folder.path());
        let launch = sit(&surroundings).map_or(Launch::Title, |session| Launch::Play(session.into()));
        let app = App::new(Ui::new(surroundings, Abilities::read(|_| None), settings, || {}), launch);
        Self::of(app, folder)
    }

    pub fn of(app: App, folder: TempDir) -> Self {
        let now = Instant::now();
        let interpreter = Interpreter::new(now);
        let mut driver = Self {
            app,
            buffer: Buffer::default(),
            folder,
            cursor: Position::ORIGIN,
            holds_keys: None,
            interpreter,
            game: OnceCell::new(),
            now,
        };
        driver.resize(80, 24);
        driver
    }

    pub fn title() -> Self {
        Self::with(settings(), None)
    }

    pub fn playing(game: Game) -> Self {
        Self::with(settings(), Some(game))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.draw()
    }

    pub fn draw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.game.take();
        self.cursor = self.app.draw(&mut self.buffer);
        self
    }

    /// As the loop does when another sitting has changed the game.
    pub fn look(&mut self) -> &mut Self {
        self.app.wake(Instant::now());
        self.draw()
    }

    /// Events that arrive together, this many milliseconds after the ones before.
    pub fn after(&mut self, milliseconds: u64, burst: Vec<Sent>) -> &mut Self {
        self.pause(milliseconds);
        self.interpreter.hear(burst, self.now);
        self.pause(0)
    }

    pub fn pause(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        while let Some((gesture, at)) = self.interpreter.next(self.now, &self.app) {
            self.app.handle(gesture, at);
            self.draw();
        }
        self
    }

    /// Events with a long silence on either side.
    pub fn at_leisure(&mut self, burst: Vec<Sent>) -> &mut Self {
        self.after(2000, burst).pause(200)
    }

    pub fn press(&mut self, key: KeyEvent) -> &mut Self {
        let hold = self.holds_keys.filter(|_| self.app.effect_of(key) == Effect::Acts);
        self.after(2000, vec![Sent::Key(key)]);
        match hold {
            Some((delay, gap)) => self.keep_holding(key, delay, gap, 5),
            None => self.pause(200),
        }
    }

    /// A press that the screen never gets.
    pub fn press_unseen(&mut self, key: KeyEvent) -> &mut Self {
        self.pause(2000);
        self.interpreter.hear(vec![Sent::Key(key)], self.now);
        self.interpreter.next(self.now + Duration::from_millis(200), &self.app);
        self
    }

    /// The repeats of a key that has just been pressed: the first after `delay`, and then one every `gap`.
    pub fn keep_holding(&mut self, key: KeyEvent, delay: u64, gap: u64, repeats: u64) -> &mut Self {
        for repeat in 0..repeats {
            self.after(if repeat == 0 { delay } else { gap }, vec![Sent::Key(key)]);
        }
        self.pause(200)
    }

    /// Each word is the name of a key, or characters to type. `▸load` goes down to that item of the title.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if let Some(item) = word.strip_prefix('▸') {
                self.go_down_to(&self.text().say(&format!("item-{item}"), &[]));
                continue;
            }
            let codes = match word {
                "enter" => vec![KeyCode::Enter],
                "esc" => vec![KeyCode::Esc],
                "tab" => vec![KeyCode::Tab],
                "shift-tab" => vec![KeyCode::BackTab],
                "home" => vec![KeyCode::Home],
                "end" => vec![KeyCode::End],
                "↑" => vec![KeyCode::Up],
                "↓" => vec![KeyCode::Down],
                "←" => vec![KeyCode::Left],
                "→" => vec![KeyCode::Right],
                typed => typed.chars().map(KeyCode::Char).collect(),
            };
            codes.into_iter().for_each(|code| _ = self.press(code.into()));
        }
        self
    }

    fn go_down_to(&mut self, item: &str) {
        const MOST_ITEMS: usize = 12;
        let start: String = item.chars().take_while(char::is_ascii).collect();
        for _ in 0..MOST_ITEMS {
            if self.has(&format!("▸ {start}")) || self.has(&format!("> {start}")) {
                return;
            }
            self.press(KeyCode::Down.into());
        }
        panic!("no {item:?} on:\n{}", self.screen());
    }

    pub fn mouse(&mut self, action: MouseAction, place: Position) -> &mut Self {
        self.at_leisure(vec![Sent::Mouse(action, place)])
    }

    /// Where a click would give this input.
    pub fn place_of(&self, input: Input) -> Option<Position> {
        let areas = self.app.hits.iter().filter(|&&(_, given)| given == input);
        areas.flat_map(|(area, _)| area.positions()).find(|&place| self.app.under(place) == Some(input))
    }

    #[track_caller]
    pub fn click(&mut self, input: Input) -> &mut Self {
        let Some(place) = self.place_of(input) else { panic!("no {input:?} on:\n{}", self.screen()) };
        self.mouse(MouseAction::Click, place)
    }

    /// Lets the screen wake when it has asked to, without waiting for that moment.
    pub fn next_frame(&mut self) -> &mut Self {
        let when = self.app.wake_at().expect("something is in motion");
        // The screen keeps real time, and the keyboard's has run ahead of it.
        self.interpreter = Interpreter::new(when);
        self.now = when;
        self.app.wake(when);
        self.draw()
    }

    pub fn screen(&self) -> String {
        let line = |row: Rect| {
            let (mut line, mut x) = (String::new(), 0);
            while x < row.width {
                let symbol = self.buffer[(x, row.y)].symbol();
                line += symbol;
                x += symbol.width().max(1) as u16;
            }
            line.trim_end().to_owned() + "\n"
        };
        self.buffer.area.rows().map(line).collect()
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.screen().contains(phrase)
    }

    /// The words must come in order, but may be wrapped.
    #[track_caller]
    pub fn shows(&self, phrase: &str) -> &Self {
        let screen = self.screen();
        let rest = phrase.split_whitespace().try_fold(&*screen, |rest, word| Some(rest.split_once(word)?.1));
        assert!(rest.is_some(), "no {phrase:?} on:\n{screen}");
        self
    }

    /// Shows a message that takes no arguments.
    #[track_caller]
    pub fn says(&self, message: &str) -> &Self {
        self.shows(&say!(self.text(), message))
    }

    #[track_caller]
    pub fn shows_money(&self, amount: Money) -> &Self {
        self.shows(&self.text().money(amount))
    }

    /// Whether an action goes by this label now, which tells what is on top in any language.
    pub fn has_shortcut(&self, label: &str) -> bool {
        self.app.shortcuts().iter().any(|shortcut| shortcut.label == label)
    }

    /// Closes prize-givings and recaps.
    pub fn read_on(&mut self) -> &mut Self {
        while self.has_shortcut("continue") {
            self.keys("enter");
        }
        self
    }

    /// Skips, whatever that leaves undone.
    pub fn skip_ahead(&mut self) -> &mut Self {
        let question =
            self.keys("W").app.shortcuts().into_iter().find(|shortcut| shortcut.label == "end-day");
        match question.map(|shortcut| shortcut.action) {
            Some(Action::Yes) => self.keys("y"),
            Some(_) => self.keys("enter"),
            None => self,
        }
    }

    pub fn end_the_day(&mut self) -> &mut Self {
        let day = self.view().day();
        while self.view().day() == day && !self.session().is_over() {
            self.read_on().skip_ahead();
        }
        self
    }

    pub fn text(&self) -> &Text {
        &self.app.ui.text
    }

    pub fn home(&self) -> &Home {
        &self.app.ui.surroundings.home
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        self.game.get_or_init(|| self.session().whole_game().expect("nobody else is at the table"))
    }

    #[track_caller]
    fn session(&self) -> &Session {
        self.app.session().expect("a game is open")
    }

    pub fn view(&self) -> View<'_> {
        self.session().view()
    }

    pub fn me(&self) -> &Player {
        self.view().me()
    }

    pub fn moves(&self) -> Vec<Command> {
        let mine = self.session().journal().iter().filter(|step| step.is_by(PlayerId::PERSON));
        mine.map(|step| step.command.clone()).collect()
    }

    pub fn fights(&self) -> Vec<Fight> {
        news::fights_of(self.me().id, self.session().journal()).cloned().collect()
    }
}
