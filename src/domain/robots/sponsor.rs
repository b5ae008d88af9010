//! The sponsor's daily bouts against rivals' robots.

use serde::{Deserialize, Serialize};

use super::{Matchup, Robot};
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, RobotId};
use crate::domain::player::Player;
use crate::domain::rng::{Dice, Purpose};
use crate::domain::rules::{Perk, Rules, Span};
use crate::domain::time::Day;
use crate::domain::units::{Money, Rate};
use crate::domain::world::World;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bout {
    pub target: RobotId,
    /// The target's owner when the bout was offered.
    pub owner: PlayerId,
    pub odds: Span<Rate>,
    /// The purse is paid on at most this much of the stake.
    pub stake: Money,
    /// The purse, as a share of the gain.
    pub purse: Rate,
}

impl Bout {
    pub fn suits(&self, chance: Rate) -> bool {
        (self.odds.min..=self.odds.max).contains(&chance)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Sponsorship {
    /// Paid on a win, beside the payout.
    pub purse: Money,
}

/// The sponsor's part in a cash fight, if it is one of the player's bouts.
pub fn back(me: &Player, rules: &Rules, matchup: Matchup, bet: Money) -> Option<Sponsorship> {
    let bout =
        me.bouts.iter().find(|bout| bout.target == matchup.opponent.id && bout.suits(matchup.chance()))?;
    let stake = bet.min(bout.stake);
    let share = bout.purse.times_down(Rate::ONE + rules.perk(matchup.robot.maker, Perk::Purse));
    Some(Sponsorship { purse: (matchup.payout(stake) - stake).times_down(share) })
}

/// How many targets are looked at for each bout, in search of one that the player's robots suit.
const LOOKS: usize = 4;

pub fn offer_bouts(world: &World, rules: &Rules, day: Day, dice: &mut dyn Dice, out: &mut Vec<Event>) {
    let fighters: Vec<(&Robot, PlayerId)> = (world.players.iter())
        .flat_map(|owner| {
            owner.robots.iter().filter(|robot| !robot.is_wreck()).map(|robot| (robot, owner.id))
        })
        .collect();
    for me in &world.players {
        dice.select(Purpose::Sponsor, me.id.0.into(), day.0.into());
        let mut bouts = Vec::new();
        for _ in 0..rules.sponsor.bouts {
            bouts.extend(draw_bout(me, &fighters, &bouts, rules, dice));
        }
        out.push(Event::BoutsOffered { player: me.id, bouts });
    }
}

fn draw_bout(
    me: &Player,
    fighters: &[(&Robot, PlayerId)],
    taken: &[Bout],
    rules: &Rules,
    dice: &mut dyn Dice,
) -> Option<Bout> {
    let sponsor = &rules.sponsor;
    let mine = me.robots.get(dice.below(me.robots.len())).filter(|robot| !robot.is_wreck());
    let chance =
        |target: &Robot| mine.map_or(Rate::percent(50), |robot| Matchup::new(rules, robot, target).chance());
    let centre = |target: &Robot| chance(target).clamp(sponsor.odds.min, sponsor.odds.max);
    let (before, after) = fighters.split_at(dice.below(fighters.len()));
    let &(target, owner) = (after.iter().chain(before))
        .filter(|(robot, owner)| *owner != me.id && taken.iter().all(|bout| bout.target != robot.id))
        .take(LOOKS)
        .min_by_key(|(robot, _)| (chance(robot) - centre(robot)).abs())?;
    let centre = centre(target).rounded_to(Rate::percent(5));
    let stake = sponsor.stake.min.toward(sponsor.stake.max, dice.unit()).rounded_to(Money::whole(50));
    let purse = sponsor.purse.min.toward(sponsor.purse.max, dice.unit()).rounded_to(Rate::percent(5));
    Some(Bout {
        target: target.id,
        owner,
        odds: Span {
            min: (centre - sponsor.band).max(Rate::ZERO),
            max: (centre + sponsor.band).min(Rate::ONE),
        },
        stake: stake.clamp(sponsor.stake.min, sponsor.stake.max),
        purse: purse.clamp(sponsor.purse.min, sponsor.purse.max),
    })
}
