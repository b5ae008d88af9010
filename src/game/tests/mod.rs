//! Whole games, one file a topic. Other layers borrow the games that `exhibition` and `ladder` arrange.

mod career;
pub mod exhibition;
mod journal;
pub mod ladder;
pub mod legacy;
mod movers;
mod moving;
