//! Climbing from one layout to a better, one change at a time. Skill only says how many are tried.

use super::judge::Judge;
use super::layout::{Change, Layout, Spot};
use crate::domain::career::build::OwnedGadget;
use crate::domain::rules::{Effect, TEAM};
use crate::rivals::estimate::best;
use crate::rivals::rolls::Topic;

/// Less than this is not worth moving a gadget for.
const TRIFLE: f64 = 0.01;

/// A layout and its merit.
pub type Found<'a> = (Layout<'a>, f64);

impl<'a> Judge<'_, 'a> {
    fn slots(&self) -> usize {
        self.manager().career.slots as usize
    }

    /// Each spare goes to the empty slot of the team that suits it best, if it does no harm there.
    pub fn filled(&self, mut layout: Layout<'a>) -> Found<'a> {
        let mut merit = self.merit(&layout);
        for spare in (0..layout.spares.len()).rev() {
            let gaps = layout
                .gaps(self.slots())
                .filter(|gap| matches!(gap, Spot::Slot { place, .. } if *place < TEAM));
            let tried = gaps
                .take(self.manager().method.places())
                .filter_map(|gap| layout.after(Change::Exchange(Spot::Spare(spare), gap)));
            if let Some(better) =
                best(tried.map(|layout| self.found(layout))).filter(|found| found.1 > merit - TRIFLE)
            {
                (layout, merit) = better;
            }
        }
        (layout, merit)
    }

    pub fn found(&self, layout: Layout<'a>) -> Found<'a> {
        let merit = self.merit(&layout);
        (layout, merit)
    }

    /// In an order of its own, but for bringing in a stronger robot and then the spares, which come first.
    fn changes(&self, layout: &Layout<'a>, round: u64) -> Vec<Change> {
        let manager = self.manager();
        let is_ordered = |owned: OwnedGadget| {
            let effects = [Effect::Copy, Effect::Amplify, Effect::Wake];
            manager
                .career
                .gadget(owned.id)
                .is_some_and(|gadget| effects.into_iter().any(|effect| gadget.has(effect)))
        };
        let urgency = |change: Change| match change {
            Change::Substitute(place)
                if layout.places[TEAM].robot.strength() > layout.places[place].robot.strength() =>
            {
                2.0
            }
            Change::Exchange(Spot::Slot { place: TEAM, .. }, _)
            | Change::Exchange(_, Spot::Slot { place: TEAM, .. }) => 0.3,
            Change::Exchange(from, Spot::Spare(spare)) | Change::Exchange(Spot::Spare(spare), from) => {
                if spare < layout.spares.len() && layout.at(from).is_some() {
                    0.5
                } else {
                    -0.5
                }
            }
            _ => 0.0,
        };
        let changes = layout.changes(self.slots(), manager.career.locker as usize, is_ordered);
        let roll = |at: u64| manager.planner.rolls.today(Topic::Effort, round << 16 | at);
        let mut ranked: Vec<(Change, f64)> =
            (0..).zip(changes).map(|(at, change)| (change, urgency(change) + roll(at))).collect();
        ranked.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        ranked.into_iter().map(|(change, _)| change).collect()
    }

    /// Takes each change that is better, until none is or it has no tries left. Gives every layout that it came by, the best last.
    pub fn climb(
        &self,
        start: Found<'a>,
        mut tries: usize,
        merit: impl Fn(&Layout<'a>) -> f64,
    ) -> Vec<Found<'a>> {
        let mut path = vec![start];
        while let Some((layout, to_beat)) = path.last() {
            let changed =
                self.changes(layout, path.len() as u64).into_iter().filter_map(|change| layout.after(change));
            let weighed = changed.take(tries).map(|layout| {
                tries -= 1;
                let merit = merit(&layout);
                (layout, merit)
            });
            let Some(better) = { weighed }.find(|found| found.1 > to_beat + TRIFLE) else { break };
            path.push(better);
        }
        path
    }

    /// The best that it finds with its skill: roughly first, and then by the exact solver among the most promising.
    pub fn best_layout(&self, layout: Layout<'a>) -> Layout<'a> {
        let method = self.manager().method;
        let mut path = self.climb(self.filled(layout.clone()), method.tries(), |layout| self.merit(layout));
        let Some((roughly_best, _)) = path.pop() else { return layout };
        if method.solves() == 0 || self.looks_ahead() {
            return roughly_best;
        }
        let near = self.changes(&roughly_best, 0).into_iter().filter_map(|change| roughly_best.after(change));
        let mut near: Vec<Found> = near.take(method.tries()).map(|layout| self.found(layout)).collect();
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        let others = [layout].into_iter().chain(near.into_iter().map(|(layout, _)| layout));
        let solved = [roughly_best.clone()].into_iter().chain(others).take(method.solves()).map(|layout| {
            let merit = self.exact_merit(&layout);
            (layout, merit)
        });
        best(solved).map_or(roughly_best, |(layout, _)| layout)
    }
}
