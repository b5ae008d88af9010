//! The one place that decides whether a game is ranked.
//!
//! A save's labels can be edited, so they only ever count against a game. Whatever its rules, its
//! journal and its seed can tell is worked out from those.

use std::collections::BTreeSet;

use super::Game;
use super::labels::Unranked;
use super::verify::verify;
use crate::domain::ids::{Name, Seed};

pub fn daily_seed(date: &Name) -> Option<Seed> {
    format!("daily-{date}").parse().ok()
}

/// Why a game is unranked; nothing, if it has earned a rank.
pub fn reasons_against(game: &Game) -> BTreeSet<Unranked> {
    let mut reasons = game.labels.unranked.clone();
    reasons.extend(shown_by_journal(game));
    // Verifying plays the whole game again, which one that is unranked anyway can do without.
    if reasons.is_empty() {
        reasons.extend(has_chosen_seed(game).then_some(Unranked::ChosenSeed));
        reasons.extend(verify(game).is_err().then_some(Unranked::Unverified));
    }
    reasons
}

/// What a game's steps and its first rules show against it.
pub fn shown_by_journal(game: &Game) -> impl Iterator<Item = Unranked> {
    let is_built_in = match game.roster() {
        Some(roster) => {
            roster.rules.is_built_in_of_a_release()
                && roster.season_rules().is_ok_and(|rules| rules == *game.origin.rules)
        }
        None => game.origin.rules.is_built_in_of_a_release(),
    };
    let by_rules = (!is_built_in || !game.has_moved_to_built_in_rules()).then_some(Unranked::Modded);
    game.journal.iter().flat_map(Unranked::shown_by).chain(by_rules)
}

/// Whether the game races a ghost, or has a seed that a new game is never dealt.
fn has_chosen_seed(game: &Game) -> bool {
    let is_fresh = game.seed.as_str().parse().is_ok_and(|number: u64| number < Seed::FRESH_ONES);
    game.labels.ghost.is_some() || !(is_fresh || game.labels.daily.is_some())
}
