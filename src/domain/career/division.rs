//! A season among the stables: who meets whom, the table, and the playoffs.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::exhibition::Exhibition;
use super::progress::Progress;
use super::ring::Match;
use super::shop::ShopItem;
use super::town::Town;
use crate::domain::ids::{AbilityId, PlayerId};
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;

/// A season opens with a refit, and its loop is day, refit, matches, draft. The playoffs leave out the day.
/// Without a town, each refit came before its day.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Refit,
    Day,
    Matches,
    /// A season starts here too, with nothing to draft.
    #[default]
    Draft,
}

/// Which night's matches are being played, or prepared for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Night(Day),
    SemiFinals,
    Final,
    /// The only stage of an exhibition.
    Exhibition,
}

impl Stage {
    /// Tells one stage's draws from another's.
    pub fn number(self) -> u64 {
        match self {
            Self::Night(day) => u64::from(day.0) + 2,
            Self::SemiFinals => 1,
            Self::Final | Self::Exhibition => 0,
        }
    }
}

impl Default for Stage {
    fn default() -> Self {
        Self::Night(Day(0))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchResult {
    pub stage: Stage,
    pub winner: PlayerId,
    pub loser: PlayerId,
    /// The winner's, then the loser's.
    pub rounds: [u32; 2],
}

impl MatchResult {
    pub fn is_of(&self, player: PlayerId) -> bool {
        [self.winner, self.loser].contains(&player)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Division {
    pub phase: Phase,
    pub stage: Stage,
    /// Who has still to draft or to refit, the first of them now.
    pub waiting: Vec<PlayerId>,
    /// The stage's pairs, each with its red corner first.
    pub fixtures: Vec<[PlayerId; 2]>,
    /// The latest night's. They stay until the next night's begin.
    pub matches: Vec<Match>,
    pub results: Vec<MatchResult>,
    pub shop: Vec<ShopItem>,
    /// `None` in a season that is played on its own.
    pub progress: Option<Progress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exhibition: Option<Exhibition>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub town: Option<Town>,
}

/// One stable's line of the table. The playoffs do not count in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TableRow {
    pub player: PlayerId,
    pub won: u32,
    pub lost: u32,
    pub rounds_won: u32,
    pub rounds_lost: u32,
}

impl TableRow {
    pub fn round_difference(&self) -> i64 {
        i64::from(self.rounds_won) - i64::from(self.rounds_lost)
    }
}

pub const PLAYOFF_PLACES: usize = 4;

/// A round robin by the circle method. With an odd number of stables, one has the night off.
pub fn pairs_on(day: Day, stables: u32) -> Vec<[PlayerId; 2]> {
    let ring = stables.next_multiple_of(2).saturating_sub(1).max(1);
    let turn = day.0.saturating_sub(1) % ring;
    let around = (1..=ring / 2).map(|step| [(turn + step) % ring, (turn + ring - step) % ring]);
    let pairs = [[turn, ring]].into_iter().chain(around);
    pairs.filter(|pair| pair.iter().all(|&seat| seat < stables)).map(|pair| pair.map(PlayerId)).collect()
}

impl Division {
    pub fn matches_lost(&self, player: PlayerId) -> u32 {
        self.results.iter().filter(|result| result.loser == player).count() as u32
    }

    pub fn matches_won(&self, player: PlayerId) -> u32 {
        self.results.iter().filter(|result| result.winner == player).count() as u32
    }

    pub fn house_rule_at(&self, stage: Stage) -> Option<AbilityId> {
        self.progress.as_ref()?.house_rules.iter().find(|&&(at, _)| at == stage).map(|&(_, rule)| rule)
    }

    pub fn match_of(&self, player: PlayerId) -> Option<&Match> {
        self.matches.iter().find(|played| played.is_of(player))
    }

    pub fn fixture_of(&self, player: PlayerId) -> Option<[PlayerId; 2]> {
        self.fixtures.iter().copied().find(|pair| pair.contains(&player))
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<PlayerId> {
        self.fixture_of(player)?.into_iter().find(|&other| other != player)
    }

    pub fn champion(&self) -> Option<PlayerId> {
        let last = if self.exhibition.is_some() { Stage::Exhibition } else { Stage::Final };
        self.results_of(last).next().map(|result| result.winner)
    }

    pub fn results_of(&self, stage: Stage) -> impl Iterator<Item = &MatchResult> {
        self.results.iter().filter(move |result| result.stage == stage)
    }

    fn round_robin(&self) -> impl Iterator<Item = &MatchResult> {
        self.results.iter().filter(|result| matches!(result.stage, Stage::Night(_)))
    }

    fn row_of(&self, player: PlayerId) -> TableRow {
        let mut row = TableRow { player, won: 0, lost: 0, rounds_won: 0, rounds_lost: 0 };
        for result in self.round_robin().filter(|result| result.is_of(player)) {
            let has_won = result.winner == player;
            row.won += u32::from(has_won);
            row.lost += u32::from(!has_won);
            row.rounds_won = row.rounds_won.saturating_add(result.rounds[usize::from(!has_won)]);
            row.rounds_lost = row.rounds_lost.saturating_add(result.rounds[usize::from(has_won)]);
        }
        row
    }

    /// By matches won, then rounds won less rounds lost, then the matches among those still level.
    /// The later seat takes what is left, so that nobody starts a season at the top for sitting first.
    pub fn table(&self, stables: u32) -> Vec<TableRow> {
        let merit = |row: &TableRow| Reverse((row.won, row.round_difference()));
        let mut table: Vec<TableRow> = (0..stables).rev().map(|seat| self.row_of(PlayerId(seat))).collect();
        table.arrange_by_key(merit);
        for level in table.chunk_by_mut(|one, next| merit(one) == merit(next)) {
            let players: Vec<PlayerId> = level.iter().map(|row| row.player).collect();
            let among_them = |player| {
                self.round_robin()
                    .filter(|result| result.winner == player && players.contains(&result.loser))
                    .count()
            };
            level.arrange_by_cached_key(|row| Reverse(among_them(row.player)));
        }
        table
    }

    /// Everyone from first to last: by how far they have come in the playoffs, and then by the table.
    pub fn placings(&self, stables: u32) -> Vec<PlayerId> {
        let has_won = |stage, player| self.results_of(stage).any(|result| result.winner == player);
        let mut players: Vec<PlayerId> = self.table(stables).iter().map(|row| row.player).collect();
        players.arrange_by_key(|&player| {
            Reverse((self.champion() == Some(player), has_won(Stage::SemiFinals, player)))
        });
        players
    }

    /// `None` after the final.
    pub fn next_stage(&self, last_day: Day, stables: u32) -> Option<Stage> {
        match self.stage {
            Stage::Night(day) if day < last_day => Some(Stage::Night(day.next())),
            Stage::Night(_) if stables as usize >= PLAYOFF_PLACES => Some(Stage::SemiFinals),
            Stage::Night(_) | Stage::SemiFinals => Some(Stage::Final),
            Stage::Final => None,
            Stage::Exhibition => self.results.is_empty().then_some(Stage::Exhibition),
        }
    }

    /// The pairs of the stage that comes next, each with the stable higher in the table first.
    pub fn fixtures_for(&self, stage: Stage, stables: u32) -> Vec<[PlayerId; 2]> {
        if let Some(exhibition) = &self.exhibition {
            return vec![exhibition.corners()];
        }
        let placings = self.placings(stables);
        let mut pairs = match (stage, placings.as_slice()) {
            (Stage::Night(day), _) => pairs_on(day, stables),
            (Stage::SemiFinals, &[first, second, third, fourth, ..]) => {
                vec![[first, fourth], [second, third]]
            }
            (Stage::Final, &[first, second, ..]) => vec![[first, second]],
            _ => Vec::new(),
        };
        for pair in &mut pairs {
            pair.arrange_by_key(|player| placings.iter().position(|placed| placed == player));
        }
        pairs
    }
}
