//! What a stable has arranged for tonight's match. All of it lapses as the draft opens.

use serde::{Deserialize, Serialize};

use super::town::ContractOffer;
use crate::domain::ids::TownRow;
use crate::domain::units::{Money, Rate};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tonight {
    pub boosts: i32,
    /// What its team fights at beyond its usual power.
    pub form: Rate,
    pub win_bonus: Money,
    /// Beyond the usual.
    pub dry_runs: u32,
    pub contract: Option<ContractOffer>,
    /// It has scouted its rival, who may only fill empty slots at the refit.
    pub pins_its_rival: bool,
    /// Since the latest draft opened.
    pub redrafts: u32,
    /// A row of today's map in which every stop is within its reach.
    pub shortcut: Option<TownRow>,
}
