//! The season in one row: each match with its result, and a mark where a choice was costly.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::domain::career::division::Stage;
use crate::domain::math::mul_div_nearest;
use crate::domain::units::Rate;
use crate::session::career::review::beats::{Beat, BeatKind};
use crate::session::career::ring::match_name;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::chrome::Mode;
use crate::tui::keys::Input;
use crate::tui::night::ring::mark;

/// With this much, stages have their whole names.
const WIDE: u16 = 130;

/// The place among `count` beats that a click on the timeline means.
pub fn beat_at(share: Rate, count: usize) -> usize {
    mul_div_nearest(share.0, count as i64, Rate::ONE.0) as usize
}

fn short_name(stage: Stage, text: &Text) -> String {
    match stage {
        Stage::Night(day) => say!(text, "timeline-night", day = day),
        Stage::SemiFinals => say!(text, "timeline-semi-final"),
        Stage::Final | Stage::Exhibition => match_name(stage, text),
    }
}

/// `at` and `costly` are places among the beats.
pub fn draw(
    canvas: &mut Canvas,
    mut row: Rect,
    beats: &[Beat],
    at: Option<usize>,
    costly: &[usize],
    mode: Mode,
) {
    let (text, theme, (mode, action)) = (canvas.text, canvas.theme, mode);
    let name_of = if row.width >= WIDE { match_name } else { short_name };
    row.cut_right(1);
    let used = canvas.put_right(row, Line::styled(mode, theme.accent.bold()));
    canvas.hit(used, Input::Act(action));
    row.cut_right(used.width);

    let (mut cells, mut first) = (Vec::new(), 0);
    for stage in beats.chunk_by(|one, next| one.stage == next.stage) {
        let places = first..first + stage.len();
        first = places.end;
        let mut cell = canvas.tab(&name_of(stage[0].stage, text), at.is_some_and(|at| places.contains(&at)));
        let result =
            |beat: &Beat| if let BeatKind::Report { is_won } = beat.kind { Some(is_won) } else { None };
        let style = std::mem::take(&mut cell.style);
        cell.spans.iter_mut().for_each(|name| name.style = style);
        cell.extend(stage.iter().find_map(result).map(|is_won| mark(is_won, theme)));
        let is_costly = costly.iter().any(|place| places.contains(place));
        cell.push_span(Span::styled(if is_costly { "?" } else { " " }, theme.gold.bold()));
        cells.push((cell, places));
    }
    // A long season scrolls, to keep the stage that is on show in sight.
    let current = cells.iter().position(|(_, places)| at.is_some_and(|at| places.contains(&at))).unwrap_or(0);
    let fits = |&from: &usize| {
        cells[from..=current].iter().map(|(cell, _)| width_of(cell)).sum::<u16>() <= row.width
    };
    let from = (0..current).find(fits).unwrap_or(current);
    for (cell, places) in cells.into_iter().skip(from) {
        if width_of(&cell) > row.width {
            break;
        }
        let used = canvas.append(&mut row, cell);
        canvas.hit(
            used,
            Input::Seek(Rate(mul_div_nearest(places.start as i64, Rate::ONE.0, beats.len() as i64))),
        );
    }
}
