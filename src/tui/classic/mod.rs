//! What only Classic shows.

mod arena;
mod garage;
mod header;
mod hints;
mod opponents;
mod yard;

use crate::domain::command::Command;
use crate::session::Session;
use crate::session::clock::LiveClock;
use crate::tui::chrome;
use crate::tui::keys::{Action, Prominence, Shortcut};
use crate::tui::layout::{Layout, last_shortcuts};
use crate::tui::tabs::standings::Standings;
use crate::tui::tabs::{Tab, TabsLayout};

pub const LAYOUT: Layout = Layout {
    header: |view, now, text| Box::new(header::Status::of(view, now, text)),
    tabs: TabsLayout {
        arena: arena::LAYOUT,
        garage: garage::LAYOUT,
        yard: yard::LAYOUT,
        market_notes: |_| Vec::new(),
        standings: || Box::<Standings>::default(),
        standings_label: "standings",
    },
    hint: hints::hint,
    draw_ticker: chrome::draw_ticker,
    shortcuts,
    draw_in_replay: |_, _, _, _| false,
    replay_takes: |_| true,
};

fn shortcuts(session: &Session, _: Option<Tab>, clock: &LiveClock) -> Vec<Shortcut> {
    use Action::*;
    let mut shortcuts = match session.is_over() {
        true => vec![Summary.shortcut(Prominence::Pinned)],
        false => vec![
            Wait.shortcut(Prominence::Pinned),
            Skip.shown(),
            Clock.listed().called(if clock.is_on() { "pause" } else { "clock" }),
        ],
    };
    if clock.is_on() {
        shortcuts.extend([Faster.listed(), Slower.listed()]);
    }
    shortcuts.extend(session.view().quote(&Command::Retire {}).ok().map(|_| Retire.listed()));
    [shortcuts, last_shortcuts(session)].concat()
}
