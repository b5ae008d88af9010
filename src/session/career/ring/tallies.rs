//! How the two fighting powers of a round are arrived at, one reason at a time.

use super::Clash;
use super::formula::{Group, total_of};
use crate::domain::robots::Matchup;
use crate::domain::rules::Rules;
use crate::domain::units::{Power, Rate};

/// The figures with the reasons that have been counted so far.
#[derive(Debug, Clone, Copy)]
pub struct Tally {
    /// How many of each side's factors those are.
    pub counted: [usize; 2],
    /// The place of the one that each side has just added, if it has.
    pub lit: [Option<usize>; 2],
    pub powers: [Power; 2],
    pub draw_chance: Rate,
}

impl Tally {
    /// One with no reason, and then the two sides together, a reason each at a time and a group after a group.
    pub(super) fn all_of(clash: &Clash, rules: &Rules) -> Vec<Self> {
        let [own, other] = &clash.entrants;
        let tally = |counted: [usize; 2], lit| {
            let edges = [0, 1].map(|side| total_of(&clash.entrants[side].factors[..counted[side]]).edge());
            let matchup = Matchup::new(rules, &own.robot, &other.robot).with_edges(edges);
            Self { counted, lit, powers: matchup.fighting_powers(), draw_chance: matchup.chance() }
        };
        let mut counted = [0; 2];
        let mut tallies = vec![tally(counted, [None; 2])];
        for group in Group::ALL {
            let mut places = [&own.factors, &other.factors].map(|factors| {
                (0..factors.len()).filter(move |&place| Group::of(&factors[place]) == Some(group))
            });
            while let lit @ ([Some(_), _] | [_, Some(_)]) = places.each_mut().map(Iterator::next) {
                counted = [0, 1].map(|side| lit[side].map_or(counted[side], |place| place + 1));
                tallies.push(tally(counted, lit));
            }
        }
        tallies
    }
}
