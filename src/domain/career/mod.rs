//! What a Career adds to the game: builds, a bookmaker who learns, and a match every night.
//!
//! None of it acts unless the rules have a `career` table.

pub mod book;
pub mod build;
pub mod carrying;
pub mod casting;
mod chances;
pub mod coach;
pub mod copies;
pub mod crew;
pub mod division;
pub mod draft;
pub mod duel;
pub mod edge;
pub mod exhibition;
mod feats;
pub mod fighter;
pub mod finds;
pub mod grid;
pub mod guests;
pub mod hardship;
pub mod hindsight;
pub mod history;
mod invariants;
pub mod keys;
pub mod legacy;
mod newcomers;
pub mod night;
pub mod partners;
pub mod parts;
pub mod perks;
pub mod phases;
mod positions;
pub mod power;
pub mod progress;
pub mod purses;
pub mod record;
pub mod refit;
pub mod rehearsal;
pub mod ring;
pub mod roster;
pub mod shared_stable;
pub mod shop;
pub mod solver;
pub mod staged;
pub mod stages;
pub mod tonight;
pub mod town;
mod view;
pub mod winter;

use super::decide::Situation;
use super::refusal::Refusal;
use super::rules::CareerRules;
use division::Division;

impl<'a> Situation<'a> {
    pub fn career(&self) -> Result<&'a CareerRules, Refusal> {
        self.rules.career.as_deref().ok_or(Refusal::CareerOnly)
    }

    pub fn division(&self) -> Result<&'a Division, Refusal> {
        self.world.division.as_deref().ok_or(Refusal::CareerOnly)
    }
}
