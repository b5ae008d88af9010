//! The computer's players: a view in, a command out.
//!
//! A rival remembers nothing. Each command is worked out afresh from the view, from a [`Plan`] that
//! its style and the difficulty give it, and from whims that are keyed like every other draw.

mod bets;
mod contests;
mod dealing;
pub mod estimate;
mod exploits;
mod garage;
mod mind;
mod odds;
mod plan;
mod random;
mod strategy;
#[cfg(test)]
mod tests;
mod trading;
mod whims;

pub use strategy::Strategy;
pub use whims::WhimDice;

use crate::domain::command::Command;
use crate::domain::rng::Dice;
use crate::domain::rules::Style;
use crate::domain::view::View;
use plan::Plan;

/// A rival's next command. `whims` are the only dice that a rival sees.
pub fn choose(view: &View, whims: &mut dyn Dice) -> Command {
    let style = view.me().style.unwrap_or(Style::AllRounder);
    Plan::of_rival(style, view.rules().rivals.difficulty).choose(view, whims)
}
