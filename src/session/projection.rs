//! The standings if the season ended now, with the prizes that open tournaments would pay.

use crate::domain::ids::PlayerId;
use crate::domain::units::Money;
use crate::domain::view::View;
use crate::domain::world::{Standing, rank};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Projected {
    pub rank: u32,
    pub player: PlayerId,
    pub worth: Money,
    /// At face value, though a part may be paid in coins.
    pub prizes: Money,
    pub total: Money,
}

/// The best first.
pub fn if_it_ended_now(view: &View) -> Vec<Projected> {
    let worths: Vec<Money> = view.worths().collect();
    let mut totals = worths.clone();
    for award in view.pending_prizes() {
        totals[award.player.index()] += award.prize;
    }
    let mut rows = Vec::new();
    let is_resident = |standing: &Standing| view.residents().any(|player| player.id == standing.player);
    for standing in rank(totals).into_iter().filter(is_resident) {
        let (player, total) = (standing.player, standing.worth);
        let worth = worths[player.index()];
        rows.push(Projected { rank: standing.rank, player, worth, prizes: total - worth, total });
    }
    rows
}
