//! The stables on the map. Each stands where it was last seen, and all walk on together when a row closes.

use std::time::Duration;

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::plan::Plan;
use super::{details, map, surround};
use crate::domain::career::town::Town;
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, StopId, TownRow};
use crate::domain::math::mul_div_down;
use crate::domain::sorting::Arrange;
use crate::game::journal::Step;
use crate::text::say;
use crate::tui::canvas::{Canvas, width_of};
use crate::tui::pane::Scene;
use crate::tui::widgets::rival::face_style;

const FIGURE: &str = "☻";
/// Each sets out this long after the one before, so that they go in file.
const HEAD_START: Duration = Duration::from_millis(35);
const WAY: Duration = Duration::from_millis(650);

/// The walk to the stops of a row that has just closed.
#[derive(Debug, Clone, Copy)]
pub struct Walk {
    row: TownRow,
}

impl Walk {
    pub const LENGTH: Duration = Duration::from_millis(1100);

    /// If these steps closed a row of the map that is still on show.
    pub fn after(steps: &[Step]) -> Option<Self> {
        let last = steps.iter().flat_map(|step| &step.events).rev().find_map(|event| match event {
            Event::RowClosed { visits } => Some(visits.first()),
            Event::TownOpened { .. } => Some(None),
            _ => None,
        });
        Some(Self { row: last??.stop.row() })
    }

    pub fn draw(self, canvas: &mut Canvas, mut area: Rect, elapsed: Duration, scene: &Scene) {
        let Some(town) = scene.view.town() else { return };
        let side = surround::draw(canvas, &mut area, scene);
        let plan = Plan::for_the_map(area, side.is_some(), scene);
        if let Some((side, stop)) = side.zip(scene.view.my_path().pop().and_then(|id| town.stop(id))) {
            details::draw_panel(canvas, side, stop, scene);
        }
        map::draw(canvas, &plan, town, None, &[], scene);
        draw(canvas, &plan, town, Some((self, elapsed)), scene);
    }
}

/// The player by name, tonight's rival by its face, and the others as figures in their colours.
fn marker(player: PlayerId, scene: &Scene) -> Line<'static> {
    let Scene { view, text, theme, .. } = scene;
    if player == view.me().id {
        return Line::styled(format!(" {} ", say!(text, "map-you")), theme.chosen);
    }
    let rival = view.rival_in(player);
    let style = rival.map_or(theme.strong, |rival| face_style(rival, theme));
    match view.opponent() == Some(player) {
        true => Line::styled(
            rival.map_or(format!("({FIGURE})"), |rival| rival.face.to_string()),
            theme.base.patch(style).reversed(),
        ),
        false => Line::styled(FIGURE, theme.base.patch(style)),
    }
}

/// Where each stands once a row has closed.
fn places(
    markers: &[(PlayerId, Line)],
    row: TownRow,
    town: &Town,
    plan: &Plan,
) -> Vec<(Option<StopId>, Position)> {
    let mut taken: Vec<(Option<StopId>, u16)> = Vec::new();
    let place = |(player, marker): &(PlayerId, Line)| {
        let stop = town.path_of(*player).filter(|stop| stop.row() <= row).last();
        let ahead: u16 = taken.iter().filter(|&&(other, _)| other == stop).map(|&(_, width)| width).sum();
        let width = width_of(marker);
        taken.push((stop, width + u16::from(width > 1)));
        let kerb = plan.kerb(stop);
        (stop, Position::new(kerb.x + ahead, kerb.y))
    };
    markers.iter().map(place).collect()
}

/// Along the street to the lane, down through the building, and out to the kerb.
fn on_the_way(from: Position, door: u16, to: Position, elapsed: Duration) -> Position {
    let between =
        |a: u16, b: u16| (0..a.abs_diff(b)).map(move |step| if a < b { a + step } else { a - step });
    let way: Vec<Position> = between(from.x, door)
        .map(|x| Position::new(x, from.y))
        // A cell is twice as high as it is wide.
        .chain(between(from.y, to.y).flat_map(|y| [Position::new(door, y); 2]))
        .chain(between(door, to.x).map(|x| Position::new(x, to.y)))
        .collect();
    let gone = mul_div_down(elapsed.as_millis() as i64, way.len() as i64, WAY.as_millis() as i64);
    way.get(gone as usize).copied().unwrap_or(to)
}

pub fn draw(canvas: &mut Canvas, plan: &Plan, town: &Town, walk: Option<(Walk, Duration)>, scene: &Scene) {
    let view = &scene.view;
    let mut markers = Vec::from_iter(view.players().map(|player| (player.id, marker(player.id, scene))));
    markers.arrange_by_key(|&(player, _)| (player != view.me().id, Some(player) != view.opponent()));
    let mut now = places(&markers, view.last_row(), town, plan);
    if let Some((Walk { row }, elapsed)) = walk {
        let before = places(&markers, TownRow(row.0 - 1), town, plan);
        for (turn, ((stop, place), (earlier, from))) in (0..).zip(now.iter_mut().zip(before)) {
            if let Some(stop) = stop.filter(|&stop| Some(stop) != earlier) {
                *place = on_the_way(from, plan.door(stop), *place, elapsed.saturating_sub(HEAD_START * turn));
            }
        }
    }
    for ((_, marker), (_, place)) in markers.into_iter().zip(now).rev() {
        let room = Rect::new(place.x, place.y, width_of(&marker), 1);
        canvas.put(room.intersection(plan.area), marker);
    }
}
