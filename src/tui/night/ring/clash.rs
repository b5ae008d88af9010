//! Two robots face to face before a round: their fighting powers, the reasons, and the chance.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::fighters::{self, FLAME_WIDTH};
use super::{chance_style, colour_of, named, sum};
use crate::session::career::ring::{Clash, whole_points};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::{Figure, draw_alike};
use crate::tui::widgets::portrait::{self, ARMED_WIDTH};

const REASON_ROWS: u16 = 2;

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: u16,
    /// For the reasons, beyond their usual rows.
    pub more_rows: u16,
}

/// The robots, the floor and the reasons. Any rows that are left over go to the crowd.
pub fn least_height(scale: u16) -> u16 {
    portrait::HEIGHT * scale + 1 + REASON_ROWS
}

/// `is_worst` if the opponent has other answers, all of them better for the player.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    clash: &Clash,
    is_worst: bool,
    layout: Layout,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let Layout { scale, more_rows } = layout;
    let mut reasons = area.cut_bottom(REASON_ROWS + more_rows).padded(1);
    draw_floor(
        canvas,
        area.cut_bottom(1).padded(1),
        clash,
        &say!(text, "ring-this-round", worst = is_worst),
        scene,
    );
    let gap = 14 * scale;
    fighters::draw_facing(canvas, area, clash, gap, scale, scene);

    let mut level = area.cut_bottom(portrait::HEIGHT * scale);
    let style = chance_style(clash.round_chance, clash.round_chance, theme);
    let spellings = vec![text.chance(clash.round_chance), text.chance_whole(clash.round_chance)];
    draw_alike(canvas, &[Figure { area: level.middle(gap, level.height), spellings, style }], scale);

    let flank = (level.width.saturating_sub(gap) / 2).saturating_sub((ARMED_WIDTH + FLAME_WIDTH) * scale);
    let flanks = [level.cut_left(flank), level.cut_right(flank)];
    let total = |side: usize| Figure {
        area: flanks[side],
        spellings: text.spellings(whole_points(clash.entrants[side].power)),
        style: colour_of(side, theme),
    };
    draw_alike(canvas, &[0, 1].map(total), 1);
    let half = (reasons.width / 2).saturating_sub(1);
    let below = [reasons.cut_left(half), reasons.cut_right(half)];
    for (side, entrant) in clash.entrants.iter().enumerate() {
        for (row, line) in below[side].rows().zip(sum::lines(entrant, below[side], career, scene)) {
            if side == 0 {
                canvas.put(row, line);
            } else {
                canvas.put_right(row, line);
            }
        }
    }
}

/// The line that the two stand on, with their names, and a caption between them.
pub fn draw_floor(canvas: &mut Canvas, row: Rect, clash: &Clash, caption: &str, scene: &Scene) {
    let theme = scene.theme;
    canvas.put(row, Line::styled("━".repeat(row.width.into()), theme.border));
    canvas.put_centre(row, Line::styled(format!(" {caption} "), theme.base));
    let [own, other] = clash.entrants.each_ref().map(|entrant| format!(" {} ", named(entrant, scene.text)));
    canvas.put(row.padded(2), Line::styled(own, colour_of(0, theme).bold()));
    canvas.put_right(row.padded(2), Line::styled(other, colour_of(1, theme).bold()));
}
