//! Climbing from one layout to a better, one change at a time. Skill only says how many are tried.

use super::judge::Judge;
use super::layout::{Change, Layout, Spot};
use super::method::Effort;
use crate::domain::career::build::OwnedGadget;
use crate::domain::rules::{Effect, TEAM};
use crate::rivals::estimate::best;
use crate::rivals::rolls::Topic;

/// Less than this is not worth moving a gadget for.
const TRIFLE: f64 = 0.01;

/// A layout and its merit.
pub type Found<'a> = (Layout<'a>, f64);

impl Judge<'_, '_> {
    fn slots(&self) -> usize {
        self.manager().career.slots as usize
    }

    fn locker(&self) -> usize {
        self.manager().career.locker as usize
    }

    /// Each spare goes to the empty slot of the team that suits it best, if it does no harm there.
    pub fn filled<'a>(&self, mut layout: Layout<'a>) -> Found<'a> {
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

    pub fn found<'a>(&self, layout: Layout<'a>) -> Found<'a> {
        let merit = self.merit(&layout);
        (layout, merit)
    }

    /// In an order of its own, but for bringing in a stronger robot and then the spares, which come first.
    fn changes<'a>(&self, layout: &Layout<'a>, round: u64) -> Vec<Change> {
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
            Change::Trade(..) => 0.6,
            _ => 0.0,
        };
        let changes = layout.changes(self.slots(), self.locker(), is_ordered);
        let roll = |at: u64| manager.planner.rolls.today(Topic::Effort, round << 16 | at);
        let mut ranked: Vec<(Change, f64)> =
            (0..).zip(changes).map(|(at, change)| (change, urgency(change) + roll(at))).collect();
        ranked.sort_unstable_by(|one, other| other.1.total_cmp(&one.1));
        ranked.into_iter().map(|(change, _)| change).collect()
    }

    /// Takes each change that is better, until none is or it has no tries left.
    pub fn climb<'a>(&self, mut now: Found<'a>, mut tries: usize) -> Found<'a> {
        for step in 1.. {
            let tried = self.near(&now.0, step).take(tries).inspect(|_| tries -= 1);
            let Some((_, better)) = { tried }.find(|(_, found)| found.1 > now.1 + TRIFLE) else { break };
            now = better;
        }
        now
    }

    /// The layouts that are one change away.
    fn near<'a>(&self, layout: &Layout<'a>, step: u64) -> impl Iterator<Item = (Change, Found<'a>)> {
        let tried = |change| Some((change, self.found(layout.after(change)?)));
        self.changes(layout, step).into_iter().filter_map(tried)
    }

    /// The best that it finds with this effort: roughly first, and then by the exact solver among the most promising changes.
    pub fn best_layout<'a>(&self, layout: Layout<'a>, Effort { tries, solves }: Effort) -> Layout<'a> {
        let [tries, solves] = [tries, solves].map(|all| all * 2 / (self.partners() + 1));
        let (mut layout, _) = self.climb(self.filled(layout), tries);
        if solves == 0 || self.looks_ahead() {
            return layout;
        }
        let mut near =
            Vec::from_iter(self.near(&layout, 0).take(tries / 2).map(|(change, found)| (change, found.1)));
        near.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut to_beat = self.exact_merit(&layout);
        for (change, _) in near.into_iter().take(solves - 1) {
            let is_open = layout.changes(self.slots(), self.locker(), |_| true).contains(&change);
            let Some(changed) = is_open.then(|| layout.after(change)).flatten() else { continue };
            let merit = self.exact_merit(&changed);
            if merit > to_beat + TRIFLE {
                (layout, to_beat) = (changed, merit);
            }
        }
        layout
    }
}
