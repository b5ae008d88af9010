//! Snow, on whatever a page leaves bare.

use ratatui::layout::{Position, Rect};

use crate::domain::math::digest;
use crate::tui::canvas::{Canvas, Cut};

/// One cell in so many has a flake.
const SPARSENESS: u64 = 23;
/// So that no flake reads as a mark of the words beside it.
const MARGIN: u16 = 3;

/// It keeps to the left and the right of all that has been drawn in each row, and off the ragged lines of `prose`.
pub fn fall_around(canvas: &mut Canvas, area: Rect, prose: Rect) {
    for mut row in area.intersection(canvas.buffer.area).rows() {
        let is_bare = |place: &Position| canvas.buffer[*place].symbol() == " ";
        let cells = Vec::from_iter(row.positions());
        let bare = [
            cells.iter().take_while(|at| is_bare(at)).count(),
            cells.iter().rev().take_while(|at| is_bare(at)).count(),
        ];
        let [left, right] = bare.map(|count| (count as u16).saturating_sub(MARGIN));
        for Position { x, y } in row.cut_left(left).positions().chain(row.cut_right(right).positions()) {
            let lot = digest(x.to_le_bytes().into_iter().chain(y.to_le_bytes())) >> 24;
            let (flake, style) = match (lot % SPARSENESS, lot / SPARSENESS % 3) {
                _ if prose.contains(Position { x, y }) => continue,
                (0, 0) => ('*', canvas.theme.faint),
                (0, _) => ('·', canvas.theme.border),
                _ => continue,
            };
            canvas.buffer[(x, y)].set_char(flake).set_style(style);
        }
    }
}
