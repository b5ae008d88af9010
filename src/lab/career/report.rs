//! What many Careers came to. It is also the JSON of `simulate --career`.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use strum::VariantArray;

use super::outcome::{Outcome, Season};
use crate::domain::career::casting::CareerOptions;
use crate::domain::career::roster::Roster;
use crate::domain::ids::{AbilityId, GadgetId, Level, Name, Seed, StableId, Tier};
use crate::domain::rules::{Family, Gadget, Rarity, Set, StopKind};
use crate::domain::sorting::Arrange;
use crate::lab::stats::{Estimate, Frequency, GroupedFrequency, Moments};
use crate::rivals::Approach;

#[derive(Debug, PartialEq, Serialize)]
pub struct CareerReport {
    pub seed: Seed,
    #[serde(flatten)]
    pub approach: Approach,
    pub level: Level,
    pub stable: StableId,
    /// If set, each Career was one season of this division, and was won with its final.
    pub division: Option<Tier>,
    pub careers: u64,
    pub seasons: u64,
    pub won_share: Estimate,
    pub match_share: Estimate,
    /// Of the matches, those that began between 25% and 75%.
    pub close_share: Estimate,
    /// Of the slots of the teams that won a Career, those that the eight commonest gadgets filled.
    pub top_eight_share: Estimate,
    /// Of the gadgets, those that some such team had.
    pub carried_share: Estimate,
    /// Of the gadgets, those that a Career showed: in its drafts, on its maps or in its matches.
    pub met_share: Estimate,
    /// The median of the cash and coins that were left after a season's last refit.
    pub unspent_purses: f64,
    pub sets: Vec<SetReport>,
    /// How many Careers were won in their first season, their second, and so on.
    pub won_in_season: Vec<u64>,
    /// Those that were reached.
    pub divisions: Vec<DivisionReport>,
    pub stops: Vec<StopReport>,
    pub gadgets: Vec<GadgetReport>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct SetReport {
    pub id: AbilityId,
    pub name: String,
    /// Of the finals that were won, those in which the team had it.
    pub title_share: Estimate,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct StopReport {
    pub kind: StopKind,
    /// The rows in which one was within reach.
    pub in_reach: u64,
    pub taken_share: Estimate,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct DivisionReport {
    pub division: Tier,
    pub name: Name,
    pub seasons: u64,
    pub match_share: Estimate,
    pub close_share: Estimate,
    /// Of its seasons, those that ended in promotion or with the Career won.
    pub passed_share: Estimate,
    /// The team's at a season's end, as a share of the cap.
    pub power_share: Estimate,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct GadgetReport {
    pub id: GadgetId,
    pub name: Name,
    pub family: Family,
    pub rarity: Rarity,
    pub offered: u64,
    /// Of the drafts that offered it.
    pub drafted_share: Estimate,
    /// The matches in which the team had it.
    pub matches: u64,
    /// The teams that won a Career with it.
    pub winners: u64,
    pub match_share: Estimate,
}

#[derive(Default)]
struct DivisionTally {
    matches: GroupedFrequency,
    close: GroupedFrequency,
    passed: Frequency,
    power: Moments,
}

#[derive(Default)]
struct GadgetTally {
    drafted: GroupedFrequency,
    matches: GroupedFrequency,
}

pub struct Tally {
    /// The first Career's, for its level, its stable and the names in its rules.
    roster: Roster,
    won: Frequency,
    matches: GroupedFrequency,
    close: GroupedFrequency,
    /// The gadgets of each team that won a Career.
    winners: Vec<Vec<GadgetId>>,
    /// The sets of each that won a final.
    titles: Vec<Vec<AbilityId>>,
    met: Moments,
    unspent: Vec<f64>,
    stops: BTreeMap<StopKind, GroupedFrequency>,
    won_in_season: Vec<u64>,
    divisions: BTreeMap<Tier, DivisionTally>,
    gadgets: Vec<(Gadget, GadgetTally)>,
}

impl Tally {
    pub(super) fn new(roster: &Roster) -> Self {
        let gadgets = roster.rules.career.iter().flat_map(|career| &career.gadgets);
        Self {
            roster: roster.clone(),
            won: Frequency::default(),
            matches: GroupedFrequency::default(),
            close: GroupedFrequency::default(),
            winners: Vec::new(),
            titles: Vec::new(),
            met: Moments::default(),
            unspent: Vec::new(),
            stops: BTreeMap::new(),
            won_in_season: vec![0; roster.progress.last_season.0 as usize],
            divisions: BTreeMap::new(),
            gadgets: gadgets.map(|gadget| (gadget.clone(), GadgetTally::default())).collect(),
        }
    }

    pub(super) fn add(&mut self, outcome: &Outcome) {
        let seasons = &outcome.seasons;
        let matches = || seasons.iter().flat_map(|season| &season.matches);
        self.won.add(outcome.is_won);
        self.matches.add(seasons.iter().map(Season::matches_won).sum(), matches().count());
        self.close.add(matches().filter(|played| played.is_close).count(), matches().count());
        self.winners
            .extend(matches().next_back().filter(|_| outcome.is_won).map(|last| last.gadgets.clone()));
        let finals =
            seasons.iter().filter(|season| season.has_the_title).filter_map(|season| season.matches.last());
        self.titles.extend(finals.map(|played| played.sets.clone()));
        let met: BTreeSet<&GadgetId> = seasons.iter().flat_map(|season| &season.met).collect();
        self.met.add(met.len() as f64 / self.gadgets.len().max(1) as f64);
        self.unspent.extend(seasons.iter().map(|season| season.unspent));
        for &kind in StopKind::VARIANTS {
            let times_in = |list: fn(&Season) -> &[StopKind]| {
                seasons.iter().flat_map(list).filter(|&&one| one == kind).count()
            };
            self.stops
                .entry(kind)
                .or_default()
                .add(times_in(|one| &one.visited), times_in(|one| &one.in_reach));
        }
        if let Some(count) = self.won_in_season.get_mut(seasons.len() - 1) {
            *count += u64::from(outcome.is_won);
        }
        for season in seasons {
            let division = self.divisions.entry(season.tier).or_default();
            division.matches.add(season.matches_won(), season.matches.len());
            division
                .close
                .add(season.matches.iter().filter(|played| played.is_close).count(), season.matches.len());
            division.passed.add(season.is_passed);
            division.power.add(season.power);
        }
        for (gadget, tally) in &mut self.gadgets {
            let times_in = |list: fn(&Season) -> &[GadgetId]| {
                seasons.iter().flat_map(list).filter(|&&id| id == gadget.id).count()
            };
            tally.drafted.add(times_in(|season| &season.drafted), times_in(|season| &season.offered));
            let with_it = || matches().filter(|played| played.gadgets.contains(&gadget.id));
            tally.matches.add(with_it().filter(|played| played.is_won).count(), with_it().count());
        }
    }

    fn top_eight(&self) -> GroupedFrequency {
        let mut commonest: Vec<GadgetId> = self.gadgets.iter().map(|(gadget, _)| gadget.id).collect();
        commonest.arrange_by_cached_key(|id| {
            Reverse(self.winners.iter().flatten().filter(|&one| one == id).count())
        });
        commonest.truncate(8);
        let mut slots = GroupedFrequency::default();
        for team in &self.winners {
            slots.add(team.iter().filter(|id| commonest.contains(id)).count(), team.len());
        }
        slots
    }

    fn sets(&self) -> Vec<SetReport> {
        let report = |set: &Set| {
            let mut titles = Frequency::default();
            self.titles.iter().for_each(|sets| titles.add(sets.contains(&set.id)));
            SetReport { id: set.id, name: set.name.en.clone(), title_share: titles.share() }
        };
        self.roster.rules.career.iter().flat_map(|career| &career.sets).map(report).collect()
    }

    pub(super) fn report(mut self, seed: &Seed, options: CareerOptions, approach: Approach) -> CareerReport {
        self.unspent.arrange_by(f64::total_cmp);
        let winners_with = |id| self.winners.iter().filter(|team| team.contains(&id)).count() as u64;
        let mut carried = Frequency::default();
        self.gadgets.iter().for_each(|(gadget, _)| carried.add(winners_with(gadget.id) > 0));
        let ladder = self.roster.rules.career.as_ref().map(|career| &career.ladder);
        let division = |(&tier, tally): (&Tier, &DivisionTally)| {
            Some(DivisionReport {
                division: tier,
                name: ladder?.division(tier)?.name.clone(),
                seasons: tally.passed.count(),
                match_share: tally.matches.share(),
                close_share: tally.close.share(),
                passed_share: tally.passed.share(),
                power_share: tally.power.mean(),
            })
        };
        let gadget = |(gadget, tally): (Gadget, GadgetTally)| GadgetReport {
            id: gadget.id,
            name: gadget.name,
            family: gadget.family,
            rarity: gadget.rarity,
            offered: tally.drafted.count(),
            drafted_share: tally.drafted.share(),
            matches: tally.matches.count(),
            winners: winners_with(gadget.id),
            match_share: tally.matches.share(),
        };
        let stop = |(&kind, taken): (&StopKind, &GroupedFrequency)| StopReport {
            kind,
            in_reach: taken.count(),
            taken_share: taken.share(),
        };
        CareerReport {
            seed: seed.clone(),
            approach,
            level: self.roster.progress.level,
            stable: self.roster.progress.stable,
            division: options.only_division,
            careers: self.won.count(),
            seasons: self.divisions.values().map(|tally| tally.passed.count()).sum(),
            won_share: self.won.share(),
            match_share: self.matches.share(),
            close_share: self.close.share(),
            top_eight_share: self.top_eight().share(),
            carried_share: carried.share(),
            met_share: self.met.mean(),
            unspent_purses: self.unspent.get(self.unspent.len() / 2).copied().unwrap_or_default(),
            sets: self.sets(),
            stops: self.stops.iter().map(stop).collect(),
            won_in_season: self.won_in_season,
            divisions: self.divisions.iter().filter_map(division).collect(),
            gadgets: self.gadgets.into_iter().map(gadget).collect(),
        }
    }
}
