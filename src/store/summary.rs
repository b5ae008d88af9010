//! What a list of saves shows of each, kept on a save's first line.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document::FORMAT;
use super::layout::last_step_in;
use super::migration::tail_of;
use super::{StoreError, read_recent};
use crate::domain::career::division::Stage;
use crate::domain::career::progress::{Progress, Sequel};
use crate::domain::ids::{Name, SeasonNumber, Tier};
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::units::Money;
use crate::domain::view::View;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub player: Name,
    pub day: Day,
    /// The season's length; 0 is endless.
    pub days: u32,
    pub worth: Money,
    pub rank: u32,
    pub players: u32,
    pub over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub career: Option<CareerSummary>,
}

/// The matches are this season's, with the playoffs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct CareerSummary {
    pub season: SeasonNumber,
    pub tier: Tier,
    pub is_won: bool,
    pub stage: Stage,
    pub won: u32,
    pub lost: u32,
}

impl CareerSummary {
    fn of(view: &View) -> Option<Self> {
        let (division, me) = (view.division()?, view.me().id);
        Some(Self {
            season: view.progress().map_or(SeasonNumber(1), Progress::season),
            tier: view.progress().map_or(Tier(1), |progress| progress.tier),
            is_won: view.sequel() == Some(Sequel::CareerWon),
            stage: division.stage,
            won: division.matches_won(me),
            lost: division.matches_lost(me),
        })
    }
}

const MOST_FIRST_LINE_BYTES: u64 = 4096;
const MOST_LAST_LINE_BYTES: u64 = 32 * 1024;

impl Summary {
    pub fn of(view: &View) -> Self {
        Self {
            player: view.me().name.clone(),
            day: view.day(),
            days: view.rules().season.days,
            worth: view.net_worth(),
            rank: view.my_rank(),
            players: view.players().len() as u32,
            over: view.is_over() && view.decision() != Decision::NextSeason,
            career: CareerSummary::of(view),
        }
    }

    /// Reads the ends of a save, or all of one that has gone on since its first line or was laid out anew.
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let in_full = || read_recent(path).map(|opened| Self::of(&opened.game.host_view()));
        Self::from_first_line(path).filter(|_| !tail_of(path).exists()).map_or_else(in_full, Ok)
    }

    fn from_first_line(path: &Path) -> Option<Self> {
        #[derive(Deserialize)]
        struct FirstLine {
            format: u64,
            steps: Option<usize>,
            summary: Summary,
        }
        let (file, mut line) = (File::open(path).ok()?, String::new());
        BufReader::new((&file).take(MOST_FIRST_LINE_BYTES)).read_line(&mut line).ok()?;
        let first: FirstLine =
            serde_json::from_str(&format!("{}}}", line.trim_end().strip_suffix(',')?)).ok()?;
        (first.format <= FORMAT && first.steps == last_step_of(file)).then_some(first.summary)
    }
}

fn last_step_of(mut file: File) -> Option<usize> {
    file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(MOST_LAST_LINE_BYTES))).ok()?;
    let mut end = Vec::new();
    file.take(MOST_LAST_LINE_BYTES).read_to_end(&mut end).ok()?;
    last_step_in(&String::from_utf8_lossy(&end))
}
