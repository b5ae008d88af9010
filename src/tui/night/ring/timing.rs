//! Where the scene of a round stands at each moment.

use std::time::Duration;

const LIGHTING: Duration = Duration::from_millis(900);
const DRAW: Duration = Duration::from_millis(500);
const ENDING: Duration = Duration::from_millis(900);
/// How far into a draw, in hundredths, the two robots meet and it is decided.
pub const IMPACT: u16 = 45;

/// Each has how far it has gone, in hundredths.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Beat {
    /// The reasons for each fighting power light up.
    Lighting(u16),
    /// One of the draws, counted from 0.
    Draw(usize, u16),
    /// The loser goes out, and the bar swings.
    Ending(u16),
}

pub fn length(draws: usize) -> Duration {
    LIGHTING + DRAW * draws as u32 + ENDING
}

impl Beat {
    pub fn at(elapsed: Duration, draws: usize) -> Self {
        let share =
            |part: Duration, whole: Duration| (part.as_millis() * 100 / whole.as_millis()).min(100) as u16;
        let Some(fighting) = elapsed.checked_sub(LIGHTING) else {
            return Self::Lighting(share(elapsed, LIGHTING));
        };
        match fighting.checked_sub(DRAW * draws as u32) {
            Some(ending) => Self::Ending(share(ending, ENDING)),
            None => {
                let draw = (fighting.as_millis() / DRAW.as_millis()) as u32;
                Self::Draw(draw as usize, share(fighting - DRAW * draw, DRAW))
            }
        }
    }

    /// How many of a robot's reasons are lit.
    pub fn lit(self, reasons: usize) -> usize {
        match self {
            Self::Lighting(gone) => (usize::from(gone) * (reasons + 1) / 100).min(reasons),
            Self::Draw(..) | Self::Ending(_) => reasons,
        }
    }

    /// How many of the draws are known.
    pub fn decided(self, draws: usize) -> usize {
        match self {
            Self::Lighting(_) => 0,
            Self::Draw(draw, gone) => draw + usize::from(gone >= IMPACT),
            Self::Ending(_) => draws,
        }
    }
}
