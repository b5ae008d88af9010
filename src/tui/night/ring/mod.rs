//! TO BE WRITTEN

use ratatui::layout::Rect;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};

#[derive(Default)]
pub struct RingPane;

impl Pane for RingPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Scene) {
        canvas.panel(area, "RingPane");
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        vec![Action::Confirm.called("skip-scene")]
    }

    fn handle(&mut self, _: Input, scene: &Scene) -> Intent {
        scene.view.move_on().into()
    }
}
