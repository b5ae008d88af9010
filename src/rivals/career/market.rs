//! Keeping idle money in coins that stand below their anchor.

use super::Manager;
use crate::domain::command::Command;
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::{Dollars, Rough, exp};
use crate::rivals::trading::liquidity;

/// The share of its quoted value that a holding is sure to sell for.
pub const FETCHES: f64 = 0.93;
/// The cash that stays at hand for the next stake, as a share of the book's cap.
const AT_HAND: f64 = 0.4;
/// How long it expects to hold a coin.
const HOLDING_TICKS: f64 = 6.0;
/// What a purchase must promise beyond the fees.
const MARGIN: f64 = 0.03;
/// The share of a coin's gap, beyond the least, that it will close by buying.
const BOLDNESS: f64 = 0.5;
/// It sells this far short of the anchor, where the pull is too weak to be worth the risk.
const CLOSE_ENOUGH: f64 = 0.04;

impl Manager<'_> {
    pub(super) fn sell_coins(&self) -> Option<Vec<Command>> {
        let planner = &self.planner;
        let is_awake = planner.looks_at_market();
        let risen = planner.holdings().filter(|(book, _)| is_awake && planner.gap(book) < CLOSE_ENOUGH);
        Some(risen.filter_map(|(book, held)| planner.sell_coin(&book, held)).collect())
    }

    pub(super) fn buy_coins(&self) -> Option<Vec<Command>> {
        let (planner, market) = (&self.planner, &self.rules.market);
        let mut budget = self.cash() - AT_HAND * self.cap();
        let is_about_to_build = self.view.actions_left() <= 1;
        if !planner.looks_at_market() || budget < planner.least_order() || is_about_to_build {
            return None;
        }
        let closes = 1.0 - exp(-market.pull.rough() * HOLDING_TICKS);
        let least_gap = (2.0 * market.fee.rough() + MARGIN) / closes;
        let mut books: Vec<_> = self.view.exchange().books().map(|book| (book, planner.gap(&book))).collect();
        books.arrange_by(|(_, one), (_, other)| other.total_cmp(one));
        let mut orders = Vec::new();
        for (book, gap) in books {
            // Buying moves the price, and so will selling.
            let room = liquidity(&book) * (gap - least_gap) * BOLDNESS - planner.held(&book);
            let amount = room.min(budget).max(0.0);
            orders.extend(planner.buy(&book, amount));
            budget -= amount;
        }
        Some(orders)
    }

    /// These commands, after selling whatever coins it takes to have their cost in cash.
    pub(super) fn paying(&self, cost: Dollars, commands: impl IntoIterator<Item = Command>) -> Vec<Command> {
        let planner = &self.planner;
        let mut holdings: Vec<_> = planner.holdings().collect();
        holdings.arrange_by(|(one, _), (other, _)| planner.gap(one).total_cmp(&planner.gap(other)));
        let mut short = cost - self.cash();
        let mut sales = Vec::new();
        for (book, held) in holdings {
            if short > 0.0 {
                sales.extend(planner.sell_coin(&book, (short / FETCHES).max(planner.least_order())));
                short -= FETCHES * held;
            }
        }
        sales.extend(commands);
        sales
    }
}
