//! What one gadget is worth on one robot, against stables in general.

use strum::VariantArray;

use super::Manager;
use super::rounds::USUAL_ROUNDS;
use crate::domain::career::build::{OwnedGadget, Weapon};
use crate::domain::career::edge::{self, Fighter, Hour, Mounted, Record, Source, Spot, Stance};
use crate::domain::career::ring::{Bench, Slot};
use crate::domain::math::digest;
use crate::domain::robots::Robot;
use crate::domain::rules::{Counter, Effect, TEAM, When};
use crate::domain::units::{Rate, Wear};
use crate::rivals::estimate::{Dollars, Rough, ln};
use crate::rivals::rolls::Topic;

/// What a day's bets bring in, as a share of the book's cap.
const INCOME: f64 = 0.15;
/// What they bring in more, for each step of the logarithm of the edge.
const INCOME_OF_EDGE: f64 = 0.25;
/// Money that comes in over the season works for this share of it.
const LATENESS: f64 = 0.7;
/// The wins with which a stable usually comes to its match.
const USUAL_WINS: u32 = 1;
/// The share of a robot's part in a match that one boost covers.
pub const A_BOOST: f64 = 0.43;
/// What a jam takes from the gadgets that act only in a match.
const JAMMING_AT_NIGHT: f64 = 0.35;
/// The furthest that the least skilled misjudge a gadget.
const MISJUDGED: f64 = 0.6;

#[derive(Debug, Clone, Copy, Default)]
pub struct Worth {
    /// On the robot that goes in first, second and last.
    pub in_the_ring: [f64; TEAM],
    /// What its robot loses by the wear that it needs. Of several such gadgets, only the most counts.
    pub wear: f64,
    /// If its robot took all of the day's fights.
    pub by_day: f64,
    /// On any robot of the team, beside its fights.
    pub on_the_team: f64,
    /// On any robot at all.
    pub anywhere: f64,
}

pub struct Appraiser<'m, 'a> {
    manager: &'m Manager<'a>,
    /// A real stable's robots, with one of each weapon.
    opponents: Vec<Robot>,
    team: Vec<&'a Robot>,
    record: Record,
    /// The merit of a dollar that comes in every day.
    daily_dollar: f64,
}

impl<'a> Manager<'a> {
    /// With no match ahead, it builds against its own team.
    pub(super) fn next_opponent(&self) -> Option<Bench> {
        let pair = self.view.next_fixture().unwrap_or([self.me.id; 2]);
        self.view.bench_of(if pair[0] == self.me.id { pair[1] } else { pair[0] })
    }

    /// `days` are those on which the gadgets will earn.
    pub(super) fn appraiser(&self, days: f64) -> Option<Appraiser<'_, 'a>> {
        let team: Vec<&Robot> = self.by_power().into_iter().take(TEAM).collect();
        let theirs = self.next_opponent()?.robots;
        let models = theirs.iter().chain(team.iter().copied()).cycle();
        let armed = |(model, &weapon): (&Robot, &Weapon)| {
            let mut robot = model.clone();
            robot.build.weapon = Some(weapon);
            robot.wear = Wear(robot.wear.0 / 2);
            robot
        };
        let opponents: Vec<Robot> = models.zip(Weapon::VARIANTS).map(armed).collect();
        let record = self.view.bench_of(self.me.id)?.record;
        let matches_lost = record.matches_lost + u32::from(days >= 3.0);
        let record = Record { wins_today: USUAL_WINS, matches_lost, ..record };
        let daily_dollar = days * LATENESS * self.merit_of_a_dollar();
        (!opponents.is_empty()).then_some(Appraiser { manager: self, opponents, team, record, daily_dollar })
    }
}

/// The share of a gadget's multiplier that it gives in the long run, if today says little of that.
fn in_the_long_run(when: When) -> Option<f64> {
    match when {
        When::CoinUp | When::CoinDown | When::Underdog | When::Favourite => Some(0.52),
        When::OpponentWorn => Some(0.4),
        _ => None,
    }
}

/// How much more than in the usual rounds a gadget gives a player who steers the match toward it.
/// These are fitted to what the solver makes of each.
fn steering(mounted: &Mounted) -> f64 {
    match (mounted.gadget.when, mounted.gadget.per) {
        (When::FirstRound, _) => 0.55,
        (When::LastStanding | When::Fresh, _) => 0.7,
        (When::Ahead | When::Behind, _) => 0.9,
        (When::Holding | When::PairingLost, _) | (_, Some(Counter::RoundsTonight)) => 1.35,
        (When::Boosted | When::OpponentBoosts | When::NoBoosts | When::PairingWon | When::SameWeapon, _) => {
            1.5
        }
        _ => 1.0,
    }
}

