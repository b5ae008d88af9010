//! What a layout is worth: its matches against real stables, and what it earns beside them.

use std::cell::RefCell;

use arrayvec::ArrayVec;

use super::layout::{Layout, Place};
use super::{Manager, rough};
use crate::domain::career::duel::Duel;
use crate::domain::career::fighter::Fighter;
use crate::domain::career::record::Record;
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::career::solver::Solver;
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::units::{Power, Rate, Wear};
use crate::rivals::estimate::{Chance, Rough, exp, ln};

/// What one step of merit adds to the logarithm of a match's odds.
const ODDS_OF_MERIT: f64 = 0.8;
/// The share of a season's remaining days that lies before its average remaining match.
const MIDWAY: f64 = 0.5;
/// What a stable gains in a day: rounds won by a robot, wins that the book sees, gadgets sold, contracts kept and answers given.
const ROUNDS: f64 = 0.9;
const FAME: f64 = 0.2;
const SALES: f64 = 0.4;
const CONTRACTS: f64 = 0.15;
const ANSWERS: f64 = 0.6;
/// Of the wear that a robot's gadgets want and it has not got, the share that it comes by in a day.
const WEARING: f64 = 0.25;
/// A sparring partner is made stronger or weaker by at most this much, to make the match even.
const MOST_HANDICAP: f64 = 1.2;

pub fn merit_of(chance: Chance) -> f64 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    ln(chance / (1.0 - chance)) / ODDS_OF_MERIT
}

type Solve = fn(Duel) -> Chance;

/// A stable that layouts are tried against, and this player's own record in that match.
pub struct Partner {
    bench: Bench,
    own_record: Record,
    own_corner: Corner,
}

pub struct Judge<'m, 'a> {
    manager: &'m Manager<'a>,
    /// Each with its team ready to fight.
    partners: Vec<(&'m Partner, ArrayVec<Fighter<'m>, TEAM>)>,
    /// The days that pass before the matches which it judges by.
    days_before: f64,
    /// The days on which gadgets will earn.
    pub(super) days: f64,
    /// The merit of a dollar.
    pub(super) dollar: f64,
    /// The red corner's chance of a match, as well as it has time to tell.
    roughly: Solve,
    /// Copies of the robots, to put each layout on.
    team: RefCell<Vec<Robot>>,
}

impl<'a> Manager<'a> {
    fn judge<'m>(&'m self, partners: &'m [Partner], days_before: f64, days: f64) -> Judge<'m, 'a> {
        let ready = |partner: &'m Partner| {
            (partner, Fighter::team(&partner.bench.robots, &partner.bench.record, self.career))
        };
        let partners = partners.iter().map(ready).collect();
        Judge {
            manager: self,
            partners,
            days_before,
            days,
            dollar: self.merit_of_a_dollar(),
            roughly: if self.method.is_patient { rough::by_every_opening } else { rough::at_a_glance },
            team: RefCell::default(),
        }
    }

    /// By the coming match alone. `None` if it has none.
    pub(super) fn judge_for_tonight(&self) -> Option<Judge<'_, 'a>> {
        let [red, blue] = self.view.next_fixture()?;
        let (own_corner, other) = if red == self.me.id { (Corner::Red, blue) } else { (Corner::Blue, red) };
        let bench = self.view.bench_of(other)?;
        // One who refits later may put each of its builds on any of its weapons.
        let ways = if self.will_be_answered_by(other) { bench.robots.len().max(1) } else { 1 };
        let partner = |turns| Partner {
            bench: passed_on(&bench, turns),
            own_record: self.view.my_record(),
            own_corner,
        };
        // One day's earnings last for the rest of the season, and tonight's build for one match of it.
        let days = self.days_ahead().min(1.0) * self.matches_ahead();
        let judge = self.judge(self.partners.get_or_init(|| (0..ways).map(partner).collect()), 0.0, days);
        Some(if self.effort().solves > 0 {
            Judge { roughly: rough::by_every_opening, ..judge }
        } else {
            judge
        })
    }

    fn will_be_answered_by(&self, other: PlayerId) -> bool {
        let is_pinned = self.me.stable.tonight.pins_its_rival;
        self.method.is_patient
            && self.career.rivals.refit_last
            && !is_pinned
            && self.view.rival_in(other).is_some()
    }

    /// By the rest of the season, against the stables that it is likeliest to meet in the playoffs.
    pub(super) fn judge_for_the_season(&self, days: f64) -> Judge<'_, 'a> {
        self.judge(self.partners.get_or_init(|| self.sparring_partners(days)), MIDWAY * days, days)
    }

    fn sparring_partners(&self, days: f64) -> Vec<Partner> {
        let days_before = MIDWAY * days;
        let others =
            self.view.division_table().into_iter().map(|row| row.player).filter(|&id| id != self.me.id);
        let benches = others.filter_map(|id| self.view.bench_of(id)).filter(|bench| !bench.robots.is_empty());
        let (own, layout) = (self.view.my_record(), self.layout());
        let partner = |(place, mut bench): (usize, Bench)| {
            // Coins rise and fall, and so do a day's wins.
            let is_odd = (place as u64 + u64::from(self.view.day().0)) % 2 == 1;
            let coins_up = self.rules.coins.iter().map(|coin| coin.symbol).filter(|_| is_odd).collect();
            let own_record =
                Record { coins_up, wins_today: u32::from(is_odd || place > 0), ..later(&own, days_before) };
            bench.record = Record { wins_today: 1, ..later(&bench.record, days_before) };
            let mut partner = Partner { bench, own_record, own_corner: Corner::BOTH[place % 2] };

            // A walkover tells little of what a gadget would do in a close match.
            let judge = self.judge(std::slice::from_ref(&partner), days_before, days);
            let lead = judge.in_the_ring(&layout, judge.roughly);
            drop(judge);
            let handicap = exp((lead / TEAM as f64).clamp(-MOST_HANDICAP, MOST_HANDICAP));
            for robot in &mut partner.bench.robots {
                robot.power = Power(((robot.power.0 as f64 * handicap) as i64).max(1));
            }
            partner
        };
        benches.take(self.method.partners()).enumerate().map(partner).collect()
    }
}

