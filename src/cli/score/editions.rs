//! Which edition of a tournament a day belongs to, and the settings that score it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::log::{Line, Logged};
use super::values::Word;
use crate::cli::output::Failure;
use crate::cli::{announced, save_path};
use crate::domain::event::Event;
use crate::domain::ids::TournamentId;
use crate::domain::rules::{Rules, TournamentRules};
use crate::domain::time::{Day, Seconds};
use crate::domain::tournament::Edition;
use crate::store::files::holds_json;
use crate::store::spelling::{Meant, ambiguity, meant, suggestion};
use crate::store::{self, rules_file};

#[derive(Clone, Copy)]
pub struct ScoringRules<'a> {
    /// Ranks the table.
    pub table: &'a TournamentRules,
    /// Admits and marks the attempts: the followed tournament, for team scoring.
    pub attempts: &'a TournamentRules,
    pub length: Seconds,
}

pub struct Calendar {
    pub id: TournamentId,
    rules: Rules,
    /// Every edition that a save has opened, each with the settings that it kept.
    opened: Vec<Edition>,
}

impl Calendar {
    pub fn read(source: Option<&Path>, asked: TournamentId) -> Result<Self, Failure> {
        let mut calendar = Self::of_source(source, asked)?;
        calendar.id = match calendar.tournament_meant(asked.as_str()) {
            Meant::One(id) => id.parse()?,
            Meant::Nothing => asked,
            Meant::Several(ids) => return Err(Failure::new(ambiguity(asked.as_str(), &ids))),
        };
        Ok(calendar)
    }

    fn tournaments(&self) -> impl Iterator<Item = &TournamentRules> + Clone {
        self.rules.tournaments.iter().chain(self.opened.iter().map(|edition| &edition.rules))
    }

    fn tournament_meant(&self, word: &str) -> Meant<'_> {
        meant(word, self.tournaments().map(|one| (one.id.as_str(), one.name.as_str())))
    }

    /// Spells an attempt's tournament and maker as the rules do, so that `ACME` is no second maker.
    pub fn respell(&self, attempt: &mut Logged) {
        if let Some(Meant::One(id)) = attempt.tournament.as_deref().map(|word| self.tournament_meant(word)) {
            attempt.tournament = Some(Word::new(id));
        }
        let makers = self.rules.robots.makers.iter().map(|maker| (maker.name.as_str(), maker.name.as_str()));
        if let Meant::One(name) = meant(attempt.maker.as_str(), makers)
            && name != attempt.maker.as_str()
        {
            attempt.maker = name.parse().unwrap_or(attempt.maker);
        }
    }

    fn of_source(source: Option<&Path>, id: TournamentId) -> Result<Self, Failure> {
        // A save starts with a brace, which no TOML file can.
        let Some(save) = source.map(save_path).filter(|path| holds_json(path)) else {
            return Ok(Self { id, rules: rules_file::load(source, None, None)?, opened: Vec::new() });
        };
        let game = announced(store::read(&save)?);
        let opened = game.journal().iter().flat_map(|step| &step.events).filter_map(|event| match event {
            Event::TournamentOpened { edition } if edition.check().is_ok() => Some((**edition).clone()),
            _ => None,
        });
        Ok(Self { id, rules: (**game.rules()).clone(), opened: opened.collect() })
    }

    fn opened_on(&self, id: TournamentId, day: Day) -> Option<&Edition> {
        let spans = |days: &[Day]| days.first() <= Some(&day) && Some(&day) <= days.last();
        self.opened.iter().find(|edition| edition.rules.id == id && spans(&edition.days))
    }

    fn rules_on(&self, id: TournamentId, day: Day) -> Result<&TournamentRules, Failure> {
        let ever_opened = || self.opened.iter().map(|edition| &edition.rules);
        let kept = self.opened_on(id, day).map(|edition| &edition.rules);
        let found =
            kept.or_else(|| self.rules.tournament(id)).or_else(|| ever_opened().rfind(|one| one.id == id));
        found.ok_or_else(|| {
            let known: Vec<_> = self.rules.tournaments.iter().map(|one| one.id.as_str()).collect();
            Failure::new(format_args!(
                "the rules have no tournament `{id}`; {}",
                suggestion(id.as_str(), &known)
            ))
        })
    }

    fn settings_on(&self, day: Day) -> Result<ScoringRules<'_>, Failure> {
        let table = self.rules_on(self.id, day)?;
        let attempts = table.follows.map_or(Ok(table), |followed| self.rules_on(followed, day))?;
        Ok(ScoringRules { table, attempts, length: attempts.length(&self.rules.clock) })
    }

    /// Names the edition that holds a day by one day of it. Where days add up, an edition is one
    /// turn of the tournament's calendar.
    fn edition_of(&self, day: Day, settings: &ScoringRules) -> Day {
        let (rules, kept) = (settings.attempts, self.opened_on(self.id, day));
        match kept.and_then(|edition| edition.days.first()) {
            Some(&first) => first,
            None => rules.edition_key(day),
        }
    }

    /// Whether a line names no tournament, or one that exists.
    pub fn knows(&self, line: &Line) -> bool {
        line.tournament.as_deref().is_none_or(|id| self.tournaments().any(|one| one.id.as_str() == id))
    }

    /// The lines of the edition that holds `day`, or of the only edition in the log.
    pub fn pick_edition<'l>(
        &self,
        lines: Vec<&'l Line>,
        day: Option<Day>,
    ) -> Result<(ScoringRules<'_>, Vec<&'l Line>), Failure> {
        let mut by_day: BTreeMap<Day, Vec<&Line>> = BTreeMap::new();
        lines.into_iter().for_each(|line| by_day.entry(Day(line.day.0)).or_default().push(line));
        let mut editions: BTreeMap<Day, Vec<&Line>> = BTreeMap::new();
        for (day, mut lines) in by_day {
            let settings = self.settings_on(day)?;
            let is_ours =
                |id: &str| [settings.table, settings.attempts].iter().any(|one| one.id.as_str() == id);
            lines.retain(|line| line.tournament.as_deref().is_none_or(is_ours));
            if !lines.is_empty() {
                editions.entry(self.edition_of(day, &settings)).or_default().append(&mut lines);
            }
        }
        let first_days: BTreeSet<_> = editions.values().map(|lines| Day(lines[0].day.0)).collect();
        if day.is_none() && first_days.len() > 1 {
            return Err(self.several_editions(&first_days));
        }
        let day = day.or(first_days.first().copied()).unwrap_or(Day(1));
        let settings = self.settings_on(day)?;
        Ok((settings, editions.remove(&self.edition_of(day, &settings)).unwrap_or_default()))
    }

    fn several_editions(&self, first_days: &BTreeSet<Day>) -> Failure {
        const MOST_NAMED: usize = 20;
        let named: Vec<_> = first_days.iter().take(MOST_NAMED).map(Day::to_string).collect();
        let (count, more) = (first_days.len(), if first_days.len() > MOST_NAMED { " and later" } else { "" });
        Failure::new(format_args!(
            "the log holds {count} editions of `{}`, on days {}{more}. Pick one with --day.",
            self.id,
            named.join(", ")
        ))
    }
}
