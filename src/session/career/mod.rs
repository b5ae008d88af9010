//! What both front ends need of a Career.

pub mod bets;
pub mod day;
pub mod division;
pub mod draft;
pub mod hints;
pub mod refit;
pub mod ring;
pub mod rivalry;
pub mod seasons;
pub mod story;
