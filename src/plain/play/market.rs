//! Coins: buying, selling, sending, and the informant.

use super::Play;

use crate::domain::ids::Symbol;
use crate::domain::market::orders::{OrderBook, Side};
use crate::domain::view::View;
use crate::plain::Asked;
use crate::plain::prompts::Choices;
use crate::session::deed::Next;
use crate::session::forms;
use crate::session::forms::OrderUnit::{Coins, Dollars};
use crate::session::problem::Problem;
use crate::text::{Text, say};

type Deal = fn(Symbol, &View, &Text) -> Result<Next, Problem>;

impl Play<'_> {
    pub(super) fn market(&mut self) -> Asked {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell_all(reports.wallet());
        let coins = view.exchange().books().map(|book| (reports.coin(book), book)).collect();
        let book = prompter.choose(&say!(text, "title-coins"), coins)?;
        prompter.tell(self.chart(book));
        let deals: Choices<Deal> = vec![
            (say!(text, "do-buy"), |coin, view, text| {
                forms::order(coin, Side::Buy, Some(Dollars), view, text)
            }),
            (say!(text, "do-sell"), |coin, view, text| {
                forms::order(coin, Side::Sell, Some(Dollars), view, text)
            }),
            (say!(text, "plain-buy-units"), |coin, view, text| {
                forms::order(coin, Side::Buy, Some(Coins), view, text)
            }),
            (say!(text, "plain-sell-units"), |coin, view, text| {
                forms::order(coin, Side::Sell, Some(Coins), view, text)
            }),
            (say!(text, "do-send"), forms::gift),
            (say!(text, "plain-tip"), |coin, view, text| forms::tip(coin, false, view, text)),
        ];
        let coin = book.coin.symbol;
        let deal = prompter.choose(coin.as_str(), deals)?;
        self.go(deal(coin, &view, text)?)
    }

    /// What the screen's chart shows.
    fn chart(&self, book: OrderBook) -> String {
        let (text, coin) = (&self.prompter.text, book.listing());
        let [low, high] =
            [coin.history.iter().min(), coin.history.iter().max()].map(|price| *price.unwrap_or(&coin.price));
        let depth = say!(text, "chart-depth", deep = book.terms.depth.is_zero(), depth = book.terms.depth);
        say!(text, "plain-chart", name = book.terms.name, low = low, high = high, depth = depth)
    }
}
