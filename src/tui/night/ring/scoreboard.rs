//! The rows above a match: who has what left, the bar of its chance, and any house rule.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::colour_of;
use crate::domain::math::mul_div_nearest;
use crate::domain::units::Rate;
use crate::session::career::ring::{Score, match_name};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::pane::Scene;

pub const BOOST: &str = "▲";
/// Room for `99.9%` and a space.
const FIGURE: u16 = 6;

/// The bar marks how far it has swung from the chance `earlier`, and may name the cause.
pub fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    score: &Score,
    earlier: Rate,
    cause: Option<String>,
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    let mut row = area.cut_top(1);
    let title = say!(text, "ring-title", stage = match_name(score.stage, text), round = score.round);
    let mut title = Line::styled(title, theme.faint);
    if score.is_match_point() {
        title
            .spans
            .extend([Span::raw(" · "), Span::styled(say!(text, "ring-match-point"), theme.gold.bold())]);
    }
    let middle = canvas.put_centre(row, title);
    let room = (middle.x - row.x).saturating_sub(1);
    for (side, place) in [row.cut_left(room), row.cut_right(room)].into_iter().enumerate() {
        let colour = colour_of(side, theme);
        let out = score.fielded[side].saturating_sub(score.standing[side]);
        let mut spans = vec![
            Span::styled(text.player(view, score.players[side]), colour.bold()),
            Span::raw(" "),
            Span::styled("●".repeat(score.standing[side]), colour),
            Span::styled("○".repeat(out), theme.faint),
            Span::raw(" "),
            Span::styled(BOOST.repeat(score.boosts[side]), theme.gold),
        ];
        if side == 0 {
            canvas.put(place, spans);
        } else {
            spans.reverse();
            canvas.put_right(place, spans);
        }
    }

    canvas.append(&mut area, Line::styled(say!(text, "ring-bar") + " ", theme.faint));
    canvas.put(area.cut_left(FIGURE), Line::styled(text.chance(score.chance), theme.accent.bold()));
    let row = area;
    area.cut_right(FIGURE);
    let cells = |chance: Rate| mul_div_nearest(chance.0, area.width.into(), Rate::ONE.0) as usize;
    let (now, then) = (cells(score.chance), cells(earlier));
    let bar = vec![
        Span::styled("█".repeat(now.min(then)), theme.accent),
        Span::styled("█".repeat(now.saturating_sub(then)), theme.good),
        Span::styled("▒".repeat(then.saturating_sub(now)), theme.bad),
        Span::styled("░".repeat(usize::from(area.width).saturating_sub(now.max(then))), theme.border),
    ];
    canvas.put(area, bar);

    let swing = score.chance - earlier;
    if swing.abs() >= Rate::percent(1) {
        // The cause lies over the bar's far end, so it gives way to a swing that reaches there.
        let room = usize::from(area.width).saturating_sub(now.max(then));
        let cause = cause.map(|cause| Span::styled(format!(" {cause} "), theme.faint));
        let cause = cause.filter(|cause| cause.width() <= room).unwrap_or_default();
        canvas
            .put_right(row, vec![cause, Span::styled(text.change(swing, 0), theme.by_sign(swing.0).bold())]);
    }
}

/// Takes a row for it on a night that has one. Where what it does would not fit, it is only named.
pub fn draw_house_rule(canvas: &mut Canvas, area: &mut Rect, score: &Score, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let Some(rule) = score.house_rule(career) else { return };
    let (row, name) = (area.cut_top(1), text.words(&rule.name));
    let title = say!(text, "ring-house-rule", name = name.clone());
    let does = Span::raw(format!(" · {}", text.house_rule_line(rule, career)));
    let explained = [&title, &name]
        .map(|name| Line::from(vec![Span::styled(name.clone(), theme.gold.bold()), does.clone()]));
    let fitting = explained.into_iter().find(|line| width_of(line) <= row.width);
    canvas.put_centre(row, fitting.unwrap_or_else(|| Line::styled(title, theme.gold.bold())));
}
