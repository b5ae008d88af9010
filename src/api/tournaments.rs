//! Tournaments, their tables, and the viewer's own attempts.

use serde::Serialize;

use crate::domain::command::Funds;
use crate::domain::ids::{AttemptId, Maker, Name, PlayerId, RobotId, RuleSetId, TournamentId};
use crate::domain::robots::is_default;
use crate::domain::rules::{Scoring, TournamentRules};
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::table::{Contender, Goal, to_beat};
use crate::domain::tournament::{Attempt, Edition, Points, Row, TieBreak};
use crate::domain::units::Money;
use crate::domain::view::View as SeatView;

/// A tournament. The fields from `open` on are about its latest edition, and empty before its first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TournamentView {
    pub id: TournamentId,
    pub name: Name,
    pub scoring: Scoring,
    /// The tournament whose days, entry and attempts it uses.
    pub follows: Option<TournamentId>,
    /// The days on which it runs. They repeat in whole weeks.
    pub calendar: Vec<Day>,
    pub fee: Money,
    /// First place's first.
    pub prizes: Vec<Money>,
    pub rule_set_id: RuleSetId,
    pub open: bool,
    pub days: Vec<Day>,
    /// Today's; `None` on a day off.
    pub hours: Option<OpeningHours>,
    pub entered: bool,
    /// The viewer's for today, entered or not.
    pub attempts_left: u32,
    /// The viewer's, until the edition closes.
    pub attempts: Vec<AttemptView>,
    /// The robots against which attempts are made.
    pub card: Vec<RobotId>,
    pub table: Vec<RowView>,
    /// In seat order, until the edition closes.
    pub entrants: Vec<EntrantView>,
    /// `None` if the edition has closed, the viewer leads, or nobody ahead has scored.
    pub to_beat: Option<ToBeat>,
}

/// Someone who has entered a tournament.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EntrantView {
    pub player: PlayerId,
    /// Today's.
    pub attempts_left: u32,
}

/// The next place up; from outside the prizes, the last of those.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ToBeat {
    pub rank: u32,
    /// The score to pass; under percentile scoring, the attempt.
    pub points: Points,
}

impl TournamentView {
    pub(super) fn all(seat: &SeatView) -> Vec<Self> {
        seat.tournaments().into_iter().map(|rules| Self::new(seat, rules)).collect()
    }

    fn new(seat: &SeatView, rules: &TournamentRules) -> Self {
        let edition = seat.edition(rules.id);
        let entered_with = seat.edition(rules.follows.unwrap_or(rules.id));
        let entry = entered_with.and_then(|edition| seat.my_entry(edition));
        let attempts = entry.map(|entry| entry.attempts.as_slice()).unwrap_or_default();
        let hours = edition.and_then(|edition| edition.hours(seat.rules(), seat.day()));
        let card = edition.map(|edition| edition.card.as_slice()).unwrap_or_default();
        let table = edition.map(|edition| seat.table(edition)).unwrap_or_default();
        let rank = table.iter().find(|row| row.is_of(seat.me())).map(|row| row.rank);
        let open = edition.filter(|edition| edition.is_open());
        let goal = open.and_then(|edition| to_beat(&seat.as_known(edition), &table, rank));
        let entrants = entered_with.into_iter().flat_map(|edition| seat.entrants(edition));
        Self {
            id: rules.id,
            name: rules.name.clone(),
            scoring: rules.scoring,
            follows: rules.follows,
            calendar: rules.days.clone(),
            fee: rules.fee,
            prizes: rules.prizes.clone(),
            rule_set_id: rules.rule_set_id(),
            open: edition.is_some_and(Edition::is_open),
            days: edition.map(|edition| edition.days.clone()).unwrap_or_default(),
            hours: hours.map(|(opens, closes)| OpeningHours { opens, closes }),
            entered: entry.is_some(),
            attempts_left: edition.map_or(0, |edition| seat.attempts_left(edition)),
            attempts: attempts.iter().map(AttemptView::new).collect(),
            card: card.iter().map(|robot| robot.id).collect(),
            table: table.iter().map(|row| RowView::new(seat, row)).collect(),
            entrants: entrants.map(|(player, attempts_left)| EntrantView { player, attempts_left }).collect(),
            to_beat: goal.map(|(rank, Goal::Score(points) | Goal::Attempt(points))| ToBeat { rank, points }),
        }
    }
}

