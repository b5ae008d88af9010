//! A tournament's table, computed from its marked attempts alone.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::scoring::best_of;
use super::{Attempt, Edition, Entrant, Points};
use crate::domain::ids::{Maker, PlayerId, TeamId, TournamentId};
use crate::domain::math::digest;
use crate::domain::player::Player;
use crate::domain::rules::{Scoring, TournamentRules};
use crate::domain::sorting::Arrange;
use crate::domain::time::{Day, Seconds};
use crate::domain::world::World;

/// Whose row of a tournament's table it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Contender {
    Player(PlayerId),
    Team(TeamId),
}

/// What set a row apart from a neighbour with the same score.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum TieBreak {
    Time,
    Makers,
    Draw,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub rank: u32,
    pub who: Contender,
    pub score: Points,
    /// Counted attempts; for a team, those of its members' qualifying days.
    pub counted: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<TieBreak>,
}

type Moment = (Day, Seconds);

struct Tally {
    who: Contender,
    score: Points,
    counted: u32,
    /// When the final score was first reached; `None` for a score of zero, which all start with.
    reached: Option<Moment>,
    makers: usize,
}

/// The last tie-break: fixed by the contender's id and the tournament's.
pub fn fixed_draw(contender: &str, tournament: TournamentId) -> u64 {
    digest(contender.bytes().chain([0]).chain(tournament.as_str().bytes()))
}

/// Ranks everyone who made an attempt. For team scoring, `entrants` are those of the tournament
/// that it follows.
pub fn table(rules: &TournamentRules, entrants: &[Entrant], draw: impl Fn(Contender) -> u64) -> Vec<Row> {
    let mut tallies = match rules.scoring {
        Scoring::Team => team_tallies(rules, entrants),
        _ => entrants.iter().filter(|entrant| !entrant.attempts.is_empty()).map(player_tally).collect(),
    };
    if rules.scoring == Scoring::Percentile {
        to_percentiles(&mut tallies, entrants);
    }
    tallies.arrange_by_cached_key(|one| {
        (Reverse(one.score), one.reached, Reverse(one.makers), draw(one.who), one.who)
    });
    let row = |(place, tally): (usize, &Tally)| {
        let neighbours =
            [place.checked_sub(1), Some(place + 1)].into_iter().flatten().filter_map(|at| tallies.get(at));
        let tie_break = neighbours
            .into_iter()
            .find(|other| other.score == tally.score)
            .map(|other| tie_break(tally, other));
        Row { rank: place as u32 + 1, who: tally.who, score: tally.score, counted: tally.counted, tie_break }
    };
    tallies.iter().enumerate().map(row).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Score(Points),
    /// A percentile cannot be aimed at, but the attempt that earned it can.
    Attempt(Points),
}

impl Row {
    pub fn is_of(&self, player: &Player) -> bool {
        self.who == Contender::Player(player.id) || self.who == Contender::Team(player.team)
    }
}

/// The place of [`row_to_beat`], and what it takes to pass it.
pub fn to_beat(edition: &Edition, table: &[Row], rank: Option<u32>) -> Option<(u32, Goal)> {
    let row = row_to_beat(&edition.rules, table, rank)?;
    let goal = match (edition.rules.scoring, row.who) {
        (Scoring::Percentile, Contender::Player(player)) => Goal::Attempt(edition.total_of(player)?),
        _ => Goal::Score(row.score),
    };
    Some((row.rank, goal))
}

/// The row whose score takes the next place up from `rank`; from outside the prizes, the last of those.
pub fn row_to_beat<'a>(rules: &TournamentRules, table: &'a [Row], rank: Option<u32>) -> Option<&'a Row> {
    let above = rank.map_or(table.len(), |rank| rank as usize - 1);
    let place = above.min(rules.prizes.len().max(1)).checked_sub(1)?;
    table.get(place).filter(|row| row.score > Points::ZERO)
}

fn tie_break(one: &Tally, other: &Tally) -> TieBreak {
    if one.reached != other.reached {
        TieBreak::Time
    } else if one.makers != other.makers {
        TieBreak::Makers
    } else {
        TieBreak::Draw
    }
}

fn counted(attempts: &[Attempt]) -> impl Iterator<Item = &Attempt> {
    attempts.iter().filter(|attempt| attempt.counted)
}

fn count_distinct(makers: impl IntoIterator<Item = Maker>) -> usize {
    let mut seen = BTreeSet::new();
    seen.extend(makers);
    seen.len()
}

