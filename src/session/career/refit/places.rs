//! Where a gadget is, and everywhere that it could go.

use crate::domain::career::build::OwnedGadget;
use crate::domain::command::Command;
use crate::domain::ids::RobotId;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::session::career::aids::Aids;
use crate::text::{Text, say};

/// A place that can hold a gadget, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Slot(RobotId, usize),
    Locker(usize),
}

impl Spot {
    /// What it holds. The robot can be anyone's.
    pub fn gadget(self, view: &View) -> Option<OwnedGadget> {
        match self {
            Self::Slot(robot, slot) => view.robot(robot)?.build.gadgets.get(slot).copied(),
            Self::Locker(place) => view.me().stable.locker.get(place).copied(),
        }
    }

    pub fn robot(self) -> Option<RobotId> {
        match self {
            Self::Slot(robot, _) => Some(robot),
            Self::Locker(_) => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Placement {
    pub to: Spot,
    /// What is there now, and would go where the other came from.
    pub replacing: Option<OwnedGadget>,
    pub command: Command,
    /// Of the next match afterwards, while the aids are on.
    pub chance: Option<Rate>,
}

impl Placement {
    /// `on Dynamo`, `on Dynamo, for Grudge` or `in the locker`.
    pub fn describe(&self, view: &View, text: &Text) -> String {
        let Some(robot) = self.to.robot().and_then(|robot| view.robot(robot)) else {
            return say!(text, "place-in-locker");
        };
        let is_a_swap = matches!(self.command, Command::FitGadget { from, .. } if from == Some(robot.id));
        match self.replacing.zip(view.career()) {
            Some((gadget, career)) if is_a_swap => {
                say!(text, "place-swap", robot = robot.name, gadget = text.owned_gadget(gadget, career))
            }
            Some((gadget, career)) => {
                say!(text, "place-instead", robot = robot.name, gadget = text.owned_gadget(gadget, career))
            }
            None => say!(text, "place-on", robot = robot.name),
        }
    }
}

/// The places of the locker that hold something.
pub fn spares(view: &View) -> impl Iterator<Item = Spot> + use<> {
    (0..view.me().stable.locker.len()).map(Spot::Locker)
}

/// The filled slots of a robot, and its first empty one.
fn slots_of(robot: &Robot, view: &View) -> impl Iterator<Item = Spot> + use<> {
    let (id, slots) = (robot.id, view.career().map_or(0, |career| career.slots as usize));
    (0..slots.min(robot.build.gadgets.len() + 1)).map(move |slot| Spot::Slot(id, slot))
}

/// Everywhere that one of this player's gadgets could move to, in the order of the garage.
pub fn placements(from: Spot, view: &View, aids: Aids) -> Vec<Placement> {
    let (me, Some(OwnedGadget { id: gadget, .. })) = (view.me(), from.gadget(view)) else {
        return Vec::new();
    };
    let placement = |to: Spot| {
        let replacing = to.gadget(view);
        let command = match to {
            Spot::Slot(robot, _) => Command::FitGadget {
                robot,
                gadget,
                from: from.robot(),
                replacing: replacing.map(|owned| owned.id),
            },
            Spot::Locker(_) => Command::RemoveGadget { robot: from.robot()?, gadget },
        };
        let me = view.me_after(&command).ok()?;
        Some((Placement { to, replacing, command, chance: None }, me))
    };
    let slots = me.robots.iter().flat_map(|robot| slots_of(robot, view));
    with_chances(
        slots.chain([Spot::Locker(me.stable.locker.len())]).filter_map(placement).collect(),
        view,
        aids,
    )
}

/// Names the robots that a gadget cannot move to, since each has one already.
pub fn passed_over(from: Spot, open: &[Placement], view: &View, text: &Text) -> Option<String> {
    let gadget = from.gadget(view)?.id;
    let is_passed_over = |robot: &&Robot| {
        let is_open =
            open.iter().map(|place| place.to).chain([from]).any(|spot| spot.robot() == Some(robot.id));
        !is_open && robot.build.gadgets.iter().any(|owned| owned.id == gadget)
    };
    let names =
        Vec::from_iter(view.me().robots.iter().filter(is_passed_over).map(|robot| text.name(&robot.name)));
    (!names.is_empty()).then(|| say!(text, "place-has-one", robots = text.list(&names), count = names.len()))
}

/// Each placement comes with this player as it would leave them.
pub fn with_chances(outcomes: Vec<(Placement, Player)>, view: &View, aids: Aids) -> Vec<Placement> {
    let (placements, players): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    let chances = aids.of_each(&players, view);
    placements.into_iter().zip(chances).map(|(placement, chance)| Placement { chance, ..placement }).collect()
}
