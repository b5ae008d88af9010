//! The refit: both stables, the locker, and the chance of the match as gadgets move.

mod board;
mod cursor;
mod lesson;
mod notes;
pub(super) mod picker;
mod shop;
pub(super) mod stable;

use ratatui::layout::Rect;

use crate::domain::command::{Command, Verb};
use crate::domain::ids::PlayerId;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::refit::lessons::Idea;
use crate::session::career::refit::places::{self, Placement, Spot};
use crate::session::career::refit::{Forecasts, best_spare, changes, idle_spare};
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Input, Prominence, Shortcut, Zone};
use crate::tui::pane::{Intent, Pane, Scene};
use crate::tui::widgets::turn;
use board::Board;
use cursor::{Item, Items};
use shop::Shop;

#[derive(Default)]
pub struct RefitPane {
    /// Where the player has put the cursor. Until they do, it goes to whatever needs fitting.
    cursor: Option<Item>,
    /// Where the gadget that is being moved comes from.
    held: Option<Spot>,
    last_filled: Option<Spot>,
    /// The night shop, while it is open.
    shop: Option<Shop>,
    has_just_opened_the_shop: bool,
    /// `None` for a player who wants no hints.
    read_as_far_as: Option<Idea>,
    /// Whose refit it is, and their chance before they changed anything.
    start: Option<(PlayerId, Option<Rate>)>,
    forecasts: Forecasts,
}

const DIRECTIONS: [Action; 4] = [Action::Up, Action::Down, Action::Left, Action::Right];

fn first_robot(view: &View) -> Option<Item> {
    view.me().robots.first().map(|robot| Item::Robot(robot.id))
}

impl RefitPane {
    pub fn new(gives_hints: bool) -> Self {
        Self { read_as_far_as: gives_hints.then(Idea::default), ..Self::default() }
    }

    fn cursor(&self, view: &View) -> Option<Item> {
        if self.held.is_some() {
            return self.cursor;
        }
        let exists = |item: &Item| item.is_something(view);
        if let Some(item) = self.cursor.filter(exists) {
            return Some(item);
        }
        if self.is_being_read_to(view) {
            return None;
        }
        let newest = view.me().stable.locker.len().checked_sub(1).map(Spot::Locker);
        let idle = idle_spare(view, &self.forecasts).map(|(spare, _)| spare);
        let next = || self.last_filled.map(|filled| best_spare(view, &self.forecasts).unwrap_or(filled));
        let waiting = idle.or_else(next).or(newest).map(Item::Spot);
        // A robot is picked only to change its weapon.
        let first_fitted = || {
            let robot = view.me().robots.first().filter(|_| !view.offers(Verb::SetWeapon));
            robot.map(|robot| Item::Spot(Spot::Slot(robot.id, 0)))
        };
        waiting.or_else(first_fitted).filter(exists).or_else(|| first_robot(view))
    }

    fn chance_at_the_start(&self, view: &View) -> Option<Rate> {
        self.start.filter(|&(player, _)| player == view.me().id)?.1
    }

    /// Where the gadget under the cursor is, if it is one of this player's.
    fn own_gadget(&self, view: &View) -> Option<Spot> {
        match self.cursor(view).filter(|item| item.is_mine(view))? {
            Item::Spot(spot) => Some(spot),
            Item::Robot(_) => None,
        }
    }

    fn placements(&self, view: &View) -> Vec<Placement> {
        self.held.map(|from| places::placements(from, view, &self.forecasts)).unwrap_or_default()
    }

    fn idea(&self, view: &View) -> Option<Idea> {
        self.read_as_far_as?.due(view, &self.forecasts)
    }

    /// Whether a lesson has a next one, and the shop is still kept out of the way.
    fn is_teaching(&self, view: &View) -> bool {
        self.idea(view).is_some_and(|idea| idea != Idea::Ready)
    }

    /// Whether the lesson asks for nothing but reading. There is no cursor then, and Enter reads on.
    fn is_being_read_to(&self, view: &View) -> bool {
        matches!(self.idea(view), Some(Idea::Weapons | Idea::Opponent))
    }

    fn read_on(&mut self, view: &View) {
        self.read_as_far_as = self.idea(view).map(Idea::next);
        self.cursor = None;
    }

    fn open_the_shop(&mut self, place: usize) {
        self.shop = Some(Shop::at(place));
        self.has_just_opened_the_shop = true;
    }

    /// The cursor goes to a better place if there is one, so that the usual move takes two keys.
    fn pick_up(&mut self, from: Spot, view: &View) {
        let to = places::suggested(from, view, &self.forecasts).map_or(from, |better| better.to);
        (self.held, self.cursor) = (Some(from), Some(Item::Spot(to)));
    }

