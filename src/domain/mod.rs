//! The pure rules: no files, clock, terminal, threads, floats or hash-map order.
//!
//! A [`command::Command`] goes through [`decide`], which holds every formula and yields events;
//! [`apply`] folds those into the [`world::World`] and holds none.

pub mod apply;
pub mod career;
pub mod command;
pub mod decide;
pub mod event;
pub mod ids;
pub mod invariants;
pub mod json;
pub mod limits;
pub mod market;
pub mod math;
pub mod mode;
pub mod options;
pub mod player;
pub mod quests;
pub mod refusal;
pub mod rng;
pub mod robots;
pub mod rules;
pub mod season;
pub mod seats;
pub mod sorting;
pub mod standing_town;
pub mod time;
pub mod tournament;
pub mod turn;
pub mod units;
pub mod view;
pub mod world;

#[cfg(test)]
pub mod tests;
