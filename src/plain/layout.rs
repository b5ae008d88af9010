//! All that differs between the modes in plain mode's reports. Their menus are in `play`.

use super::reports::Reports;
use super::status::Status;
use super::{career, classic};
use crate::domain::mode::Mode;
use crate::domain::robots::Robot;
use crate::domain::time::Seconds;
use crate::domain::view::View;
use crate::text::Text;

type Lines = fn(&Reports) -> Vec<String>;

pub struct Layout {
    pub status: fn(&View, Seconds, &Text) -> Status,
    /// The goal, and how the race for it stands.
    pub race: Lines,
    /// What there is to play for today, and the key of its title.
    pub stakes: (&'static str, Lines),
    /// The yard or the town, and the key of its title.
    pub outside: (&'static str, Lines),
    pub standings: Lines,
    pub robot: fn(&Reports, &Robot) -> String,
    /// Once a game has gone into the hall of fame.
    pub fame: Lines,
}

impl Layout {
    pub fn of(view: &View) -> &'static Self {
        match view.mode() {
            Mode::Classic => &classic::LAYOUT,
            Mode::Career | Mode::Exhibition => &career::LAYOUT,
        }
    }
}
