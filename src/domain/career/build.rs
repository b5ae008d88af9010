//! A robot's weapon and gadgets, and what a stable keeps beside its robots.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::draft::DraftCard;
use super::record::Counts;
use super::rehearsal::Arrangement;
use super::tonight::Tonight;
use super::town::Call;
use super::winter::Winter;
use crate::domain::ids::{GadgetId, PerkId, RobotId};
use crate::domain::player::Player;
use crate::domain::robots::{Robot, is_default};
use crate::domain::rules::TEAM;
use crate::domain::units::{Rate, Wear};

/// Spinner beats flipper, flipper beats wedge, and wedge beats spinner.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Weapon {
    Spinner,
    Flipper,
    Wedge,
}

impl Weapon {
    /// The weapon against which this one wins the pairing.
    pub(crate) fn beats(self) -> Self {
        match self {
            Self::Spinner => Self::Flipper,
            Self::Flipper => Self::Wedge,
            Self::Wedge => Self::Spinner,
        }
    }
}

/// One copy of a gadget.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct OwnedGadget {
    pub id: GadgetId,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_tuned: bool,
}

impl OwnedGadget {
    pub fn new(id: GadgetId) -> Self {
        Self { id, is_tuned: false }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Build {
    pub weapon: Option<Weapon>,
    /// In the order of their slots, which decides what a jam hits.
    pub gadgets: Vec<OwnedGadget>,
}

impl Build {
    pub fn slot_of(&self, gadget: GadgetId) -> Option<usize> {
        self.gadgets.iter().position(|fitted| fitted.id == gadget)
    }

    pub fn has(&self, gadget: GadgetId) -> bool {
        self.slot_of(gadget).is_some()
    }

    pub fn has_one_twice(&self) -> bool {
        self.gadgets.iter().enumerate().any(|(slot, owned)| self.slot_of(owned.id) != Some(slot))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Stable {
    pub locker: Vec<OwnedGadget>,
    /// The robots that were named at the last refit.
    pub line_up: Vec<RobotId>,
    /// Hired beyond the first crew.
    pub hands: u32,
    pub mended_today: Wear,
    /// The opponents on which the book has taken today's one bet.
    pub bet_on_today: Vec<RobotId>,
    pub draft: Vec<DraftCard>,
    /// Fresh drafts bought so far: the count in the key of the next one's draws.
    pub redrafts: u32,
    /// From tonight's shop.
    pub bought: Vec<GadgetId>,
    #[serde(skip_serializing_if = "is_default")]
    pub call: Option<Box<Call>>,
    #[serde(skip_serializing_if = "is_default")]
    pub tonight: Tonight,
    #[serde(skip_serializing_if = "is_default")]
    pub perks: Vec<PerkId>,
    /// The chances that this refit's have given.
    #[serde(skip_serializing_if = "is_default")]
    pub dry_runs: Vec<Rate>,
    /// Before each change of this refit, the latest last.
    #[serde(skip_serializing_if = "is_default")]
    pub undo: Vec<Arrangement>,
    #[serde(skip_serializing_if = "is_default")]
    pub winter: Option<Box<Winter>>,
    #[serde(skip_serializing_if = "is_default")]
    pub counts: Counts,
    /// As a [blind refit](crate::domain::world::World::is_at_a_blind_refit) found it, which is how others see it.
    #[serde(skip_serializing_if = "is_default")]
    pub before_refit: Option<Box<Player>>,
}

impl Player {
    /// Its robots as others see them: what it does at a stop shows only once the row has closed, and at a blind
    /// refit once that is over.
    pub fn robots_on_show(&self) -> &[Robot] {
        match &self.stable.call {
            Some(call) => &call.robots_before,
            None => &self.stable.before_refit.as_deref().unwrap_or(self).robots,
        }
    }

    /// The same for all that its bench is made from.
    pub fn on_show(&self) -> Cow<'_, Self> {
        let Some(call) = &self.stable.call else {
            return Cow::Borrowed(self.stable.before_refit.as_deref().unwrap_or(self));
        };
        let mut shown = Self { id: self.id, robots: call.robots_before.clone(), ..Self::default() };
        shown.today.wins = call.wins_before;
        shown.stable.line_up.clone_from(&self.stable.line_up);
        shown.stable.perks.clone_from(&self.stable.perks);
        shown.stable.tonight = call.tonight_before;
        shown.stable.counts = call.counts_before;
        Cow::Owned(shown)
    }

    /// Tonight's robots: those named that can still fight, and then the others with most power.
    pub fn team(&self) -> Vec<&Robot> {
        self.first_choices(|robot| !robot.is_wreck())
    }

    /// The team as it would be if its wrecks were mended.
    pub fn team_with_wrecks(&self) -> Vec<&Robot> {
        self.first_choices(|_| true)
    }

    fn first_choices(&self, may_fight: impl Fn(&&Robot) -> bool) -> Vec<&Robot> {
        let named = &self.stable.line_up;
        let mut robots: Vec<&Robot> = self.robots.iter().filter(may_fight).collect();
        let place = |robot: &Robot| named.iter().position(|&id| id == robot.id).unwrap_or(usize::MAX);
        // Not `arrange`, since a rival asks for its team thousands of times a season.
        robots.sort_unstable_by_key(|robot| (place(robot), std::cmp::Reverse(robot.power), robot.id));
        robots.truncate(TEAM);
        robots
    }
}
