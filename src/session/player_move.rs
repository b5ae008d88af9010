//! What a player's choice leads to: a move, or first a form or a question.

use super::forms::Form;
use super::position::{lost_by_waiting, ticks_to_next_stop};
use super::problem::Problem;
use super::routine::Routine;
use crate::domain::command::Command;
use crate::domain::decide::Terms;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::text::{Text, say};

/// One thing that a player does, however many commands it takes.
#[derive(Debug, Clone)]
pub enum PlayerMove {
    /// In turn, until one is refused.
    Commands(Vec<Command>),
    Routine(Routine),
}

impl From<Command> for PlayerMove {
    fn from(command: Command) -> Self {
        Self::Commands(vec![command])
    }
}

/// What a front end does next.
pub enum Next {
    Do(PlayerMove),
    Fill(Form),
    Confirm(Confirmation),
    /// Answer the house's standing offer for this robot.
    Haggle(RobotId),
}

impl From<Command> for Next {
    fn from(command: Command) -> Self {
        Self::Do(command.into())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    LargeBet,
    LeavingThingsUndone,
    /// Waiting out the last day.
    EndingTheSeason,
    Retiring,
    /// The house's offer takes time, and must then be answered.
    AskingForAnOffer,
    /// Of the town, without a stop in it.
    PassingARow,
    LeavingItToTheCrew,
    /// In place of a draft's cards.
    TakingTheCash,
    Redrafting,
    /// With a perk still to buy, or a gadget still to pack.
    LeavingTheWinter,
}

impl Risk {
    /// Whether no later play can make up for it. Such a move takes a yes, never the key that plays on.
    pub fn is_grave(self) -> bool {
        match self {
            Self::LargeBet | Self::EndingTheSeason | Self::Retiring => true,
            Self::PassingARow | Self::LeavingTheWinter => true,
            Self::LeavingItToTheCrew | Self::TakingTheCash | Self::Redrafting => true,
            Self::LeavingThingsUndone | Self::AskingForAnOffer => false,
        }
    }
}

/// A move that is done only after a second look.
pub struct Confirmation {
    pub risk: Risk,
    pub title: String,
    pub warning: String,
    /// What the warning lists.
    pub items: Vec<String>,
    pub player_move: PlayerMove,
}

impl Next {
    /// Asks before a move that has nothing to list.
    pub fn asking(risk: Risk, title: String, warning: String, player_move: impl Into<PlayerMove>) -> Self {
        Self::Confirm(Confirmation {
            risk,
            title,
            warning,
            items: Vec::new(),
            player_move: player_move.into(),
        })
    }
}

/// The move of a form. A fight is confirmed first as any other is, and a run of fights by its first.
pub fn submitted(player_move: PlayerMove, view: &View, text: &Text) -> Next {
    let first = match &player_move {
        PlayerMove::Routine(Routine::Fights(fights)) => {
            view.me().robot(fights.robot).map(|robot| fights.next_fight(view, robot))
        }
        PlayerMove::Commands(commands) => commands.first().cloned(),
        PlayerMove::Routine(_) => None,
    };
    match first.map(|command| fight(command, view, text)) {
        Some(Ok(Next::Confirm(question))) => Next::Confirm(Confirmation { player_move, ..question }),
        _ => Next::Do(player_move),
    }
}

/// A fight; it is confirmed first if it stakes most of the cash.
pub fn fight(command: Command, view: &View, text: &Text) -> Result<Next, Problem> {
    let quote = view.quote(&command)?;
    let left = view.me().cash - quote.cost;
    let is_large = quote.cost > left && quote.cost > view.rules().fight.min_bet;
    let (Terms::Fight(terms), true) = (quote.terms, is_large) else { return Ok(command.into()) };
    let warning = say!(
        text,
        "large-bet",
        robot = terms.matchup.robot.name,
        opponent = terms.matchup.opponent.name,
        bet = quote.cost,
        chance = text.chance(terms.chance.complement()),
        left = left
    );
    Ok(Next::asking(Risk::LargeBet, say!(text, "title-large-bet"), warning, command))
}

/// Waits a tick; it is confirmed first if that ends the season, or passes a row of the town.
pub fn wait(view: &View, text: &Text) -> Result<Next, Problem> {
    if view.town_rules().is_some() {
        let (title, warning) = (say!(text, "plain-town-pass"), say!(text, "plain-town-pass-warning"));
        return Ok(Next::asking(Risk::PassingARow, title, warning, Command::WAIT_A_TICK));
    }
    let until = view.rules().clock.time_of(view.tick().plus(1));
    // A skip from the last tick is the same wait.
    if view.rules().season_end() == Some(until) {
        return skip(view, text);
    }
    Ok(Command::WAIT_A_TICK.into())
}

/// Waits for the next thing worth stopping for; it is confirmed first if that loses the chance of something.
pub fn skip(view: &View, text: &Text) -> Result<Next, Problem> {
    let ticks = ticks_to_next_stop(view);
    let wait = Command::Wait { ticks };
    let until = view.now() + view.quote(&wait)?.seconds;
    let undone = lost_by_waiting(ticks, view, text);
    if view.rules().season_end() == Some(until) {
        return Ok(Next::Confirm(Confirmation {
            risk: Risk::EndingTheSeason,
            title: say!(text, "title-end-season"),
            warning: say!(text, "end-season-warning", undone = !undone.is_empty()),
            items: undone,
            player_move: wait.into(),
        }));
    }
    if undone.is_empty() {
        return Ok(wait.into());
    }
    Ok(Next::Confirm(Confirmation {
        risk: Risk::LeavingThingsUndone,
        title: say!(text, "title-end-day"),
        warning: say!(text, "end-day-leaves"),
        items: undone,
        player_move: wait.into(),
    }))
}

pub fn retire(view: &View, text: &Text) -> Result<Next, Problem> {
    view.quote(&Command::Retire {})?;
    let (title, warning) = (say!(text, "title-retire"), say!(text, "retire-warning"));
    Ok(Next::asking(Risk::Retiring, title, warning, Command::Retire {}))
}

/// Goes to the house's offer if one stands. Asking for one is confirmed first.
pub fn sell(robot: &Robot, view: &View, text: &Text) -> Result<Next, Problem> {
    if view.me().offer_for(robot.id).is_some() {
        return Ok(Next::Haggle(robot.id));
    }
    let ask = Command::AskOffer { robot: robot.id };
    let quote = view.quote(&ask)?;
    let (time, wear) = (quote.seconds, view.rules().sale.rejection_wear);
    let warning = say!(text, "ask-offer-warning", name = robot.name, time = time, wear = wear);
    Ok(Next::asking(Risk::AskingForAnOffer, say!(text, "title-ask-offer"), warning, ask))
}

/// The answers to a standing offer.
pub struct OfferAnswers {
    pub accept: PlayerMove,
    pub ask_again: PlayerMove,
    pub reject: PlayerMove,
}

/// In town each offer is one of a visit's choices.
pub fn may_ask_again(view: &View) -> bool {
    view.call().is_none() || view.choices_left() > 0
}

pub fn offer_answers(robot: RobotId) -> OfferAnswers {
    OfferAnswers {
        accept: Command::AcceptOffer { robot }.into(),
        ask_again: PlayerMove::Commands(vec![Command::RejectOffer { robot }, Command::AskOffer { robot }]),
        reject: Command::RejectOffer { robot }.into(),
    }
}
