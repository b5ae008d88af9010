//! Looks back on a match, and tells the choices apart from the luck.

use super::ring::{Corner, Match, Pick, Ring};
use super::solver::{Prospect, Solver};
use crate::domain::ids::RobotId;
use crate::domain::units::Rate;
use crate::domain::view::View;

/// One corner's chance of the match, from the opening to the end. What moved it adds up: `opening`,
/// less `given_away`, plus `received` and `luck`, is 1 after a win and 0 after a defeat.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Verdict {
    pub opening: Rate,
    /// By this corner's own picks.
    pub given_away: Rate,
    /// From the other corner's.
    pub received: Rate,
    pub luck: Rate,
    /// How many picks were slips: this corner's, and the other's.
    pub slips: [u32; 2],
    /// The pick that gave away most, if any gave away anything.
    pub worst: Option<Mistake>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from 1.
    pub round: u32,
    pub taken: Prospect,
    pub best: Prospect,
}

impl Mistake {
    pub fn cost(&self) -> Rate {
        self.best.match_chance - self.taken.match_chance
    }

    /// One that cost less than a point of the match's chance is none.
    pub fn is_a_slip(&self) -> bool {
        self.cost() >= Rate::percent(1)
    }
}

/// How the ring stood before each round of a match.
pub fn rings_before(played: &Match, solver: &Solver) -> Vec<Ring> {
    let mut ring = solver.duel().opening();
    let mut rings = Vec::new();
    for round in &played.rounds {
        rings.push(ring);
        ring = solver.duel().after_round(&ring, round.picks, round.winner);
    }
    rings
}

pub fn review(played: &Match, corner: Corner, solver: &mut Solver) -> Verdict {
    let opening = solver.duel().opening();
    let mut verdict = Verdict { opening: solver.chance(&opening, corner), ..Verdict::default() };
    for ((number, round), before) in (1..).zip(&played.rounds).zip(rings_before(played, solver)) {
        let declarer = before.declarer();
        let declared = Ring { declared: Some(round.picks[declarer.index()]), ..before };
        let mut expected = Rate::ZERO;
        for (mover, ring) in [(declarer, Ring { declared: None, ..before }), (declarer.other(), declared)] {
            let Some(choice) = weigh(round.picks[mover.index()], &ring, number, solver) else { continue };
            verdict.note(choice, mover == corner);
            let chance = choice.taken.match_chance;
            expected = if mover == corner { chance } else { chance.complement() };
        }
        let after = solver.duel().after_round(&before, round.picks, round.winner);
        verdict.luck += solver.chance(&after, corner) - expected;
    }
    verdict
}

impl View<'_> {
    /// A pick that this player could make now, beside the best.
    pub fn judge_pick(&self, robot: RobotId, boost: bool) -> Option<Mistake> {
        let (played, corner) =
            self.my_match().filter(|(played, corner)| played.ring.to_move() == Some(*corner))?;
        let pick = Pick { slot: played.bench(corner).slot_of(robot)?, boost };
        weigh(pick, &played.ring, played.rounds.len() as u32 + 1, &mut self.solver(&played.benches)?)
    }
}

fn weigh(pick: Pick, ring: &Ring, round: u32, solver: &mut Solver) -> Option<Mistake> {
    let taken = solver.prospects(ring).into_iter().find(|prospect| prospect.pick == pick)?;
    Some(Mistake { round, taken, best: solver.best(ring)? })
}

impl Verdict {
    fn note(&mut self, choice: Mistake, is_own: bool) {
        self.slips[usize::from(!is_own)] += u32::from(choice.is_a_slip());
        if !is_own {
            self.received += choice.cost();
            return;
        }
        self.given_away += choice.cost();
        if choice.cost() > self.worst.map_or(Rate::ZERO, |worst| worst.cost()) {
            self.worst = Some(choice);
        }
    }
}
