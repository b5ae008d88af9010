//! The stack of screens, and the way from a key or a click to the one on top.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use tachyonfx::{Effect, fx};

use super::ascii;
use super::canvas::{Canvas, Cut, wrap};
use super::keys::{Action, Input, Prominence, Shortcut};
use super::screens::{Flow, Help, Play, ReplayScreen, Screen, Title};
use super::ui::Ui;
use crate::game::Game;
use crate::session::{Launch, Parting};
use crate::text::say;

pub const LEAST_SIZE: (u16, u16) = (80, 24);
pub const FRAME: Duration = Duration::from_millis(33);
const FLOURISH: Duration = Duration::from_millis(400);

pub struct App {
    pub(super) ui: Ui,
    /// Empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    pub(super) hits: Vec<(Rect, Input)>,
    /// A running effect, and when it was last advanced.
    flourish: Option<(Effect, Instant)>,
    is_cramped: bool,
}

impl App {
    pub fn new(mut ui: Ui, launch: Launch) -> Self {
        let first: Box<dyn Screen> = match launch {
            Launch::Title => Box::new(Title::new(&ui)),
            Launch::Play(session) => Box::new(Play::new(*session, &mut ui)),
            Launch::Replay(replay) => Box::new(ReplayScreen::new(*replay)),
        };
        Self { ui, screens: vec![first], hits: Vec::new(), flourish: None, is_cramped: false }
    }

    pub fn is_done(&self) -> bool {
        self.screens.is_empty()
    }

    pub fn wants_mouse(&self) -> bool {
        self.ui.settings.mouse
    }

    pub fn game(&self) -> Option<&Game> {
        self.screens.iter().find_map(|screen| screen.game())
    }

    pub fn shortcuts(&self) -> Vec<Shortcut> {
        let Some(screen) = self.screens.last() else { return Vec::new() };
        let mut shortcuts = screen.shortcuts(&self.ui);
        if !screen.is_typing() {
            let quit = if self.game().is_some() { "save-and-quit" } else { "quit" };
            shortcuts.extend([
                Action::Help.shortcut(Prominence::Pinned),
                Action::Quit.shortcut(Prominence::Pinned),
            ]);
            shortcuts.push(Action::Quit.quiet().called(quit));
        }
        shortcuts
    }

    pub fn draw(&mut self, buffer: &mut Buffer) {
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
        let spotlight = canvas.spotlight;
        self.hits = canvas.hits;
        self.draw_flourish(buffer, spotlight);
        if self.ui.settings.ascii {
            ascii::flatten(buffer);
        }
    }

    pub fn draw_screens(&self, canvas: &mut Canvas, mut area: Rect) {
        let footer = area.cut_bottom(1);
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        self.screens[lowest..].iter().for_each(|screen| screen.draw(canvas, area, &self.ui));
        if let Some(notice) = &self.ui.notice {
            let lines = wrap(notice, area.padded(1).width, canvas.theme.gold);
            let strip = area.cut_bottom(lines.len() as u16);
            canvas.clear(strip);
            canvas.lines(&mut strip.padded(1), lines);
        }
        canvas.tint(footer, canvas.theme.bar);
        canvas.buttons(footer, &self.shortcuts());
    }

    fn draw_flourish(&mut self, buffer: &mut Buffer, spotlight: Option<Rect>) {
        if std::mem::take(&mut self.ui.flourish) && self.ui.settings.motion {
            self.flourish = Some((fx::coalesce(FLOURISH), Instant::now()));
        }
        self.flourish = self.flourish.take().zip(spotlight).and_then(|((mut effect, since), area)| {
            effect.process(since.elapsed(), buffer, area.intersection(buffer.area));
            effect.running().then(|| (effect, Instant::now()))
        });
    }

