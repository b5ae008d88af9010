//! What a mode shows in a replay, and how it moves through it. Playing, pausing and branching are the screen's.

use std::time::Duration;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::chrome::Mode;
use super::day::Day;
use super::keys::{Action, Input, Prominence, Shortcut};
use super::pane::{Past, Scene};
use super::ui::Ui;
use crate::game::ledger::Ledger;
use crate::game::replay::{Replay, Sample};

pub trait Playback {
    /// `elapsed` is how long what is on show has been playing, if it is in motion.
    fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        mode: Mode,
        elapsed: Option<Duration>,
        replay: &Replay,
        ui: &Ui,
    );

    fn shortcuts(&self, replay: &Replay, ui: &Ui) -> Vec<Shortcut>;

    fn handle(&mut self, input: Input, replay: &mut Replay, ui: &mut Ui);

    fn seek(&mut self, position: usize, replay: &mut Replay, ui: &Ui);

    fn is_at_the_end(&self, replay: &Replay) -> bool;

    /// How long what is on show stays, at the usual speed.
    fn length(&self) -> Duration;

    /// Whether it changes meanwhile.
    fn has_motion(&self) -> bool {
        false
    }

    /// Waits for whatever is still being worked out.
    fn wait(&self) {}
}

impl Past for Replay {
    fn samples(&self) -> &[Sample] {
        let all = Replay::samples(self);
        &all[..all.partition_point(|sample| sample.position <= self.position())]
    }

    fn ledger(&self) -> &Ledger {
        Replay::ledger(self)
    }
}

pub fn scene<'a>(replay: &'a Replay, ui: &'a Ui) -> Scene<'a> {
    Scene {
        view: replay.view(),
        steps: &replay.steps()[..replay.position()],
        past: replay,
        ghost: replay.game().labels.ghost.as_ref(),
        text: ui.text.for_game(&replay.view()),
        theme: &ui.theme,
        aids: Default::default(),
    }
}

/// A replay lets the viewer look around a day's pages, but not act in them.
pub fn looking_around(day: &dyn Day, scene: &Scene) -> Vec<Shortcut> {
    use Action::*;
    let pages = [Arena, Garage, Yard, Market, Tournaments, Standings, Town, Stable, Division];
    let is_looking = |shortcut: &Shortcut| {
        pages.contains(&shortcut.action) || [Up, Down, Next, Sort, Reverse].contains(&shortcut.action)
    };
    let looking = day.shortcuts(scene).into_iter().filter(is_looking);
    looking.map(|shortcut| Shortcut { prominence: Prominence::Quiet, ..shortcut }).collect()
}
