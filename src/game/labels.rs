//! What is known about a game apart from its play.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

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
