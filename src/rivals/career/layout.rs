//! Which robots fight, in what order, and which gadgets go on each.

use arrayvec::ArrayVec;

use super::Manager;
use super::worth::{Appraiser, Worth};
use crate::domain::career::build::OwnedGadget;
use crate::domain::robots::Robot;
use crate::domain::rules::{MOST_SLOTS, TEAM};
use crate::rivals::estimate::{Rough, best, ln};

/// The team in the order in which it goes in, and then one robot that works by day.
const PLACES: usize = TEAM + 1;
/// The share of the day's fights that it can give to the spare robot, and to one of the team.
const DAY_SHARES: [f64; 2] = [0.6, 0.35];
/// Less than this is not worth a slot, or moving a gadget for.
const TRIFLE: f64 = 0.005;
/// The winner stays on, so each step of merit on one robot is worth this much more than the one before.
const STACKING: f64 = 0.15;
const ORDERS: [[usize; TEAM]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub struct Item {
    pub owned: OwnedGadget,
    /// On each of the kit's robots.
    worths: Vec<Worth>,
    /// Which of them it is on now.
    robot: Option<usize>,
}

/// A stable's strongest robots, and the gadgets that it can put on them.
pub struct Kit<'a> {
    pub robots: Vec<&'a Robot>,
    pub items: Vec<Item>,
    pub slots: usize,
}

/// One robot of a layout. Its numbers point into the [`Kit`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub robot: usize,
    pub items: ArrayVec<usize, MOST_SLOTS>,
}

pub type Layout = ArrayVec<Place, PLACES>;

impl<'a> Manager<'a> {
    pub(super) fn kit(&self, appraiser: &Appraiser) -> Kit<'a> {
        let robots: Vec<&Robot> = self.by_power().into_iter().take(PLACES).collect();
        let mut kit = Kit { robots: robots.clone(), items: Vec::new(), slots: self.career.slots as usize };
        if self.method.uses_gadgets {
            for (place, robot) in robots.iter().enumerate() {
                robot.build.gadgets.iter().for_each(|&owned| kit.add(owned, Some(place), appraiser));
            }
            self.me.stable.locker.iter().for_each(|&owned| kit.add(owned, None, appraiser));
        }
        kit
    }
}

