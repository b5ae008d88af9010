//! The rules, tested without rivals, files or a screen. Expected values are worked out from the
//! formulas in `docs/rules.md`, never copied from the program's output.

pub mod scene;

mod amounts;
mod arithmetic;
mod career;
mod clock;
mod curve;
mod dealing;
mod defaults;
mod dice;
mod events;
mod fights;
mod frequencies;
mod limits;
mod listing;
mod orders;
mod prices;
mod prizes;
mod quests;
mod random_play;
mod releases;
mod scoring;
mod sorting;
mod sponsor;
mod standings;
mod tables;
mod tournaments;
mod unsound;
mod validation;
mod wallets;
mod workshop;
mod yard;
