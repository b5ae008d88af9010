//! Fights by day: which robot against which, and for how much.

use super::{Plan, Walker};
use crate::domain::career::town::Stop;
use crate::domain::command::{Command, Funds};
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Matchup, Robot};
use crate::rivals::estimate::{Dollars, Rough, money};

/// What a win takes from a robot's later bets by teaching the book, as a share of this one's gain.
const TEACHING: f64 = 0.15;
/// The most of its cash that it stakes at once.
const MOST_AT_STAKE: f64 = 0.6;

impl<'a> Walker<'_, 'a> {
    /// Each of its robots that can fight, against each of these.
    pub(super) fn matchups(&self, opponents: &'a [Robot], in_tournament: bool) -> Vec<Matchup<'a>> {
        let mut matchups = Vec::new();
        for own in self.me.robots.iter().filter(|robot| !robot.is_wreck()) {
            let is_open = |other: &&Robot| in_tournament || !self.me.stable.bet_on_today.contains(&other.id);
            let fights = opponents
                .iter()
                .filter(is_open)
                .filter_map(|other| self.view.day_fight_in(own, other, in_tournament));
            matchups.extend(fights.map(|fight| fight.matchup()));
        }
        matchups
    }

    pub(super) fn cost_of_its_wear(&self, matchup: &Matchup) -> Dollars {
        matchup.average_wear().rough() * self.price_of_wear(matchup.robot)
    }

    pub(super) fn bet(&self, stop: &'a Stop) -> Option<Plan> {
        let (least, most) =
            (least_bet(self.me, self.rules, Funds::Cash), most_bet(self.me, self.rules, Funds::Cash));
        // A bolder player stakes more than Kelly's share, of its cash and of the purse that it is sure of.
        let (boldness, funds) = (0.6 + self.method.habits.nerve, self.cash() + self.purse());
        let wager = |matchup: Matchup| {
            let (chance, pays) = (matchup.rough(), matchup.multiple().rough());
            let wanted = (funds * boldness * matchup.kelly_share().rough()).min(MOST_AT_STAKE * self.cash());
            let bet = money(wanted).min(matchup.most_bet_under_cap()).min(most).max(least);
            let stake = bet.rough();
            let risk =
                stake * pays * stake * pays * chance * (1.0 - chance) / (6.0 * boldness * (funds + 1.0));
            let gain = stake * (chance * pays - 1.0) * (1.0 - TEACHING * chance)
                - risk
                - self.cost_of_its_wear(&matchup);
            let (robot, opponent) = (matchup.robot.id, matchup.opponent.id);
            Plan::of(
                Command::Fight { robot, opponent, bet, tournament: None, funds: Funds::Cash },
                gain,
                -gain,
            )
        };
        Plan::best(self.matchups(&stop.robots, false).into_iter().map(wager))
    }

    pub(super) fn challenge(&self, stop: &'a Stop) -> Option<Plan> {
        let matchups = self.matchups(&stop.robots, false);
        let mut plans = Vec::new();
        for opponent in &stop.robots {
            let prize = self.in_dollars(self.shelf.gain_from(*opponent.build.gadgets.first()?));
            for matchup in matchups.iter().filter(|matchup| matchup.opponent.id == opponent.id) {
                let defeat = self.view.pit_defeat_wear().rough() * self.price_of_wear(matchup.robot);
                let gain = matchup.rough() * (prize + defeat) - defeat - self.cost_of_its_wear(matchup);
                plans.push(Plan::of(
                    Command::Challenge { robot: matchup.robot.id, opponent: opponent.id },
                    gain,
                    0.0,
                ));
            }
        }
        Some(self.with_room(Plan::best(plans)?))
    }
}
