//! Walking the town: what each stop would be good for, and the best way through.

mod bets;
mod deals;
mod gadgets;
mod market;
mod tournaments;
mod workshop;
mod yard;

use super::Manager;
use super::shelf::Shelf;
use crate::domain::career::town::Stop;
use crate::domain::command::Command;
use crate::domain::ids::StopId;
use crate::domain::rules::StopKind;
use crate::domain::units::Money;
use crate::rivals::estimate::{Dollars, Rough, best};
use crate::rivals::rolls::Topic;

/// The furthest that the least skilled misjudge a stop.
const MISJUDGED: f64 = 0.9;
/// What a later row counts for, since the day may go otherwise.
const LATER: f64 = 0.9;

/// What it would do at a stop.
#[derive(Default)]
pub struct Plan {
    commands: Vec<Command>,
    /// Beyond what its cost would do elsewhere.
    gain: Dollars,
    cost: Dollars,
}

impl Plan {
    fn of(command: Command, gain: Dollars, cost: Dollars) -> Self {
        Self { commands: vec![command], gain, cost }
    }

    /// The one with most to gain, if any has anything.
    fn best(plans: impl IntoIterator<Item = Self>) -> Option<Self> {
        let weighed = plans.into_iter().filter(|plan| plan.gain > 0.0).map(|plan| (plan.gain, plan));
        best(weighed.map(|(gain, plan)| (plan, gain))).map(|(plan, _)| plan)
    }
}

/// A manager with its gadgets weighed, for one look at the map.
struct Walker<'m, 'a> {
    manager: &'m Manager<'a>,
    shelf: Shelf<'m, 'a>,
    /// The merit of a dollar.
    dollar: f64,
}

impl<'a> std::ops::Deref for Walker<'_, 'a> {
    type Target = Manager<'a>;

    fn deref(&self) -> &Manager<'a> {
        self.manager
    }
}

impl<'a> Manager<'a> {
    fn walker(&self) -> Walker<'_, 'a> {
        Walker { manager: self, shelf: self.shelf(self.days_ahead()), dollar: self.merit_of_a_dollar() }
    }

    /// The first stop of the best way through the rows that it looks ahead to, and its first choice there.
    pub(super) fn take_a_stop(&self) -> Option<Vec<Command>> {
        let town = self.view.town().filter(|_| self.view.call().is_none())?;
        let (walker, rolls) = (self.walker(), self.planner.rolls);
        let looks_ahead = rolls.now(Topic::Effort) < self.method.foresight;
        let is_in_sight =
            |stop: &&Stop| (looks_ahead || stop.id.row() == town.row) && self.view.is_ahead(stop.id);
        let weigh = |stop: &'a Stop| {
            let mut plan = walker.plan_at(stop).unwrap_or_default();
            plan.gain *= self.planner.misjudged(rolls.today(Topic::Stop, stop.id.0.into()), MISJUDGED);
            plan.gain *= self.method.liking_for(stop.kind);
            if let Some(ranking) = self.method.ranking {
                (plan.gain, plan.cost) = (ranking.points(stop.kind), 0.0);
            }
            (stop.id, plan)
        };
        let is_allowed = |stop: &&Stop| self.method.avoids != Some(stop.kind);
        let mut plans: Vec<(StopId, Plan)> =
            town.stops.iter().filter(is_in_sight).filter(is_allowed).map(weigh).collect();

        let firsts = (0..plans.len()).filter(|&place| plans[place].0.row() == town.row);
        let (place, _) = best(firsts.map(|place| (place, self.gain_from(place, self.cash(), &plans))))?;
        let (stop, plan) = plans.swap_remove(place);
        Some([vec![Command::Visit { stop }], plan.commands].concat())
    }

    /// Of one stop, and of the best way on from it. Cash that is spent there is lacking later.
    fn gain_from(&self, place: usize, cash: Dollars, plans: &[(StopId, Plan)]) -> Dollars {
        let (stop, plan) = &plans[place];
        let afforded = if plan.cost > cash { cash / plan.cost } else { 1.0 };
        let is_next = |&next: &usize| {
            plans[next].0.row().0 == stop.row().0 + 1 && self.view.leads_to(Some(*stop), plans[next].0)
        };
        let onward = (0..plans.len())
            .filter(is_next)
            .map(|next| self.gain_from(next, cash - afforded * plan.cost, plans));
        afforded * plan.gain + LATER * onward.fold(0.0, f64::max)
    }

    /// Whatever is still worth doing at the stop that it is at.
    pub(super) fn choose_again(&self) -> Option<Vec<Command>> {
        if let Some((robot, _)) = self.me.standing_offers().next() {
            return Some(vec![Command::AcceptOffer { robot: robot.id }]);
        }
        let (call, stop) = self.view.call()?;
        let has_more = match stop.kind {
            StopKind::Yard => call.bid.is_none() && call.choices_made > 0,
            StopKind::Tournament => {
                self.view.editions().iter().any(|edition| self.has_attempts_left(edition))
            }
            _ => call.choices_made > 0 && self.view.choices_left() > 0,
        };
        Some(has_more.then(|| self.walker().plan_at(stop))??.commands)
    }
}

impl<'a> Walker<'_, 'a> {
    fn plan_at(&self, stop: &'a Stop) -> Option<Plan> {
        match stop.kind {
            StopKind::Bookmaker => self.bet(stop),
            StopKind::Pit => self.challenge(stop),
            StopKind::Yard => self.deal_at_the_yard(),
            StopKind::Workshop => self.jobs(stop),
            StopKind::Forge => self.forge(stop),
            StopKind::Dealer => self.purchase(stop),
            StopKind::Exchange => self.orders(stop),
            StopKind::Tournament => self.attempt(stop),
            StopKind::Sponsor => self.contract(stop),
            StopKind::Scout | StopKind::Scene => self.answer(stop),
        }
    }

    /// Merit that lasts for the rest of the season.
    fn in_dollars(&self, merit: f64) -> Dollars {
        merit / self.dollar
    }

    /// Merit that is gone after tonight's match.
    fn for_tonight(&self, merit: f64) -> Dollars {
        self.view.opponent().map_or(0.0, |_| self.in_dollars(merit) / self.matches_ahead())
    }

    fn price_at(&self, stop: &Stop, price: Money) -> Dollars {
        price.times_up(self.view.prices_at(stop)).rough()
    }
}
