//! The game as JSON lines: `run` speaks it on its own input and output, and a [`bot::Bot`] to a program that it starts.

pub mod bot;
pub mod fault;
pub mod lines;
mod parts;
mod patience;
mod process;
pub mod reply;
pub mod request;
