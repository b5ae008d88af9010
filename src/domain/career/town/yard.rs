//! Sealed bids at the yard. They are tried from the highest down, once every stable has chosen.

use std::cmp::Reverse;

use super::SealedBid;
use crate::domain::decide::Situation;
use crate::domain::event::Event;
use crate::domain::ids::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::robots::dealing::BidTerms;
use crate::domain::rules::Rules;
use crate::domain::sorting::Arrange;
use crate::domain::world::World;

/// Each bid has Classic's chance. One that comes after the robot has gone costs nothing.
pub(super) fn try_bids(
    world: &World,
    rules: &Rules,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Result<(), Refusal> {
    let mut bids = Vec::new();
    for player in &world.players {
        bids.extend(player.stable.call.as_ref().and_then(|call| call.bid).map(|bid| (player.id, bid)));
    }
    let mut lot_of = |&(player, bid): &(PlayerId, SealedBid)| {
        let is_tied = bids.iter().any(|&(other, theirs)| other != player && theirs == bid);
        dice.select(Purpose::Auction, player.0.into(), world.day.0.into());
        is_tied.then(|| dice.unit())
    };
    let mut drawn = Vec::from_iter(bids.iter().map(|bid| (*bid, lot_of(bid))));
    drawn.arrange_by_key(|&((_, bid), lot)| (Reverse(bid.amount), lot));

    let mut sold = Vec::new();
    for ((player, SealedBid { robot, amount }), _) in drawn {
        let lost_to = sold.iter().find(|&&(gone, _)| gone == robot).map(|&(_, buyer)| buyer);
        out.push(Event::BidReturned { player, robot, amount, lost_to });
        if lost_to.is_none() {
            let terms = BidTerms::new(world.robot(robot)?, amount, rules);
            let outcome = terms.resolve(Situation::new(world, rules, player)?, dice);
            sold.extend(matches!(outcome, Event::RobotBought { .. }).then_some((robot, player)));
            out.push(outcome);
        }
    }
    Ok(())
}
