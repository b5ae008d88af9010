//! Every subcommand that needs no terminal, end to end through the real program.

#[path = "../common/mod.rs"]
mod common;

mod bots;
mod career;
mod friends;
mod journal;
mod mutation;
mod one_file;
mod plain;
mod protocol;
mod ranking;
mod reading;
mod refusals;
mod rules;
mod safety;
mod score;
mod usage;
