//! The refit: carrying a layout out, tuning, and hiring.

use strum::VariantArray;

use super::Manager;
use super::bets::WEAR_AT_NIGHT;
use super::layout::{Kit, Layout};
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;
use crate::rivals::estimate::{Dollars, Rough, best, ln};

/// A robot's gadgets as the moves so far leave them, and those that it is to have.
struct Change {
    robot: RobotId,
    has: Vec<OwnedGadget>,
    wants: Vec<OwnedGadget>,
}

impl Change {
    fn unwanted(&self) -> impl Iterator<Item = OwnedGadget> {
        self.has.iter().copied().filter(|gadget| !self.wants.contains(gadget))
    }

    fn copy_of(&self, gadget: OwnedGadget) -> Option<OwnedGadget> {
        self.has.iter().copied().find(|held| held.id == gadget.id)
    }
}

/// Brings a gadget to one robot, off another that does not want it or else out of the locker.
fn fetch(changes: &mut [Change], to: usize, gadget: OwnedGadget, slots: usize) -> Option<Command> {
    let donor = changes.iter().position(|change| change.unwanted().any(|unwanted| unwanted == gadget));
    let can_go_there =
        |&replaced: &OwnedGadget| donor.is_none_or(|donor| changes[donor].copy_of(replaced).is_none());
    let replacing = match changes[to].copy_of(gadget) {
        None if changes[to].has.len() >= slots => Some(changes[to].unwanted().find(can_go_there)?),
        twin => twin,
    };
    changes[to].has.retain(|&held| Some(held) != replacing);
    changes[to].has.push(gadget);
    if let Some(donor) = donor {
        changes[donor].has.retain(|&held| held != gadget);
        changes[donor].has.extend(replacing);
    }
    Some(Command::FitGadget {
        robot: changes[to].robot,
        gadget: gadget.id,
        from: donor.map(|donor| changes[donor].robot),
        replacing: replacing.map(|replaced| replaced.id),
    })
}

fn moves_to(layout: &Layout, kit: &Kit) -> Vec<Command> {
    let mut changes: Vec<Change> = Vec::new();
    for place in layout {
        let robot = kit.robots[place.robot];
        changes.push(Change {
            robot: robot.id,
            has: robot.build.gadgets.clone(),
            wants: place.items.iter().map(|&item| kit.items[item].owned).collect(),
        });
    }
    let mut moves = Vec::new();
    for to in 0..changes.len() {
        for gadget in changes[to].wants.clone() {
            if !changes[to].has.contains(&gadget) {
                moves.extend(fetch(&mut changes, to, gadget, kit.slots));
            }
        }
    }
    for change in &changes {
        moves.extend(
            change.unwanted().map(|gadget| Command::RemoveGadget { robot: change.robot, gadget: gadget.id }),
        );
    }
    moves
}

impl<'a> Manager<'a> {
    pub(super) fn rebuild(&self) -> Option<Vec<Command>> {
        let kit = self.kit(&self.appraiser(self.days_ahead())?);
        let budget = self.night_budget();
        let fixture = self.view.next_fixture().filter(|_| self.method.solves > 0);
        let searched = fixture.and_then(|pair| self.search(&kit, pair)?.best_layout(budget));
        let layout = searched.unwrap_or_else(|| self.counter_picked(kit.best_layout(), budget));

        let mut commands = Vec::new();
        let mut cost = 0.0;
        for place in &layout {
            let robot = kit.robots[place.robot];
            if let Some(weapon) = place.weapon.filter(|_| place.weapon != robot.build.weapon) {
                commands.push(Command::SetWeapon { robot: robot.id, weapon });
                cost += self.career.shop.weapon_price.rough();
            }
        }
        if !self.method.uses_gadgets {
            commands
                .extend(self.me.stable.locker.iter().map(|spare| Command::SellGadget { gadget: spare.id }));
        }
        commands.extend(moves_to(&layout, &kit));
        let mut robots: Vec<RobotId> =
            layout.iter().take(TEAM).map(|place| kit.robots[place.robot].id).collect();
        robots.arrange();
        if robots != self.me.stable.line_up {
            commands.push(Command::LineUp { robots });
        }
        Some(self.paying(cost, commands))
    }

    /// Swaps one weapon, if the next opponent's leave that much to gain.
    fn counter_picked(&self, mut layout: Layout, budget: Dollars) -> Layout {
        let (career, price) = (self.career, self.career.shop.weapon_price.rough());
        let theirs =
            self.next_opponent().filter(|_| price <= budget).map(|bench| bench.robots).unwrap_or_default();
        let pairings = |own: Weapon| {
            let lead = |other: Weapon| {
                f64::from(career.prey_of(own) == other) - f64::from(career.prey_of(other) == own)
            };
            theirs.iter().filter_map(|robot| robot.build.weapon).map(lead).sum::<f64>() / TEAM as f64
        };
        let mut swaps = Vec::new();
        for (turn, place) in layout.iter().take(TEAM).enumerate() {
            let gain =
                |weapon| (pairings(weapon) - place.weapon.map_or(0.0, pairings)) * ln(career.weapon.rough());
            swaps.extend(Weapon::VARIANTS.iter().map(|&weapon| ((turn, weapon), gain(weapon))));
        }
        // Whoever refits after it can answer, so it wants twice the price.
        let least = 2.0 * price * self.merit_of_a_dollar() * self.matches_ahead();
        if let Some(((turn, weapon), _)) = best(swaps).filter(|&(_, gain)| gain > least) {
            layout[turn].weapon = Some(weapon);
        }
        layout
    }

    /// Tunes the gadgets for which that does more than power would.
    pub(super) fn tune(&self) -> Option<Vec<Command>> {
        let (price, budget) = (self.career.shop.tuning_price.rough(), self.night_budget());
        let appraiser = (price <= budget).then(|| self.appraiser(self.days_ahead()))??;
        let at_its_best = |robot: &Robot, owned| {
            let worth = appraiser.worths(owned, &[robot])[0];
            worth.in_the_ring.into_iter().fold(0.0, f64::max) + worth.by_day / 3.0
        };
        let mut gains = Vec::new();
        for robot in self.me.team() {
            for &owned in robot.build.gadgets.iter().filter(|owned| !owned.is_tuned) {
                let gain =
                    at_its_best(robot, OwnedGadget { is_tuned: true, ..owned }) - at_its_best(robot, owned);
                gains.push((Command::TuneGadget { robot: robot.id, gadget: owned.id }, gain));
            }
        }
        // With no day left, there is no power to buy instead.
        let is_spare_cash = self.days_ahead() == 0.0 && !self.may_play_another_season();
        gains.retain(|&(_, gain)| gain > if is_spare_cash { 0.0 } else { price * self.merit_of_a_dollar() });
        gains.arrange_by(|one, other| other.1.total_cmp(&one.1));
        gains.truncate((budget / price.max(1.0)) as usize);
        Some(self.paying(price * gains.len() as f64, gains.into_iter().map(|(command, _)| command)))
    }

    /// When the team's wear is piling up, and there are days enough for a hand to pay.
    pub(super) fn hire(&self) -> Option<Vec<Command>> {
        let crew = &self.career.crew;
        let cost = crew.hand_price.rough() * f64::from(self.me.stable.hands + 1);
        let saves = crew.hand_points.rough() * self.days_ahead() * WEAR_AT_NIGHT * self.cap();
        let is_wanted = self.me.stable.hands < crew.most_hands && cost < saves && cost <= self.night_budget();
        (is_wanted && self.backlog() > self.view.crew_capacity()?.rough())
            .then(|| self.paying(cost, [Command::HireCrew {}]))
    }
}
