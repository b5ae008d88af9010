//! A rough solver, some thirty times as fast as the exact one. Each side picks what is best for the round,
//! and boosts when that gains enough.

use crate::domain::career::duel::Duel;
use crate::domain::career::ring::{Corner, Pick, Ring, Slot, both};
use crate::rivals::estimate::{Chance, Rough};

/// What a boost must add to a round's chance, for a side with one left and the whole match to come.
const WORTH_A_BOOST: Chance = 0.2;
/// A way through the match that is less likely than this is judged by the robots that are left.
const UNLIKELY: Chance = 0.03;
/// No round is taken for surer than this, so that a hopeless match still tells a better build from a worse.
const SUREST: Chance = 0.995;

/// The red corner's chance of the match.
pub fn chance(duel: &Duel) -> Chance {
    from(duel, &duel.opening(), 1.0)
}

fn round_chance(duel: &Duel, ring: &Ring, picks: [Pick; 2]) -> Chance {
    let draw = duel.matchup(ring, picks, Corner::Red).rough();
    if draw.is_nan() { 0.5 } else { (draw * draw * (3.0 - 2.0 * draw)).clamp(1.0 - SUREST, SUREST) }
}

fn share(corner: Corner, reds: Chance) -> Chance {
    if corner == Corner::Red { reds } else { 1.0 - reds }
}

/// `reach` is the chance of coming to this ring.
fn from(duel: &Duel, ring: &Ring, reach: Chance) -> Chance {
    if let Some(winner) = ring.winner() {
        return share(winner, 1.0);
    }
    let left = both(|side| f64::from(ring.standing[side].count()));
    if reach < UNLIKELY {
        return left[0] * left[0] / (left[0] * left[0] + left[1] * left[1]);
    }
    let (mut picks, mut chance) = plain_picks(duel, ring);
    for corner in [ring.declarer(), ring.declarer().other()] {
        let (side, mut boosted) = (corner.index(), picks);
        let held = f64::from(ring.boosts[side]);
        if held == 0.0 {
            continue;
        }
        boosted[side].boost = true;
        let with_it = round_chance(duel, ring, boosted);
        // A boost is worth less, the fewer rounds are left for those that it holds.
        let later_rounds = 0.75 * (left[0] + left[1] - 2.0);
        let is_free = duel.recharges(corner, picks[side].slot);
        let price =
            if is_free { 0.0 } else { WORTH_A_BOOST * ((later_rounds + 1.0 - held) / 3.0).clamp(0.0, 1.0) };
        if share(corner, with_it) - share(corner, chance) > price {
            (picks, chance) = (boosted, with_it);
        }
    }
    let after = |winner: Corner| {
        let odds = share(winner, chance);
        odds * from(duel, &duel.after_round(ring, picks, winner), reach * odds)
    };
    after(Corner::Red) + after(Corner::Blue)
}

/// The robots of the next round, and the red corner's chance of it with no boost.
fn plain_picks(duel: &Duel, ring: &Ring) -> ([Pick; 2], Chance) {
    let (first, second) = (ring.declarer(), ring.declarer().other());
    let answered = |declared: Slot| {
        let mut best: Option<([Pick; 2], Chance)> = None;
        for answer in ring.standing[second.index()].slots() {
            let picks = both(|side| Pick {
                slot: if side == first.index() { declared } else { answer },
                boost: false,
            });
            let chance = round_chance(duel, ring, picks);
            if best.is_none_or(|(_, best)| share(second, chance) > share(second, best)) {
                best = Some((picks, chance));
            }
        }
        best
    };
    let found = match ring.holder {
        Some(holder) => answered(holder.slot),
        None => ring.standing[0].slots().filter_map(answered).max_by(|one, other| one.1.total_cmp(&other.1)),
    };
    found.unwrap_or(([Pick { slot: Slot(0), boost: false }; 2], 0.5))
}
