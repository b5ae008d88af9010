//! The stack of screens, and the way from a key or a click to the one on top.

use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::canvas::{Canvas, Cut, WheelArea, wrap};
use super::flourish::Flourish;
use super::input::{self, Gesture, KeyCode, KeyEvent, MouseAction, Receiver};
use super::keys::{Action, Input, Prominence, Shortcut};
use super::screens::{Flow, Help, Play, ReplayScreen, Screen, Title};
use super::ui::Ui;
use crate::domain::seats::Decision;
use crate::session::{ExitMessage, Launch, Session};
use crate::terminal::{USUAL_SIZE, ascii};
use crate::text::say;

pub const LEAST_SIZE: (u16, u16) = USUAL_SIZE;
pub const FRAME: Duration = Duration::from_millis(33);

/// A key that was meant to skip a scene can come this long after the scene has ended by itself.
const REACTION: Duration = Duration::from_millis(400);
/// The longest gap between the two clicks of a double click, as most systems have it.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// A key that comes again this soon is being mashed: nobody has read what its last press brought up.
const MASHING: Duration = Duration::from_millis(250);
/// Stands in for [`MASHING`] and [`REACTION`] in town, where a player who knows the way types ahead.
const STUMBLE: Duration = Duration::from_millis(90);
/// More than any field holds, except a code's, which takes its paste whole.
const MOST_PASTED: usize = 100;

pub struct App {
    pub(super) ui: Ui,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    pub(super) hits: Vec<(Rect, Input)>,
    wheel_areas: Vec<WheelArea>,
    flourish: Option<Flourish>,
    is_cramped: bool,
    /// When a scene ran to its end, if nothing has been pressed since.
    scene_ended: Option<Instant>,
    last_click: Option<Click>,
    last_key: Option<(KeyCode, Instant)>,
    /// What has been said against the key bindings, each of which is said once.
    complaints: Vec<String>,
}

#[derive(Clone, Copy)]
struct Click {
    place: Position,
    at: Instant,
    gave: Option<Input>,
}

impl Click {
    /// Whether this is the rest of a double click, on a button or a row that the first click brought under the pointer.
    fn is_stray_after(self, first: Self) -> bool {
        let is_double = self.place == first.place && self.at <= first.at + DOUBLE_CLICK;
        is_double && self.gave != first.gave && matches!(self.gave, Some(Input::Act(_) | Input::Pick(..)))
    }
}

impl App {
    pub fn new(mut ui: Ui, launch: Launch) -> Self {
        let first: Box<dyn Screen> = match launch {
            Launch::Title => Box::new(Title::new(&ui)),
            Launch::Play(session) => Box::new(Play::new(*session, &mut ui)),
            Launch::Replay(replay) => Box::new(ReplayScreen::new(*replay, &ui)),
        };
        Self::opening_on(first, ui)
    }

    pub fn opening_on(first: Box<dyn Screen>, ui: Ui) -> Self {
        let mut app = Self {
            ui,
            screens: vec![first],
            hits: Vec::new(),
            wheel_areas: Vec::new(),
            flourish: None,
            is_cramped: false,
            scene_ended: None,
            last_click: None,
            last_key: None,
            complaints: Vec::new(),
        };
        app.check_bindings();
        app
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.ui.settings.mouse
    }

    pub fn session(&self) -> Option<&Session> {
        self.screens.iter().find_map(|screen| screen.session())
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let mut shortcuts = screen.shortcuts(&self.ui);
        if !screen.is_typing() {
            let quit = if self.session().is_some() { "save-and-quit" } else { "quit" };
            shortcuts.extend([
                Action::Help.shortcut(Prominence::Pinned),
                Action::Quit.shortcut(Prominence::Pinned),
            ]);
            shortcuts.push(Action::Quit.quiet().called(quit));
        }
        shortcuts
    }

