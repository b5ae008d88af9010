//! The parts of a fighting power: base × weapon × (1 + bonuses) × multipliers × boost.

use crate::domain::career::edge::{Factor, Outcome, Source, Total};
use crate::domain::robots::Robot;
use crate::domain::units::{Power, Rate};

/// In the order in which they are counted, which is that of a robot's factors.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Weapon,
    /// With the gadgets that are jammed.
    Bonuses,
    Multipliers,
    Boost,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Bonuses, Self::Multipliers, Self::Boost];

    /// `None` if it has no part in this fighting power.
    pub fn of(factor: &Factor) -> Option<Self> {
        match (factor.source, factor.outcome) {
            (_, Outcome::Acts | Outcome::Idle) => None,
            (Source::Weapon(_), _) => Some(Self::Weapon),
            (Source::Boost, _) => Some(Self::Boost),
            (_, Outcome::Times(_)) => Some(Self::Multipliers),
            (_, Outcome::Adds(_) | Outcome::Jammed) => Some(Self::Bonuses),
        }
    }

    pub fn among(self, factors: &[Factor]) -> Vec<Factor> {
        factors.iter().copied().filter(|factor| Self::of(factor) == Some(self)).collect()
    }
}

pub fn total_of(factors: &[Factor]) -> Total {
    factors.iter().map(|factor| factor.outcome).fold(Total::START, Total::with)
}

pub fn power_with(robot: &Robot, factors: &[Factor]) -> Power {
    robot.effective().times_down(total_of(factors).edge())
}

/// The sum of the bonuses among some factors, and what that multiplies by. `None` without one.
pub fn bonuses_in(factors: &[Factor]) -> Option<(Rate, Rate)> {
    let total = Total { multipliers: Rate::ONE, ..total_of(factors) };
    factors.iter().any(is_a_bonus).then(|| (total.bonuses, total.edge()))
}

pub fn is_a_bonus(factor: &Factor) -> bool {
    matches!(factor.outcome, Outcome::Adds(_))
}

/// The size of a multiplier that a build or a house rule brings, as against those of any round.
pub fn true_multiplier(factor: &Factor) -> Option<Rate> {
    match (factor.source, factor.outcome) {
        (Source::Weapon(_) | Source::Form | Source::Fatigue | Source::Boost, _) => None,
        (_, Outcome::Times(size)) => Some(size),
        _ => None,
    }
}
