//! Takes one player's lines through the scoring engine, just as the game takes their fights.

use std::collections::BTreeMap;

use super::editions::ScoringRules;
use super::log::Line;
use super::values::Word;
use crate::domain::ids::RobotId;
use crate::domain::rules::Scoring;
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::scoring::Barred;
use crate::domain::tournament::{Attempt, scoring};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LeftOut {
    AfterClose,
    PastAllowance,
    DailyCap,
    OpponentQuota,
    Cooldown,
    NoTeam,
    UnknownTournament,
}

impl std::fmt::Display for LeftOut {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(match self {
            Self::AfterClose => "made after the close",
            Self::PastAllowance => "past the day's allowance",
            Self::DailyCap => "past the daily cap on points",
            Self::OpponentQuota => "past the quota for one opponent",
            Self::Cooldown => "made during a cooldown",
            Self::NoTeam => "by a player with no `team`",
            Self::UnknownTournament => "whose `tournament` is not in the rules",
        })
    }
}

pub struct Contestant<'a> {
    pub name: Word,
    pub id: Option<&'a Word>,
    /// Only under team scoring.
    pub team: Option<&'a str>,
    /// Their last tie-break.
    pub draw: u64,
    pub attempts: Vec<Attempt>,
}

impl<'a> Contestant<'a> {
    /// `lines` are theirs, in order. The numbers of those that do not count are added to `left_out`.
    pub fn of(
        settings: &ScoringRules,
        lines: &[(u64, &'a Line)],
        left_out: &mut Vec<(LeftOut, usize)>,
    ) -> Result<Self, String> {
        let ((draw, first), lines) = (lines[0], lines.iter().map(|&(_, line)| line));
        let is_for_teams = settings.table.scoring == Scoring::Team;
        let team = if is_for_teams { team_of(lines.clone())? } else { None };
        let mut attempts = Vec::with_capacity(lines.len());
        let mut opponents: BTreeMap<&str, RobotId> = BTreeMap::new();
        for line in lines {
            let unseen = RobotId(opponents.len() as u32);
            let attempt = Attempt {
                day: Day(line.day.0),
                second: Seconds(line.second.0.into()),
                bet: line.bet,
                win: line.win,
                maker: line.maker,
                opponent: line.opponent.as_deref().map(|name| *opponents.entry(name).or_insert(unseen)),
                funds: line.funds,
                quests: line.quests.map_or(0, |count| count.0),
                ..Attempt::default()
            };
            let added = if is_for_teams && team.is_none() {
                Err(LeftOut::NoTeam)
            } else if attempt.second >= settings.length {
                Err(LeftOut::AfterClose)
            } else {
                scoring::add_recorded(settings.attempts, &mut attempts, attempt).map_err(LeftOut::from)
            };
            left_out.extend(added.err().map(|cause| (cause, line.number)));
        }
        Ok(Self { name: first.player.clone(), id: first.player_id.as_ref(), team, draw, attempts })
    }
}

fn team_of<'a>(lines: impl Iterator<Item = &'a Line>) -> Result<Option<&'a str>, String> {
    let mut named = lines.filter_map(|line| Some((line, line.team.as_deref()?)));
    let Some((first, team)) = named.next() else { return Ok(None) };
    named.find(|&(_, other)| other != team).map_or(Ok(Some(team)), |(line, other)| {
        Err(format!(
            "line {}: {} is in team {other}, but in team {team} on line {}. Give each player one team.",
            line.number, &*line.player, first.number
        ))
    })
}

impl From<Barred> for LeftOut {
    fn from(barred: Barred) -> Self {
        match barred {
            Barred::Allowance { .. } => Self::PastAllowance,
            Barred::DailyCap { .. } => Self::DailyCap,
            Barred::OpponentQuota { .. } => Self::OpponentQuota,
            Barred::Cooldown { .. } => Self::Cooldown,
        }
    }
}
