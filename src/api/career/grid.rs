//! The refit's grid: each robot against each of the other side's.

use serde::Serialize;

use crate::domain::career::grid::{self, Grid, GridGadget, GridRow};
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::units::Rate;

/// Each pair of robots as if it fought the first round of the next match, with no boost on either side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GridView {
    pub mine: Vec<GridRobot>,
    pub theirs: Vec<GridRobot>,
    /// With which each side begins: the viewer's, then the rival's.
    pub boosts: [u32; 2],
}

/// One robot of the grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GridRobot {
    pub robot: RobotId,
    /// Its chance of the round against each robot of the other side, in their order.
    pub chances: Vec<Rate>,
    /// Those of its slots, and then an heir's trait.
    pub gadgets: Vec<FittedGadget>,
}

/// A gadget of a robot of the grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FittedGadget {
    pub gadget: GadgetId,
    pub state: GadgetState,
    /// The robots of the other side against which it is at work in the first round.
    pub against: Vec<RobotId>,
}

/// Whether a gadget will do anything tonight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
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

impl GridView {
    pub(super) fn new(grid: Grid) -> Self {
        let side = |rows: Vec<GridRow>| rows.into_iter().map(GridRobot::new).collect();
        Self { mine: side(grid.mine), theirs: side(grid.theirs), boosts: grid.boosts.map(u32::from) }
    }
}

impl GridRobot {
    fn new(row: GridRow) -> Self {
        let gadgets = row.gadgets.into_iter().map(FittedGadget::new).collect();
        Self { robot: row.robot, chances: row.chances, gadgets }
    }
}

impl FittedGadget {
    fn new(fitted: GridGadget) -> Self {
        let state = match fitted.state {
            grid::GadgetState::Live => GadgetState::Live,
            grid::GadgetState::Waiting => GadgetState::Waiting,
            grid::GadgetState::Jammed => GadgetState::Jammed,
            grid::GadgetState::Idle => GadgetState::Idle,
        };
        Self { gadget: fitted.gadget, state, against: fitted.against }
    }
}
