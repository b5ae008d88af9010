//! What each weapon and gadget on the two benches does.

use std::borrow::Cow;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::colour_of;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::ring::Bench;
use crate::session::career::ring::{pairings, points, with_trait};
use crate::text::say;
use crate::tui::canvas::wrap;
use crate::tui::dialogs::Guide;
use crate::tui::pane::{Intent, Scene};
use crate::tui::widgets::build::{icon, weapon_glyph};

const WIDTH: u16 = 76;

/// A gadget's icon and name in this style, and then what it does.
pub fn explained(gadget: OwnedGadget, width: u16, style: Style, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return Vec::new() };
    let name = format!("{} {}", icon(gadget.id, career), text.owned_gadget(gadget, career));
    let whole = format!("{name}  {}", text.gadget_line(gadget, career));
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

fn bench_lines(bench: &Bench, colour: Style, scene: &Scene) -> Vec<Line<'static>> {
    let Scene { view, text, theme, .. } = scene;
    let mut lines = vec![Line::styled(text.player(view, bench.player), colour.bold())];
    for robot in &bench.robots {
        let weapon =
            robot.build.weapon.map(|weapon| format!(" · {} {}", weapon_glyph(weapon), text.weapon(weapon)));
        let (power, condition) = (points(robot.effective(), text), text.condition(robot.condition()));
        let about = say!(text, "ring-about-robot", power = power, condition = condition);
        lines.push(Line::from(vec![
            Span::styled(format!(" {}", text.name(&robot.name)), theme.strong),
            Span::styled(format!("  {about}{}", weapon.unwrap_or_default()), theme.faint),
        ]));
        for gadget in with_trait(robot) {
            for mut line in explained(gadget, WIDTH - 4, theme.gold, scene) {
                line.spans.insert(0, Span::raw("   "));
                lines.push(line);
            }
        }
    }
    lines
}

pub fn guide(scene: &Scene) -> Intent {
    let Scene { view, text, theme, .. } = scene;
    let Some(((played, corner), career)) = view.my_match().zip(view.career()) else { return Intent::Stay };
    let mut lines = wrap(&pairings(career, text), WIDTH, theme.base);
    for (side, corner) in [corner, corner.other()].into_iter().enumerate() {
        lines.extend(bench_lines(played.bench(corner), colour_of(side, theme), scene));
    }
    Intent::open(Guide::new(say!(text, "ring-title-gadgets"), WIDTH, lines))
}
