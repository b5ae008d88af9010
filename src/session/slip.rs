//! The fight that is suggested next, and the player's choices that shape it.

use super::aftermath::Aftermath;
use super::opponents::{Source, bout_on};
use super::problem::Problem;
use crate::domain::command::{Command, Funds};
use crate::domain::ids::RobotId;
use crate::domain::refusal::Refusal;
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Bout, Matchup, Robot};
use crate::domain::units::{Money, Rate};
use crate::domain::view::View;
use crate::text::Text;

pub const USUAL_BET: Money = Money::whole(100);

/// What the player has chosen for their next fight. Whatever is `None` is suggested.
#[derive(Debug, Clone, Default)]
pub struct BetSlip {
    source: Option<Source>,
    pub robot: Option<RobotId>,
    pub funds: Funds,
    /// A bout is bet on differently from other fights, so each kind keeps its own bet.
    bout_bet: Option<Money>,
    bet: Option<Money>,
    /// What the slip becomes if the fight that was handed in takes place.
    if_fought: Option<Box<Self>>,
}

/// The fight that the slip comes to, against one opponent.
pub struct ProposedFight<'a> {
    pub source: Source,
    pub robot: Option<&'a Robot>,
    pub opponent: Option<&'a Robot>,
    pub funds: Funds,
    pub bet: Result<Money, Problem>,
}

impl BetSlip {
    /// Follows a move. A new day starts at the sponsor's bouts, in cash, and only the usual bet carries over.
    pub fn follow(&mut self, aftermath: &Aftermath) {
        if let Some(after) = self.if_fought.take().filter(|_| aftermath.has_fought) {
            *self = *after;
        }
        if aftermath.starts_afresh() {
            *self = Self { bet: self.bet, ..Self::default() };
        }
    }

    /// The chosen source while it lasts; otherwise the first that has anyone to fight.
    pub fn source(&self, view: &View) -> Source {
        let all = Source::all(view);
        let chosen = self.source.filter(|chosen| all.contains(chosen));
        let first = || all.iter().copied().find(|source| !source.opponents(view).is_empty());
        chosen.or_else(first).unwrap_or(all[0])
    }

    /// Says whether that was a change.
    pub fn turn_to(&mut self, source: Source) -> bool {
        let is_new = self.source.replace(source) != Some(source);
        if is_new {
            self.robot = None;
            // Credit scores less in a tournament, so it must not follow the player there unnoticed.
            self.funds = Funds::Cash;
        }
        is_new
    }

    /// Each bout wants a robot of its own.
    pub fn change_opponent(&mut self, source: Source) {
        if source == Source::Sponsor {
            self.robot = None;
        }
    }

    pub fn set_bet(&mut self, source: Source, bet: Money) {
        match source {
            Source::Sponsor => self.bout_bet = Some(bet),
            _ => self.bet = Some(bet),
        }
    }

