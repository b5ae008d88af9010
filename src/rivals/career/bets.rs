//! Taking the book's money: which fight, and for how much.

use super::Manager;
use super::day::Prospect;
use crate::domain::career::edge::Fighter;
use crate::domain::command::{Command, Funds};
use crate::domain::event::Place;
use crate::domain::ids::TournamentId;
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::Effect;
use crate::rivals::estimate::{Chance, Dollars, Rough, best, money};
use crate::rivals::rolls::Topic;

/// What a point of wear that the crew cannot mend costs the team, as a share of the book's cap.
pub const WEAR_AT_NIGHT: f64 = 0.013;
/// The share of that for a point which the crew can mend, or which is not on the team.
const LESSER_WEAR: f64 = 0.25;
/// What a win takes from each later bet by teaching the book, as a share of the book's cap.
const TEACHING: f64 = 0.015;
/// The most of its funds that it stakes at once.
const MOST_AT_STAKE: f64 = 0.45;

/// A fight, with the stake that suits it.
#[derive(Clone, Copy)]
pub struct Wager<'a> {
    pub matchup: Matchup<'a>,
    pub chance: Chance,
    pub stake: Dollars,
    /// On average, less what the risk and the wear cost.
    pub gain: Dollars,
    /// What it costs the day's later bets.
    pub teaches: Dollars,
}

impl<'a> Manager<'a> {
    fn day_fighters(&self, robots: impl Iterator<Item = &'a Robot>) -> Vec<Fighter<'a>> {
        robots.filter(|robot| !robot.is_wreck()).filter_map(|robot| self.view.day_fighter(robot)).collect()
    }

    fn price_of_wear(&self, robot: &Robot, crew_can_cope: bool) -> Dollars {
        let at_night = WEAR_AT_NIGHT * self.cap();
        if robot.wear < self.wanted_wear(robot) {
            return -LESSER_WEAR * at_night;
        }
        let is_dear = self.me.stable.line_up.contains(&robot.id) && !crew_can_cope;
        self.rules.workshop.repair_per_point.rough() + at_night * if is_dear { 1.0 } else { LESSER_WEAR }
    }

    /// Each of its robots against each of these.
    pub(super) fn wagers(
        &self,
        opponents: impl Iterator<Item = &'a Robot>,
        in_tournament: bool,
    ) -> Vec<Wager<'a>> {
        let opponents = self.day_fighters(opponents);
        let funds = self.funds().max(1.0);
        let crew_left = self.view.crew_points_left().unwrap_or_default().rough();
        let crew_can_cope = self.view.actions_left() > 1 && crew_left > self.backlog() + 4.0;
        let later_bets = f64::from(self.view.actions_left().saturating_sub(2));
        let least = least_bet(self.me, self.rules, Funds::Cash).rough();
        // A bolder player stakes more than Kelly's share.
        let boldness = 0.6 + self.method.habits.nerve;

        let mut wagers = Vec::with_capacity(self.me.robots.len() * opponents.len());
        for own in self.day_fighters(self.me.robots.iter()) {
            let price_of_wear = self.price_of_wear(own.robot, crew_can_cope);
            let lesson = TEACHING * self.cap() * later_bets * self.method.foresight;
            for other in &opponents {
                let Some(fight) = self.view.day_fight_in(own.robot, other.robot, in_tournament) else {
                    continue;
                };
                let matchup = fight.matchup();
                let (chance, pays) = (matchup.rough(), matchup.multiple().rough());
                let edge = chance * pays - 1.0;
                let share = (boldness * matchup.kelly_share().rough()).min(MOST_AT_STAKE);
                let stake = (funds * share).min(matchup.most_bet_under_cap().rough()).max(least);
                let variance = stake * pays * stake * pays * chance * (1.0 - chance);
                let risk = variance / (2.0 * boldness * (funds + self.cap()));
                let gain = stake * edge - risk - matchup.average_wear().rough() * price_of_wear;
                wagers.push(Wager { matchup, chance, stake, gain, teaches: chance * lesson });
            }
        }
        wagers
    }

    pub(super) fn fight(&self, wager: &Wager, tournament: Option<TournamentId>) -> Command {
        let matchup = &wager.matchup;
        let bet = money(wager.stake).max(least_bet(self.me, self.rules, Funds::Cash));
        // Its coins are not cash yet, so only a cap of the player's own can lower the stake.
        let most = most_bet(self.me, self.rules, Funds::Cash);
        let bet = if most < self.me.cash { bet.min(most) } else { bet };
        Command::Fight {
            robot: matchup.robot.id,
            opponent: matchup.opponent.id,
            bet,
            tournament,
            funds: Funds::Cash,
        }
    }

    fn has_the_book_learnt(&self) -> bool {
        let slows_it = |robot: &Robot| {
            let mut gadgets = robot.build.gadgets.iter().filter_map(|owned| self.career.gadget(owned.id));
            gadgets.any(|gadget| gadget.effect == Effect::SlowBook)
        };
        self.me.today.wins >= self.career.book.learns_in && !self.me.robots.iter().any(slows_it)
    }

    pub(super) fn bet(&self) -> Option<Prospect> {
        if self.has_the_book_learnt() {
            return None;
        }
        let rolls = self.planner.rolls;
        let glance = u64::from(self.view.tick().0) << 32;
        let is_noticed = |(robot, place): &(&Robot, Place)| {
            *place != Place::Player(self.me.id)
                && rolls.today(Topic::Bout, glance | u64::from(robot.id.0)) < self.method.attention
                && !self.me.stable.bet_on_today.contains(&robot.id)
        };
        let wagers = self.wagers(self.view.robots().filter(is_noticed).map(|(robot, _)| robot), false);
        let weighed = |wager: Wager<'a>| {
            let roll = rolls.today(Topic::Odds, wager.matchup.opponent.id.0.into());
            (wager, wager.gain * self.planner.misjudged(roll, 0.8) - wager.teaches)
        };
        let (wager, _) = best(wagers.into_iter().filter(|wager| wager.gain > 0.0).map(weighed))?;
        Some((self.paying(wager.stake, [self.fight(&wager, None)]), wager.gain))
    }
}
