//! What a Career's first day teaches, one idea at a time.

use super::bets::{Prospect, best_fight};
use super::day::Mending;
use super::seasons;
use crate::domain::robots::workshop::repair_cost;
use crate::domain::seats::Decision;
use crate::domain::time::Day;
use crate::domain::view::View;
use crate::session::opponents::Source;
use crate::session::position::on_today;
use crate::store::settings::{Lesson, Settings};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// Take the book's money where you have an edge.
    Edge,
    BookLearns,
    /// What earns by day is worn by night, so mend it.
    Mend,
    BuildUp,
    /// A tournament is open, and the player has never fought in one.
    Tournament,
    /// No fight is worth its wear any more.
    NoEdgeLeft,
}

pub fn due(settings: &Settings, view: &View) -> Option<Hint> {
    if !settings.hints || view.career().is_none() || view.is_over() || view.decision() != Decision::Action {
        return None;
    }
    let is_unentered = on_today(view).any(|edition| !view.has_entered(edition));
    if is_unentered && !settings.learned.contains(&Lesson::Tournament) {
        return Some(Hint::Tournament);
    }
    let pays_for_its_wear =
        |best: Prospect| best.gain > repair_cost(best.matchup.average_wear(), view.rules());
    if !best_fight(view, Source::Book).is_some_and(pays_for_its_wear) {
        return Some(Hint::NoEdgeLeft);
    }
    let me = view.me();
    match me.stable.bet_on_today.len() {
        _ if view.day() != Day(1) || !seasons::is_the_first(view) => None,
        0 => Some(Hint::Edge),
        1 => Some(Hint::BookLearns),
        _ if me.stable.mended_today.is_zero() && Mending::of(view).is_some() => Some(Hint::Mend),
        _ => me.robots.iter().all(|robot| robot.upgrades == 0).then_some(Hint::BuildUp),
    }
}