    /// The player's choice; else for a bout one inside its band; else the strongest.
    pub fn robot_for<'a>(
        &self,
        view: &View<'a>,
        source: Source,
        opponent: Option<&Robot>,
    ) -> Option<&'a Robot> {
        let me = view.me();
        let is_in_band = |robot: &Robot| {
            opponent.and_then(|opponent| suited_bout(view, source, robot, opponent)).is_some()
        };
        let merit = |robot: &&Robot| (me.offer_for(robot.id).is_none(), is_in_band(robot), robot.strength());
        let chosen = self.robot.and_then(|id| me.robot(id));
        chosen.or_else(|| me.robots.iter().rev().max_by_key(merit))
    }

    pub fn propose<'a>(
        &self,
        view: &View<'a>,
        source: Source,
        opponent: Option<&'a Robot>,
    ) -> ProposedFight<'a> {
        let me = view.me();
        let robot = self.robot_for(view, source, opponent);
        let funds = if me.funds(self.funds, view.rules()).is_positive() { self.funds } else { Funds::Cash };
        let least = least_bet(me, view.rules(), funds);
        let most = most_bet(me, view.rules(), funds);
        let wanted =
            if funds == Funds::Ticket { most } else { self.wanted_bet(view, source, robot, opponent) };
        let bet = if least.is_zero() { Err(Problem::NoCash) } else { Ok(wanted.min(most).max(least)) };
        ProposedFight { source, robot, opponent, funds, bet }
    }

    fn wanted_bet(
        &self,
        view: &View,
        source: Source,
        robot: Option<&Robot>,
        opponent: Option<&Robot>,
    ) -> Money {
        let Some(opponent) = opponent.filter(|opponent| bout_on(view, source, opponent).is_some()) else {
            return self.bet.unwrap_or(USUAL_BET);
        };
        let tenth_of_cash = view.me().cash.times_down(Rate::percent(10)).rounded_to(Money::whole(10));
        let with_a_purse = robot.and_then(|robot| suited_bout(view, source, robot, opponent));
        self.bout_bet.unwrap_or(with_a_purse.map_or(USUAL_BET, |bout| bout.stake.min(tenth_of_cash)))
    }

    /// Notes what should carry over from a fight. Nothing changes until it is fought, since the
    /// player may yet think better of it.
    pub fn hand_in(&mut self, fight: &ProposedFight, view: &View) {
        let is_modest = fight.bet.as_ref().is_ok_and(|&bet| bet + bet <= view.me().cash);
        self.if_fought = Some(Box::new(Self {
            source: self.source,
            // Fighting again should mean the same robot again, except at the next bout.
            robot: fight.robot.map(|robot| robot.id).filter(|_| fight.source != Source::Sponsor),
            funds: fight.funds,
            bout_bet: None,
            bet: self.bet.filter(|_| is_modest && fight.funds.is_cash()),
            if_fought: None,
        }));
    }
}

/// The sponsor's bout on this opponent, if this robot's odds are inside its band.
fn suited_bout<'a>(view: &View<'a>, source: Source, robot: &Robot, opponent: &Robot) -> Option<&'a Bout> {
    bout_on(view, source, opponent).filter(|bout| bout.suits(view.matchup(robot, opponent).chance()))
}

impl<'a> ProposedFight<'a> {
    pub fn matchup(&self, view: &View<'a>) -> Option<Matchup<'a>> {
        Some(view.matchup(self.robot?, self.opponent?))
    }

    pub fn command(&self) -> Result<Command, Problem> {
        Ok(Command::Fight {
            robot: self.robot.ok_or(Problem::NoRobot)?.id,
            opponent: self.opponent.ok_or(Problem::NoOpponent)?.id,
            bet: self.bet.clone()?,
            tournament: self.source.tournament(),
            funds: self.funds,
        })
    }

    pub fn most_bet(&self, view: &View) -> Money {
        most_bet(view.me(), view.rules(), self.funds)
    }

    /// A typed bet, whether or not it can be staked.
    pub fn read_bet(&self, typed: &str, view: &View, text: &Text) -> Result<Money, Problem> {
        Ok(text.read_money(typed, view.me().funds(self.funds, view.rules()), self.most_bet(view))?)
    }

    pub fn check_bet(&self, bet: Money, view: &View) -> Result<Money, Refusal> {
        view.check_stake(self.funds, bet).map(|()| bet)
    }

    /// The next kind of funds that the player has any of.
    pub fn next_funds(&self, view: &View) -> Result<Funds, Problem> {
        let others = match self.funds {
            Funds::Cash => [Funds::Bonus, Funds::Ticket],
            Funds::Bonus => [Funds::Ticket, Funds::Cash],
            Funds::Ticket => [Funds::Cash, Funds::Bonus],
        };
        let is_at_hand =
            |funds: &Funds| funds.is_cash() || view.me().funds(*funds, view.rules()).is_positive();
        others.into_iter().find(is_at_hand).ok_or(Problem::OnlyCash)
    }
}
