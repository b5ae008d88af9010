//! Two robots face to face before a round: their fighting powers, the reasons, and the chance.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::fighters::{self, FLAME_WIDTH};
use super::scoreboard::BOOST;
use super::{chance_style, colour_of, named};
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;
use crate::session::career::ring::{
    Clash, Entrant, adds_up, base_power, points, reason, whole_points, with_outcome,
};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;
use crate::tui::widgets::build::{icon, weapon_glyph};
use crate::tui::widgets::digits::{Figure, draw_alike};
use crate::tui::widgets::portrait::{self, ARMED_WIDTH};

const REASON_ROWS: u16 = 2;

/// The robots, the floor and the reasons. Any more rows than these go to the crowd.
pub fn least_height(scale: u16) -> u16 {
    portrait::HEIGHT * scale + 1 + REASON_ROWS
}

/// `is_worst` if the opponent has other answers, all of them better for the player.
pub fn draw(canvas: &mut Canvas, mut area: Rect, clash: &Clash, is_worst: bool, scale: u16, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let mut reasons = area.cut_bottom(REASON_ROWS).padded(1);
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
        for (row, line) in below[side].rows().zip(sum(entrant, below[side], career, scene)) {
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

/// Lit if it is at work, dim if idle, and struck if jammed.
pub fn factor_style(outcome: Outcome, theme: &Theme) -> Style {
    match outcome {
        Outcome::Times(size) if size < Rate::ONE => theme.bad,
        Outcome::Adds(size) if size < Rate::ZERO => theme.bad,
        Outcome::Adds(_) | Outcome::Times(_) => theme.gold.bold(),
        Outcome::Acts => theme.base,
        Outcome::Jammed => theme.bad.crossed_out(),
        Outcome::Idle => theme.faint,
    }
}

/// One reason for a fighting power.
pub fn factor_span(factor: &Factor, career: &CareerRules, scene: &Scene) -> Span<'static> {
    Span::styled(reason(factor, career, scene.text), factor_style(factor.outcome, scene.theme))
}

/// The same with an icon for its name, where it has one.
pub fn brief_factor_span(factor: &Factor, career: &CareerRules, scene: &Scene) -> Span<'static> {
    let sign = sign_of(factor.source, career).unwrap_or_else(|| scene.text.source(factor.source, career));
    Span::styled(with_outcome(sign, factor.outcome, scene.text), factor_style(factor.outcome, scene.theme))
}

pub fn sign_of(source: Source, career: &CareerRules) -> Option<String> {
    match source {
        Source::Weapon(weapon) => Some(weapon_glyph(weapon).to_string()),
        Source::Gadget(id)
        | Source::TeamMate(id)
        | Source::Beaten(id)
        | Source::Opponent(id)
        | Source::Trait(id) => Some(icon(id, career).to_owned()),
        Source::Boost => Some(BOOST.to_owned()),
        Source::Maker(_) | Source::Set(_) | Source::House(_) | Source::Form | Source::Fatigue => None,
    }
}

/// `40 ×2 wedge ×1.6 Grudge = 128`. If the room is short, what is idle gives way, and then the names.
fn sum(entrant: &Entrant, room: Rect, career: &CareerRules, scene: &Scene) -> Vec<Line<'static>> {
    let (text, theme) = (scene.text, scene.theme);
    let sign = if adds_up(&entrant.robot, &entrant.factors, entrant.power) { '=' } else { '≈' };
    let lines = |span: &dyn Fn(&Factor) -> Option<Span<'static>>| {
        let mut spans = vec![Span::styled(base_power(&entrant.robot, text), theme.strong)];
        spans.extend(entrant.factors.iter().filter_map(span));
        spans.push(Span::styled(format!("{sign} {}", points(entrant.power, text)), theme.strong));
        flowed(spans, room.width)
    };
    let in_full = |factor: &Factor| Some(factor_span(factor, career, scene));
    let bare = |factor: &Factor| match factor.outcome {
        Outcome::Times(size) => Some(Span::styled(text.times(size), factor_style(factor.outcome, theme))),
        Outcome::Adds(size) => Some(Span::styled(text.bonus(size), factor_style(factor.outcome, theme))),
        Outcome::Jammed => Some(brief_factor_span(factor, career, scene)),
        Outcome::Acts | Outcome::Idle => None,
    };
    let named = [lines(&in_full), lines(&|factor| bare(factor).and(in_full(factor)))];
    let fits = |lines: &Vec<Line>| {
        lines.len() <= room.height.into() && lines.iter().all(|line| width_of(line) <= room.width)
    };
    named.into_iter().find(fits).unwrap_or_else(|| lines(&bare))
}

fn flowed(spans: Vec<Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        match lines.last_mut().filter(|line| usize::from(width_of(line)) + span.width() < width.into()) {
            Some(line) => line.spans.extend([Span::raw(" "), span]),
            None => lines.push(span.into()),
        }
    }
    // The total is not left on a line by itself.
    if let [.., before, last] = &mut lines[..]
        && last.spans.len() == 1
    {
        let moved = before.spans.split_off(before.spans.len().saturating_sub(2));
        last.spans.splice(..0, moved.into_iter().rev());
    }
    lines
}
