//! The pit: a fight without a bet, for the gadget that a house robot wears. The book does not see it.

use crate::domain::career::build::OwnedGadget;
use crate::domain::career::shop::ensure_room_for;
use crate::domain::command::Funds;
use crate::domain::decide::{Quote, Situation, Terms};
use crate::domain::event::{Event, GadgetSource};
use crate::domain::ids::RobotId;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::Dice;
use crate::domain::robots::fight::{self, FightTerms};
use crate::domain::rules::Benefit;
use crate::domain::units::{Money, Power, Rate, Wear};

#[derive(Debug, Clone)]
pub struct PitTerms<'a> {
    pub fight: FightTerms<'a>,
    pub prize: OwnedGadget,
    /// Beyond the wear of the fight itself.
    pub defeat_wear: Wear,
}

/// What a defeat in the pit adds to this player's wear.
pub fn defeat_wear(situation: Situation) -> Wear {
    let spared = situation.me.perks(situation.rules).sum(Benefit::SoftPit).min(Rate::ONE);
    situation.rules.town().map_or(Wear::ZERO, |town| town.defeat_wear.times_up(spared.complement()))
}

pub fn quote(situation: Situation, robot: RobotId, opponent: RobotId) -> Result<Quote, Refusal> {
    let (career, me, (_, stop)) = (situation.career()?, situation.me, situation.call()?);
    let (robot, opponent) = (situation.my_idle_robot(robot)?, situation.robot(opponent)?);
    let prize = opponent.build.gadgets.first().filter(|_| stop.robots.contains(opponent));
    let &prize = prize.ok_or_else(|| Refusal::NotAtThisStop { name: opponent.name.clone() })?;
    ensure(!robot.is_wreck(), || Refusal::Wreck { name: robot.name.clone() })?;
    let is_first = !me.stable.bet_on_today.contains(&opponent.id);
    ensure(is_first, || Refusal::AlreadyFought { name: opponent.name.clone() })?;
    ensure_room_for(prize.id, me, career)?;

    let matchup = fight::matchup(situation, robot, opponent, false);
    let fight = FightTerms {
        matchup,
        bet: Money::ZERO,
        funds: Funds::Cash,
        chance: matchup.chance(),
        payout: Money::ZERO,
        sponsorship: None,
        attempt: None,
    };
    let terms = PitTerms { fight, prize, defeat_wear: defeat_wear(situation) };
    Ok(Quote::at_once(Money::ZERO, Terms::Pit(Box::new(terms))))
}

impl PitTerms<'_> {
    pub(in crate::domain) fn resolve(&self, situation: Situation, dice: &mut dyn Dice, out: &mut Vec<Event>) {
        let (player, robot) = (situation.me.id, self.fight.matchup.robot);
        let (has_won, wear) = self.fight.resolve(situation, dice, out);
        out.push(if has_won {
            Event::GadgetGained { player, gadget: self.prize, source: GadgetSource::Pit }
        } else {
            let wear = self.defeat_wear.min(robot.condition() - wear);
            Event::RobotAltered { player, robot: robot.id, power: Power::ZERO, wear }
        });
    }
}
