//! Dice that a test can load.

use std::collections::VecDeque;

use super::{Dice, Purpose, Rate, SeededDice, v};

/// Gives the scripted draws first, and then a seed's.
#[derive(Debug, Clone)]
pub struct Scripted {
    pub(super) script: VecDeque<Rate>,
    seeded: SeededDice,
    pub(super) draws: u64,
}

impl Scripted {
    pub fn new(seed: u64, script: &[&str]) -> Self {
        let script = script.iter().map(|draw| v(draw)).collect();
        Self { script, seeded: SeededDice::new(&seed.into()), draws: 0 }
    }
}

impl Dice for Scripted {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        self.seeded.select(purpose, subject, count);
    }

    fn unit(&mut self) -> Rate {
        self.draws += 1;
        self.script.pop_front().unwrap_or_else(|| self.seeded.unit())
    }
}
