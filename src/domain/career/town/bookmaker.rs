//! The bookmaker's bouts. The fight and the book's odds are those of [`book`](crate::domain::career::book).

use super::Stock;
use crate::domain::decide::Situation;
use crate::domain::ids::RobotId;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::Robot;
use crate::domain::robots::fight::{Challenge, least_bet};
use crate::domain::units::Money;
use crate::domain::world::World;

impl World {
    /// The cap on a payout against this robot, if it is one of a bookmaker's.
    pub fn cap_of_bout(&self, opponent: RobotId) -> Option<Money> {
        self.town()?.stops.iter().find_map(|stop| {
            let Stock::Caps(caps) = &stop.stock else { return None };
            stop.robots.iter().zip(caps).find(|(robot, _)| robot.id == opponent).map(|(_, &cap)| cap)
        })
    }
}

/// A bet is on one of this stop's robots. An attempt is for points, so it has the least stake and no other.
pub fn check_fight(situation: Situation, challenge: &Challenge, opponent: &Robot) -> Result<(), Refusal> {
    let Ok((_, stop)) = situation.call() else { return Ok(()) };
    if challenge.tournament.is_some() {
        let stake = least_bet(situation.me, situation.rules, challenge.funds);
        return ensure(challenge.bet <= stake, || Refusal::StakeIsFixed { stake });
    }
    ensure(stop.robots.contains(opponent), || Refusal::NotAtThisStop { name: opponent.name.clone() })
}
