//! What some typical bids for a robot in the yard would come to.

use crate::domain::robots::Robot;
use crate::domain::robots::dealing::{bid_chance, bid_penalty};
use crate::domain::rules::Rules;
use crate::domain::units::{Money, Rate};

pub struct TypicalBid {
    /// Of the robot's price.
    pub share: Rate,
    pub amount: Money,
    pub chance: Rate,
    /// What it adds to net worth if it is accepted.
    pub gain: Money,
    /// What it costs if it is rejected.
    pub penalty: Money,
}

/// Lowest first.
pub fn typical_bids(robot: &Robot, rules: &Rules) -> [TypicalBid; 6] {
    let price = robot.price(rules);
    [25, 40, 55, 70, 85, 100].map(Rate::percent).map(|share| {
        let amount = price.times_down(share).max(rules.yard.min_bid);
        TypicalBid {
            share,
            amount,
            chance: bid_chance(amount, price, rules),
            gain: robot.resale(rules) - amount,
            penalty: bid_penalty(amount, rules),
        }
    })
}
