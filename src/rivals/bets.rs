//! Fights outside tournaments: the sponsor's bouts, free bets, side bets and the closing bet.

use super::estimate::{Dollars, Rough, best, money};
use super::planner::Planner;
use super::rolls::Topic;
use crate::domain::command::{Command, Funds};
use crate::domain::robots::Robot;
use crate::domain::robots::fight::most_bet;
use crate::domain::rules::Perk;
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Rate};

/// How many robots it looks over for an everyday fight, so that a large city is no slower.
const LOOKS: usize = 24;

impl<'a> Planner<'a> {
    pub fn sponsored_bout(&self, spare: Seconds) -> Option<Command> {
        let seconds = self.rules.fight.seconds;
        // A loss must leave enough to go on with.
        let budget = self.budget() / 2.0;
        if spare < seconds || budget <= 0.0 {
            return None;
        }
        let mut fancied = (self.me.bouts.iter())
            .filter(|bout| self.rolls.today(Topic::Bout, bout.target.0.into()) < self.habits.bouts);
        fancied.find_map(|bout| {
            let (target, stake) = (self.view.target_of(bout)?, bout.stake.rough().min(budget));
            let odds = bout.odds.min.rough()..=bout.odds.max.rough();
            let (robot, gain) = best(self.fighters().filter_map(|robot| {
                let chance = Some(self.chance(robot, target)).filter(|chance| odds.contains(chance))?;
                let purse = bout.purse.times_down(Rate::ONE + self.rules.perk(robot.maker, Perk::Purse));
                Some((robot, stake * (1.0 - chance) * purse.rough() - self.wear_cost(robot, chance)))
            }))?;
            (gain > self.worth_of(seconds))
                .then(|| self.challenge(robot, target, money(stake), Funds::Cash))?
        })
    }

    /// Stakes a ticket, or credit once enough has built up. Only the gain is paid, so long odds pay best.
    pub fn free_bet(&self, spare: Seconds) -> Option<Command> {
        let funds = if self.me.tickets > 0 { Funds::Ticket } else { Funds::Bonus };
        let stake = most_bet(self.me, self.rules, funds);
        let is_enough =
            funds == Funds::Ticket || stake.rough() >= self.of_start(0.02) || self.view.is_last_day();
        if self.habits.bouts == 0.0 || spare < self.rules.fight.seconds || !is_enough || !stake.is_positive()
        {
            return None;
        }
        let (robot, _) = best(self.fighters().map(|robot| (robot, -self.wear_cost(robot, 0.0))))?;
        let gain = |chance| stake.rough() * (1.0 - chance) - self.wear_cost(robot, chance);
        if gain(0.0) <= self.worth_of(self.rules.fight.seconds) {
            return None;
        }
        let (opponent, gain) =
            best(self.nearby().map(|opponent| (opponent, gain(self.chance(robot, opponent)))))?;
        (gain > self.worth_of(self.rules.fight.seconds))
            .then(|| self.challenge(robot, opponent, stake, funds))?
    }

    /// A small bet on the longest shot in sight.
    pub fn side_bet(&self, spare: Seconds) -> Option<Command> {
        if spare < self.rules.fight.seconds || self.rolls.now(Topic::SideBet) >= self.habits.side_bets {
            return None;
        }
        let robot = self.fighters().min_by_key(|robot| robot.power)?;
        let opponent = self.nearby().max_by_key(|opponent| opponent.strength())?;
        self.challenge(robot, opponent, money(self.cash() / 40.0), Funds::Cash)
    }

    pub fn nearby(&self) -> impl Iterator<Item = &'a Robot> + use<'a> {
        self.opponents().take(LOOKS)
    }

    /// In the season's last tick, one who trails cashes in and bets on passing the leader.
    pub fn closing_bet(&self) -> Option<Command> {
        let (left, seconds) = (self.left_in_season(), self.rules.fight.seconds);
        let is_time = left >= seconds && left <= self.rules.clock.tick_seconds.max(seconds);
        if !is_time || self.rolls.today(Topic::Gamble, 0) >= self.habits.gambles {
            return None;
        }
        let behind = Some(self.title_mark()? - self.view.net_worth().rough()).filter(|&gap| gap > 0.0)?;
        // Having lost its nerve's worth already today, it stops.
        let budget = self.habits.nerve * self.cash()
            + self.me.today.fight_net.rough().min(0.0) * (1.0 - self.habits.nerve);
        if let Some(sale) = self.holdings().find_map(|(book, held)| self.sell_coin(&book, held)) {
            return Some(sale);
        }
        let pairs = self.fighters().flat_map(|robot| self.opponents().map(move |opponent| (robot, opponent)));
        let ((robot, opponent, stake), _) = best(pairs.filter_map(|(robot, opponent)| {
            let chance = self.chance(robot, opponent);
            let stake = behind * chance / (1.0 - chance) + 1.0;
            (stake <= budget).then_some(((robot, opponent, stake), chance))
        }))?;
        self.challenge(robot, opponent, money(stake).max(self.rules.fight.min_bet), Funds::Cash)
    }

    /// The worth that should take the title: the leader's of last night, and a good last day on top.
    fn title_mark(&self) -> Option<Dollars> {
        let others = self.view.players().filter(|player| player.id != self.me.id);
        let leader: Money = others.map(|player| player.worth_last_night).max()?;
        let daily = (leader - self.me.opening_worth).rough().max(0.0) / f64::from(self.view.day().0);
        Some(leader.rough() + 2.0 * daily + self.of_start(0.1))
    }
}
