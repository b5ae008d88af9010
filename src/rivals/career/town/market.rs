//! The exchange: selling coins that have risen, and buying those that stand below their anchor.

use super::{Plan, Walker};
use crate::domain::career::town::Stop;
use crate::domain::market::orders::OrderBook;
use crate::domain::rules::{Clause, Counter, StopKind};
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::Rough;
use crate::rivals::trading::liquidity;

/// What a purchase must promise, for the fees and for the second visit that selling takes.
const LEAST_GAP: f64 = 0.55;
/// The share of a coin's gap, beyond the least, that it will close by buying.
const BOLDNESS: f64 = 0.2;
/// It sells this far short of the anchor, where the pull is too weak to be worth the risk.
const CLOSE_ENOUGH: f64 = 0.04;
/// What it is worth to have a dollar's worth of idle coins as cash.
const FREEING: f64 = 0.5;
/// The merit of a bonus of 100%, beside a robot's others.
const A_BONUS: f64 = 0.4;
/// The cash that stays at hand, in purses.
const AT_HAND: f64 = 0.7;
/// It buys this much more than a dealer asks, for the fee and for the price's next move.
const MARGIN: f64 = 1.05;

impl Walker<'_, '_> {
    /// How far it expects a coin to rise, with the story that it has heard.
    fn promise(&self, book: &OrderBook) -> f64 {
        let story = self.view.tip().filter(|tip| tip.coin == book.coin.symbol);
        let size = self.rules.news.size.min.rough();
        self.planner.gap(book) + story.map_or(0.0, |tip| if tip.rises { size } else { -size })
    }

    /// The coins for what it wants of a dealer further on, which save it the premium.
    fn for_a_dealer(&self, here: &Stop) -> Option<Plan> {
        let town = self.view.town()?;
        let buying = |stop: &Stop| {
            let site = self.view.site_of(stop)?;
            let mut wanted = self.purchases(stop, true);
            wanted.arrange_by(|one, other| other.gain.total_cmp(&one.gain));
            let (mut gain, mut cost) = (-self.purchase(stop).map_or(0.0, |plan| plan.gain), 0.0);
            for plan in wanted.iter().filter(|plan| plan.gain > 0.0).take(site.choices as usize) {
                if MARGIN * (cost + plan.cost) <= self.cash() {
                    (gain, cost) = (gain + plan.gain, cost + plan.cost);
                }
            }
            let book = self.view.exchange().book(site.coin?).ok()?;
            Some(Plan::of(self.planner.order_to_buy(&book, MARGIN * cost)?, gain, 0.0))
        };
        let is_next = |stop: &&Stop| self.view.leads_to(Some(here.id), stop.id);
        Plan::best(
            town.stops.iter().filter(|stop| stop.kind == StopKind::Dealer).filter(is_next).filter_map(buying),
        )
    }

    /// The merit of each dollar more in its wallet, if a gadget of its team counts them.
    fn merit_of_holding(&self) -> f64 {
        let fitted = self.me.team().into_iter().flat_map(|robot| &robot.build.gadgets);
        let clauses =
            fitted.filter_map(|owned| self.career.gadget(owned.id)).flat_map(|gadget| &gadget.clauses);
        let lots = || f64::from(self.view.my_record().counts.lots_of_coins(self.career));
        let is_growing = |clause: &&Clause| {
            clause.per == Some(Counter::Coins)
                && clause
                    .size
                    .zip(clause.most)
                    .is_some_and(|(size, most)| lots() * size.rough() < most.rough())
        };
        let steps: f64 = clauses.filter(is_growing).filter_map(|clause| clause.size).map(Rough::rough).sum();
        A_BONUS * steps / self.career.coin_lot.rough().max(1.0)
    }

    /// Its first order, with the gain of them all.
    pub(super) fn orders(&self, stop: &Stop) -> Option<Plan> {
        let planner = &self.planner;
        let is_the_first = self.view.call().is_none_or(|(call, _)| call.choices_made == 0);
        let mut orders = Vec::from_iter(is_the_first.then(|| self.for_a_dealer(stop)).flatten());
        let holding = self.in_dollars(self.merit_of_holding());
        let counts_coins = self
            .me
            .owned_gadgets()
            .any(|owned| self.career.gadget(owned.id).is_some_and(|one| one.counts(Counter::Coins)));
        let is_new = |book: &OrderBook| {
            self.view
                .call()
                .is_some_and(|(call, _)| call.coins.iter().any(|coin| coin.symbol == book.coin.symbol))
        };
        let is_to_be_sold = |(book, _): &(OrderBook, f64)| {
            !counts_coins && !is_new(book) && self.promise(book) < CLOSE_ENOUGH
        };
        for (book, held) in planner.holdings().filter(is_to_be_sold) {
            let gain = held * (FREEING - self.promise(&book));
            orders.extend(planner.sell_coin(&book, held).map(|order| Plan::of(order, gain, -held)));
        }

        let mut books: Vec<_> =
            self.view.exchange().books().map(|book| (book, self.promise(&book))).collect();
        books.arrange_by(|(_, one), (_, other)| other.total_cmp(one));
        let mut budget = if self.days_ahead() > 3.0 { self.cash() - AT_HAND * self.purse() } else { 0.0 };
        if let Some((book, _)) = books.first().filter(|_| holding > 1.0) {
            let amount = (0.98 * self.cash()).min(4.0 * self.career.coin_lot.rough());
            orders.extend(
                planner
                    .order_to_buy(book, amount)
                    .map(|order| Plan::of(order, amount * (holding - 1.0), amount)),
            );
            budget -= amount;
        }
        for (book, gap) in books {
            // Buying moves the price, and so will selling.
            let amount =
                (liquidity(&book) * (gap - LEAST_GAP) * BOLDNESS - planner.held(&book)).min(budget).max(0.0);
            orders.extend(
                planner
                    .order_to_buy(&book, amount)
                    .map(|order| Plan::of(order, amount * (gap - LEAST_GAP), amount)),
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
