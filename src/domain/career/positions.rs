//! The ways that a match can go, with the boosts left out. The solver comes to each position with many
//! different tanks, and so looks up here what follows from it.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::chances::{Chances, Sheet};
use super::duel::Duel;
use super::keys::Keys;
use super::ring::{Corner, Pick, Ring, Slot, both};
use crate::domain::rules::TEAM;

/// A ring after a round, with any boosts.
#[derive(Clone, Copy)]
pub enum Position {
    WonBy(Corner),
    Open { sheet: Sheet, place: u32 },
}

/// The holder against one challenger.
#[derive(Clone, Copy)]
pub struct Challenge {
    /// The red corner's, then the blue's.
    pub slots: [Slot; 2],
    /// Has a cell for each way that the two may boost.
    pub sheet: Sheet,
    pub recharges: [bool; 2],
    /// If the red corner wins it, and if the blue does.
    pub outcomes: [Position; 2],
}

/// All that can happen next.
pub struct OpenPosition {
    /// Its tanks mean nothing.
    pub ring: Ring,
    pub challenges: ArrayVec<Challenge, { TEAM - 1 }>,
}

pub struct Positions {
    keys: Keys,
    rings: BTreeMap<u64, Position>,
    rounds: BTreeMap<u64, Sheet>,
    open: Vec<OpenPosition>,
    /// The red corner's.
    pub chances: Chances,
}

impl Positions {
    pub fn new(duel: &Duel) -> Self {
        let (rings, rounds, open, chances) = Default::default();
        Self { keys: Keys::new(duel), rings, rounds, open, chances }
    }

    pub fn at(&self, place: u32) -> &OpenPosition {
        &self.open[place as usize]
    }

    /// A round between these robots, and all that can follow it.
    pub fn challenge(&mut self, duel: &Duel, ring: &Ring, slots: [Slot; 2]) -> Challenge {
        let outcomes = both(|winner| self.after(duel, ring, slots, Corner::BOTH[winner]));
        let recharges = both(|side| duel.recharges(Corner::BOTH[side], slots[side]));
        let key = self.keys.of_round(ring, slots);
        let sheet = *self.rounds.entry(key.number).or_insert_with(|| self.chances.add_sheet(&key, 4));
        Challenge { slots, sheet, recharges, outcomes }
    }

    fn after(&mut self, duel: &Duel, ring: &Ring, slots: [Slot; 2], winner: Corner) -> Position {
        let ring = duel.after_round(ring, both(|side| Pick { slot: slots[side], boost: false }), winner);
        if ring.winner().is_some() {
            return Position::WonBy(winner);
        }
        let key = self.keys.of_ring(&ring);
        if let Some(&known) = self.rings.get(&key.number) {
            return known;
        }
        let with_challenger = |challenger| {
            let mut slots = slots;
            slots[winner.other().index()] = challenger;
            self.challenge(duel, &ring, slots)
        };
        let challenges = ring.standing[winner.other().index()].slots().map(with_challenger).collect();
        let position =
            Position::Open { sheet: self.chances.add_sheet(&key, 1), place: self.open.len() as u32 };
        self.open.push(OpenPosition { ring, challenges });
        self.rings.insert(key.number, position);
        position
    }
}
