//! Buying a robot where that is cheaper than building one, or for its gadgets.

use super::deals::A_SPARE_ROBOT;
use super::{Plan, Walker};
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::{bid_chance, bid_penalty};
use crate::domain::rules::TEAM;
use crate::domain::units::Power;
use crate::rivals::estimate::{Dollars, Rough, money};
use crate::rivals::rolls::Topic;

/// The shares of the price that it thinks of bidding.
const BIDS: [f64; 5] = [0.75, 0.9, 1.06, 1.25, 1.4];
/// That no higher bid takes the robot from one who offers its price.
const UNCONTESTED: f64 = 0.6;
/// What each further share of the price adds to that.
const OUTBIDDING: f64 = 1.0;
/// Of the wear that a lot comes with, the share that it still has to fight with.
const UNMENDED: f64 = 0.5;

impl Walker<'_, '_> {
    /// In place of the weakest of the team, or beside it.
    pub(super) fn worth_of_a_robot(&self, power: Power) -> Dollars {
        let as_a_spare = if self.me.robots.len() <= TEAM { A_SPARE_ROBOT * self.purse() } else { 0.0 };
        match self.by_power().get(TEAM - 1) {
            Some(weakest) => {
                self.worth_of_power(weakest, (power - weakest.power).rough()).max(0.0) + as_a_spare
            }
            None => self.in_dollars(1.0),
        }
    }

    fn best_bid(&self, lot: &Robot, budget: Dollars) -> Option<Plan> {
        let gadgets: f64 = lot.build.gadgets.iter().map(|&owned| self.shelf.gain_from(owned)).sum();
        let worth = self.worth_of_a_robot(lot.power) + self.in_dollars(gadgets)
            - UNMENDED * lot.wear.rough() * self.wear_at_night();
        let worth =
            worth * self.planner.misjudged(self.planner.rolls.today(Topic::Bid, lot.id.0.into()), 0.5);
        let price = lot.price(self.rules);
        let bidding = |dollars: Dollars| {
            let amount = money(dollars).max(self.rules.yard.min_bid);
            let chance = bid_chance(amount, price, self.rules).rough();
            let gain = chance * (worth - dollars) - (1.0 - chance) * bid_penalty(amount, self.rules).rough();
            Plan::of(
                Command::Bid { robot: lot.id, amount },
                (UNCONTESTED + OUTBIDDING * (dollars / price.rough() - 1.0)) * gain,
                dollars,
            )
        };
        let amounts = BIDS.into_iter().map(|share| share * price.rough());
        Plan::best(amounts.filter(|&amount| amount <= budget).map(bidding))
    }

    /// With a full garage, it first sells its weakest, unless that has gadgets or fights tonight.
    pub(super) fn deal_at_the_yard(&self) -> Option<Plan> {
        let bids = |budget| Plan::best(self.view.yard().iter().filter_map(|lot| self.best_bid(lot, budget)));
        if self.me.robots.len() < self.career.garage as usize {
            return bids(self.cash());
        }
        let weakest = self
            .by_power()
            .pop()
            .filter(|robot| !self.me.team().contains(robot) && robot.build.gadgets.is_empty())?;
        let fetches = weakest.resale(self.rules).rough();
        let bid = bids(self.cash() + fetches)?;
        Some(Plan::of(Command::AskOffer { robot: weakest.id }, bid.gain + fetches / 2.0, bid.cost - fetches))
    }
}
