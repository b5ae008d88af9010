//! The grid and the gadgets' states in words.

use crate::domain::career::grid::{GadgetState, Grid, GridGadget};
use crate::domain::robots::Robot;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::text::{Text, say};

/// This player's team in the order of the garage, which a new line-up does not shuffle, with each one's chances.
pub fn rows<'a>(grid: &'a Grid, view: &View<'a>) -> Vec<(&'a Robot, &'a [Rate])> {
    let robots = view.me().robots.iter();
    robots.filter_map(|robot| Some((robot, grid.row(robot.id)?.chances.as_slice()))).collect()
}

/// The rival's team, in the order of each row's chances.
pub fn columns<'a>(grid: &Grid, view: &View<'a>) -> Vec<&'a Robot> {
    grid.theirs.iter().filter_map(|row| view.robot(row.robot)).collect()
}

/// `live against Anvil`, `waits for its moment`, `idle tonight`.
pub fn state(gadget: &GridGadget, grid: &Grid, view: &View, text: &Text) -> String {
    let is_theirs = gadget.against.iter().any(|&robot| view.me().robot(robot).is_some());
    let opponents = if is_theirs { grid.mine.len() } else { grid.theirs.len() };
    if gadget.state != GadgetState::Live || gadget.against.len() == opponents {
        return text.say_of("state", gadget.state);
    }
    let robots = gadget.against.iter().filter_map(|&robot| view.robot(robot));
    let names: Vec<String> = robots.map(|robot| text.name(&robot.name)).collect();
    say!(text, "state-live-against", robots = text.list(&names))
}
