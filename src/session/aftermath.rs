//! What follows a move or an arrival, as values that a front end only has to show.

use std::ops::Range;
use std::path::PathBuf;

use super::Session;
use super::career::builds::Milestone;
use super::career::ring::formula::Group;
use super::career::ring::{FoughtRound, MatchReport};
use super::news::{self, News, Tone};
use super::play_time::Alarm;
use super::position::is_mine;
use super::routine::Stop;
use crate::domain::career::edge::Factor;
use crate::domain::event::{Event, Fight};
use crate::domain::ids::{FeatId, PlayerId, RobotId, TournamentId};
use crate::domain::robots::Robot;
use crate::domain::rules::TournamentRules;
use crate::domain::time::Day;
use crate::domain::tournament::Row;
use crate::domain::tournament::prizes::{Shortfall, shortfall};
use crate::domain::tournament::table::Contender;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::store::StoreError;
use crate::text::{Text, say};

#[derive(Debug)]
pub struct Aftermath {
    /// Whose move it was.
    pub actor: PlayerId,
    /// The places in the whole game of the move and all that followed from it.
    pub steps: Range<usize>,
    /// Why the move stopped short, if it did.
    pub stop: Stop,
    /// The ticks that passed while the game was closed.
    pub ticks_away: Option<u32>,
    pub has_fought: bool,
    /// A single fight, which can be staged.
    pub fight: Option<Box<StagedFight>>,
    /// In the order in which they are shown.
    pub moments: Vec<Moment>,
}

#[derive(Debug)]
pub struct StagedFight {
    pub fight: Fight,
    pub fighters: Fighters,
}

/// The player's robot and its opponent, as they were before a fight.
#[derive(Debug, Clone)]
pub struct Fighters {
    pub robots: [Robot; 2],
    /// The reasons that have a part in each one's fighting power. Classic has none.
    pub factors: [Vec<Factor>; 2],
}

impl Fighters {
    pub(super) fn of(robot: &Robot, opponent: &Robot, view: &View) -> Self {
        let mut factors = view.day_fight(robot, opponent).map(|fight| fight.factors()).unwrap_or_default();
        factors.iter_mut().for_each(|factors| factors.retain(|factor| Group::of(factor).is_some()));
        Self { robots: [robot.clone(), opponent.clone()], factors }
    }
}

/// Something that the player should stop for.
#[derive(Debug)]
pub enum Moment {
    /// The turn has passed to another person. The moments after this one are theirs.
    Handover(PlayerId),
    PrizeGiving(Box<PrizeGiving>),
    Recap(Recap),
    Milestone(Milestone),
    /// Of the player's match. One pick can lead to several.
    Rounds(Vec<FoughtRound>),
    MatchOver(Box<MatchReport>),
    /// The title has been decided without the player; see [`playoffs`](super::career::ring::playoffs).
    Playoffs,
    /// The house has made an offer for this robot.
    Offer(RobotId),
    /// A season of a Career is at its start; see [`Opening`](super::career::seasons::Opening).
    SeasonOpens,
    /// Its summary needs the [verdict](super::Session::enter_hall_of_fame) first.
    SeasonEnd,
    /// Its report is its ending.
    ExhibitionEnd,
    Alarm(Alarm),
    SettingsNotSaved(StoreError),
    /// The move has earned these; see [`announcement`](super::career::collection::feats::announcement).
    Feats(Vec<FeatId>),
    FeatsNotSaved(StoreError),
    BotStopped(super::programs::StoppedBot),
    /// A file that was found in the place of the save is now here.
    KeptAside(PathBuf),
}

impl Aftermath {
    /// What came of the move, and why it stopped, in a line.
    pub fn outcome(&self, session: &Session, text: &Text) -> Option<News> {
        let view = session.sight.view(self.actor)?;
        let said = |tone, line| News::now(&view, tone, line);
        if let Some(ticks) = self.ticks_away {
            return Some(said(Tone::Headline, say!(text, "caught-up", ticks = ticks)));
        }
        let outcome = match self.turns_lost(session) {
            0 | 1 => news::outcome_within(session.journal(), session.steps(self), &view, text),
            turns => Some(said(Tone::Plain, say!(text, "crew-played-turns", turns = turns))),
        };
        match (outcome, self.stop.reason(text)) {
            (Some(outcome), Some(reason)) => Some(said(outcome.tone, format!("{} {reason}", outcome.line))),
            (None, Some(reason)) => Some(said(Tone::Bad, reason)),
            (outcome, None) => outcome,
        }
    }

