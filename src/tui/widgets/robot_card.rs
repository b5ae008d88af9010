//! A robot's portrait with its figures beside it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::build::{icon, weapon_name};
use super::gauge::condition_bar;
use super::portrait::{self, portrait};
use crate::domain::robots::Robot;
use crate::domain::rules::Rules;
use crate::text::{Text, say};
use crate::tui::canvas::{Canvas, Cut};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    /// The portrait stands at the left.
    Right,
    Left,
}

/// The figures need this much room beside a portrait.
const FIGURES_WIDTH: u16 = 17;

pub fn record(robot: &Robot, text: &Text) -> String {
    say!(text, "robot-record", wins = robot.wins, fights = robot.fights)
}

/// In a panel of its own, over its maker's perk.
pub fn draw_panel(canvas: &mut Canvas, area: Rect, robot: &Robot, rules: &Rules, note: String) {
    let inside = canvas.panel(area, "").padded(1);
    draw(canvas, inside, robot, rules, Facing::Right, note);
    let perk = rules.maker(robot.maker).map(|maker| canvas.text.perk(maker));
    canvas.caption(area, perk.as_slice(), canvas.theme.accent);
}

/// `note` is a last line, such as whose it is.
pub fn draw(canvas: &mut Canvas, mut area: Rect, robot: &Robot, rules: &Rules, facing: Facing, note: String) {
    let (text, theme) = (canvas.text, canvas.theme);
    let scale = if area.height >= 2 * portrait::HEIGHT && area.width >= 2 * portrait::WIDTH + FIGURES_WIDTH {
        2
    } else {
        1
    };
    let (picture, width) = (portrait(robot, rules, theme), portrait::WIDTH * scale);
    match facing {
        Facing::Right => {
            picture.draw(canvas, area.cut_left(width + 1).middle(width + 1, portrait::HEIGHT * scale), scale)
        }
        Facing::Left => {
            let frame = area.cut_right(width + 1).cut_right(width).middle(width, portrait::HEIGHT * scale);
            picture.mirrored().draw(canvas, frame, scale);
        }
    }
    let mut condition =
        Line::from(condition_bar(robot.condition(), area.width.saturating_sub(5).min(10), theme).to_vec());
    condition.push_span(Span::raw(format!(" {}", text.condition(robot.condition()))));
    let power = say!(
        text,
        "card-power",
        power = robot.power,
        effective = robot.effective(),
        worn = robot.wear.is_positive()
    );
    let power = match power.width() <= area.width.into() {
        true => power,
        false => format!("{}/{}", text.power(robot.effective()), text.power(robot.power)),
    };
    let kind = match (robot.build.weapon, rules.career.as_deref()) {
        (Some(weapon), Some(career)) => {
            let mut line = Line::raw(weapon_name(weapon, text));
            let icons = robot.build.gadgets.iter().map(|gadget| format!(" {}", icon(gadget.id, career)));
            line.extend(icons.map(|icon| Span::styled(icon, theme.gold)));
            line
        }
        _ => Line::styled(robot.maker.as_str(), theme.faint),
    };
    let lines = [
        Line::styled(text.name(&robot.name), theme.strong),
        kind,
        Line::raw(power),
        condition,
        Line::styled(note, theme.faint),
    ];
    for (row, line) in area.middle(area.width, lines.len() as u16).rows().zip(lines) {
        match facing {
            Facing::Right => canvas.put(row, line),
            Facing::Left => canvas.put_right(row, line),
        };
    }
}
