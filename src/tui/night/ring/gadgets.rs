//! What each weapon, gadget, set and trait on the two benches does, and the house rule.

use std::borrow::Cow;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::colour_of;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::fighter::Makeup;
use crate::domain::career::ring::Bench;
use crate::domain::rules::CareerRules;
use crate::session::career::ring::{pairings, points, with_trait};
use crate::text::say;
use crate::tui::canvas::wrap;
use crate::tui::dialogs::Guide;
use crate::tui::pane::{Intent, Scene};
use crate::tui::theme::Theme;
use crate::tui::widgets::build::{gadget_name, weapon_name};

const WIDTH: u16 = 76;

/// A gadget's icon and name in this style, and then what it does.
pub fn explained(gadget: OwnedGadget, width: u16, style: Style, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return Vec::new() };
    entry(gadget_name(gadget, career, text), &text.gadget_line(gadget, career), width, style, theme)
}

fn entry(name: String, does: &str, width: u16, style: Style, theme: &Theme) -> Vec<Line<'static>> {
    let whole = format!("{name}  {does}");
    let words = if style == theme.border { theme.border } else { theme.faint };
    let line = |part: Cow<str>| match part.strip_prefix(&name) {
        Some(rest) => {
            Line::from(vec![Span::styled(name.clone(), style), Span::styled(rest.to_owned(), words)])
        }
        None => Line::from(Span::styled(part.into_owned(), words)),
    };
    let options = textwrap::Options::new(width.max(1).into()).subsequent_indent("  ");
    textwrap::wrap(&whole, options).into_iter().map(line).collect()
}

fn indented(lines: Vec<Line<'static>>, margin: &'static str) -> impl Iterator<Item = Line<'static>> {
    lines.into_iter().map(move |mut line| {
        line.spans.insert(0, Span::raw(margin));
        line
    })
}

fn bench_lines(bench: &Bench, colour: Style, career: &CareerRules, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { view, text, theme, .. } = scene;
    let mut lines = vec![Line::styled(text.player(view, bench.player), colour.bold())];
    for set in Makeup::of(&bench.robots, career).sets(career) {
        let does = text.set_line(set, career);
        lines.extend(indented(entry(text.words(&set.name), &does, WIDTH - 2, theme.gold, theme), " "));
    }
    for robot in &bench.robots {
        let weapon = robot.build.weapon.map(|weapon| format!(" · {}", weapon_name(weapon, text)));
        let (power, condition) = (points(robot.effective(), text), text.condition(robot.condition()));
        let about = say!(text, "ring-about-robot", power = power, condition = condition);
        lines.push(Line::from(vec![
            Span::styled(format!(" {}", text.name(&robot.name)), theme.strong),
            Span::styled(format!("  {about}{}", weapon.unwrap_or_default()), theme.faint),
        ]));
        for gadget in with_trait(robot) {
            lines.extend(indented(explained(gadget, WIDTH - 4, theme.gold, scene), "   "));
        }
        if let Some(makers) = career.trait_of(robot.maker) {
            let does = text.trait_line(makers, career);
            lines.extend(indented(
                entry(text.words(&makers.name), &does, WIDTH - 4, theme.base, theme),
                "   ",
            ));
        }
    }
    lines
}

pub fn guide(scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let Some(((played, corner), career)) = view.my_match().zip(view.career()) else { return Intent::Stay };
    let mut lines = wrap(&pairings(career, text), WIDTH, theme.base);
    if let Some(rule) = played.bench(corner).record.house_rule.and_then(|id| career.house_rule(id)) {
        let name = say!(text, "ring-house-rule", name = text.words(&rule.name));
        lines.extend(entry(name, &text.house_rule_line(rule, career), WIDTH, theme.gold.bold(), theme));
    }
    for (side, corner) in [corner, corner.other()].into_iter().enumerate() {
        lines.extend(bench_lines(played.bench(corner), colour_of(side, theme), career, scene));
    }
    Intent::open(Guide::new(say!(text, "ring-title-gadgets"), WIDTH, lines))
}