    /// Gives the place for the cursor.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Position {
        let whole = buffer.area;
        self.is_cramped = whole.width < LEAST_SIZE.0 || whole.height < LEAST_SIZE.1;
        let mut canvas = Canvas::new(buffer, &self.ui);
        canvas.tint(whole, canvas.theme.base);
        if self.is_cramped {
            let (width, height) = (u32::from(whole.width), u32::from(whole.height));
            let notice = say!(canvas.text, "too-small", width = width, height = height);
            canvas.paragraph(&mut whole.middle(whole.width.min(40), 6), &notice, canvas.theme.gold);
        } else {
            self.draw_screens(&mut canvas, whole);
        }
        let Canvas { spotlight, cursor, is_ascii, hits, wheel_areas, .. } = canvas;
        self.hits = hits;
        self.wheel_areas = wheel_areas;
        self.draw_flourish(buffer, spotlight);
        if is_ascii {
            ascii::flatten(buffer);
        }
        cursor.or(spotlight.map(Rect::as_position)).unwrap_or_default()
    }

    pub fn draw_screens(&self, canvas: &mut Canvas, mut area: Rect) {
        let footer = area.cut_bottom(1);
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.screens[lowest..].iter().for_each(|screen| screen.draw(canvas, area, &self.ui));
        if let Some(notice) = &self.ui.notice {
            let lines = wrap(notice, area.padded(1).width, canvas.theme.gold);
            canvas.message(&mut area, lines);
        }
        canvas.tint(footer, canvas.theme.bar);
        canvas.buttons(footer, &self.shortcuts());
    }

    fn draw_flourish(&mut self, buffer: &mut Buffer, spotlight: Option<Rect>) {
        if std::mem::take(&mut self.ui.flourish) && self.ui.settings.motion {
            self.flourish = Some(Flourish::starting(Instant::now()));
        }
        self.flourish = self
            .flourish
            .zip(spotlight)
            .and_then(|(flourish, area)| flourish.draw(buffer, area, Instant::now()));
    }

    /// `at` is when the player made the gesture.
    pub fn handle(&mut self, gesture: Gesture, at: Instant) {
        let follows_a_scene = self.scene_ended.take().is_some_and(|end| at <= end + self.reaction());
        let is_for_skipping =
            |key: KeyEvent| matches!(key.code, KeyCode::Enter | KeyCode::Esc | KeyCode::Char(' '));
        let is_mashed = matches!(gesture, Gesture::Key(key) if self.is_mashed(key, at));
        match gesture {
            _ if is_mashed => {}
            Gesture::Key(key) if follows_a_scene && is_for_skipping(key) => {}
            Gesture::Key(key) => self.press(key),
            _ if self.is_cramped => {}
            Gesture::Paste(text) | Gesture::UnmarkedPaste(text) if self.is_typing() => self.paste(&text),
            Gesture::Paste(_) => {}
            // These may have been typed after all, so they do not vanish without a word.
            Gesture::UnmarkedPaste(_) => self.ui.notice = Some(say!(self.ui.text, "keys-pasted")),
            Gesture::Mouse(action, place) => self.point(action, place, at),
        }
        self.check_bindings();
    }

    /// Notes a key, and says whether it would take a choice that its last press has only just brought up.
    fn is_mashed(&mut self, key: KeyEvent, at: Instant) -> bool {
        let last = self.last_key.replace((key.code, at));
        let is_winter = self.session().is_some_and(|session| session.is_between_seasons());
        let gap = if is_winter { MASHING } else { STUMBLE };
        last.is_some_and(|(code, pressed)| code == key.code && at <= pressed + gap)
            && self.screens.last().is_some_and(|screen| screen.chains_choices())
            && matches!(self.input_for(key), Some(Input::Act(action)) if action.takes_a_choice())
    }

    /// A scene that ends in a street or at the refit was a walk, and its end is seen coming.
    fn reaction(&self) -> Duration {
        let has_walked = self.session().map(|session| session.view()).is_some_and(|view| {
            let is_by_day = matches!(view.decision(), Decision::Action | Decision::Refit);
            is_by_day && view.town().is_some() && view.call().is_none()
        });
        if has_walked { STUMBLE } else { REACTION }
    }

    fn shows_a_scene(&self) -> bool {
        self.shortcuts().iter().any(|shortcut| shortcut.label == "skip-scene")
    }

    fn input_for(&self, key: KeyEvent) -> Option<Input> {
        use KeyCode::*;
        let is_typing = self.is_typing();
        match key.code {
            _ if key.is_control('c') => Some(Input::Act(Action::Quit)),
            code if is_typing && !matches!(code, Enter | Esc | Up | Down | Tab | BackTab) => {
                Some(Input::Type(key))
            }
            _ if key.alt => None,
            // Whatever they are bound to, these two always end the typing.
            Enter if is_typing => Some(Input::Act(Action::Confirm)),
            Esc if is_typing => Some(Input::Act(Action::Back)),
            _ => self.ui.keys.action(key, &self.shortcuts(), &self.ui.text).map(Input::Act),
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let input = self.input_for(key);
        let is_a_stray_chord = input.is_none() && key.alt;
        if is_a_stray_chord || (self.is_cramped && input != Some(Input::Act(Action::Quit))) {
            return;
        }
        let may_puzzle =
            key.code.as_char().is_some_and(|letter| !letter.is_ascii_lowercase()) && !self.is_typing();
        let hint = may_puzzle.then(|| self.ui.keys.hint(key, &self.shortcuts(), &self.ui.text)).flatten();
        self.give(input);
        self.ui.notice = self.ui.notice.take().or(hint);
    }

    /// Types the first line, or the first cell of a spreadsheet's row.
    fn paste(&mut self, text: &str) {
        if self.screens.last_mut().is_some_and(|screen| screen.paste_code(text)) {
            return;
        }
        let line = text.split(['\r', '\n', '\t']).find(|line| !line.is_empty()).unwrap_or_default();
        for character in line.chars().take(MOST_PASTED) {
            self.give(Some(Input::Type(KeyCode::Char(character).into())));
        }
    }

    /// Two actions clash only where both are on offer, so each screen is checked as it comes up.
    fn check_bindings(&mut self) {
        if self.ui.settings.keys.is_empty() {
            return;
        }
        for complaint in self.ui.keys.complaints(&self.shortcuts(), &self.ui.text) {
            if !self.complaints.contains(&complaint) {
                let earlier = self.ui.notice.take().map(|notice| notice + " ").unwrap_or_default();
                self.ui.notice = Some(earlier + &complaint);
                self.complaints.push(complaint);
            }
        }
    }

    /// What a click here would give.
    pub fn under(&self, place: Position) -> Option<Input> {
        self.hits.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, input)| input)
    }

    fn point(&mut self, action: MouseAction, place: Position, at: Instant) {
        let under = self.under(place);
        let usual = [Action::Up, Action::Down].map(|action| Some(Input::Act(action)));
        let wheel = self.wheel_areas.iter().find(|(area, _)| area.contains(place));
        let [up, down] = wheel.map_or(usual, |&(_, inputs)| inputs);
        match (action, under) {
            (MouseAction::Click, _) => self.click(Click { place, at, gave: under }),
            (MouseAction::Drag, Some(Input::Seek(_))) => self.give(under),
            (MouseAction::RightClick, _) => self.give(Some(Input::Act(Action::Back))),
            (MouseAction::WheelUp, _) => self.give(up),
            (MouseAction::WheelDown, _) => self.give(down),
            _ => {}
        }
    }

    fn click(&mut self, click: Click) {
        if !self.last_click.is_some_and(|first| click.is_stray_after(first)) {
            self.last_click = Some(click);
            self.give(click.gave);
        }
    }

    /// `None` is a key or a click that means nothing here, which still skips an animation.
    fn give(&mut self, input: Option<Input>) {
        (self.flourish, self.ui.notice) = (None, None);
        let shortcuts = if input == Some(Input::Act(Action::Help)) { self.shortcuts() } else { Vec::new() };
        let Some(screen) = self.screens.last_mut() else { return };
        let was_animated = screen.skip_animation();
        let flow = match input {
            Some(Input::Act(Action::Quit)) => Flow::Quit,
            Some(Input::Act(Action::Help)) if screen.is_overlay() => Flow::Close,
            Some(Input::Act(Action::Help)) => {
                Flow::open(Help::new(&shortcuts, screen.rules().as_deref(), &self.ui))
            }
            Some(input) if !was_animated => screen.handle(input, &mut self.ui),
            _ => Flow::Stay,
        };
        self.follow(flow);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        let screen =
            self.screens.last().filter(|_| !self.is_cramped).and_then(|screen| screen.wake_at(&self.ui));
        screen.into_iter().chain(self.flourish.map(|flourish| flourish.drawn_at + FRAME)).min()
    }

    pub fn rest(&mut self) {
        self.screens.iter_mut().for_each(|screen| screen.rest());
    }

    pub fn wake(&mut self, now: Instant) {
        let flow = self.screens.first_mut().map_or(Flow::Stay, |lowest| lowest.keep_watch(&mut self.ui));
        self.follow(flow);
        let is_due = |screen: &dyn Screen| screen.wake_at(&self.ui).is_some_and(|when| when <= now);
        if self.is_cramped || !self.screens.last().is_some_and(|screen| is_due(screen.as_ref())) {
            return;
        }
        let showed_a_scene = self.shows_a_scene();
        if let Some(screen) = self.screens.last_mut() {
            screen.wake(now, &mut self.ui);
        }
        if showed_a_scene && !self.shows_a_scene() {
            self.scene_ended = Some(now);
        }
    }

    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => {}
            Flow::Open(screen) => {
                self.screens.iter_mut().for_each(|below| below.set_covered(true, &mut self.ui));
                self.screens.push(screen);
            }
            Flow::Close => {
                self.close_down_to(self.screens.len().saturating_sub(1));
                match self.screens.last_mut() {
                    Some(screen) => screen.set_covered(false, &mut self.ui),
                    None => self.screens.push(Box::new(Title::new(&self.ui))),
                }
            }
            Flow::Switch(screen) => {
                self.close_down_to(self.screens.iter().take_while(|below| below.is_the_floor()).count());
                self.screens.push(screen);
            }
            Flow::Quit => self.close_down_to(0),
        }
    }

    fn close_down_to(&mut self, count: usize) {
        self.screens.drain(count..).rev().for_each(|screen| screen.close(&mut self.ui));
    }

    /// Closes whatever is still open, which saves it, and gives the exit message.
    pub fn close(mut self) -> Option<ExitMessage> {
        self.close_down_to(0);
        self.ui.exit_message
    }
}

impl Receiver for App {
    fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.is_typing())
    }

    fn effect_of(&self, key: KeyEvent) -> input::Effect {
        match self.input_for(key) {
            Some(Input::Type(_)) => input::Effect::Types,
            Some(Input::Act(action)) if action.is_repeatable() => input::Effect::Moves,
            None if !self.shows_a_scene() => input::Effect::Nothing,
            _ => input::Effect::Acts,
        }
    }
}
