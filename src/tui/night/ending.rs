//! The end of an exhibition: its report, which stays.

use ratatui::layout::Rect;

use super::ring::Report;
use crate::session::career::exhibition;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};

pub struct ExhibitionEnding(Report);

impl ExhibitionEnding {
    pub fn of(scene: &Scene) -> Option<Self> {
        exhibition::report(scene.steps, &scene.view).map(|report| Self(Report(Box::new(report))))
    }

    pub fn draw_without_keys(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.0.draw_with(canvas, area, &[], scene);
    }
}

impl Pane for ExhibitionEnding {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.0.draw_with(canvas, area, &self.shortcuts(scene), scene);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Rematch.shown(), Action::Replay.shown(), Action::Title.shown()]
    }

    fn handle(&mut self, _: Input, _: &Scene) -> Intent {
        Intent::Stay
    }
}
