//! A rival's day: taking the book's money, and turning it into power.

use crate::domain::career::book::DayFight;
use crate::domain::career::edge::Fighter;
use crate::domain::career::power;
use crate::domain::command::{Command, Funds};
use crate::domain::event::Place;
use crate::domain::math::digest;
use crate::domain::robots::fight::{least_bet, most_bet};
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::{CareerRules, TEAM};
use crate::domain::tournament::{Edition, scoring};
use crate::domain::units::Money;
use crate::rivals::estimate::{Dollars, Rough, best, money};
use crate::rivals::planner::Planner;
use crate::rivals::rolls::Topic;

/// Beside its repair: what a point of a team robot's wear costs in tonight's match, as a share of the book's cap.
const WEAR_AT_NIGHT: f64 = 0.003;
/// The least gain for which it spends an action, as a share of the book's cap.
const LEAST_GAIN: f64 = 0.004;
/// The cash with which it can bet up to the cap without much risk of ruin, as a multiple of the cap.
const BANKROLL: f64 = 1.2;

impl<'a> Planner<'a> {
    pub(super) fn spend_an_action(&self, career: &'a CareerRules) -> Option<Command> {
        let is_the_last = self.view.actions_left() <= 1;
        (self.answer_offer())
            .or_else(|| self.mend_team())
            .or_else(|| self.trade_in_career(career))
            .or_else(|| is_the_last.then(|| self.build_up(career))?)
            .or_else(|| self.play_a_tournament(career))
            .or_else(|| self.bid_for_a_fourth(career))
            .or_else(|| self.bet(career))
            .or_else(|| self.build_up(career))
    }

    /// The cash that it keeps for betting. It needs less as the days run out.
    pub(super) fn stake_money(&self, career: &CareerRules) -> Dollars {
        let days_left = self.rules.season.days.saturating_sub(self.view.day().0);
        BANKROLL * career.book.cap.rough() * if days_left >= 2 { 1.0 } else { 0.75 }
    }

    /// First thing, so that it earns at full power, and with what is left before the last action.
    fn mend_team(&self) -> Option<Command> {
        let is_time = self.me.stable.mended_today.is_zero() || self.view.actions_left() <= 1;
        is_time.then(|| self.checked(Command::MendTeam {}))?
    }

    /// Coins win no match, so on the last day it sells them all.
    fn trade_in_career(&self, career: &CareerRules) -> Option<Command> {
        if self.rules.last_day() == Some(self.view.day()) {
            return self.holdings().find_map(|(book, held)| self.sell_coin(&book, held));
        }
        let order = self.trade()?;
        let is_a_purchase = matches!(order, Command::BuyCoin { .. });
        let cost = self.view.quote(&order).ok()?.cost.rough();
        (!is_a_purchase || self.cash() - cost > self.stake_money(career) / 2.0).then_some(order)
    }

