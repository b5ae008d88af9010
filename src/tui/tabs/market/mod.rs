//! The Market: the coins, your holdings, a chart and the headlines.

mod chart;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use crate::domain::command::Verb;
use crate::domain::ids::Symbol;
use crate::domain::market::Holding;
use crate::domain::market::orders::{OrderBook, Side};
use crate::domain::rules::CoinRules;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::{forms, news};
use crate::text::{say, sparkline};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome::news_lines;

use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::table::{Cell, Handled, List, Row, Table, cell, number, words};

#[derive(Default)]
pub struct Market {
    list: List,
}

const GLYPHS: [(&str, &str); 6] =
    [("SNT", "§"), ("VNW", "★"), ("BAY", "≈"), ("DST", "∴"), ("VLT", "↯"), ("OMN", "Ω")];

/// The coin's own icon, else a built-in glyph, else the first letter of its symbol.
pub fn icon(coin: &CoinRules) -> String {
    let symbol = coin.symbol.as_str();
    let glyph = GLYPHS.iter().find(|&&(known, _)| known == symbol).map(|&(_, glyph)| glyph);
    let source = coin.icon.as_ref().map(|icon| icon.as_str()).or(glyph).unwrap_or(symbol);
    source.graphemes(true).next().unwrap_or_default().to_owned()
}

/// The listed coins, each with the player's holding, and then any holding of a delisted one.
fn coins(scene: &Scene, spark: usize) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let holding = |held: Holding| {
        let value = view.exchange().cash_out(held.coin, held.units);
        let cells = [
            cell(text.units(held.units)).by(held.units.0),
            cell(text.money_whole(held.cost)).by(held.cost.0),
            cell(text.money_whole(value)).by(value.0),
            cell(text.gain_whole(value - held.cost))
                .by((value - held.cost).0)
                .styled(theme.by_gain(value - held.cost)),
        ];
        if held.units.is_zero() { Default::default() } else { cells }
    };
    let listed = view.exchange().books().map(|book| {
        let coin = book.listing();
        let recent = &coin.history[coin.history.len().saturating_sub(spark)..];
        let cells = [
            cell(format!("{} {}", icon(book.terms), coin.symbol)),
            cell(text.money(coin.price)).by(coin.price.0),
            cell(text.change(coin.change, 1)).by(coin.change.0).styled(theme.by_sign(coin.change.0)),
            cell(sparkline(recent)).by(coin.price.share_of(recent[0]).0).styled(theme.accent),
            cell(text.change(book.above_anchor(), 0)).by(book.above_anchor().0).styled(theme.gold),
        ];
        (cells, coin.symbol)
    });
    let delisted =
        view.me().wallet.iter().filter(|held| view.exchange().price(held.coin).is_err()).map(|held| {
            let mut cells: [Cell; 5] = Default::default();
            (cells[0], cells[1]) =
                (cell(format!("  {}", held.coin)), cell(say!(text, "delisted")).styled(theme.bad));
            (cells, held.coin)
        });
    let row = |(id, (cells, coin)): (u32, ([Cell; 5], Symbol))| Row {
        id,
        cells: cells.into_iter().chain(holding(view.me().holding(coin))).collect(),
    };
    let columns = const {
        &[
            words("coin"),
            number("price"),
            number("change"),
            words("trend"),
            number("anchor"),
            number("units").optional(),
            number("cost"),
            number("sells-for"),
            number("gain"),
        ]
    };
    Table { columns, rows: (0..).zip(listed.chain(delisted)).map(row).collect() }
}

impl Market {
    pub fn select(&mut self, coin: Symbol, view: &View) {
        if let Some(place) = view.exchange().coins().position(|listed| listed.symbol == coin) {
            self.list.select(place as u32);
        }
    }

    fn book<'a>(&self, view: &View<'a>) -> Option<OrderBook<'a>> {
        let delisted =
            view.me().wallet.iter().filter(|held| view.exchange().price(held.coin).is_err()).count();
        view.exchange()
            .books()
            .nth(self.list.current(0..(view.rules().coins.len() + delisted) as u32)? as usize)
    }
}

/// What the whole wallet would sell for, against what it cost.
fn wallet_total(scene: &Scene) -> Option<String> {
    let (me, text) = (scene.view.me(), scene.text);
    let value = scene.view.exchange().wallet_value(me);
    let gain = value - me.wallet.iter().map(|held| held.cost).sum::<Money>();
    (!me.wallet.is_empty())
        .then(|| say!(text, "wallet-total", value = text.money(value), gain = text.gain(gain)))
}

fn draw_headlines(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let mut inside = canvas.panel(area, &say!(text, "title-headlines")).padded(1);
    let width = inside.width;
    let tip = view.tip().map(|tip| wrap(&text.tip(tip, &view.rules().clock), width, theme.good));
    let stories =
        news::headlines(chart::recent_steps(scene), view, text).map(|news| news_lines(&news, width, scene));
    let mut items = tip.into_iter().chain(stories).peekable();
    if items.peek().is_none() {
        canvas.put(inside, Line::styled(say!(text, "headlines-none"), theme.faint));
    }
    while let Some(lines) = items.next().filter(|lines| lines.len() <= inside.height.into()) {
        canvas.lines(&mut inside, lines);
    }
}

impl Pane for Market {
    fn draw(&self, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
        let is_tall = area.height >= 28;
        let table = coins(scene, usize::from(area.width.saturating_sub(72).clamp(8, 24)));
        let rows = (table.rows.len() as u16 + 1).min(area.height / 2);
        // A short screen spends its rows on the chart rather than on a frame.
        let mut top = area.cut_top(if is_tall { rows + 2 } else { rows });
        if is_tall {
            let inside = canvas.panel(top, &say!(scene.text, "title-coins"));
            canvas.caption(top, wallet_total(scene).as_slice(), scene.theme.gold);
            top = inside;
        }
        self.list.draw(canvas, top, &table, true);
        let headlines = if is_tall { area.cut_bottom(7) } else { area.cut_right(area.width * 3 / 10) };
        draw_headlines(canvas, headlines, scene);
        if let Some(book) = self.book(&scene.view) {
            chart::draw(canvas, area, book, scene);
        }
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let mut shortcuts = vec![Buy.shown(), Sell.shown()];
        shortcuts.extend(scene.view.offers(Verb::BuyTip).then(|| Tip.shown()));
        shortcuts.extend(scene.view.offers(Verb::SendCoin).then(|| Send.shown()));
        shortcuts.push(Confirm.quiet().called("buy"));
        shortcuts.extend(List::shortcuts());
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let is_chosen = self.list.handle(input, &coins(scene, 8)) == Handled::Chosen;
        let Some(coin) = self.book(&scene.view).map(|book| book.coin.symbol) else { return Intent::Stay };
        let Scene { view, text, .. } = scene;
        let next = match input {
            Input::Act(Action::Sell) => forms::order(coin, Side::Sell, None, view, text),
            Input::Act(Action::Send) => forms::gift(coin, view, text),
            Input::Act(Action::Tip) => forms::tip(coin, true, view, text),
            _ if is_chosen || input == Input::Act(Action::Buy) => {
                forms::order(coin, Side::Buy, None, view, text)
            }
            _ => return Intent::Stay,
        };
        next.into()
    }
}
