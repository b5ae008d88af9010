//! What only a Career shows, but for its town and its night.

pub mod builds;
pub mod division;
pub mod exhibition;
mod header;
mod replay;

use crate::session::Session;
use crate::session::clock::LiveClock;
use crate::tui::keys::{Action, Prominence, Shortcut};
use crate::tui::layout::{Layout, last_shortcuts};
use crate::tui::town::TownPane;

pub const LAYOUT: Layout = Layout {
    header: |view, _, text| Box::new(header::Status::of(view, text)),
    day: || Box::<TownPane>::default(),
    shortcuts,
    playback: |replay, ui| Box::new(replay::SeasonReplay::new(replay, ui)),
};

fn shortcuts(session: &Session, _: &LiveClock) -> Vec<Shortcut> {
    use Action::*;
    let view = session.view();
    let mut shortcuts = match view.is_over() {
        true if !session.is_over() => {
            vec![Ready.shortcut(Prominence::Pinned).called("next-season"), Summary.shown()]
        }
        true => vec![Summary.shortcut(Prominence::Pinned)],
        false => Vec::new(),
    };
    match view.progress() {
        // History leads to replays, and is one person's.
        Some(_) if !session.is_alone() => {
            shortcuts.extend((!view.is_over()).then(|| Summary.listed().called("this-season")))
        }
        Some(_) if view.is_over() => shortcuts.push(History.shown()),
        Some(_) => shortcuts.extend([Summary.listed().called("this-season"), History.listed()]),
        None => {}
    }
    [shortcuts, last_shortcuts(session)].concat()
}
