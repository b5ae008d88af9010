//! A Career's day: the map of the town, the stop that the player is at, and their stable.

pub mod building;
mod counter;
mod details;
mod grid;
mod map;
mod overview;
mod plan;
mod prose;
mod stable;
mod streets;
mod surround;
#[cfg(test)]
mod tests;
mod walkers;

use ratatui::layout::Rect;

use counter::CounterPage;
use overview::Overview;
use stable::StablePage;
use surround::Messages;
pub use walkers::Walk;

use super::canvas::{Canvas, Cut};
use super::career::division::Division;
use super::chrome::{Header, Mode};
use super::day::{Day, Told};
use super::keys::{Action, Input, Prominence, Shortcut};
use super::pane::{Intent, Pane, Scene};
use super::ui::Ui;
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::session::aftermath::Aftermath;
use crate::session::career::town::{Counter, Hint};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Map,
    Counter,
    Stable,
    Division,
}

#[derive(Default)]
pub struct TownPane {
    page: Page,
    overview: Overview,
    counter: CounterPage,
    stable: StablePage,
    division: Division,
}

/// Where the game goes on. The other pages are only looked at.
fn home(view: &View) -> Page {
    match view.town() {
        // The season is of release 2, or has had no day yet.
        None => Page::Division,
        _ if view.is_over() => Page::Division,
        _ if view.call().is_some() && view.may_act() => Page::Counter,
        _ => Page::Map,
    }
}

impl TownPane {
    fn page(&self, view: &View) -> Page {
        match self.page {
            Page::Counter => home(view),
            Page::Map if view.town().is_none() => Page::Division,
            page => page,
        }
    }

    fn pane(&self, view: &View) -> &dyn Pane {
        match self.page(view) {
            Page::Map => &self.overview,
            Page::Counter => &self.counter,
            Page::Stable => &self.stable,
            Page::Division => &self.division,
        }
    }

    /// Turns to the page that this input asks for, whichever was on show.
    pub fn open(&mut self, input: Input) {
        self.page = match input {
            Input::Act(Action::Stable) => Page::Stable,
            Input::Act(Action::Division) => Page::Division,
            _ => Page::Map,
        };
    }

    /// Asking for the page that is on show leaves it.
    fn turn_to(&mut self, page: Page, view: &View) -> Intent {
        self.page = if self.page(view) == page { home(view) } else { page };
        Intent::Stay
    }
}

impl Pane for TownPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        self.pane(&scene.view).draw(canvas, area, scene);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let (view, page) = (&scene.view, self.page(&scene.view));
        let mut shortcuts = self.pane(view).shortcuts(scene);
        shortcuts.extend((page != home(view)).then(|| Back.shortcut(Prominence::Pinned).called("back")));
        for (action, leads_to) in
            [(Town.shown(), Page::Map), (Stable.shown(), Page::Stable), (Division.shown(), Page::Division)]
        {
            match leads_to {
                Page::Map if view.town().is_none() => {}
                _ if leads_to == page => shortcuts.push(action.action.silent()),
                _ => shortcuts.push(action),
            }
        }
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let view = &scene.view;
        match (input, self.page(view)) {
            (Input::Act(Action::Town), _) => self.turn_to(Page::Map, view),
            (Input::Act(Action::Stable), _) => self.turn_to(Page::Stable, view),
            (Input::Act(Action::Division), _) => self.turn_to(Page::Division, view),
            (Input::Act(Action::Back), page) if page != home(view) => self.turn_to(page, view),
            (_, Page::Map) => self.overview.handle(input, scene),
            (_, Page::Counter) => self.counter.handle(input, scene),
            (_, Page::Stable) => self.stable.handle(input, scene),
            (_, Page::Division) => self.division.handle(input, scene),
        }
    }
}

impl Day for TownPane {
    fn draw_top(&self, canvas: &mut Canvas, area: &mut Rect, header: &dyn Header, _: Option<Mode>) {
        header.draw(canvas, area.cut_top(1));
    }

    fn draw_in_play(&self, canvas: &mut Canvas, mut area: Rect, told: &Told, scene: &Scene, ui: &Ui) {
        let (view, page) = (&scene.view, self.page(&scene.view));
        let looking_at = self.overview.cursor(view).filter(|_| page == Page::Map);
        let hint = Hint::due(&ui.settings, scene.steps, looking_at, view).filter(|_| page == home(view));
        let messages = Messages::of(told, hint, scene);
        match page {
            Page::Map => self.overview.draw_with(canvas, area, &messages, scene),
            Page::Counter => self.counter.draw_with(canvas, area, &messages, scene),
            Page::Stable | Page::Division => {
                messages.draw(canvas, &mut area);
                self.draw(canvas, area, scene);
            }
        }
    }

    fn take_in(&mut self, aftermath: &Aftermath, steps: &[Step], view: &View) {
        let moves_on = |event: &Event| matches!(event, Event::RowClosed { .. } | Event::TownOpened { .. });
        let is_a_move =
            |step: &Step| step.is_by(view.me().id) && !matches!(step.command, Command::RenameRobot { .. });
        if aftermath.starts_afresh() || steps.iter().flat_map(|step| &step.events).any(moves_on) {
            *self = Self::default();
        } else if steps.iter().any(is_a_move) {
            self.counter.follow_a_move(view);
        } else if !steps.is_empty() {
            return;
        }
        self.page = home(view);
    }

    fn sequel(&self, scene: &Scene) -> Option<Command> {
        let counter = Counter::of(&scene.view, scene.text).filter(|_| scene.view.may_act())?;
        counter.is_done().then_some(Command::Leave {})
    }

    fn show_standings(&mut self) {
        self.page = Page::Division;
    }

    fn follow(&mut self, command: &Command, scene: &Scene) {
        self.overview.follow(command);
        self.counter.follow(command, scene);
        self.page = home(&scene.view);
    }

    fn is_short_of_rows(&self) -> bool {
        true
    }

    fn chains_choices(&self) -> bool {
        true
    }
}
