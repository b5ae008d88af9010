//! What is left of the season, and so what money is worth. Sums are in purses or in shares of the
//! book's cap, which both grow with the division.

use std::cmp::Reverse;

use super::Manager;
use crate::domain::career::crew::{unwanted_wear, wanted_wear};
use crate::domain::career::division::Stage;
use crate::domain::career::power;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;
use crate::domain::units::{Power, Wear};
use crate::rivals::estimate::{Dollars, Rough};

/// The share of power's merit that a dollar has, with none in hand. Workshops are too few for all of it.
const THRIFT: f64 = 0.68;
/// What it can put to use in a day beyond that day's earnings, in purses.
const A_DAYS_SPENDING: f64 = 0.5;
/// What a point of wear that the crew cannot mend costs the team, in purses.
const WEAR_AT_NIGHT: f64 = 0.022;
/// The share of that for a point which the crew can mend, or which is not on the team.
const LESSER_WEAR: f64 = 0.3;
/// The share of the room under the cap that it expects to fill in a whole season.
const GROWTH: f64 = 0.6;
const DAYS_OF_LATER_SEASONS: f64 = 3.0;

impl<'a> Manager<'a> {
    pub(super) fn cap(&self) -> Dollars {
        self.career.book.cap.rough()
    }

    pub(super) fn cash(&self) -> Dollars {
        self.me.cash.rough()
    }

    /// Of a match that is won.
    pub(super) fn purse(&self) -> Dollars {
        self.view.town_rules().map_or(0.0, |town| town.purse.won.rough()).max(self.cap() / 4.0)
    }

    pub(super) fn wear_at_night(&self) -> Dollars {
        WEAR_AT_NIGHT * self.purse()
    }

    /// Of one more point on this robot.
    pub(super) fn price_of_wear(&self, robot: &Robot) -> Dollars {
        if robot.wear < self.wanted_wear(robot) {
            return -LESSER_WEAR * self.wear_at_night();
        }
        let is_dear = self.me.stable.line_up.contains(&robot.id);
        self.wear_at_night() * if is_dear { 1.0 } else { LESSER_WEAR }
    }

    fn stage(&self) -> Stage {
        self.view.division().map_or(Stage::Final, |division| division.stage)
    }

    /// The days that are still to begin.
    pub(super) fn days_ahead(&self) -> f64 {
        let Stage::Night(day) = self.stage() else { return 0.0 };
        let is_before_the_day = day > self.view.day();
        f64::from(self.rules.season.days.saturating_sub(day.0) + u32::from(is_before_the_day))
    }

    /// It counts on reaching the final.
    pub(super) fn matches_ahead(&self) -> f64 {
        if self.stage() == Stage::Final { 1.0 } else { self.days_ahead() + 2.5 }
    }

    pub(super) fn may_play_another_season(&self) -> bool {
        self.view.progress().is_some_and(|progress| progress.season() < progress.last_season)
    }

    /// Those that it counts on, for what it can take through the winter.
    pub(super) fn days_of_later_seasons(&self) -> f64 {
        if self.may_play_another_season() { DAYS_OF_LATER_SEASONS } else { 0.0 }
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

    /// The merit that the season's last dollar will buy: little, if it has more than the days left can use.
    /// Every purchase must do better.
    pub(super) fn merit_of_a_dollar(&self) -> f64 {
        let weakest =
            self.by_power().into_iter().take(TEAM).next_back().map_or(0.0, |robot| robot.power.rough());
        let season_left = self.days_ahead() / f64::from(self.rules.season.days);
        let in_the_end = weakest + (self.career.power_cap.rough() - weakest) * GROWTH * season_left;
        let glut = self.cash() / ((1.0 + A_DAYS_SPENDING * self.days_ahead()) * self.purse()).max(1.0);
        let need = (1.0 / (1.0 + glut * glut)).max(0.001);
        THRIFT * need / (in_the_end.max(1.0) * self.price_of_a_point(in_the_end))
    }

    /// The wear that a robot's gadgets need.
    pub(super) fn wanted_wear(&self, robot: &Robot) -> Wear {
        wanted_wear(robot, self.career)
    }

    /// The wear that the crew still has to mend on the team.
    pub(super) fn backlog(&self) -> f64 {
        self.me.team().into_iter().map(|robot| unwanted_wear(robot, self.career).rough()).sum()
    }
}
