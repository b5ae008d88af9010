//! The Market: the coins, your holdings, a chart and the headlines.

mod chart;

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;

use crate::domain::ids::Symbol;
use crate::domain::market::Holding;
use crate::domain::market::orders::{Book, Side};
use crate::domain::rules::CoinRules;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::session::news;
use crate::text::{say, sparkline};
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::chrome::news_lines;
use crate::tui::dialogs;
use crate::tui::keys::{Action, Input, Offer};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::table::{Handled, List, Row, Table, cell, number, words};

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

fn coins(scene: &Scene, spark: usize) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |(id, book): (u32, Book)| {
        let coin = book.listing();
        let recent = &coin.history[coin.history.len().saturating_sub(spark)..];
        let cells = vec![
            cell(format!("{} {}", icon(book.terms), coin.symbol)).by(-i64::from(id)),
            cell(text.money(coin.price)).by(coin.price.0),
            cell(text.change(coin.change, 1)).by(coin.change.0).styled(theme.by_sign(coin.change.0)),
            cell(sparkline(recent)).by(coin.price.share_of(recent[0]).0).styled(theme.accent),
            cell(text.change(book.above_anchor(), 0)).by(book.above_anchor().0).styled(theme.faint),
        ];
        Row { id, cells }
    };
    let columns =
        const { &[words("coin"), number("price"), number("change"), words("trend"), number("anchor")] };
    Table { columns, rows: (0..).zip(view.exchange().books()).map(row).collect() }
}

fn holdings(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |held: &Holding| {
        let value = view.exchange().cash_out(held.coin, held.units);
        let gain = match view.exchange().price(held.coin) {
            Ok(_) => cell(text.gain_whole(value - held.cost)).styled(theme.by_gain(value - held.cost)),
            Err(_) => cell(say!(text, "delisted")).styled(theme.bad),
        };
        let amounts = [held.cost, value].map(|amount| cell(text.money_whole(amount)));
        Row {
            id: 0,
            cells: [cell(held.coin.as_str()), cell(text.units(held.units))]
                .into_iter()
                .chain(amounts)
                .chain([gain])
                .collect(),
        }
    };
    let columns = const {
        &[words("coin"), number("units").optional(), number("cost"), number("sells-for"), number("gain")]
    };
    Table { columns, rows: view.me().wallet.iter().map(row).collect() }
}

impl Market {
    pub fn select(&mut self, coin: Symbol, view: &View) {
        if let Some(place) = view.exchange().coins().position(|listed| listed.symbol == coin) {
            self.list.select(place as u32);
        }
    }

    fn book<'a>(&self, view: &View<'a>) -> Option<Book<'a>> {
        view.exchange().books().nth(self.list.current(0..view.rules().coins.len() as u32)? as usize)
    }
}

fn draw_wallet(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let mut inside = canvas.panel(area, &say!(text, "title-wallet")).padded(1);
    if view.me().wallet.is_empty() {
        return canvas.paragraph(&mut inside, &say!(text, "wallet-empty"), theme.faint);
    }
    holdings(scene).draw(canvas, inside);
    let value = view.exchange().wallet_value(view.me());
    let gain = value - view.me().wallet.iter().map(|held| held.cost).sum::<Money>();
    canvas.caption(area, &[text.money(value), text.gain(gain)], theme.by_gain(gain));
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
        let (is_tall, count) = (area.height >= 28, scene.view.rules().coins.len() as u16);
        let mut top = area.cut_top(count.saturating_add(3).clamp(5, (area.height * 9 / 16).max(5)));
        let left = top.cut_left(top.width * 11 / 20);
        let inside = canvas.panel(left, &say!(scene.text, "title-coins"));
        self.list.draw(
            canvas,
            inside,
            &coins(scene, usize::from(inside.width.saturating_sub(35).clamp(4, 24))),
            true,
        );
        draw_wallet(canvas, top, scene);
        let headlines = if is_tall { area.cut_bottom(7) } else { area.cut_right(area.width * 3 / 10) };
        draw_headlines(canvas, headlines, scene);
        if let Some(book) = self.book(&scene.view) {
            chart::draw(canvas, area, book, scene);
        }
    }

    fn offers(&self, _: &Scene) -> Vec<Offer> {
        use Action::*;
        [Buy.shown(), Sell.shown(), Tip.shown(), Send.shown(), Confirm.quiet().called("buy")]
            .into_iter()
            .chain(List::offers())
            .collect()
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let is_chosen = self.list.handle(input, &coins(scene, 8)) == Handled::Chosen;
        let Some(coin) = self.book(&scene.view).map(|book| book.coin.symbol) else { return Intent::Stay };
        match input {
            Input::Act(Action::Sell) => dialogs::order(coin, Side::Sell, scene),
            Input::Act(Action::Send) => dialogs::send(coin, scene),
            Input::Act(Action::Tip) => dialogs::tip(coin, scene),
            _ if is_chosen || input == Input::Act(Action::Buy) => dialogs::order(coin, Side::Buy, scene),
            _ => Intent::Stay,
        }
    }
}
