//! What a layout is worth: its matches against real stables, and what it earns beside them.

use std::cell::{OnceCell, RefCell};

use arrayvec::ArrayVec;

use super::layout::{Layout, Place};
use super::memory::Mark;
use super::{Manager, rough};
use crate::domain::career::duel::Duel;
use crate::domain::career::fighter::Fighter;
use crate::domain::career::record::Record;
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::career::solver::Solver;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::units::{Power, Rate, Wear};
use crate::rivals::estimate::{Chance, Rough, exp, ln, money};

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
/// The lots of coins that it would buy in a day, for a gadget that counts them.
const LOTS: f64 = 1.0;
/// Of the wear that a robot's gadgets want and it has not got, the share that it comes by in a day.
const WEARING: f64 = 0.25;
/// A sparring partner is made stronger or weaker by at most this much, to make the match even.
const MOST_HANDICAP: f64 = 1.2;

pub fn merit_of(chance: Chance) -> f64 {
    let chance = chance.clamp(1e-6, 1.0 - 1e-6);
    ln(chance / (1.0 - chance)) / ODDS_OF_MERIT
}

/// How well a match is told.
#[derive(Clone, Copy, Hash)]
enum Solve {
    AtAGlance,
    ByEveryOpening,
    Exactly,
}

impl Solve {
    fn reds_chance(self, duel: Duel) -> Chance {
        match self {
            Self::AtAGlance => rough::at_a_glance(duel),
            Self::ByEveryOpening => rough::by_every_opening(duel),
            Self::Exactly => {
                let opening = duel.opening();
                Solver::new(duel).chance(&opening, Corner::Red).rough()
            }
        }
    }
}

/// A stable that layouts are tried against, and this player's own record in that match.
#[derive(Clone, Hash)]
pub struct Partner {
    pub bench: Bench,
    pub own_record: Record,
    pub own_corner: Corner,
}

pub struct Judge<'m, 'a> {
    manager: &'m Manager<'a>,
    /// Each with its team, once that has been made ready to fight.
    partners: Vec<(&'m Partner, Mark, OnceCell<ArrayVec<Fighter<'m>, TEAM>>)>,
    /// The days that pass before the matches which it judges by.
    days_before: f64,
    /// The days on which gadgets will earn.
    pub(super) days: f64,
    /// The merit of a dollar.
    pub(super) dollar: f64,
    /// As well as it has time for.
    roughly: Solve,
    /// Copies of the robots, to put each layout on.
    team: RefCell<Vec<Robot>>,
}

impl<'a> Manager<'a> {
    pub(super) fn judge<'m>(&'m self, partners: &'m [Partner], days_before: f64, days: f64) -> Judge<'m, 'a> {
        let partners = partners.iter().map(|partner| (partner, Mark::of(partner), OnceCell::new())).collect();
        Judge {
            manager: self,
            partners,
            days_before,
            days,
            dollar: self.merit_of_a_dollar(),
            roughly: if self.method.is_patient { Solve::ByEveryOpening } else { Solve::AtAGlance },
            team: RefCell::default(),
        }
    }

    /// Its next opponent as it stands now, if it has one.
    pub(super) fn tonights_partner(&self) -> Option<Partner> {
        let [red, blue] = self.view.next_fixture()?;
        let (own_corner, other) = if red == self.me.id { (Corner::Red, blue) } else { (Corner::Blue, red) };
        Some(Partner { bench: self.view.bench_of(other)?, own_record: self.view.my_record(), own_corner })
    }

    /// By the coming match alone, against each way in which its opponent may turn up.
    pub(super) fn judge_for_tonight<'m>(&'m self, ways: &'m [Partner]) -> Judge<'m, 'a> {
        // One day's earnings last for the rest of the season, and tonight's build for one match of it.
        let judge = self.judge(ways, 0.0, self.days_ahead().min(1.0) * self.matches_ahead());
        if self.effort().solves > 0 { Judge { roughly: Solve::ByEveryOpening, ..judge } } else { judge }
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
            let mut own_record =
                Record { coins_up, wins_today: u32::from(is_odd || place > 0), ..later(&own, days_before) };
            let bought = money(LOTS * days_before * self.career.coin_lot.rough());
            own_record.counts.coins = own_record.counts.coins.max(bought);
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

    /// The robots that a layout fields, as they will be.
    pub fn team_of(&self, layout: &Layout) -> Vec<Robot> {
        let mut team = Vec::new();
        self.field(&mut team, layout);
        team
    }

    fn field(&self, team: &mut Vec<Robot>, layout: &Layout) {
        let places: ArrayVec<&Place, TEAM> =
            layout.team().iter().filter(|place| self.days_before > 0.0 || !place.robot.is_wreck()).collect();
        team.truncate(places.len());
        for (at, place) in places.into_iter().enumerate() {
            if at == team.len() {
                team.push(place.robot.clone());
            }
            self.dress(&mut team[at], place);
        }
    }

    fn in_the_ring(&self, layout: &Layout, solve: Solve) -> f64 {
        let Manager { rules, career, memory, .. } = *self.manager;
        let mut team = self.team.borrow_mut();
        self.field(&mut team, layout);
        let (own_mark, mut merit) = (Mark::of((solve, &*team)), 0.0);
        for (Partner { bench, own_record, own_corner }, mark, theirs) in &self.partners {
            let own_chance = || {
                let theirs = theirs.get_or_init(|| Fighter::team(&bench.robots, &bench.record, career));
                let mut teams = [Fighter::team(&team, own_record, career), theirs.clone()];
                let mut boosts = [own_record.boosts, bench.record.boosts];
                if *own_corner == Corner::Blue {
                    teams.reverse();
                    boosts.reverse();
                }
                let reds = solve.reds_chance(Duel::between(teams, boosts, rules, career));
                if *own_corner == Corner::Red { reds } else { 1.0 - reds }
            };
            merit += merit_of(memory.recall(Mark::of((own_mark, mark)), own_chance));
        }
        merit / self.partners() as f64
    }

    fn merit_by(&self, layout: &Layout, solve: Solve) -> f64 {
        self.in_the_ring(layout, solve) + self.beside_the_ring(layout)
    }

    pub fn merit(&self, layout: &Layout) -> f64 {
        self.merit_by(layout, self.roughly)
    }

    pub fn exact_merit(&self, layout: &Layout) -> f64 {
        self.merit_by(layout, Solve::Exactly)
    }

    pub fn partners(&self) -> usize {
        self.partners.len().max(1)
    }

    pub fn looks_ahead(&self) -> bool {
        self.days_before > 0.0
    }
}
