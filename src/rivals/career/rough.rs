//! A rough solver, many times as fast as the exact one. Each side picks what is best for the round,
//! and boosts when that gains enough.

use crate::domain::career::duel::Duel;
use crate::domain::career::fighter::Fighter;
use crate::domain::career::keys::Keys;
use crate::domain::career::ring::{Corner, Pick, Ring, Slot, Squad, both};
use crate::rivals::estimate::{Chance, Rough};

/// What a boost must add to a round's chance, for a side with one left and the whole match to come.
const WORTH_A_BOOST: Chance = 0.17;
/// A way through the match that is less likely than this is judged by the robots that are left.
const UNLIKELY: Chance = 0.05;
/// No round is taken for surer than this, so that a hopeless match still tells a better build from a worse.
const SUREST: Chance = 0.995;
/// It remembers two to this power of rounds.
const MEMORY_BITS: u32 = 8;

/// The red corner's chance of the match.
pub fn at_a_glance(duel: Duel) -> Chance {
    Sketch::new(&duel).from(&duel.opening(), 1.0)
}

/// The same, with every opening played out. Many a build leads with its weakest robot, which a glance never does.
pub fn by_every_opening(duel: Duel) -> Chance {
    let (mut sketch, ring) = (Sketch::new(&duel), duel.opening());
    if ring.winner().is_some() {
        return sketch.from(&ring, 1.0);
    }
    let played_out = |slots| {
        let round = sketch.round(&ring, slots);
        (slots, sketch.played(&ring, round, 1.0))
    };
    best_against_the_answer(&ring, played_out).map_or(0.5, |(_, chance)| chance)
}

/// A round between two picks, with each side's fighting power.
#[derive(Clone, Copy)]
struct Round {
    picks: [Pick; 2],
    powers: [f32; 2],
}

impl Round {
    fn chance(&self, corner: Corner) -> Chance {
        let draw = f64::from(self.powers[corner.index()] / (self.powers[0] + self.powers[1]));
        (draw * draw * (3.0 - 2.0 * draw)).clamp(1.0 - SUREST, SUREST)
    }
}

struct Sketch<'d, 'a> {
    duel: &'d Duel<'a>,
    keys: Keys,
    /// Most ways through a match come to the same few rounds. A newer one takes an older one's place.
    powers: [(u64, [f32; 2]); 1 << MEMORY_BITS],
}

impl<'d, 'a> Sketch<'d, 'a> {
    fn new(duel: &'d Duel<'a>) -> Self {
        Self { duel, keys: Keys::new(duel), powers: [(0, [0.0; 2]); _] }
    }

    fn remembered(&mut self, ring: &Ring, picks: [Pick; 2], work_out: impl FnOnce() -> [f32; 2]) -> Round {
        let key = self.keys.of_round(ring, picks.map(|pick| pick.slot));
        let number = (0..2).fold(key.number + 1, |number, side| {
            let held = ring.boosts[side] * u8::from(key.reads_held[side]);
            let spent = ring.boosts_spent[side] * u8::from(key.reads_spent[side]);
            number << 7 | u64::from(held << 4 | spent << 1 | u8::from(picks[side].boost))
        });
        let known =
            &mut self.powers[(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - MEMORY_BITS)) as usize];
        if known.0 != number {
            *known = (number, work_out());
        }
        Round { picks, powers: known.1 }
    }

    /// With no boost.
    fn round(&mut self, ring: &Ring, slots: [Slot; 2]) -> Round {
        let (duel, picks) = (self.duel, slots.map(|slot| Pick { slot, boost: false }));
        self.remembered(ring, picks, || both(|side| power(duel, ring, picks, Corner::BOTH[side])))
    }

    /// The other side's power is worked out again only if it could change.
    fn boosted(&mut self, ring: &Ring, Round { mut picks, powers }: Round, corner: Corner) -> Round {
        let duel = self.duel;
        picks[corner.index()].boost = true;
        self.remembered(ring, picks, || {
            let booster = &duel.team(corner)[picks[corner.index()].slot.index()];
            let changes_both = booster.reaches_its_opponent()
                || duel.team(corner.other()).iter().any(Fighter::minds_their_boost);
            both(|side| match changes_both || side == corner.index() {
                true => power(duel, ring, picks, Corner::BOTH[side]),
                false => powers[side],
            })
        })
    }

    /// `reach` is the chance of coming to this ring.
    fn from(&mut self, ring: &Ring, reach: Chance) -> Chance {
        if let Some(winner) = ring.winner() {
            return f64::from(winner == Corner::Red);
        }
        if reach < UNLIKELY {
            let [red, blue] = both(|side| f64::from(ring.standing[side].count()));
            return red * red / (red * red + blue * blue);
        }
        let for_this_round = |slots| {
            let round = self.round(ring, slots);
            (round, round.chance(Corner::Red))
        };
        best_against_the_answer(ring, for_this_round)
            .map_or(0.5, |(round, _)| self.played(ring, round, reach))
    }

    /// The red corner's chance of the match, once the robots of this round are known.
    fn played(&mut self, ring: &Ring, mut round: Round, reach: Chance) -> Chance {
        let later_rounds = 0.75 * (f64::from(ring.standing[0].count() + ring.standing[1].count()) - 2.0);
        for corner in [ring.declarer(), ring.declarer().other()] {
            // A boost is worth less, the fewer rounds are left for those that it holds.
            let held = f64::from(ring.boosts[corner.index()]);
            let is_free = self.duel.recharges(corner, round.picks[corner.index()].slot);
            let scarcity = if is_free { 0.0 } else { ((later_rounds + 1.0 - held) / 3.0).clamp(0.0, 1.0) };
            let to_beat = round.chance(corner) + WORTH_A_BOOST * scarcity;
            if held > 0.0 && to_beat < SUREST {
                let boosted = self.boosted(ring, round, corner);
                round = if boosted.chance(corner) > to_beat { boosted } else { round };
            }
        }
        let mut after = |winner: Corner| {
            let odds = round.chance(winner);
            odds * self.from(&self.duel.after_round(ring, round.picks, winner), reach * odds)
        };
        after(Corner::Red) + after(Corner::Blue)
    }
}

fn power(duel: &Duel, ring: &Ring, picks: [Pick; 2], corner: Corner) -> f32 {
    let robot = duel.team(corner)[picks[corner.index()].slot.index()].robot;
    (robot.strength().0 as f64 * duel.edge(ring, picks, corner).rough()).max(1.0) as f32
}

/// The robots that meet next, if each side wants the most of a chance that `weigh` gives for the red corner.
fn best_against_the_answer<T>(
    ring: &Ring,
    mut weigh: impl FnMut([Slot; 2]) -> (T, Chance),
) -> Option<(T, Chance)> {
    let first = ring.declarer();
    let firsts = |(_, reds): &(T, Chance)| if first == Corner::Red { *reds } else { 1.0 - *reds };
    let mut best: Option<(T, Chance)> = None;
    for declared in ring.holder.map_or(ring.standing[0], |holder| Squad::default().with(holder.slot)).slots()
    {
        let (to_beat, mut worst) = (best.as_ref().map_or(-1.0, firsts), None);
        for answer in ring.standing[first.other().index()].slots() {
            let weighed = weigh(both(|side| if side == first.index() { declared } else { answer }));
            let is_enough = firsts(&weighed) <= to_beat;
            worst = worst.filter(|worst| firsts(worst) <= firsts(&weighed)).or(Some(weighed));
            if is_enough {
                break;
            }
        }
        best = worst.filter(|worst| firsts(worst) > to_beat).or(best);
    }
    best
}
