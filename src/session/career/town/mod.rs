//! A Career's day as values that both front ends show: a [`StopCard`] for each stop of the map, and the
//! [`Counter`] of the one that the player is at.
//!
//! They hold facts and no advice, in a fixed order. Building one solves no match.

mod card;
mod counter;
mod deals;
mod fights;
mod forge;
mod hints;
mod locker;
mod market;
mod menu;
pub mod news;
mod offers;
#[cfg(test)]
mod tests;
mod winter;
mod wording;
mod workshop;
mod yard;

pub use card::{StockLine, StopCard, cut};
pub use counter::Counter;
pub use deals::{contract_lines, term_line, tonight_lines};
pub use hints::Hint;
pub use locker::selling_spares;
pub use menu::{Choice, Detail, Grid, Menu, Phrase, Taken};
pub use wording::stop_name;