    /// Anywhere that it cannot go, it goes back.
    fn put_down(&mut self, onto: Option<Item>, view: &View) -> Intent {
        let placement = self.placements(view).into_iter().find(|place| Some(Item::Spot(place.to)) == onto);
        let from = self.held.take();
        let Some(Placement { to, command, .. }) = placement else {
            self.cursor = from.map(Item::Spot);
            return Intent::Stay;
        };
        self.cursor = to.robot().is_none().then_some(Item::Spot(to));
        self.last_filled = Some(to);
        command.into()
    }

    fn carry(&mut self, from: Spot, input: Input, view: &View) -> Intent {
        let items = Items::of(view);
        match input {
            Input::Act(Action::Confirm) => self.put_down(self.cursor, view),
            Input::Act(Action::Back) => self.put_down(None, view),
            Input::Pick(Zone::List, place) => self.put_down(items.all().nth(place as usize), view),
            Input::Act(direction) if DIRECTIONS.contains(&direction) => {
                let mut open: Vec<Item> =
                    self.placements(view).iter().map(|place| Item::Spot(place.to)).collect();
                open.push(Item::Spot(from));
                let open: Vec<Item> = items.all().filter(|item| open.contains(item)).collect();
                let place = open.iter().position(|&item| Some(item) == self.cursor).unwrap_or(0);
                let forward = matches!(direction, Action::Down | Action::Right);
                self.cursor = open.get(turn(place, open.len(), forward)).copied();
                Intent::Stay
            }
            _ => Intent::Stay,
        }
    }

    fn choose(&mut self, scene: &Scene) -> Intent {
        let Scene { view, text, .. } = scene;
        match self.cursor(view).filter(|item| item.is_mine(view)) {
            Some(Item::Robot(_)) if !view.offers(Verb::SetWeapon) => {}
            Some(Item::Robot(robot)) => {
                let robot = view.me().robot(robot);
                return picker::ask(
                    robot.and_then(|robot| changes::weapons(robot, view, &self.forecasts, text)),
                );
            }
            Some(Item::Spot(spot)) => self.pick_up(spot, view),
            None => {}
        }
        Intent::Stay
    }

    /// A click picks a gadget up at once, since that costs nothing. A robot takes a second one.
    fn click(&mut self, place: u32, scene: &Scene) -> Intent {
        let view = &scene.view;
        let clicked = Items::of(view).all().nth(place as usize).filter(|item| item.is_something(view));
        let Some(item) = clicked else { return Intent::Stay };
        let was_chosen = self.cursor.replace(item) == Some(item);
        if was_chosen || matches!(item, Item::Spot(_)) { self.choose(scene) } else { Intent::Stay }
    }

    fn ready(&mut self, scene: &Scene) -> Intent {
        // The next refit may be another person's, on this same pane.
        (self.cursor, self.last_filled, self.shop) = (None, None, None);
        match changes::before_ready(&scene.view, &self.forecasts, scene.text) {
            Some(question) => picker::suggest(question, 1),
            None => Command::Ready {}.into(),
        }
    }

    fn browse(&mut self, input: Input, scene: &Scene) -> Intent {
        let Some(shop) = &mut self.shop else { return Intent::Stay };
        let intent = shop.handle(input, &self.forecasts, scene);
        match (&intent, input) {
            // Back to the stable, where the cursor finds the new gadget.
            (Intent::Go(_), _) => (self.shop, self.cursor, self.last_filled) = (None, None, None),
            (Intent::Open(_), _) => (self.cursor, self.last_filled) = (None, None),
            (_, Input::Act(Action::Next | Action::Back)) => self.shop = None,
            _ => {}
        }
        intent
    }

    fn act(&mut self, action: Action, scene: &Scene) -> Intent {
        let Scene { view, text, .. } = scene;
        match action {
            Action::Confirm if self.cursor(view).is_none() => self.read_on(view),
            Action::Confirm => return self.choose(scene),
            Action::Weapon => return picker::ask(changes::all_weapons(view, &self.forecasts, text)),
            Action::Bench => return picker::ask(changes::line_ups(view, &self.forecasts, text)),
            Action::Tune => return picker::ask(changes::all_tunings(view, &self.forecasts, text)),
            Action::Remove => {
                let fitted = self.own_gadget(view).and_then(|spot| spot.robot().zip(spot.gadget(view)));
                if let Some((robot, gadget)) = fitted {
                    self.cursor = Some(Item::Spot(Spot::Locker(view.me().stable.locker.len())));
                    return Command::RemoveGadget { robot, gadget: gadget.id }.into();
                }
            }
            Action::Next if self.is_teaching(view) => self.read_on(view),
            Action::Next => self.open_the_shop(0),
            direction if DIRECTIONS.contains(&direction) => {
                let from = self.cursor(view);
                let to = from.and_then(|from| Items::of(view).step(from, direction, view));
                self.cursor = to.or(from).or_else(|| first_robot(view));
            }
            _ => {}
        }
        Intent::Stay
    }

