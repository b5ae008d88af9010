//! Shortcuts for repetition. Each gives ordinary commands, one at a time, until it should stop.

use std::collections::BTreeSet;

use super::career::ring::crews_pick;
use super::position::made_today;
use crate::domain::command::{Command, Funds};
use crate::domain::decide::Terms;
use crate::domain::ids::{Maker, RobotId, TournamentId};
use crate::domain::refusal::Refusal;
use crate::domain::robots::Robot;
use crate::domain::time::Day;
use crate::domain::units::{Money, Rate, Wear};
use crate::domain::view::View;
use crate::text::{Text, say};

#[derive(Debug, Clone)]
pub enum Routine {
    Fights(Fights),
    /// The same bid until it is accepted, `day` ends, or one more rejection would pass `budget`.
    Bids {
        robot: RobotId,
        day: Day,
        amount: Money,
        budget: Money,
        left: u32,
    },
    /// The crew's picks, to the end of the match.
    Crew,
}

#[derive(Debug, Clone)]
pub struct Fights {
    pub robot: RobotId,
    pub opponent: RobotId,
    /// In a tournament, each attempt goes to whichever robot of the card comes nearest to `odds`,
    /// of a new maker while variety still pays.
    pub tournament: Option<TournamentId>,
    pub odds: Rate,
    pub bet: Money,
    pub funds: Funds,
    pub left: u32,
    /// Below this condition the run stops, or repairs in full if `repairs`.
    pub floor: Wear,
    pub repairs: bool,
    pub day: Day,
}

/// Why a move came to an end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stop {
    Done,
    Worn,
    CannotRepair(Refusal),
    DayOver,
    Closed,
    BudgetSpent,
    Gone,
    TurnPassed,
    /// Among others, as are the three below: the turn that it was meant for is over.
    TooLate,
    TickSpent,
    TooManyMoves,
    /// The game cannot be saved.
    Paused,
    /// The player has stored all that their server allows.
    NoRoom,
    Refused(Refusal),
}

impl Stop {
    /// Why a routine stopped short, if it did.
    pub fn reason(&self, text: &Text) -> Option<String> {
        Some(match self {
            Self::Done => return None,
            Self::Worn => say!(text, "stop-worn"),
            Self::CannotRepair(refusal) => say!(text, "stop-repair", why = text.refusal(refusal)),
            Self::DayOver => say!(text, "stop-day-over"),
            Self::Closed => say!(text, "stop-closed"),
            Self::BudgetSpent => say!(text, "stop-budget"),
            Self::Gone => say!(text, "stop-gone"),
            Self::TurnPassed => say!(text, "stop-turn-passed"),
            Self::TooLate => say!(text, "stop-too-late"),
            Self::TickSpent => say!(text, "stop-tick-spent"),
            Self::TooManyMoves => say!(text, "club-too-many-moves"),
            Self::Paused => say!(text, "stop-paused"),
            Self::NoRoom => say!(text, "store-no-room"),
            Self::Refused(refusal) => text.refusal(refusal),
        })
    }
}

/// Keeps a run finite even under rules in which bids are free and instant.
pub const MOST_REPEATS: u32 = 1000;

impl Routine {
    pub fn next(&mut self, view: &View) -> Result<Command, Stop> {
        match self {
            Self::Fights(fights) => fights.next(view),
            Self::Crew => crews_pick(view).ok_or(Stop::Done),
            Self::Bids { robot, .. } if view.me().robot(*robot).is_some() => Err(Stop::Done),
            Self::Bids { robot, .. } if view.yard().iter().all(|listed| listed.id != *robot) => {
                Err(Stop::Gone)
            }
            Self::Bids { day, .. } if view.day() != *day || view.is_over() => Err(Stop::DayOver),
            Self::Bids { robot, amount, budget, left, .. } => {
                *left = left.checked_sub(1).ok_or(Stop::BudgetSpent)?;
                let bid = Command::Bid { robot: *robot, amount: *amount };
                let Terms::Bid(terms) = view.quote(&bid).map_err(Stop::Refused)?.terms else {
                    return Err(Stop::Done);
                };
                *budget -= terms.penalty;
                if *budget < Money::ZERO { Err(Stop::BudgetSpent) } else { Ok(bid) }
            }
        }
    }
}

impl Fights {
    fn next(&mut self, view: &View) -> Result<Command, Stop> {
        let robot = view.me().robot(self.robot).filter(|_| self.left > 0).ok_or(Stop::Done)?;
        if view.day() != self.day || view.is_over() {
            return Err(Stop::DayOver);
        }
        if self.tournament.and_then(|id| view.edition(id)).is_some_and(|edition| !edition.is_open()) {
            return Err(Stop::Closed);
        }
        let fight = self.next_fight(view, robot);
        let is_worn = robot.condition() < self.floor;
        match view.quote(&fight) {
            Ok(_) if !is_worn => {
                self.left -= 1;
                Ok(fight)
            }
            Ok(_) | Err(Refusal::TooWorn { .. }) if self.repairs => {
                let repair = Command::Repair { robot: robot.id, points: None };
                view.quote(&repair).map(|_| repair.clone()).map_err(Stop::CannotRepair)
            }
            Ok(_) => Err(Stop::Worn),
            Err(refusal) => Err(Stop::Refused(refusal)),
        }
    }

    pub(super) fn next_fight(&self, view: &View, robot: &Robot) -> Command {
        self.against(self.best_opponent(view, robot))
    }

    fn against(&self, opponent: RobotId) -> Command {
        Command::Fight {
            robot: self.robot,
            opponent,
            bet: self.bet,
            tournament: self.tournament,
            funds: self.funds,
        }
    }

    fn best_opponent(&self, view: &View, robot: &Robot) -> RobotId {
        let edition = self.tournament.and_then(|id| view.edition(id));
        let card = edition.map_or(&[][..], |edition| &edition.card);
        let is_barred = |other: &Robot| {
            matches!(
                view.quote(&self.against(other.id)),
                Err(Refusal::OpponentQuota { .. } | Refusal::Cooldown { .. })
            )
        };
        let fought = edition.map_or(&[][..], |edition| made_today(view, edition));
        let makers: BTreeSet<Maker> =
            fought.iter().filter(|attempt| attempt.counted).map(|attempt| attempt.maker).collect();
        let wants_variety = edition.is_some_and(|edition| makers.len() < edition.rules.makers_rewarded());
        let nearest = card.iter().min_by_key(|other| {
            (
                is_barred(other),
                wants_variety && makers.contains(&other.maker),
                (view.matchup(robot, other).chance() - self.odds).abs(),
            )
        });
        nearest.map_or(self.opponent, |other| other.id)
    }
}
