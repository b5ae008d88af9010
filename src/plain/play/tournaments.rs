//! Tournaments: the calendar, rules, tables, and the way in.

use super::Play;
use crate::domain::command::Command;
use crate::domain::ids::TournamentId;
use crate::domain::rules::TournamentRules;
use crate::plain::prompts::Choices;
use crate::plain::{Asked, Leave};
use crate::session::calendar::{next_day, running_today};
use crate::session::opponents::Source;
use crate::session::player_move::{self, Next};
use crate::session::points;
use crate::session::position::{Position, attempts_today, opens_in};
use crate::text::say;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Rules,
    Table,
    Card(TournamentId),
}

impl Play<'_> {
    pub(super) fn tournament_status(&self, rules: &TournamentRules) -> String {
        let (_, view, text) = self.parts();
        let today = running_today(rules, &view);
        let mut parts = vec![match (today, next_day(rules, &view)) {
            (Some(edition), _) if view.has_entered(edition) => {
                say!(
                    text,
                    "attempts-left",
                    left = view.attempts_left(edition),
                    allowed = edition.rules.attempts
                )
            }
            (Some(edition), _) => {
                let prize = edition.rules.prizes.first().copied().unwrap_or_default();
                say!(text, "entry-teaser", fee = edition.rules.fee, prize = prize)
            }
            (None, Some(day)) => say!(text, "status-day", day = day),
            (None, None) => say!(text, "status-over"),
        }];
        parts.extend(today.and_then(|edition| match opens_in(&view, edition) {
            Some(wait) => Some(say!(text, "opens-in", wait = wait)),
            None => {
                Some(say!(text, "closes-in", wait = edition.hours(view.rules(), view.day())?.1 - view.now()))
            }
        }));
        if let Some(edition) = view.edition(rules.id) {
            let position = Position::of(&view, edition);
            let told = if edition.is_open() { 2 } else { position.mine.iter().count() };
            parts.extend(position.describe(text).into_iter().take(told));
            parts.extend(position.warning(text));
        }
        parts.join("; ")
    }

    pub(super) fn tournaments(&mut self) -> Asked {
        self.visit(
            |play| {
                let (_, view, text) = play.parts();
                let line = |rules: &TournamentRules| {
                    let name = text.named(rules.name.as_str());
                    (format!("{name}: {}", play.tournament_status(rules)), rules.id)
                };
                Ok((say!(text, "do-tournaments"), view.tournaments().into_iter().map(line).collect()))
            },
            |play, id| play.visit(|play| play.pages_of(id), |play, page| play.open_page(id, page)),
        )
    }

    fn pages_of(&self, id: TournamentId) -> Asked<(String, Choices<Page>)> {
        let (_, view, text) = self.parts();
        let rules = view.tournament_rules(id).ok_or(Leave::Back)?;
        let mut pages = vec![(say!(text, "do-rules"), Page::Rules), (say!(text, "plain-table"), Page::Table)];
        pages.extend(running_today(rules, &view).map(|edition| {
            let is_entered = view.has_entered(edition);
            (say!(text, if is_entered { "do-go-fight" } else { "do-enter" }), Page::Card(edition.rules.id))
        }));
        Ok((text.tournament(&view, id), pages))
    }

    fn open_page(&mut self, id: TournamentId, page: Page) -> Asked {
        let rules = self.session.view().tournament_rules(id).ok_or(Leave::Back)?;
        match page {
            Page::Rules => self.prompter.tell_all(self.reports().tournament_rules(rules)),
            Page::Table => self.tell_table(rules),
            Page::Card(tournament) => self.fight_at(Source::Card(tournament))?,
        }
        Ok(())
    }

    fn tell_table(&self, rules: &TournamentRules) {
        let (prompter, view, text) = self.parts();
        let edition = view.edition(rules.id);
        let rows = edition.map(|edition| view.table(edition)).unwrap_or_default();
        prompter.tell_all(self.reports().table(rules, &rows));
        prompter.tell_all(edition.and_then(|edition| points::itemised(&view, edition, text)));
        let attempts = edition.map(|edition| attempts_today(&view, edition)).unwrap_or_default();
        let scores: Vec<String> = (attempts.into_iter())
            .map(|(attempt, counts)| say!(text, "plain-attempt", points = attempt.points, counts = counts))
            .collect();
        prompter
            .tell_all((!scores.is_empty()).then(|| say!(text, "plain-attempts", scores = scores.join("; "))));
        if edition.is_none_or(|edition| Position::of(&view, edition).mine.is_none()) {
            prompter.tell(say!(text, "no-attempts", least = rules.min_attempts));
        }
    }

    /// Pays the fee and waits for the opening, as far as either is needed and wanted.
    pub(super) fn get_in(&mut self, tournament: TournamentId) -> Asked {
        let (prompter, view, text) = self.parts();
        let edition = view.edition(tournament).ok_or(Leave::Back)?;
        if !view.has_entered(edition) {
            let fee = view.quote(&Command::Enter { tournament })?.cost;
            prompter.tell_all(self.reports().tournament_rules(&edition.rules));
            let name = text.tournament(&view, tournament);
            prompter.tell(say!(text, "plain-entry", tournament = name, fee = fee, cash = view.me().cash));
            prompter.confirm()?;
            self.carry_out(Command::Enter { tournament }.into())?;
        }
        loop {
            let (prompter, view, text) = self.parts();
            let Some(wait) = view.edition(tournament).and_then(|edition| opens_in(&view, edition)) else {
                return Ok(());
            };
            prompter.tell(say!(text, "refused-not_open_yet", tournament = tournament, wait = wait));
            let skip = player_move::skip(&view, text)?;
            if matches!(skip, Next::Do(_)) {
                prompter.confirm()?;
            }
            self.go(skip)?;
        }
    }
}
