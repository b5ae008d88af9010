//! The numbers under which the solver remembers things. Each leaves out what no gadget of the match
//! reads, so rings and rounds that must come to the same are worked out once.

use super::duel::Duel;
use super::fighter::Fighter;
use super::ring::{Corner, Ring, Slot, Squad, both};
use crate::domain::rules::Detail;

/// For each [`Detail`], the robots of one side whose gadgets read it.
#[derive(Default)]
struct Readers {
    robots_left: Squad,
    boosts_held: Squad,
    boosts_spent: Squad,
    is_waiting: Squad,
    was_beaten: Squad,
    fell_last: Squad,
}

impl Readers {
    fn new(team: &[Fighter]) -> Self {
        let mut readers = Self::default();
        for (slot, fighter) in (0..).map(Slot).zip(team) {
            for &detail in fighter.parts.iter().flat_map(|part| part.reads.iter().flatten()) {
                readers.add(detail, slot);
            }
        }
        readers
    }

    fn add(&mut self, detail: Detail, slot: Slot) {
        let squad = match detail {
            Detail::RobotsLeft => &mut self.robots_left,
            Detail::BoostsHeld => &mut self.boosts_held,
            Detail::BoostsSpent => &mut self.boosts_spent,
            Detail::IsWaiting => &mut self.is_waiting,
            Detail::WasBeaten => &mut self.was_beaten,
            Detail::FellLast => &mut self.fell_last,
        };
        *squad = squad.with(slot);
    }
}

/// A ring or a round with the boosts left out, and what of each side's tank it depends on.
pub struct Key {
    pub number: u64,
    pub reads_held: [bool; 2],
    pub reads_spent: [bool; 2],
}

/// The red corner's, then the blue's.
pub struct Keys([Readers; 2]);

impl Keys {
    pub fn new(duel: &Duel) -> Self {
        Self(Corner::BOTH.map(|corner| Readers::new(duel.team(corner))))
    }

    fn of_holder(&self, ring: &Ring) -> u64 {
        let Some(holder) = ring.holder else { return 0 };
        let losers = &self.0[holder.corner.other().index()];
        let fell_last = if losers.fell_last.has(holder.last_beaten) { holder.last_beaten.0 + 1 } else { 0 };
        let beaten = holder.beaten.bits() & losers.was_beaten.bits();
        pack(1 + holder.corner as u64, [holder.slot.0, holder.beaten.count() as u8, beaten, fell_last])
    }

    /// For a ring between two rounds.
    pub fn of_ring(&self, ring: &Ring) -> Key {
        Key {
            number: pack(self.of_holder(ring), both(|side| ring.standing[side].bits())),
            reads_held: [true; 2],
            reads_spent: both(|side| ring.standing[side].bits() & self.0[side].boosts_spent.bits() != 0),
        }
    }

    /// For the chance of one round between these robots.
    pub fn of_round(&self, ring: &Ring, slots: [Slot; 2]) -> Key {
        let are_counted = (0..2).any(|side| self.0[side].robots_left.has(slots[side]));
        let number = (0..2).fold(self.of_holder(ring), |key, side| {
            let standing = ring.standing[side];
            let count = if are_counted { standing.count() as u8 } else { 0 };
            pack(key, [slots[side].0, count, standing.bits() & self.0[side].is_waiting.bits()])
        });
        Key {
            number,
            reads_held: both(|side| self.0[side].boosts_held.has(slots[side])),
            reads_spent: both(|side| self.0[side].boosts_spent.has(slots[side])),
        }
    }
}

/// Appends numbers below 8 to a key.
fn pack<const N: usize>(key: u64, parts: [u8; N]) -> u64 {
    parts.into_iter().fold(key, |key, part| key << 3 | u64::from(part))
}
