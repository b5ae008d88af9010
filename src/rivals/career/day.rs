//! A day's turn: mending, and spending the action on whatever gains most.

use super::Manager;
use crate::domain::career::crew::unwanted_wear;
use crate::domain::career::power;
use crate::domain::command::Command;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::rivals::estimate::{Dollars, Rough, best, money};

/// With less than this share of the book's cap, it needs its cash for stakes more than for repairs.
const HARD_UP: f64 = 0.15;
/// The least that it spends an action to put into a robot, as a share of the book's cap.
const SMALLEST_BUILD: f64 = 0.15;
/// With more than this share to spend, it spreads the money over several robots.
const LARGEST_BUILD: f64 = 1.5;
/// What it keeps beside its reserve for the night shop, as a share of the book's cap.
const SHOPPING_MONEY: f64 = 0.15;

/// One way to spend an action, and what that gains.
pub type Prospect = (Vec<Command>, Dollars);

impl<'a> Manager<'a> {
    pub(super) fn answer_offer(&self) -> Option<Vec<Command>> {
        let (robot, _) = self.me.standing_offers().next()?;
        Some(vec![Command::AcceptOffer { robot: robot.id }])
    }

    fn is_last_action(&self) -> bool {
        self.view.actions_left() <= 1
    }

    /// First thing, so that the team earns at full power, and again before the last action.
    pub(super) fn mend_team(&self) -> Option<Vec<Command>> {
        let is_first_action = self.view.actions_left() == self.rules.clock.ticks_per_day;
        let can_pay = self.funds() > HARD_UP * self.cap();
        let cost = || self.backlog() * self.rules.workshop.repair_per_point.rough();
        (can_pay && (is_first_action || self.is_last_action()))
            .then(|| self.paying(cost(), [Command::MendTeam {}]))
    }

    /// With the points that the team has left over.
    pub(super) fn mend_spare(&self) -> Option<Vec<Command>> {
        if !self.is_last_action() || self.cash() < HARD_UP * self.cap() {
            return None;
        }
        let need =
            |robot: &'a Robot| (robot, unwanted_wear(robot, self.career).rough() * robot.power.rough());
        let (robot, _) = best(self.me.robots.iter().map(need))?;
        let points = unwanted_wear(robot, self.career).min(self.view.crew_points_left()?);
        Some(vec![Command::Repair { robot: robot.id, points: Some(points) }])
    }

    pub(super) fn act(&self) -> Option<Vec<Command>> {
        let shopping_money = SHOPPING_MONEY * self.method.shopping * self.cap();
        let spare = self.funds() - self.reserve() - shopping_money;
        let builds = (spare / (LARGEST_BUILD * self.cap())).ceil().min(TEAM as f64);
        let actions_left = f64::from(self.view.actions_left());
        let at_the_yard = self.deal_at_the_yard();
        if actions_left <= builds
            && at_the_yard.as_ref().is_none_or(|(_, gain)| *gain < spare / 4.0)
            && let Some(commands) = self.build_up(spare / actions_left)
        {
            return Some(commands);
        }
        let prospects = [at_the_yard, self.attempt(), self.bet()];
        best(prospects.into_iter().flatten()).filter(|&(_, gain)| gain > 0.0).map(|(commands, _)| commands)
    }

    /// Puts money into whichever of its strongest robots it does most for.
    fn build_up(&self, amount: Dollars) -> Option<Vec<Command>> {
        if amount < SMALLEST_BUILD * self.cap() {
            return None;
        }
        let weighed = |robot: &'a Robot| {
            let points = self.view.power_prices()?.affordable(robot, money(amount));
            points.is_positive().then(|| ((robot, points), points.rough() / robot.power.rough().max(1.0)))
        };
        let ((robot, points), _) = best(self.by_power().into_iter().take(TEAM).filter_map(weighed))?;
        let cost = power::cost(robot, points, self.career).rough();
        Some(self.paying(cost, [Command::BuildUp { robot: robot.id, points }]))
    }
}
