//! A place in the team that a sale or a wreck leaves open goes to the robot of most power, however worn.
//! This says when a move would change who fights.

use crate::domain::ids::RobotId;
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::view::View;
use crate::text::{Text, say};

/// The player with these in place of the same robots, or as new ones.
pub fn with(robots: &[Robot], view: &View) -> Player {
    let mut me = view.me().clone();
    for robot in robots {
        match me.robots.iter_mut().find(|own| own.id == robot.id) {
            Some(own) => own.clone_from(robot),
            None => me.robots.push(robot.clone()),
        }
    }
    me
}

pub fn without(robot: RobotId, view: &View) -> Player {
    let mut me = view.me().clone();
    me.robots.retain(|own| own.id != robot);
    me
}

/// `Anvil, at 34%, replaces Rivet`, if anyone would join the team. `None` in Classic.
pub fn change(afterwards: &Player, view: &View, text: &Text) -> Option<String> {
    view.career()?;
    let (old, new) = (view.me().team(), afterwards.team());
    let is_in = |team: &[&Robot], robot: &Robot| team.iter().any(|member| member.id == robot.id);
    let joins = new.iter().find(|robot| !is_in(&old, robot))?;
    let (name, condition) = (&joins.name, text.condition(joins.condition()));
    Some(match old.iter().find(|robot| !is_in(&new, robot)) {
        Some(leaves) => say!(text, "team-replaces", name = *name, condition = condition, other = leaves.name),
        None => say!(text, "team-joins", name = *name, condition = condition),
    })
}

pub fn on_buying(robot: &Robot, view: &View, text: &Text) -> Option<String> {
    change(&with(std::slice::from_ref(robot), view), view, text)
}
