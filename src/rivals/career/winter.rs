//! The winter's choices.

use super::Manager;
use crate::domain::career::winter::Heir;
use crate::domain::command::Command;
use crate::domain::rules::{TEAM, WinterPerk};
use crate::rivals::estimate::{Rough, best};
use crate::rivals::rolls::Topic;

/// The days of the next season that it counts on, for a gadget that earns.
const DAYS: f64 = 4.0;

impl Manager<'_> {
    /// Money is lost with the winter, so it buys while it can.
    pub(super) fn buy_a_perk(&self) -> Option<Vec<Command>> {
        let (winter, rules) = (self.view.winter()?, &self.view.town_rules()?.winter);
        let weighed = (0..).zip(&winter.perks_on_offer).filter_map(|(place, &perk)| {
            let roll = self.planner.rolls.today(Topic::Card, place + 8 * u64::from(winter.perks_bought));
            let WinterPerk { benefit, size, stop, .. } = *rules.perk(perk)?;
            let worth = self.worth_of_benefit(benefit, size.rough(), stop);
            Some((perk, worth * self.planner.misjudged(roll, 0.9)))
        });
        Some(vec![Command::BuyPerk { perk: best(weighed)?.0 }])
    }

    /// The gadgets that its team would miss most.
    pub(super) fn pack(&self) -> Option<Vec<Command>> {
        let (mut unwanted, shelf) = (self.view.winter()?.packed.clone(), self.shelf(DAYS));
        let mut packing = Vec::new();
        for gadget in shelf.best_few(self.me.truck_holds(self.rules) as usize) {
            match unwanted.iter().position(|&packed| packed == gadget) {
                Some(place) => drop(unwanted.remove(place)),
                None => packing.push(Command::Pack { gadget }),
            }
        }
        Some(unwanted.into_iter().map(|gadget| Command::Unpack { gadget }).chain(packing).collect())
    }

    /// One of the team, whose heir's trait tells in the ring; of those, the one with least power to lose.
    pub(super) fn retire_a_veteran(&self) -> Option<Vec<Command>> {
        let (winter, strongest) = (self.view.winter()?, self.by_power());
        let weighed = |heir: &Heir| {
            let place = strongest.iter().position(|robot| robot.id == heir.veteran)?;
            let tells =
                self.career.gadget_or_trait(heir.heritage)?.clauses.iter().any(|clause| clause.is_tunable());
            Some((heir.veteran, if place < TEAM { f64::from(tells) + 0.1 * (place + 1) as f64 } else { 0.0 }))
        };
        Some(vec![Command::RetireRobot { robot: best(winter.heirs.iter().filter_map(weighed))?.0 }])
    }
}
