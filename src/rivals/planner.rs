//! One decision: what comes first, and the judgements that every pursuit shares.

use super::contests::Agenda;
use super::estimate::{Chance, Dollars, Rough, point_value};
use super::expert::Expert;
use super::habits::Habits;
use super::rolls::{Rolls, Topic};
use crate::domain::command::{Command, Funds};
use crate::domain::event::Place;
use crate::domain::player::Player;
use crate::domain::rng::Dice;
use crate::domain::robots::Robot;
use crate::domain::rules::{Rules, Upgrade};
use crate::domain::time::Seconds;
use crate::domain::units::Money;
use crate::domain::view::View;

/// The most ticks that an inattentive player lets pass at once.
const LONGEST_NAP: f64 = 3.0;

pub struct Planner<'a> {
    pub view: &'a View<'a>,
    pub me: &'a Player,
    pub rules: &'a Rules,
    pub habits: &'a Habits,
    pub rolls: Rolls,
    pub now: Seconds,
    /// What a point of effective power adds to net worth.
    pub point_value: Dollars,
}

impl Habits {
    pub fn choose(&self, view: &View, dice: &mut dyn Dice) -> Command {
        let planner = Planner::new(view, self, dice);
        planner.as_expert().map_or_else(|| planner.choose(), |expert| expert.choose())
    }
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View<'a>, habits: &'a Habits, dice: &mut dyn Dice) -> Self {
        let (me, rules, rolls) = (view.me(), view.rules(), Rolls::draw(view, dice));
        Self { view, me, rules, habits, rolls, now: view.now(), point_value: point_value(rules) }
    }

    pub fn as_expert(&self) -> Option<Expert<'_, 'a>> {
        self.habits.expertise.map(|expertise| Expert::new(self, expertise))
    }

    fn choose(&self) -> Command {
        // Each is tried in turn. A chain of `or_else` would copy the command at every link.
        macro_rules! first_of {
            ($($choice:expr),* $(,)?) => {$(
                if let Some(command) = $choice {
                    return command;
                }
            )*};
        }
        first_of!(self.answer_offer(), self.closing_bet(), self.enter(|_| true));
        let agenda = self.agenda();
        let spare = agenda.spare;
        first_of!(
            self.exploit(spare),
            self.night_shop(spare),
            self.trade(),
            self.bid(spare),
            self.upgrade(spare),
            self.compete(&agenda),
            self.sponsored_bout(spare),
            self.mend(spare),
            self.sell(spare),
            self.sell_up(spare),
            self.free_bet(spare),
            self.side_bet(spare),
        );
        self.rest(&agenda)
    }

    fn rest(&self, agenda: &Agenda) -> Command {
        let attention = self.habits.market.max(self.habits.yard);
        let nap = 1.0 + LONGEST_NAP * (1.0 - attention) * self.rolls.now(Topic::Nap);
        // Awake for the day's last tick, and so for the next day's first.
        let free = agenda.spare.min(self.view.left_today()).0 / self.rules.clock.tick_seconds.0 - 1;
        Command::Wait { ticks: (nap as i64).min(free).max(1) as u32 }
    }

    pub fn cash(&self) -> Dollars {
        self.me.cash.rough()
    }

    /// The cash that must stay at hand for fees, stakes and repairs.
    pub fn float_for_fights(&self) -> Dollars {
        if self.habits.contests > 0.0 { self.of_start(0.08) } else { 0.0 }
    }

    /// The cash that it may put to work.
    pub fn budget(&self) -> Dollars {
        self.cash() - self.float_for_fights()
    }

    /// A share of the starting cash: the yardstick that keeps judgements sane in a richer or poorer game.
    pub fn of_start(&self, share: f64) -> Dollars {
        self.rules.start.cash.rough() * share
    }

    /// The least gain for which it will spend this much time.
    #[inline]
    pub fn worth_of(&self, time: Seconds) -> Dollars {
        self.of_start(0.12) * time.rough() / self.rules.clock.day_length().rough()
    }

    pub fn left_in_season(&self) -> Seconds {
        self.rules.season_end().map_or(Seconds(i64::MAX), |end| end - self.now)
    }

    /// A factor around 1, further from it the less the skill. `roll` is a U(0,1).
    #[inline]
    pub fn misjudged(&self, roll: Chance, at_worst: f64) -> f64 {
        1.0 + (2.0 * roll - 1.0) * at_worst * (1.0 - self.habits.skill)
    }

    /// The robot that it builds up and keeps in repair.
    pub fn champion(&self) -> Option<&'a Robot> {
        self.me.robots.iter().max_by_key(|robot| robot.power)
    }

    pub fn fighters(&self) -> impl Iterator<Item = &'a Robot> + use<'a> {
        self.me.robots.iter().filter(|robot| !robot.is_wreck())
    }

    pub fn published_upgrades(&self) -> impl Iterator<Item = &'a Upgrade> + use<'a> {
        let today = self.view.day();
        self.rules.upgrades.iter().filter(move |upgrade| upgrade.day <= today)
    }

    /// Every robot that it could challenge.
    pub fn opponents(&self) -> impl Iterator<Item = &'a Robot> + use<'a> {
        let me = self.me.id;
        let others = self.view.robots().filter(move |(_, place)| *place != Place::Player(me));
        others.map(|(robot, _)| robot).filter(|robot| !robot.is_wreck())
    }

    /// What a point of this robot's condition adds to net worth.
    pub fn condition_value(&self, robot: &Robot) -> Dollars {
        robot.power.rough() * self.point_value / 100.0
    }

    /// What a fight's wear costs on average: mended or borne, whichever is cheaper.
    #[inline]
    pub fn wear_cost(&self, robot: &Robot, chance: Chance) -> Dollars {
        let wear = (self.rules.fight.max_wear.rough() / 2.0 * (1.0 - chance)).min(robot.condition().rough());
        wear * self.condition_value(robot).min(self.rules.workshop.repair_per_point.rough())
    }

    /// The command, if the rules would allow it.
    pub fn checked(&self, command: Command) -> Option<Command> {
        self.view.quote(&command).is_ok().then_some(command)
    }

    /// A fight outside any tournament.
    pub fn challenge(&self, robot: &Robot, opponent: &Robot, bet: Money, funds: Funds) -> Option<Command> {
        self.checked(Command::Fight { robot: robot.id, opponent: opponent.id, bet, tournament: None, funds })
    }

    pub fn chance(&self, robot: &Robot, opponent: &Robot) -> Chance {
        self.view.matchup(robot, opponent).rough()
    }
}