/// When a run of attempts first came to the total on which it ends.
fn reached(attempts: &[Attempt]) -> Option<Moment> {
    let total = attempts.last()?.total;
    attempts.iter().find(|attempt| attempt.total == total).map(|attempt| (attempt.day, attempt.second))
}

fn player_tally(entrant: &Entrant) -> Tally {
    Tally {
        who: Contender::Player(entrant.player),
        score: entrant.total(),
        counted: counted(&entrant.attempts).count() as u32,
        reached: reached(&entrant.attempts).filter(|_| entrant.total() > Points::ZERO),
        makers: count_distinct(counted(&entrant.attempts).map(|attempt| attempt.maker)),
    }
}

fn to_percentiles(tallies: &mut [Tally], entrants: &[Entrant]) {
    let mut all: Vec<Points> =
        entrants.iter().flat_map(|one| counted(&one.attempts)).map(|one| one.points).collect();
    all.arrange();
    for tally in tallies.iter_mut().filter(|tally| tally.score > Points::ZERO) {
        let at_or_below = all.partition_point(|&points| points <= tally.score);
        tally.score = Points((100 * at_or_below / all.len().max(1)) as i64);
    }
}

/// One day on which a member made enough counted attempts to score for their team.
pub struct MemberDay<'a> {
    pub score: Points,
    pub attempts: &'a [Attempt],
}

pub fn qualifying_days<'a>(
    rules: &TournamentRules,
    member: &'a Entrant,
) -> impl Iterator<Item = MemberDay<'a>> {
    let least = (rules.min_attempts as usize).max(1);
    let days = member.attempts.chunk_by(|a, b| a.day == b.day).scan(Points::ZERO, |before, attempts| {
        let total = attempts.last()?.total;
        Some(MemberDay { score: total - std::mem::replace(before, total), attempts })
    });
    days.filter(move |day| counted(day.attempts).count() >= least)
}

fn team_tallies(rules: &TournamentRules, entrants: &[Entrant]) -> Vec<Tally> {
    let mut teams: BTreeMap<TeamId, Vec<MemberDay>> = BTreeMap::new();
    for member in entrants.iter().filter(|member| !member.attempts.is_empty()) {
        if let Some(team) = member.team {
            teams.entry(team).or_default().extend(qualifying_days(rules, member));
        }
    }
    teams.into_iter().map(|(team, days)| team_tally(rules, team, days)).collect()
}

fn team_tally(rules: &TournamentRules, team: TeamId, mut days: Vec<MemberDay>) -> Tally {
    days.arrange_by_cached_key(|day| (day.attempts[0].day, Reverse(day.score), reached(day.attempts)));
    let (mut score, mut last_reached) = (Points::ZERO, None);
    for members in days.chunk_by(|a, b| a.attempts[0].day == b.attempts[0].day) {
        let mut scores: Vec<Points> = members.iter().map(|member| member.score).collect();
        score = score + best_of(&mut scores, rules.best as usize, rules.combine);
        let scoring = members.iter().take(rules.best as usize).filter(|member| member.score > Points::ZERO);
        last_reached = last_reached.max(scoring.filter_map(|member| reached(member.attempts)).max());
    }
    let makers: Vec<Maker> =
        days.iter().flat_map(|day| counted(day.attempts)).map(|attempt| attempt.maker).collect();
    Tally {
        who: Contender::Team(team),
        score,
        counted: makers.len() as u32,
        reached: last_reached,
        makers: count_distinct(makers),
    }
}

impl World {
    /// Whose attempts an edition is scored on.
    pub fn field<'a>(&'a self, edition: &'a Edition) -> &'a [Entrant] {
        edition
            .rules
            .follows
            .and_then(|id| self.edition(id))
            .map_or(&edition.entrants, |followed| &followed.entrants)
    }

    /// An edition's table: live, or final.
    pub fn table(&self, edition: &Edition) -> Vec<Row> {
        let draw = |who| match who {
            Contender::Player(player) => fixed_draw(&player.to_string(), edition.rules.id),
            Contender::Team(team) => {
                self.teams.get(team.0 as usize).map_or(0, |name| fixed_draw(name.as_str(), edition.rules.id))
            }
        };
        edition.result.clone().unwrap_or_else(|| table(&edition.rules, self.field(edition), draw))
    }
}
