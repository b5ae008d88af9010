//! What is known about a game apart from its play.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::journal::Step;
use crate::domain::command::{Authority, Command, HouseTask};
use crate::domain::ids::Name;
use crate::domain::units::Money;

/// Why a game stands apart in the hall of fame.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Unranked {
    Modded,
    Refereed,
    Branched,
    Program,
    ChosenSeed,
    RepeatedDaily,
    OwnDice,
    OtherSeats,
    /// Its save is not what its seed and its commands give.
    Unverified,
    /// A copy of it finished first.
    RepeatedSeed,
    /// Friends' stables were among its rivals.
    Guests,
    /// It was played with the setting that keeps the aids on.
    Aided,
    ChosenTwist,
}

impl Unranked {
    /// Against a game whose seed has been ranked before.
    pub fn repeated(is_daily: bool) -> Self {
        if is_daily { Self::RepeatedDaily } else { Self::RepeatedSeed }
    }

    /// What one step of a journal shows against its game.
    pub fn shown_by(step: &Step) -> impl Iterator<Item = Self> {
        let by_command = match &step.command {
            Command::House { task: HouseTask::Branch { .. } } => Some(Self::Branched),
            Command::House { task: HouseTask::Adopt { .. } } => Some(Self::Modded),
            Command::House {
                task:
                    HouseTask::StartSeated { .. }
                    | HouseTask::StartExhibition { .. }
                    | HouseTask::StartMatch { .. }
                    | HouseTask::FoundTown,
            } => Some(Self::OtherSeats),
            Command::House { task: HouseTask::StartSeason { roster } } => {
                let guests = (!roster.progress.guests.is_empty()).then_some(Self::Guests);
                (roster.program.is_some() || roster.progress.is_shared())
                    .then_some(Self::OtherSeats)
                    .or(guests)
            }
            command => (command.authority() == Authority::Referee).then_some(Self::Refereed),
        };
        let has_a_chosen_twist = matches!(
            &step.command,
            Command::House { task: HouseTask::StartSeason { roster } } if roster.progress.chosen_twist.is_some()
        );
        by_command
            .into_iter()
            .chain(has_a_chosen_twist.then_some(Self::ChosenTwist))
            .chain((!step.draws.is_empty()).then_some(Self::OwnDice))
    }
}

/// A friend's game on the same seed, to race against.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    pub name: Name,
    /// Their net worth at each tick, from tick 0.
    pub worths: Vec<Money>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Labels {
    pub unranked: BTreeSet<Unranked>,
    /// The UTC date of a daily challenge.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost: Option<Ghost>,
    /// The Unix time up to which a game that catches up has been played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_until: Option<i64>,
}
