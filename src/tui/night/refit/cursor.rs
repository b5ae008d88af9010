//! What the refit's cursor can rest on, and how it moves.

use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::session::career::refit::next_opponent;
use crate::session::career::refit::places::Spot;
use crate::tui::keys::Action;
use crate::tui::widgets::turn;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Robot(RobotId),
    Spot(Spot),
}

impl Item {
    pub fn robot(self) -> Option<RobotId> {
        match self {
            Self::Robot(robot) => Some(robot),
            Self::Spot(spot) => spot.robot(),
        }
    }

    pub fn is_mine(self, view: &View) -> bool {
        self.robot().is_none_or(|robot| view.me().robot(robot).is_some())
    }

    /// An empty slot is of interest only to a gadget that is being moved.
    pub fn is_something(self, view: &View) -> bool {
        match self {
            Self::Robot(robot) => view.robot(robot).is_some(),
            Self::Spot(spot) => spot.gadget(view).is_some(),
        }
    }
}

/// The three that the next opponent would field.
pub fn their_team(view: &View) -> Vec<Robot> {
    let bench = next_opponent(view).and_then(|opponent| view.bench_of(opponent));
    bench.map(|bench| bench.robots.to_vec()).unwrap_or_default()
}

/// Everything on the screen, empty places included.
pub struct Items {
    pub mine: Vec<Item>,
    pub locker: Vec<Item>,
    pub theirs: Vec<Item>,
}

impl Items {
    pub fn of(view: &View) -> Self {
        let (slots, locker) = view.career().map_or((0, 0), |career| (career.slots, career.locker));
        let column = |robots: &[Robot]| {
            let mut items = Vec::new();
            for robot in robots {
                items.push(Item::Robot(robot.id));
                items.extend((0..slots as usize).map(|slot| Item::Spot(Spot::Slot(robot.id, slot))));
            }
            items
        };
        Self {
            mine: column(&view.me().robots),
            locker: (0..locker as usize).map(|place| Item::Spot(Spot::Locker(place))).collect(),
            theirs: column(&their_team(view)),
        }
    }

    /// A click names an item by its place among these.
    pub fn all(&self) -> impl Iterator<Item = Item> {
        self.mine.iter().chain(&self.locker).chain(&self.theirs).copied()
    }

    /// With a gadget in hand, up and down go through the `open` places. Left and right go from robot to robot,
    /// to the last open place of each, which is its empty slot if it has one.
    pub fn carry(&self, from: Option<Item>, open: &[Spot], direction: Action) -> Option<Item> {
        let mut stops: Vec<Item> =
            self.all().filter(|&item| open.iter().any(|&spot| item == Item::Spot(spot))).collect();
        let mut place = stops.iter().position(|&item| Some(item) == from);
        if matches!(direction, Action::Left | Action::Right) {
            let by_robot = stops.chunk_by(|one, other| one.robot() == other.robot());
            stops = by_robot.filter_map(|places| places.last().copied()).collect();
            place = stops.iter().position(|item| Some(item.robot()) == from.map(Item::robot));
        }
        let forward = matches!(direction, Action::Down | Action::Right);
        stops.get(turn(place.unwrap_or(0), stops.len(), forward)).copied()
    }

    /// Up and down go round a stable and the locker under it; left and right cross over, or go along the locker.
    pub fn step(&self, from: Item, direction: Action, view: &View) -> Option<Item> {
        let filled = |items: &[Item]| -> Vec<Item> {
            items.iter().copied().filter(|item| item.is_something(view)).collect()
        };
        let along = |items: Vec<Item>, forward| {
            let place = items.iter().position(|&item| item == from)?;
            Some(items[turn(place, items.len(), forward)])
        };
        let is_in_locker = self.locker.contains(&from);
        let (here, across) =
            if from.is_mine(view) { (&self.mine, &self.theirs) } else { (&self.theirs, &self.mine) };
        match direction {
            Action::Left | Action::Right if is_in_locker => {
                along(filled(&self.locker), direction == Action::Right)
            }
            Action::Left | Action::Right => {
                let row = here.iter().position(|&item| item == from)?;
                filled(&across[..across.len().min(row + 1)]).pop()
            }
            _ => {
                let mut ring = filled(here);
                ring.extend(if is_in_locker { Some(from) } else { filled(&self.locker).first().copied() });
                along(ring, direction == Action::Down)
            }
        }
    }
}
