//! What the viewer has at stake in the next match, and what the refit tells of it.

use serde::Serialize;

use super::deals::ContractView;
use crate::domain::career::duel::Duel;
use crate::domain::seats::Decision;
use crate::domain::units::{Money, Rate};
use crate::domain::view::View as SeatView;

/// What the next match pays the viewer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PurseView {
    /// With tonight's `win_bonus`.
    pub won: Money,
    pub lost: Money,
}

impl PurseView {
    pub(super) fn new(seat: &SeatView) -> Self {
        let is_paid = seat.exhibition().is_none();
        let [won, lost] =
            [true, false].map(|has_won| if is_paid { seat.purse(has_won) } else { Money::ZERO });
        Self { won, lost }
    }
}

/// What the viewer's day and perks add to the next match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TonightView {
    /// More or fewer than the rules and the team's gadgets give.
    pub boosts: i32,
    /// What the team fights at beyond its usual power: 0.1 is ×1.1.
    pub form: Rate,
    pub win_bonus: Money,
    /// The viewer has scouted the rival, who may only fill empty slots at the refit.
    pub pins_rival: bool,
    pub contract: Option<SignedContract>,
}

/// The contract that the viewer has signed for tonight.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SignedContract {
    #[serde(flatten)]
    pub terms: ContractView,
    /// Whether it has been kept, or can no longer be. `None` unless the match is on, and its rounds have settled that.
    pub kept: Option<bool>,
}

impl TonightView {
    pub(super) fn new(seat: &SeatView) -> Option<Self> {
        let (tonight, record) = (seat.me().stable.tonight, seat.bench_of(seat.me().id)?.record);
        let terms = tonight.contract.and_then(|offer| ContractView::new(seat, offer));
        Some(Self {
            boosts: record.boosts,
            form: record.form,
            win_bonus: tonight.win_bonus,
            pins_rival: tonight.pins_its_rival,
            contract: terms.map(|terms| SignedContract { kept: standing_of(seat, &terms), terms }),
        })
    }
}

fn standing_of(seat: &SeatView, terms: &ContractView) -> Option<bool> {
    // At any other time the latest match is last night's.
    let (played, corner) = seat.my_match().filter(|_| seat.decision() == Decision::Match)?;
    let duel = Duel::new(&played.benches, seat.rules(), seat.career()?);
    seat.town_rules()?.contract(terms.id)?.outcome(played, corner, &duel)
}

/// The dry runs of this refit; by day, of the one to come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DryRunsView {
    pub left: u32,
    /// The chance of the match that each has given, the latest last.
    pub chances: Vec<Rate>,
}

impl DryRunsView {
    pub(super) fn new(seat: &SeatView) -> Self {
        Self { left: seat.dry_runs_left(), chances: seat.me().stable.dry_runs.clone() }
    }
}
