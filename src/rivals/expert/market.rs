//! An expert's money goes wherever one more dollar gains most, until depth makes every place alike.

use super::Expert;
use crate::domain::command::Command;
use crate::domain::market::news::tip_units;
use crate::domain::market::orders::OrderBook;
use crate::rivals::estimate::{Dollars, Rough, best, exp, ln, usual_story};
use crate::rivals::planner::Planner;
use crate::rivals::rolls::Topic;
use crate::rivals::trading::liquidity;

/// How many ticks it looks ahead.
const HORIZON: f64 = 32.0;

/// What a purchase must promise beyond the fees.
const BUY_MARGIN: f64 = 0.04;
/// What one coin must promise over another, beyond the fees, for the money to move.
const SWITCH_MARGIN: f64 = 0.03;
/// It sells a coin that promises less than this.
const LEAST_PROMISE: f64 = 0.025;

/// What a coin promises to this player.
struct Prospect<'a> {
    book: OrderBook<'a>,
    held: Dollars,
    /// What one more dollar in it should gain.
    gain: f64,
    /// How much that falls with each dollar bought, and rises with each dollar sold.
    fade: f64,
}

impl<'a> Expert<'_, 'a> {
    pub(super) fn trade(&self) -> Option<Command> {
        let planner = self.planner;
        if !planner.looks_at_market() {
            return None;
        }
        let prospects: Vec<Prospect> =
            planner.view.exchange().books().map(|book| self.prospect(book)).collect();
        let held = || prospects.iter().filter(|one| one.held > 0.0);
        let (finest, _) = best(prospects.iter().map(|one| (one, one.gain)))?;
        let wanted = (finest.gain - self.fees() - BUY_MARGIN) / finest.fade;
        let budget = planner.cash() - self.reserve();
        (self.buy_tip(held()))
            .or_else(|| held().find_map(|one| self.take_profit(one)))
            .or_else(|| planner.buy(&finest.book, wanted.min(budget)))
            .or_else(|| {
                let (dullest, _) = best(held().map(|one| (one, -one.gain)))?;
                self.switch(dullest, finest, wanted).or_else(|| self.refill_reserve(dullest))
            })
    }

    /// Of buying and then selling.
    fn fees(&self) -> f64 {
        2.0 * self.planner.rules.market.fee.rough()
    }

    fn take_profit(&self, held: &Prospect) -> Option<Command> {
        let excess = (LEAST_PROMISE - held.gain) / held.fade;
        (excess > 0.0).then(|| self.planner.sell_coin(&held.book, excess))?
    }

    /// Only the sale: with the cash in hand, its next command is the purchase.
    fn switch(&self, from: &Prospect, to: &Prospect, wanted: Dollars) -> Option<Command> {
        let levelling = (to.gain - from.gain - self.fees() - SWITCH_MARGIN) / (to.fade + from.fade);
        let moved = levelling.min(wanted);
        (moved >= 2.0 * self.planner.least_order()).then(|| self.planner.sell_coin(&from.book, moved))?
    }

    fn refill_reserve(&self, from: &Prospect) -> Option<Command> {
        let planner = self.planner;
        let short = self.reserve() - planner.cash();
        (short > self.reserve() / 2.0)
            .then(|| planner.sell_coin(&from.book, short.max(planner.least_order())))?
    }

    fn prospect(&self, book: OrderBook<'a>) -> Prospect<'a> {
        let planner = self.planner;
        let Planner { view, rules, .. } = planner;
        let (held, depth) = (planner.held(&book), liquidity(&book));
        let mut ticks = (planner.left_in_season().rough() / rules.clock.tick_seconds.rough()).min(HORIZON);
        let mut story = 0.0;
        if let Some(tip) = view.tip().filter(|tip| tip.coin == book.coin.symbol) {
            let until = f64::from(tip.tick.0.saturating_sub(view.tick().0));
            let lead = f64::from(self.expertise.tip_lead);
            if until <= lead {
                let size = usual_story(rules);
                story = if tip.rises { size } else { -size };
                ticks = ticks.min(until);
            } else if !tip.rises {
                ticks = ticks.min(until - lead);
            }
        }
        let closes = 1.0 - exp(-rules.market.pull.rough() * ticks);
        // Its own holding counts against a coin, since selling that will move the price too.
        let crowding = held / depth;
        let gap = planner.gap(&book);
        let pumped = if story > 0.0 { (-gap - ln(1.0 + crowding)).max(0.0) } else { 0.0 };
        let gain = closes * (gap - crowding) + story / (1.0 + crowding) - self.expertise.wariness * pumped;
        let fade = (2.0 * closes + story.max(0.0) / (1.0 + crowding)).max(0.01) / depth;
        Prospect { book, held, gain, fade }
    }

    /// Pays with the dullest coin that it has enough of.
    fn buy_tip<'s>(&self, held: impl Iterator<Item = &'s Prospect<'s>>) -> Option<Command> {
        let planner = self.planner;
        let Planner { me, rules, .. } = planner;
        if me.tipped || planner.rolls.today(Topic::Tip, 0) >= planner.habits.tips {
            return None;
        }
        let enough = held
            .filter(|one| me.holding(one.book.coin.symbol).units >= tip_units(rules, one.book.coin.price));
        let (purse, _) = best(enough.map(|one| (one, -one.gain)))?;
        planner.checked(Command::BuyTip { coin: purse.book.coin.symbol })
    }
}
