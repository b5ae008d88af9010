//! A season on one page: each match split into choices and luck, and the choices that cost most.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::session::career::review::{Review, ReviewedMatch};
use crate::session::career::ring::match_name;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::keys::{Input, Zone};
use crate::tui::night::ring::mark;
use crate::tui::pane::Scene;

const MOST_WIDTH: u16 = 132;
const TABLE_WIDTH: u16 = 78;
const FIGURE_WIDTH: u16 = 11;
/// The sums, a heading, and the costliest choice.
const LEAST_ROWS_BELOW: u16 = 5;

pub fn draw(canvas: &mut Canvas, mut area: Rect, review: Option<&Review>, scene: &Scene) {
    let Scene { text, theme, .. } = scene;
    let top = area.cut_top(1);
    canvas.tint(top, theme.bar);
    canvas.put(top.padded(1), Line::styled(say!(text, "review-title"), theme.strong));
    let mut area = area.middle(MOST_WIDTH, area.height).padded(1);
    let Some(review) = review else {
        canvas.put_middle(area, Line::styled(say!(text, "review-under-way"), theme.faint));
        return;
    };
    let gap = u16::from(area.height >= 30);
    area.cut_top(gap);
    let rows = (1 + review.matches.len() as u16).min(area.height.saturating_sub(LEAST_ROWS_BELOW));
    draw_matches(
        canvas,
        area.cut_top(rows + gap).cut_top(rows).cut_left(TABLE_WIDTH),
        &review.matches,
        scene,
    );
    canvas.paragraph(&mut area, &review.sums(text), theme.strong);
    area.cut_top(1);
    if review.lessons.is_empty() {
        return canvas.paragraph(&mut area, &say!(text, "review-no-lessons"), theme.good);
    }
    canvas.put(area.cut_top(1), Line::styled(say!(text, "review-lessons"), theme.faint));
    for (place, lesson) in (0..).zip(&review.lessons) {
        let lines = wrap(&lesson.describe(text), area.width.saturating_sub(6), theme.base);
        if lines.len() > area.height.into() {
            break;
        }
        let mut rows = area.cut_top(lines.len() as u16);
        canvas.hit(rows, Input::Pick(Zone::Entry, place));
        canvas.put(rows.cut_left(6), Line::styled(text.change(-lesson.cost(), 0), theme.gold.bold()));
        canvas.lines(&mut rows, lines);
    }
}

fn draw_figures(canvas: &mut Canvas, row: &mut Rect, figures: [(String, Style); 4]) {
    for (words, style) in figures.into_iter().rev() {
        canvas.put_right(row.cut_right(FIGURE_WIDTH), Line::styled(words, style));
    }
}

/// The latest of them, if not all fit.
fn draw_matches(canvas: &mut Canvas, mut area: Rect, matches: &[ReviewedMatch], scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let titles = [
        say!(text, "review-opening"),
        say!(text, "review-own-picks"),
        say!(text, "review-their-picks"),
        say!(text, "review-luck"),
    ];
    draw_figures(canvas, &mut area.cut_top(1), titles.map(|title| (title, theme.faint)));
    for (mut row, one) in area.rows().zip(&matches[matches.len().saturating_sub(area.height.into())..]) {
        let verdict = &one.verdict;
        let [own, theirs, luck] =
            [-verdict.given_away, verdict.received, verdict.luck].map(|part| text.change(part, 0));
        let own_style = if verdict.slips[0] > 0 { theme.gold } else { theme.faint };
        let opening = (text.chance(verdict.opening), theme.strong);
        draw_figures(canvas, &mut row, [opening, (own, own_style), (theirs, theme.base), (luck, theme.base)]);
        canvas.put(row.cut_left(2), mark(one.is_won, theme));
        canvas.put(row.cut_left(12), Line::styled(match_name(one.stage, text), theme.base));
        canvas.put(row, Line::styled(text.player(view, one.rival), theme.base));
    }
}
