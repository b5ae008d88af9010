//! The refit's facts: each robot's chance against each of the rival's, and which gadgets are at work.

use super::duel::Duel;
use super::edge::{Factor, Outcome, Source};
use super::fighter::Origin;
use super::parts::Part;
use super::ring::{Corner, Pick, Slot};
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::player::Player;
use crate::domain::rules::Target;
use crate::domain::units::Rate;
use crate::domain::view::View;

/// Each pair of robots as if it fought the first round of the match, with no boost on either side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    /// In the order of the bench.
    pub mine: Vec<GridRow>,
    pub theirs: Vec<GridRow>,
    /// With which each side begins: this player's, then the rival's.
    pub boosts: [u8; 2],
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GridRow {
    pub robot: RobotId,
    /// Its chance of the round against each robot of the other side.
    pub chances: Vec<Rate>,
    /// Those of its slots, and then an heir's trait.
    pub gadgets: Vec<GridGadget>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GridGadget {
    pub gadget: GadgetId,
    pub state: GadgetState,
    /// The robots of the other side against which it is at work in the first round.
    pub against: Vec<RobotId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum GadgetState {
    /// It is at work in the first round, against one robot at least.
    Live,
    /// For a later moment of the match, or for a boost.
    Waiting,
    /// By every robot of the other side.
    Jammed,
    /// It is for the day, or its condition fails tonight.
    Idle,
}

impl Grid {
    fn of(duel: &Duel, corner: Corner) -> Self {
        let rows =
            |corner| (0..duel.team(corner).len() as u8).map(|slot| row(duel, corner, Slot(slot))).collect();
        let boosts = [corner, corner.other()].map(|corner| duel.opening().boosts[corner.index()]);
        Self { mine: rows(corner), theirs: rows(corner.other()), boosts }
    }

    /// Of either side. A robot that sits out has none.
    pub fn row(&self, robot: RobotId) -> Option<&GridRow> {
        self.mine.iter().chain(&self.theirs).find(|row| row.robot == robot)
    }

    pub fn gadget(&self, robot: RobotId, gadget: GadgetId) -> Option<&GridGadget> {
        self.row(robot)?.gadgets.iter().find(|fitted| fitted.gadget == gadget)
    }
}

fn row(duel: &Duel, corner: Corner, slot: Slot) -> GridRow {
    let (opening, fighter) = (duel.opening(), &duel.team(corner)[slot.index()]);
    let (mut chances, mut rounds) = (Vec::new(), Vec::new());
    for (other, opponent) in (0..).map(Slot).zip(duel.team(corner.other())) {
        let slots = if corner == Corner::Red { [slot, other] } else { [other, slot] };
        let picks = slots.map(|slot| Pick { slot, boost: false });
        chances.push(corner.share(duel.round_chance(&opening, picks)));
        rounds.push((opponent.robot.id, duel.factors(&opening, picks, corner)));
    }
    let judged = |(place, origin): (usize, &Origin)| {
        Some(judge(origin.gadget?.id, &Vec::from_iter(fighter.parts_of(place)), &rounds))
    };
    GridRow {
        robot: fighter.robot.id,
        chances,
        gadgets: fighter.origins.iter().enumerate().filter_map(judged).collect(),
    }
}

/// `rounds` has the reasons for its robot's power against each opponent.
fn judge(gadget: GadgetId, parts: &[&Part], rounds: &[(RobotId, Vec<Factor>)]) -> GridGadget {
    let is_its_own =
        |factor: &&Factor| factor.source == Source::Gadget(gadget) || factor.source == Source::Trait(gadget);
    let outcome = |factors: &[Factor]| factors.iter().find(is_its_own).map(|factor| factor.outcome);
    // These do nothing until their robot is out.
    let is_a_legacy = parts.iter().all(|part| matches!(part.to, Target::Next | Target::Victor));
    let is_at_work = |(_, factors): &&(RobotId, Vec<Factor>)| match outcome(factors) {
        Some(Outcome::Adds(_) | Outcome::Times(_)) => true,
        Some(Outcome::Acts) => !is_a_legacy,
        Some(Outcome::Idle | Outcome::Jammed) | None => false,
    };
    let against: Vec<RobotId> = rounds.iter().filter(is_at_work).map(|&(robot, _)| robot).collect();
    let state = if parts.is_empty() || rounds.is_empty() {
        GadgetState::Idle
    } else if !against.is_empty() {
        GadgetState::Live
    } else if rounds.iter().all(|(_, factors)| outcome(factors) == Some(Outcome::Jammed)) {
        GadgetState::Jammed
    } else if is_a_legacy || parts.iter().any(|part| part.follows_the_match) {
        GadgetState::Waiting
    } else {
        GadgetState::Idle
    };
    GridGadget { gadget, state, against }
}

impl View<'_> {
    /// Of the next match, if it began now. `None` if this player has none.
    pub fn grid(&self) -> Option<Grid> {
        self.grid_for(self.me())
    }

    /// The same with this player as `me`, which [`View::me_after`] gives.
    pub fn grid_for(&self, me: &Player) -> Option<Grid> {
        let (benches, corner) = self.next_benches(me)?;
        Some(Grid::of(&Duel::new(&benches, self.rules(), self.career()?), corner))
    }
}
