//! The rounds that a match usually holds, for judging a gadget without solving one.

use crate::domain::career::edge::Spot;
use crate::domain::career::ring::{Slot, Squad};
use crate::domain::rules::TEAM;

/// One round, from the side of the robot that is being judged.
pub struct UsualRound {
    /// How much of that robot's part in the match it decides, between even stables.
    pub share: f64,
    /// How many of the other side's robots are not out.
    against: usize,
    /// The rounds that it has won; below zero, those that its opponent has.
    streak: i32,
    /// The boosts that its side has spent before, of two.
    spent: u8,
    /// Whether it boosts, and whether its opponent does.
    boosts: [bool; 2],
}

const fn round(share: f64, against: usize, streak: i32, spent: u8, boosts: [bool; 2]) -> UsualRound {
    UsualRound { share, against, streak, spent, boosts }
}

/// For the robot that goes in first, second and last.
pub const USUAL_ROUNDS: [&[UsualRound]; TEAM] = [
    &[
        round(0.3, 3, 0, 0, [true, false]),
        round(0.3, 3, 0, 0, [false, true]),
        round(0.15, 2, 1, 1, [false, false]),
        round(0.15, 2, 1, 0, [true, true]),
        round(0.1, 1, 2, 1, [true, false]),
    ],
    &[
        round(0.3, 3, -1, 0, [true, false]),
        round(0.2, 2, 1, 1, [false, true]),
        round(0.2, 2, -1, 1, [false, false]),
        round(0.1, 1, -1, 1, [true, true]),
        round(0.1, 1, 1, 2, [false, false]),
        round(0.1, 1, 2, 1, [true, true]),
    ],
    &[
        round(0.1, 3, -2, 0, [true, false]),
        round(0.1, 2, 1, 1, [false, true]),
        round(0.2, 2, -1, 1, [true, false]),
        round(0.3, 1, 1, 2, [false, false]),
        round(0.3, 1, -1, 1, [true, true]),
    ],
];

impl UsualRound {
    /// The robot's spot and its opponent's, where the robot has this turn and each side so many boosts.
    pub fn spots(&self, turn: usize, boosts: u8) -> [Spot; 2] {
        let side = |standing: usize, streak: i32, is_boosted: bool| {
            let boosts_spent = (self.spent + u8::from(is_boosted)).min(boosts);
            let beaten =
                (1..=streak).fold(Squad::default(), |beaten, rounds| beaten.with(Slot(3 - rounds as u8)));
            Spot {
                is_first_round: self.streak == 0,
                standing: Squad::first(standing),
                beaten,
                boosts_held: boosts - boosts_spent,
                boosts_spent,
                is_boosted: is_boosted && self.spent < boosts,
                ..Spot::default()
            }
        };
        [side(TEAM - turn, self.streak, self.boosts[0]), side(self.against, -self.streak, self.boosts[1])]
    }
}
