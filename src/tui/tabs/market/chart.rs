//! One coin's price, with its anchor and the player's own trades.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::icon;
use crate::domain::event::Event;
use crate::domain::market::orders::OrderBook;
use crate::domain::time::Tick;
use crate::game::journal::Step;
use crate::session::wording;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::theme::ink;
use crate::tui::widgets::plot::{Plot, Series};

/// The steps that fall within the charts.
pub fn recent_steps<'a>(scene: &Scene<'a>) -> &'a [Step] {
    let rules = scene.view.rules();
    let start = rules.clock.time_of(Tick((scene.view.tick().0 + 1).saturating_sub(rules.market.history)));
    &scene.steps[scene.steps.partition_point(|step| step.at < start)..]
}

pub fn draw(canvas: &mut Canvas, area: Rect, book: OrderBook, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let (coin, rules) = (book.listing(), view.rules());
    let mut inside =
        canvas.panel(area, &format!("{} {} {}", icon(book.terms), coin.name, text.money(coin.price)));
    let anchor = say!(text, "chart-anchor", anchor = text.money(coin.anchor));
    canvas.put_right(area.padded(1), Line::styled(format!(" {anchor} "), theme.gold));

    if let Some(description) = text.coin_description(book.terms) {
        canvas.paragraph(&mut inside, &description, theme.base);
    }
    canvas.paragraph(&mut inside, &wording::coin_bounds(book.terms, text), theme.faint);

    let ticks = coin.history.len() - 1;
    let first_tick = i64::from(view.tick().0) - ticks as i64;
    let anchors = (first_tick..).take(ticks + 1).map(|tick| book.terms.anchor_at(tick, rules).quoted());
    let mine = recent_steps(scene).iter().filter(|step| step.is_by(view.me().id));
    let marks = mine.filter_map(|step| match step.events.first()? {
        Event::Traded(trade) if trade.coin == coin.symbol => {
            let mark = if trade.units.is_positive() {
                Span::styled(say!(text, "chart-bought"), theme.good)
            } else {
                Span::styled(say!(text, "chart-sold"), theme.bad)
            };
            Some((
                usize::try_from(step.at.0 / rules.clock.tick_seconds.0 - first_tick).ok()?,
                trade.price.quoted(),
                mark,
            ))
        }
        _ => None,
    });
    let ago = |back: usize| (ticks - back, say!(text, "chart-ago", ticks = back));
    let plot = Plot {
        series: vec![
            Series { values: anchors.collect(), colour: ink(theme.gold), is_dotted: true },
            Series { values: coin.history.to_vec(), colour: ink(theme.accent), is_dotted: false },
        ],
        marks: marks.collect(),
        ticks,
        labels: [ticks, ticks.div_ceil(2), 0].map(ago).into(),
    };
    let depth = say!(text, "chart-depth", depth = book.terms.depth, deep = book.terms.depth.is_zero());
    let legend = (!plot.marks.is_empty()).then(|| say!(text, "chart-legend"));
    let swing = say!(text, "chart-swing", swing = book.terms.swing.times_down(rules.market.volatility));
    canvas.caption(area, &[depth].into_iter().chain(legend).chain([swing]).collect::<Vec<_>>(), theme.faint);
    plot.draw(canvas, inside);
}
