//! Selling to the house, and bidding at its yard.

use super::fight::luck;
use super::{Robot, yard};
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::Event;
use crate::domain::ids::RobotId;
use crate::domain::math::largest_fitting;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Perk, Rules};
use crate::domain::time::Seconds;
use crate::domain::units::{Money, Rate};

#[derive(Debug, Clone)]
pub struct OfferTerms<'a> {
    robot: &'a Robot,
    pub lowest: Money,
    pub highest: Money,
}

/// The offer that a draw of U(0,1) brings.
fn offer(robot: &Robot, rules: &Rules, draw: Rate) -> Money {
    let discount = rules.sale.discount;
    robot.price(rules).times_down(discount.min.toward(discount.max, draw).complement())
}

pub fn offer_time(robot: &Robot, rules: &Rules) -> Seconds {
    rules.sale.seconds.shortened_by(rules.perk(robot.maker, Perk::OfferTime))
}

pub fn quote_offer(situation: Situation, robot: RobotId) -> Result<Quote, Refusal> {
    let (rules, robot) = (situation.rules, situation.my_idle_robot(robot)?);
    let terms = OfferTerms {
        robot,
        lowest: offer(robot, rules, Rate::ONE),
        highest: offer(robot, rules, Rate::ZERO),
    };
    Ok(Quote { seconds: offer_time(robot, rules), cost: Money::ZERO, terms: Terms::Offer(terms) })
}

impl OfferTerms<'_> {
    pub fn resolve(&self, situation: Situation, dice: &mut dyn Dice) -> Event {
        dice.select(Purpose::Offer, situation.me.id.0.into(), situation.me.draws.offers.into());
        let offer = offer(self.robot, situation.rules, dice.unit());
        Event::OfferMade {
            player: situation.me.id,
            robot: self.robot.id,
            name: self.robot.name.clone(),
            offer,
        }
    }
}

fn standing_offer(situation: Situation<'_>, robot: RobotId) -> Result<(&Robot, Money), Refusal> {
    let robot = situation.my_robot(robot)?;
    Ok((robot, robot.offer.ok_or_else(|| Refusal::NoOffer { name: robot.name.clone() })?))
}

pub fn accept_offer(situation: Situation, robot: RobotId) -> Result<Quote, Refusal> {
    let (robot, price) = standing_offer(situation, robot)?;
    situation.me.make_room_for(price)?;
    let mut events = Vec::new();
    // A Career's garage is small, so a sale must not push out the robot that it makes room for.
    if situation.rules.career.is_none() {
        yard::make_room(situation.world, situation.rules, 1, &mut events);
    }
    events.push(Event::RobotSold {
        player: situation.me.id,
        robot: robot.id,
        name: robot.name.clone(),
        price,
    });
    // In town it would otherwise be on the shelf only for those who come later in the row.
    events.extend(situation.rules.town().map(|_| Event::RobotLeft { robot: robot.id }));
    Ok(Quote::instant(Money::ZERO, events))
}

pub fn reject_offer(situation: Situation, robot: RobotId) -> Result<Event, Refusal> {
    let (robot, _) = standing_offer(situation, robot)?;
    let wear = situation.rules.sale.rejection_wear.min(robot.condition());
    Ok(Event::OfferRejected { player: situation.me.id, robot: robot.id, name: robot.name.clone(), wear })
}

#[derive(Debug, Clone)]
pub struct BidTerms<'a> {
    robot: &'a Robot,
    pub amount: Money,
    pub chance: Rate,
    pub penalty: Money,
}

pub fn bid_chance(amount: Money, price: Money, rules: &Rules) -> Rate {
    if price.is_zero() {
        return Rate::ONE;
    }
    let share = amount.share_of(price);
    share.times_down(share).times_down(rules.yard.acceptance).min(Rate::ONE)
}

pub fn bid_penalty(amount: Money, rules: &Rules) -> Money {
    amount.times_up(rules.yard.penalty)
}

/// The smallest bid that cannot be rejected.
pub fn certain_bid(price: Money, rules: &Rules) -> Money {
    let uncertain = largest_fitting(Money::MAX.0, |cents| bid_chance(Money(cents), price, rules) < Rate::ONE);
    Money(uncertain + 1).max(rules.yard.min_bid)
}

pub fn quote_bid(situation: Situation, robot: RobotId, amount: Money) -> Result<Quote, Refusal> {
    let Situation { world, rules, me, .. } = situation;
    let Some(robot) = world.yard.iter().find(|listed| listed.id == robot) else {
        return Err(Refusal::NotForSale { name: situation.robot(robot)?.name.clone() });
    };
    if let Some(career) = &rules.career {
        ensure(me.robots.len() < career.garage as usize, || Refusal::GarageFull { holds: career.garage })?;
    }
    let barred = !rules.yard.buy_back && robot.sold_by.contains(&me.id);
    ensure(!barred, || Refusal::SoldBefore { name: robot.name.clone() })?;
    ensure(amount.is_positive(), || Refusal::NotPositive)?;
    ensure(amount >= rules.yard.min_bid, || Refusal::BidTooSmall { least: rules.yard.min_bid })?;
    me.afford(amount)?;
    let terms = BidTerms::new(robot, amount, rules);
    let seconds = rules.yard.seconds.shortened_by(rules.perk(robot.maker, Perk::BidTime));
    Ok(Quote { seconds, cost: amount, terms: Terms::Bid(terms) })
}

impl<'a> BidTerms<'a> {
    pub fn new(robot: &'a Robot, amount: Money, rules: &Rules) -> Self {
        let chance = bid_chance(amount, robot.price(rules), rules);
        Self { robot, amount, chance, penalty: bid_penalty(amount, rules) }
    }

    /// In town a bid waits for the others'.
    pub fn seal(&self, situation: Situation) -> Event {
        Event::BidSealed { player: situation.me.id, robot: self.robot.id, amount: self.amount }
    }

    pub fn resolve(&self, situation: Situation, dice: &mut dyn Dice) -> Event {
        let Self { robot, amount, chance, penalty } = *self;
        dice.select(Purpose::Bid, situation.me.id.0.into(), situation.me.draws.bids.into());
        let accepted = dice.chance(chance);
        let luck = luck(robot.resale(situation.rules) - amount + penalty, chance, accepted);
        let (player, name, robot) = (situation.me.id, robot.name.clone(), robot.id);
        if accepted {
            Event::RobotBought { player, robot, name, price: amount, luck }
        } else {
            Event::BidRejected { player, robot, name, penalty, luck }
        }
    }
}
