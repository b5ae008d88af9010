//! The exchange: selling coins that have risen, and buying those that stand below their anchor.

use super::{Plan, Walker};
use crate::domain::market::orders::OrderBook;
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::Rough;
use crate::rivals::trading::liquidity;

/// What a purchase must promise, for the fees and for the wait until the coins are of use.
const LEAST_GAP: f64 = 0.12;
/// The share of a coin's gap, beyond the least, that it will close by buying.
const BOLDNESS: f64 = 0.5;
/// It sells this far short of the anchor, where the pull is too weak to be worth the risk.
const CLOSE_ENOUGH: f64 = 0.04;
/// What it is worth to have a dollar's worth of idle coins as cash.
const FREEING: f64 = 0.35;
/// The cash that stays at hand, in purses.
const AT_HAND: f64 = 0.7;

impl Walker<'_, '_> {
    /// How far it expects a coin to rise, with the story that it has heard.
    fn promise(&self, book: &OrderBook) -> f64 {
        let story = self.view.tip().filter(|tip| tip.coin == book.coin.symbol);
        let size = self.rules.news.size.min.rough();
        self.planner.gap(book) + story.map_or(0.0, |tip| if tip.rises { size } else { -size })
    }

    /// Its first order, with the gain of them all.
    pub(super) fn orders(&self) -> Option<Plan> {
        let planner = &self.planner;
        let mut orders = Vec::new();
        for (book, held) in planner.holdings().filter(|(book, _)| self.promise(book) < CLOSE_ENOUGH) {
            let gain = held * (FREEING - self.promise(&book));
            orders.extend(planner.sell_coin(&book, held).map(|order| Plan::of(order, gain, -held)));
        }

        let mut books: Vec<_> =
            self.view.exchange().books().map(|book| (book, self.promise(&book))).collect();
        books.arrange_by(|(_, one), (_, other)| other.total_cmp(one));
        let mut budget = if self.days_ahead() > 1.0 { self.cash() - AT_HAND * self.purse() } else { 0.0 };
        for (book, gap) in books {
            // Buying moves the price, and so will selling.
            let amount =
                (liquidity(&book) * (gap - LEAST_GAP) * BOLDNESS - planner.held(&book)).min(budget).max(0.0);
            orders.extend(
                planner.buy(&book, amount).map(|order| Plan::of(order, amount * (gap - LEAST_GAP), amount)),
            );
            budget -= amount;
        }
        orders.into_iter().reduce(|first, next| Plan {
            gain: first.gain + next.gain,
            cost: first.cost + next.cost,
            ..first
        })
    }
}
