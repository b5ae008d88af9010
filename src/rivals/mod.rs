//! The computer's players: a view in, a command out.
//!
//! A rival remembers nothing from one turn to the next. Each is worked out afresh from the view, from the
//! [`Habits`] that its style and the difficulty give it, and from rolls that are keyed like every other draw.

mod bets;
mod career;
mod contests;
mod dealing;
pub mod estimate;
mod expert;
mod exploits;
mod garage;
mod habits;
mod lazy;
mod odds;
mod planner;
mod random;
mod rolls;
mod strategy;
#[cfg(test)]
mod tests;
mod trading;

pub use career::{Memory, Pursuit, Ranking};
pub use rolls::RivalDice;
pub use strategy::{Approach, Strategy};
