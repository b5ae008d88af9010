//! All randomness. Draws are keyed, so that one player's choices never shift another's luck.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ids::Seed;
use super::units::Rate;

/// What a run of draws is for. The numbers are part of the save format: never change one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// The first robots' names, and the teams.
    Setup = 1,
    /// One player's fight: a win if the first draw is at most the chance, then the share of the most wear.
    Fight = 2,
    /// The house's offer to one player: where its discount lies between the least and the most.
    Offer = 3,
    /// One player's bid: accepted if the draw is at most the chance.
    Bid = 4,
    /// One coin's tick: where the noise lies between −1 and 1, then whether there is a shock, then its way.
    Price = 5,
    /// A new coin's opening chart.
    History = 6,
    /// The next news story.
    News = 7,
    /// Whether a phone is stolen in a tick, and whose.
    Theft = 8,
    /// New robots at the yard.
    Arrival = 9,
    /// The robots of a tournament's card.
    Card = 10,
    /// One player's bouts of a day.
    Sponsor = 11,
    /// A day's quests.
    Quests = 12,
    /// A day's part at the night shop.
    NightShop = 13,
    /// How the built-in rivals vary their play. This always comes from the seed.
    Rivals = 14,
    /// A round of a match, whose subject is the red corner's player: two or three draws, then each robot's wear.
    Round = 15,
    /// The cards of one player's draft.
    Draft = 16,
    /// A new robot's weapon and gadget, and a stable's first gadgets.
    Build = 17,
    /// The gadget that comes with a prize.
    Prize = 18,
    /// A season's twist, and the stables that are new to it. This always comes from the seed.
    Roster = 19,
    /// A day's map, and then the stock of each stop, whose id is the subject.
    Town = 20,
    /// One player's gamble at a scene.
    Gamble = 21,
    /// The order among equal bids at the yard.
    Auction = 22,
    /// The perks and the traits that one player is offered.
    Winter = 23,
}

/// The source of a game's luck.
pub trait Dice {
    /// Says what the next draws are for. `subject` is the player's id where the purpose is one
    /// player's, and `count` tells one such occasion from another.
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        let _ = (purpose, subject, count);
    }

    /// U(0,1): one of a billion equal steps, above 0 and up to 1. A draw outside that is moved to
    /// the nearer end.
    fn unit(&mut self) -> Rate;
}

impl dyn Dice + '_ {
    pub(crate) fn chance(&mut self, chance: Rate) -> bool {
        self.unit() <= chance
    }

    /// One of `0..count`; 0 when there is nothing to pick from.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        ((self.unit().0 - 1).max(0) as u128 * count as u128 / Rate::ONE.0 as u128) as usize
    }

    /// A place among these weights, each as likely as it is heavy. It draws even if all are zero.
    pub(crate) fn weighted(&mut self, mut weights: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        let (lot, mut passed) = (self.below(weights.clone().sum()), 0);
        weights.position(|weight| {
            passed += weight;
            lot < passed
        })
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

fn stream_of(key: [u64; 4]) -> ChaCha8Rng {
    let mut bytes = [0; 32];
    for (chunk, word) in bytes.chunks_exact_mut(8).zip(key) {
        chunk.copy_from_slice(&word.to_le_bytes());
    }
    ChaCha8Rng::from_seed(bytes)
}

impl Dice for SeededDice {
    fn select(&mut self, purpose: Purpose, subject: u64, count: u64) {
        self.key = [self.key[0], purpose as u64, subject, count];
        self.stream = None;
    }

    fn unit(&mut self) -> Rate {
        let stream = self.stream.get_or_insert_with(|| stream_of(self.key));
        Rate(((u128::from(stream.next_u64()) * Rate::ONE.0 as u128) >> 64) as i64 + 1)
    }
}
