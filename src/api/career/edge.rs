//! What two robots would fight with, and why.

use serde::Serialize;

use crate::domain::career::build::Weapon;
use crate::domain::career::edge::{Factor, Outcome, Source, Total};
use crate::domain::ids::{AbilityId, GadgetId};
use crate::domain::robots::Matchup;
use crate::domain::robots::fight::FightTerms;
use crate::domain::units::{Power, Rate};
use crate::domain::view::View as SeatView;

/// Each side of a fight or a round. A fighting power is the robot's effective power times its edge.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Edges {
    pub fighting_power: Power,
    pub opponent_fighting_power: Power,
    /// The bonuses and multipliers that apply, in order. Gadgets that are idle or jammed are left out.
    pub edge: Vec<EdgeFactor>,
    pub opponent_edge: Vec<EdgeFactor>,
}

impl Edges {
    pub(in crate::api) fn new(matchup: &Matchup, factors: [Vec<Factor>; 2]) -> Self {
        let [fighting_power, opponent_fighting_power] = matchup.fighting_powers();
        let [edge, opponent_edge] = factors.map(|side| EdgeFactor::all(&side));
        Self { fighting_power, opponent_fighting_power, edge, opponent_edge }
    }

    /// `None` in Classic.
    pub(in crate::api) fn of_fight(seat: &SeatView, terms: &FightTerms) -> Option<Self> {
        let Matchup { robot, opponent, .. } = terms.matchup;
        let fight = seat.day_fight_in(robot, opponent, terms.attempt.is_some())?;
        Some(Self::new(&terms.matchup, fight.factors()))
    }
}

/// One bonus or multiplier of a robot's effective power.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EdgeFactor {
    #[serde(flatten)]
    pub source: EdgeSource,
    /// The product of them all is the edge. For a bonus, it is what that raises the sum so far by.
    pub factor: Rate,
    /// What it adds to the robot's bonuses, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<Rate>,
}

/// What a bonus or a multiplier comes from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "source", rename_all = "snake_case")]
#[non_exhaustive]
pub enum EdgeSource {
    /// Its weapon wins the pairing.
    #[non_exhaustive]
    Weapon { weapon: Weapon },
    /// One of its own.
    #[non_exhaustive]
    Gadget { gadget: GadgetId },
    /// A team-mate's gadget.
    #[non_exhaustive]
    TeamMate { gadget: GadgetId },
    /// The gadget of an opponent that it has beaten tonight.
    #[non_exhaustive]
    Beaten { gadget: GadgetId },
    /// A gadget of the robot that it is fighting.
    #[non_exhaustive]
    Opponent { gadget: GadgetId },
    /// Its maker's trait.
    #[non_exhaustive]
    Maker { id: AbilityId },
    /// A set that its team has.
    #[non_exhaustive]
    Set { id: AbilityId },
    #[non_exhaustive]
    HouseRule { id: AbilityId },
    /// What it has as an heir.
    #[non_exhaustive]
    Trait { gadget: GadgetId },
    /// What the day and the stable's perks add tonight.
    #[non_exhaustive]
    Form {},
    /// The rounds that it has won tonight.
    #[non_exhaustive]
    Fatigue {},
    #[non_exhaustive]
    Boost {},
}

impl EdgeFactor {
    fn all(factors: &[Factor]) -> Vec<Self> {
        let mut total = Total::START;
        let listed = |factor: &Factor| {
            let before = total;
            total = Total { multipliers: Rate::ONE, ..before.with(factor.outcome) };
            Self::new(factor, total.edge().share_of(before.edge()))
        };
        factors.iter().filter_map(listed).collect()
    }

    /// `raised` is what a bonus does to those before it.
    fn new(factor: &Factor, raised: Rate) -> Option<Self> {
        let source = match factor.source {
            Source::Weapon(weapon) => EdgeSource::Weapon { weapon },
            Source::Gadget(gadget) => EdgeSource::Gadget { gadget },
            Source::TeamMate(gadget) => EdgeSource::TeamMate { gadget },
            Source::Beaten(gadget) => EdgeSource::Beaten { gadget },
            Source::Trait(gadget) => EdgeSource::Trait { gadget },
            Source::Opponent(gadget) => EdgeSource::Opponent { gadget },
            Source::Maker(id) => EdgeSource::Maker { id },
            Source::Set(id) => EdgeSource::Set { id },
            Source::House(id) => EdgeSource::HouseRule { id },
            Source::Form => EdgeSource::Form {},
            Source::Fatigue => EdgeSource::Fatigue {},
            Source::Boost => EdgeSource::Boost {},
        };
        match factor.outcome {
            Outcome::Adds(bonus) => Some(Self { source, factor: raised, bonus: Some(bonus) }),
            Outcome::Times(factor) => Some(Self { source, factor, bonus: None }),
            Outcome::Acts | Outcome::Idle | Outcome::Jammed => None,
        }
    }
}
