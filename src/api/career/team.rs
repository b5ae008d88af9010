//! What acts on a whole team: its sets, the counts that its gadgets read, and the season's house rules and champion.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::VariantArray;

use super::division::Stage;
use crate::domain::career::fighter::Makeup;
use crate::domain::career::ring::Bench;
use crate::domain::ids::{AbilityId, GadgetId, PlayerId};
use crate::domain::rules::{CareerRules, Family};
use crate::domain::view::View as SeatView;

/// What a team's gadgets come to together, and what they may count of its stable.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TeamView {
    /// Those that it has.
    pub sets: Vec<AbilityId>,
    /// How many different gadgets of each family are fitted on it.
    pub families: BTreeMap<&'static str, u32>,
    pub counts: CountsView,
}

impl TeamView {
    pub(super) fn new(bench: &Bench, career: &CareerRules) -> Self {
        let (makeup, record) = (Makeup::of(&bench.robots, career), &bench.record);
        let of_family = |&family: &Family| (family.into(), makeup.of_family(family));
        Self {
            sets: makeup.sets(career).map(|set| set.id).collect(),
            families: Family::VARIANTS.iter().map(of_family).collect(),
            counts: CountsView {
                wins_today: record.wins_today,
                matches_won: record.counts.matches_won,
                matches_lost: record.matches_lost,
                gadgets_sold: record.counts.gadgets_sold,
                contracts: record.counts.contracts,
                answers: record.counts.answers,
                hands: record.counts.hands,
                coins: record.counts.lots_of_coins(career),
            },
        }
    }

    /// The viewer knows their own wallet, whether or not a gadget counts it.
    pub(super) fn mine(seat: &SeatView) -> Option<Self> {
        Some(Self::new(&Bench { record: seat.my_record(), ..seat.bench_of(seat.me().id)? }, seat.career()?))
    }
}

/// What a gadget's `per` counts of a stable. All but the first are of this season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CountsView {
    /// 0 if a morning comes before the match.
    pub wins_today: u32,
    pub matches_won: u32,
    pub matches_lost: u32,
    pub gadgets_sold: u32,
    /// Those that were kept.
    pub contracts: u32,
    /// Given at scenes and to the scout.
    pub answers: u32,
    pub hands: u32,
    /// How often its wallet is worth `career.coin_lot`. A bench shows 0 unless something on it counts this.
    pub coins: u32,
}

/// One of a season's house rules. `rules` says what it does.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HouseRuleView {
    pub stage: Stage,
    pub id: AbilityId,
}

impl HouseRuleView {
    pub(super) fn all(seat: &SeatView) -> Vec<Self> {
        let drawn = seat.progress().into_iter().flat_map(|progress| &progress.house_rules);
        drawn.map(|&(stage, id)| Self { stage: Stage::new(stage), id }).collect()
    }
}

/// The rival who is in this division in every season.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChampionView {
    pub player: PlayerId,
    /// The gadgets that it begins with, as far as it is due any, and goes on looking for.
    pub signature: Vec<GadgetId>,
}

impl ChampionView {
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let (career, progress) = (seat.career()?, seat.progress()?);
        let champion = seat.champion()?;
        let player = progress.rivals.iter().position(|&rival| rival == Some(champion.id))?;
        let signature = champion.signature.iter().copied().filter(|&id| career.gadget(id).is_some());
        Some(Self { player: PlayerId(player as u32), signature: signature.collect() })
    }
}
