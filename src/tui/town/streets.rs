//! The streets between the rows: where each stop leads, and the way that the player has come.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::plan::Plan;
use crate::domain::career::town::{COLUMNS, Town};
use crate::domain::ids::{StopId, TownRow};
use crate::domain::math::digest;
use crate::text::say;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::pane::Scene;

/// One cell of the sky in so many has a star.
const STARS: u64 = 37;
/// Its width.
const HIGH_STREET: u16 = 5;

fn mark(canvas: &mut Canvas, x: u16, y: u16, symbol: &str, style: Style) {
    canvas.put(Rect::new(x, y, 1, 1), Line::styled(symbol, style));
}

fn before(row: TownRow) -> TownRow {
    TownRow(row.0 - 1)
}

/// The streets as they are for everyone. Each side street ends at the high street.
pub fn draw(canvas: &mut Canvas, plan: &Plan, scene: &Scene) {
    let Scene { view, theme, .. } = scene;
    let [left, high, right] = [1, 2, COLUMNS].map(|column| StopId::at(TownRow(1), column));
    let along = |area: Rect| Rect { x: plan.door(high) - HIGH_STREET / 2, width: HIGH_STREET, ..area };
    for row in (0..=view.last_row().0).map(TownRow) {
        let (street, road) = (plan.street(row), plan.road(row));
        canvas.tint(street, theme.road);
        canvas.tint(along(street), theme.high_street);
        if street != road {
            canvas.put(street, Line::styled("▀".repeat(street.width.into()), theme.border));
            canvas.put(along(street), " ".repeat(HIGH_STREET.into()));
        }
        if row == view.last_row() {
            continue;
        }
        let [left, high, right] = [left, high, right].map(|stop| plan.door(stop));
        let side_street = format!("├{}┤", "─".repeat(usize::from(high - left - 2)));
        canvas.put(
            Rect { x: left, width: right - left + 1, ..road },
            Line::styled(format!("{side_street}│{side_street}"), theme.faint),
        );
        let sky = plan.sky(TownRow(row.0 + 1));
        canvas.tint(along(sky), theme.high_street);
        for place in sky.positions().filter(|&place| theme.is_coloured && !along(sky).contains(place)) {
            let lot = digest([place.x - sky.x, place.y - plan.area.y].into_iter().flat_map(u16::to_le_bytes));
            if lot % STARS == 0 {
                mark(canvas, place.x, place.y, "·", theme.border);
            }
        }
    }
}

pub fn name_the_high_street(canvas: &mut Canvas, plan: &Plan, scene: &Scene) {
    let Scene { view, text, theme, .. } = scene;
    let markup = view.town_rules().map(|town| text.times(town.high_street)).unwrap_or_default();
    let mut board = plan.street(TownRow(0));
    board.cut_left(plan.kerb(Some(StopId::at(TownRow(1), 2))).x - board.x);
    canvas.put(
        board,
        Line::styled(
            format!(" {} ", say!(text, "map-high-street", markup = markup)),
            theme.high_street.patch(theme.gold).bold(),
        ),
    );
}

/// Lights the way into a row, from a stop of an earlier one or from the edge of town.
pub fn light(canvas: &mut Canvas, plan: &Plan, from: Option<StopId>, to: &[StopId], style: Style) {
    let Some(row) = to.first().map(|stop| stop.row()) else { return };
    let (street, road) = (plan.street(before(row)), plan.road(before(row)));
    let (start, ends) =
        (from.map(|stop| plan.door(stop)), Vec::from_iter(to.iter().map(|&stop| plan.door(stop))));
    let all = || ends.iter().copied().chain(start);
    let (left, right) = (all().min().unwrap_or_default(), all().max().unwrap_or_default());
    for x in left..=right {
        let symbol = match (start == Some(x), ends.contains(&x), x == left, x == right) {
            (_, true, true, true) => "┃",
            (true, true, true, _) => "┣",
            (true, true, _, true) => "┫",
            (true, true, ..) => "╋",
            (true, _, true, _) => "┗",
            (true, _, _, true) => "┛",
            (true, ..) => "┻",
            (_, true, true, _) => "┏",
            (_, true, _, true) => "┓",
            (_, true, ..) => "┳",
            _ => "━",
        };
        mark(canvas, x, road.y, symbol, style);
    }
    for (x, y) in start.into_iter().flat_map(|x| (street.y..road.y).map(move |y| (x, y))) {
        mark(canvas, x, y, "┃", style);
    }
    for &x in &ends {
        (road.bottom()..plan.sky(row).bottom()).for_each(|y| mark(canvas, x, y, "┃", style));
    }
}

/// The last cell of the lane to a stop.
pub fn gate(plan: &Plan, stop: StopId) -> Rect {
    Rect::new(plan.door(stop), plan.building(stop).y - 1, 1, 1)
}

/// The stops of the next row that one leads to.
pub fn onward(from: StopId, town: &Town, scene: &Scene) -> Vec<StopId> {
    let next = town.stops_in(TownRow(from.row().0 + 1)).map(|stop| stop.id);
    next.filter(|&to| scene.view.leads_to(Some(from), to)).collect()
}
