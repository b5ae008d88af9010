//! A town whose rules are valid but lead nowhere: empty rows, and things that no stop ever offers.

use super::warning::Warning;
use crate::domain::career::town::{COLUMNS, rows};
use crate::domain::ids::TownRow;
use crate::domain::rules::{CareerRules, Gadget, Rules, Site, StopKind, TournamentRules, TownRules};
use crate::domain::sorting::Arrange;
use crate::domain::time::Day;

const STOPS: &str = "career.town.stops";

struct Survey<'a> {
    rules: &'a Rules,
    career: &'a CareerRules,
    town: &'a TownRules,
    built_in: &'a TownRules,
}

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    let (Some(career), Some(town), Some(built_in)) =
        (rules.career.as_deref(), rules.town(), Rules::built_in_career().town())
    else {
        return Vec::new();
    };
    let survey = Survey { rules, career, town, built_in };
    let mut warnings = Vec::from_iter((1..=rows::last_row(rules).0).filter_map(|row| survey.thin_row(row)));
    warnings.extend(survey.no_workshop());
    warnings.extend(town.stops.iter().filter_map(|site| survey.useless_stop(site)));
    warnings.extend(survey.never_offered());
    warnings.extend(survey.idle_perks());
    warnings.extend(survey.tournaments_without_a_gate());
    warnings
}

