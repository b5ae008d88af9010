//! Whether tournaments reward the choice of odds rather than the size of the stake.

use serde::Serialize;

use super::stats::{Buckets, Correlation};
use crate::domain::ids::{PlayerId, TournamentId};
use crate::domain::tournament::Attempt;
use crate::rivals::estimate::Rough;

/// Everyone's counted attempts in one tournament, over one season or many.
#[derive(Debug, Clone, Default)]
pub struct Attempts {
    count: u64,
    /// Of cash stakes only: other funds score by a coefficient, whatever their size.
    stake_with_points: Correlation,
    points_by_stake: Buckets,
    /// Players who made one, counted once a season.
    players: u64,
    /// Which seats those are, in a single season.
    seen: Vec<bool>,
}

#[derive(Debug, Clone, Serialize)]
pub struct TournamentReport {
    pub id: TournamentId,
    pub stake_points_correlation: Option<f64>,
    /// The mean points of an attempt, from the smallest fifth of stakes to the largest.
    pub points_by_stake_quintile: Option<[f64; 5]>,
    /// In a season, over all players.
    pub counted_attempts_per_player: f64,
    pub share_with_an_attempt: f64,
}

impl Attempts {
    pub fn record(&mut self, player: PlayerId, attempt: &Attempt) {
        self.count += 1;
        self.seen.resize(self.seen.len().max(player.index() + 1), false);
        self.players += u64::from(!std::mem::replace(&mut self.seen[player.index()], true));
        if attempt.funds.is_cash() {
            self.stake_with_points.add(attempt.bet.rough(), attempt.points.rough());
            self.points_by_stake.add(attempt.bet.0, attempt.points.rough());
        }
    }

    pub fn merge(&mut self, season: &Self) {
        self.count += season.count;
        self.players += season.players;
        self.stake_with_points.merge(&season.stake_with_points);
        self.points_by_stake.merge(&season.points_by_stake);
    }

    /// `seats` are those of all the seasons together.
    pub fn report(&self, id: TournamentId, seats: u64) -> TournamentReport {
        TournamentReport {
            id,
            stake_points_correlation: self.stake_with_points.value(),
            points_by_stake_quintile: self.points_by_stake.means_by_quintile(),
            counted_attempts_per_player: self.count as f64 / seats.max(1) as f64,
            share_with_an_attempt: self.players as f64 / seats.max(1) as f64,
        }
    }
}
