//! A fighting power written out as its formula: `40 ×2 wedge ×(1 +150% Grudge +30% Homework) ×2 boost = 448`.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::domain::career::edge::{Factor, Outcome};
use crate::domain::rules::CareerRules;
use crate::domain::units::Rate;
use crate::session::career::ring::formula::{Group, bonuses_in, is_a_bonus};
use crate::session::career::ring::{Entrant, adds_up, base_power, points, reason};
use crate::text::say;
use crate::tui::canvas::width_of;
use crate::tui::pane::Scene;
use crate::tui::theme::Theme;

/// A bonus is green and a multiplier gold. What is idle is dim, and what is jammed is struck.
pub fn factor_style(outcome: Outcome, theme: &Theme) -> Style {
    match outcome {
        Outcome::Times(size) if size < Rate::ONE => theme.bad,
        Outcome::Adds(size) if size < Rate::ZERO => theme.bad,
        Outcome::Adds(_) => theme.good,
        Outcome::Times(_) => theme.gold.bold(),
        Outcome::Acts => theme.base,
        Outcome::Jammed => theme.bad.crossed_out(),
        Outcome::Idle => theme.faint,
    }
}

/// One reason for a fighting power.
pub fn factor_span(factor: &Factor, career: &CareerRules, scene: &Scene) -> Span<'static> {
    Span::styled(reason(factor, career, scene.text), factor_style(factor.outcome, scene.theme))
}

/// How much of a sum is named, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Everything,
    AtWork,
    Multipliers,
    Nothing,
}

/// With as many names as there is room for.
pub fn lines(entrant: &Entrant, room: Rect, career: &CareerRules, scene: &Scene) -> Vec<Line<'static>> {
    let written = |naming| {
        let mut lines = flowed(spans(entrant, naming, career, scene), room.width);
        // The total is not left on a line by itself.
        if let [.., before, last] = &mut lines[..]
            && last.spans.len() == 1
            && before.spans.len() > 2
        {
            let moved = before.spans.split_off(before.spans.len() - 2);
            last.spans.splice(..0, moved.into_iter().rev());
        }
        lines
    };
    let fits = |lines: &Vec<Line>| {
        lines.len() <= room.height.into() && lines.iter().all(|line| width_of(line) <= room.width)
    };
    let named = [Naming::Everything, Naming::AtWork, Naming::Multipliers];
    named.into_iter().map(written).find(fits).unwrap_or_else(|| written(Naming::Nothing))
}

fn spans(entrant: &Entrant, naming: Naming, career: &CareerRules, scene: &Scene) -> Vec<Span<'static>> {
    let (Scene { text, theme, .. }, factors) = (scene, &entrant.factors);
    let span = |factor: &Factor| match (factor.outcome, naming) {
        (Outcome::Times(size), Naming::Nothing) => {
            Some(Span::styled(text.times(size), factor_style(factor.outcome, theme)))
        }
        (_, Naming::Nothing) => None,
        _ => (Group::of(factor).is_some() || naming == Naming::Everything)
            .then(|| factor_span(factor, career, scene)),
    };
    let (weapon, others): (Vec<Factor>, Vec<Factor>) = factors
        .iter()
        .filter(|factor| !is_a_bonus(factor))
        .partition(|factor| Group::of(factor) == Some(Group::Weapon));
    let sign = if adds_up(&entrant.robot, factors, entrant.power) { '=' } else { '≈' };

    let mut spans = vec![Span::styled(base_power(&entrant.robot, text), theme.strong)];
    spans.extend(weapon.iter().filter_map(span));
    spans.extend(bracket(factors, naming, career, scene));
    spans.extend(others.iter().filter_map(span));
    spans.push(Span::styled(format!("{sign} {}", points(entrant.power, text)), theme.strong));
    spans
}

/// The bonuses, each by name or else as their sum.
fn bracket(factors: &[Factor], naming: Naming, career: &CareerRules, scene: &Scene) -> Vec<Span<'static>> {
    let Scene { text, theme, .. } = scene;
    let Some((sum, times)) = bonuses_in(factors) else { return Vec::new() };
    let style = factor_style(Outcome::Adds(sum), theme);
    let mut spans = match naming {
        Naming::Everything | Naming::AtWork => factors
            .iter()
            .filter(|factor| is_a_bonus(factor))
            .map(|one| factor_span(one, career, scene))
            .collect(),
        Naming::Multipliers => {
            vec![Span::styled(format!("{} {}", text.bonus(sum), say!(text, "ring-bonuses")), style)]
        }
        Naming::Nothing => vec![Span::styled(text.bonus(sum), style)],
    };
    if times > Rate::ONE + sum {
        spans.push(Span::styled(say!(text, "ring-at-least", times = text.times(times)), theme.faint));
    }
    spans.first_mut().into_iter().for_each(|first| first.content.to_mut().insert_str(0, "×(1 "));
    spans.last_mut().into_iter().for_each(|last| last.content.to_mut().push(')'));
    spans
}

/// As many to a line as fit, with a space between them.
pub fn flowed(spans: impl IntoIterator<Item = Span<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for span in spans {
        match lines.last_mut().filter(|line| usize::from(width_of(line)) + span.width() < width.into()) {
            Some(line) => line.spans.extend([Span::raw(" "), span]),
            None => lines.push(span.into()),
        }
    }
    lines
}