    /// Whether the choices that a front end remembers are of another day, or another player.
    pub fn starts_afresh(&self) -> bool {
        let is_a_break = |moment: &Moment| matches!(moment, Moment::Recap(_) | Moment::Handover(_));
        self.opens_a_season() || self.moments.iter().any(is_a_break)
    }

    /// How many turns were played for the player. Whatever they were asked in one of those is moot.
    pub fn turns_lost(&self, session: &Session) -> usize {
        let is_mine = |event: &&Event| matches!(**event, Event::CrewStoodIn { player } | Event::RanOutOfTime { player } if player == self.actor);
        session.steps(self).iter().flat_map(|step| &step.events).filter(is_mine).count()
    }

    pub fn milestones(&self) -> impl Iterator<Item = Milestone> {
        self.moments
            .iter()
            .filter_map(|moment| if let Moment::Milestone(one) = moment { Some(*one) } else { None })
    }

    pub fn opens_a_season(&self) -> bool {
        self.moments.iter().any(|moment| matches!(moment, Moment::SeasonOpens))
    }
}

/// A day that has closed.
#[derive(Debug)]
pub struct Recap {
    pub day: Day,
    /// The parts of its gain that are not zero.
    pub parts: Vec<(&'static str, Money)>,
}

impl Recap {
    pub fn gain(&self) -> Money {
        self.parts.iter().map(|&(_, amount)| amount).sum()
    }
}

/// A tournament that has closed with the player in its table or its prizes.
#[derive(Debug)]
pub struct PrizeGiving {
    pub rules: TournamentRules,
    pub table: Vec<Row>,
    mine: Row,
    pub prize: Option<Prize>,
}

#[derive(Debug, Clone, Copy)]
pub struct Prize {
    pub total: Money,
    in_coins: Money,
}

impl PrizeGiving {
    pub(super) fn all_in(steps: &[Step], view: &View) -> Vec<Self> {
        let giving = |step: &Step, event: &Event| match event {
            Event::TournamentClosed { tournament, table } => Self::of(*tournament, table, &step.events, view),
            _ => None,
        };
        steps.iter().flat_map(|step| step.events.iter().filter_map(|event| giving(step, event))).collect()
    }

    fn of(closed: TournamentId, table: &[Row], events: &[Event], view: &View) -> Option<Self> {
        let me = view.me().id;
        let prize = events.iter().find_map(|event| match *event {
            Event::PrizePaid { player, tournament, prize, cash, .. }
                if player == me && tournament == closed =>
            {
                Some(Prize { total: prize, in_coins: prize - cash })
            }
            _ => None,
        });
        // A team's result is told only to the members who share its prize.
        let is_told =
            |row: &&Row| is_mine(view, row) && (prize.is_some() || row.who == Contender::Player(me));
        let mine = *table.iter().find(is_told)?;
        Some(Self { rules: view.edition(closed)?.rules.clone(), table: table.to_vec(), mine, prize })
    }

    pub fn title(&self, text: &Text) -> String {
        say!(text, "title-prize-giving", tournament = text.named(self.rules.name.as_str()))
    }

    pub fn verdict(&self, text: &Text) -> String {
        let place = text.ordinal(self.mine.rank);
        let least = self.rules.min_attempts;
        match (self.prize, shortfall(&self.rules, &self.mine)) {
            (Some(prize), _) => {
                say!(text, "prize-won", place = place, first = self.mine.rank == 1, prize = prize.total)
            }
            (None, Some(Shortfall::Score(least))) => {
                say!(text, "prize-no-score", place = place, rule = text.least_score(least))
            }
            (None, short) => {
                say!(text, "prize-none", place = place, qualified = short.is_none(), least = least.max(1))
            }
        }
    }

    /// How much of the prize comes in coins.
    pub fn coins(&self, text: &Text) -> Option<String> {
        let share = self.prize.map(|prize| prize.in_coins).filter(|share| share.is_positive())?;
        Some(say!(text, "prize-coins", share = share, coin = self.rules.prize_coin))
    }
}