    pub fn handle(&mut self, event: &Event) {
        match *event {
            // Esc and a letter that arrive together are read as Alt and that letter.
            Event::Key(key) if key.modifiers == KeyModifiers::ALT => {
                self.press(KeyCode::Esc.into());
                self.press(key.code.into());
            }
            Event::Key(key) => self.press(key),
            Event::Mouse(mouse) if !self.is_cramped => self.point(mouse),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        debug_assert!(
            key.code != KeyCode::F(12) || std::env::var_os("ROBOT_ARENA_PANIC_ON_F12").is_none(),
            "a test asked for this panic"
        );
        if key.code == KeyCode::Char('c') && key.modifiers == KeyModifiers::CONTROL {
            return self.follow(Flow::Quit);
        }
        let is_typing = self.screens.last().is_some_and(|screen| screen.is_typing());
        let is_for_a_field = !matches!(
            key.code,
            KeyCode::Enter | KeyCode::Esc | KeyCode::Up | KeyCode::Down | KeyCode::Tab | KeyCode::BackTab
        );
        let input = match key.code {
            _ if is_typing && is_for_a_field => Some(Input::Type(key)),
            // Whatever they are bound to, these two always end the typing.
            KeyCode::Enter if is_typing => Some(Input::Act(Action::Confirm)),
            KeyCode::Esc if is_typing => Some(Input::Act(Action::Back)),
            _ => self.ui.keys.action(key, &self.shortcuts()).map(Input::Act),
        };
        if !self.is_cramped || input == Some(Input::Act(Action::Quit)) {
            self.give(input);
        }
    }

    /// What a click here would give.
    pub fn under(&self, place: Position) -> Option<Input> {
        self.hits.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, input)| input)
    }

    fn point(&mut self, mouse: MouseEvent) {
        let under = self.under(Position::new(mouse.column, mouse.row));
        match (mouse.kind, under) {
            (MouseEventKind::Down(MouseButton::Left), _)
            | (MouseEventKind::Drag(MouseButton::Left), Some(Input::Seek(_))) => self.give(under),
            (MouseEventKind::Down(MouseButton::Right), _) => self.give(Some(Input::Act(Action::Back))),
            (MouseEventKind::ScrollUp, _) => self.give(Some(Input::Act(Action::Up))),
            (MouseEventKind::ScrollDown, _) => self.give(Some(Input::Act(Action::Down))),
            _ => {}
        }
    }

    /// `None` is a key or a click that means nothing here, which still skips an animation.
    fn give(&mut self, input: Option<Input>) {
        (self.flourish, self.ui.notice) = (None, None);
        let shortcuts = if input == Some(Input::Act(Action::Help)) { self.shortcuts() } else { Vec::new() };
        let Some(screen) = self.screens.last_mut() else { return };
        let was_animated = screen.skip_animation(&mut self.ui);
        let flow = match input {
            Some(Input::Act(Action::Quit)) => Flow::Quit,
            Some(Input::Act(Action::Help)) if screen.is_overlay() => Flow::Close,
            Some(Input::Act(Action::Help)) => Flow::open(Help::new(&shortcuts, &screen.rules(), &self.ui)),
            Some(input) if !was_animated => screen.handle(input, &mut self.ui),
            _ => Flow::Stay,
        };
        self.follow(flow);
    }

    pub fn wake_at(&self) -> Option<Instant> {
        let screen =
            self.screens.last().filter(|_| !self.is_cramped).and_then(|screen| screen.wake_at(&self.ui));
        screen.into_iter().chain(self.flourish.as_ref().map(|(_, since)| *since + FRAME)).min()
    }

    pub fn wake(&mut self, now: Instant) {
        if let Some(screen) = self.screens.last_mut().filter(|_| !self.is_cramped)
            && screen.wake_at(&self.ui).is_some_and(|when| when <= now)
        {
            screen.wake(now, &mut self.ui);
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
                self.close_down_to(0);
                self.screens.push(screen);
            }
            Flow::Quit => self.close_down_to(0),
        }
    }

    fn close_down_to(&mut self, count: usize) {
        self.screens.drain(count..).rev().for_each(|screen| screen.close(&mut self.ui));
    }

    /// Closes whatever is still open, which saves it, and gives the parting words.
    pub fn close(mut self) -> Option<Parting> {
        self.close_down_to(0);
        self.ui.parting
    }
}
