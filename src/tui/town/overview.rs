//! The map as a page: a cursor that looks at any stop, and the keys that take one.

use ratatui::layout::Rect;

use super::map::{self, key_of};
use super::plan::Plan;
use super::surround::{self, Messages};
use super::{details, walkers};
use crate::domain::career::town::Stop;
use crate::domain::command::Command;
use crate::domain::ids::{StopId, TownRow};
use crate::domain::view::View;
use crate::tui::canvas::{Canvas, Cut};
use crate::tui::keys::{Action, Input, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};

#[derive(Default)]
pub struct Overview {
    /// Until it is moved, it rests straight ahead, or else on the first stop that can be taken.
    cursor: Option<StopId>,
}

/// The stops that the player can take now.
fn open_stops(view: &View) -> Vec<StopId> {
    let stops = view.town().into_iter().flat_map(|town| town.stops_in(town.row)).map(|stop| stop.id);
    stops.filter(|&stop| view.quote(&Command::Visit { stop }).is_ok()).collect()
}

impl Overview {
    pub fn cursor(&self, view: &View) -> Option<StopId> {
        let town = view.town()?;
        let first = || {
            let (open, last) = (open_stops(view), view.my_path().pop());
            let ahead = open.iter().find(|stop| last.is_some_and(|last| last.column() == stop.column()));
            ahead.or(open.first()).copied().or(last)
        };
        self.cursor.filter(|&stop| town.stop(stop).is_some()).or_else(first).or(Some(town.stops.first()?.id))
    }

    fn stop<'a>(&self, view: &View<'a>) -> Option<&'a Stop> {
        view.town()?.stop(self.cursor(view)?)
    }

    pub fn follow(&mut self, command: &Command) {
        self.cursor = if let Command::Visit { stop } = *command { Some(stop) } else { None };
    }

    /// To the nearest stop that way. A mod's map may have gaps.
    fn move_cursor(&mut self, action: Action, view: &View) {
        let Some((town, from)) = view.town().zip(self.cursor(view)) else { return };
        let is_that_way = |to: &StopId| match action {
            Action::Up => to.row() < from.row(),
            Action::Down => to.row() > from.row(),
            Action::Left => to.row() == from.row() && to.column() < from.column(),
            _ => to.row() == from.row() && to.column() > from.column(),
        };
        let distance = |to: &StopId| (to.row().0.abs_diff(from.row().0), to.column().abs_diff(from.column()));
        self.cursor =
            town.stops.iter().map(|stop| stop.id).filter(is_that_way).min_by_key(distance).or(Some(from));
    }

    pub fn draw_with(&self, canvas: &mut Canvas, area: Rect, messages: &Messages, scene: &Scene) {
        self.draw_offering(&open_stops(&scene.view), canvas, area, messages, scene);
    }

    fn draw_offering(
        &self,
        open: &[StopId],
        canvas: &mut Canvas,
        mut area: Rect,
        messages: &Messages,
        scene: &Scene,
    ) {
        let Some((town, stop)) = scene.view.town().zip(self.stop(&scene.view)) else { return };
        let side = surround::draw(canvas, &mut area, scene);
        let plan = Plan::for_the_map(area, side.is_some(), scene);
        map::draw(canvas, &plan, town, Some(stop.id), open, scene);
        walkers::draw(canvas, &plan, town, None, scene);
        messages.draw(canvas, &mut area);
        area.cut_top(plan.area.height);
        match side {
            Some(side) => details::draw_panel(canvas, side, stop, scene),
            None => details::draw_briefly(canvas, plan.road(scene.view.last_row()), area, stop, scene),
        }
    }
}

impl Pane for Overview {
    /// As a replay shows it, where no stop can be taken.
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.draw_offering(&[], canvas, area, &Messages::default(), scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let (view, mut shortcuts) = (&scene.view, Vec::new());
        let is_choosing = view.stops_left() > 0 && view.may_act() && view.call().is_none();
        if is_choosing {
            let is_open = self.cursor(view).is_some_and(|stop| open_stops(view).contains(&stop));
            shortcuts.push(if is_open { Confirm.called("go-in") } else { Confirm.silent() });
            shortcuts.extend([LeftStop.quiet(), MiddleStop.quiet(), RightStop.quiet()]);
        }
        shortcuts.push(Rules.called("look-closer"));
        shortcuts.extend([Up.quiet(), Down.quiet(), Left.quiet(), Right.quiet()]);
        shortcuts.extend(is_choosing.then(|| Wait.listed().called("pass-the-row")));
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        use Action::*;
        let view = &scene.view;
        let Some(stop) = self.stop(view) else { return Intent::Stay };
        let visit = |stop: &Stop| scene.give(Command::Visit { stop: stop.id });
        match input {
            Input::Act(action @ (Up | Down | Left | Right)) => self.move_cursor(action, view),
            Input::Act(Confirm) => return visit(stop),
            Input::Act(Rules) => return details::guide_to(stop, scene),
            Input::Act(action) => {
                let row = view.town().map_or(TownRow(0), |town| town.row);
                let mut stops = view.town().into_iter().flat_map(|town| town.stops_in(row));
                return stops.find(|stop| key_of(stop.id) == action).map_or(Intent::Stay, visit);
            }
            Input::Pick(Zone::List, id) if StopId(id) == stop.id && open_stops(view).contains(&stop.id) => {
                return visit(stop);
            }
            Input::Pick(Zone::List, id) => self.cursor = Some(StopId(id)),
            _ => {}
        }
        Intent::Stay
    }
}