    /// Puts its spare cash into the team robot on which a dollar does most.
    fn build_up(&self, career: &CareerRules) -> Option<Command> {
        let is_the_last_chance =
            self.view.actions_left() <= 1 && self.rules.last_day() == Some(self.view.day());
        let spare = self.cash() - if is_the_last_chance { 0.0 } else { self.stake_money(career) };
        if spare < career.book.cap.rough() / 4.0 {
            return None;
        }
        let weighed = |robot: &'a Robot| {
            let points = power::affordable(robot, money(spare), career);
            points.is_positive().then(|| ((robot.id, points), points.rough() / robot.power.rough().max(1.0)))
        };
        let ((robot, points), _) = best(self.me.team().into_iter().filter_map(weighed))?;
        self.checked(Command::BuildUp { robot, points })
    }

    /// A fourth robot takes the day's wear off the team.
    fn bid_for_a_fourth(&self, career: &CareerRules) -> Option<Command> {
        let has_room = self.me.robots.len() < career.garage as usize;
        let is_short_handed = self.me.team().len() < TEAM;
        if !has_room || !(is_short_handed || self.rolls.now(Topic::Yard) < self.habits.yard.max(0.1)) {
            return None;
        }
        let spare = self.cash() - if is_short_handed { 0.0 } else { self.stake_money(career) };
        let weighed = |lot: &'a Robot| {
            let bid = lot.price(self.rules).rough() * (self.habits.bid + 0.1);
            let merit = lot.power.rough() + 8.0 * lot.build.gadgets.len() as f64;
            (bid <= spare).then_some(((lot.id, bid), merit))
        };
        let ((robot, bid), _) = best(self.view.yard().iter().filter_map(weighed))?;
        self.checked(Command::Bid { robot, amount: money(bid).max(self.rules.yard.min_bid) })
    }

    fn day_fighters(&self, robots: impl Iterator<Item = &'a Robot>) -> Vec<Fighter<'a>> {
        robots.filter(|robot| !robot.is_wreck()).filter_map(|robot| self.view.day_fighter(robot)).collect()
    }

    /// Each of its robots against each of these.
    fn matchups(
        &self,
        opponents: impl Iterator<Item = &'a Robot>,
        in_tournament: bool,
        career: &'a CareerRules,
    ) -> Vec<Matchup<'a>> {
        let opponents = self.day_fighters(opponents);
        let mut matchups = Vec::new();
        for own in self.day_fighters(self.me.robots.iter()) {
            for other in &opponents {
                let fight = DayFight::between(
                    self.rules,
                    career,
                    own.clone(),
                    other.clone(),
                    in_tournament,
                    self.me.today.wins,
                );
                matchups.push(fight.matchup());
            }
        }
        matchups
    }

    fn stake(&self, matchup: &Matchup) -> Money {
        let least = least_bet(self.me, self.rules, Funds::Cash);
        let most = most_bet(self.me, self.rules, Funds::Cash).min(matchup.most_bet_under_cap());
        // Kelly's share of the cash grows it fastest; a bolder rival stakes more.
        let pays = matchup.payout(Money::whole(100)).rough() / 100.0;
        let kelly = (matchup.rough() * pays - 1.0) / (pays - 1.0).max(0.01);
        let share = (kelly * (0.7 + self.habits.nerve.min(0.6))).min(0.6);
        money(self.cash() * share).min(most).max(least)
    }

    fn gain_after_wear(&self, matchup: &Matchup, career: &CareerRules) -> Dollars {
        let fights_tonight = self.me.stable.line_up.contains(&matchup.robot.id);
        let at_night = if fights_tonight { WEAR_AT_NIGHT * career.book.cap.rough() } else { 0.0 };
        let wear = matchup.average_wear().rough() * (self.rules.workshop.repair_per_point.rough() + at_night);
        matchup.expected_gain(self.stake(matchup)).rough() - wear
    }

    fn fight(&self, matchup: &Matchup, edition: Option<&Edition>) -> Option<Command> {
        self.checked(Command::Fight {
            robot: matchup.robot.id,
            opponent: matchup.opponent.id,
            bet: self.stake(matchup),
            tournament: edition.map(|edition| edition.rules.id),
            funds: Funds::Cash,
        })
    }

    fn bet(&self, career: &'a CareerRules) -> Option<Command> {
        let is_open = |(robot, place): &(&Robot, Place)| {
            *place != Place::Player(self.me.id) && !self.me.stable.bet_on_today.contains(&robot.id)
        };
        let opponents = self.view.robots().filter(is_open).map(|(robot, _)| robot);
        let weighed = |matchup: Matchup<'a>| {
            let roll = self.rolls.today(Topic::Odds, matchup.opponent.id.0.into());
            (matchup, self.gain_after_wear(&matchup, career) * self.misjudged(roll, 0.8))
        };
        let (matchup, gain) = best(self.matchups(opponents, false, career).into_iter().map(weighed))?;
        (gain > LEAST_GAIN * career.book.cap.rough()).then(|| self.fight(&matchup, None))?
    }

    fn play_a_tournament(&self, career: &'a CareerRules) -> Option<Command> {
        let fancies = |edition: &&Edition| {
            self.rolls.today(Topic::Entry, digest(edition.rules.id.as_str().bytes())) < self.habits.contests
        };
        let edition = self
            .view
            .editions()
            .iter()
            .filter(fancies)
            .find(|edition| self.view.attempts_left(edition) > 0)?;
        let rules = &edition.rules;
        // Each starts at an action of its own, so that the table moves all day.
        let slack = self.view.actions_left().saturating_sub(self.view.attempts_left(edition) + 1);
        if f64::from(slack) > 5.0 * self.rolls.today(Topic::Start, 0) {
            return None;
        }
        let Some(entrant) = self.view.my_entry(edition) else {
            return self.checked(Command::Enter { tournament: rules.id });
        };

        let today = entrant.today(self.view.day());
        let point_value = rules.prizes.first().map_or(0.0, |prize| prize.rough())
            / (2.0 * rules.scale.rough() * f64::from(rules.marks_that_count()));
        let weighed = |matchup: Matchup<'a>| {
            scoring::admit(rules, today, Some(matchup.opponent.id), Default::default()).ok()?;
            let points =
                scoring::points(rules, Money::whole(100), matchup.payout(Money::whole(100)), Funds::Cash)
                    .rough();
            // Where few attempts count, a miss costs little.
            let chance = if rules.marks_that_count() == 1 { matchup.rough().sqrt() } else { matchup.rough() };
            let is_fit = matchup.robot.condition() >= rules.min_condition;
            is_fit.then(|| (matchup, chance * points * point_value + self.gain_after_wear(&matchup, career)))
        };
        let (matchup, _) =
            best(self.matchups(edition.card.iter(), true, career).into_iter().filter_map(weighed))?;
        self.fight(&matchup, Some(edition))
    }
}
