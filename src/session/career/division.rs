//! The division as it is told: each stable's nights, and the playoffs.

use crate::domain::career::division::{Division, MatchResult, PLAYOFF_PLACES, Stage};
use crate::domain::ids::PlayerId;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::text::{Text, say};

/// A match that has been played, or is to come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Meeting {
    pub stage: Stage,
    pub players: [PlayerId; 2],
    pub result: Option<MatchResult>,
}

impl Meeting {
    /// The same, with this player first.
    pub fn seen_by(self, player: PlayerId) -> Option<Self> {
        let [one, other] = self.players;
        let players = if one == player { [one, other] } else { [other, one] };
        (players[0] == player).then_some(Self { players, ..self })
    }

    /// The rounds that each of the two won.
    pub fn rounds(&self) -> Option<[u32; 2]> {
        rounds_seen_by(self.players[0], &self.result?)
    }

    /// Whether the first of the two won.
    pub fn is_won(&self) -> Option<bool> {
        Some(self.result?.winner == self.players[0])
    }

    /// `3–1`.
    pub fn score(&self) -> Option<String> {
        self.rounds().map(|[one, other]| format!("{one}–{other}"))
    }
}

/// This player's first. `None` if the match was not theirs.
pub(super) fn rounds_seen_by(player: PlayerId, result: &MatchResult) -> Option<[u32; 2]> {
    let [winners, losers] = result.rounds;
    if result.winner == player {
        return Some([winners, losers]);
    }
    (result.loser == player).then_some([losers, winners])
}

pub fn stage_name(stage: Stage, text: &Text) -> String {
    match stage {
        Stage::Night(day) => say!(text, "division-night", day = day.max(Day(1))),
        Stage::SemiFinals => say!(text, "division-semi-finals"),
        Stage::Final => say!(text, "division-final"),
        Stage::Exhibition => say!(text, "exhibition"),
    }
}

/// Every stage of the season, in order.
pub fn stages(view: &View) -> Vec<Stage> {
    let nights = (1..=view.rules().season.days).map(|day| Stage::Night(Day(day)));
    let semi_finals = (view.players().len() >= PLAYOFF_PLACES).then_some(Stage::SemiFinals);
    nights.chain(semi_finals).chain([Stage::Final]).collect()
}

/// How many stables reach the playoffs.
pub fn playoff_places(view: &View) -> usize {
    if view.players().len() >= PLAYOFF_PLACES { PLAYOFF_PLACES } else { 2 }
}

/// A stage's matches. Playoffs that are still to come are paired as the table stands.
pub fn meetings(stage: Stage, view: &View) -> Vec<Meeting> {
    let Some(division) = view.division() else { return Vec::new() };
    let pairs = match stage {
        Stage::SemiFinals => semi_finalists(view),
        Stage::Final if stages(view).contains(&Stage::SemiFinals) => finalists(view),
        _ => division.fixtures_for(stage, view.players().len() as u32),
    };
    pairs.into_iter().map(|players| meeting(stage, players, division)).collect()
}

fn meeting(stage: Stage, players: [PlayerId; 2], division: &Division) -> Meeting {
    let result = division.results_of(stage).find(|result| players.contains(&result.winner)).copied();
    Meeting { stage, players, result }
}

/// Their results move the placings, so the pairs are drawn from the round robin alone.
fn semi_finalists(view: &View) -> Vec<[PlayerId; 2]> {
    let mut results = view.division().map(|division| division.results.clone()).unwrap_or_default();
    results.retain(|result| matches!(result.stage, Stage::Night(_)));
    Division { results, ..Division::default() }.fixtures_for(Stage::SemiFinals, view.players().len() as u32)
}

fn finalists(view: &View) -> Vec<[PlayerId; 2]> {
    let semi_finals = meetings(Stage::SemiFinals, view);
    let winners: Vec<PlayerId> = semi_finals.iter().filter_map(|semi| Some(semi.result?.winner)).collect();
    Vec::from_iter(<[PlayerId; 2]>::try_from(winners).ok())
}

/// One stable's matches, with that stable first in each: the round robin, and the playoffs that it has played.
pub fn season_of(player: PlayerId, view: &View) -> Vec<Meeting> {
    let all = stages(view).into_iter().flat_map(|stage| meetings(stage, view));
    let is_settled = |meeting: &Meeting| matches!(meeting.stage, Stage::Night(_)) || meeting.result.is_some();
    all.filter(is_settled).filter_map(|meeting| meeting.seen_by(player)).collect()
}

/// A letter for each match of the round robin that a stable has played: `WWLW`.
pub fn form(player: PlayerId, view: &View, text: &Text) -> String {
    let results = view.division().into_iter().flat_map(|division| &division.results);
    let nights = results.filter(|result| matches!(result.stage, Stage::Night(_)));
    form_letters(player, nights, text).concat()
}

/// A letter for each of these matches that was the player's.
pub fn form_letters<'a>(
    player: PlayerId,
    results: impl IntoIterator<Item = &'a MatchResult>,
    text: &Text,
) -> Vec<String> {
    let own = results.into_iter().filter(|result| result.is_of(player));
    own.map(|result| say!(text, "form-letter", won = result.winner == player)).collect()
}

/// The stage that was played last.
pub fn last_played(view: &View) -> Option<Stage> {
    Some(view.division()?.results.last()?.stage)
}

/// The stage that is being played, or else the next.
pub fn next_to_play(view: &View) -> Option<Stage> {
    let stages = stages(view);
    let played = stages.iter().position(|&stage| Some(stage) == last_played(view));
    stages.get(played.map_or(0, |played| played + 1)).copied()
}

/// A stable's place in the table, with its wins and losses: `3rd (2–1)`. `None` until a match has been played.
pub fn place(player: PlayerId, view: &View, text: &Text) -> Option<String> {
    last_played(view)?;
    let (place, row) = (1..).zip(view.division_table()).find(|(_, row)| row.player == player)?;
    Some(format!("{} ({}–{})", text.ordinal(place), row.won, row.lost))
}