impl Survey<'_> {
    fn is_drawn_in(&self, site: &Site, row: u32) -> bool {
        let has_a_weight = site.kind != StopKind::Tournament && site.weights[row as usize - 1] > 0;
        has_a_weight && self.town.has_stock_for(site, self.rules)
    }

    fn is_drawn(&self, site: &Site) -> bool {
        (1..=rows::last_row(self.rules).0).any(|row| self.is_drawn_in(site, row))
    }

    fn has(&self, kind: StopKind) -> bool {
        self.town.stops.iter().any(|site| site.kind == kind && self.is_drawn(site))
    }

    /// A row takes each kind of stop once.
    fn thin_row(&self, row: u32) -> Option<Warning> {
        let kinds_by = |day: Day| {
            let open =
                self.town.stops.iter().filter(|site| site.first_day <= day && self.is_drawn_in(site, row));
            let mut kinds = Vec::from_iter(open.map(|site| site.kind));
            kinds.arrange();
            kinds.dedup();
            kinds.len()
        };
        let weights = format!("Give more kinds of stop a weight for row {row} in their `weights`.");
        let (kinds, when, mend) = match kinds_by(Day(u32::MAX)) {
            kinds if kinds < COLUMNS as usize => (kinds, "", weights),
            _ => (kinds_by(Day(1)), " on a Career's first day", "Lower some stops' `first_day`.".to_owned()),
        };
        let problem = match kinds {
            0 => format!("no stop can fill row {row}{when}, so every stable must pass it."),
            1 => format!("only one kind of stop can turn up in row {row}{when}, so places stay empty."),
            2 => format!("only two kinds of stop can turn up in row {row}{when}, so a place stays empty."),
            _ => return None,
        };
        Some(Warning::dead_end(STOPS, format!("{problem} {mend}")))
    }

    fn no_workshop(&self) -> Option<Warning> {
        let problem = "no workshop ever turns up, so nobody can buy power, a weapon or a hand. Give a stop of \
                       kind = \"workshop\" some `weights`.";
        (!self.has(StopKind::Workshop)).then(|| Warning::dead_end(STOPS, problem))
    }

    fn useless_stop(&self, site: &Site) -> Option<Warning> {
        let (key, problem) = match site.kind {
            StopKind::Tournament => return None,
            StopKind::Dealer if !self.town.has_stock_for(site, self.rules) => {
                let coin = site.coin?;
                ("coin", format!("{coin} is not listed, so this dealer never opens. Give it another coin, or remove it."))
            }
            StopKind::Dealer if self.is_drawn(site) && !self.has_wares(site) => (
                "family",
                "this dealer has no gadget to sell. Add one of its family, raise `career.shop.gadgets`, or remove it."
                    .to_owned(),
            ),
            // No weights is a way to shut a built-in stop.
            _ if self.built_in.site(site.id).is_none() && site.weights.iter().all(|&weight| weight == 0) => {
                ("weights", "all are 0, so it never turns up. Raise one.".to_owned())
            }
            _ => return None,
        };
        Some(Warning::dead_end(format!("{STOPS}[{}].{key}", site.id), problem))
    }

    fn has_wares(&self, dealer: &Site) -> bool {
        let is_sold = |gadget: &Gadget| {
            self.career.draft.weights.of(gadget.rarity) > 0
                && dealer.family.is_none_or(|family| family == gadget.family)
        };
        self.career.shop.gadgets > 0 && self.career.gadgets.iter().any(is_sold)
    }

    /// A mod that shuts a stop means to lose the built-in things that it offered, but not its own.
    fn never_offered(&self) -> Vec<Warning> {
        let scene = self.town.scenes.iter().find(|scene| self.built_in.scene(scene.id).is_none());
        let contract = self.town.contracts.iter().find(|one| self.built_in.contract(one.id).is_none());
        let own = [
            (StopKind::Scene, scene.map(|scene| format!("career.town.scenes[{}]", scene.id))),
            (StopKind::Sponsor, contract.map(|contract| format!("career.town.contracts[{}]", contract.id))),
        ];
        let warning = |(kind, key): (StopKind, Option<String>)| {
            let word: &str = kind.into();
            let problem = format!(
                "no stop of kind = \"{word}\" ever turns up, so it is never offered. Give one some `weights`."
            );
            Some(Warning::dead_end(key.filter(|_| !self.has(kind))?, problem))
        };
        own.into_iter().filter_map(warning).collect()
    }

    fn idle_perks(&self) -> impl Iterator<Item = Warning> {
        self.town.winter.perks.iter().filter_map(|perk| {
            let kind: &str = perk.stop.filter(|&kind| !self.has(kind))?.into();
            let problem =
                format!("no {kind} ever turns up, so this perk does nothing. Set `removed = true` on it.");
            Some(Warning::dead_end(format!("career.town.winter.perks[{}].stop", perk.id), problem))
        })
    }

    fn tournaments_without_a_gate(&self) -> Vec<Warning> {
        let is_held = |one: &&TournamentRules| one.follows.is_none() && self.rules.has_a_day_for(one);
        let held = Vec::from_iter(self.rules.tournaments.iter().filter(is_held));
        let grounds = self.town.stops.iter().filter(|site| site.kind == StopKind::Tournament);
        let Some(first_day) = grounds.map(|site| site.first_day).min() else {
            let problem = "none has kind = \"tournament\", so no tournament can be entered. Add one, or set \
                           `tournaments = []`.";
            return Vec::from_iter((!held.is_empty()).then(|| Warning::dead_end(STOPS, problem)));
        };
        let warning = |(place, tournament): (usize, &&TournamentRules)| {
            let (key, problem) = self
                .shut_out(tournament, &held[..place], first_day)
                .or_else(|| self.short_hours(tournament))?;
            Some(Warning::dead_end(format!("tournaments[{}].{key}", tournament.id), problem))
        };
        held.iter().enumerate().filter_map(warning).collect()
    }

    fn shut_out(
        &self,
        tournament: &TournamentRules,
        earlier: &[&TournamentRules],
        first_day: Day,
    ) -> Option<(&'static str, String)> {
        let mut days = (1..=self.rules.season.days).map(Day).filter(|&day| tournament.runs_on(day));
        let problem = days.find_map(|day| match earlier.iter().find(|other| other.runs_on(day)) {
            Some(other) => Some(format!(
                "a map has one tournament, and on day {day} that is `{}`, so this one cannot be entered. Give it other days.",
                other.id
            )),
            None => (day < first_day).then(|| {
                format!(
                    "in a Career's first season the tournament's stop is shut until day {first_day}, so it cannot be \
                     entered on day {day}. Hold it later, or lower that stop's `first_day`."
                )
            }),
        })?;
        Some(("days", problem))
    }

    /// Its gates may be in any row.
    fn short_hours(&self, tournament: &TournamentRules) -> Option<(&'static str, String)> {
        let (clock, rows) = (&self.rules.clock, rows::last_row(self.rules).0);
        let last_row_begins = rows::end_of(TownRow(rows - 1), Day(1), self.rules);
        let (key, when) = if tournament.opens_after(clock).0 > 0 {
            ("opens_at_tick", "opens after the town's first row")
        } else if tournament.length(clock) <= last_row_begins {
            ("minutes", "closes before the town's last row")
        } else {
            return None;
        };
        Some((key, format!("it {when}, so a gate on the map may take no attempts. Set this to 0.")))
    }
}
