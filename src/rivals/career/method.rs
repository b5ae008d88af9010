//! What a player of a Career goes in for, and how well.

use serde::Serialize;
use strum::VariantArray;

use crate::domain::rules::{CareerRules, Family, StopKind, Style};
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
    /// Visits no bookmaker; also `bookmaker`
    #[value(alias = "bookmaker")]
    Bets,
    /// Enters none; also `tournament`
    #[value(alias = "tournament")]
    Tournaments,
    /// Visits no exchange; also `exchange`
    #[value(alias = "exchange")]
    Market,
    /// Never visits it
    Yard,
    /// Never visits it
    Pit,
    /// Visits none
    Workshop,
    /// Never visits it
    Forge,
    /// Visits none
    Dealer,
    /// Visits none
    Sponsor,
    /// Never visits them
    Scout,
    /// Stops for none
    Scene,
    /// Fits none, and sells those that it has
    Gadgets,
    /// Takes any card of a draft
    Drafting,
}

/// Kinds of stop, the best first. Those that it leaves out come last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ranking([Option<StopKind>; StopKind::VARIANTS.len()]);

impl Ranking {
    pub fn of(kinds: &[StopKind]) -> Self {
        Self(std::array::from_fn(|place| kinds.get(place).copied()))
    }

    fn kinds(&self) -> impl Iterator<Item = StopKind> {
        self.0.into_iter().flatten()
    }

    /// More for a better kind.
    pub(super) fn points(&self, kind: StopKind) -> f64 {
        self.kinds().position(|one| one == kind).map_or(0.0, |place| (self.0.len() - place) as f64)
    }
}

impl Serialize for Ranking {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.kinds())
    }
}

/// The layouts that are tried at a refit: in the rough solver, and then in the exact one.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    pub tries: usize,
    pub solves: usize,
}

#[derive(Debug, Clone, Copy)]
pub struct Method {
    /// Of these, a Career reads `skill`, `contests`, `yard`, `market` and `nerve`.
    pub(super) habits: Habits,
    pub(super) avoids: Option<StopKind>,
    /// In place of weighing the stops.
    pub(super) ranking: Option<Ranking>,
    /// Of looking past this row of the town, and of making the best pick for the match and not just for the round.
    pub(super) foresight: Chance,
    /// It searches further. Seven rivals' searches must end within a key's time, and the expert's need not.
    pub(super) is_patient: bool,
    pub(super) uses_gadgets: bool,
    pub(super) weighs_drafts: bool,
    /// A family, and the merit that it adds to each gadget of it.
    pub(super) favourite: Option<(Family, f64)>,
}

impl Method {
    pub const EXPERT: Self = Self {
        habits: Habits { contests: 1.0, yard: 1.0, market: 1.0, nerve: 1.1, ..Habits::NOTHING },
        avoids: None,
        ranking: None,
        foresight: 1.0,
        is_patient: true,
        uses_gadgets: true,
        weighs_drafts: true,
        favourite: None,
    };

    /// Takes the stop that looks best in its own row, and the pick with the best chance of the round. It misjudges
    /// stops and gadgets, and cares little for the exchange and the yard.
    pub const SIMPLE: Self = Self {
        habits: Habits { skill: 0.5, contests: 1.0, nerve: 0.6, ..Habits::NOTHING },
        foresight: 0.0,
        is_patient: false,
        ..Self::EXPERT
    };

    pub fn of_rival(view: &View, career: &CareerRules) -> Self {
        let rival = view.rival_in(view.me().id);
        let champion = view.champion();
        let is_the_champion =
            champion.is_some_and(|champion| Some(champion.id) == rival.map(|rival| rival.id));
        let skill = (career.rivals.skill.rough()
            + f64::from(is_the_champion) * career.rivals.champion_skill.rough())
        .min(1.0);
        let style = Habits::of_style(view.me().style.unwrap_or(Style::AllRounder));
        Self {
            habits: Habits { skill, ..style },
            foresight: skill,
            is_patient: false,
            favourite: rival.map(|rival| (rival.family, FONDNESS)),
            ..Self::EXPERT
        }
    }

    pub fn without(self, pursuit: Pursuit) -> Self {
        let kind = match pursuit {
            Pursuit::Gadgets => return Self { uses_gadgets: false, ..self },
            Pursuit::Drafting => return Self { weighs_drafts: false, ..self },
            Pursuit::Bets => StopKind::Bookmaker,
            Pursuit::Tournaments => StopKind::Tournament,
            Pursuit::Market => StopKind::Exchange,
            Pursuit::Yard => StopKind::Yard,
            Pursuit::Pit => StopKind::Pit,
            Pursuit::Workshop => StopKind::Workshop,
            Pursuit::Forge => StopKind::Forge,
            Pursuit::Dealer => StopKind::Dealer,
            Pursuit::Sponsor => StopKind::Sponsor,
            Pursuit::Scout => StopKind::Scout,
            Pursuit::Scene => StopKind::Scene,
        };
        Self { avoids: Some(kind), ..self }
    }

    /// From `least` with no skill to `most` with all. It rises late, since most of the gain is in the first tries.
    fn by_skill(&self, least: usize, most: usize) -> usize {
        let skill = self.habits.skill;
        least + ((most - least) as f64 * skill * skill + 0.5) as usize
    }

    /// The stables that it tries a gadget against.
    pub(super) fn partners(&self) -> usize {
        self.by_skill(1, 2)
    }

    /// The slots that it tries a new gadget in.
    pub(super) fn places(&self) -> usize {
        if self.is_patient { 4 } else { self.by_skill(1, 3) }
    }

    /// The layouts that it tries before it weighs a new gadget, since its own was made for last night.
    pub(super) fn tries_beforehand(&self) -> usize {
        if self.is_patient { 30 } else { 0 }
    }

    /// Before it pays for fresh cards.
    pub(super) fn imagined_drafts(&self) -> usize {
        if self.is_patient { 3 } else { 1 }
    }

    /// A rival keeps its time for the match against a player. Two rivals who meet are equally hasty.
    pub(super) fn effort(&self, meets_a_player: bool) -> Effort {
        match (self.is_patient, meets_a_player) {
            (true, _) => Effort { tries: 300, solves: 16 },
            (false, true) => Effort { tries: self.by_skill(6, 160), solves: self.by_skill(0, 6) },
            (false, false) => Effort { tries: self.by_skill(6, 40), solves: 0 },
        }
    }

    /// What its style makes of a stop's gain.
    pub(super) fn liking_for(&self, kind: StopKind) -> f64 {
        let habit = match kind {
            StopKind::Tournament => self.habits.contests,
            StopKind::Yard => self.habits.yard,
            StopKind::Exchange => self.habits.market,
            _ => 1.0,
        };
        0.6 + 0.4 * habit
    }

    pub fn ranking(self, ranking: Option<Ranking>) -> Self {
        Self { ranking, ..self }
    }

    pub fn favouring(self, family: Family) -> Self {
        Self { favourite: Some((family, DEVOTION)), ..self }
    }
}
