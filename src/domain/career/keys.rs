//! The numbers under which the solver remembers things. Each leaves out what no gadget of the match
//! reads, so rings and rounds that must come to the same are worked out once.

use super::duel::Duel;
use super::edge::Fighter;
use super::ring::{Corner, Ring, Slot, Squad};
use crate::domain::rules::Effect;

/// The robots of one side whose gadgets make a detail matter.
struct Readers {
    /// Which robots have been beaten, and not just how many.
    curse: Squad,
    /// Which one was beaten last.
    relay: Squad,
    /// Which ones wait on the bench.
    rally: Squad,
    /// How many boosts their own side holds.
    boosts_held: Squad,
    /// How many it has spent.
    boosts_spent: Squad,
    /// How many robots each side has left.
    robots: Squad,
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
        Self(Corner::BOTH.map(|corner| {
            let those = |reads: fn(&Fighter) -> bool| {
                let readers = (0..).zip(duel.team(corner)).filter(|(_, fighter)| reads(fighter));
                readers.fold(Squad::default(), |squad, (slot, _)| squad.with(Slot(slot)))
            };
            Readers {
                curse: those(|fighter| fighter.has(Effect::Curse)),
                relay: those(|fighter| fighter.has(Effect::Relay)),
                rally: those(|fighter| fighter.has(Effect::Rally)),
                boosts_held: those(|fighter| fighter.counts_boosts_held()),
                boosts_spent: those(|fighter| fighter.counts_boosts_spent()),
                robots: those(|fighter| fighter.counts_robots()),
            }
        }))
    }

    fn of_holder(&self, ring: &Ring) -> u64 {
        let Some(holder) = ring.holder else { return 0 };
        let losers = &self.0[holder.corner.other().index()];
        let relayed = if losers.relay.has(holder.last_beaten) { holder.last_beaten.0 + 1 } else { 0 };
        let cursed = holder.beaten.bits() & losers.curse.bits();
        pack(1 + holder.corner as u64, [holder.slot.0, holder.beaten.count() as u8, cursed, relayed])
    }

    /// For a ring between two rounds.
    pub fn of_ring(&self, ring: &Ring) -> Key {
        Key {
            number: pack(self.of_holder(ring), ring.standing.map(Squad::bits)),
            reads_held: [true; 2],
            reads_spent: [0, 1]
                .map(|side| ring.standing[side].bits() & self.0[side].boosts_spent.bits() != 0),
        }
    }

    /// For the chance of one round between these robots.
    pub fn of_round(&self, ring: &Ring, slots: [Slot; 2]) -> Key {
        let are_counted = (0..2).any(|side| self.0[side].robots.has(slots[side]));
        let number = (0..2).fold(self.of_holder(ring), |key, side| {
            let standing = ring.standing[side];
            let count = if are_counted { standing.count() as u8 } else { 0 };
            pack(key, [slots[side].0, count, standing.bits() & self.0[side].rally.bits()])
        });
        Key {
            number,
            reads_held: [0, 1].map(|side| self.0[side].boosts_held.has(slots[side])),
            reads_spent: [0, 1].map(|side| self.0[side].boosts_spent.has(slots[side])),
        }
    }
}

/// Appends numbers below 8 to a key.
fn pack<const N: usize>(key: u64, parts: [u8; N]) -> u64 {
    parts.into_iter().fold(key, |key, part| key << 3 | u64::from(part))
}
