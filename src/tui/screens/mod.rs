//! The screens that fill the terminal, and Help, which lies over any of them.

mod collection;
mod daily;
mod fame;
mod friends;
mod help;
mod history;
mod new_career;
mod new_game;
mod play;
mod replay;
mod saves;
mod settings;
mod title;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

pub use help::Help;
pub use play::Play;
pub use replay::ReplayScreen;
pub use settings::SettingsScreen;
pub use title::Title;

use super::canvas::Canvas;
use super::keys::{Input, Shortcut};
use super::ui::Ui;
use crate::domain::career::casting::CareerError;
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::session::{Session, explain};

pub enum Flow {
    Stay,
    /// Back to the screen below, or to the title.
    Close,
    Open(Box<dyn Screen>),
    /// Closes every screen above the [floor](Screen::is_the_floor), and opens this one.
    Switch(Box<dyn Screen>),
    Quit,
}

impl Flow {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    /// Stays, and says why.
    fn refuse(problem: String, ui: &mut Ui) -> Self {
        ui.notice = Some(problem);
        Self::Stay
    }

    fn begin_or_refuse(started: Result<Game, CareerError>, ui: &mut Ui) -> Self {
        match started {
            Ok(game) => Self::begin(game, ui),
            Err(error) => Self::refuse(error.to_string(), ui),
        }
    }

    /// Plays a game that has no file yet.
    fn begin(game: Game, ui: &mut Ui) -> Self {
        match Session::begin(&ui.surroundings, None, game) {
            Ok(session) => Self::Switch(Box::new(Play::new(session, ui))),
            Err(error) => Self::refuse(explain(&error, &ui.text), ui),
        }
    }
}

pub trait Screen {
    fn draw(&self, canvas: &mut Canvas, area: Rect, ui: &Ui);

    fn shortcuts(&self, ui: &Ui) -> Vec<Shortcut>;

    fn handle(&mut self, input: Input, ui: &mut Ui) -> Flow;

    /// Whether characters go to a field, and not to the key table.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the key that takes one choice also takes the next.
    fn chains_choices(&self) -> bool {
        false
    }

    /// Takes a paste of many lines whole, if it is waiting for a stable's code.
    fn paste_code(&mut self, _pasted: &str) -> bool {
        false
    }

    /// Whether the screen below shows around it.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The sitting that is being played on it.
    fn session(&self) -> Option<&Session> {
        None
    }

    /// The rules whose numbers the manual gives. Without any, Help tells of both modes.
    fn rules(&self) -> Option<Arc<Rules>> {
        None
    }

    /// Ends an animation, and says whether there was one.
    fn skip_animation(&mut self) -> bool {
        false
    }

    fn wake_at(&self, _ui: &Ui) -> Option<Instant> {
        None
    }

    fn wake(&mut self, _now: Instant, _ui: &mut Ui) {}

    /// A frame has gone out, so there is time to spare.
    fn rest(&mut self) {}

    /// Whether it stays under all the others, as a server's lobby does.
    fn is_the_floor(&self) -> bool {
        false
    }

    /// The lowest screen is asked this before every frame, whatever lies over it.
    fn keep_watch(&mut self, _ui: &mut Ui) -> Flow {
        Flow::Stay
    }

    /// Another screen has opened over this one, or has closed again.
    fn set_covered(&mut self, _is_covered: bool, _ui: &mut Ui) {}

    fn close(self: Box<Self>, _ui: &mut Ui) {}
}
