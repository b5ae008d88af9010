//! The tournaments of a season, and when each runs.

use super::position::on_today;
use crate::domain::rules::TournamentRules;
use crate::domain::time::{Day, WEEK};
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
    next.filter(|&day| view.rules().reaches(day))
}

/// The tournaments that have run this season, or will.
pub fn in_season<'a>(view: &View<'a>) -> Vec<&'a TournamentRules> {
    let mut all = view.tournaments();
    all.retain(|rules| view.edition(rules.id).is_some() || view.rules().has_a_day_for(rules));
    all
}

/// The days of the current week that the season has.
pub fn this_week(view: &View) -> Vec<Day> {
    let first = view.day().0.saturating_sub(1) / WEEK * WEEK + 1;
    let days = (first..first.saturating_add(WEEK)).map(Day);
    days.filter(|&day| view.rules().reaches(day)).collect()
}
