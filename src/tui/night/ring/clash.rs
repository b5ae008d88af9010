//! Two robots face to face before a round: their fighting powers, the reasons, and the chance.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::benches::chance_style;
use crate::domain::career::edge::{Factor, Outcome};
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;
use crate::session::career::ring::{Clash, Entrant, points, reason};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, width_of};
use crate::tui::pane::Scene;
use crate::tui::widgets::digits::draw_large;
use crate::tui::widgets::portrait::{self, ARMED_WIDTH, armed};
use crate::tui::widgets::weapon::Pose;

const REASON_ROWS: u16 = 3;
const CHANCE_WIDTH: u16 = 18;

pub fn height(scale: u16) -> u16 {
    portrait::HEIGHT * scale + REASON_ROWS
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, clash: &Clash, is_worst: bool, scale: u16, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let mut stage = area.cut_top(portrait::HEIGHT * scale);
    let flank = stage.width.saturating_sub(CHANCE_WIDTH * (scale + 1) / 2) / 2;
    let mut flanks = [stage.cut_left(flank), stage.cut_right(flank)];
    let pictures = [flanks[0].cut_right(ARMED_WIDTH * scale), flanks[1].cut_left(ARMED_WIDTH * scale)];
    let half = (area.width / 2).saturating_sub(1);
    let below = [area.cut_left(half), area.cut_right(half)];

    for (side, entrant) in clash.entrants.iter().enumerate() {
        let picture = armed(&entrant.robot, Pose::Rest, view.rules(), theme);
        if side == 0 { picture } else { picture.mirrored() }.draw(canvas, pictures[side], scale);
        draw_large(
            canvas,
            flanks[side],
            &points(entrant.power, text),
            [theme.accent, theme.bad][side],
            scale,
        );
        for (row, line) in below[side].rows().zip(flowed(sum(entrant, career, scene), half)) {
            canvas.put_centre(row, line);
        }
    }

    let mut middle = stage.middle(stage.width, 3 * scale + 2 - (scale - 1));
    let caption = say!(text, "ring-this-round", worst = is_worst);
    canvas.put_centre(middle.cut_bottom(1), Line::styled(caption, theme.faint));
    let style = chance_style(clash.round_chance, clash.round_chance, theme);
    draw_large(canvas, middle, &text.chance(clash.round_chance), style, scale);
}

/// One reason for a fighting power: lit if it is at work, dim if idle, and struck if jammed.
pub fn factor_span(factor: &Factor, career: &CareerRules, scene: &Scene) -> Span<'static> {
    let (words, theme) = (reason(factor, career, scene.text), scene.theme);
    let style: Style = match factor.outcome {
        Outcome::Times(size) if size < Rate::ONE => theme.bad,
        Outcome::Times(_) => theme.gold.bold(),
        Outcome::Acts => theme.base,
        Outcome::Jammed => theme.bad.crossed_out(),
        // Brackets say it where there is no colour to dim.
        Outcome::Idle => return Span::styled(format!("({words})"), theme.border),
    };
    Span::styled(words, style)
}

/// `40 ×2 wedge ×1.6 Grudge = 128`, in pieces that a line may break between.
fn sum(entrant: &Entrant, career: &CareerRules, scene: &Scene) -> Vec<Span<'static>> {
    let (text, theme) = (scene.text, scene.theme);
    let mut spans = vec![Span::styled(points(entrant.robot.effective(), text), theme.strong)];
    spans.extend(entrant.factors.iter().map(|factor| factor_span(factor, career, scene)));
    spans.push(Span::styled(format!("= {}", points(entrant.power, text)), theme.strong));
    spans
}

fn flowed(spans: Vec<Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        match lines.last_mut().filter(|line| usize::from(width_of(line)) + span.width() < width.into()) {
            Some(line) => line.spans.extend([Span::raw(" "), span]),
            None => lines.push(span.into()),
        }
    }
    lines
}
