//! The beats of a round's scene, and which of them is playing at each moment.

use std::time::Duration;

use crate::session::career::ring::FoughtRound;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// Whoever does not hold the ring drives in.
    Entering,
    /// A reason lights up. The number is the place of its tally, so it counts from 1.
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

fn beats(round: &FoughtRound) -> Vec<(Beat, Duration)> {
    let mut beats = vec![(Beat::Entering, 400)];
    beats.extend((1..round.tallies.len()).map(|tally| (Beat::Lighting(tally), 450)));
    for draw in 0..round.draws.len() {
        beats.push((Beat::Charge(draw), if draw == DECIDER { 1100 } else { 600 }));
        if draw + 1 < round.draws.len() {
            beats.push((Beat::Strike(draw), 500));
        }
    }
    beats.push((Beat::Ending, if round.ends_the_match() { 2200 } else { 1500 }));
    beats.into_iter().map(|(beat, milliseconds)| (beat, Duration::from_millis(milliseconds))).collect()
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
