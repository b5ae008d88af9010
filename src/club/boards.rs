//! What is left of a finished game: its places, the head-to-head records, and the daily's board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::records::AccountId;
use super::roll::{Entrant, Roll};
use super::{Club, Denied, Kind, Member, Pace, Place, TableId};
use crate::domain::ids::{Name, PlayerId};
use crate::domain::sorting::Arrange;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::replay::Replay;
use crate::session::start::Challenge;
use crate::store;
use crate::text::{Text, say};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    Classic { worth: Money },
    Career { rank: u32, won: u32, lost: u32 },
}

impl Score {
    fn of(view: &View) -> Self {
        let me = view.me().id;
        view.division().map_or(Self::Classic { worth: view.net_worth() }, |division| Self::Career {
            rank: view.my_rank(),
            won: division.matches_won(me),
            lost: division.matches_lost(me),
        })
    }

    /// The best is the least.
    fn order(self) -> impl Ord {
        match self {
            Self::Classic { worth } => (Reverse(worth), 0, 0),
            Self::Career { rank, lost, .. } => (Reverse(Money::ZERO), rank, lost),
        }
    }

    pub fn describe(&self, text: &Text) -> String {
        match *self {
            Self::Classic { worth } => text.money_whole(worth),
            Self::Career { rank, won, lost } => {
                let (place, spoken) = (text.ordinal(rank), text.is_spoken());
                say!(text, "save-career-place", place = place, won = won, lost = lost, spoken = spoken)
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct DailyRow {
    pub name: Name,
    pub score: Score,
    pub is_mine: bool,
}

/// A member's record against one other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rivalry {
    pub name: Name,
    pub won: u32,
    pub lost: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finished {
    pub id: TableId,
    pub kind: Kind,
    /// The UTC date on which it was opened.
    pub date: Name,
    /// Its people's, best first.
    pub places: Vec<(Name, u32)>,
}

pub struct Outcome {
    pub ranks: Vec<(AccountId, u32)>,
    /// How often the first of each pair beat the second: in matches, or once by the places of a week.
    pub wins: BTreeMap<(AccountId, AccountId), u32>,
    /// The first seat's.
    score: Score,
}

impl Outcome {
    pub fn of(game: &Game, roll: &Roll) -> Self {
        let rank = |one: &Entrant| Some((one.account, game.seat_view(one.seat).ok()?.my_rank()));
        let ranks: Vec<_> = roll.entrants.iter().filter_map(rank).collect();
        let account =
            |seat: PlayerId| roll.entrants.iter().find(|one| one.seat == seat).map(|one| one.account);
        let pairs: Vec<_> = match game.world().division.as_deref() {
            Some(division) => division
                .results
                .iter()
                .filter_map(|one| account(one.winner).zip(account(one.loser)))
                .collect(),
            None => {
                let behind = |&(winner, rank): &(AccountId, u32)| {
                    ranks.iter().filter(move |other| other.1 > rank).map(move |other| (winner, other.0))
                };
                ranks.iter().flat_map(behind).collect()
            }
        };
        let mut wins = BTreeMap::new();
        pairs.into_iter().for_each(|pair| *wins.entry(pair).or_default() += 1);
        Self { ranks, wins, score: Score::of(&game.host_view()) }
    }
}

impl Club {
    /// Doing so again changes nothing.
    pub(super) fn record(&self, id: TableId, roll: &Roll, outcome: &Outcome) -> Result<(), Denied> {
        let score = roll.is_contested(self.0.clock.unix_time()).then_some(outcome.score);
        self.consult(|records| records.add_outcome(id, outcome, score))
    }
}

impl Member {
    /// Goes to today's one try at a challenge. Everyone's has the same seed, which is the server's secret.
    pub fn daily(&self, challenge: Challenge) -> Result<TableId, Denied> {
        let (kind, me, today) = (Kind::Daily(challenge), self.account().id, self.club.0.clock.today());
        let is_todays = |roll: &Roll| roll.kind == kind && roll.player(me).is_some() && roll.date() == today;
        let begun = self.club.hall().find(is_todays);
        if let Some(id) = begun {
            return self.join(id).map(|()| id);
        }
        let roll = self.new_roll(kind, Pace::Off)?;
        let id =
            self.club.consult(|records| records.add_try(me, challenge, &roll))?.ok_or(Denied::TriedToday)?;
        self.club.list(id, roll);
        self.go_to(Place::Table(id));
        Ok(id)
    }

    /// Today's finished tries, best first. Of two that are level, the one begun first.
    pub fn daily_board(&self, challenge: Challenge) -> Vec<DailyRow> {
        let (me, today) = (self.account().id, self.club.0.clock.today());
        let rows = self.club.consult(|records| records.daily_board(&today, challenge, me));
        let mut rows = rows.unwrap_or_default();
        rows.arrange_by_key(|row| row.score.order());
        rows
    }

    /// Those met most often come first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        self.club.consult(|records| records.rivalries(self.account().id)).unwrap_or_default()
    }

    /// This member's latest, newest first.
    pub fn finished(&self) -> Vec<Finished> {
        let most = self.club.0.limits.finished_tables_kept;
        self.club.consult(|records| records.finished(self.account().id, most)).unwrap_or_default()
    }

    /// One of the [finished](Self::finished), from this member's seat.
    pub fn replay(&self, id: TableId) -> Result<Replay, Denied> {
        let (club, me) = (&self.club, self.account().id);
        let roll = club.consult(|records| records.played_by(id, me))?.ok_or(Denied::NotYourTable)?;
        let seat = roll.entrants.iter().find(|one| one.account == me).ok_or(Denied::NotYourTable)?.seat;
        if roll.is_contested(club.0.clock.unix_time()) {
            return Err(Denied::Sealed);
        }
        let game = match club.at_desk(id, |desk| desk.game()) {
            Err(Denied::NoSuchTable) => store::load(club.save_of(id)).map_err(|error| club.failed(error))?,
            still_listed => still_listed?.lock().whole_game(),
        };
        // A kill can take back the last moves of a game whose result was recorded.
        if !game.is_over() {
            return Err(Denied::Sealed);
        }
        Replay::seen_by(game, seat).map_err(|unsound| club.failed(format_args!("Table {id}: {unsound}")))
    }
}
