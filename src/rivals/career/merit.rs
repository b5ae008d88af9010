//! A quick measure of a stable's builds, for weighing many refits where solving each would be too slow.
//!
//! It is in logarithms of fighting power, summed over the team: 0.7 is one robot twice as strong.

use crate::domain::career::edge::{self, Fighter, Hour, Record, Spot, Stance};
use crate::domain::career::ring::{Bench, Slot, Squad};
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Effect, Gadget};
use crate::rivals::estimate::{Rough, ln};

/// A player steers toward a robot's best situation, so that counts for this much beside the average.
const OPTIMISM: f64 = 0.2;
/// What an edge by day is worth, against the same edge at night.
const DAY_WEIGHT: f64 = 0.15;

pub struct Judge<'a> {
    pub career: &'a CareerRules,
    pub record: Record,
    pub opponents: Vec<Fighter<'a>>,
}

impl<'a> Judge<'a> {
    pub fn against(opponent: &'a Bench, record: Record, career: &'a CareerRules) -> Self {
        let fighter = |robot| Fighter::new(robot, &opponent.robots, &opponent.record, Hour::Night, career);
        // Tomorrow's wins are not in yet, so it counts on a usual day's.
        let record = Record { wins_today: 3, ..record };
        Self { career, record, opponents: opponent.robots.iter().map(fighter).collect() }
    }

    pub fn merit(&self, stable: &Player) -> f64 {
        let team = stable.team();
        let fighter =
            |robot, hour| Fighter::new(robot, team.iter().copied(), &self.record, hour, self.career);
        let at_night: Vec<Fighter> = team.iter().map(|robot| fighter(robot, Hour::Night)).collect();
        let in_the_ring: f64 = (0..at_night.len()).map(|slot| self.in_the_ring(&at_night, slot)).sum();
        let by_day: f64 = stable.robots.iter().map(|robot| self.by_day(&fighter(robot, Hour::Day))).sum();
        in_the_ring + by_day
    }

    fn edge(&self, own: &Stance, other: &Stance) -> f64 {
        ln(edge::product(self.career, own, other).rough()
            / edge::product(self.career, other, own).rough().max(0.001))
    }

    fn in_the_ring(&self, team: &[Fighter], slot: usize) -> f64 {
        let mut sum = 0.0;
        let mut count = 0.0;
        let mut best = f64::MIN;
        for opponent in 0..self.opponents.len() {
            for (spot, other_spot) in typical_rounds(slot, team.len(), opponent, self.opponents.len()) {
                let own = Stance { team, slot: Slot(slot as u8), spot };
                let other = Stance { team: &self.opponents, slot: Slot(opponent as u8), spot: other_spot };
                let edge = self.edge(&own, &other);
                sum += edge;
                count += 1.0;
                best = best.max(edge);
            }
        }
        let edge = if count > 0.0 { (1.0 - OPTIMISM) * sum / count + OPTIMISM * best } else { 0.0 };
        let fighter = &team[slot];
        let others: f64 = fighter
            .gadgets
            .iter()
            .filter(|mounted| mounted.is_live)
            .map(|mounted| beside_the_fight(mounted.gadget))
            .sum();
        ln(rested_power(fighter.robot).max(0.01)) + edge + others
    }

    fn by_day(&self, fighter: &Fighter) -> f64 {
        let own = Stance::alone(fighter, Spot::default());
        let best = |opponent| self.edge(&own, &Stance::alone(opponent, Spot::default()));
        let edge = self.opponents.iter().map(best).fold(0.0, f64::max);
        let only_by_day =
            fighter.gadgets.iter().filter(|mounted| mounted.is_live && !mounted.gadget.works.by_night());
        DAY_WEIGHT * edge + only_by_day.map(|mounted| beside_the_fight(mounted.gadget)).sum::<f64>()
    }
}

/// The crew will have mended some of its wear by the time that it fights.
fn rested_power(robot: &Robot) -> f64 {
    robot.power.rough() * (1.0 - robot.wear.rough() / 150.0)
}

/// What a gadget is worth that no typical round shows.
fn beside_the_fight(gadget: &Gadget) -> f64 {
    let size = gadget.size.map_or(1.0, Rough::rough);
    match gadget.effect {
        Effect::ExtraBoosts => 0.35 * size,
        Effect::Recharge => 0.45,
        Effect::Curse => -0.7 * ln(size),
        Effect::Bounty => size / 1200.0,
        Effect::Mend | Effect::Crew => size / 120.0,
        Effect::SoftenWear => 0.25 * (1.0 - size),
        Effect::SlowBook => 0.2 * (1.0 - size),
        Effect::RaiseCap => 0.15 * (size - 1.0),
        Effect::Times
        | Effect::IgnoreWear
        | Effect::Outclass
        | Effect::Jam
        | Effect::Relay
        | Effect::Rally => 0.0,
    }
}

/// Six rounds that matches often hold, each as this robot's spot and its opponent's.
fn typical_rounds(slot: usize, team: usize, opponent: usize, opponents: usize) -> [(Spot, Spot); 6] {
    let mate = |step: usize| Slot(((slot + step) % team) as u8);
    let rival = |step: usize| Slot(((opponent + step) % opponents) as u8);
    let none = Squad::default();
    let all = |count| Spot { standing: Squad::first(count), boosts_held: 2, ..Spot::default() };
    let boosting = |spot: Spot| Spot { is_boosted: true, boosts_held: 1, boosts_spent: 1, ..spot };
    let spent = |spot: Spot, boosts: u8| Spot { boosts_held: 2 - boosts, boosts_spent: boosts, ..spot };
    let after = |spot: Spot, fallen: Slot| Spot {
        standing: spot.standing.without(fallen),
        follows: Some(fallen),
        ..spot
    };
    let holding = |spot: Spot, beaten: Slot| Spot { beaten: none.with(beaten), follows: None, ..spot };
    let first = |spot: Spot| Spot { is_first_round: true, ..spot };
    let (own, other) = (all(team), all(opponents));
    [
        (first(own), first(other)),
        (boosting(after(own, mate(1))), holding(other, mate(1))),
        (after(own, mate(2)), boosting(holding(other, mate(2)))),
        (spent(holding(own, rival(1)), 1), after(other, rival(1))),
        (spent(after(after(own, mate(2)), mate(1)), 2), spent(holding(after(other, rival(1)), mate(1)), 1)),
        (boosting(holding(after(own, mate(1)), rival(2))), boosting(after(other, rival(2)))),
    ]
}
