//! What money that was never spent could have done at a workshop that was passed by.

use super::{Before, Better};
use crate::domain::command::Command;
use crate::domain::ids::{PlayerId, StopId};
use crate::domain::rules::StopKind;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::game::journal::{Checkpoint, Step};

/// Before each step of the season, the least cash that a player has from then until its end.
pub fn idle_cash(origin: &Checkpoint, steps: &[Step], player: PlayerId) -> Vec<Money> {
    let (mut state, mut cash) = (origin.clone(), Vec::new());
    for step in steps {
        cash.push(state.view(player).map_or(Money::ZERO, |view| view.me().cash));
        if state.world.is_over() || state.fold(step).is_err() {
            break;
        }
    }
    for place in (1..cash.len()).rev() {
        cash[place - 1] = cash[place - 1].min(cash[place]);
    }
    cash
}

/// Jobs at a workshop that a player could have had, and did not.
pub(super) struct Opening {
    before: Before,
    stop: StopId,
    jobs: u32,
    cash: Money,
}

impl Opening {
    /// If this command goes elsewhere, or leaves with a job to spare.
    pub(super) fn passed_by(
        command: &Command,
        view: &View,
        cash: Money,
        before: &dyn Fn() -> Before,
    ) -> Option<Self> {
        let town = view.town()?;
        let workshop = town.stops_in(town.row).find(|stop| stop.kind == StopKind::Workshop)?;
        let visit = Command::Visit { stop: workshop.id };
        let jobs = match command {
            Command::Leave {} if view.call()?.1.id == workshop.id => view.choices_left(),
            Command::Visit { .. } | Command::Wait { .. } if *command != visit => {
                view.quote(&visit).map(|_| view.choices_at(workshop)).ok()?
            }
            _ => return None,
        };
        Some(Self { before: before(), stop: workshop.id, jobs, cash })
    }

    /// Builds up the bench that came to the match, one robot a job, each time the one that gains most.
    pub(super) fn try_for(self, view: &View) -> Option<(Before, Better)> {
        let (played, corner) = view.my_match()?;
        let then = self.before.state.view(view.me().id)?;
        let prices = then.power_prices_at(then.town()?.stop(self.stop)?)?;
        let opening = view.opening_chance(&played.benches, corner)?;
        let (mut benches, mut chance) = (played.benches.clone(), opening);
        let (mut robots, mut cost) = (Vec::new(), Money::ZERO);
        for _ in 0..self.jobs {
            let team = &benches[corner.index()].robots;
            let built_up = |slot: usize| {
                let robot = &team[slot];
                let points = prices.affordable(robot, self.cash - cost);
                then.me().robot(robot.id).filter(|_| points.is_positive())?;
                let mut built = benches.clone();
                built[corner.index()].robots[slot].power += points;
                Some((view.opening_chance(&built, corner)?, built, robot.id, prices.cost(robot, points)))
            };
            let best = (0..team.len()).filter_map(built_up).max_by_key(|&(chance, ..)| chance);
            let Some((better, built, robot, price)) = best.filter(|&(better, ..)| better > chance) else {
                break;
            };
            (chance, benches, cost) = (better, built, cost + price);
            robots.push(robot);
        }
        Some((self.before, Better::Power { robots, cost, chances: [opening, chance] }))
    }
}
