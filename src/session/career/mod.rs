//! What both front ends need of a Career.

pub mod aids;
pub mod bets;
pub mod collection;
pub mod day;
pub mod division;
pub mod draft;
pub mod exhibition;
pub mod fame;
pub mod hints;
pub mod history;
pub mod refit;
pub mod ring;
pub mod rivalry;
pub mod seasons;
pub mod story;
pub mod team;
pub mod tonight;
pub mod town;
