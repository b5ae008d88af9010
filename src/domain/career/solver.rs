//! Solves a match exactly. Nothing in it is hidden and wear comes only afterwards, so every way that
//! it can go is looked at, with each side picking what is best for it.

use super::duel::Duel;

use super::positions::{Challenge, Position, Positions};
use super::ring::{Corner, Pick, Ring, Tank, both};
use crate::domain::units::Rate;

pub struct Solver<'a> {
    duel: Duel<'a>,
    positions: Positions,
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
        Self { positions: Positions::new(&duel), duel }
    }

    pub fn duel(&self) -> &Duel<'a> {
        &self.duel
    }

    /// A corner's chance of the match, if both sides play their best from here.
    pub fn chance(&mut self, ring: &Ring, corner: Corner) -> Rate {
        match (ring.to_move(), self.best(ring)) {
            (Some(mover), Some(best)) => corner.share(mover.share(best.match_chance)),
            _ if ring.winner() == Some(corner) => Rate::ONE,
            _ => Rate::ZERO,
        }
    }

    /// Every pick of the corner to move, in the order of [`Ring::picks`].
    pub fn prospects(&mut self, ring: &Ring) -> Vec<Prospect> {
        ring.picks().filter_map(|pick| self.prospect(ring, pick, None)).collect()
    }

    /// The first of equals, so a boost is never spent for nothing.
    pub fn best(&mut self, ring: &Ring) -> Option<Prospect> {
        self.best_until(ring, None)
    }

    /// Looks no further once a pick has a chance that is `enough`.
    fn best_until(&mut self, ring: &Ring, enough: Option<Rate>) -> Option<Prospect> {
        let mut best: Option<Prospect> = None;
        for pick in ring.picks() {
            let to_beat = best.map(|best| best.match_chance);
            let prospect = self.prospect(ring, pick, to_beat)?;
            if Some(prospect.match_chance) > to_beat {
                best = Some(prospect);
            }
            if enough.is_some_and(|enough| prospect.match_chance >= enough) {
                break;
            }
        }
        best
    }

    /// If it is no better than `to_beat`, it may be even worse than it is given as.
    fn prospect(&mut self, ring: &Ring, pick: Pick, to_beat: Option<Rate>) -> Option<Prospect> {
        let corner = ring.to_move()?;
        let Some(picks) = ring.picks_with(pick) else {
            let Prospect { round_chance, match_chance, picks, .. } =
                self.best_until(&Ring { declared: Some(pick), ..*ring }, to_beat.map(Rate::complement))?;
            let [round_chance, match_chance] = [round_chance, match_chance].map(Rate::complement);
            return Some(Prospect { pick, round_chance, match_chance, picks });
        };
        let challenge = self.positions.challenge(&self.duel, ring, picks.map(|pick| pick.slot));
        let boosts = picks.map(|pick| pick.boost);
        Some(Prospect {
            pick,
            round_chance: corner.share(self.round_chance(ring, &challenge, boosts)),
            match_chance: corner.share(self.reds_chance_in(ring, &challenge, boosts)),
            picks,
        })
    }

    /// The red corner's chance of the match, once both have picked.
    #[inline]
    fn reds_chance_in(&mut self, ring: &Ring, challenge: &Challenge, boosts: [bool; 2]) -> Rate {
        let tanks = both(|side| ring.tanks()[side].after_round(boosts[side], challenge.recharges[side]));
        let if_won = self.reds_chance_from(challenge.outcomes[0], tanks);
        let if_lost = self.reds_chance_from(challenge.outcomes[1], tanks);
        if_lost.toward(if_won, self.round_chance(ring, challenge, boosts))
    }

    #[inline(always)]
    fn round_chance(&mut self, ring: &Ring, challenge: &Challenge, boosts: [bool; 2]) -> Rate {
        let cell = challenge.sheet.cell(ring.tanks(), usize::from(boosts[0]) << 1 | usize::from(boosts[1]));
        self.positions.chances.get(cell).unwrap_or_else(|| {
            let picks = both(|side| Pick { slot: challenge.slots[side], boost: boosts[side] });
            self.positions.chances.set(cell, self.duel.round_chance(ring, picks))
        })
    }

    #[inline(always)]
    fn reds_chance_from(&mut self, position: Position, tanks: [Tank; 2]) -> Rate {
        let (cell, place) = match position {
            Position::WonBy(winner) => return winner.share(Rate::ONE),
            Position::Open { sheet, place } => (sheet.cell(tanks, 0), place),
        };
        self.positions.chances.get(cell).unwrap_or_else(|| {
            let chance = self.work_out(place, tanks);
            self.positions.chances.set(cell, chance)
        })
    }

    /// The holder declares whether it boosts, and the other answers as is worst for it.
    // Kept apart, so that the look-ups around it stay small enough to be inlined.
    #[inline(never)]
    fn work_out(&mut self, place: u32, tanks: [Tank; 2]) -> Rate {
        let position = self.positions.at(place);
        let (ring, challenges) = (position.ring.with_tanks(tanks), position.challenges.len());
        let holder = ring.declarer();
        let choices = |corner: Corner| &[false, true][..=usize::from(tanks[corner.index()].held > 0)];
        let mut best = Rate::ZERO;
        for &declared in choices(holder) {
            let mut least = Rate::ONE;
            'answers: for challenger in 0..challenges {
                let challenge = self.positions.at(place).challenges[challenger];
                for &answer in choices(holder.other()) {
                    let boosts = if holder == Corner::Red { [declared, answer] } else { [answer, declared] };
                    least = least.min(holder.share(self.reds_chance_in(&ring, &challenge, boosts)));
                    // The other declaration is at least as good already.
                    if least <= best {
                        break 'answers;
                    }
                }
            }
            best = best.max(least);
        }
        holder.share(best)
    }
}
