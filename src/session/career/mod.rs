//! What both front ends need of a Career.

pub mod aids;
pub mod builds;
pub mod collection;
pub mod division;
pub mod draft;
pub mod exhibition;
pub mod fame;
pub mod history;
pub mod house;
pub mod prizes;
pub mod refit;
pub mod review;
pub mod ring;
pub mod rivalry;
pub mod seasons;
pub mod story;
pub mod team;
pub mod tonight;
pub mod town;