impl Appraiser<'_, '_> {
    fn fighter<'r>(&'r self, robot: &'r Robot, hour: Hour) -> Fighter<'r> {
        Fighter::new(robot, self.team.iter().copied(), &self.record, hour, self.manager.career)
    }

    /// A gadget's worth on each of these robots.
    pub fn worths(&self, owned: OwnedGadget, robots: &[&Robot]) -> Vec<Worth> {
        let Some(gadget) = self.manager.career.gadget(owned.id) else {
            return vec![Worth::default(); robots.len()];
        };
        let mounted = Mounted::new(gadget, owned.is_tuned, self.manager.career);
        let opponents: Vec<Fighter> =
            self.opponents.iter().map(|robot| self.fighter(robot, Hour::Night)).collect();
        // The course of a match is the same for every robot.
        let is_the_same_on_all = !gadget.works.by_day() && gadget.when != When::Worn;
        let mut worths: Vec<Worth> = Vec::new();
        for robot in robots {
            let known = worths.first().copied().filter(|_| is_the_same_on_all);
            worths.push(known.unwrap_or_else(|| self.worth_on(robot, owned, &mounted, &opponents)));
        }
        worths
    }

    fn worth_on(&self, robot: &Robot, owned: OwnedGadget, mounted: &Mounted, opponents: &[Fighter]) -> Worth {
        let mut fitted = robot.clone();
        fitted.build.gadgets = vec![owned];
        fitted.wear = self.manager.wanted_wear(&fitted);
        fitted.rounds_won += (self.manager.days_ahead() / 2.0) as u32;
        let mut worth = self.beside_the_fight(mounted);
        let effect = mounted.gadget.effect;
        if effect.is_in_the_fight() || effect == Effect::Jam || mounted.bonus > Rate::ONE {
            self.add_fights(&mut worth, &fitted, mounted, opponents);
        }
        if fitted.wear.is_positive() {
            // It is idle until the robot is worn, but from then on the crew has one robot fewer to mend.
            let readiness = 1.0 - (fitted.wear - robot.wear).rough().max(0.0) / 150.0;
            worth.wear = -ln(fitted.condition().rough().max(1.0) / 100.0);
            worth.in_the_ring = worth.in_the_ring.map(|gain| worth.wear + (gain - worth.wear) * readiness);
            worth.by_day *= readiness;
            worth.on_the_team += self.daily_mending(5.0);
        }
        worth.on_the_team += self.bias(mounted);
        worth
    }

    fn add_fights(&self, worth: &mut Worth, fitted: &Robot, mounted: &Mounted, opponents: &[Fighter]) {
        let gadget = mounted.gadget;
        let tempered = |gain: f64| match in_the_long_run(gadget.when) {
            Some(share) => 0.3 * gain + 0.7 * share * ln(mounted.size.rough()),
            None => gain * steering(mounted),
        };
        if !gadget.works.by_day() {
            let gains = self.in_usual_rounds(fitted, opponents);
            worth.in_the_ring = std::array::from_fn(|turn| worth.in_the_ring[turn] + tempered(gains[turn]));
            return;
        }
        let mut bare = fitted.clone();
        bare.build.gadgets.clear();
        let hour = if gadget.works.by_night() { Hour::Night } else { Hour::Day };
        let [with, without] = [fitted, &bare].map(|robot| self.edges(&self.fighter(robot, hour), opponents));
        if gadget.works.by_night() {
            let gain = (with.iter().sum::<f64>() - without.iter().sum::<f64>()) / with.len() as f64;
            worth.in_the_ring = worth.in_the_ring.map(|known| known + tempered(gain));
        }
        // By day it chooses its opponent.
        let most = |edges: &[f64]| edges.iter().copied().fold(f64::MIN, f64::max);
        let share_of_fights = if gadget.when == When::InTournament { 0.5 } else { 1.0 };
        let gain = (most(&with) - most(&without)) * share_of_fights;
        let gain = if in_the_long_run(gadget.when).is_some() { tempered(gain) } else { gain };
        worth.by_day += gain * INCOME_OF_EDGE * self.manager.cap() * self.daily_dollar;
    }

