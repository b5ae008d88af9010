//! The scripted strategies that can take the person's seat.

use serde::Serialize;

use super::career::{Manager, Memory, Method, Pursuit, Ranking, TurnNotes};
use super::exploits::Exploit;
use super::habits::Habits;
use super::{lazy, random};
use crate::domain::command::Command;
use crate::domain::rng::Dice;
use crate::domain::rules::Family;
use crate::domain::seats::Decision;
use crate::domain::view::View;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Only waits
    Idle,
    /// Gives any legal command
    Random,
    /// Plays every tournament, and nothing else
    Tournaments,
    /// Buys at the yard and sells to the house, and nothing else
    Dealing,
    /// Trades coins and buys tips, and nothing else
    Market,
    /// Tournaments, dealing, the market and the sponsor's bouts
    AllRounder,
    /// Waits, then bets on passing the leader in the last tick
    AllIn,
    /// The all-rounder, with that last bet when behind
    ClosingBet,
    /// The all-rounder, bidding as low as pays and selling on
    LowBall,
    /// The all-rounder, hunting for worn robots to repair and sell
    RepairFlip,
    /// The all-rounder, upgrading robots in order to sell them
    UpgradeFlip,
    /// The all-rounder, pumping a coin with all it has before good news
    PumpDump,
    /// The all-rounder, putting all it has into a coin near its floor
    BuyFloor,
    /// The all-rounder, sending worn-out robots against long odds
    WreckLongShots,
    /// The all-rounder, farming quests and turning the credit into cash
    LaunderCredit,
    /// The all-rounder, doing the least that earns a prize wherever all are paid
    PrizeFarm,
    /// One more rival, for seasons among rivals alone
    Rival,
    /// A Career by whatever the cursor starts on
    Lazy,
    /// A Career by a newcomer's rules of thumb
    Simple,
    /// The strongest script: a trader first of all in Classic, and a solver of builds in a Career
    Expert,
    /// The expert, with a last bet when behind
    ExpertBet,
    /// Names an outside program in a report. Asked to play, it only waits.
    #[value(skip)]
    Bot,
}

/// A strategy, and what is asked of it in a Career.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Approach {
    pub strategy: Strategy,
    pub without: Option<Pursuit>,
    pub favour: Option<Family>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ranking: Option<Ranking>,
}

impl From<Strategy> for Approach {
    fn from(strategy: Strategy) -> Self {
        Self { strategy, without: None, favour: None, ranking: None }
    }
}

impl Approach {
    /// Gives the commands of one turn, for `Engine::take_turn`.
    pub fn for_a_turn(self, memory: Memory) -> impl FnMut(&View, &mut dyn Dice) -> Command {
        let mut notes = TurnNotes::default();
        move |view, rolls| match view.career().zip(self.method(view)) {
            Some((career, method)) => Manager::new(view, career, &method, &memory, rolls).choose(&mut notes),
            None => self.strategy.choose(view, rolls),
        }
    }

    /// In a Career, Classic's strategies play as a rival does.
    fn method(self, view: &View) -> Option<Method> {
        let method = match self.strategy {
            Strategy::Idle | Strategy::Bot | Strategy::Random | Strategy::Lazy => return None,
            Strategy::Simple => Method::SIMPLE,
            Strategy::Expert => Method::EXPERT,
            _ => Method::of_rival(view, view.career()?),
        };
        let method = self.without.map_or(method, |pursuit| method.without(pursuit)).ranking(self.ranking);
        Some(self.favour.map_or(method, |family| method.favouring(family)))
    }
}

impl Strategy {
    pub fn is_for_classic(self) -> bool {
        !matches!(self, Self::Lazy | Self::Simple | Self::Bot)
    }

    pub fn is_for_a_career(self) -> bool {
        matches!(self, Self::Random | Self::Lazy | Self::Simple | Self::Expert)
    }

    /// The next command for the seat whose view this is, in Classic. `rolls` are the only dice that it sees.
    pub fn choose(self, view: &View, rolls: &mut dyn Dice) -> Command {
        let exploiting = |exploit| Habits { exploit: Some(exploit), ..Habits::ALL_ROUNDER };
        let habits = match self {
            Self::Idle | Self::Bot if view.decision() != Decision::Action => return view.move_on(),
            Self::Idle | Self::Bot => return Command::Wait { ticks: view.rules().clock.ticks_per_day },
            Self::Random => return random::choose(view, rolls),
            Self::Lazy => return lazy::choose(view),
            Self::Rival => Habits::of_rival(view),
            Self::Tournaments => Habits::TOURNAMENTS,
            Self::Dealing => Habits::DEALING,
            Self::Market => Habits::MARKET,
            Self::AllRounder | Self::Simple => Habits::ALL_ROUNDER,
            Self::Expert => Habits::EXPERT,
            Self::ExpertBet => Habits { gambles: 1.0, ..Habits::EXPERT },
            Self::AllIn => Habits { gambles: 1.0, ..Habits::NOTHING },
            Self::ClosingBet => Habits { gambles: 1.0, ..Habits::ALL_ROUNDER },
            Self::LowBall => exploiting(Exploit::LowBall),
            Self::RepairFlip => exploiting(Exploit::RepairFlip),
            Self::UpgradeFlip => exploiting(Exploit::UpgradeFlip),
            Self::PumpDump => exploiting(Exploit::PumpDump),
            Self::BuyFloor => exploiting(Exploit::BuyFloor),
            Self::WreckLongShots => Habits { caution: 0.85, ..exploiting(Exploit::WreckLongShots) },
            Self::LaunderCredit => exploiting(Exploit::LaunderCredit),
            Self::PrizeFarm => exploiting(Exploit::PrizeFarm),
        };
        habits.choose(view, rolls)
    }
}
