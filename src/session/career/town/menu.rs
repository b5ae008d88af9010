//! What every stop is made of: phrases, and menus of choices.

use crate::domain::command::Command;
use crate::domain::ids::{RobotId, Symbol};
use crate::domain::market::orders::Side;
use crate::domain::refusal::Refusal;
use crate::domain::view::View;
use crate::session::forms::{self, OrderUnit};
use crate::session::news::Tone;
use crate::session::player_move::{self, Next, PlayerMove};
use crate::session::problem::Problem;
use crate::text::{Text, say};

/// One fact in a few words. Its tone says whether it is a gain or a cost, never whether it is wise.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase {
    pub words: String,
    pub tone: Tone,
}

impl Phrase {
    pub fn plain(words: String) -> Self {
        Self { words, tone: Tone::Plain }
    }

    pub fn good(words: String) -> Self {
        Self { words, tone: Tone::Good }
    }

    pub fn bad(words: String) -> Self {
        Self { words, tone: Tone::Bad }
    }

    pub(super) fn signed(is_good: bool, words: String) -> Self {
        if is_good { Self::good(words) } else { Self::bad(words) }
    }

    /// Several on one line.
    pub fn join(phrases: &[Self]) -> String {
        Vec::from_iter(phrases.iter().map(|phrase| phrase.words.as_str())).join("; ")
    }
}

/// A thing, and what there is to know of it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Detail {
    pub heading: String,
    pub facts: Vec<Phrase>,
}

#[derive(Debug, Clone, Default)]
pub struct Menu {
    /// The question that it asks.
    pub title: String,
    /// Whole sentences, about all of its choices. What decides most is first, since a screen may cut the rest.
    pub notes: Vec<String>,
    /// With one, its first choices are the grid's cells, row by row.
    pub grid: Option<Grid>,
    pub choices: Vec<Choice>,
}

/// The player's robots against a stop's. The first fact of each is its weapon and power.
#[derive(Debug, Clone)]
pub struct Grid {
    pub rows: Vec<Detail>,
    pub columns: Vec<Detail>,
}

#[derive(Debug, Clone)]
pub struct Choice {
    pub label: String,
    /// For a cell of a grid: its chance, and any payout or points. Its facts say the same in words.
    pub cell: Option<String>,
    pub facts: Vec<Phrase>,
    /// Why it cannot be taken now.
    pub obstacle: Option<Refusal>,
    lead: Lead,
}

#[derive(Debug, Clone)]
pub(super) enum Lead {
    Commands(Vec<Command>),
    /// It is questioned first if it stakes most of the cash.
    Bet(Command),
    Menu(Menu),
    Stake {
        robot: RobotId,
        opponent: RobotId,
    },
    BuildUp(RobotId),
    Bid(RobotId),
    Haggle(RobotId),
    Order(Symbol, Side),
}

/// What taking a choice leads to.
pub enum Taken<'a> {
    /// A further question; nothing has been done yet.
    Menu(&'a Menu),
    Next(Next),
}

impl Menu {
    pub(super) fn new(title: String, choices: Vec<Choice>) -> Self {
        Self { title, choices, ..Self::default() }
    }

    /// The menu that these choices lead to, each counted from 0.
    pub fn at(&self, path: &[usize]) -> Option<&Self> {
        path.iter().try_fold(self, |menu, &place| menu.choices.get(place)?.menu())
    }

    /// The place of the choice that leads to this command.
    pub fn place_of(&self, command: &Command) -> Option<usize> {
        use Command::*;
        self.choices.iter().position(|choice| match (&choice.lead, command) {
            (Lead::Commands(commands), _) => commands.contains(command),
            (Lead::Bet(fight), _) => fight == command,
            (Lead::Menu(menu), _) => menu.place_of(command).is_some(),
            (Lead::Stake { robot: own, opponent: other }, Fight { robot, opponent, .. }) => {
                (own, other) == (robot, opponent)
            }
            (Lead::BuildUp(one), BuildUp { robot, .. })
            | (Lead::Bid(one), Bid { robot, .. })
            | (Lead::Haggle(one), AskOffer { robot } | AcceptOffer { robot } | RejectOffer { robot }) => {
                one == robot
            }
            (Lead::Order(one, Side::Buy), BuyCoin { coin, .. })
            | (Lead::Order(one, Side::Sell), SellCoin { coin, .. }) => one == coin,
            _ => false,
        })
    }

    /// What bars its first choice, if all are barred.
    fn obstacle(&self) -> Option<Refusal> {
        let is_shut = self.choices.iter().all(|choice| choice.obstacle.is_some());
        self.choices.first().filter(|_| is_shut)?.obstacle.clone()
    }
}

impl Choice {
    pub(super) fn new(label: String, facts: Vec<Phrase>, obstacle: Option<Refusal>, lead: Lead) -> Self {
        Self { label, cell: None, facts, obstacle, lead }
    }

    pub(super) fn doing(command: Command, label: String, facts: Vec<Phrase>, view: &View) -> Self {
        Self::new(label, facts, view.quote(&command).err(), Lead::Commands(vec![command]))
    }

    pub(super) fn opening(menu: Menu, label: String, facts: Vec<Phrase>) -> Self {
        Self::new(label, facts, menu.obstacle(), Lead::Menu(menu))
    }

    /// The further question that it leads to.
    pub fn menu(&self) -> Option<&Menu> {
        if let Lead::Menu(menu) = &self.lead { Some(menu) } else { None }
    }

    /// Its obstacle in words.
    pub fn why_not(&self, view: &View, text: &Text) -> Option<String> {
        Some(match self.obstacle.as_ref()? {
            Refusal::OverPowerCap { name, room, .. } if room.is_zero() => {
                say!(text, "stop-note-at-the-cap", robot = *name)
            }
            obstacle => text.refusal_in(obstacle, view.career()),
        })
    }

    pub fn take(&self, view: &View, text: &Text) -> Result<Taken<'_>, Problem> {
        if let Some(obstacle) = &self.obstacle {
            return Err(obstacle.clone().into());
        }
        let robot = |robot| view.robot(robot).ok_or(Refusal::UnknownRobot { robot });
        Ok(Taken::Next(match self.lead {
            Lead::Menu(ref menu) => return Ok(Taken::Menu(menu)),
            Lead::Commands(ref commands) => Next::Do(PlayerMove::Commands(commands.clone())),
            Lead::Bet(ref fight) => player_move::fight(fight.clone(), view, text)?,
            Lead::Stake { robot: own, opponent } => forms::stake(robot(own)?, robot(opponent)?, text),
            Lead::BuildUp(own) => forms::build_up(robot(own)?, view, text)?,
            Lead::Bid(lot) => forms::bid(robot(lot)?, view, text)?,
            Lead::Haggle(own) => Next::Haggle(own),
            Lead::Order(coin, side) => forms::order(coin, side, Some(OrderUnit::Dollars), view, text)?,
        }))
    }
}
