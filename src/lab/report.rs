//! Tallies seasons into the report of one strategy under one set of rules.

use serde::Serialize;

use super::Lab;
use super::season::{Finish, Season};
use super::stats::{Buckets, Estimate, Frequency, Moments};
use super::tables::{Attempts, TournamentReport};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::{Difficulty, Rules, Style};
use crate::rivals::Strategy;
use crate::rivals::estimate::Dollars;

const MOST_BARS: i64 = 16;
/// The share of seasons at each end that the histogram folds into its outer bars.
const TAIL: f64 = 0.005;

#[derive(Debug, Clone, Serialize)]
pub struct Report {
    /// Those that were finished.
    pub seasons: u64,
    pub mean_gain: Dollars,
    pub first_share: f64,
    pub strategy: Strategy,
    pub difficulty: Difficulty,
    pub seed: Seed,
    pub interrupted: bool,
    pub player: Results,
    pub rivals: Vec<RivalReport>,
    /// Of the player's gain.
    pub histogram: Vec<Bar>,
    pub tournaments: Vec<TournamentReport>,
    pub mean_decisions: f64,
    pub mean_steps: f64,
}

/// How one seat did.
#[derive(Debug, Clone, Serialize)]
pub struct Results {
    pub gain: Estimate,
    /// The gain's standard deviation.
    pub spread: Dollars,
    pub skill_gain: Estimate,
    pub prizes: Estimate,
    pub first: Estimate,
    pub bankrupt: Estimate,
}

#[derive(Debug, Clone, Serialize)]
pub struct RivalReport {
    pub name: Name,
    pub style: Style,
    #[serde(flatten)]
    pub results: Results,
}

/// The seasons whose gain was at least `from` and under `to`; the outer bars are open-ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Bar {
    pub from: Option<i64>,
    pub to: Option<i64>,
    pub seasons: u64,
}

#[derive(Default)]
struct SeatTally {
    name: Name,
    gain: Moments,
    skill_gain: Moments,
    prizes: Moments,
    first: Frequency,
    bankrupt: Frequency,
}

impl SeatTally {
    fn add(&mut self, finish: &Finish) {
        self.name.clone_from(&finish.name);
        self.gain.add(finish.gain);
        self.skill_gain.add(finish.skill_gain);
        self.prizes.add(finish.prizes);
        self.first.add(finish.first);
        self.bankrupt.add(finish.bankrupt);
    }

    fn results(&self) -> Results {
        Results {
            gain: self.gain.mean(),
            spread: self.gain.spread(),
            skill_gain: self.skill_gain.mean(),
            prizes: self.prizes.mean(),
            first: self.first.share(),
            bankrupt: self.bankrupt.share(),
        }
    }
}

pub(super) struct Tally<'a> {
    rules: &'a Rules,
    strategy: Strategy,
    seasons: u64,
    seats: Vec<SeatTally>,
    gains: Buckets,
    attempts: Vec<Attempts>,
    decisions: Moments,
    steps: Moments,
}

impl<'a> Tally<'a> {
    pub fn new(rules: &'a Rules, strategy: Strategy) -> Self {
        Self {
            rules,
            strategy,
            seasons: 0,
            seats: (0..=rules.rivals.count).map(|_| SeatTally::default()).collect(),
            gains: Buckets::default(),
            attempts: vec![Attempts::default(); rules.tournaments.len()],
            decisions: Moments::default(),
            steps: Moments::default(),
        }
    }

    pub fn add(&mut self, season: &Season) {
        self.seasons += 1;
        self.seats.iter_mut().zip(&season.finishes).for_each(|(seat, finish)| seat.add(finish));
        self.gains.add(season.finishes[0].gain.floor() as i64, 0.0);
        self.attempts.iter_mut().zip(&season.attempts).for_each(|(all, more)| all.merge(more));
        self.decisions.add(season.decisions as f64);
        self.steps.add(season.steps as f64);
    }

    pub fn report(&self, lab: &Lab) -> Report {
        let (player, seats) = (self.seats[0].results(), self.seasons * self.seats.len() as u64);
        let rivals = self.seats[1..].iter().zip(self.rules.rivals.cast.iter().cycle());
        let played =
            self.rules.tournaments.iter().zip(&self.attempts).filter(|(one, _)| one.follows.is_none());
        Report {
            seasons: self.seasons,
            mean_gain: player.gain.value,
            first_share: player.first.value,
            strategy: self.strategy,
            difficulty: self.rules.rivals.difficulty,
            seed: lab.seed.clone(),
            interrupted: self.seasons < lab.seasons,
            player,
            rivals: rivals
                .map(|(seat, part)| RivalReport {
                    name: seat.name.clone(),
                    style: part.style,
                    results: seat.results(),
                })
                .collect(),
            histogram: histogram(&self.gains),
            tournaments: played.map(|(one, attempts)| attempts.report(one.id, seats)).collect(),
            mean_decisions: self.decisions.mean().value,
            mean_steps: self.steps.mean().value,
        }
    }
}

/// Bars of a round width, 1, 2 or 5 times a power of ten.
fn histogram(gains: &Buckets) -> Vec<Bar> {
    let Some((low, high)) = gains.quantile(TAIL).zip(gains.quantile(1.0 - TAIL)) else { return Vec::new() };
    // No narrower than the buckets, or bars would fall between them.
    let finest = low.abs().max(high.abs()) / 100;
    let mut widths = (0..18).flat_map(|zeros| [1, 2, 5].map(|digit| digit * 10_i64.pow(zeros)));
    let fits = |&width: &i64| width >= finest && high.div_euclid(width) - low.div_euclid(width) < MOST_BARS;
    let width = widths.find(fits).unwrap_or(i64::MAX);
    let (first, last) = (low.div_euclid(width), high.div_euclid(width));
    let bar = |place: i64| {
        let inside = gains.iter().filter(|(gain, _)| gain.div_euclid(width).clamp(first, last) == place);
        let has_tail = |side: fn(&i64, &i64) -> bool| {
            gains.iter().any(|(gain, _)| side(&gain.div_euclid(width), &place))
        };
        Bar {
            from: (place > first || !has_tail(i64::lt)).then(|| place.saturating_mul(width)),
            to: (place < last || !has_tail(i64::gt)).then(|| (place + 1).saturating_mul(width)),
            seasons: inside.map(|(_, bucket)| bucket.count).sum(),
        }
    };
    (first..=last).map(bar).collect()
}

#[cfg(test)]
mod tests;
