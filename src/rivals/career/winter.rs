//! The winter's choices.

use super::Manager;
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::winter::Heir;
use crate::domain::command::Command;
use crate::domain::ids::GadgetId;
use crate::domain::rules::{Benefit, StopKind, TEAM, WinterPerk};
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::{Rough, best};
use crate::rivals::rolls::Topic;

/// The days of the next season that it counts on, for a gadget that earns.
const DAYS: f64 = 4.0;

impl Manager<'_> {
    /// Roughly what a perk brings in a season, in purses.
    fn worth_of_perk(&self, perk: &WinterPerk) -> f64 {
        let (size, nights) = (perk.size.rough(), f64::from(self.rules.season.days));
        size * match (perk.benefit, perk.stop) {
            (Benefit::Purse, _) => nights,
            (Benefit::Wage, _) => nights / self.purse().max(1.0),
            (Benefit::StartingCash, _) => 1.2 / self.purse().max(1.0),
            (Benefit::Form, _) => 20.0,
            (Benefit::Discount, Some(StopKind::Workshop)) | (Benefit::TunedCards, _) => 6.0,
            (Benefit::Discount | Benefit::CapAhead, _) => 3.0,
            (Benefit::Boosts | Benefit::BookCap, _) => 2.0,
            (Benefit::ExtraChoice | Benefit::ContractCash | Benefit::SlowBook | Benefit::KeepTuning, _) => {
                1.0
            }
            (Benefit::Stride | Benefit::SoftPit | Benefit::CheapRedraft | Benefit::Truck, _) => 0.6,
            (Benefit::Crew | Benefit::DryRuns, _) => 0.05,
        }
    }

    /// Money is lost with the winter, so it buys while it can.
    pub(super) fn buy_a_perk(&self) -> Option<Vec<Command>> {
        let (winter, rules) = (self.view.winter()?, &self.view.town_rules()?.winter);
        let weighed = (0..).zip(&winter.perks_on_offer).filter_map(|(place, &perk)| {
            let roll = self.planner.rolls.today(Topic::Card, place + 8 * u64::from(winter.perks_bought));
            Some((perk, self.worth_of_perk(rules.perk(perk)?) * self.planner.misjudged(roll, 0.9)))
        });
        Some(vec![Command::BuyPerk { perk: best(weighed)?.0 }])
    }

    /// The gadgets that are best without their tuning.
    pub(super) fn pack(&self) -> Option<Vec<Command>> {
        let (mut unwanted, shelf) = (self.view.winter()?.packed.clone(), self.shelf(DAYS));
        let mut ranked: Vec<(GadgetId, f64)> = shelf
            .items
            .iter()
            .map(|(owned, ..)| (owned.id, shelf.worth(OwnedGadget::new(owned.id))))
            .collect();
        ranked.arrange_by(|one, other| other.1.total_cmp(&one.1));

        let mut packing = Vec::new();
        for (gadget, _) in ranked.into_iter().take(self.me.truck_holds(self.rules) as usize) {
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
            let tells = self.career.gadget_or_trait(heir.heritage)?.effect.is_a_multiplier();
            Some((heir.veteran, if place < TEAM { f64::from(tells) + 0.1 * (place + 1) as f64 } else { 0.0 }))
        };
        Some(vec![Command::RetireRobot { robot: best(winter.heirs.iter().filter_map(weighed))?.0 }])
    }
}
