//! The refit: carrying a layout out.

use super::Manager;
use super::layout::{Layout, Spot};
use super::method::Effort;
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::sorting::Arrange;

/// The commands that turn `now` into `wanted`, which has the same robots and gadgets. Each brings one gadget to its slot.
fn moves_to(wanted: &Layout, mut now: Layout) -> Vec<Command> {
    let robots: Vec<RobotId> = now.places.iter().map(|place| place.robot.id).collect();
    let goal_of = |place: usize| {
        wanted.places.iter().find(|goal| goal.robot.id == robots[place]).map_or(&[][..], |goal| &goal.gadgets)
    };
    let mut moves = Vec::new();
    let mut settled: Vec<Spot> = Vec::new();
    for (place, &robot) in robots.iter().enumerate() {
        for (slot, &gadget) in goal_of(place).iter().enumerate() {
            let to = Spot::Slot { place, slot };
            let from = now.spots().find(|spot| now.at(*spot) == Some(gadget) && !settled.contains(spot));
            settled.push(to);
            let Some(from) = from.filter(|&from| from != to && slot <= now.places[place].gadgets.len())
            else {
                continue;
            };
            let displaced = now.put(to, Some(gadget));
            now.put(from, displaced);
            let from = if let Spot::Slot { place, .. } = from { Some(robots[place]) } else { None };
            moves.push(Command::FitGadget {
                robot,
                gadget: gadget.id,
                from,
                replacing: displaced.map(|owned| owned.id),
            });
        }
    }
    for (place, &robot) in robots.iter().enumerate() {
        let unwanted = now.places[place].gadgets.iter().skip(goal_of(place).len());
        moves.extend(unwanted.map(|owned| Command::RemoveGadget { robot, gadget: owned.id }));
    }
    moves
}

impl<'a> Manager<'a> {
    pub(super) fn effort(&self) -> Effort {
        let opponent = self.view.next_fixture().into_iter().flatten().find(|&seat| seat != self.me.id);
        self.method.effort(opponent.is_some_and(|seat| self.view.rival_in(seat).is_none()))
    }

    pub(super) fn rebuild(&self) -> Option<Vec<Command>> {
        if !self.method.uses_gadgets {
            return Some(
                self.me.stable.locker.iter().map(|spare| Command::SellGadget { gadget: spare.id }).collect(),
            );
        }
        if self.view.is_pinned() {
            return Some(self.filling_gaps());
        }
        let layout = self.wanted_layout();
        let mut commands = moves_to(&layout, self.layout());
        let mut robots: Vec<RobotId> = layout.team().iter().map(|place| place.robot.id).collect();
        robots.arrange();
        if robots != self.me.stable.line_up {
            commands.push(Command::LineUp { robots });
        }
        Some(commands)
    }

    fn wanted_layout(&self) -> Layout<'a> {
        let Some(partner) = self.tonights_partner().filter(|_| !self.view.is_a_day_ahead()) else {
            let judge = self.judge_for_the_season(self.days_ahead().max(0.5));
            return judge.best_layout(self.layout(), self.effort());
        };
        if self.will_be_answered_by(partner.bench.player) {
            return self.safest_layout(&partner);
        }
        self.judge_for_tonight(&[partner]).best_layout(self.layout(), self.effort())
    }

    /// Each spare, the newest first, onto each robot of the team. Those that find no slot are passed over.
    fn filling_gaps(&self) -> Vec<Command> {
        let team = self.me.team();
        let onto_each = |gadget| {
            team.iter().map(move |robot: &&Robot| Command::FitGadget {
                robot: robot.id,
                gadget,
                from: None,
                replacing: None,
            })
        };
        self.me.stable.locker.iter().rev().flat_map(|spare| onto_each(spare.id)).collect()
    }
}