    /// The logarithm of a robot's edge over each opponent, outside a match.
    fn edges(&self, fighter: &Fighter, opponents: &[Fighter]) -> Vec<f64> {
        let career = self.manager.career;
        let own = Stance::alone(fighter, Spot { in_tournament: true, ..Spot::default() });
        let over = |opponent| {
            let other = Stance::alone(opponent, Spot::default());
            ln(edge::product(career, &own, &other).rough()
                / edge::product(career, &other, &own).rough().max(0.001))
        };
        opponents.iter().map(over).collect()
    }

    /// What its one gadget adds to a robot, for each turn at which it may go in.
    fn in_usual_rounds(&self, fitted: &Robot, opponents: &[Fighter]) -> [f64; TEAM] {
        let career = self.manager.career;
        let fighter = self.fighter(fitted, Hour::Night);
        let team: [Fighter; TEAM] = std::array::from_fn(|_| fighter.clone());
        std::array::from_fn(|turn| {
            let mut gain = 0.0;
            for (round, opponent) in USUAL_ROUNDS[turn].iter().zip((0..opponents.len() as u8).cycle()) {
                let [spot, other_spot] = round.spots(turn, career.ring.boosts as u8);
                let own = Stance { team: &team, slot: Slot(0), spot };
                let other = Stance { team: opponents, slot: Slot(opponent), spot: other_spot };
                edge::work_out(career, &own, &other, |factor| {
                    if let (Source::Gadget(_), edge::Outcome::Times(times)) = (factor.source, factor.outcome)
                    {
                        gain += round.share * ln(times.rough());
                    }
                });
            }
            gain
        })
    }

    fn daily_mending(&self, points: f64) -> f64 {
        points * self.manager.wear_at_night() * self.daily_dollar
    }

    /// What a gadget is worth that its own robot's multipliers do not show.
    fn beside_the_fight(&self, mounted: &Mounted) -> Worth {
        let size = mounted.size.rough();
        let boost = A_BOOST * ln(self.manager.career.ring.boost.rough());
        let income: Dollars = INCOME * self.manager.cap();
        let in_the_ring = |gain: f64, by_turn: [f64; TEAM]| Worth {
            in_the_ring: by_turn.map(|share| gain * share),
            ..Worth::default()
        };
        let mut worth = Worth::default();
        match mounted.gadget.effect {
            Effect::Relay => worth = in_the_ring(ln(size), [0.6, 0.6, 0.0]),
            Effect::Rally => worth = in_the_ring(ln(size), [0.4, 0.9, 1.35]),
            Effect::Curse => worth = in_the_ring(-ln(size), [0.65, 0.5, 0.1]),
            Effect::ExtraBoosts => worth = in_the_ring(boost * (0.45 + 0.55 * size), [1.0; TEAM]),
            Effect::Recharge => worth = in_the_ring(boost, [1.7, 1.3, 0.7]),
            Effect::Bounty => worth.on_the_team = size * self.daily_dollar,
            Effect::Mend => worth.on_the_team = self.daily_mending(1.6 * size),
            Effect::Crew => worth.anywhere = self.daily_mending(size.min(45.0)),
            Effect::SoftenWear => {
                worth.on_the_team = self.daily_mending(18.0 * (1.0 - size));
                worth.by_day = self.daily_mending(30.0 * (1.0 - size));
            }
            Effect::SlowBook => worth.by_day = 0.9 * (1.0 - size) * income * self.daily_dollar,
            Effect::RaiseCap => worth.by_day = 0.6 * (size - 1.0) * income * self.daily_dollar,
            Effect::Jam => worth = in_the_ring(JAMMING_AT_NIGHT, [1.0; TEAM]),
            Effect::Times | Effect::IgnoreWear | Effect::Outclass => {}
        }
        worth
    }

    /// Its liking for a gadget's family, and its own misjudgement of the gadget today.
    fn bias(&self, mounted: &Mounted) -> f64 {
        let Manager { method, planner, .. } = self.manager;
        let roll = planner.rolls.today(Topic::Gadget, digest(mounted.gadget.id.as_str().bytes()));
        let fondness = method.favourite.filter(|&(family, _)| family == mounted.gadget.family);
        // It never underrates one, or it would rather leave a slot empty.
        MISJUDGED * roll * (1.0 - method.habits.skill) + fondness.map_or(0.0, |(_, merit)| merit)
    }
}
