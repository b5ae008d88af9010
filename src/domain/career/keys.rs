//! The numbers under which the solver remembers things. Each leaves out what no gadget of the match
//! reads, so rings and rounds that must come to the same are worked out once.

use super::duel::Duel;
use super::edge::Fighter;
use super::ring::{Corner, Pick, Ring, Slot, Squad};
use crate::domain::rules::Effect;

/// The robots of one side whose gadgets make a detail matter.
struct Readers {
    /// Which robots have been beaten, and not just how many.
    curse: Squad,
    /// Which one was beaten last.
    relay: Squad,
    /// Which ones wait on the bench.
    rally: Squad,
    /// How many boosts their own side holds, and has spent.
    boosts: Squad,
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
                boosts: those(|fighter| fighter.counts_boosts()),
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
    pub fn of_ring(&self, ring: &Ring) -> u64 {
        (0..2).fold(self.of_holder(ring), |key, side| {
            let standing = ring.standing[side].bits();
            let spent = if standing & self.0[side].boosts.bits() == 0 { 0 } else { ring.boosts_spent[side] };
            pack(key, [standing, ring.boosts[side], spent])
        })
    }

    /// For the chance of one round.
    pub fn of_round(&self, ring: &Ring, picks: [Pick; 2]) -> u64 {
        (0..2).fold(self.of_holder(ring), |key, side| {
            let (readers, standing, Pick { slot, boost }) = (&self.0[side], ring.standing[side], picks[side]);
            let key = pack(key, [slot.0 << 1 | u8::from(boost), standing.count() as u8]);
            let boosts =
                if readers.boosts.has(slot) { [ring.boosts[side], ring.boosts_spent[side]] } else { [0, 0] };
            pack(pack(key, [standing.bits() & readers.rally.bits()]), boosts)
        })
    }
}

/// Appends numbers below 8 to a key.
fn pack<const N: usize>(key: u64, parts: [u8; N]) -> u64 {
    parts.into_iter().fold(key, |key, part| key << 3 | u64::from(part))
}
