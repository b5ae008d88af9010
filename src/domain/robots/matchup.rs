//! The one model of a fight: fighting power, and the chance, payout and wear that follow from it.
//! The rules, the rivals and the screens all ask it.

use super::{Robot, Strength};
use crate::domain::math::{mul_div_down, mul_div_up};
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Rate, Wear};

/// What a robot brings to a fight, in millionths of a point. No price is ever worked out from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct FightingPower(i64);

impl FightingPower {
    fn of(strength: Strength) -> Self {
        Self(strength.0)
    }
}

/// Two robots, weighed against each other.
#[derive(Debug, Clone, Copy)]
pub struct Matchup<'a> {
    pub robot: &'a Robot,
    pub opponent: &'a Robot,
    own: FightingPower,
    other: FightingPower,
    max_wear: Wear,
}

impl<'a> Matchup<'a> {
    pub fn new(rules: &Rules, robot: &'a Robot, opponent: &'a Robot) -> Self {
        Self::at_condition(rules, robot, robot.condition(), opponent)
    }

    /// The odds that `robot` would have after a repair to this condition.
    pub fn at_condition(rules: &Rules, robot: &'a Robot, condition: Wear, opponent: &'a Robot) -> Self {
        Self {
            robot,
            opponent,
            own: FightingPower::of(Strength::of(robot.power, condition)),
            other: FightingPower::of(opponent.strength()),
            max_wear: rules.fight.max_wear,
        }
    }

    fn together(&self) -> i64 {
        self.own.0.saturating_add(self.other.0)
    }

    /// The chance of a win before any rounding: so many out of so many.
    pub fn exact_chance(&self) -> (i64, i64) {
        (self.own.0, self.together())
    }

    pub fn chance(&self) -> Rate {
        let (wins, out_of) = self.exact_chance();
        Rate(mul_div_down(wins, Rate::ONE.0, out_of))
    }

    /// What a win pays, stake included.
    pub fn payout(&self, bet: Money) -> Money {
        Money(mul_div_down(bet.0, self.together(), self.own.0))
    }

    /// The payout as a multiple of the bet.
    pub fn multiple(&self) -> Rate {
        Rate(mul_div_down(Rate::ONE.0, self.together(), self.own.0))
    }

    /// The wear that a draw of U(0,1) brings.
    pub fn wear(&self, draw: Rate) -> Wear {
        let fine = mul_div_up(self.max_wear.0 * draw.0, self.other.0, self.together());
        Wear(mul_div_up(fine, 1, Rate::ONE.0)).min(self.robot.condition())
    }

    pub fn most_wear(&self) -> Wear {
        self.wear(Rate::ONE)
    }

    pub fn average_wear(&self) -> Wear {
        self.wear(Rate::percent(50))
    }
}
