//! Classic's header and keys. Its day is the [tabs](super::tabs).

mod header;
mod replay;

use crate::domain::command::Command;
use crate::session::Session;
use crate::session::clock::LiveClock;
use crate::tui::keys::{Action, Prominence, Shortcut};
use crate::tui::layout::{Layout, last_shortcuts};
use crate::tui::tabs::Tabs;

pub const LAYOUT: Layout = Layout {
    header: |view, now, text| Box::new(header::Status::of(view, now, text)),
    day: || Box::<Tabs>::default(),
    shortcuts,
    playback: |_, _| Box::new(replay::WeekReplay::new()),
};

fn shortcuts(session: &Session, clock: &LiveClock) -> Vec<Shortcut> {
    use Action::*;
    let mut shortcuts = match session.is_over() {
        true => vec![Summary.shortcut(Prominence::Pinned)],
        // Nothing hurries its clock, so a wait would only keep the player out.
        false if session.view().is_standing_town() => Vec::new(),
        false => vec![Wait.shortcut(Prominence::Pinned), Skip.shown()],
    };
    if session.is_alone() && !session.is_over() {
        shortcuts.push(Clock.listed().called(if clock.is_on() { "pause" } else { "clock" }));
    }
    if clock.is_on() {
        shortcuts.extend([Faster.listed(), Slower.listed()]);
    }
    shortcuts.extend(session.view().quote(&Command::Retire {}).ok().map(|_| Retire.listed()));
    [shortcuts, last_shortcuts(session)].concat()
}
