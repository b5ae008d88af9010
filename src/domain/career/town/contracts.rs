//! A sponsor's contract for tonight: signing it, what it asks of the match, and what it comes to.

use super::{ContractOffer, Stock};
use crate::domain::career::duel::{Duel, best_of_three};
use crate::domain::career::ring::{Corner, Match, Round};
use crate::domain::career::tonight::Tonight;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::Event;
use crate::domain::ids::ContractId;
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rng::{Dice, Purpose};
use crate::domain::robots::Robot;
use crate::domain::rules::{Benefit, Contract, Deal, TEAM, Term};
use crate::domain::units::{Money, Rate, Wear};

/// A round that is won from below this chance is an upset.
pub const UPSET: Rate = Rate::percent(35);
/// A robot below this condition is a worn one.
pub const WORN: Wear = Wear::whole(60);

pub fn quote_signing(situation: Situation, contract: ContractId) -> Result<Quote, Refusal> {
    let (me, (_, stop)) = (situation.me, situation.call()?);
    let Stock::Contracts(offers) = &stop.stock else { return Err(Refusal::ContractNotOnOffer) };
    let &offer = offers.iter().find(|offer| offer.contract == contract).ok_or(Refusal::ContractNotOnOffer)?;
    ensure(me.stable.tonight.contract.is_none(), || Refusal::AlreadySigned)?;
    situation.division()?.fixture_of(me.id).ok_or(Refusal::NoMatchAhead)?;
    let tonight = Tonight { contract: Some(offer), ..me.stable.tonight };
    let events =
        vec![Event::Signed { player: me.id, contract }, Event::TonightChanged { player: me.id, tonight }];
    Ok(Quote::instant(Money::ZERO, events))
}

impl Contract {
    /// With what this player's perks add.
    pub fn reward_for(&self, situation: Situation) -> Deal {
        let raised = situation.me.perks(situation.rules).raise(Benefit::ContractCash, self.reward.cash);
        Deal { cash: raised.max(self.reward.cash), ..self.reward.clone() }
    }

    /// Whether it has been kept, or can no longer be. `None` while the match could still go either way.
    pub fn outcome(&self, played: &Match, corner: Corner, duel: &Duel) -> Option<bool> {
        let has_won =
            if self.win_or_lose { Some(true) } else { played.ring.winner().map(|winner| winner == corner) };
        match (self.term.outcome(played, corner, duel), has_won) {
            (Some(false), _) | (_, Some(false)) => Some(false),
            (is_met, has_won) => is_met.and(has_won),
        }
    }
}

impl Term {
    /// The same for the term alone. Robots of equal power are all the weakest, or all the strongest.
    pub fn outcome(self, played: &Match, corner: Corner, duel: &Duel) -> Option<bool> {
        let (team, rounds, side) = (&played.bench(corner).robots, &played.rounds, corner.index());
        let is_over = played.ring.winner().is_some();
        let by_the_end = |is_done: bool| (is_done || is_over).then_some(is_done);
        let never = |is_done: bool| by_the_end(is_done).map(|is_done| !is_done);
        let in_the_first =
            |holds: &dyn Fn(&Round) -> bool| rounds.first().map(holds).or(is_over.then_some(false));

        let robot = |round: &Round| &team[round.picks[side].slot.index()];
        let is_weakest = |robot: &Robot| team.iter().all(|mate| mate.power >= robot.power);
        let is_strongest = |robot: &Robot| team.iter().all(|mate| mate.power <= robot.power);
        let mut wins = rounds.iter().filter(|round| round.winner == corner);
        let defeats = played.rounds_won(corner.other()) as usize;
        let loses_the_pairing = |round: &Round| {
            let fighter = |corner: Corner| &duel.team(corner)[round.picks[corner.index()].slot.index()];
            fighter(corner.other()).wins_the_pairing(fighter(corner))
        };
        let has_a_twin =
            |robot: &Robot| team.iter().filter(|mate| mate.build.weapon == robot.build.weapon).count() > 1;

        match self {
            Self::Win => played.ring.winner().map(|winner| winner == corner),
            Self::NoBoost => never(played.ring.boosts_spent[side] > 0),
            Self::EveryBoost => {
                is_over.then_some(played.ring.boosts[side] == 0 && played.ring.boosts_spent[side] > 0)
            }
            Self::BoostFirst => in_the_first(&|round| round.picks[side].boost),
            Self::BoostLast => is_over.then(|| rounds.last().is_some_and(|round| round.picks[side].boost)),
            Self::LeadWeakest => in_the_first(&|round| is_weakest(robot(round))),
            Self::LeadStrongest => in_the_first(&|round| is_strongest(robot(round))),
            Self::TwoRobots => never(defeats >= 2),
            Self::Sweep => never(defeats > 0),
            Self::FullDistance => by_the_end(rounds.len() == 2 * TEAM - 1),
            Self::Comeback => in_the_first(&|round| round.winner != corner),
            Self::FirstBlood => in_the_first(&|round| round.winner == corner),
            Self::TwoWinners => {
                let first = wins.next().map(|round| robot(round).id);
                by_the_end(wins.any(|round| Some(robot(round).id) != first))
            }
            Self::WeakestWins => by_the_end(wins.any(|round| is_weakest(robot(round)))),
            Self::Upset => by_the_end(wins.any(|round| best_of_three(corner.share(round.chance)) < UPSET)),
            Self::AgainstThePairing => by_the_end(wins.any(loses_the_pairing)),
            Self::BareRobot => Some(team.iter().any(|robot| robot.build.gadgets.is_empty())),
            Self::WornRobot => Some(team.iter().any(|robot| robot.condition() < WORN)),
            Self::TwinWeapons => Some(team.iter().any(has_a_twin)),
        }
    }
}

/// Pays the reward or takes the forfeit, once the match is over. A forfeit takes no more than there is.
pub(in crate::domain) fn settle(
    situation: Situation,
    dice: &mut dyn Dice,
    out: &mut Vec<Event>,
) -> Option<()> {
    let Situation { world, rules, me, .. } = situation;
    let ContractOffer { contract, gadget } = me.stable.tonight.contract?;
    let (terms, played) = (rules.town()?.contract(contract)?, situation.division().ok()?.match_of(me.id)?);
    let duel = Duel::new(&played.benches, rules, situation.career().ok()?);
    let is_kept = terms.outcome(played, played.corner_of(me.id)?, &duel)?;

    out.push(Event::ContractEnded { player: me.id, contract, is_kept });
    dice.select(Purpose::Gamble, me.id.0.into(), u64::from(world.day.0) << 8);
    let deal = if is_kept { terms.reward_for(situation) } else { terms.forfeit.clone() };
    deal.carry_out(situation, gadget, dice, out);
    Some(())
}
