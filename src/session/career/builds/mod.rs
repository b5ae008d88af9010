//! What gadgets come to together, as values that both front ends show. They hold facts and no advice.

pub mod counting;
mod milestones;
mod prospect;
pub mod sets;

pub use milestones::Milestone;
pub use prospect::{Link, Prospect, SecondCopy};

use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Set};
use crate::text::{Text, say};

/// A set, a maker's trait or a house rule in words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Ability {
    pub name: String,
    pub line: String,
}

impl Ability {
    pub fn of_set(set: &Set, career: &CareerRules, text: &Text) -> Self {
        Self { name: text.words(&set.name), line: text.set_line(set, career) }
    }

    /// The trait that a robot has of its maker.
    pub fn of_maker(robot: &Robot, career: &CareerRules, text: &Text) -> Option<Self> {
        let makers = career.trait_of(robot.maker)?;
        Some(Self { name: text.words(&makers.name), line: text.trait_line(makers, career) })
    }

    /// `Acme Rockets (maker's trait, at night): +30% when boosted`
    pub fn as_a_trait(&self, text: &Text) -> String {
        say!(text, "maker-trait", name = self.name, line = self.line)
    }
}
