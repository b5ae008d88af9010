//! The winter's choices.

use super::Manager;
use crate::domain::career::winter::Heir;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::WinterPerk;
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

    /// The one whose heir would add most, once the gadgets have been moved to suit its trait.
    pub(super) fn retire_a_veteran(&self) -> Option<Vec<Command>> {
        let (shelf, kept) = (self.shelf(DAYS), self.view.town_rules()?.winter.heir_power);
        let weighed = |heir: &Heir| {
            let veteran = self.me.robots.iter().find(|robot| robot.id == heir.veteran)?;
            let succeed = |robot: &mut Robot| {
                (robot.heritage, robot.power) = (Some(heir.heritage), robot.power.times_down(kept));
            };
            Some((heir.veteran, shelf.gain_with(veteran, succeed, self.method.tries_beforehand())))
        };
        let (robot, _) = best(self.view.winter()?.heirs.iter().filter_map(weighed))?;
        Some(vec![Command::RetireRobot { robot }])
    }
}
