//! What answers and contracts are worth.

use super::{Plan, Walker};
use crate::domain::career::build::OwnedGadget;
use crate::domain::career::town::contracts::WORN;
use crate::domain::career::town::{ContractOffer, Stock, Stop};
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::{Answer, Deal, TEAM, Term};
use crate::rivals::career::worth::A_BOOST;
use crate::rivals::estimate::{Chance, Dollars, Rough, ln};

/// The merit, for one night, of a rival who cannot refit; and of one who would have refitted last.
const A_PIN: f64 = 0.2;
const NO_ANSWER: f64 = 1.5;
/// The same of a dry run, to one who tries builds in the solver.
const A_DRY_RUN: f64 = 0.02;
/// These are shares of a purse: a win that the book forgets, a tip, a shortcut, and a robot beside the team.
const A_WIN_FORGOTTEN: f64 = 0.08;
const A_TIP: f64 = 0.05;
const A_SHORTCUT: f64 = 0.1;
pub const A_SPARE_ROBOT: f64 = 0.4;
/// The share of their worth that coins keep, until it finds a use for them.
const COINS: f64 = 0.75;

impl<'a> Walker<'_, 'a> {
    fn worth_of(&self, deal: &Deal, gadget: Option<OwnedGadget>) -> Dollars {
        let money = deal.cash.rough() + COINS * deal.coins.rough() + deal.win_bonus.rough() / 2.0;
        let robots: Dollars =
            deal.robots_of(self.me).into_iter().map(|robot| self.worth_to(robot, deal)).sum();

        let gained =
            gadget.filter(|_| deal.gadget.is_some()).map_or(0.0, |gadget| self.shelf.gain_from(gadget));
        let given = self.me.stable.locker.first().filter(|_| deal.spare);
        let gadgets = self.in_dollars(gained - given.map_or(0.0, |spare| self.shelf.loss_of(spare.id)));

        let tonight = f64::from(deal.boosts) * A_BOOST * ln(self.career.ring.boost.rough())
            + TEAM as f64 * ln(1.0 + deal.form.rough())
            + f64::from(deal.pin) * if self.fears_an_answer() { NO_ANSWER } else { A_PIN }
            + f64::from(deal.dry_runs) * A_DRY_RUN;
        let trifles = f64::from(deal.tip) * A_TIP + f64::from(deal.shortcut) * A_SHORTCUT;
        let robot = if deal.robot.is_zero() {
            0.0
        } else {
            self.worth_of_a_robot(self.view.power_of_the_robot_in(deal))
        };
        let hand = f64::from(deal.hand) * self.worth_of_a_hand();
        money + robots + gadgets + self.for_tonight(tonight) + trifles * self.purse() + robot + hand
    }

    fn worth_to(&self, robot: &Robot, deal: &Deal) -> Dollars {
        let Some(prices) = self.view.power_prices() else { return 0.0 };
        let (power, wear) = deal.change_to(robot, &prices);
        let plain = robot.build.gadgets.iter().find(|owned| deal.tune && !owned.is_tuned);
        let fame = f64::from(robot.fame.saturating_add_signed(deal.fame)) - f64::from(robot.fame);
        self.worth_of_power(robot, power.rough()) - wear.rough() * self.price_of_wear(robot)
            + plain.map_or(0.0, |&owned| self.in_dollars(self.merit_of_tuning(owned)))
            + deal.weapon.map_or(0.0, |weapon| self.worth_of_weapon(robot, weapon))
            - fame * A_WIN_FORGOTTEN * self.purse()
    }

    fn has_the_means_for(&self, deal: &Deal) -> bool {
        let (stable, has_room) = (&self.me.stable, self.me.robots.len() < self.career.garage as usize);
        -deal.cash <= self.me.cash
            && (!deal.spare || !stable.locker.is_empty())
            && (deal.robot.is_zero() || has_room)
            && (!deal.hand || stable.hands < self.career.crew.most_hands)
    }

    pub(super) fn answer(&self, stop: &'a Stop) -> Option<Plan> {
        let giving = |(answer, (terms, gadget)): (u32, (&Answer, _))| {
            let chance = terms.chance.map_or(1.0, Rough::rough);
            let otherwise = terms.chance.map_or(0.0, |_| self.worth_of(&terms.otherwise, gadget));
            let gain = chance * self.worth_of(&terms.deal, gadget) + (1.0 - chance) * otherwise;
            let plan = Plan::of(
                Command::Answer { answer },
                gain,
                -terms.deal.cash.min(terms.otherwise.cash).rough(),
            );
            let can_be_given =
                self.has_the_means_for(&terms.deal) && self.has_the_means_for(&terms.otherwise);
            can_be_given
                .then(|| if gadget.is_some() && !terms.deal.spare { self.with_room(plan) } else { plan })
        };
        Plan::best((1..).zip(stop.answers(self.view.town_rules()?)).filter_map(giving))
    }

    /// Of meeting a term in an even match that is won, for one who steers toward it.
    fn chance_of(&self, term: Term) -> Chance {
        let team = self.me.team();
        let has_a_twin =
            |robot: &&Robot| team.iter().filter(|mate| mate.build.weapon == robot.build.weapon).count() > 1;
        match term {
            Term::Win => 1.0,
            Term::BoostFirst | Term::LeadWeakest | Term::LeadStrongest => 0.75,
            Term::TwoWinners | Term::WeakestWins | Term::FirstBlood | Term::EveryBoost => 0.6,
            Term::TwoRobots | Term::BoostLast => 0.5,
            Term::FullDistance | Term::Comeback | Term::AgainstThePairing => 0.35,
            Term::NoBoost | Term::Sweep | Term::Upset => 0.25,
            Term::BareRobot => {
                f64::from(self.me.owned_gadgets().count() < (TEAM - 1) * self.career.slots as usize) * 0.6
            }
            Term::WornRobot => f64::from(team.iter().any(|robot| robot.condition() < WORN)) * 0.6,
            Term::TwinWeapons => f64::from(team.iter().any(has_a_twin)),
        }
    }

    pub(super) fn contract(&self, stop: &Stop) -> Option<Plan> {
        let Stock::Contracts(offers) = &stop.stock else { return None };
        let signing = |&ContractOffer { contract, gadget }: &ContractOffer| {
            let terms = self.view.opponent().and(self.view.town_rules()?.contract(contract))?;
            let chance = self.chance_of(terms.term) * if terms.win_or_lose { 0.8 } else { 0.55 };
            let reward = self.worth_of(&self.view.reward_of(terms), gadget);
            let gain = chance * reward + (1.0 - chance) * self.worth_of(&terms.forfeit, None);
            Some(Plan::of(Command::Sign { contract }, gain, 0.0))
        };
        Plan::best(offers.iter().filter_map(signing))
    }
}
