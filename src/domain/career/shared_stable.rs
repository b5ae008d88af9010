//! A stable as it is sent to a friend: its team, and nothing of its money.

use serde::{Deserialize, Serialize};

use super::build::{Build, OwnedGadget};
use super::crew;
use super::history::History;
use crate::domain::ids::{Name, RobotId, Tier};
use crate::domain::math::mul_div_down;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Rules, TEAM};
use crate::domain::sorting::Arrange;
use crate::domain::units::{Power, Wear};
use crate::domain::view::View;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedStable {
    pub owner: Name,
    /// The division whose cap and slots it was built to.
    pub tier: Tier,
    pub robots: Vec<Robot>,
}

/// Why no Career could have come to a stable.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Illegal {
    Division { tier: Tier },
    TeamSize { robots: usize },
    Power { robot: Name, power: Power, cap: Power },
    Wear { robot: Name },
    Slots { robot: Name, gadgets: usize, slots: usize },
    UnknownGadget { robot: Name },
    GadgetTwice { robot: Name },
}

impl SharedStable {
    /// The viewer's team, mended as for a playoff. `None` outside a Career.
    pub fn of(view: &View) -> Option<Self> {
        let (career, tier) = (view.career()?, view.progress()?.tier);
        let shared = |robot: &Robot| Robot {
            name: robot.name.clone(),
            build: robot.build.clone(),
            heritage: robot.heritage,
            rounds_won: robot.rounds_won,
            history: History {
                scars: robot.history.scars,
                nickname: robot.history.nickname,
                ..History::default()
            },
            ..Robot::new(RobotId::default(), robot.maker, robot.power, crew::spared_wear(robot, career))
        };
        let robots = view.me().team_with_wrecks().into_iter().map(shared).collect();
        Some(Self { owner: view.me().name.clone(), tier, robots })
    }

    /// `career` is a whole Career's, and not one season's.
    pub fn check(&self, career: &CareerRules) -> Result<(), Illegal> {
        let division = career.ladder.division(self.tier).ok_or(Illegal::Division { tier: self.tier })?;
        if !(1..=TEAM).contains(&self.robots.len()) {
            return Err(Illegal::TeamSize { robots: self.robots.len() });
        }
        let (cap, slots) = (division.power_cap(career), division.slots(career) as usize);
        self.robots.iter().try_for_each(|robot| check_robot(robot, cap, slots, career))
    }

    /// Its robots at the same share of another division's cap, and the gadgets that find no slot there.
    /// `rules` are those of a season in the division `tier`.
    pub fn moved_to(
        &self,
        tier: Tier,
        rules: &Rules,
        career: &CareerRules,
    ) -> (Vec<Robot>, Vec<OwnedGadget>) {
        let scale = |tier| career.ladder.division(tier).map_or(1, |division| i64::from(division.scale));
        let mut spares = Vec::new();
        let moved = |robot: &Robot| {
            let mut gadgets = robot.build.gadgets.clone();
            if gadgets.len() > career.slots as usize {
                gadgets.arrange_by_key(|owned| !owned.is_tuned);
                spares.append(&mut gadgets.split_off(career.slots as usize));
            }
            let power = Power(mul_div_down(robot.power.0, scale(tier), scale(self.tier)));
            Robot {
                maker: rules.maker(robot.maker).unwrap_or(&rules.robots.makers[0]).name,
                power: power.clamp(Power(1), career.power_cap),
                build: Build { gadgets, ..robot.build },
                ..robot.clone()
            }
        };
        let robots = self.robots.iter().take(TEAM.min(career.garage as usize)).map(moved).collect();
        spares.arrange_by_key(|owned| !owned.is_tuned);
        spares.truncate(career.locker as usize);
        (robots, spares)
    }
}

fn check_robot(robot: &Robot, cap: Power, slots: usize, career: &CareerRules) -> Result<(), Illegal> {
    let (name, gadgets) = (robot.name.clone(), &robot.build.gadgets);
    let is_a_trait = |id| career.town.as_ref().is_some_and(|town| town.winter.heirs_trait(id).is_some());
    if !robot.power.is_positive() || robot.power > cap {
        Err(Illegal::Power { robot: name, power: robot.power, cap })
    } else if !(Wear::ZERO..Wear::MAX).contains(&robot.wear) {
        Err(Illegal::Wear { robot: name })
    } else if gadgets.len() > slots {
        Err(Illegal::Slots { robot: name, gadgets: gadgets.len(), slots })
    } else if gadgets.iter().any(|owned| career.gadget(owned.id).is_none())
        || !robot.heritage.is_none_or(is_a_trait)
    {
        Err(Illegal::UnknownGadget { robot: name })
    } else if robot.build.has_one_twice() {
        Err(Illegal::GadgetTwice { robot: name })
    } else {
        Ok(())
    }
}