impl Kit<'_> {
    pub fn add(&mut self, owned: OwnedGadget, robot: Option<usize>, appraiser: &Appraiser) {
        self.items.push(Item { owned, worths: appraiser.worths(owned, &self.robots), robot });
    }

    /// What an item does beside the match, for the robot at this turn of a layout.
    fn beside_the_match(&self, item: usize, robot: usize, turn: usize) -> f64 {
        let item = &self.items[item];
        let worth = &item.worths[robot];
        let stays = if item.robot == Some(robot) { TRIFLE } else { 0.0 };
        let by_place = match turn < TEAM {
            true => worth.on_the_team + DAY_SHARES[1] * worth.by_day,
            false => DAY_SHARES[0] * worth.by_day,
        };
        by_place + worth.anywhere + stays
    }

    fn wear_of(&self, place: &Place) -> f64 {
        place.items.iter().map(|&item| self.items[item].worths[place.robot].wear).fold(0.0, f64::max)
    }

    fn in_the_ring(&self, item: usize, robot: usize, turn: usize) -> f64 {
        self.items[item].worths[robot].in_the_ring.get(turn).copied().unwrap_or(0.0)
    }

    fn item_merit(&self, item: usize, robot: usize, turn: usize) -> f64 {
        self.in_the_ring(item, robot, turn) + self.beside_the_match(item, robot, turn)
    }

    /// What a robot's gadgets add to it in the ring, less the wear that they need.
    fn edge_of(&self, place: &Place, turn: usize) -> f64 {
        let gains = place.items.iter().map(|&item| self.in_the_ring(item, place.robot, turn));
        (gains.sum::<f64>() - self.wear_of(place)).max(0.0)
    }

    pub fn merit_beside_the_match(&self, layout: &Layout) -> f64 {
        let of_place = |(turn, place): (usize, &Place)| {
            place.items.iter().map(|&item| self.beside_the_match(item, place.robot, turn)).sum::<f64>()
        };
        layout.iter().enumerate().map(of_place).sum()
    }

    pub fn merit(&self, layout: &Layout) -> f64 {
        let mut merit = 0.0;
        for (turn, place) in layout.iter().enumerate() {
            merit += place.items.iter().map(|&item| self.item_merit(item, place.robot, turn)).sum::<f64>();
            if turn < TEAM {
                let robot = self.robots[place.robot];
                let unmended = -ln(1.0 - robot.wear.rough().min(99.0) / 100.0);
                merit += ln(robot.power.rough().max(0.01)) - self.wear_of(place).max(unmended);
                merit += STACKING * self.edge_of(place, turn) * self.edge_of(place, turn);
            }
        }
        merit
    }

    pub fn can_take(&self, place: &Place, item: usize) -> bool {
        let id = self.items[item].owned.id;
        place.items.len() < self.slots && place.items.iter().all(|&other| self.items[other].owned.id != id)
    }

    /// Hands the items out to these robots, always the one that adds most next.
    fn filled(&self, order: impl Iterator<Item = usize>) -> Layout {
        let bare = |robot: usize| Place { robot, items: ArrayVec::new() };
        let mut layout: Layout = order.map(bare).collect();
        let mut offers = Vec::with_capacity(self.items.len() * PLACES);
        for (turn, place) in layout.iter().enumerate() {
            offers.extend(
                (0..self.items.len()).map(|item| (item, turn, self.item_merit(item, place.robot, turn))),
            );
        }
        let (mut wears, mut edges) = ([0.0; PLACES], [0.0; PLACES]);
        loop {
            let net = |&(item, turn, merit): &(usize, usize, f64)| {
                let robot = layout[turn].robot;
                let wear = if turn < TEAM { self.items[item].worths[robot].wear } else { 0.0 };
                let loss = (wear - wears[turn]).max(0.0);
                let gain = self.in_the_ring(item, robot, turn) - loss;
                ((item, turn), merit - loss + STACKING * gain.max(0.0) * (2.0 * edges[turn] + gain))
            };
            let Some(((item, turn), _)) =
                best(offers.iter().map(net)).filter(|&(_, gain)| gain > 2.0 * TRIFLE)
            else {
                return layout;
            };
            let is_taken = self.can_take(&layout[turn], item);
            if is_taken {
                layout[turn].items.push(item);
                wears[turn] = self.wear_of(&layout[turn]);
                edges[turn] = self.edge_of(&layout[turn], turn);
            }
            let is_full = layout[turn].items.len() >= self.slots;
            offers.retain(|&(other, at, _)| {
                !((other == item && (is_taken || at == turn)) || (at == turn && is_full))
            });
        }
    }

    /// The same robots in the same order, with the items that the kit has now.
    pub fn refilled(&self, layout: &Layout) -> Layout {
        self.filled(layout.iter().map(|place| place.robot))
    }

    /// A layout for each order of the strongest robots, and for the best with the spare brought in. Best first.
    pub fn layouts(&self) -> Vec<Layout> {
        let count = self.robots.len();
        let in_order = |order: [usize; TEAM]| {
            self.filled(order.into_iter().chain([TEAM]).filter(|&robot| robot < count))
        };
        let mut layouts: Vec<(Layout, f64)> = Vec::new();
        let add = |layouts: &mut Vec<(Layout, f64)>, layout: Layout| {
            let merit = self.merit(&layout);
            let place = layouts.partition_point(|(_, other)| *other >= merit);
            layouts.insert(place, (layout, merit));
        };
        ORDERS.into_iter().for_each(|order| add(&mut layouts, in_order(order)));
        if count > TEAM {
            let order: Vec<usize> = layouts[0].0.iter().map(|place| place.robot).collect();
            for resting in 0..TEAM {
                let mut order = order.clone();
                order.swap(resting, TEAM);
                add(&mut layouts, self.filled(order.into_iter()));
            }
        }
        layouts.into_iter().map(|(layout, _)| layout).collect()
    }

    pub fn best_layout(&self) -> Layout {
        self.layouts().swap_remove(0)
    }

    /// The most that an item could do on any robot of a layout.
    pub fn promise(&self, item: usize, layout: &Layout) -> f64 {
        let at = |(turn, place): (usize, &Place)| {
            self.item_merit(item, place.robot, turn) - self.items[item].worths[place.robot].wear
        };
        layout.iter().enumerate().map(at).fold(0.0, f64::max)
    }

    pub fn is_spare(&self, item: usize) -> bool {
        self.items[item].robot.is_none()
    }
}
