//! What a player of a Career goes in for, and how well.

use serde::Serialize;

use crate::domain::rules::{CareerRules, Family, Style};
use crate::domain::view::View;
use crate::rivals::estimate::{Chance, Rough};
use crate::rivals::habits::Habits;

/// The merit that a rival sees in a gadget just for being of its favourite family.
const FONDNESS: f64 = 0.08;
/// The same, for a strategy that is told to favour one.
const DEVOTION: f64 = 0.2;

/// Something that a strategy can be made to do without.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Pursuit {
    /// Fights by day only in tournaments
    Bets,
    /// Enters none
    Tournaments,
    /// Buys coins only to pay the night shop
    Market,
    /// Neither buys nor sells a robot
    Yard,
    /// Fits none, and sells those that it has
    Gadgets,
    /// Takes any card of a draft
    Drafting,
}

#[derive(Debug, Clone, Copy)]
pub struct Method {
    /// Of these, a Career reads `skill`, `contests`, `yard`, `market` and `nerve`.
    pub(super) habits: Habits,
    /// The share of the city's robots that it looks at for a bet.
    pub(super) attention: f64,
    /// Of making the best pick for the match, and not just for the round.
    pub(super) foresight: Chance,
    /// How many builds it tries in the solver at a refit.
    pub(super) solves: usize,
    /// Of looking at the night shop's gadgets, tuning and weapons, on a night.
    pub(super) shopping: Chance,
    pub(super) uses_gadgets: bool,
    pub(super) weighs_drafts: bool,
    /// A family, and the merit that it adds to each gadget of it.
    pub(super) favourite: Option<(Family, f64)>,
}

impl Method {
    pub const EXPERT: Self = Self {
        habits: Habits { contests: 1.0, yard: 1.0, market: 1.0, nerve: 1.1, ..Habits::NOTHING },
        attention: 1.0,
        foresight: 1.0,
        solves: 24,
        shopping: 1.0,
        uses_gadgets: true,
        weighs_drafts: true,
        favourite: None,
    };

    /// Follows what the screen shows: the bet with the most gain, and the pick with the best chance of the
    /// round. It plays every tournament, shops now and then, and leaves the market and the yard alone.
    pub const SIMPLE: Self = Self {
        habits: Habits { skill: 0.5, contests: 1.0, nerve: 0.6, ..Habits::NOTHING },
        foresight: 0.0,
        solves: 0,
        shopping: 0.5,
        ..Self::EXPERT
    };

    pub fn of_rival(view: &View, career: &CareerRules) -> Self {
        let skill = career.rivals.skill.rough();
        let style = Habits::of_style(view.me().style.unwrap_or(Style::AllRounder));
        Self {
            habits: Habits { skill, yard: (style.yard + 0.2 * skill) * skill, ..style },
            attention: 0.05 + 0.55 * skill * skill,
            foresight: skill,
            solves: 0,
            shopping: skill,
            favourite: view.rival_in(view.me().id).map(|rival| (rival.family, FONDNESS)),
            ..Self::EXPERT
        }
    }

    pub fn without(mut self, pursuit: Pursuit) -> Self {
        match pursuit {
            Pursuit::Bets => self.attention = 0.0,
            Pursuit::Tournaments => self.habits.contests = 0.0,
            Pursuit::Market => self.habits.market = 0.0,
            Pursuit::Yard => self.habits.yard = 0.0,
            Pursuit::Gadgets => self.uses_gadgets = false,
            Pursuit::Drafting => self.weighs_drafts = false,
        }
        self
    }

    pub fn favouring(self, family: Family) -> Self {
        Self { favourite: Some((family, DEVOTION)), ..self }
    }
}
