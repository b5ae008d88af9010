//! What a stable takes into its next season.

use super::build::OwnedGadget;
use super::roster::RosterEntry;
use crate::domain::ids::{RobotId, SeasonNumber};
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::rules::{Benefit, CareerRules, Rules};
use crate::domain::units::{Power, Wear};

impl RosterEntry {
    /// `rules` and `career` are the new season's. Wear, hired hands and the season's counters never carry over. Without
    /// a town, every gadget and all the money did.
    pub fn carried_by(player: &Player, finished: SeasonNumber, rules: &Rules, career: &CareerRules) -> Self {
        let kept = kept_gadgets(player, rules);
        let gadgets_on = |robot: Option<RobotId>| {
            kept.iter().filter(|(_, place)| *place == robot).map(|&(owned, _)| owned).collect::<Vec<_>>()
        };
        let next = |robot: &Robot| {
            let mut next = heir_of(robot, player, career).unwrap_or_else(|| rested(robot, finished, career));
            next.build.gadgets = gadgets_on(Some(robot.id));
            next
        };
        let (cash, wallet) = match career.town {
            Some(_) => (rules.start.cash + player.perks(rules).dollars(Benefit::StartingCash), Vec::new()),
            None => (player.cash, player.wallet.clone()),
        };
        Self {
            name: player.name.clone(),
            style: player.style,
            cash,
            robots: player.robots.iter().map(next).collect(),
            locker: gadgets_on(None),
            wallet,
            perks: player.stable.perks.clone(),
        }
    }
}

/// Each with the robot that has it. Tuning wears off, but for the first few that a perk keeps.
pub fn kept_gadgets(player: &Player, rules: &Rules) -> Vec<(OwnedGadget, Option<RobotId>)> {
    let mut tunings_left = player.perks(rules).count(Benefit::KeepTuning);
    let mut kept = Vec::new();
    for ((owned, robot), is_packed) in player.gadgets().into_iter().zip(player.what_is_packed()) {
        if is_packed || rules.town().is_none() {
            let is_tuned = owned.is_tuned && tunings_left > 0;
            tunings_left -= u32::from(is_tuned);
            kept.push((OwnedGadget { is_tuned, ..owned }, robot.map(|robot| robot.id)));
        }
    }
    kept
}

/// `career` is the new season's.
pub fn power_after_winter(robot: &Robot, career: &CareerRules) -> Power {
    robot.power.min(career.power_cap.times_down(career.ladder.after_winter))
}

/// The same for its heir.
pub fn power_of_an_heir(robot: &Robot, career: &CareerRules) -> Power {
    let power = power_after_winter(robot, career);
    career.town.as_ref().map_or(power, |town| power.times_up(town.winter.heir_power))
}

fn rested(robot: &Robot, finished: SeasonNumber, career: &CareerRules) -> Robot {
    Robot {
        power: power_after_winter(robot, career),
        wear: Wear::ZERO,
        rounds_won: 0,
        fame: 0,
        sold_by: Vec::new(),
        debut: Some(robot.debut_or_in(finished)),
        ..robot.without_secrets()
    }
}

/// If this robot retires. The heir has its maker, its weapon and its gadgets, and none of its past.
fn heir_of(robot: &Robot, player: &Player, career: &CareerRules) -> Option<Robot> {
    let winter = player.stable.winter.as_ref().filter(|winter| winter.retiring == Some(robot.id))?;
    let heir = winter.heirs.iter().find(|heir| heir.veteran == robot.id)?;
    Some(Robot {
        name: robot.name.of_an_heir(),
        build: robot.build.clone(),
        heritage: Some(heir.heritage),
        ..Robot::new(robot.id, robot.maker, power_of_an_heir(robot, career), Wear::ZERO)
    })
}
