//! Trying layouts against the next opponent in the solver.

use super::Manager;
use super::layout::{Kit, Layout};
use crate::domain::career::ring::{Bench, Corner};
use crate::domain::ids::PlayerId;
use crate::domain::rules::TEAM;
use crate::rivals::estimate::{Chance, Rough, best};

/// What one step of merit adds to the chance of a close match.
const CHANCE_OF_MERIT: Chance = 0.2;
/// How many of the layouts that look best it starts from.
const STARTS: usize = 4;

pub struct Search<'m, 'a> {
    manager: &'m Manager<'a>,
    kit: &'m Kit<'a>,
    /// Red first.
    benches: [Bench; 2],
    corner: Corner,
}

impl<'a> Manager<'a> {
    /// For a match between this pair, red first.
    pub(super) fn search<'m>(
        &'m self,
        kit: &'m Kit<'a>,
        [red, blue]: [PlayerId; 2],
    ) -> Option<Search<'m, 'a>> {
        Some(Search {
            manager: self,
            kit,
            benches: [self.view.bench_of(red)?, self.view.bench_of(blue)?],
            corner: if red == self.me.id { Corner::Red } else { Corner::Blue },
        })
    }
}

impl Search<'_, '_> {
    fn chance(&mut self, layout: &Layout) -> Chance {
        let team = layout.iter().take(TEAM).map(|place| {
            let mut robot = self.kit.robots[place.robot].clone();
            robot.build.gadgets = place.items.iter().map(|&item| self.kit.items[item].owned).collect();
            robot
        });
        self.benches[self.corner.index()].robots = team.filter(|robot| !robot.is_wreck()).collect();
        let Some(mut solver) = self.manager.view.solver(&self.benches) else { return 0.0 };
        let opening = solver.duel().opening();
        solver.chance(&opening, self.corner).rough()
    }

    pub fn merit(&mut self, layout: &Layout) -> f64 {
        self.chance(layout) / CHANCE_OF_MERIT + self.kit.merit_beside_the_match(layout)
    }

    /// Climbs from the layouts that look best.
    pub fn best_layout(&mut self) -> Option<Layout> {
        let starts = self.kit.layouts().into_iter().take(STARTS);
        let mut found = best(starts.map(|layout| {
            let merit = self.merit(&layout);
            (layout, merit)
        }))?;
        let mut tried = Vec::new();
        for _ in STARTS..self.manager.method.solves {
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
