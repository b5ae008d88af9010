//! All randomness. Draws are keyed, so that one player's choices never shift another's luck.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ids::Seed;
use super::units::Rate;

/// What a run of draws is for. The numbers are part of the save format: never change one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Setup = 1,
    Fight = 2,
    Offer = 3,
    Bid = 4,
    Price = 5,
    History = 6,
    News = 7,
    Theft = 8,
    Arrival = 9,
    Card = 10,
    Sponsor = 11,
    Quests = 12,
    NightShop = 13,
    Rivals = 14,
}

pub trait Dice {
    /// Turns to the draws of one purpose, subject (a player, a coin) and count.
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64);

    /// U(0,1): one of a billion equal steps, above 0 and up to 1.
    fn unit(&mut self) -> Rate;

    fn chance(&mut self, chance: Rate) -> bool {
        self.unit() <= chance
    }

    /// One of `0..count`; 0 when there is nothing to pick from.
    fn below(&mut self, count: usize) -> usize {
        ((self.unit().0 - 1).max(0) as u128 * count as u128 / Rate::ONE.0 as u128) as usize
    }
}

/// Up to `count` different numbers of `0..from`, in random order.
pub fn sample(dice: &mut dyn Dice, from: usize, count: usize) -> Vec<usize> {
    let mut all: Vec<usize> = (0..from).collect();
    for place in 0..count.min(from) {
        all.swap(place, place + dice.below(from - place));
    }
    all.truncate(count);
    all
}

/// The dice of real play. Only ChaCha's raw output is used: it is stable across library versions.
#[derive(Debug, Clone)]
pub struct SeededDice {
    key: [u64; 4],
    // Made at the first draw, since many selections never draw.
    stream: Option<ChaCha8Rng>,
}

impl SeededDice {
    pub fn new(seed: &Seed) -> Self {
        Self { key: [seed.key(), 0, 0, 0], stream: None }
    }
}

impl Dice for SeededDice {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        self.key = [self.key[0], purpose as u64, subject, count];
        self.stream = None;
    }

    fn unit(&mut self) -> Rate {
        let stream = self.stream.get_or_insert_with(|| {
            let mut bytes = [0; 32];
            for (chunk, word) in bytes.chunks_exact_mut(8).zip(self.key) {
                chunk.copy_from_slice(&word.to_le_bytes());
            }
            ChaCha8Rng::from_seed(bytes)
        });
        Rate(((u128::from(stream.next_u64()) * Rate::ONE.0 as u128) >> 64) as i64 + 1)
    }
}
