//! Careers in the hall of fame, and the levels that they open.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Fame, Listed};
use crate::domain::career::division::MatchResult;
use crate::domain::career::progress::Sequel;
use crate::domain::ids::{Level, Name, PlayerId, Seed, StableId, Tier};
use crate::domain::sorting::Arrange;
use crate::game::Game;
use crate::game::labels::Unranked;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct CareerEntry {
    pub name: Name,
    /// The UTC date on which it was finished.
    pub date: Name,
    /// Its first season's.
    pub seed: Seed,
    pub level: Level,
    pub stable: StableId,
    pub daily: bool,
    pub is_won: bool,
    pub seasons: u32,
    /// Its last season's division, and its place there.
    pub tier: Tier,
    pub rank: u32,
    pub matches_won: u32,
    pub matches_lost: u32,
    pub unranked: BTreeSet<Unranked>,
}

impl CareerEntry {
    /// `None` for any game but a Career.
    pub fn of(game: &Game, date: Name) -> Option<Self> {
        let view = game.host_view();
        let progress = view.progress()?;
        let earlier = progress
            .past
            .iter()
            .filter_map(|season| Some((&season.results, season.placing_of(None)?.player)));
        let seasons: Vec<_> = earlier.chain([(&view.division()?.results, view.me().id)]).collect();
        let count = |side: fn(&MatchResult) -> PlayerId| {
            let in_a_season = |&(results, me): &(&Vec<MatchResult>, PlayerId)| {
                results.iter().filter(|result| side(result) == me).count() as u32
            };
            seasons.iter().map(in_a_season).sum()
        };
        Some(Self {
            name: view.me().name.clone(),
            date,
            seed: game.first_seed().clone(),
            level: progress.level,
            stable: progress.stable,
            daily: game.labels.daily.is_some(),
            is_won: view.sequel() == Some(Sequel::CareerWon),
            seasons: progress.season().0,
            tier: progress.tier,
            rank: view.my_rank(),
            matches_won: count(|result| result.winner),
            matches_lost: count(|result| result.loser),
            unranked: game.labels.unranked.clone(),
        })
    }

    /// A friend's seed is no easier than a fresh one, so it counts here, though not for a rank.
    pub fn opens_a_level(&self) -> bool {
        let is_fair = |reason: &Unranked| {
            matches!(reason, Unranked::ChosenSeed | Unranked::RepeatedSeed | Unranked::Guests)
        };
        self.is_won && !self.daily && self.unranked.iter().all(is_fair)
    }
}

impl Listed for CareerEntry {
    fn list(fame: &mut Fame) -> &mut Vec<Self> {
        &mut fame.careers
    }

    fn seed(&self) -> &Seed {
        &self.seed
    }

    fn is_daily(&self) -> bool {
        self.daily
    }

    fn unranked(&mut self) -> &mut BTreeSet<Unranked> {
        &mut self.unranked
    }

    fn ended_like(&self, other: &Self) -> bool {
        *self == Self { date: self.date.clone(), unranked: self.unranked.clone(), ..other.clone() }
    }
}

impl Fame {
    /// Best first, with the daily challenges after whole careers, and the unranked last.
    pub fn ranked_careers(&self) -> Vec<&CareerEntry> {
        let mut careers: Vec<&CareerEntry> = self.careers.iter().collect();
        careers.arrange_by_key(|career| {
            let merit = Reverse((career.is_won, career.level, career.tier));
            (
                !career.unranked.is_empty(),
                career.daily,
                merit,
                career.rank,
                career.seasons,
                career.matches_lost,
            )
        });
        careers
    }

    /// Winning an open level opens the next. It is one past the rules' last once that is won.
    pub fn open_level(&self) -> Level {
        let is_won = |level: &Level| {
            self.careers.iter().any(|career| career.level == *level && career.opens_a_level())
        };
        (1..).map(Level).find(|level| !is_won(level)).unwrap_or(Level(1))
    }
}

#[cfg(test)]
mod tests;
