//! A Career's day, in the six tabs.

mod arena;
mod book;
mod edge;
mod garage;
pub mod hints;
mod yard;

use ratatui::layout::Rect;

use super::division::Division;
use crate::domain::career::build::OwnedGadget;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::career::day::{self, Mending, Takings};
use crate::text::say;
use crate::tui::canvas::Canvas;
use crate::tui::chrome;
use crate::tui::dialogs::Notice;
use crate::tui::keys::{Action, Prominence, Shortcut};
use crate::tui::pane::Scene;
use crate::tui::tabs::{Tab, TabsLayout};

pub const TABS: TabsLayout = TabsLayout {
    arena: arena::LAYOUT,
    garage: garage::LAYOUT,
    yard: yard::LAYOUT,
    market_notes: stakes_in_the_market,
    standings: || Box::<Division>::default(),
    standings_label: "division",
};

pub fn shortcuts(tab: Tab, view: &View) -> Vec<Shortcut> {
    // Mending is pinned where the wear is made, while there is some to mend.
    let is_due = tab == Tab::Arena && Mending::of(view).is_some();
    vec![
        Action::Mend
            .shortcut(if is_due { Prominence::Pinned } else { Prominence::Footer })
            .called("mend-team"),
        Action::Skip.shortcut(Prominence::Pinned).called("finish-day"),
        Action::Wait.listed().called("pass-an-action"),
    ]
}

/// The player sees the prices only once they have a stake in them.
pub fn draw_ticker(canvas: &mut Canvas, area: &mut Rect, scene: &Scene) {
    if !scene.view.me().wallet.is_empty() || !day::coin_watchers(&scene.view).is_empty() {
        chrome::draw_ticker(canvas, area, scene);
    }
}

/// Why the player should care about coins: for each gadget of theirs that watches one, else for the shop.
fn stakes_in_the_market(scene: &Scene) -> Vec<String> {
    let Scene { view, text, .. } = scene;
    let Some(career) = view.career() else { return Vec::new() };
    let mut lines = Vec::new();
    for gadget in day::coin_watchers(view) {
        let does = text.gadget_line(OwnedGadget::new(gadget.id), career);
        lines.push(format!("{}: {does}", text.gadget_name(gadget.id, career)));
    }
    if lines.is_empty() {
        lines.push(say!(text, "market-shop-note"));
    }
    lines
}

pub fn nightfall(day: Day, scene: &Scene) -> Notice {
    let Scene { view, text, theme, .. } = scene;
    let Takings { bets, wins, net, last_move } = Takings::of(scene.steps, view, text);
    let mut notice = Notice::new(say!(text, "title-recap", day = day), 56);
    if bets > 0 {
        notice = notice.headed(text.gain_whole(net), theme.by_gain(net));
    }
    if let Some(news) = last_move {
        notice = notice.saying([news.line], theme.by_tone(news.tone));
    }
    notice
        .saying([say!(text, "nightfall-bets", wins = wins, bets = bets)], theme.base)
        .saying(day::tonight(view, text).filter(|_| view.decision() == Decision::Match), theme.accent.bold())
        .in_passing()
}
