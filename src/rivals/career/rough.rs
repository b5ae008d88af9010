//! A rough solver, some thirty times as fast as the exact one. Each side picks what is best for the round,
//! and boosts when that gains enough.

use crate::domain::career::duel::Duel;
use crate::domain::career::fighter::Fighter;
use crate::domain::career::ring::{Corner, Pick, Ring, Slot, Squad, both};
use crate::rivals::estimate::{Chance, Rough};

/// What a boost must add to a round's chance, for a side with one left and the whole match to come.
const WORTH_A_BOOST: Chance = 0.2;
/// A way through the match that is less likely than this is judged by the robots that are left.
const UNLIKELY: Chance = 0.04;
/// No round is taken for surer than this, so that a hopeless match still tells a better build from a worse.
const SUREST: Chance = 0.995;

/// The red corner's chance of the match.
pub fn chance(duel: &Duel) -> Chance {
    from(duel, &duel.opening(), 1.0)
}

/// A round between two picks, with each side's fighting power.
#[derive(Clone, Copy)]
struct Round {
    picks: [Pick; 2],
    powers: [f64; 2],
}

fn power(duel: &Duel, ring: &Ring, picks: [Pick; 2], corner: Corner) -> f64 {
    let robot = duel.team(corner)[picks[corner.index()].slot.index()].robot;
    (robot.strength().0 as f64 * duel.edge(ring, picks, corner).rough()).max(1.0)
}

impl Round {
    fn new(duel: &Duel, ring: &Ring, picks: [Pick; 2]) -> Self {
        Self { picks, powers: both(|side| power(duel, ring, picks, Corner::BOTH[side])) }
    }

    /// The other side's power is worked out again only if it could change.
    fn boosted(mut self, duel: &Duel, ring: &Ring, corner: Corner) -> Self {
        self.picks[corner.index()].boost = true;
        let booster = &duel.team(corner)[self.picks[corner.index()].slot.index()];
        if booster.reaches_its_opponent() || duel.team(corner.other()).iter().any(Fighter::minds_their_boost)
        {
            return Self::new(duel, ring, self.picks);
        }
        self.powers[corner.index()] = power(duel, ring, self.picks, corner);
        self
    }

    fn chance(&self, corner: Corner) -> Chance {
        let draw = self.powers[corner.index()] / (self.powers[0] + self.powers[1]);
        (draw * draw * (3.0 - 2.0 * draw)).clamp(1.0 - SUREST, SUREST)
    }
}

/// `reach` is the chance of coming to this ring.
fn from(duel: &Duel, ring: &Ring, reach: Chance) -> Chance {
    if let Some(winner) = ring.winner() {
        return f64::from(winner == Corner::Red);
    }
    let left = both(|side| f64::from(ring.standing[side].count()));
    if reach < UNLIKELY {
        return left[0] * left[0] / (left[0] * left[0] + left[1] * left[1]);
    }
    let Some(mut round) = plain_round(duel, ring) else { return 0.5 };
    for corner in [ring.declarer(), ring.declarer().other()] {
        let held = f64::from(ring.boosts[corner.index()]);
        // A boost is worth less, the fewer rounds are left for those that it holds.
        let later_rounds = 0.75 * (left[0] + left[1] - 2.0);
        let is_free = duel.recharges(corner, round.picks[corner.index()].slot);
        let price =
            if is_free { 0.0 } else { WORTH_A_BOOST * ((later_rounds + 1.0 - held) / 3.0).clamp(0.0, 1.0) };
        let to_beat = round.chance(corner) + price;
        if held > 0.0 && to_beat < SUREST {
            round = Some(round.boosted(duel, ring, corner))
                .filter(|boosted| boosted.chance(corner) > to_beat)
                .unwrap_or(round);
        }
    }
    let after = |winner: Corner| {
        let odds = round.chance(winner);
        odds * from(duel, &duel.after_round(ring, round.picks, winner), reach * odds)
    };
    after(Corner::Red) + after(Corner::Blue)
}

/// The next round, with no boost.
fn plain_round(duel: &Duel, ring: &Ring) -> Option<Round> {
    let (first, second) = (ring.declarer(), ring.declarer().other());
    // The best answer, or any that leaves the declarer no more than it can have by another robot.
    let answered = |declared: Slot, enough: Chance| {
        let mut best: Option<Round> = None;
        for answer in ring.standing[second.index()].slots() {
            let picks = both(|side| Pick {
                slot: if side == first.index() { declared } else { answer },
                boost: false,
            });
            let round = Round::new(duel, ring, picks);
            best = best.filter(|best| best.chance(second) >= round.chance(second)).or(Some(round));
            if round.chance(first) <= enough {
                break;
            }
        }
        best
    };
    let mut best: Option<Round> = None;
    for declared in ring.holder.map_or(ring.standing[0], |holder| Squad::default().with(holder.slot)).slots()
    {
        let enough = best.map_or(0.0, |best| best.chance(first));
        best = answered(declared, enough).filter(|round| round.chance(first) > enough).or(best);
    }
    best
}
