//! The refit: carrying a layout out.

use super::Manager;
use super::layout::{Kit, Layout};
use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::robots::Robot;
use crate::domain::rules::TEAM;
use crate::domain::sorting::Arrange;

/// A robot's gadgets as the moves so far leave them, and those that it is to have.
struct Change {
    robot: RobotId,
    has: Vec<OwnedGadget>,
    wants: Vec<OwnedGadget>,
}

impl Change {
    fn unwanted(&self) -> impl Iterator<Item = OwnedGadget> {
        self.has.iter().copied().filter(|gadget| !self.wants.contains(gadget))
    }

    fn copy_of(&self, gadget: OwnedGadget) -> Option<OwnedGadget> {
        self.has.iter().copied().find(|held| held.id == gadget.id)
    }
}

/// Brings a gadget to one robot, off another that does not want it or else out of the locker.
fn fetch(changes: &mut [Change], to: usize, gadget: OwnedGadget, slots: usize) -> Option<Command> {
    let donor = changes.iter().position(|change| change.unwanted().any(|unwanted| unwanted == gadget));
    let can_go_there =
        |&replaced: &OwnedGadget| donor.is_none_or(|donor| changes[donor].copy_of(replaced).is_none());
    let replacing = match changes[to].copy_of(gadget) {
        None if changes[to].has.len() >= slots => Some(changes[to].unwanted().find(can_go_there)?),
        twin => twin,
    };
    changes[to].has.retain(|&held| Some(held) != replacing);
    changes[to].has.push(gadget);
    if let Some(donor) = donor {
        changes[donor].has.retain(|&held| held != gadget);
        changes[donor].has.extend(replacing);
    }
    Some(Command::FitGadget {
        robot: changes[to].robot,
        gadget: gadget.id,
        from: donor.map(|donor| changes[donor].robot),
        replacing: replacing.map(|replaced| replaced.id),
    })
}

fn moves_to(layout: &Layout, kit: &Kit) -> Vec<Command> {
    let mut changes: Vec<Change> = Vec::new();
    for place in layout {
        let robot = kit.robots[place.robot];
        changes.push(Change {
            robot: robot.id,
            has: robot.build.gadgets.clone(),
            wants: place.items.iter().map(|&item| kit.items[item].owned).collect(),
        });
    }
    let mut moves = Vec::new();
    for to in 0..changes.len() {
        for gadget in changes[to].wants.clone() {
            if !changes[to].has.contains(&gadget) {
                moves.extend(fetch(&mut changes, to, gadget, kit.slots));
            }
        }
    }
    for change in &changes {
        moves.extend(
            change.unwanted().map(|gadget| Command::RemoveGadget { robot: change.robot, gadget: gadget.id }),
        );
    }
    moves
}

impl Manager<'_> {
    pub(super) fn rebuild(&self) -> Option<Vec<Command>> {
        if self.view.is_pinned() {
            return Some(self.filling_gaps());
        }
        let kit = self.kit(&self.appraiser(self.days_ahead())?);
        let is_worth_a_search = self.method.solves > 0 && !self.view.is_a_day_ahead();
        let fixture = self.view.next_fixture().filter(|_| is_worth_a_search);
        let searched = fixture.and_then(|pair| self.search(&kit, pair)?.best_layout());
        let layout = searched.unwrap_or_else(|| kit.best_layout());

        let mut commands = Vec::new();
        if !self.method.uses_gadgets {
            commands
                .extend(self.me.stable.locker.iter().map(|spare| Command::SellGadget { gadget: spare.id }));
        }
        commands.extend(moves_to(&layout, &kit));
        let mut robots: Vec<RobotId> =
            layout.iter().take(TEAM).map(|place| kit.robots[place.robot].id).collect();
        robots.arrange();
        if robots != self.me.stable.line_up {
            commands.push(Command::LineUp { robots });
        }
        Some(commands)
    }

    /// Each spare, the best first, onto each robot of the team. Those that find no slot are passed over.
    fn filling_gaps(&self) -> Vec<Command> {
        let mut commands = Vec::new();
        let shelf = self.shelf(self.days_ahead());
        for (spare, ..) in shelf.items.iter().filter(|(_, worth, robot)| *worth > 0.0 && robot.is_none()) {
            let onto = |robot: &Robot| Command::FitGadget {
                robot: robot.id,
                gadget: spare.id,
                from: None,
                replacing: None,
            };
            commands.extend(self.me.team().into_iter().map(onto));
        }
        commands
    }
}
