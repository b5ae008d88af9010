//! A Career's night: the match, the draft and the refit. Each takes the place of the tabs.

pub mod draft;
pub mod gallery;
pub mod refit;
pub mod ring;

use ratatui::layout::Rect;

use crate::domain::seats::Decision;
use crate::tui::canvas::Canvas;
use crate::tui::pane::{Pane, Scene};

/// Draws the viewer's match, or the refit or the draft at which they are choosing, and says whether there is one.
pub fn draw_in_replay(canvas: &mut Canvas, area: Rect, scene: &Scene) -> bool {
    let view = &scene.view;
    let is_choosing = view.may_act();
    match view.decision() {
        Decision::Refit if is_choosing => refit::RefitPane::watched().draw(canvas, area, scene),
        Decision::Draft if is_choosing => draft::DraftPane::watched().draw(canvas, area, scene),
        _ => return ring::draw_match(canvas, area, scene),
    }
    true
}
