//! One of Classic's rivals, as the rules cast them.

use super::validate::{Checked, within};
use super::{Difficulty, Style, tables};
use crate::domain::ids::Name;
use crate::domain::units::Rate;

tables! {
    struct Character {
        name: Name,
        style: Style,
        /// In place of the game's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        difficulty: Option<Difficulty>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        habits: Option<Box<OwnHabits>>,
    }
}

/// Declares each habit that a rules file may set, with the most that it may be.
macro_rules! own_habits {
    ($($habit:ident up to $most:literal,)*) => {
        tables! {
            /// Each that is set replaces what the style and the difficulty give.
            struct OwnHabits {
                $(#[serde(default, skip_serializing_if = "Option::is_none")] $habit: Option<Rate>,)*
            }
        }

        impl OwnHabits {
            pub(super) fn validate(&self) -> Checked {
                $(if let Some(value) = self.$habit {
                    within(concat!("habits.", stringify!($habit)), value, Rate::ZERO, Rate::percent(100 * $most))?;
                })*
                Ok(())
            }
        }
    };
}

own_habits! {
    skill up to 1,
    tournaments up to 1,
    ambition up to 10,
    caution up to 2,
    bouts up to 1,
    yard up to 1,
    bid up to 2,
    market up to 1,
    tips up to 1,
    side_bets up to 1,
    closing_bet up to 1,
    nerve up to 1,
}
