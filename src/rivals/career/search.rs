//! Trying layouts and weapons against the next opponent in the solver.

use strum::VariantArray;

use super::Manager;
use super::layout::{Kit, Layout};
use super::worth::USUAL_WINS;
use crate::domain::career::build::Weapon;
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::ids::PlayerId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::units::{Rate, Wear};
use crate::rivals::estimate::{Chance, Dollars, Rough, best};

/// What one step of merit adds to the chance of a close match.
const CHANCE_OF_MERIT: Chance = 0.2;
/// A playoff counts for this many nights.
const PLAYOFF: f64 = 2.0;
/// How many of the layouts that look best it starts from.
const STARTS: usize = 4;
/// The most wear that it can bring about in a day, where it wants some.
const WEAR_IN_A_DAY: Wear = Wear::whole(25);
/// The share of other wear that is left by the night.
const UNMENDED: Rate = Rate::percent(40);

pub struct Search<'m, 'a> {
    manager: &'m Manager<'a>,
    kit: &'m Kit<'a>,
    /// Red first, as they will be by the night.
    benches: [Bench; 2],
    corner: Corner,
    /// What a new weapon costs, in merit for one match.
    price_of_a_weapon: f64,
}

impl<'a> Manager<'a> {
    /// For a match between this pair, red first.
    pub(super) fn search<'m>(
        &'m self,
        kit: &'m Kit<'a>,
        [red, blue]: [PlayerId; 2],
    ) -> Option<Search<'m, 'a>> {
        let mut benches = [self.view.bench_of(red)?, self.view.bench_of(blue)?];
        for bench in &mut benches {
            bench.robots.iter_mut().for_each(|robot| robot.wear = self.wear_by_night(robot));
            if self.days_ahead() > 0.0 {
                bench.record.wins_today = USUAL_WINS;
            }
        }
        let weight = if self.days_ahead() > 0.0 { 1.0 } else { PLAYOFF };
        let price = self.career.shop.weapon_price.rough() * self.merit_of_a_dollar();
        Some(Search {
            manager: self,
            kit,
            benches,
            corner: if red == self.me.id { Corner::Red } else { Corner::Blue },
            price_of_a_weapon: price * self.matches_ahead() / weight,
        })
    }

    fn wear_by_night(&self, robot: &Robot) -> Wear {
        if self.days_ahead() == 0.0 {
            return robot.wear;
        }
        let wanted = self.wanted_wear(robot);
        wanted.min(robot.wear + WEAR_IN_A_DAY) + (robot.wear - wanted).max(Wear::ZERO).times_down(UNMENDED)
    }
}

impl Search<'_, '_> {
    fn chance(&mut self, layout: &Layout) -> Chance {
        let team = layout.iter().take(TEAM).map(|place| {
            let mut robot = self.kit.robots[place.robot].clone();
            robot.build.weapon = place.weapon;
            robot.build.gadgets = place.items.iter().map(|&item| self.kit.items[item].owned).collect();
            robot.wear = self.manager.wear_by_night(&robot);
            robot
        });
        self.benches[self.corner.index()].robots = team.filter(|robot| !robot.is_wreck()).collect();
        let Some(mut solver) = self.manager.view.solver(&self.benches) else { return 0.0 };
        let opening = solver.duel().opening();
        solver.chance(&opening, self.corner).rough()
    }

    fn new_weapons(&self, layout: &Layout) -> f64 {
        layout.iter().filter(|place| place.weapon != self.kit.robots[place.robot].build.weapon).count() as f64
    }

    pub fn merit(&mut self, layout: &Layout) -> f64 {
        self.chance(layout) / CHANCE_OF_MERIT + self.kit.merit_beside_the_match(layout)
            - self.new_weapons(layout) * self.price_of_a_weapon
    }

    /// Climbs from the layouts that look best, by weapons first and then by gadgets.
    pub fn best_layout(&mut self, budget: Dollars) -> Option<Layout> {
        let starts = self.kit.layouts().into_iter().take(STARTS);
        let mut found = best(starts.map(|layout| {
            let merit = self.merit(&layout);
            (layout, merit)
        }))?;
        let mut solves_left = self.manager.method.solves.saturating_sub(STARTS);

        let weapon_price = self.manager.career.shop.weapon_price.rough();
        for turn in 0..found.0.len().min(TEAM) {
            let held = found.0[turn].weapon;
            for &weapon in Weapon::VARIANTS.iter().filter(|&&weapon| Some(weapon) != held) {
                let mut layout = found.0.clone();
                layout[turn].weapon = Some(weapon);
                if self.new_weapons(&layout) * weapon_price <= budget {
                    self.try_out(layout, &mut found);
                    solves_left = solves_left.saturating_sub(1);
                }
            }
        }

        let mut tried = Vec::new();
        for _ in 0..solves_left {
            let untried = self.swaps(&found.0).into_iter().filter(|(swap, _)| !tried.contains(swap));
            let Some(((swap, layout), _)) = best(untried.map(|(swap, layout)| {
                let merit = self.kit.merit(&layout);
                ((swap, layout), merit)
            })) else {
                break;
            };
            tried.push(swap);
            self.try_out(layout, &mut found);
        }
        Some(found.0)
    }

    fn try_out(&mut self, layout: Layout, found: &mut (Layout, f64)) {
        let merit = self.merit(&layout);
        if merit > found.1 {
            *found = (layout, merit);
        }
    }

    /// Every layout in which one item has moved to a free slot, or changed places with another.
    fn swaps(&self, layout: &Layout) -> Vec<(Swap, Layout)> {
        let mut swaps = Vec::new();
        for item in 0..self.kit.items.len() {
            let from = layout.iter().position(|place| place.items.contains(&item));
            for to in (0..layout.len().min(TEAM)).filter(|&to| Some(to) != from) {
                let displaced = layout[to].items.iter().copied().map(Some).chain([None]);
                for other in displaced {
                    let swap = other
                        .map_or(Swap::Alone(item, to), |other| Swap::Pair(item.min(other), item.max(other)));
                    swaps.extend(self.swapped(layout, item, from, other, to).map(|layout| (swap, layout)));
                }
            }
        }
        swaps
    }

    fn swapped(
        &self,
        layout: &Layout,
        item: usize,
        from: Option<usize>,
        other: Option<usize>,
        to: usize,
    ) -> Option<Layout> {
        let mut layout = layout.clone();
        for place in &mut layout {
            place.items.retain(|&mut held| held != item && Some(held) != other);
        }
        for (item, turn) in [(item, to)].into_iter().chain(other.zip(from)) {
            self.kit.can_take(&layout[turn], item).then(|| layout[turn].items.push(item))?;
        }
        Some(layout)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Swap {
    /// An item, and the turn of the robot that it goes to.
    Alone(usize, usize),
    Pair(usize, usize),
}
