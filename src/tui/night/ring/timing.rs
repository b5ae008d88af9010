//! The beats of a round's scene, and which of them is playing at each moment.

use std::time::Duration;

use crate::domain::career::edge::Factor;
use crate::session::career::ring::formula::true_multiplier;
use crate::session::career::ring::{FoughtRound, Tally};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// Whoever does not hold the ring drives in.
    Entering,
    /// A reason lights up, on one side or on both. The number is the place of its tally, so it counts from 1.
    Lighting(usize),
    /// The two close in while the needle of this draw runs.
    Charge(usize),
    /// Whoever took this draw lands a blow.
    Strike(usize),
    /// The last blow puts the loser out, and the bar swings.
    Ending,
}

/// One moment of a scene.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    pub beat: Beat,
    /// How much of the beat has gone, from 0 to 1.
    pub gone: f32,
    /// Counts up through the round, for whatever spins or flickers.
    pub flicker: usize,
}

const FLICKER: Duration = Duration::from_millis(66);
/// The draw that is made only when each side has taken one.
pub const DECIDER: usize = 2;

// In milliseconds. No round is longer than this, unless a mod gives it more reasons than can be shown in the time.
const LONGEST_ROUND: u32 = 3900;
const LONGEST_COUNT: u32 = 1500;
/// One reason has from two frames to this long.
const REASON: (u32, u32) = (70, 260);
const ENTERING: u32 = 250;
const CHARGE: u32 = 420;
const STRIKE: u32 = 320;
const DECIDING_CHARGE: u32 = 700;
const ENDING: u32 = 1050;
/// What the end of a match adds.
const APPLAUSE: u32 = 800;

/// A true multiplier is dwelt on for twice as long as any other reason.
fn weight(tally: &Tally, round: &FoughtRound) -> u32 {
    let lit = tally.lit.iter().zip(&round.clash.entrants);
    let mut factors = lit.filter_map(|(&place, entrant)| Some(&entrant.factors[place?]));
    1 + u32::from(factors.any(|factor| true_multiplier(factor).is_some()))
}

fn beats(round: &FoughtRound) -> Vec<(Beat, Duration)> {
    let weights = Vec::from_iter(round.tallies[1..].iter().map(|tally| weight(tally, round)));
    let all_weights = weights.iter().sum::<u32>();
    let reason = (LONGEST_COUNT / all_weights.max(1)).clamp(REASON.0, REASON.1);
    // A long count hurries the fight. The pace allows for three draws, so it does not tell how many there are.
    let in_full = ENTERING + 2 * (CHARGE + STRIKE) + DECIDING_CHARGE + ENDING;
    let left = (LONGEST_ROUND - (reason * all_weights).min(LONGEST_COUNT)).min(in_full);
    let paced = |length: u32| length * left / in_full;

    let mut beats = vec![(Beat::Entering, paced(ENTERING))];
    beats.extend((1..).zip(weights).map(|(tally, weight)| (Beat::Lighting(tally), weight * reason)));
    for draw in 0..round.draws.len() {
        beats.push((Beat::Charge(draw), paced(if draw == DECIDER { DECIDING_CHARGE } else { CHARGE })));
        if draw + 1 < round.draws.len() {
            beats.push((Beat::Strike(draw), paced(STRIKE)));
        }
    }
    beats.push((Beat::Ending, paced(ENDING) + if round.ends_the_match() { APPLAUSE } else { 0 }));
    beats.into_iter().map(|(beat, milliseconds)| (beat, Duration::from_millis(milliseconds.into()))).collect()
}

pub fn length(round: &FoughtRound) -> Duration {
    beats(round).into_iter().map(|(_, length)| length).sum()
}

impl Cue {
    /// `None` once the round is over.
    pub fn at(mut elapsed: Duration, round: &FoughtRound) -> Option<Self> {
        let flicker = (elapsed.as_millis() / FLICKER.as_millis()) as usize;
        for (beat, length) in beats(round) {
            match elapsed.checked_sub(length) {
                Some(later) => elapsed = later,
                None => return Some(Self { beat, gone: elapsed.div_duration_f32(length), flicker }),
            }
        }
        None
    }

    /// How far the part of the beat between these two shares has gone, from 0 to 1.
    pub fn between(self, start: f32, end: f32) -> f32 {
        ((self.gone - start) / (end - start)).clamp(0.0, 1.0)
    }

    /// How many of the round's draws are known.
    pub fn decided(self, round: &FoughtRound) -> usize {
        match self.beat {
            Beat::Entering | Beat::Lighting(_) => 0,
            Beat::Charge(draw) => draw,
            Beat::Strike(draw) => draw + 1,
            Beat::Ending => round.draws.len(),
        }
    }

    /// The reason that is lighting on one side.
    pub fn firing(self, round: &FoughtRound, side: usize) -> Option<&Factor> {
        let Beat::Lighting(tally) = self.beat else { return None };
        Some(&round.clash.entrants[side].factors[round.tallies[tally].lit[side]?])
    }

    /// The place of the latest tally that has been reached.
    pub fn tally(self, round: &FoughtRound) -> usize {
        match self.beat {
            Beat::Entering => 0,
            Beat::Lighting(tally) => tally,
            Beat::Charge(_) | Beat::Strike(_) | Beat::Ending => round.tallies.len() - 1,
        }
    }
}

/// From 0 to 1, fast at first.
pub fn slowing(gone: f32) -> f32 {
    1.0 - (1.0 - gone).powi(2)
}

/// Up to 1 and down again, as a thrown thing goes.
pub fn arc(gone: f32) -> f32 {
    4.0 * gone * (1.0 - gone)
}
