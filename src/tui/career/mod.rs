//! What only a Career shows, but for its night.

mod builds;
pub mod day;
mod division;
pub mod exhibition;
mod header;

use crate::session::Session;
use crate::session::clock::LiveClock;
use crate::tui::keys::{Action, Prominence, Shortcut};
use crate::tui::layout::{Layout, last_shortcuts};
use crate::tui::night::ring::draw_match;
use crate::tui::tabs::Tab;

pub const LAYOUT: Layout = Layout {
    header: |view, _, text| Box::new(header::Status::of(view, text)),
    tabs: day::TABS,
    hint: day::hints::hint,
    draw_ticker: day::draw_ticker,
    shortcuts,
    draw_in_replay: |canvas, area, follows, scene| follows && draw_match(canvas, area, scene),
    // A ghost is a line of net worth to race, which wins nothing here.
    replay_takes: |action| action != Action::Ghost,
};

fn shortcuts(session: &Session, tab: Option<Tab>, _: &LiveClock) -> Vec<Shortcut> {
    use Action::*;
    let view = session.view();
    let mut shortcuts = match view.is_over() {
        true if !session.is_over() => {
            vec![Ready.shortcut(Prominence::Pinned).called("next-season"), Summary.shown()]
        }
        true => vec![Summary.shortcut(Prominence::Pinned)],
        false => tab.map(|tab| day::shortcuts(tab, &view)).unwrap_or_default(),
    };
    match view.progress() {
        Some(_) if view.is_over() => shortcuts.push(History.shown()),
        Some(_) => shortcuts.extend([Summary.listed().called("this-season"), History.listed()]),
        None => {}
    }
    [shortcuts, last_shortcuts(session)].concat()
}