/// When attempts start and stop, counted from the start of the game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OpeningHours {
    pub opens: Seconds,
    pub closes: Seconds,
}

/// One fight of a tournament, and what it scored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AttemptView {
    pub id: AttemptId,
    pub day: Day,
    /// Since the tournament opened that day.
    pub second: Seconds,
    pub bet: Money,
    /// The payout; zero for a loss.
    pub win: Money,
    /// The opponent's.
    pub maker: Maker,
    pub opponent: Option<RobotId>,
    #[serde(skip_serializing_if = "Funds::is_cash")]
    pub funds: Funds,
    /// The day's quests that were finished since the player's last counted attempt.
    #[serde(skip_serializing_if = "is_default")]
    pub quests: u32,
    /// False if its funds score nothing in this tournament.
    pub counted: bool,
    pub points: Points,
    /// The player's score with this attempt; under percentile scoring, their best attempt.
    pub total: Points,
}

impl AttemptView {
    pub(super) fn new(attempt: &Attempt) -> Self {
        Self {
            id: attempt.id,
            day: attempt.day,
            second: attempt.second,
            bet: attempt.bet,
            win: attempt.win,
            maker: attempt.maker,
            opponent: attempt.opponent,
            funds: attempt.funds,
            quests: attempt.quests,
            counted: attempt.counted,
            points: attempt.points,
            total: attempt.total,
        }
    }
}

/// A row of a tournament's table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RowView {
    pub rank: u32,
    /// `None` in a table of teams.
    pub player: Option<PlayerId>,
    /// The player's or the team's.
    pub name: String,
    pub score: Points,
    /// How many attempts were counted.
    pub counted: u32,
    pub tie_break: Option<TieBreak>,
}

impl RowView {
    fn new(seat: &SeatView, row: &Row) -> Self {
        let (player, name) = match row.who {
            Contender::Player(id) => (Some(id), seat.player(id).map_or("", |player| player.name.as_str())),
            Contender::Team(team) => (None, seat.team_name(team)),
        };
        Self {
            rank: row.rank,
            player,
            name: name.to_owned(),
            score: row.score,
            counted: row.counted,
            tie_break: row.tie_break,
        }
    }
}

/// A row of the table on which an edition closed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FinalRow {
    pub rank: u32,
    pub who: Contender,
    pub score: Points,
    /// How many attempts were counted.
    pub counted: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<TieBreak>,
}

impl FinalRow {
    pub(super) fn new(row: &Row) -> Self {
        Self {
            rank: row.rank,
            who: row.who,
            score: row.score,
            counted: row.counted,
            tie_break: row.tie_break,
        }
    }
}

/// One running of a tournament, as it opens.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct OpenedEdition {
    /// In JSON, this is the `id` among the edition's `rules`.
    #[serde(skip)]
    pub tournament: TournamentId,
    rules: Box<TournamentRules>,
    pub rule_set_id: RuleSetId,
    pub days: Vec<Day>,
    pub closes_at: Seconds,
    // The protocol promises these three, which are always empty at the opening.
    card: [(); 0],
    entrants: [(); 0],
    result: (),
}

impl OpenedEdition {
    pub(super) fn new(edition: &Edition) -> Self {
        Self {
            tournament: edition.rules.id,
            rules: Box::new(edition.rules.clone()),
            rule_set_id: edition.rule_set_id,
            days: edition.days.clone(),
            closes_at: edition.closes_at,
            card: [],
            entrants: [],
            result: (),
        }
    }
}
