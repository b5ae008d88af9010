//! Why each of a fight's two robots fights at the power that it does.

use ratatui::layout::Rect;

use crate::session::slip::ProposedFight;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::career::builds::{armed_name, gadgets_explained};
use crate::tui::keys::{Action, Input};
use crate::tui::pane::Scene;
use crate::tui::widgets::build::Reasons;

/// Between the two robots' reasons.
const GAP: u16 = 3;

/// The player's at the left of the row, and the opponent's at the right.
pub fn draw_reasons(proposed: &ProposedFight, canvas: &mut Canvas, row: Rect, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let (Some(career), Some(robot), Some(opponent)) = (view.career(), proposed.robot, proposed.opponent)
    else {
        return;
    };
    let Some(fight) = view.day_fight(robot, opponent) else { return };
    let (factors, totals) = (fight.factors(), fight.matchup().fighting_powers());
    let line = |side: usize, width: u16| {
        let effective = [robot, opponent][side].effective();
        Reasons { effective, factors: &factors[side], total: totals[side] }.line(width, career, text, theme)
    };
    // The player's may take whatever the opponent's can do without.
    let room = row.width.saturating_sub(GAP);
    let own = line(0, room.saturating_sub(width_of(&line(1, 0))));
    let other = line(1, room.saturating_sub(width_of(&own)));
    canvas.put(row, own);
    canvas.put_right(row, other);
    canvas.hit(row, Input::Act(Action::Rules));
}

/// A panel for each robot's gadgets, for an Arena that has the room.
pub fn draw_gadgets(proposed: &ProposedFight, canvas: &mut Canvas, mut area: Rect, scene: &Scene) {
    let halves = [area.cut_left(area.width / 2), area];
    for (half, robot) in halves.into_iter().zip([proposed.robot, proposed.opponent]) {
        let title = robot.map(|robot| armed_name(robot, scene.text)).unwrap_or_default();
        let mut inside = canvas.panel(half, &title).padded(1);
        let lines = robot.map(|robot| gadgets_explained(robot, inside.width, scene)).unwrap_or_default();
        canvas.lines(&mut inside, lines);
    }
}
