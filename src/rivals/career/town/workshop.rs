//! The workshop's jobs.

use strum::VariantArray;

use super::{Plan, Walker};
use crate::domain::career::build::Weapon;
use crate::domain::career::crew::unwanted_wear;
use crate::domain::career::town::Stop;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;
use crate::domain::units::Power;
use crate::rivals::estimate::{Dollars, Rough, ln, money};

/// A team with one of each weapon has an answer to everything, so a swap must do this much more than it costs.
const SWAPPING: f64 = 2.0;
/// How far a robot's power is judged by the gadgets that it has now. They may move to another.
const AS_BUILT: f64 = 0.5;

impl Walker<'_, '_> {
    /// The best job, with the gain and the cost of as many as a visit allows.
    pub(super) fn jobs(&self, stop: &Stop) -> Option<Plan> {
        let choices =
            if self.view.call().is_some() { self.view.choices_left() } else { self.view.choices_at(stop) };
        let team: Vec<&Robot> = self.by_power().into_iter().take(TEAM).collect();
        let budget = self.cash() / if self.cash() > self.purse() { f64::from(choices.max(1)) } else { 1.0 };

        let building = team.iter().filter_map(|robot| self.building(robot, budget, stop));
        let mut jobs: Vec<Plan> =
            building.chain(self.overhaul(stop)).chain(self.swap(stop)).chain(self.hiring(stop)).collect();
        jobs.retain(|job| job.gain > 0.0 && job.cost <= self.cash());
        jobs.arrange_by(|one, other| other.gain.total_cmp(&one.gain));
        jobs.into_iter().take(choices as usize).reduce(|first, next| {
            match first.cost + next.cost <= self.cash() {
                true => Plan { gain: first.gain + next.gain, cost: first.cost + next.cost, ..first },
                false => first,
            }
        })
    }

    fn building(&self, robot: &Robot, budget: Dollars, stop: &Stop) -> Option<Plan> {
        let prices = self.view.power_prices_at(stop)?;
        let points = prices.affordable(robot, money(budget));
        let cost = prices.cost(robot, points).rough();
        let gain = self.worth_of_power(robot, points.rough()) - cost;
        points.is_positive().then(|| Plan::of(Command::BuildUp { robot: robot.id, points }, gain, cost))
    }

    pub(super) fn worth_of_power(&self, robot: &Robot, points: f64) -> Dollars {
        let on_any_robot = ln((robot.power.rough() + points).max(1.0) / robot.power.rough().max(1.0));
        if !self.method.is_patient || points <= 0.0 {
            return self.in_dollars(on_any_robot);
        }
        let gain = self.shelf.gain_with(robot, |robot| robot.power += Power::whole(points as i64), 0);
        self.in_dollars(AS_BUILT * gain + (1.0 - AS_BUILT) * on_any_robot)
    }

    fn overhaul(&self, stop: &Stop) -> Option<Plan> {
        let wear = |robot| unwanted_wear(robot, self.career);
        let cost = self.price_at(stop, repair_cost(self.me.robots.iter().map(wear).sum(), self.rules));
        let worth: Dollars =
            self.me.robots.iter().map(|robot| wear(robot).rough() * self.price_of_wear(robot)).sum();
        (cost <= worth).then(|| Plan::of(Command::Overhaul {}, worth - cost, cost))
    }

    /// What a robot gains tonight by this weapon in place of its own.
    pub(super) fn worth_of_weapon(&self, robot: &Robot, weapon: Weapon) -> Dollars {
        let theirs = self
            .view
            .opponent()
            .and_then(|rival| self.view.player(rival))
            .map_or(&[][..], |rival| rival.robots);
        let pairings = |own: Weapon| {
            let lead = |other| {
                f64::from(self.career.prey_of(own) == other) - f64::from(self.career.prey_of(other) == own)
            };
            theirs.iter().filter_map(|robot| robot.build.weapon).map(lead).sum::<f64>()
                / theirs.len().max(1) as f64
        };
        let has_it =
            |weapon| self.me.team().iter().any(|mate| mate.id != robot.id && mate.build.weapon == weapon);
        let variety = f64::from(has_it(robot.build.weapon)) - f64::from(has_it(Some(weapon)));
        let tonight = pairings(weapon) - robot.build.weapon.map_or(0.0, pairings);
        let step = ln(self.career.weapon.rough());
        let for_the_season = if self.method.is_patient {
            (variety * step / 4.0 + self.shelf.gain_with(robot, |robot| robot.build.weapon = Some(weapon), 0))
                / 2.0
        } else {
            variety * step / 4.0
        };
        self.for_tonight(tonight * step) + self.in_dollars(for_the_season)
    }

    fn swap(&self, stop: &Stop) -> Option<Plan> {
        let price = self.price_at(stop, self.career.shop.weapon_price);
        let mut swaps = Vec::new();
        for robot in self.me.team() {
            for &weapon in Weapon::VARIANTS.iter().filter(|&&weapon| Some(weapon) != robot.build.weapon) {
                let gain = self.worth_of_weapon(robot, weapon) - SWAPPING * price;
                swaps.push(Plan::of(Command::SetWeapon { robot: robot.id, weapon }, gain, price));
            }
        }
        Plan::best(swaps)
    }

    /// While the team's wear is piling up, there is work for one.
    pub(super) fn worth_of_a_hand(&self) -> Dollars {
        let work = self.career.crew.hand_points.rough().min(self.backlog() / 2.0);
        work * self.days_ahead() * self.wear_at_night()
    }

    fn hiring(&self, stop: &Stop) -> Option<Plan> {
        let (crew, hands) = (&self.career.crew, self.me.stable.hands);
        let cost = self.price_at(stop, crew.hand_price) * f64::from(hands + 1);
        (hands < crew.most_hands).then(|| Plan::of(Command::HireCrew {}, self.worth_of_a_hand() - cost, cost))
    }
}
