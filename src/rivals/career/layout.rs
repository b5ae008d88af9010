//! Which robots fight and which gadgets go on each, and the changes that lead from one such layout to another.

use arrayvec::ArrayVec;

use super::Manager;
use crate::domain::career::build::OwnedGadget;
use crate::domain::ids::GadgetId;
use crate::domain::robots::Robot;
use crate::domain::rules::{MOST_SLOTS, TEAM};

/// The team, and then one robot in reserve.
pub const PLACES: usize = TEAM + 1;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place<'a> {
    pub robot: &'a Robot,
    pub gadgets: ArrayVec<OwnedGadget, MOST_SLOTS>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Layout<'a> {
    pub places: ArrayVec<Place<'a>, PLACES>,
    pub spares: Vec<OwnedGadget>,
}

/// Where a gadget is, or could go.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    /// One past a robot's last gadget is its empty slot.
    Slot {
        place: usize,
        slot: usize,
    },
    Spare(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// The gadget at the first spot changes places with whatever is at the second.
    Exchange(Spot, Spot),
    /// The robot in reserve fights in the place of this one, with its gadgets.
    Substitute(usize),
    /// Two robots trade all their gadgets, so that a whole build goes to another weapon.
    Trade(usize, usize),
}

impl<'a> Manager<'a> {
    /// The stable as it stands. Gadgets on any robot beyond the reserve are left where they are.
    pub(super) fn layout(&self) -> Layout<'a> {
        let mut robots = self.me.team_with_wrecks();
        robots
            .extend(self.by_power().into_iter().find(|robot| !robots.iter().any(|mate| mate.id == robot.id)));
        Layout::of(robots, self.me.stable.locker.clone())
    }
}

impl<'a> Layout<'a> {
    pub fn of(robots: impl IntoIterator<Item = &'a Robot>, spares: Vec<OwnedGadget>) -> Self {
        let place = |robot: &'a Robot| Place {
            robot,
            gadgets: robot.build.gadgets.iter().copied().take(MOST_SLOTS).collect(),
        };
        Self { places: robots.into_iter().map(place).collect(), spares }
    }

    pub fn team(&self) -> &[Place<'a>] {
        &self.places[..self.places.len().min(TEAM)]
    }

    pub fn at(&self, spot: Spot) -> Option<OwnedGadget> {
        match spot {
            Spot::Slot { place, slot } => self.places.get(place)?.gadgets.get(slot).copied(),
            Spot::Spare(at) => self.spares.get(at).copied(),
        }
    }

    /// Each that has a gadget.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<'a, '_> {
        let slots = |(place, one): (usize, &Place)| {
            (0..one.gadgets.len()).map(move |slot| Spot::Slot { place, slot })
        };
        self.places.iter().enumerate().flat_map(slots).chain((0..self.spares.len()).map(Spot::Spare))
    }

    pub fn spot_of(&self, gadget: GadgetId) -> Option<Spot> {
        self.spots().find(|&spot| self.at(spot).is_some_and(|owned| owned.id == gadget))
    }

    /// The first empty slot of each robot that has one.
    pub fn gaps(&self, slots: usize) -> impl Iterator<Item = Spot> + use<'a, '_> {
        let gap = move |(place, one): (usize, &Place)| {
            (one.gadgets.len() < slots).then_some(Spot::Slot { place, slot: one.gadgets.len() })
        };
        self.places.iter().enumerate().filter_map(gap)
    }

    /// Puts a gadget there, or none, and gives back what was there.
    pub fn put(&mut self, spot: Spot, gadget: Option<OwnedGadget>) -> Option<OwnedGadget> {
        let before = self.at(spot);
        match (spot, gadget) {
            (Spot::Slot { place, slot }, _) => {
                let gadgets = &mut self.places[place].gadgets;
                match (gadget, before) {
                    (Some(gadget), Some(_)) => gadgets[slot] = gadget,
                    (Some(gadget), None) => gadgets.push(gadget),
                    (None, _) => drop(gadgets.pop_at(slot)),
                }
            }
            (Spot::Spare(at), Some(gadget)) if before.is_some() => self.spares[at] = gadget,
            (Spot::Spare(_), Some(gadget)) => self.spares.push(gadget),
            (Spot::Spare(at), None) => drop(before.map(|_| self.spares.remove(at))),
        }
        before
    }

    pub fn with(&self, spot: Spot, gadget: Option<OwnedGadget>) -> Self {
        let mut layout = self.clone();
        layout.put(spot, gadget);
        layout
    }

    /// `None` if a robot would have two of one gadget.
    pub fn after(&self, change: Change) -> Option<Self> {
        let mut layout = self.clone();
        match change {
            Change::Exchange(from, to) => {
                let displaced = layout.put(to, self.at(from));
                layout.put(from, displaced);
            }
            Change::Substitute(place) => {
                layout.places[place].robot = self.places[TEAM].robot;
                layout.places[TEAM].robot = self.places[place].robot;
            }
            Change::Trade(one, other) => {
                layout.places[one].gadgets = self.places[other].gadgets.clone();
                layout.places[other].gadgets = self.places[one].gadgets.clone();
            }
        }
        let has_twins = |one: &Place| {
            (1..one.gadgets.len())
                .any(|at| one.gadgets[..at].iter().any(|other| other.id == one.gadgets[at].id))
        };
        (!layout.places.iter().any(has_twins)).then_some(layout)
    }

    /// Every single change. `is_ordered` says whether the order of a robot's slots matters with this gadget in them.
    pub fn changes(
        &self,
        slots: usize,
        locker: usize,
        is_ordered: impl Fn(OwnedGadget) -> bool,
    ) -> Vec<Change> {
        let holder = |spot| if let Spot::Slot { place, .. } = spot { Some(place) } else { None };
        let spots: Vec<Spot> = self.spots().collect();
        let mut changes = Vec::new();
        for (at, &from) in spots.iter().enumerate() {
            let matters = holder(from)
                .is_some_and(|place| self.places[place].gadgets.iter().any(|&owned| is_ordered(owned)));
            let others = spots[at + 1..].iter().copied().filter(|&to| holder(to) != holder(from) || matters);
            let gaps = self.gaps(slots).filter(|&to| holder(to) != holder(from));
            let away = (holder(from).is_some() && self.spares.len() < locker)
                .then_some(Spot::Spare(self.spares.len()));
            changes.extend(others.chain(gaps).chain(away).map(|to| Change::Exchange(from, to)));
        }
        changes.extend((0..TEAM).filter(|_| self.places.len() > TEAM).map(Change::Substitute));
        changes.extend(
            (0..self.team().len()).flat_map(|one| (0..one).map(move |other| Change::Trade(one, other))),
        );
        changes
    }
}
