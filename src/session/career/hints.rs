//! What a Career's first day teaches, one idea at a time, and where to turn when the book pays little.

use super::bets::{Prospect, best_fight};
use super::day::Mending;
use crate::domain::career::power;
use crate::domain::ids::{RobotId, Symbol};
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::CareerRules;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::lessons;
use crate::session::opponents::Source;
use crate::session::position::on_today;
use crate::store::settings::{Lesson, Settings};
use crate::text::{Text, say};

/// A bet that gains less than this share of the book's cap is no longer the best use of a day.
const SMALL_GAIN: Rate = Rate::percent(6);
/// How far below its anchor a coin is worth a look, fees and all.
const CHEAP: Rate = Rate::percent(15);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// Take the book's money where you have an edge.
    Edge,
    BookLearns,
    /// What earns by day is worn by night, so mend it.
    Mend,
    BuildUp,
    /// A tournament is open, and the player has never fought in one.
    Tournament,
    /// The book pays little now, and this robot at the yard is far cheaper than building one.
    Bargain(RobotId),
    /// The book pays little now, and this coin stands so far below its anchor.
    CheapCoin(Symbol, Rate),
    /// No fight is worth its wear any more.
    NoEdgeLeft,
}

pub fn due(settings: &Settings, view: &View) -> Option<Hint> {
    let career = view.career()?;
    if !settings.hints || view.is_over() || view.decision() != Decision::Action {
        return None;
    }
    let is_unentered = on_today(view).any(|edition| !view.has_entered(edition));
    if is_unentered && !settings.learned.contains(&Lesson::Tournament) {
        return Some(Hint::Tournament);
    }
    let best = best_fight(view, Source::Book);
    let is_small = |best: Prospect| best.gain < career.book.cap.times_down(SMALL_GAIN);
    if best.is_none_or(is_small)
        && let Some(lead) = bargain(view, career).or_else(|| cheap_coin(view, career))
    {
        return Some(lead);
    }
    if best.is_none_or(|best| best.gain <= repair_cost(best.matchup.average_wear(), view.rules())) {
        return Some(Hint::NoEdgeLeft);
    }
    let me = view.me();
    match me.stable.bet_on_today.len() {
        _ if view.day() != Day(1) || !lessons::is_new_to_career(settings, view) => None,
        0 => Some(Hint::Edge),
        1 => Some(Hint::BookLearns),
        _ if me.stable.mended_today.is_zero() && Mending::of(view).is_some() => Some(Hint::Mend),
        _ => me.robots.iter().all(|robot| robot.upgrades == 0).then_some(Hint::BuildUp),
    }
}

/// The strongest robot that the player could buy for half of what its power would cost to build.
fn bargain(view: &View, career: &CareerRules) -> Option<Hint> {
    let me = view.me();
    let has_room = me.robots.len() < career.garage as usize;
    let weakest = me.robots.iter().min_by_key(|robot| robot.power).filter(|_| has_room)?;
    let is_a_bargain = |lot: &&Robot| {
        let price = lot.price(view.rules());
        price <= me.cash && price + price < power::cost(weakest, lot.power - weakest.power, career)
    };
    let stronger =
        view.yard().iter().filter(|lot| lot.power > weakest.power && !lot.sold_by.contains(&me.id));
    stronger.filter(is_a_bargain).max_by_key(|lot| lot.power).map(|lot| Hint::Bargain(lot.id))
}

/// For a player with a stake's worth of idle cash, and none of that coin yet.
fn cheap_coin(view: &View, career: &CareerRules) -> Option<Hint> {
    let me = view.me();
    let unheld = view.exchange().books().filter(|book| me.holding(book.coin.symbol).units.is_zero());
    let gaps = unheld.map(|book| (book.coin.symbol, -book.above_anchor()));
    let (coin, gap) = gaps.max_by_key(|&(_, gap)| gap)?;
    (gap >= CHEAP && me.cash >= career.book.cap).then_some(Hint::CheapCoin(coin, gap))
}

impl Hint {
    /// Whether both teach the same, though perhaps of another coin or robot.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    /// What a lead to the yard or the market is about.
    pub fn lead(self, view: &View, text: &Text) -> Option<String> {
        match self {
            Self::Bargain(robot) => {
                let lot = view.robot(robot)?;
                let price = text.money_whole(lot.price(view.rules()));
                Some(say!(text, "lead-bargain", power = lot.power, price = price))
            }
            Self::CheapCoin(coin, gap) => {
                Some(say!(text, "lead-cheap-coin", coin = coin.to_string(), gap = text.chance(gap)))
            }
            Self::Edge
            | Self::BookLearns
            | Self::Mend
            | Self::BuildUp
            | Self::Tournament
            | Self::NoEdgeLeft => None,
        }
    }
}
