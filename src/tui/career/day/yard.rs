//! A Career's Yard. Its robots are bought for their builds, and not to be sold on.

use ratatui::layout::Rect;

use crate::domain::robots::Robot;
use crate::session::career::{day, team};
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut, wrap};
use crate::tui::career::builds::{armed_name, gadget_names, gadgets_explained};
use crate::tui::pane::Scene;
use crate::tui::tabs::yard::YardLayout;
use crate::tui::widgets::gauge::condition_style;
use crate::tui::widgets::table::{Row, Table, cell, number, words};

pub const LAYOUT: YardLayout = YardLayout {
    stock,
    note: |_, scene| Some(say!(scene.text, "yard-ignores-gadgets")),
    draw_details: draw_build,
};

fn stock(scene: &Scene) -> Table {
    let Scene { view, text, theme, .. } = scene;
    let row = |robot: &Robot| {
        let (price, condition) = (robot.price(view.rules()), robot.condition());
        let gadgets = view.career().map(|career| gadget_names(&robot.build.gadgets, career, text));
        let cells = vec![
            cell(armed_name(robot, text)),
            cell(text.power(robot.power)).by(robot.power.0),
            cell(text.condition(condition)).by(condition.0).styled(condition_style(condition, theme)),
            cell(text.money_whole(price)).by(price.0),
            cell(gadgets.unwrap_or_default()).styled(theme.gold),
        ];
        Row { id: robot.id.0, cells }
    };
    let columns =
        const { &[words("robot"), number("power"), number("condition"), number("price"), words("gadgets")] };
    Table { columns, rows: view.yard().iter().map(row).collect() }
}

/// Its gadgets, what its power would cost otherwise, and what becomes of it once it is bought.
fn draw_build(canvas: &mut Canvas, area: Rect, robot: &Robot, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let Some(career) = view.career() else { return };
    let mut inside = canvas.panel(area, &say!(text, "title-comes-with")).padded(1);
    let lines = gadgets_explained(robot, inside.width, scene);
    canvas.lines(&mut inside, lines);
    let is_full = view.me().robots.len() >= career.garage as usize;
    let (note, style) = match team::on_buying(robot, view, text) {
        _ if is_full => (say!(text, "yard-garage-full"), theme.bad),
        Some(change) => (say!(text, "offer-team", change = change), theme.gold),
        None => (say!(text, "yard-joins"), theme.faint),
    };
    let comparison = day::cost_to_match(robot, view, text).map(|words| (words, theme.base));
    for (words, style) in [(note, style)].into_iter().chain(comparison) {
        let lines = wrap(&words, inside.width, style);
        if lines.len() <= inside.height.into() {
            canvas.lines(&mut inside.cut_bottom(lines.len() as u16), lines);
        }
    }
}
