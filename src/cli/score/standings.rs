//! One edition's lines, sorted out by player and ranked.

use std::collections::{BTreeMap, BTreeSet};

use compact_str::CompactString;
use rayon::prelude::*;
use serde::Serialize;

use super::contestants::{Contestant, LeftOut};
use super::editions::ScoringRules;
use super::log::Line;
use crate::domain::ids::{PlayerId, TeamId};
use crate::domain::tournament::table::{Contender, fixed_draw, table};
use crate::domain::tournament::{Entrant, Points, Row, TieBreak, prizes};
use crate::domain::units::Money;

#[derive(Serialize)]
pub struct Standing<'a> {
    pub rank: u32,
    /// In a table of teams, the team's name.
    #[serde(serialize_with = "as_text")]
    pub player: CompactString,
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

fn as_text<S: serde::Serializer>(name: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name)
}

/// The numbers of the lines that were left out, for each cause.
pub type Omissions = BTreeMap<LeftOut, Vec<usize>>;

pub fn rank<'a>(
    settings: &ScoringRules,
    lines: &[&'a Line],
) -> Result<(Vec<Standing<'a>>, Omissions), String> {
    let (mut players, omissions) = players_of(settings, lines)?;
    let teams = Vec::from_iter(BTreeSet::from_iter(players.iter().filter_map(|player| player.team)));
    let enter = |(seat, player): (u32, &mut Contestant)| Entrant {
        player: PlayerId(seat),
        team: player.team.and_then(|team| teams.binary_search(&team).ok()).map(|place| TeamId(place as u32)),
        attempts: std::mem::take(&mut player.attempts),
    };
    let entrants: Vec<_> = (0..).zip(&mut players).map(enter).collect();
    let rows = table(settings.table, &entrants, |who| match who {
        Contender::Player(player) => players[player.index()].draw,
        Contender::Team(team) => fixed_draw(teams[team.0 as usize], settings.table.id),
    });
    let won: BTreeMap<_, _> =
        prizes::winners(settings.table, &rows).map(|(row, prize)| (row.rank, prize)).collect();
    let standing = |&Row { rank, who, score, counted, tie_break }: &Row| {
        let (player, player_id, team) = match who {
            Contender::Player(player) => {
                let Contestant { name, id, .. } = &players[player.index()];
                (CompactString::new(&**name), id.map(|id| &**id), None)
            }
            Contender::Team(team) => (teams[team.0 as usize].into(), None, Some(teams[team.0 as usize])),
        };
        Standing { rank, player, score, counted, player_id, team, prize: won.get(&rank).copied(), tie_break }
    };
    Ok((rows.par_iter().map(standing).collect(), omissions))
}

/// Sorting by each player's draw, a number, brings their lines together without visiting any line,
/// which in a long log is what takes the time. Two players may share a draw, however rarely.
fn players_of<'a>(
    settings: &ScoringRules,
    lines: &[&'a Line],
) -> Result<(Vec<Contestant<'a>>, Omissions), String> {
    let mut drawn: Vec<_> =
        lines.par_iter().map(|&line| (fixed_draw(line.who(), settings.table.id), line)).collect();
    drawn.par_sort_unstable_by_key(|&(draw, _)| draw);
    let add_players = |(mut players, mut left_out): (Vec<_>, Vec<_>), lines: &mut [(u64, &'a Line)]| {
        lines.sort_unstable_by(|(_, a), (_, b)| {
            (a.who(), a.day, a.second).cmp(&(b.who(), b.day, b.second)).then_with(|| a.id.cmp(&b.id))
        });
        for theirs in lines.chunk_by(|(_, a), (_, b)| a.who() == b.who()) {
            players.push(Contestant::of(settings, theirs, &mut left_out)?);
        }
        Ok((players, left_out))
    };
    let parts: Vec<Result<_, String>> =
        drawn.par_chunk_by_mut(|a, b| a.0 == b.0).try_fold(Default::default, add_players).collect();

    let (mut players, mut omissions) = (Vec::new(), Omissions::new());
    for part in parts {
        let (mut some, left_out) = part?;
        players.append(&mut some);
        left_out.into_iter().for_each(|(cause, line)| omissions.entry(cause).or_default().push(line));
    }
    omissions.values_mut().for_each(|lines| lines.sort_unstable());
    Ok((players, omissions))
}
