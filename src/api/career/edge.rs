//! What two robots would fight with, and why.

use serde::Serialize;

use crate::domain::career::build::Weapon;
use crate::domain::career::edge::{Factor, Outcome, Source};
use crate::domain::ids::GadgetId;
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
    /// The multipliers that apply, in order. Gadgets that are idle or jammed are left out.
    pub edge: Vec<EdgeFactor>,
    pub opponent_edge: Vec<EdgeFactor>,
}

impl Edges {
    pub(in crate::api) fn new(matchup: &Matchup, factors: [Vec<Factor>; 2]) -> Self {
        let [fighting_power, opponent_fighting_power] = matchup.fighting_powers();
        let [edge, opponent_edge] = factors.map(|side| side.iter().filter_map(EdgeFactor::new).collect());
        Self { fighting_power, opponent_fighting_power, edge, opponent_edge }
    }

    /// `None` in Classic.
    pub(in crate::api) fn of_fight(seat: &SeatView, terms: &FightTerms) -> Option<Self> {
        let Matchup { robot, opponent, .. } = terms.matchup;
        let fight = seat.day_fight_in(robot, opponent, terms.attempt.is_some())?;
        Some(Self::new(&terms.matchup, fight.factors()))
    }
}

/// One multiplier of a robot's effective power.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct EdgeFactor {
    #[serde(flatten)]
    pub source: EdgeSource,
    pub factor: Rate,
}

/// What a multiplier comes from.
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
    fn new(factor: &Factor) -> Option<Self> {
        let source = match factor.source {
            Source::Weapon(weapon) => EdgeSource::Weapon { weapon },
            Source::Gadget(gadget) => EdgeSource::Gadget { gadget },
            Source::TeamMate(gadget) => EdgeSource::TeamMate { gadget },
            Source::Beaten(gadget) => EdgeSource::Beaten { gadget },
            Source::Trait(gadget) => EdgeSource::Trait { gadget },
            Source::Form => EdgeSource::Form {},
            Source::Fatigue => EdgeSource::Fatigue {},
            Source::Boost => EdgeSource::Boost {},
        };
        let Outcome::Times(factor) = factor.outcome else { return None };
        Some(Self { source, factor })
    }
}
