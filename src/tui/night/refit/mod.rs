//! The refit: both stables, the locker, and the grid as gadgets move.

mod board;
mod cursor;
mod lesson;
mod notes;
mod odds;
pub mod picker;
mod sets;
pub mod stable;

use ratatui::layout::Rect;

use crate::domain::command::{Command, Verb};
use crate::domain::ids::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::aids::advice;
use crate::session::career::refit::changes;
use crate::session::career::refit::dry_runs::DryRuns;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::{self, Placement, Spot};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Prominence, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use board::Board;
use cursor::{Item, Items};

#[derive(Default)]
pub struct RefitPane {
    /// In a replay, where it has no cursor and no buttons.
    is_watched: bool,
    /// Where the player has put the cursor. Until they do, it is on the first spare.
    cursor: Option<Item>,
    /// Where the gadget that is being moved comes from.
    held: Option<Spot>,
    last_filled: Option<Spot>,
    gives_hints: bool,
    /// Whose refit it is, and what the aids gave them before they changed anything.
    start: Option<(PlayerId, Option<Rate>)>,
    has_just_run: bool,
}

const DIRECTIONS: [Action; 4] = [Action::Up, Action::Down, Action::Left, Action::Right];

impl RefitPane {
    pub fn new(gives_hints: bool) -> Self {
        Self { gives_hints, ..Self::default() }
    }

    pub fn watched() -> Self {
        Self { is_watched: true, ..Self::default() }
    }

    fn cursor(&self, Scene { view, aids, .. }: &Scene) -> Option<Item> {
        if self.held.is_some() || self.is_watched {
            return self.cursor;
        }
        let exists = |item: &Item| item.is_something(view);
        let suggested = || advice::best_spare(view, *aids).map(|(spare, _)| spare);
        let spot = || suggested().or(places::spares(view).next()).or(self.last_filled);
        let first = || Items::of(view).all().find(exists);
        self.cursor.filter(exists).or_else(|| spot().map(Item::Spot).filter(exists)).or_else(first)
    }

    fn chance_at_the_start(&self, view: &View) -> Option<Rate> {
        self.start.filter(|&(player, _)| player == view.me().id)?.1
    }

    /// Where the gadget under the cursor is, if it is one of this player's.
    fn own_gadget(&self, scene: &Scene) -> Option<Spot> {
        match self.cursor(scene).filter(|item| item.is_mine(&scene.view))? {
            Item::Spot(spot) => Some(spot),
            Item::Robot(_) => None,
        }
    }

    fn placements(&self, scene: &Scene) -> Vec<Placement> {
        self.held.map(|from| places::placements(from, &scene.view, scene.aids)).unwrap_or_default()
    }

    fn idea(&self, view: &View) -> Option<Idea> {
        Idea::due(view).filter(|_| self.gives_hints)
    }

    /// A spare goes to the team's first empty slot, else to its first of all, and any other gadget stays. The aids know better places.
    fn pick_up(&mut self, scene: &Scene) -> Intent {
        let (Scene { view, aids, .. }, Some(from)) = (scene, self.own_gadget(scene)) else {
            return Intent::Stay;
        };
        let placements = places::placements(from, view, *aids);
        if placements.is_empty() && view.is_pinned() {
            return Intent::Refuse(Refusal::Pinned.into());
        }
        let fights_tonight = |robot| view.me().team().iter().any(|mate| mate.id == robot);
        let mut on_the_team = placements
            .iter()
            .filter(|place| from.robot().is_none() && place.to.robot().is_some_and(fights_tonight));
        let gap = on_the_team.clone().find(|place| place.replacing.is_none()).or(on_the_team.next());
        let to = advice::place_for(from, view, *aids).or(gap.cloned()).map_or(from, |place| place.to);
        (self.held, self.cursor) = (Some(from), Some(Item::Spot(to)));
        Intent::Stay
    }

    /// Anywhere that it cannot go, it goes back.
    fn put_down(&mut self, onto: Option<Item>, scene: &Scene) -> Intent {
        let placement = self.placements(scene).into_iter().find(|place| Some(Item::Spot(place.to)) == onto);
        let from = self.held.take();
        let Some(Placement { to, command, .. }) = placement else {
            self.cursor = from.map(Item::Spot);
            return Intent::Stay;
        };
        // After a spare comes the next spare.
        self.cursor = from.and_then(Spot::robot).map(|_| Item::Spot(to));
        self.last_filled = Some(to);
        command.into()
    }

    fn carry(&mut self, from: Spot, input: Input, scene: &Scene) -> Intent {
        let items = Items::of(&scene.view);
        match input {
            Input::Act(Action::Confirm) => self.put_down(self.cursor, scene),
            Input::Act(Action::Back) => self.put_down(None, scene),
            Input::Pick(Zone::List, place) => self.put_down(items.all().nth(place as usize), scene),
            Input::Act(direction) if DIRECTIONS.contains(&direction) => {
                let open: Vec<Spot> =
                    self.placements(scene).iter().map(|place| place.to).chain([from]).collect();
                self.cursor = items.carry(self.cursor, &open, direction);
                Intent::Stay
            }
            _ => Intent::Stay,
        }
    }

