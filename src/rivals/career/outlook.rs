//! What is left of the season, and so what money is worth. Sums are in shares of the book's cap, which
//! grows with the division.

use std::cmp::Reverse;

use super::Manager;
use super::market::FETCHES;
use crate::domain::career::crew::unwanted_wear;
use crate::domain::career::division::Stage;
use crate::domain::career::power;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::seats::Decision;
use crate::domain::sorting::Arrange;
use crate::domain::units::{Power, Wear};
use crate::rivals::estimate::{Dollars, Rough};

/// The money with which it can bet near the cap without much risk of ruin.
const BANKROLL: f64 = 1.5;
/// What it keeps back at the end of a season, to start the next with.
const WINTER_MONEY: f64 = 0.6;
/// The share of the room under the cap that it expects to fill in a whole season.
const GROWTH: f64 = 0.6;

impl<'a> Manager<'a> {
    pub(super) fn cap(&self) -> Dollars {
        self.career.book.cap.rough()
    }

    pub(super) fn cash(&self) -> Dollars {
        self.me.cash.rough()
    }

    /// Its cash, and about what its coins would fetch.
    pub(super) fn funds(&self) -> Dollars {
        self.cash() + FETCHES * self.planner.holdings().map(|(_, held)| held).sum::<Dollars>()
    }

    fn stage(&self) -> Stage {
        self.view.division().map_or(Stage::Final, |division| division.stage)
    }

    /// The days that are still to begin.
    pub(super) fn days_ahead(&self) -> f64 {
        let Stage::Night(day) = self.stage() else { return 0.0 };
        let is_before_the_day = self.view.decision() == Decision::Refit;
        f64::from(self.rules.season.days.saturating_sub(day.0) + u32::from(is_before_the_day))
    }

    /// It counts on reaching the final.
    pub(super) fn matches_ahead(&self) -> f64 {
        if self.stage() == Stage::Final { 1.0 } else { self.days_ahead() + 2.0 }
    }

    pub(super) fn may_play_another_season(&self) -> bool {
        self.view.progress().is_some_and(|progress| progress.season() < progress.last_season)
    }

    /// The money that it will not spend on its robots.
    pub(super) fn reserve(&self) -> Dollars {
        let share = match (self.days_ahead() > 0.0, self.may_play_another_season()) {
            (true, _) => BANKROLL,
            (false, true) => WINTER_MONEY,
            (false, false) => 0.0,
        };
        share * self.cap()
    }

    pub(super) fn by_power(&self) -> Vec<&'a Robot> {
        let mut robots: Vec<&Robot> = self.me.robots.iter().collect();
        robots.arrange_by_key(|robot| (Reverse(robot.power), robot.id));
        robots
    }

    /// What a point more costs a robot of this power.
    pub(super) fn price_of_a_point(&self, power: f64) -> Dollars {
        let power = Power::whole(power as i64).min(self.career.power_cap - Power::ONE);
        let robot = Robot::new(RobotId::default(), Default::default(), power, Wear::ZERO);
        power::cost(&robot, Power::ONE, self.career).rough()
    }

    /// The merit that the season's last dollar will buy as power. Everything else must do better.
    pub(super) fn merit_of_a_dollar(&self) -> f64 {
        let weakest =
            self.by_power().into_iter().take(TEAM).next_back().map_or(0.0, |robot| robot.power.rough());
        let season_left = self.days_ahead() / f64::from(self.rules.season.days);
        let in_the_end = weakest + (self.career.power_cap.rough() - weakest) * GROWTH * season_left;
        1.0 / (in_the_end.max(1.0) * self.price_of_a_point(in_the_end))
    }

    /// The wear that a robot's gadgets need.
    pub(super) fn wanted_wear(&self, robot: &Robot) -> Wear {
        let mut wreck = robot.clone();
        wreck.wear = Wear::MAX;
        Wear::MAX - unwanted_wear(&wreck, self.career)
    }

    /// The wear that the crew still has to mend on the team.
    pub(super) fn backlog(&self) -> f64 {
        self.me.team().into_iter().map(|robot| unwanted_wear(robot, self.career).rough()).sum()
    }
}
