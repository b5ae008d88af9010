//! The aids: the chance of the match before a choice is made, and the moves that it suggests.

pub mod advice;
mod forecasts;

pub(in crate::session) use forecasts::Forecasts;

use crate::domain::career::division::Stage;
use crate::domain::command::Command;
use crate::domain::player::Player;
use crate::domain::time::Day;
use crate::domain::units::Rate;
use crate::domain::view::View;
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::session::{Session, lessons};
use crate::store::settings::Settings;

/// A first Career has the aids until this night's match is over.
pub const LAST_TAUGHT: Day = Day(2);

/// The only way by which a front end learns a chance that nobody has paid for. By default they are off.
#[derive(Clone, Copy, Default)]
pub struct Aids<'a> {
    forecasts: Option<&'a Forecasts>,
    /// They are on only to teach, and will go.
    pub are_passing: bool,
}

impl Session {
    /// Whether the aids are on: by the rules, by the setting unless others play too, or for a first Career's first nights.
    pub fn aids(&self, settings: &Settings) -> Aids<'_> {
        let view = self.view();
        let by_the_rules = view.career().is_some_and(|career| career.forecast);
        // The label comes first, so that no glance at them is free.
        let is_marked = view.progress().is_none() || self.labels().unranked.contains(&Unranked::Aided);
        let will_stay = by_the_rules || (settings.aids && is_marked && self.is_alone());
        let is_early = matches!(view.division().map(|division| division.stage), Some(Stage::Night(day)) if day <= LAST_TAUGHT);
        let are_passing = !will_stay && is_early && lessons::is_new_to_career(settings, &view);
        Aids { forecasts: (will_stay || are_passing).then_some(&self.forecasts), are_passing }
    }
}

/// A Career that is played under the setting, however briefly, is unranked for good.
pub(in crate::session) fn mark(game: &mut Game, settings: &Settings) {
    if settings.aids && game.world().progress().is_some() && !game.is_over() {
        game.labels.unranked.insert(Unranked::Aided);
    }
}

impl<'a> Aids<'a> {
    /// For looking back on a choice that can no longer be changed.
    pub(in crate::session) fn with(forecasts: &'a Forecasts) -> Self {
        Self { forecasts: Some(forecasts), are_passing: false }
    }

    pub fn are_on(self) -> bool {
        self.forecasts.is_some()
    }

    /// The chance of the next match. `None` if they are off, or no match lies ahead.
    pub fn now(self, view: &View) -> Option<Rate> {
        self.of(view.me(), view)
    }

    /// `None` also if the command would be refused.
    pub fn after(self, command: &Command, view: &View) -> Option<Rate> {
        self.of(&view.me_after(command).ok()?, view)
    }

    pub fn of(self, me: &Player, view: &View) -> Option<Rate> {
        self.of_each(std::slice::from_ref(me), view).pop()?
    }

    /// For this player as each of these.
    pub fn of_each(self, players: &[Player], view: &View) -> Vec<Option<Rate>> {
        let chances = self.forecasts.and_then(|forecasts| forecasts.of_each(players, view));
        chances.unwrap_or_else(|| vec![None; players.len()])
    }
}