    /// What can be done with whatever is under the cursor, the likeliest first.
    fn board_shortcuts(&self, view: &View) -> Vec<Shortcut> {
        use Action::*;
        let is_teaching = self.is_teaching(view);
        let gadget = self.own_gadget(view);
        let is_on_my_robot = gadget.is_none() && self.cursor(view).is_some_and(|item| item.is_mine(view));
        let mut first = Vec::from_iter(gadget.map(|_| Confirm.called("pick-up")));
        first.extend((is_on_my_robot && view.offers(Verb::SetWeapon)).then(|| Confirm.called("swap-weapon")));
        match self.cursor(view) {
            _ if !is_teaching => {
                first.extend(view.offers(Verb::BuyGadget).then(|| Next.listed().called("night-shop")))
            }
            Some(_) => first.push(Next.called("next-idea")),
            None => first.extend([Confirm.called("next-idea"), Next.silent()]),
        }

        let others = [
            (Verb::SetWeapon, true, Weapon.called("all-weapons")),
            (Verb::TuneGadget, !changes::tunable(view).is_empty(), Tune.shown()),
            (Verb::RemoveGadget, gadget.and_then(Spot::robot).is_some(), Remove.called("take-off")),
            (Verb::SellGadget, !view.me().stable.locker.is_empty(), Sell.shown()),
            (Verb::LineUp, changes::has_a_reserve(view), Bench.listed().called("name-team")),
            (Verb::HireCrew, changes::price_of_a_hand(view).is_some(), Hire.listed().called("hire-crew")),
        ];
        let of_use = others.into_iter().filter(|&(verb, is_of_use, _)| view.offers(verb) && is_of_use);
        let mut others: Vec<Shortcut> = of_use.map(|(.., shortcut)| shortcut).collect();
        if is_teaching {
            others.iter_mut().for_each(|shortcut| shortcut.prominence = Prominence::Listed);
        }
        [first, others].concat()
    }
}

impl Pane for RefitPane {
    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene) {
        match &self.shop {
            Some(shop) => shop.draw(canvas, area, &self.forecasts, scene),
            None => Board::new(self, scene).draw(canvas, area),
        }
    }

    fn shortcuts(&self, scene: &Scene) -> Vec<Shortcut> {
        let mut shortcuts = match (&self.shop, self.held) {
            (Some(_), _) => Shop::shortcuts(&scene.view),
            (None, Some(_)) => vec![Action::Confirm.called("put-here"), Action::Back.called("put-back")],
            (None, None) => self.board_shortcuts(&scene.view),
        };
        if self.held.is_none() {
            let ready = Action::Ready.called("ready");
            shortcuts.push(Shortcut { prominence: Prominence::Pinned, ..ready });
        }
        shortcuts.extend([
            Action::Up.quiet(),
            Action::Down.quiet(),
            Action::Left.silent(),
            Action::Right.silent(),
        ]);
        shortcuts
    }

    fn handle(&mut self, input: Input, scene: &Scene) -> Intent {
        let Scene { view, text, .. } = scene;
        if self.start.is_none_or(|(player, _)| player != view.me().id) {
            self.start = Some((view.me().id, self.forecasts.now(view)));
        }
        if let Some(from) = self.held {
            return self.carry(from, input, view);
        }
        match input {
            Input::Act(Action::Ready) => return self.ready(scene),
            Input::Act(Action::Sell) => return picker::ask(changes::sales(view, text)),
            Input::Act(Action::Hire) => return picker::ask(changes::hiring(view, text)),
            _ if self.shop.is_some() => return self.browse(input, scene),
            Input::Act(action) => return self.act(action, scene),
            Input::Pick(Zone::List, place) => return self.click(place, scene),
            Input::Pick(Zone::SecondList, place) => self.open_the_shop(place as usize),
            _ => {}
        }
        Intent::Stay
    }

    fn take_flourish(&mut self, _: &View) -> bool {
        std::mem::take(&mut self.has_just_opened_the_shop)
    }
}
