//! A table's game, played or watched on the screen of any game, with its chat over it.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::chat::{Chat, lines_of};
use crate::club::lobby::{Lobby, Remark};
use crate::domain::rules::Rules;
use crate::session::Session;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::keys::{Action, Input, Prominence, Shortcut};
use crate::tui::screens::{Flow, Play, Screen};
use crate::tui::ui::Ui;

/// How long a remark lies over the game, unless a key comes first.
const LINGERS: Duration = Duration::from_secs(6);
const CHAT_SIZE: (u16, u16) = (60, 14);

pub struct Seated {
    play: Play,
    lobby: Rc<Lobby>,
    chat: Chat,
    /// The latest remark, and when it goes.
    bubble: Option<(Remark, Instant)>,
    has_unread: bool,
    opened_at: Instant,
}

impl Seated {
    pub fn new(session: Session, lobby: &Rc<Lobby>, ui: &mut Ui) -> Self {
        // What was said before is in the chat, and is no news.
        lobby.take_new_remarks();
        let (chat, lobby) = (Chat::new(Rc::clone(lobby)), Rc::clone(lobby));
        Self {
            play: Play::new(session, ui),
            lobby,
            chat,
            bubble: None,
            has_unread: false,
            opened_at: Instant::now(),
        }
    }

    pub fn with(self, chat: Chat) -> Self {
        Self { chat, ..self }
    }

    fn draw_bubble(remark: &Remark, canvas: &mut Canvas, mut area: Rect) {
        let lines = lines_of(remark, CHAT_SIZE.0, canvas);
        let width = lines.iter().map(width_of).max().unwrap_or(0);
        // Under the header, since the foot of the screen is for the game's own messages.
        area.cut_top(1);
        let frame = area.cut_top(lines.len() as u16 + 2).cut_right(width + 4);
        canvas.clear(frame);
        canvas.hit(frame, Input::Act(Action::Chat));
        let inside = canvas.panel(frame, "");
        canvas.lines(&mut inside.padded(1), lines);
    }
}

impl Screen for Seated {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui) {
        self.play.draw(canvas, area, ui);
        if self.chat.is_typing() {
            let inside =
                canvas.dialog(area, CHAT_SIZE, &say!(ui.text, "lobby-table-chat"), &Chat::shortcuts());
            self.chat.draw(canvas, inside);
        } else if let Some((remark, _)) = &self.bubble {
            Self::draw_bubble(remark, canvas, area);
        }
    }

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut> {
        if self.chat.is_typing() {
            return Chat::shortcuts();
        }
        let mut shortcuts = self.play.shortcuts(ui);
        if !self.play.is_typing() {
            let urgent = Action::Chat.shortcut(Prominence::Pinned).called("new-chat");
            shortcuts.push(if self.has_unread { urgent } else { Action::Chat.shown() });
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow {
        self.bubble = None;
        if self.chat.handle(input, ui) {
            self.has_unread = false;
            return Flow::Stay;
        }
        self.play.handle(input, ui)
    }

    fn is_typing(&self) -> bool {
        self.chat.is_typing() || self.play.is_typing()
    }

    fn chains_choices(&self) -> bool {
        !self.chat.is_typing() && self.play.chains_choices()
    }

    fn session(&self) -> Option<&Session> {
        self.play.session()
    }

    fn rules(&self) -> Option<Arc<Rules>> {
        self.play.rules()
    }

    fn skip_animation(&mut self) -> bool {
        !self.chat.is_typing() && self.play.skip_animation()
    }

    fn wake_at(&self, ui: &Ui) -> Option<Instant> {
        let news = self.lobby.has_new_remarks().then_some(self.opened_at);
        [self.play.wake_at(ui), news, self.bubble.as_ref().map(|&(_, until)| until)]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, now: Instant, ui: &mut Ui) {
        self.bubble.take_if(|&mut (_, until)| until <= now);
        if let Some(remark) = self.lobby.take_new_remarks().pop().filter(|_| !self.chat.is_typing()) {
            (self.bubble, self.has_unread) = (Some((remark, now + LINGERS)), true);
        }
        if self.play.wake_at(ui).is_some_and(|when| when <= now) {
            self.play.wake(now, ui);
        }
    }

    fn set_covered(&mut self, is_covered: bool, ui: &mut Ui) {
        self.play.set_covered(is_covered, ui);
    }

    fn close(self: Box<Self>, ui: &mut Ui) {
        Box::new(self.play).close(ui);
    }
}
