//! A round's draws. Each is a needle on a track, of which the left part is the player's chance.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::timing::{Beat, Cue, slowing};
use crate::domain::math::mul_div_down;
use crate::domain::units::Rate;
use crate::session::career::ring::FoughtRound;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::theme::Theme;

/// There is always a track for each, so that they do not tell whether the round takes two draws or three.
pub const MOST_DRAWS: u16 = 3;

pub fn mark(is_won: bool, theme: &Theme) -> Span<'static> {
    if is_won { Span::styled("✓", theme.good.bold()) } else { Span::styled("×", theme.bad.bold()) }
}

/// The needle runs to the far end, and on its way back slows to a stop at `rest`.
fn running(rest: u16, last: u16, gone: f32) -> u16 {
    let run = (f32::from(2 * last - rest) * slowing(gone)).round() as u16;
    last - last.abs_diff(run % (2 * last))
}

/// `chance` is the player's in each draw, as far as it has been worked out.
pub fn draw(canvas: &mut Canvas, mut area: Rect, round: &FoughtRound, chance: Rate, cue: Cue) {
    let theme = canvas.theme;
    let width = area.width.max(2);
    let cell_of = |share: Rate| mul_div_down(share.0, width.into(), Rate::ONE.0) as u16;
    let own = cell_of(chance).clamp(1, width - 1);
    let decided = cue.decided(round);
    for (place, row) in area.cut_top(MOST_DRAWS).rows().enumerate() {
        let is_in_use = place < decided || (place == decided && cue.beat != Beat::Ending);
        let colours = if is_in_use { [theme.accent, theme.bad] } else { [theme.border; 2] };
        let track = vec![
            Span::styled("━".repeat(own.into()), colours[0]),
            Span::styled("·".repeat((width - own).into()), colours[1]),
        ];
        canvas.put(row, track);

        let Some(draw) = round.draws.get(place) else { continue };
        // Rounding to a cell must not put the needle on the wrong side.
        let rolled = cell_of(draw.roll);
        let rest = if draw.is_won { rolled.min(own - 1) } else { rolled.clamp(own, width - 1) };
        let (cell, needle) = match cue.beat {
            _ if place < decided => (rest, mark(draw.is_won, theme)),
            Beat::Charge(now) if now == place => {
                (running(rest, width - 1, cue.gone), Span::styled("◆", theme.strong))
            }
            _ => continue,
        };
        canvas.put(
            Rect { x: row.x + cell, width: 1, ..row },
            Line::from(needle).style(Style::new().reversed()),
        );
    }
}
