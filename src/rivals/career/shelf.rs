//! A quick measure of gadgets, for the town and the winter: each at its best, against the least that has a slot.

use super::Manager;
use super::worth::Appraiser;
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::best;

/// The share of a gadget's worth that it has as a spare, for another opponent or a later slot.
const AS_A_SPARE: f64 = 0.1;
/// Not every gadget can have the place that suits it best.
const CROWDING: f64 = 0.85;

pub struct Shelf<'m, 'a> {
    manager: &'m Manager<'a>,
    appraiser: Option<Appraiser<'m, 'a>>,
    model: Option<&'a Robot>,
    /// The stable's own, each with its worth and the robot that has it. The best come first.
    pub items: Vec<(OwnedGadget, f64, Option<&'a Robot>)>,
}

impl<'a> Manager<'a> {
    /// `days` are those on which the gadgets will earn.
    pub(super) fn shelf(&self, days: f64) -> Shelf<'_, 'a> {
        let appraiser = self.appraiser(days).filter(|_| self.method.uses_gadgets);
        let mut shelf =
            Shelf { manager: self, appraiser, model: self.by_power().first().copied(), items: Vec::new() };
        shelf.items =
            self.me.gadgets().into_iter().map(|(owned, robot)| (owned, shelf.worth(owned), robot)).collect();
        shelf.items.arrange_by(|one, other| other.1.total_cmp(&one.1));
        shelf
    }
}

impl Shelf<'_, '_> {
    pub fn worth(&self, gadget: OwnedGadget) -> f64 {
        let Some((appraiser, model)) = self.appraiser.as_ref().zip(self.model) else { return 0.0 };
        let worth = appraiser.worths(gadget, &[model])[0];
        let in_the_ring = worth.in_the_ring.into_iter().fold(0.0, f64::max) - worth.wear;
        CROWDING * (in_the_ring + worth.on_the_team + worth.anywhere + worth.by_day / 3.0).max(0.0)
    }

    /// The worth of the gadget that a new one would push off the team.
    fn bar(&self) -> f64 {
        let slots = TEAM * self.manager.career.slots as usize;
        slots.checked_sub(1).map_or(f64::MAX, |last| self.items.get(last).map_or(0.0, |item| item.1))
    }

    pub fn gain_from(&self, gadget: OwnedGadget) -> f64 {
        let worth = self.worth(gadget);
        (worth - self.bar()).max(0.0) + AS_A_SPARE * worth
    }

    /// What the stable loses with the item at this place.
    pub fn loss_of(&self, place: usize) -> f64 {
        let slots = TEAM * self.manager.career.slots as usize;
        let (worth, next_best) = (self.items[place].1, self.items.get(slots).map_or(0.0, |item| item.1));
        (worth - next_best).max(0.0) + AS_A_SPARE * worth
    }

    /// The sale of its worst spare, if the locker is full.
    pub fn making_room(&self) -> Option<Command> {
        let Manager { me, career, .. } = self.manager;
        let spares = self.items.iter().filter(|(_, _, robot)| robot.is_none());
        let (gadget, _) = best(spares.map(|(owned, worth, _)| (owned.id, -worth)))?;
        (me.stable.locker.len() >= career.locker as usize).then_some(Command::SellGadget { gadget })
    }
}
