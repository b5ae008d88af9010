//! What a gadget goes with. It follows from the words of the rules alone, so a mod's gadgets have partners too.

use super::edge::WEAR_STEP;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Counter, Effect, Gadget, When};

/// Something that a gadget thrives on, or brings about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Circumstance {
    Boosts,
    SpentBoosts,
    Wear,
    Freshness,
    WonPairings,
    LostPairings,
    TwinWeapons,
    Weakness,
    Strength,
    Entrances,
    Streaks,
    FallenMates,
    Veterans,
    DayWins,
}

/// What of a stable's own goes with a gadget.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Partners {
    /// Fitted or spare. They feed it, are fed by it, or thrive on the same thing.
    pub gadgets: Vec<GadgetId>,
    /// Those that meet its condition, or have something for it to count.
    pub robots: Vec<RobotId>,
}

impl Gadget {
    pub fn thrives_on(&self) -> impl Iterator<Item = Circumstance> + use<> {
        use Circumstance::*;
        let by_condition = match self.when {
            When::Worn => Some(Wear),
            When::Fresh => Some(Freshness),
            When::Underdog => Some(Weakness),
            When::Favourite => Some(Strength),
            When::PairingWon => Some(WonPairings),
            When::PairingLost => Some(LostPairings),
            When::FirstRound | When::Entering => Some(Entrances),
            When::Holding | When::Ahead => Some(Streaks),
            When::LastStanding | When::Behind => Some(FallenMates),
            When::Boosted => Some(Boosts),
            When::NoBoosts => Some(SpentBoosts),
            When::Always | When::CoinUp | When::CoinDown | When::InTournament => None,
            When::OpponentWorn | When::SameWeapon | When::OpponentBoosts => None,
        };
        let by_counter = self.per.and_then(|counter| match counter {
            Counter::Wear => Some(Wear),
            Counter::SeasonRounds => Some(Veterans),
            Counter::WinsToday => Some(DayWins),
            Counter::Kin => Some(TwinWeapons),
            Counter::RoundsTonight => Some(Streaks),
            Counter::Fallen | Counter::OpponentRounds => Some(FallenMates),
            Counter::BoostsHeld | Counter::BoostsSpent => Some(Boosts),
            Counter::MatchesLost | Counter::OpponentGadgets => None,
        });
        let by_effect = match self.effect {
            Effect::IgnoreWear => Some(Wear),
            Effect::Relay | Effect::Curse => Some(FallenMates),
            Effect::Bounty => Some(Streaks),
            Effect::SlowBook | Effect::RaiseCap => Some(DayWins),
            Effect::Times | Effect::Outclass | Effect::Jam | Effect::Rally | Effect::ExtraBoosts => None,
            Effect::Recharge | Effect::Mend | Effect::Crew | Effect::SoftenWear => None,
        };
        [by_condition, by_counter, by_effect].into_iter().flatten()
    }

    pub fn brings(&self) -> Option<Circumstance> {
        match self.effect {
            Effect::ExtraBoosts | Effect::Recharge => Some(Circumstance::Boosts),
            Effect::Outclass => Some(Circumstance::WonPairings),
            Effect::Mend | Effect::Crew | Effect::SoftenWear => Some(Circumstance::Freshness),
            Effect::Times => (!self.works.by_night()).then_some(Circumstance::DayWins),
            Effect::IgnoreWear | Effect::Jam | Effect::Relay | Effect::Rally | Effect::Curse => None,
            Effect::Bounty | Effect::SlowBook | Effect::RaiseCap => None,
        }
    }

    fn goes_with(&self, other: &Self) -> bool {
        let is_served = |one: &Self, by: &Self| {
            one.thrives_on().any(|need| by.brings() == Some(need) || by.thrives_on().any(|too| too == need))
        };
        let watch_one_coin = self.coin.is_some() && (self.coin, self.when) == (other.coin, other.when);
        self.id != other.id && (is_served(self, other) || is_served(other, self) || watch_one_coin)
    }

    fn suits(&self, robot: &Robot, team: &[&Robot]) -> bool {
        let mates = || team.iter().filter(|mate| mate.id != robot.id);
        self.thrives_on().any(|need| match need {
            Circumstance::Wear if self.when == When::Worn => Some(robot.condition()) < self.at,
            Circumstance::Wear => robot.wear >= WEAR_STEP,
            Circumstance::Freshness => Some(robot.condition()) >= self.at,
            Circumstance::Veterans => robot.rounds_won > 0,
            Circumstance::TwinWeapons => {
                robot.build.weapon.is_some() && mates().any(|mate| mate.build.weapon == robot.build.weapon)
            }
            Circumstance::Weakness => mates().map(|mate| mate.strength()).min() > Some(robot.strength()),
            Circumstance::Strength => {
                mates().map(|mate| mate.strength()).max().is_some_and(|most| most < robot.strength())
            }
            _ => false,
        })
    }

    pub fn partners(&self, stable: &Player, career: &CareerRules) -> Partners {
        let fitted = stable.robots.iter().flat_map(|robot| &robot.build.gadgets);
        let owned = fitted.chain(&stable.stable.locker).map(|owned| owned.id);
        let mut gadgets = Vec::new();
        for id in owned.chain(stable.robots.iter().filter_map(|robot| robot.heritage)) {
            if !gadgets.contains(&id) && career.gadget_or_trait(id).is_some_and(|other| self.goes_with(other))
            {
                gadgets.push(id);
            }
        }
        let team = stable.team();
        let robots = stable.robots.iter().filter(|robot| self.suits(robot, &team)).map(|robot| robot.id);
        Partners { gadgets, robots: robots.collect() }
    }
}