/// With each robot's gadgets passed on to the next, so many times.
fn passed_on(bench: &Bench, turns: usize) -> Bench {
    let mut passed = bench.clone();
    for (robot, giver) in passed.robots.iter_mut().zip(bench.robots.iter().cycle().skip(turns)) {
        robot.build.gadgets.clone_from(&giver.build.gadgets);
    }
    passed
}

/// A record as it is likely to be after so many days, without what is only tonight's.
fn later(record: &Record, days: f64) -> Record {
    let more = |count: u32, each_day: f64| count.saturating_add((each_day * days + 0.5) as u32);
    let mut counts = record.counts;
    counts.matches_won = more(counts.matches_won, 0.6);
    counts.gadgets_sold = more(counts.gadgets_sold, SALES);
    counts.contracts = more(counts.contracts, CONTRACTS);
    counts.answers = more(counts.answers, ANSWERS);
    let matches_lost = more(record.matches_lost, 0.4);
    Record { matches_lost, counts, boosts: 0, form: Rate::ZERO, house_rule: None, ..record.clone() }
}

impl<'m, 'a> Judge<'m, 'a> {
    pub fn manager(&self) -> &'m Manager<'a> {
        self.manager
    }

    /// A robot as it will be, with these gadgets.
    fn dress(&self, robot: &mut Robot, Place { robot: model, gadgets }: &Place) {
        if robot.id != model.id {
            robot.clone_from(model);
        }
        (robot.power, robot.build.weapon, robot.heritage) = (model.power, model.build.weapon, model.heritage);
        robot.build.gadgets.clear();
        robot.build.gadgets.extend_from_slice(gadgets);
        if self.days_before > 0.0 {
            robot.rounds_won = model.rounds_won + (ROUNDS * self.days_before) as u32;
            robot.fame = model.fame + (FAME * self.days_before + 0.5) as u32;
            let wanted = self.manager.wanted_wear(robot);
            let come_by = (WEARING * self.days_before).min(1.0) * (wanted - model.wear).rough().max(0.0);
            let left = (model.wear - wanted).rough().max(0.0) / (2.0 + self.days_before);
            robot.wear = wanted.min(model.wear) + Wear::whole((come_by + left + 0.5) as i64);
        }
    }

    fn in_the_ring(&self, layout: &Layout, solve: Solve) -> f64 {
        let Manager { rules, career, .. } = *self.manager;
        let mut team = self.team.borrow_mut();
        let places: ArrayVec<&Place, TEAM> =
            layout.team().iter().filter(|place| self.days_before > 0.0 || !place.robot.is_wreck()).collect();
        team.truncate(places.len());
        for (at, place) in places.into_iter().enumerate() {
            if at == team.len() {
                team.push(place.robot.clone());
            }
            self.dress(&mut team[at], place);
        }
        let merit =
            |(Partner { bench, own_record, own_corner }, theirs): &(&Partner, ArrayVec<Fighter, TEAM>)| {
                let mut teams = [Fighter::team(&team, own_record, career), theirs.clone()];
                let mut boosts = [own_record.boosts, bench.record.boosts];
                if *own_corner == Corner::Blue {
                    teams.reverse();
                    boosts.reverse();
                }
                let reds = solve(Duel::between(teams, boosts, rules, career));
                merit_of(if *own_corner == Corner::Red { reds } else { 1.0 - reds })
            };
        self.partners.iter().map(merit).sum::<f64>() / self.partners() as f64
    }

    fn merit_by(&self, layout: &Layout, solve: Solve) -> f64 {
        self.in_the_ring(layout, solve) + self.beside_the_ring(layout)
    }

    pub fn merit(&self, layout: &Layout) -> f64 {
        self.merit_by(layout, self.roughly)
    }

    pub fn exact_merit(&self, layout: &Layout) -> f64 {
        self.merit_by(layout, |duel| {
            let opening = duel.opening();
            Solver::new(duel).chance(&opening, Corner::Red).rough()
        })
    }

    pub fn partners(&self) -> usize {
        self.partners.len().max(1)
    }

    pub fn looks_ahead(&self) -> bool {
        self.days_before > 0.0
    }
}