    /// A click picks a gadget up at once, since that costs nothing.
    fn click(&mut self, place: u32, scene: &Scene) -> Intent {
        let view = &scene.view;
        let clicked = Items::of(view).all().nth(place as usize).filter(|item| item.is_something(view));
        let Some(item) = clicked else { return Intent::Stay };
        self.cursor = Some(item);
        self.pick_up(scene)
    }

    fn take_off(&mut self, scene: &Scene) -> Intent {
        let view = &scene.view;
        let fitted = self.own_gadget(scene).and_then(|spot| spot.robot().zip(spot.gadget(view)));
        let Some((robot, gadget)) = fitted else { return Intent::Stay };
        let command = Command::RemoveGadget { robot, gadget: gadget.id };
        if view.quote(&command).is_ok() {
            self.cursor = Some(Item::Spot(Spot::Locker(view.me().stable.locker.len())));
        }
        command.into()
    }

    fn ready(&mut self, scene: &Scene) -> Intent {
        // The next refit may be another person's, on this same pane.
        (self.cursor, self.last_filled) = (None, None);
        match changes::before_ready(&scene.view, scene.aids, scene.text) {
            Some(question) => picker::suggest(question, 1),
            None => Command::Ready {}.into(),
        }
    }

    fn act(&mut self, action: Action, scene: &Scene) -> Intent {
        let Scene { view, text, aids, .. } = scene;
        match action {
            Action::Confirm => self.pick_up(scene),
            Action::Remove => self.take_off(scene),
            Action::Ready => self.ready(scene),
            Action::Bench => picker::ask(changes::line_ups(view, *aids, text)),
            Action::Sell => picker::ask(changes::sales(view, text)),
            Action::Rules => sets::guide(scene),
            Action::Undo => Command::Undo {}.into(),
            Action::DryRun => {
                let is_known = DryRuns::is_known(view, scene.steps);
                self.has_just_run = is_known || view.quote(&Command::DryRun {}).is_ok();
                if is_known { Intent::Stay } else { Command::DryRun {}.into() }
            }
            direction if DIRECTIONS.contains(&direction) => {
                let from = self.cursor(scene);
                self.cursor = from.and_then(|from| Items::of(view).step(from, direction, view)).or(from);
                Intent::Stay
            }
            _ => Intent::Stay,
        }
    }

    /// What can be done with an empty hand. What has not been taught yet stays out of the footer.
    fn board_shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let (view, gadget) = (&scene.view, self.own_gadget(scene));
        let once_taught = |idea: Idea, shortcut: Shortcut| match idea.is_known_by(self.idea(view)) {
            true => shortcut,
            false => Shortcut { prominence: Prominence::Listed, ..shortcut },
        };
        // With none left, the key says why nothing happens.
        let dry_run = if view.dry_runs_left() > 0 {
            once_taught(Idea::DryRun, DryRun.shown())
        } else {
            DryRun.silent()
        };
        let all = [
            (Verb::FitGadget, gadget.is_some(), Confirm.called("pick-up")),
            (Verb::DryRun, view.opponent().is_some(), dry_run),
            (Verb::Undo, !view.me().stable.undo.is_empty(), Undo.shown()),
            (
                Verb::RemoveGadget,
                gadget.and_then(Spot::robot).is_some(),
                once_taught(Idea::Grid, Remove.called("take-off")),
            ),
            (Verb::SellGadget, !view.me().stable.locker.is_empty(), once_taught(Idea::Grid, Sell.shown())),
            (Verb::LineUp, changes::has_a_reserve(view), Bench.listed().called("name-team")),
        ];
        let of_use = all.into_iter().filter(|&(verb, is_of_use, _)| view.offers(verb) && is_of_use);
        let ready = Shortcut { prominence: Prominence::Pinned, ..Ready.called("ready") };
        let read = once_taught(Idea::DryRun, Rules.called("read-sets"));
        of_use.map(|(.., shortcut)| shortcut).chain([read, ready]).collect()
    }
}

impl Pane for RefitPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        Board::new(self, scene).draw(canvas, area);
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        use Action::*;
        let (mut shortcuts, across) = match self.held {
            Some(_) => {
                (vec![Confirm.called("put-here"), Back.called("put-back")], Right.called("other-robot"))
            }
            None => (self.board_shortcuts(scene), Right.silent()),
        };
        shortcuts.extend([Up.quiet(), Down.quiet(), Left.silent(), across]);
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let view = &scene.view;
        if self.start.is_none_or(|(player, _)| player != view.me().id) {
            self.start = Some((view.me().id, scene.aids.now(view)));
        }
        match (self.held, input) {
            (Some(from), _) => self.carry(from, input, scene),
            (None, Input::Act(action)) => self.act(action, scene),
            (None, Input::Pick(Zone::List, place)) => self.click(place, scene),
            (None, _) => Intent::Stay,
        }
    }

    fn take_flourish(&mut self, _: &View) -> bool {
        std::mem::take(&mut self.has_just_run)
    }
}
