//! A Career's divisions as a flight of steps, with the player's strongest robot on one of them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::domain::ids::Tier;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

const WIDEST_STEP: u16 = 24;

/// Each step is a row higher than the one before.
fn steps(scene: &Scene) -> u16 {
    scene.view.progress().map_or(1, |progress| progress.goal.0.clamp(1, 9) as u16)
}

pub fn height(stands_on: Tier, scene: &Scene) -> u16 {
    let steps = steps(scene);
    (stands_on.0.min(steps.into()) as u16 + portrait::HEIGHT).max(steps + 1)
}

/// Paragraphs under the ladder. The gaps between them give way first, and then the ladder. `place` turns the rows
/// that they take into the area for them, which is given back.
pub fn draw_over(
    canvas: &mut Canvas,
    stands_on: Tier,
    paragraphs: &[Vec<Line>],
    room: u16,
    place: impl FnOnce(&mut Canvas, u16) -> Rect,
    scene: &Scene,
) -> Rect {
    let picture = height(stands_on, scene) + 1;
    let fits = |lines: &[Line]| picture + lines.len() as u16 <= room;
    let spaced = paragraphs.join(&Line::default());
    let lines = if fits(&spaced) { spaced } else { paragraphs.concat() };
    let picture = if fits(&lines) { picture } else { 0 };
    let whole = place(canvas, picture + lines.len() as u16);
    let mut area = whole;
    if picture > 0 {
        draw(canvas, area.cut_top(picture).cut_top(picture - 1), stands_on, scene);
    }
    canvas.lines(&mut area, lines);
    whole
}

fn draw(canvas: &mut Canvas, area: Rect, stands_on: Tier, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let steps = steps(scene);
    let width = (area.width / steps).min(WIDEST_STEP);
    let mut flight = area.middle(width * steps, area.height);
    for step in 1..=steps {
        let (tier, mut above) = (Tier(step.into()), flight.cut_left(width));
        let mut block = above.cut_bottom(step);
        let tread = block.cut_top(1);
        let is_own = tier == stands_on;
        let filling = if theme.is_coloured { " " } else { "─" };
        canvas.put(tread, filling.repeat(width.into()));
        canvas.put_centre(tread, format!(" {} ", text.division_name(&career.ladder, tier)));
        canvas.tint(tread, if is_own { theme.chosen } else { theme.bar });
        for row in block.rows() {
            canvas.put(row, Line::styled("░".repeat(width.into()), theme.border));
        }
        let strongest = view.me().robots.iter().max_by_key(|robot| robot.power);
        if let Some(robot) = strongest.filter(|_| is_own) {
            let frame = above.cut_bottom(portrait::HEIGHT).middle(ARMED_WIDTH, portrait::HEIGHT);
            armed(robot, Pose::Rest, view.rules(), theme).draw(canvas, frame, 1);
        } else if step == steps {
            canvas.put_centre(above.cut_bottom(1), Line::styled("★", theme.gold));
        }
    }
}
