//! Two sets of rules on the same seeds. Pairing cancels the luck that they share.

use serde::Serialize;

use super::report::Report;
use super::season::Season;
use super::stats::{Estimate, Moments};

#[derive(Debug, Clone, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub rules: Report,
    pub against: Report,
    pub differences: Vec<Difference>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Gain,
    SkillGain,
    Prizes,
    FirstShare,
    BankruptShare,
    RivalsGain,
}

/// A measure under the `against` rules, less the same under the others.
#[derive(Debug, Clone, Serialize)]
pub struct Difference {
    pub measure: Measure,
    #[serde(flatten)]
    pub change: Estimate,
    /// The seasons that would show a difference of this size four times in five.
    pub seasons_to_tell: Option<u64>,
}

const MEASURES: &[Measure] = <Measure as strum::VariantArray>::VARIANTS;

impl Measure {
    fn of(self, season: &Season) -> f64 {
        let (player, rivals) = (&season.finishes[0], &season.finishes[1..]);
        match self {
            Self::Gain => player.gain,
            Self::SkillGain => player.skill_gain,
            Self::Prizes => player.prizes,
            Self::FirstShare => player.first.into(),
            Self::BankruptShare => player.bankrupt.into(),
            Self::RivalsGain => {
                rivals.iter().map(|rival| rival.gain).sum::<f64>() / rivals.len().max(1) as f64
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Differences([Moments; MEASURES.len()]);

impl Differences {
    pub fn add(&mut self, first: &Season, second: &Season) {
        for (moments, measure) in self.0.iter_mut().zip(MEASURES) {
            moments.add(measure.of(second) - measure.of(first));
        }
    }

    pub fn report(&self) -> Vec<Difference> {
        let difference = |(moments, &measure): (&Moments, _)| Difference {
            measure,
            change: moments.mean(),
            seasons_to_tell: moments.count_to_detect(),
        };
        self.0.iter().zip(MEASURES).map(difference).collect()
    }
}
