//! Buying a robot where that is cheaper than building one, or to take the day's wear off the team.

use super::Manager;
use super::bets::WEAR_AT_NIGHT;
use super::day::Prospect;
use crate::domain::career::shop::price_of;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::robots::dealing::{bid_chance, bid_penalty};
use crate::domain::rules::TEAM;
use crate::rivals::estimate::{Dollars, Rough, best, money};
use crate::rivals::rolls::Topic;

/// What a robot beside the team earns in a day, as a share of the book's cap.
const A_SPARE_ROBOT: f64 = 0.2;
/// The share of what a lot's gadgets would add today that it counts on: later drafts may bring better.
const FOUND_GADGET: f64 = 0.5;
/// What a gadget that goes with one of its own robots is worth, as a share of its price in the shop.
const FITTED_GADGET: f64 = 0.3;
/// The shares of the price that it thinks of bidding.
const BIDS: [f64; 5] = [0.6, 0.75, 0.85, 0.95, 1.06];
/// The share of its reserve that it keeps even from a bargain.
const KEPT: f64 = 0.5;

impl<'a> Manager<'a> {
    pub(super) fn deal_at_the_yard(&self) -> Option<Prospect> {
        let is_short_handed = self.me.team().len() < TEAM;
        if !is_short_handed && self.planner.rolls.now(Topic::Yard) >= self.method.habits.yard {
            return None;
        }
        if self.me.robots.len() >= self.career.garage as usize {
            return self.make_room();
        }
        let budget = self.funds() - if is_short_handed { 0.0 } else { KEPT * self.reserve() };
        let as_a_spare = A_SPARE_ROBOT * self.cap() * self.days_ahead();
        let bids = self.lots().filter_map(|(lot, worth)| {
            let worth = worth + as_a_spare * (0.5 + lot.condition().rough() / 200.0);
            let (amount, gain) = self.best_bid(lot, worth, budget)?;
            Some(((lot.id, amount), gain))
        });
        let ((robot, amount), gain) = best(bids)?;
        let bid = Command::Bid { robot, amount: money(amount).max(self.rules.yard.min_bid) };
        Some((self.paying(amount, [bid]), gain))
    }

    fn worth_of_gadgets(&self, robot: &Robot) -> Dollars {
        let prices = robot.build.gadgets.iter().map(|owned| price_of(owned.id, self.career).rough());
        if self.method.uses_gadgets { FITTED_GADGET * prices.sum::<Dollars>() } else { 0.0 }
    }

    /// The yard's robots, and what each is worth with its gadgets.
    fn lots(&self) -> impl Iterator<Item = (&'a Robot, Dollars)> {
        let (yard, dollar) = (self.view.yard(), self.merit_of_a_dollar());
        let with_gadgets = move |(lot, gain)| (lot, self.saving_of(lot) + FOUND_GADGET * gain / dollar);
        yard.iter().zip(self.gains_from(yard)).map(with_gadgets)
    }

    /// What it saves in building the weakest of the team up, less its mending.
    fn saving_of(&self, lot: &Robot) -> Dollars {
        let weakest = self.by_power().get(TEAM - 1).map_or(0.0, |robot| robot.power.rough());
        let gain = lot.power.rough() - weakest;
        let building = gain * self.price_of_a_point(weakest + gain.max(0.0) / 2.0);
        // After the last day, everyone is mended for nothing.
        let mending = lot.wear.rough() * WEAR_AT_NIGHT * self.cap() * self.days_ahead().min(1.0) / 2.0;
        (building - mending).max(0.0)
    }

    /// The bid with the most to gain, and that gain. A lot that is refused can be bid for again.
    fn best_bid(&self, lot: &Robot, worth: Dollars, budget: Dollars) -> Option<(Dollars, Dollars)> {
        let price = lot.price(self.rules);
        let worth =
            worth * self.planner.misjudged(self.planner.rolls.today(Topic::Bid, lot.id.0.into()), 0.5);
        let weighed = |amount: Dollars| {
            let chance = bid_chance(money(amount), price, self.rules).rough();
            (
                amount,
                chance * (worth - amount) - (1.0 - chance) * bid_penalty(money(amount), self.rules).rough(),
            )
        };
        let is_barred = !self.rules.yard.buy_back && lot.sold_by.contains(&self.me.id);
        let amounts = BIDS.into_iter().map(|share| share * price.rough());
        best(amounts.filter(|&amount| amount <= budget && !is_barred).map(weighed))
    }

    /// Sells its weakest robot, if a lot would more than make up for it.
    fn make_room(&self) -> Option<Prospect> {
        let weakest = *self.by_power().last()?;
        // One of tonight's team would leave its place to a robot without its gadgets.
        let is_needed = self.me.stable.line_up.contains(&weakest.id) && !weakest.is_wreck();
        if is_needed || self.view.actions_left() < 3 {
            return None;
        }
        let fetches = weakest.resale(self.rules).rough();
        let budget = self.funds() + fetches - KEPT * self.reserve();
        let gains = self.lots().filter_map(|(lot, worth)| self.best_bid(lot, worth + fetches, budget));
        let (_, gain) = best(gains)?;
        // The sale and the bid take an action each.
        Some((vec![Command::AskOffer { robot: weakest.id }], (gain - self.worth_of_gadgets(weakest)) / 2.0))
    }
}
