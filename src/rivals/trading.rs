//! Trading coins: buying below the anchor, selling above it, and acting on tips.

use super::estimate::{Dollars, Rough, best, exp, ln, units, usual_story};
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::command::Command;
use crate::domain::market::news::tip_units;
use crate::domain::market::orders::OrderBook;
use crate::domain::view::Tip;

/// What a purchase must promise beyond the fees.
const MARGIN: f64 = 0.12;
/// It sells this far short of the anchor, where the pull is too weak to be worth the cash.
const CLOSE_ENOUGH: f64 = 0.06;
/// How much its own holding counts against buying more: selling it will move the price too.
const CROWDING: f64 = 0.9;
/// The most of its cash and one coin together that it will hold in that coin, without a tip.
const CONCENTRATION: f64 = 0.8;
/// How many ticks before a story it acts on the tip.
const TIP_LEAD: u32 = 2;

/// The `L` of the depth curve; as good as endless for a coin with no depth.
pub fn liquidity(book: &OrderBook) -> Dollars {
    if book.terms.depth.is_zero() { 1e12 } else { 100.5 * book.terms.depth.rough() }
}

impl Planner<'_> {
    pub fn looks_at_market(&self) -> bool {
        self.rolls.today(Topic::Market, self.view.tick().0.into()) < self.habits.market
    }

    pub fn trade(&self) -> Option<Command> {
        let tip = self.view.tip();
        let is_broke = self.cash() < self.float_for_fights() / 2.0;
        if is_broke && let Some(sale) = self.raise_cash(tip) {
            return Some(sale);
        }
        if let Some(order) = self.imminent_tip().and_then(|tip| self.act_on(tip)) {
            return Some(order);
        }
        if !self.looks_at_market() {
            return None;
        }
        self.take_profit(tip).or_else(|| self.buy_tip()).or_else(|| self.buy_dip(tip))
    }

    pub fn imminent_tip(&self) -> Option<Tip> {
        self.view.tip().filter(|tip| tip.tick <= self.view.tick().plus(TIP_LEAD))
    }

    fn act_on(&self, tip: Tip) -> Option<Command> {
        let (book, story) = (self.view.exchange().book(tip.coin).ok()?, usual_story(self.rules));
        if story <= 3.0 * book.fee.rough() {
            return None;
        }
        if !tip.rises {
            return self.sell_coin(&book, f64::INFINITY);
        }
        // Pushing the price much further than the story will would only feed those who hold the coin.
        let room = liquidity(&book) * (self.gap(&book) + 1.5 * story) - self.held(&book) * CROWDING;
        let (wanted, budget) = (room / (1.0 + CROWDING), self.budget());
        let is_duller = |other: &OrderBook| other.coin.symbol != tip.coin && self.gap(other) < story;
        let duller =
            self.holdings().find(|(other, _)| wanted > budget + self.least_order() && is_duller(other));
        let switch = duller.and_then(|(other, _)| self.sell_coin(&other, wanted - budget));
        switch.or_else(|| self.buy(&book, wanted.min(budget)))
    }

    fn buy_tip(&self) -> Option<Command> {
        let can_use_it = self.cash() * self.rules.news.size.min.rough() > self.rules.news.tip_price.rough();
        if self.me.tipped || !can_use_it || self.rolls.today(Topic::Tip, 0) >= self.habits.tips {
            return None;
        }
        let exchange = self.view.exchange();
        let purse = self.me.wallet.iter().find(|held| {
            exchange.price(held.coin).is_ok_and(|price| held.units >= tip_units(self.rules, price))
        })?;
        self.checked(Command::BuyTip { coin: purse.coin })
    }

    fn take_profit(&self, tip: Option<Tip>) -> Option<Command> {
        self.holdings().find_map(|(book, held)| {
            let awaits_story = tip.is_some_and(|tip| tip.rises && tip.coin == book.coin.symbol)
                && (self.imminent_tip().is_some() || self.gap(&book) > -self.rules.news.size.min.rough());
            let excess =
                (CROWDING * held - liquidity(&book) * (self.gap(&book) - CLOSE_ENOUGH)) / (1.0 + CROWDING);
            (!awaits_story && excess >= self.least_order().min(held))
                .then(|| self.sell_coin(&book, excess))?
        })
    }

    /// Sells from the holding that has least left to gain.
    fn raise_cash(&self, tip: Option<Tip>) -> Option<Command> {
        let free = self.holdings().filter(|(book, _)| tip.is_none_or(|tip| tip.coin != book.coin.symbol));
        let (book, _) = best(free.map(|(book, _)| (book, -self.gap(&book))))?;
        self.sell_coin(&book, (-self.budget()).max(self.least_order()))
    }

    fn buy_dip(&self, tip: Option<Tip>) -> Option<Command> {
        let budget = self.budget() - self.power_wanted() * self.point_value;
        if budget < self.least_order() {
            return None;
        }
        let (market, clock) = (&self.rules.market, &self.rules.clock);
        let ticks = (self.left_in_season().rough() / clock.tick_seconds.rough()).min(48.0);
        let threshold = (2.0 * market.fee.rough() + MARGIN) / (1.0 - exp(-market.pull.rough() * ticks));
        let ((book, spend), _) = best(self.view.exchange().books().filter_map(|book| {
            let gap = self.gap(&book);
            if gap <= threshold || tip.is_some_and(|tip| !tip.rises && tip.coin == book.coin.symbol) {
                return None;
            }
            let held = self.held(&book);
            let room = (liquidity(&book) * (gap - threshold) - CROWDING * held) / (1.0 + CROWDING);
            let spend = room.min(budget).min(CONCENTRATION * (self.cash() + held) - held);
            (spend >= self.least_order()).then_some(((book, spend), gap))
        }))?;
        self.buy(&book, spend)
    }

    /// Smaller orders are not worth a line of the journal.
    pub fn least_order(&self) -> Dollars {
        self.of_start(0.06).max(1.1 * self.rules.market.order.min.rough())
    }

    /// How far below its anchor it takes a coin to be, as a logarithm.
    pub fn gap(&self, book: &OrderBook) -> f64 {
        let roll = self.rolls.today(Topic::Anchor, book.terms.opens_at.0.cast_unsigned());
        ln(book.coin.anchor.rough() * self.misjudged(roll, 0.25) / book.coin.price.rough())
    }

    pub fn held(&self, book: &OrderBook) -> Dollars {
        self.me.holding(book.coin.symbol).units.rough() * book.coin.price.rough()
    }

    /// Each listed coin in its wallet, with its value at the quoted price.
    pub fn holdings(&self) -> impl Iterator<Item = (OrderBook<'_>, Dollars)> {
        self.me.wallet.iter().filter_map(|held| {
            let book = self.view.exchange().book(held.coin).ok()?;
            Some((book, held.units.rough() * book.coin.price.rough()))
        })
    }

    /// Spends a little under `spend`. It names units, which the market prices without a search.
    pub fn buy(&self, book: &OrderBook, spend: Dollars) -> Option<Command> {
        self.checked(self.order_to_buy(book, spend)?)
    }

    /// Unchecked, since in a town it is planned before the exchange is reached.
    pub fn order_to_buy(&self, book: &OrderBook, spend: Dollars) -> Option<Command> {
        let value = 0.99 * (spend / (1.0 + book.fee.rough())).min(self.rules.market.order.max.rough());
        let depth = liquidity(book);
        // Just below L × (1 − e^(−value / L)), which is what the curve gives.
        let at_quote = value / (1.0 + value / depth * (0.5 + value / depth / 2.0));
        let units = Some(units(at_quote / book.coin.price.rough()));
        let order = Command::BuyCoin { coin: book.coin.symbol, units, amount: None };
        (spend >= self.least_order()).then_some(order)
    }

    /// Sells about `value`, or the whole holding rather than leave a scrap of it.
    pub fn sell_coin(&self, book: &OrderBook, value: Dollars) -> Option<Command> {
        let (coin, held) = (book.coin.symbol, self.held(book));
        let value = if value + self.least_order() / 2.0 >= held { held } else { value };
        let value = value.min(self.rules.market.order.max.rough());
        let units =
            if value < held { units(value / book.coin.price.rough()) } else { self.me.holding(coin).units };
        let is_allowed = value >= held || value >= self.least_order();
        (units.is_positive() && is_allowed).then_some(Command::SellCoin {
            coin,
            units: Some(units),
            amount: None,
        })
    }
}
