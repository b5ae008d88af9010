//! What the first refit teaches, one idea at a time.

use super::{Forecasts, idle_spare, next_opponent};
use crate::domain::career::division::Stage;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    #[default]
    Gadgets,
    Weapons,
    Opponent,
    Ready,
}

impl Idea {
    pub const COUNT: u32 = 4;

    /// What to teach a player who has read as far as this; `None` after a Career's first night.
    pub fn due(self, view: &View, forecasts: &Forecasts) -> Option<Self> {
        if view.division()?.stage != Stage::Night(Day(1)) || next_opponent(view).is_none() {
            return None;
        }
        let has_fitted = self == Self::Gadgets && idle_spare(view, forecasts).is_none();
        Some(if has_fitted { self.next() } else { self })
    }

    pub fn next(self) -> Self {
        match self {
            Self::Gadgets => Self::Weapons,
            Self::Weapons => Self::Opponent,
            Self::Opponent | Self::Ready => Self::Ready,
        }
    }

    /// Counted from 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn describe(self, view: &View, text: &Text) -> String {
        match self {
            Self::Gadgets => say!(text, "idea-gadgets", count = view.me().stable.locker.len()),
            Self::Weapons => {
                let times = view.career().map(|career| text.times(career.weapon));
                say!(text, "idea-weapons", times = times.unwrap_or_default())
            }
            Self::Opponent => {
                let rival = next_opponent(view).map(|rival| text.player(view, rival));
                say!(text, "idea-opponent", rival = rival.unwrap_or_default())
            }
            Self::Ready => say!(text, "idea-ready"),
        }
    }
}
