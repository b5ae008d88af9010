//! Coins: buying, selling, sending, and the informant.

use super::Play;
use crate::domain::command::Verb;
use crate::domain::ids::Symbol;
use crate::domain::market::orders::{OrderBook, Side};
use crate::plain::{Asked, Leave};
use crate::session::forms::{self, OrderUnit};
use crate::session::questions::Answers;
use crate::session::{news, wording};
use crate::text::say;

const HEADLINES_TOLD: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Coin(Symbol),
    Headlines,
}

#[derive(Clone, Copy, PartialEq)]
enum Deal {
    Order(Side, OrderUnit),
    Send,
    Tip,
    SameOrder,
}

struct Order {
    side: Side,
    unit: OrderUnit,
    answers: Answers,
}

impl Play<'_> {
    pub(super) fn market(&mut self) -> Asked {
        self.prompter.tell_all(self.reports().wallet());
        self.visit(
            |play| {
                let ((_, view, text), reports) = (play.parts(), play.reports());
                let coins =
                    view.exchange().books().map(|book| (reports.coin(book), Page::Coin(book.coin.symbol)));
                let headlines = (say!(text, "title-headlines"), Page::Headlines);
                Ok((say!(text, "title-coins"), coins.chain([headlines]).collect()))
            },
            |play, page| match page {
                Page::Coin(coin) => play.deal_in(coin),
                Page::Headlines => {
                    play.tell_headlines();
                    Ok(())
                }
            },
        )
    }

    fn tell_headlines(&self) {
        let (prompter, view, text) = self.parts();
        let headlines = news::headlines(self.session.journal(), &view, text);
        let mut lines = headlines.take(HEADLINES_TOLD).map(|news| news.line).peekable();
        prompter.tell_all(lines.peek().is_none().then(|| say!(text, "headlines-none")));
        prompter.tell_all(lines);
    }

    fn deal_in(&mut self, coin: Symbol) -> Asked {
        let book = self.session.view().exchange().books().find(|book| book.coin.symbol == coin);
        self.prompter.tell_all(book.map(|book| self.chart(book)));
        let mut last_order = None;
        let mut heard = Vec::new();
        loop {
            let (prompter, view, text) = self.parts();
            let mut deals = vec![
                (say!(text, "do-buy"), Deal::Order(Side::Buy, OrderUnit::Dollars)),
                (say!(text, "do-sell"), Deal::Order(Side::Sell, OrderUnit::Dollars)),
                (say!(text, "plain-buy-units"), Deal::Order(Side::Buy, OrderUnit::Coins)),
                (say!(text, "plain-sell-units"), Deal::Order(Side::Sell, OrderUnit::Coins)),
            ];
            deals.extend(view.offers(Verb::SendCoin).then(|| (say!(text, "do-send"), Deal::Send)));
            deals.extend(view.offers(Verb::BuyTip).then(|| (say!(text, "plain-tip"), Deal::Tip)));
            deals.extend(last_order.is_some().then(|| (say!(text, "plain-same-order"), Deal::SameOrder)));
            let deal = prompter.changing_menu(coin.as_str(), deals, &mut heard)?;
            let outcome = self.deal(coin, deal, &mut last_order);
            self.prompter.stay(outcome)?;
        }
    }

    fn deal(&mut self, coin: Symbol, deal: Deal, last_order: &mut Option<Order>) -> Asked {
        let (_, view, text) = self.parts();
        match deal {
            Deal::Order(side, unit) => {
                let form = forms::order(coin, side, Some(unit), &view, text)?;
                self.go_and_keep(form, |answers| *last_order = Some(Order { side, unit, answers }))
            }
            Deal::Send => self.go(forms::gift(coin, &view, text)?),
            Deal::Tip => self.go(forms::tip(coin, false, &view, text)?),
            Deal::SameOrder => {
                let Order { side, unit, answers } = last_order.as_ref().ok_or(Leave::Back)?;
                self.repeat(forms::order(coin, *side, Some(*unit), &view, text)?, Some(answers))
            }
        }
    }

    /// What the screen's chart shows.
    fn chart(&self, book: OrderBook) -> String {
        let (text, coin) = (&self.prompter.text, book.listing());
        let [low, high] =
            [coin.history.iter().min(), coin.history.iter().max()].map(|price| *price.unwrap_or(&coin.price));
        let depth = say!(text, "chart-depth", deep = book.terms.depth.is_zero(), depth = book.terms.depth);
        let chart = say!(text, "plain-chart", name = book.terms.name, low = low, high = high, depth = depth);
        let anchor = say!(text, "plain-anchor", anchor = coin.anchor);
        let figures = [format!("{chart} {anchor}"), wording::coin_bounds(book.terms, text)];
        text.coin_description(book.terms).into_iter().chain(figures).collect::<Vec<_>>().join("\n")
    }
}
