//! Coins: buying, selling, sending, and the informant.

use super::Play;
use crate::domain::command::Command;
use crate::domain::ids::Symbol;
use crate::domain::market::orders::{OrderBook, Side};
use crate::plain::Asked;
use crate::plain::prompts::Choices;
use crate::text::say;

type Deal<'a> = fn(&Play<'a>, Symbol) -> Asked<Command>;

impl Play<'_> {
    pub(super) fn market(&mut self) -> Asked {
        let ((prompter, view, text), reports) = (self.parts(), self.reports());
        prompter.tell_all(reports.wallet());
        let coins = view.exchange().books().map(|book| (reports.coin(book), book)).collect();
        let book = prompter.choose(&say!(text, "title-coins"), coins)?;
        prompter.tell(self.chart(book));
        let deals: Choices<Deal> = vec![
            (say!(text, "do-buy"), |play, coin| play.order(coin, Side::Buy, false)),
            (say!(text, "do-sell"), |play, coin| play.order(coin, Side::Sell, false)),
            (say!(text, "plain-buy-units"), |play, coin| play.order(coin, Side::Buy, true)),
            (say!(text, "plain-sell-units"), |play, coin| play.order(coin, Side::Sell, true)),
            (say!(text, "do-send"), Self::gift),
            (say!(text, "plain-tip"), |play, coin| Ok(play.weigh(|facts| facts.tip(coin))?)),
        ];
        let coin = book.coin.symbol;
        let command = prompter.choose(coin.as_str(), deals)?(self, coin)?;
        self.confirm_and_give(&command)
    }

    /// What the screen's chart shows.
    fn chart(&self, book: OrderBook) -> String {
        let (text, coin) = (&self.prompter.text, book.listing());
        let [low, high] =
            [coin.history.iter().min(), coin.history.iter().max()].map(|price| *price.unwrap_or(&coin.price));
        let depth = say!(text, "chart-depth", deep = book.terms.depth.is_zero(), depth = book.terms.depth);
        say!(text, "plain-chart", name = book.terms.name, low = low, high = high, depth = depth)
    }

    fn holds(&self, coin: Symbol) -> Asked {
        let is_held = self.session.view().me().holding(coin).units.is_positive();
        if is_held { Ok(()) } else { Err(say!(self.prompter.text, "hold-none", coin = coin).into()) }
    }

    fn order(&self, coin: Symbol, side: Side, in_coins: bool) -> Asked<Command> {
        let (prompter, view, text) = self.parts();
        self.quote(&Command::WAIT_A_TICK)?;
        let usual = match side {
            Side::Buy if in_coins => "",
            Side::Buy => "500",
            Side::Sell => self.holds(coin).map(|()| "max")?,
        };
        let (cash, units) = (view.me().cash, view.me().holding(coin).units);
        let question = say!(text, "plain-order", coins = in_coins, cash = cash, units = units, coin = coin);
        prompter.ask(&question, usual, |typed| self.weigh(|facts| facts.order(coin, side, typed, in_coins)))
    }

    fn gift(&self, coin: Symbol) -> Asked<Command> {
        let (prompter, view, text) = self.parts();
        self.holds(coin)?;
        let others = view.players().filter(|player| player.id != view.me().id);
        let choices = others.map(|player| (player.name.to_string(), player.id)).collect();
        let to = prompter.choose(&say!(text, "title-send", coin = coin), choices)?;
        let (cash, units) = (view.me().cash, view.me().holding(coin).units);
        let question = say!(text, "plain-order", coins = true, cash = cash, units = units, coin = coin);
        prompter.ask(&question, "", |typed| self.weigh(|facts| facts.gift(coin, Some(to), typed)))
    }
}
