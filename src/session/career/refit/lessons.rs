//! What a first Career's first three refits teach: one idea each, so that no key only turns a page.

use super::idle_spare;
use crate::domain::career::division::Stage;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::career::aids::Aids;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Gadgets,
    /// They are fitted, and the day comes next.
    Town,
    Grid,
    DryRun,
}

impl Idea {
    pub const COUNT: u32 = 3;

    /// For a player who is new to it all.
    pub fn due(view: &View) -> Option<Self> {
        view.opponent()?;
        match view.division()?.stage {
            Stage::Night(Day(1)) if !view.is_a_day_ahead() => Some(Self::Grid),
            Stage::Night(Day(1)) if idle_spare(view).is_some() => Some(Self::Gadgets),
            Stage::Night(Day(1)) => Some(Self::Town),
            Stage::Night(Day(2)) => Some(Self::DryRun),
            _ => None,
        }
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        match self {
            Self::Gadgets | Self::Town => 1,
            Self::Grid => 2,
            Self::DryRun => 3,
        }
    }

    /// Whether a part of the refit has had its turn, given what is being taught.
    pub fn is_known_by(self, taught: Option<Self>) -> bool {
        taught.is_none_or(|taught| taught >= self)
    }

    pub fn describe(self, view: &View, aids: Aids, text: &Text) -> String {
        let rival = view.opponent().map(|rival| text.player(view, rival)).unwrap_or_default();
        match self {
            Self::Gadgets => say!(text, "idea-gadgets", count = view.me().stable.locker.len()),
            Self::Town => say!(text, "idea-town", rival = rival),
            Self::Grid => say!(text, "idea-grid"),
            Self::DryRun => say!(text, "idea-dry-run", passing = aids.are_passing),
        }
    }
}
