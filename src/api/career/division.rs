//! A season's stages, its table and its results.

use serde::Serialize;

use crate::domain::career::division::{self, MatchResult, TableRow};
use crate::domain::ids::PlayerId;
use crate::domain::time::Day;

/// One night's matches.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// Those of the round robin that follow this day.
    Night(Day),
    SemiFinals,
    Final,
    /// The one match of an exhibition.
    Exhibition,
}

impl Stage {
    pub(in crate::api) fn new(stage: division::Stage) -> Self {
        match stage {
            division::Stage::Night(day) => Self::Night(day),
            division::Stage::SemiFinals => Self::SemiFinals,
            division::Stage::Final => Self::Final,
            division::Stage::Exhibition => Self::Exhibition,
        }
    }
}

/// One stable's line of the table. The playoffs do not count in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DivisionRow {
    /// From 1.
    pub rank: u32,
    pub player: PlayerId,
    pub won: u32,
    pub lost: u32,
    pub rounds_won: u32,
    pub rounds_lost: u32,
}

impl DivisionRow {
    pub(super) fn new(rank: u32, row: TableRow) -> Self {
        let TableRow { player, won, lost, rounds_won, rounds_lost } = row;
        Self { rank, player, won, lost, rounds_won, rounds_lost }
    }
}

/// How a match ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ResultView {
    pub stage: Stage,
    pub winner: PlayerId,
    pub loser: PlayerId,
    /// The winner's, then the loser's.
    pub rounds: [u32; 2],
}

impl ResultView {
    pub(in crate::api) fn new(result: &MatchResult) -> Self {
        Self {
            stage: Stage::new(result.stage),
            winner: result.winner,
            loser: result.loser,
            rounds: result.rounds,
        }
    }
}
