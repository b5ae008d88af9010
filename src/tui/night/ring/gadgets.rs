//! What each weapon and gadget on the two benches does.

use std::borrow::Cow;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::colour_of;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::ring::Bench;
use crate::session::career::ring::{pairings, points};
use crate::text::say;
use crate::tui::canvas::{Canvas, wrap};
use crate::tui::keys::{Action, Input, Shortcut};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::build::{icon, weapon_glyph};
use crate::tui::widgets::reader::Reader;
use crate::tui::widgets::table::List;

const WIDTH: u16 = 76;

#[derive(Default)]
pub struct GadgetGuide {
    reader: Reader,
}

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
        for &gadget in &robot.build.gadgets {
            for mut line in explained(gadget, WIDTH - 4, theme.gold, scene) {
                line.spans.insert(0, Span::raw("   "));
                lines.push(line);
            }
        }
    }
    lines
}

impl Pane for GadgetGuide {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        let Scene { view, text, theme, .. } = scene;
        let Some(((played, corner), career)) = view.my_match().zip(view.career()) else { return };

        let mut lines = wrap(&pairings(career, text), WIDTH, theme.base);
        for (side, corner) in [corner, corner.other()].into_iter().enumerate() {
            lines.extend(bench_lines(played.bench(corner), colour_of(side, theme), scene));
        }
        let height = (lines.len() as u16).min(area.height.saturating_sub(4));
        let inside =
            canvas.dialog(area, (WIDTH, height), &say!(text, "ring-title-gadgets"), &self.shortcuts(scene));
        self.reader.draw(canvas, inside, lines);
    }

    fn shortcuts(&self, _: &Scene) -> Vec<Shortcut> {
        let closing = [Action::Back.called("back"), Action::Rules.silent(), Action::Confirm.silent()];
        closing.into_iter().chain(List::moves()).collect()
    }

    fn handle(&mut self, input: Input, _: &Scene) -> Intent {
        self.reader.handle(input);
        match input {
            Input::Act(Action::Back | Action::Rules | Action::Confirm) => Intent::Close,
            _ => Intent::Stay,
        }
    }
}
