//! Takes one event's lines through the scoring engine, just as the game takes its fights.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;
use serde::Serialize;

use super::events::Settings;
use super::log::Line;
use crate::domain::ids::{PlayerId, RobotId, TeamId};
use crate::domain::refusal::Refusal;
use crate::domain::rules::Scoring;
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::table::{Contender, fixed_draw, table};
use crate::domain::tournament::{Attempt, Entrant, Points, Row, TieBreak, prizes, scoring};
use crate::domain::units::Money;

#[derive(Serialize)]
pub struct Standing<'a> {
    pub rank: u32,
    /// In a table of teams, the team's name.
    pub player: &'a str,
    pub score: Points,
    pub counted: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub team: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize: Option<Money>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<TieBreak>,
}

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

/// The numbers of the lines that were left out, for each cause.
pub type Omissions = BTreeMap<LeftOut, Vec<usize>>;

pub fn rank<'a>(settings: &Settings, lines: &[&'a Line]) -> Result<(Vec<Standing<'a>>, Omissions), String> {
    let mut keyed: Vec<_> = lines.iter().map(|&line| (line.who(), line.day, line.second, line)).collect();
    keyed.par_sort_unstable_by(|a, b| {
        (a.0, a.1, a.2).cmp(&(b.0, b.1, b.2)).then_with(|| a.3.id.sort_key().cmp(&b.3.id.sort_key()))
    });
    let sorted: Vec<_> = keyed.into_iter().map(|(.., line)| line).collect();
    let players: Vec<_> = sorted.chunk_by(|a, b| a.who() == b.who()).collect();

    let is_for_teams = settings.table.scoring == Scoring::Team;
    let team_of_player = |lines| if is_for_teams { team_of(lines) } else { Ok(None) };
    let memberships = players.iter().copied().map(team_of_player).collect::<Result<Vec<_>, _>>()?;
    let teams = Vec::from_iter(BTreeSet::from_iter(memberships.iter().flatten().copied()));
    let enter = |(seat, (lines, team)): (usize, (&&[&Line], &Option<&str>))| {
        let team = team.and_then(|team| teams.binary_search(&team).ok()).map(|place| TeamId(place as u32));
        let (attempts, left_out) = match team {
            None if is_for_teams => {
                (Vec::new(), lines.iter().map(|line| (LeftOut::NoTeam, line.number)).collect())
            }
            _ => marked(settings, lines),
        };
        (Entrant { player: PlayerId(seat as u32), team, attempts }, left_out)
    };
    let (entrants, left_out): (Vec<_>, Vec<_>) =
        players.par_iter().zip(&memberships).enumerate().map(enter).unzip();

    let rows = table(settings.table, &entrants, |who| match who {
        Contender::Player(player) => fixed_draw(players[player.index()][0].who(), settings.table.id),
        Contender::Team(team) => fixed_draw(teams[team.0 as usize], settings.table.id),
    });
    let won: BTreeMap<_, _> =
        prizes::winners(settings.table, &rows).map(|(row, prize)| (row.rank, prize)).collect();
    let standing = |&Row { rank, who, score, counted, tie_break }: &Row| {
        let (player, player_id, team) = match who {
            Contender::Player(player) => {
                let first: &Line = players[player.index()][0];
                (&*first.player, first.player_id.as_deref(), None)
            }
            Contender::Team(team) => (teams[team.0 as usize], None, Some(teams[team.0 as usize])),
        };
        Standing { rank, player, score, counted, player_id, team, prize: won.get(&rank).copied(), tie_break }
    };
    Ok((rows.iter().map(standing).collect(), by_cause(left_out.into_iter().flatten())))
}

fn team_of<'a>(lines: &[&'a Line]) -> Result<Option<&'a str>, String> {
    let mut named = lines.iter().filter_map(|&line| Some((line, line.team.as_deref()?)));
    let Some((first, team)) = named.next() else { return Ok(None) };
    named.find(|&(_, other)| other != team).map_or(Ok(Some(team)), |(line, other)| {
        Err(format!(
            "line {}: {} is in team {other}, but in team {team} on line {}. Give each player one team.",
            line.number, &*line.player, first.number
        ))
    })
}

/// One player's attempts, in order, as the engine admits and marks them.
fn marked(settings: &Settings, lines: &[&Line]) -> (Vec<Attempt>, Vec<(LeftOut, usize)>) {
    let (mut attempts, mut left_out) = (Vec::with_capacity(lines.len()), Vec::new());
    let mut opponents: HashMap<&str, RobotId> = HashMap::new();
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
        match admit(settings, &attempts, &attempt) {
            Ok(()) => attempts.push(scoring::mark(settings.attempts, &attempts, attempt)),
            Err(cause) => left_out.push((cause, line.number)),
        }
    }
    (attempts, left_out)
}

fn admit(settings: &Settings, earlier: &[Attempt], attempt: &Attempt) -> Result<(), LeftOut> {
    if attempt.second >= settings.length {
        return Err(LeftOut::AfterClose);
    }
    let today = scoring::split_at_day(earlier, attempt.day).1;
    scoring::admit(settings.attempts, today, attempt.opponent, attempt.second).map_err(
        |refusal| match refusal {
            Refusal::DailyCap { .. } => LeftOut::DailyCap,
            Refusal::OpponentQuota { .. } => LeftOut::OpponentQuota,
            Refusal::Cooldown { .. } => LeftOut::Cooldown,
            _ => LeftOut::PastAllowance,
        },
    )
}

fn by_cause(left_out: impl Iterator<Item = (LeftOut, usize)>) -> Omissions {
    let mut omissions = Omissions::new();
    left_out.for_each(|(cause, line)| omissions.entry(cause).or_default().push(line));
    omissions.values_mut().for_each(|lines| lines.sort_unstable());
    omissions
}
