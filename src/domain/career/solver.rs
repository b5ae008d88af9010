//! Solves a match exactly. Nothing in it is hidden and wear comes only afterwards, so every way that
//! it can go is looked at, with each side picking what is best for it.

use super::duel::Duel;
use super::keys::Keys;
use super::memo::Memo;
use super::ring::{Corner, Pick, Ring};
use crate::domain::units::Rate;

pub struct Solver<'a> {
    duel: Duel<'a>,
    /// The red corner's chance from each ring that has come up between two rounds.
    known: Memo,
    /// Its chance in each round that has come up.
    rounds: Memo,
    keys: Keys,
}

/// A pick, and what it comes to for the corner that makes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prospect {
    pub pick: Pick,
    /// For whoever declares first, against the best answer.
    pub round_chance: Rate,
    pub match_chance: Rate,
    /// The red corner's pick and the blue's in that round.
    pub picks: [Pick; 2],
}

impl<'a> Solver<'a> {
    pub fn new(duel: Duel<'a>) -> Self {
        Self { keys: Keys::new(&duel), duel, known: Memo::new(), rounds: Memo::new() }
    }

    pub fn duel(&self) -> &Duel<'a> {
        &self.duel
    }

    /// A corner's chance of the match, if both sides play their best from here.
    pub fn chance(&mut self, ring: &Ring, corner: Corner) -> Rate {
        corner.share(self.reds_chance(ring))
    }

    /// Every pick of the corner to move, in the order of [`Ring::picks`].
    pub fn prospects(&mut self, ring: &Ring) -> Vec<Prospect> {
        ring.picks().filter_map(|pick| self.prospect(ring, pick)).collect()
    }

    /// The first of equals, so a boost is never spent for nothing.
    pub fn best(&mut self, ring: &Ring) -> Option<Prospect> {
        self.prospects(ring).into_iter().rev().max_by_key(|prospect| prospect.match_chance)
    }

    fn prospect(&mut self, ring: &Ring, pick: Pick) -> Option<Prospect> {
        let corner = ring.to_move()?;
        let picks = match ring.picks_with(pick) {
            Some(picks) => picks,
            None => self.best(&Ring { declared: Some(pick), ..*ring })?.picks,
        };
        let round_chance = corner.share(self.duel.round_chance(ring, picks));
        Some(Prospect {
            pick,
            round_chance,
            match_chance: corner.share(self.reds_chance_with(ring, picks)),
            picks,
        })
    }

    fn reds_chance(&mut self, ring: &Ring) -> Rate {
        let Some(corner) = ring.to_move() else {
            return if ring.winner() == Some(Corner::Red) { Rate::ONE } else { Rate::ZERO };
        };
        let mut best = Rate::ZERO;
        for pick in ring.picks() {
            let chance = match ring.picks_with(pick) {
                Some(picks) => corner.share(self.reds_chance_with(ring, picks)),
                None => self.against_the_best_answer(&Ring { declared: Some(pick), ..*ring }, best),
            };
            best = best.max(chance);
        }
        corner.share(best)
    }

    /// The declarer's chance. It stops looking once that is no more than another declaration has `to_beat`.
    fn against_the_best_answer(&mut self, declared: &Ring, to_beat: Rate) -> Rate {
        let mut least = Rate::ONE;
        for picks in declared.picks().filter_map(|answer| declared.picks_with(answer)) {
            least = least.min(declared.declarer().share(self.reds_chance_with(declared, picks)));
            if least <= to_beat {
                break;
            }
        }
        least
    }

    fn reds_chance_with(&mut self, ring: &Ring, picks: [Pick; 2]) -> Rate {
        let chance = self.round_chance(ring, picks);
        let [if_won, if_lost] =
            Corner::BOTH.map(|winner| self.remembered(&self.duel.after_round(ring, picks, winner)));
        if_lost.toward(if_won, chance)
    }

    fn round_chance(&mut self, ring: &Ring, picks: [Pick; 2]) -> Rate {
        let key = self.keys.of_round(ring, picks);
        self.rounds.get(key).unwrap_or_else(|| {
            let chance = self.duel.round_chance(ring, picks);
            self.rounds.insert(key, chance);
            chance
        })
    }

    fn remembered(&mut self, ring: &Ring) -> Rate {
        if ring.winner().is_some() {
            return self.reds_chance(ring);
        }
        let key = self.keys.of_ring(ring);
        if let Some(known) = self.known.get(key) {
            return known;
        }
        let chance = self.reds_chance(ring);
        self.known.insert(key, chance);
        chance
    }
}
