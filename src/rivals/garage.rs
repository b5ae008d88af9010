//! Repairs, upgrades and the night shop.

use super::estimate::{Dollars, Rough, best};
use super::odds::{STEADY, suited_to};
use super::planner::Planner;
use super::trading::liquidity;
use crate::domain::command::Command;
use crate::domain::market::curve::units_worth;
use crate::domain::robots::Robot;
use crate::domain::robots::workshop::affordable_repair;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::{Money, Power, Wear};

/// Less than this is not worth a trip to the workshop.
const LEAST_REPAIR: Wear = Wear::whole(4);

impl Planner<'_> {
    /// Whether a repair adds more to this robot's value than it costs.
    pub fn gains_by_repair(&self, robot: &Robot) -> bool {
        self.condition_value(robot) > self.rules.workshop.repair_per_point.rough()
    }

    /// What a full repair would add to net worth, or take from it.
    pub fn repair_margin(&self, robot: &Robot) -> Dollars {
        robot.wear.rough() * (self.condition_value(robot) - self.rules.workshop.repair_per_point.rough())
    }

    /// Mends up to `points`, keeping back a few stakes.
    pub fn repair(&self, robot: &Robot, points: Wear) -> Option<Command> {
        let budget = self.me.cash - Money(self.rules.fight.min_bet.0 * 10);
        let points = points.min(affordable_repair(robot, budget, self.rules));
        let fits = points >= LEAST_REPAIR && self.rules.workshop.repair_seconds <= self.left_in_season();
        fits.then(|| Command::Repair { robot: robot.id, points: (points < robot.wear).then_some(points) })
    }

    /// Keeps a good robot in form between attempts. The less skilled let it run further down.
    pub fn tune_up(&self, robot: &Robot) -> Option<Command> {
        let tolerated = 45.0 - 25.0 * self.habits.skill;
        (robot.wear.rough() > tolerated && self.gains_by_repair(robot))
            .then(|| self.repair(robot, robot.wear))?
    }

    /// The repair that adds most to net worth, if any is worth its time.
    pub fn mend(&self, spare: Seconds) -> Option<Command> {
        let seconds = self.rules.workshop.repair_seconds;
        if spare < seconds || self.habits.contests + self.habits.yard == 0.0 {
            return None;
        }
        let (robot, margin) = best(self.me.robots.iter().map(|robot| (robot, self.repair_margin(robot))))?;
        (margin * self.habits.skill > 2.0 * self.worth_of(seconds)).then(|| self.repair(robot, robot.wear))?
    }

    /// The power that the champion lacks for a tournament of steady wins, today or tomorrow.
    pub fn power_wanted(&self) -> f64 {
        let (today, last) = (self.view.day(), self.rules.last_day().unwrap_or(Day(u32::MAX)));
        let mut weakest = Power::ZERO;
        // An upgrade is sold at a loss, so it needs more than the last day to earn its keep.
        for edition in if today < last && self.habits.ambition > 0.0 { self.view.editions() } else { &[] } {
            if let Some(first) = edition.card.first()
                && edition.is_open()
                && suited_to(&edition.rules) >= STEADY
                && self.view.has_entered(edition)
            {
                weakest = weakest.max(first.power);
            }
        }
        let Some(champion) = weakest.is_positive().then(|| self.champion()).flatten() else { return 0.0 };
        (weakest.rough() * self.habits.ambition - champion.power.rough()).max(0.0)
    }

    pub fn upgrade(&self, spare: Seconds) -> Option<Command> {
        let wanted = (spare >= self.rules.workshop.upgrade_seconds)
            .then(|| self.power_wanted())
            .filter(|&wanted| wanted > 0.0)?;
        let champion = self.champion().filter(|champion| wanted > champion.power.rough() / 8.0)?;
        let budget = self.cash() - self.of_start(0.12);
        let (upgrade, _) = best(self.published_upgrades().filter_map(|upgrade| {
            let (points, cost) = upgrade.terms_for(champion);
            let (points, cost) = (points.rough(), cost.rough());
            let outlay = cost + self.worth_of(self.rules.workshop.upgrade_seconds);
            let is_fair = outlay < 1.4 * points * self.point_value;
            (is_fair && cost <= budget && points <= 1.6 * wanted).then_some((upgrade, points / outlay))
        }))?;
        self.checked(Command::Upgrade { robot: champion.id, upgrade: upgrade.id })
    }

    /// Fits the day's part when its coin is cheap enough, buying the coins first.
    pub fn night_shop(&self, spare: Seconds) -> Option<Command> {
        let seconds = self.rules.workshop.upgrade_seconds;
        let knows_it = self.habits.ambition > 0.0 && !self.me.today.bought_part && self.looks_at_market();
        let (part, champion) = (self.view.part().filter(|_| knows_it && spare >= seconds)?, self.champion()?);
        let coin = self.rules.night_shop.coin;
        let book = self.view.exchange().book(coin).ok()?;
        let short = part.units - self.me.holding(coin).units;
        // Coins below their anchor are worth more than their price, to one who can wait.
        let unit_value = (book.coin.price.rough() + book.coin.anchor.rough()) / 2.0;
        // Buying them moves the price, and the part must still look good afterwards.
        let markup = 1.0 + book.fee.rough() + short.rough() * book.coin.price.rough() / liquidity(&book);
        let cost = part.units.rough() * unit_value * if short.is_positive() { markup } else { 1.0 };
        if part.points.rough() * self.point_value < cost + self.worth_of(seconds) {
            return None;
        }
        self.checked(if short.is_positive() {
            let least = units_worth(self.rules.market.order.min, book.coin.price);
            Command::BuyCoin { coin, units: Some(short.max(least)), amount: None }
        } else {
            Command::BuyPart { robot: champion.id }
        })
    }
}
