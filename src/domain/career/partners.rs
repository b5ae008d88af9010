//! What a gadget goes with. It follows from the words of the rules alone, so a mod's gadgets have partners too.

use strum::VariantArray;

use super::parts::WEAR_STEP;
use crate::domain::ids::{GadgetId, RobotId};
use crate::domain::player::Player;
use crate::domain::robots::Robot;
use crate::domain::rules::{CareerRules, Clause, Counter, Effect, Gadget, Target, When, Works};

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

impl Clause {
    fn thrives_on(&self) -> impl Iterator<Item = Circumstance> {
        use Circumstance::*;
        let by_condition = |when| match when {
            When::Worn => Some(Wear),
            When::Fresh => Some(Freshness),
            When::Underdog => Some(Weakness),
            When::Favourite => Some(Strength),
            When::PairingWon => Some(WonPairings),
            When::PairingLost => Some(LostPairings),
            When::FirstRound | When::Entering => Some(Entrances),
            When::Holding | When::Ahead => Some(Streaks),
            When::LastStanding | When::Behind | When::Decider => Some(FallenMates),
            When::Boosted => Some(Boosts),
            When::NoBoosts => Some(SpentBoosts),
            _ => None,
        };
        let by_counter = self.per.and_then(|counter| match counter {
            Counter::Wear | Counter::Scars => Some(Wear),
            Counter::SeasonRounds => Some(Veterans),
            Counter::WinsToday | Counter::Fame => Some(DayWins),
            Counter::Kin => Some(TwinWeapons),
            Counter::RoundsTonight => Some(Streaks),
            Counter::Fallen | Counter::OpponentRounds => Some(FallenMates),
            Counter::BoostsHeld | Counter::BoostsSpent => Some(Boosts),
            _ => None,
        });
        let by_effect = match self.action() {
            (Effect::IgnoreWear, _) => Some(Wear),
            (_, Target::Next | Target::Victor) => Some(FallenMates),
            (Effect::Bounty | Effect::Train, _) => Some(Streaks),
            (Effect::SlowBook | Effect::RaiseCap, _) => Some(DayWins),
            (Effect::CashIn, _) => Some(Boosts),
            _ => None,
        };
        self.conditions().filter_map(by_condition).chain(by_counter).chain(by_effect)
    }

    fn brings(&self, works: Works) -> Option<Circumstance> {
        match (self.action(), self.is_a_drawback()) {
            ((Effect::ExtraBoosts, Target::Itself) | (Effect::Recharge, _), false) => {
                Some(Circumstance::Boosts)
            }
            ((Effect::ExtraBoosts, _), true) => Some(Circumstance::SpentBoosts),
            ((Effect::Outclass, _), _) => Some(Circumstance::WonPairings),
            ((Effect::Mend | Effect::Crew | Effect::SoftenWear, _), false) => Some(Circumstance::Freshness),
            ((Effect::Mend | Effect::SoftenWear, _), true) => Some(Circumstance::Wear),
            ((Effect::Times | Effect::Bonus, _), false) if !works.by_night() => Some(Circumstance::DayWins),
            _ => None,
        }
    }

    fn suits(&self, robot: &Robot, team: &[&Robot]) -> bool {
        let mates = || team.iter().filter(|mate| mate.id != robot.id);
        self.thrives_on().any(|need| match need {
            Circumstance::Wear if self.asks(When::Worn) => Some(robot.condition()) < self.at,
            Circumstance::Wear if self.per == Some(Counter::Scars) => robot.history.scars > 0,
            Circumstance::Wear => robot.wear >= WEAR_STEP,
            Circumstance::Freshness => Some(robot.condition()) >= self.at,
            Circumstance::Veterans => robot.rounds_won > 0,
            Circumstance::DayWins => self.per == Some(Counter::Fame) && robot.fame > 0,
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
}

impl Gadget {
    fn gains(&self) -> impl Iterator<Item = &Clause> {
        self.clauses.iter().filter(|clause| !clause.is_a_drawback())
    }

    /// Each once.
    pub fn thrives_on(&self) -> impl Iterator<Item = Circumstance> + use<> {
        let needs: Vec<Circumstance> = self.gains().flat_map(Clause::thrives_on).collect();
        Circumstance::VARIANTS.iter().copied().filter(move |one| needs.contains(one))
    }

    pub fn brings(&self) -> Option<Circumstance> {
        self.clauses.iter().find_map(|clause| clause.brings(self.works))
    }

    fn goes_with(&self, other: &Self) -> bool {
        let is_served = |one: &Self, by: &Self| {
            one.thrives_on().any(|need| by.brings() == Some(need) || by.thrives_on().any(|too| too == need))
        };
        let watched =
            |one: &Self| one.gains().find_map(|clause| Some((clause.coin?, clause.asks(When::CoinUp))));
        let watch_one_coin = watched(self).is_some() && watched(self) == watched(other);
        self.id != other.id && (is_served(self, other) || is_served(other, self) || watch_one_coin)
    }

    fn suits(&self, robot: &Robot, team: &[&Robot]) -> bool {
        self.gains().any(|clause| clause.suits(robot, team))
    }

    pub fn partners(&self, stable: &Player, career: &CareerRules) -> Partners {
        let owned = stable.owned_gadgets().map(|owned| owned.id);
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
