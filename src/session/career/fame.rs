//! Careers in the hall of fame, in words. The hall outlives any mod, so it goes by the built-in ladder.

use crate::domain::ids::StableId;
use crate::domain::rules::{CareerRules, Ladder, Rules};
use crate::store::fame::{CareerEntry, Fame};
use crate::store::finds::Finds;
use crate::text::{Text, say};

pub fn built_in_rules() -> &'static CareerRules {
    Rules::built_in_career().career.as_deref().expect("the built-in Career has a `career` table")
}

/// The hall has no pages for Career until the player has played it.
pub fn has_career_pages(fame: &Fame, finds: &Finds) -> bool {
    !fame.careers.is_empty() || !finds.is_empty()
}

pub fn stable_name(ladder: &Ladder, stable: StableId, text: &Text) -> String {
    ladder.stable(stable).map_or_else(|| stable.to_string(), |known| text.named(known.name.as_str()))
}

/// `won`, or the place and the division in which it ended.
pub fn result(entry: &CareerEntry, text: &Text) -> String {
    if entry.is_won && !entry.daily {
        return say!(text, "fame-career-won");
    }
    let division = text.division_name(&built_in_rules().ladder, entry.tier);
    say!(text, "fame-career-ended", place = text.ordinal(entry.rank), division = division)
}

/// Why it is unranked, and whether it was a daily challenge.
pub fn notes(entry: &CareerEntry, text: &Text) -> Vec<String> {
    let reasons = entry.unranked.iter().map(|&reason| text.say_of("unranked", reason));
    reasons.chain(entry.daily.then(|| say!(text, "fame-daily"))).collect()
}

/// The stable that it started from, its date and its notes.
pub fn details(entry: &CareerEntry, text: &Text) -> Vec<String> {
    let stable = stable_name(&built_in_rules().ladder, entry.stable, text);
    [vec![stable, entry.date.to_string()], notes(entry, text)].concat()
}
