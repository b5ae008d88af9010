//! A row of portraits, for a list of robots that has room to spare.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::portrait::{self, portrait};
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Input, Zone};

/// A portrait, its name, and a row to set them off.
const HEIGHT: u16 = portrait::HEIGHT + 2;
const WIDTH: u16 = portrait::WIDTH + 3;

/// Cuts its rows off the bottom of `area`, if that leaves `rows` above it. Where one is selected, a click selects another.
pub fn draw(
    canvas: &mut Canvas,
    area: &mut Rect,
    rows: usize,
    robots: &[Robot],
    selected: Option<&Robot>,
    rules: &Rules,
) {
    if usize::from(area.height.saturating_sub(HEIGHT)) < rows {
        return;
    }
    let mut shelf = area.cut_bottom(HEIGHT).padded(1);
    shelf.cut_top(1);
    for robot in robots.iter().take(usize::from(shelf.width / WIDTH)) {
        let mut stand = shelf.cut_left(WIDTH);
        if selected.is_some() {
            canvas.hit(stand, Input::Pick(Zone::List, robot.id.0));
        }
        let frame = stand.cut_top(portrait::HEIGHT).middle(portrait::WIDTH, portrait::HEIGHT);
        portrait(robot, rules, canvas.theme).draw(canvas, frame, 1);
        let is_selected = selected.is_some_and(|selected| selected.id == robot.id);
        let style = if is_selected { canvas.theme.accent.bold() } else { canvas.theme.faint };
        canvas.put_centre(stand, Line::styled(canvas.text.name(&robot.name), style));
    }
}
