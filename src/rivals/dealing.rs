//! Buying at the yard for less than the house will pay, and selling back.

use super::estimate::{Chance, Dollars, Rough, best, money};
use super::exploits::Exploit;
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::time::Seconds;

/// The cheap robots that a contestant keeps beside the champion, to take the wear of long shots.
const SPARES: usize = 2;

impl<'a> Planner<'a> {
    /// Takes an offer, unless another try is worth its wear and its time.
    pub fn answer_offer(&self) -> Option<Command> {
        let (robot, offer) = self.me.standing_offers().next()?;
        let sale = &self.rules.sale;
        let retry = sale.rejection_wear.rough() * self.condition_value(robot) + self.worth_of(sale.seconds);
        let is_mean = (robot.resale(self.rules) - offer).rough() * self.habits.skill > retry;
        let robot = robot.id;
        Some(if is_mean { Command::RejectOffer { robot } } else { Command::AcceptOffer { robot } })
    }

    pub fn bid(&self, spare: Seconds) -> Option<Command> {
        let yard = &self.rules.yard;
        if spare < yard.seconds || self.rolls.now(Topic::Yard) >= self.habits.yard {
            return None;
        }
        let allowed = |lot: &&Robot| yard.buy_back || !lot.sold_by.contains(&self.me.id);
        let ((lot, amount), gain) = best(self.view.yard().iter().filter(allowed).filter_map(|lot| {
            let (amount, gain) = self.weigh_lot(lot)?;
            Some(((lot, amount), gain))
        }))?;
        (gain > self.worth_of(yard.seconds))
            .then(|| self.checked(Command::Bid { robot: lot.id, amount: money(amount).max(yard.min_bid) }))?
    }

    /// What it would bid for a lot, and the gain to be expected of that one bid.
    fn weigh_lot(&self, lot: &Robot) -> Option<(Dollars, Dollars)> {
        let (yard, price) = (&self.rules.yard, lot.price(self.rules).rough());
        let mut value = lot.effective().rough() * self.point_value;
        if self.habits.exploit == Some(Exploit::RepairFlip) {
            value += self.repair_margin(lot).max(0.0);
        }
        let share = match self.habits.exploit {
            Some(Exploit::LowBall) => self.low_ball(price),
            _ => self.habits.bid * value / (lot.effective().rough() * self.point_value),
        };
        // The best lots go first, so it pays up for those rather than lose them.
        let keenness = 0.9 + 0.15 * (price / self.of_start(0.4)).min(1.0);
        let wish = price * share * keenness * self.misjudged(self.rolls.now(Topic::Bid), 0.3);
        let amount = wish.min(self.budget());
        let chance: Chance = (yard.acceptance.rough() * (amount / price) * (amount / price)).min(1.0);
        let gain = chance * (value - amount) - (1.0 - chance) * amount * yard.penalty.rough();
        (amount > 0.0 && amount >= 0.7 * wish).then_some((amount, gain))
    }

    /// Asks an offer for the dearest robot that it can spare, if it has a use for the cash.
    pub fn sell(&self, spare: Seconds) -> Option<Command> {
        let is_short = self.cash() < self.of_start(if self.habits.market >= 0.5 { 1.0 } else { 0.45 });
        let is_flipper = self.habits.exploit == Some(Exploit::LowBall) && self.rules.yard.buy_back;
        let is_crowded = self.me.robots.len() > self.rules.start.robots.len() + SPARES;
        // Unsold robots count toward net worth, so late cash is of no use.
        let has_time = self.left_in_season().0 > self.rules.clock.day_length().0 / 3;
        let wants_to = self.habits.yard > 0.0 && has_time && (is_short || is_flipper || is_crowded);
        if !wants_to || spare < self.rules.sale.seconds {
            return None;
        }
        let robot = self.stock().max_by_key(|robot| robot.strength())?;
        let is_worth_it = robot.price(self.rules).rough() > 10.0 * self.worth_of(self.rules.sale.seconds);
        (is_worth_it || is_crowded).then_some(Command::AskOffer { robot: robot.id })
    }

    /// With too little for any entry fee and nothing else to sell, it parts with its champion and starts again.
    pub fn sell_up(&self, spare: Seconds) -> Option<Command> {
        let is_down = self.cash() < self.float_for_fights() / 2.0 && self.me.wallet.is_empty();
        let is_competing = || self.view.editions().iter().any(|edition| self.view.has_entered(edition));
        if !is_down || self.me.robots.len() < 2 || spare < self.rules.sale.seconds || is_competing() {
            return None;
        }
        let least_fee =
            self.rules.tournaments.iter().filter(|one| one.follows.is_none()).map(|one| one.fee).min()?;
        let champion = self.champion().filter(|champion| champion.resale(self.rules) > least_fee)?;
        (self.me.cash <= least_fee && !self.view.is_last_day())
            .then_some(Command::AskOffer { robot: champion.id })
    }

    /// The robots that it does not need for tournaments.
    fn stock(&self) -> impl Iterator<Item = &'a Robot> + use<'a> {
        let (robots, fights) = (&self.me.robots, self.habits.contests > 0.0);
        let champion = self.champion().map(|champion| champion.id);
        let is_spare = move |robot: &Robot| {
            robots.iter().filter(|other| (other.power, other.id) < (robot.power, robot.id)).count() < SPARES
        };
        robots.iter().filter(move |robot| !fights || (Some(robot.id) != champion && !is_spare(robot)))
    }
}
