//! What both front ends need of a Career.

pub mod day;
pub mod draft;
pub mod refit;
pub mod ring;
pub mod story;
