//! How the two fighting powers of a round are arrived at, one reason at a time.

use super::Clash;
use crate::domain::career::edge::{Outcome, Total};
use crate::domain::robots::Matchup;
use crate::domain::rules::Rules;
use crate::domain::units::{Power, Rate};

/// One of an entrant's factors, by its place among them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lit {
    pub side: usize,
    pub factor: usize,
}

/// The figures with the reasons that have been counted so far.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    /// The latest of those reasons. The first tally has none.
    pub lit: Option<Lit>,
    pub powers: [Power; 2],
    pub draw_chance: Rate,
}

impl Tally {
    /// One with no reason, and one more for each that adds, multiplies or is jammed: the player's come first.
    pub(super) fn all_of(clash: &Clash, rules: &Rules) -> Vec<Self> {
        let [own, other] = &clash.entrants;
        let tally = |lit, edges| {
            let matchup = Matchup::new(rules, &own.robot, &other.robot).with_edges(edges);
            Self { lit, powers: matchup.fighting_powers(), draw_chance: matchup.chance() }
        };
        let mut totals = [Total::START; 2];
        let mut tallies = vec![tally(None, totals.map(Total::edge))];
        for (side, entrant) in clash.entrants.iter().enumerate() {
            for (place, factor) in entrant.factors.iter().enumerate() {
                if matches!(factor.outcome, Outcome::Acts | Outcome::Idle) {
                    continue;
                }
                totals[side] = totals[side].with(factor.outcome);
                tallies.push(tally(Some(Lit { side, factor: place }), totals.map(Total::edge)));
            }
        }
        tallies
    }
}
