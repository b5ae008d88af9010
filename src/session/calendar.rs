//! The tournaments of a season, and when each runs.

use super::position::on_today;
use crate::domain::rules::TournamentRules;
use crate::domain::time::Day;
use crate::domain::tournament::Edition;
use crate::domain::view::View;

/// The tournament whose days, entry and card this one uses: mostly itself.
pub fn leader<'a>(rules: &'a TournamentRules, view: &View<'a>) -> &'a TournamentRules {
    rules.follows.and_then(|id| view.tournament_rules(id)).unwrap_or(rules)
}

pub fn running_today<'a>(rules: &TournamentRules, view: &View<'a>) -> Option<&'a Edition> {
    on_today(view).find(|edition| edition.rules.id == rules.follows.unwrap_or(rules.id))
}

/// Its next day after today, if the season has one.
pub fn next_day(rules: &TournamentRules, view: &View) -> Option<Day> {
    let next = leader(rules, view).next_day_after(view.day());
    next.filter(|&day| view.rules().last_day().is_none_or(|last| day <= last))
}
