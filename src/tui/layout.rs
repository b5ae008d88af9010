//! All that differs between the modes on screen. A screen picks its mode's layout once, and asks no more.

use super::chrome::Header;
use super::day::Day;
use super::keys::{Action, Shortcut};
use super::playback::Playback;
use super::ui::Ui;
use super::{career, classic};
use crate::domain::mode::Mode;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::game::replay::Replay;
use crate::session::Session;
use crate::session::clock::LiveClock;
use crate::text::Text;

pub struct Layout {
    pub header: fn(&View, Seconds, &Text) -> Box<dyn Header>,
    pub day: fn() -> Box<dyn Day>,
    /// What can be done by day and by night.
    pub shortcuts: fn(&Session, &LiveClock) -> Vec<Shortcut>,
    pub playback: fn(&mut Replay, &Ui) -> Box<dyn Playback>,
}

impl Layout {
    pub fn of(view: &View) -> &'static Self {
        match view.mode() {
            Mode::Classic => &classic::LAYOUT,
            Mode::Career => &career::LAYOUT,
            Mode::Exhibition => &career::exhibition::LAYOUT,
        }
    }
}

/// What the shortcuts of a season end with.
pub fn last_shortcuts(session: &Session) -> Vec<Shortcut> {
    use Action::*;
    let mut shortcuts = vec![News.shown()];
    shortcuts.extend(session.may_see_all().then(|| Replay.listed()));
    shortcuts.extend(session.may_save_as().then(|| SaveAs.listed()));
    shortcuts.extend([Settings.listed(), Title.listed()]);
    shortcuts
}
