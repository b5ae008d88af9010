//! A Career's rules. Expected values are worked out from `docs/career-rules.md`.

mod setup;

mod book;
mod builds;
mod crew;
mod draft;
mod edge;
mod feats;
mod files;
mod finds;
mod gadget_rules;
mod garage;
mod loops;
mod matches;
mod phases;
mod playoffs;
mod random_play;
mod refit;
mod shop;
mod solver;
mod table;
mod town;
mod unsound;
