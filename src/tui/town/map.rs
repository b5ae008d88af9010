//! The map: each stop's building and sign, and the ways that are lit between them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::building::{Size, building, scenery};
use super::plan::Plan;
use super::streets;
use crate::domain::career::town::{Stop, Town};
use crate::domain::ids::StopId;
use crate::session::career::town::{StockLine, StopCard};
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Zone};
use crate::tui::pane::Scene;
use crate::tui::widgets::build::{weapon_glyph, weapon_style};

/// How many pictures of them there are.
const ROOFS: u32 = 3;

pub fn key_of(stop: StopId) -> Action {
    Action::STOPS[stop.column() as usize - 1]
}

/// Each of the `open` stops has its key over its door.
pub fn draw(
    canvas: &mut Canvas,
    plan: &Plan,
    town: &Town,
    cursor: Option<StopId>,
    open: &[StopId],
    scene: &Scene,
) {
    let Scene { view, text, theme, .. } = scene;
    streets::draw(canvas, plan, scene);
    for stop in &town.stops {
        draw_stop(canvas, plan, stop, cursor == Some(stop.id), scene);
    }

    let path = view.my_path();
    for (step, &stop) in path.iter().enumerate() {
        let from = step.checked_sub(1).map(|before| path[before]);
        streets::light(canvas, plan, from, &[stop], theme.good.bold());
    }
    if let Some(from) = cursor.filter(|&stop| view.is_ahead(stop) || path.last() == Some(&stop)) {
        let onward = streets::onward(from, town, scene);
        streets::light(canvas, plan, Some(from), &onward, theme.strong);
        for stop in onward {
            canvas.put(streets::gate(plan, stop), Line::styled("▼", theme.strong));
        }
    }
    streets::light(canvas, plan, path.last().copied(), open, theme.accent.bold());
    streets::name_the_high_street(canvas, plan, scene);
    for &stop in open {
        let (gate, key) = (streets::gate(plan, stop), key_of(stop));
        let chip = canvas.tab(&canvas.keys.name(key, text), true);
        let used = canvas.put(Rect { x: gate.x - 1, width: plan.size.width(), ..gate }, chip);
        canvas.hit(used, Input::Act(key));
        canvas.hit(plan.building(stop), Input::Act(key));
    }
}

fn draw_stop(canvas: &mut Canvas, plan: &Plan, stop: &Stop, has_the_cursor: bool, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let (card, is_visited) = (StopCard::of(stop, view, text), view.my_path().contains(&stop.id));
    let is_lit = is_visited || view.is_ahead(stop.id);
    building(stop, plan.size, is_lit, view, theme).draw(canvas, plan.building(stop.id), 1);
    canvas.hit(plan.plot(stop.id), Input::Pick(Zone::List, stop.id.0));

    let mut sign = plan.sign(stop.id);
    if plan.size == Size::Large && theme.is_coloured && is_lit {
        dress_sign(canvas, plan, stop.id);
    }
    let title = sign.cut_top(1);
    let style = match () {
        _ if has_the_cursor => theme.chosen,
        _ if !is_lit => theme.border,
        _ if is_visited => theme.good.bold(),
        _ if stop.id.is_on_the_high_street() => theme.gold.bold(),
        _ => theme.strong,
    };
    canvas.tint(title, style);
    canvas.put(title, card.name);
    let (mark, style) = match () {
        _ if has_the_cursor => ("▸", theme.accent),
        _ if is_visited => ("✓", theme.good),
        _ if !is_lit => ("×", theme.border),
        _ => ("", theme.base),
    };
    let margin = Rect { x: title.x - 1, width: 1, ..title };
    canvas.put(margin, Line::styled(mark, style));
    if has_the_cursor {
        canvas.cursor = Some(margin.as_position());
    }
    let stock = |line: StockLine| {
        let glyph = line.weapon.map(|weapon| {
            Span::styled(
                format!("{} ", weapon_glyph(weapon)),
                if is_lit { weapon_style(weapon, theme) } else { theme.border },
            )
        });
        let words = Span::styled(line.short, if is_lit { Style::new() } else { theme.border });
        Line::from_iter(glyph.into_iter().chain([words]))
    };
    canvas.lines(&mut sign, card.stock.into_iter().map(stock));
}

/// Makes it the wall of a house next door, with a verge below, and above it roofs or the high street's bunting.
fn dress_sign(canvas: &mut Canvas, plan: &Plan, stop: StopId) {
    let (theme, sign) = (canvas.theme, plan.sign(stop));
    canvas.tint(Rect { height: sign.height + 1, ..sign }, theme.bar);
    scenery("verge", theme).draw(canvas, Rect { y: sign.bottom(), height: 1, ..sign }, 1);
    let mut roofs = scenery(&format!("roofs-{}", (stop.row().0 + stop.column()) % ROOFS), theme);
    let rows = (sign.y - plan.sky(stop.row()).y).min(roofs.size(1).1);
    roofs.rows.drain(..roofs.rows.len() - 2 * usize::from(rows));
    roofs.draw(canvas, Rect { y: sign.y - rows, height: rows, ..sign }, 1);
    if stop.is_on_the_high_street() {
        let eaves = Rect { y: sign.y - 1, height: 1, ..sign };
        canvas.tint(eaves, theme.bar);
        scenery("bunting", theme).draw(canvas, eaves, 1);
    }
}
