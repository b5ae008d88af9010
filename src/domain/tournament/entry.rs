//! Entering a tournament, and making attempts in it.

use super::{Attempt, Edition, Points, scoring};
use crate::domain::command::Funds;
use crate::domain::decide::{Quote, Situation};
use crate::domain::event::Event;
use crate::domain::ids::{AttemptId, TournamentId};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::robots::{Matchup, Robot};
use crate::domain::rules::TournamentRules;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::Money;

/// The edition that is under way, or why there is none.
fn open_edition(situation: Situation<'_>, tournament: TournamentId) -> Result<&Edition, Refusal> {
    let edition = situation
        .world
        .edition(tournament)
        .filter(|edition| edition.is_open() && situation.now < edition.closes_at);
    let known = edition.map(|edition| &edition.rules).or_else(|| situation.rules.tournament(tournament));
    let Some(rules) = known else { return Err(Refusal::UnknownTournament { tournament }) };
    if let Some(other) = rules.follows {
        return Err(Refusal::EnteredWith { tournament, other });
    }
    edition.ok_or_else(|| not_open(situation, tournament, rules.next_day_after(situation.world.day)))
}

fn not_open(situation: Situation, tournament: TournamentId, next: Option<Day>) -> Refusal {
    Refusal::NotOpen { tournament, next: next.filter(|&day| situation.rules.reaches(day)) }
}

pub fn quote(situation: Situation, tournament: TournamentId) -> Result<Quote, Refusal> {
    let edition = open_edition(situation, tournament)?;
    ensure(edition.entrant(situation.me.id).is_none(), || Refusal::AlreadyEntered { tournament })?;
    let fee = edition.rules.fee;
    situation.me.afford(fee)?;
    Ok(Quote::instant(fee, vec![Event::Entered { player: situation.me.id, tournament, fee }]))
}

#[derive(Debug, Clone)]
pub struct AttemptTerms<'a> {
    pub rules: &'a TournamentRules,
    earlier: &'a [Attempt],
    day: Day,
    second: Seconds,
}

pub fn quote_attempt<'a>(
    situation: Situation<'a>,
    tournament: TournamentId,
    matchup: Matchup,
) -> Result<AttemptTerms<'a>, Refusal> {
    let (edition, day) = (open_edition(situation, tournament)?, situation.world.day);
    let Matchup { robot, opponent, .. } = matchup;
    let rules = &edition.rules;
    let Some(entrant) = edition.entrant(situation.me.id) else {
        return Err(Refusal::NotEntered { tournament });
    };
    let Some((opens, _)) = edition.hours(situation.rules, day).filter(|&(_, closes)| situation.now < closes)
    else {
        return Err(not_open(situation, tournament, edition.days.iter().copied().find(|&later| later > day)));
    };
    ensure(situation.now >= opens, || Refusal::NotOpenYet { tournament, wait: opens - situation.now })?;
    let on_card = edition.card.iter().any(|listed| listed.id == opponent.id);
    ensure(on_card, || Refusal::NotOnCard { name: opponent.name.clone(), tournament })?;
    let second = situation.now - opens;
    scoring::admit(rules, entrant.today(day), Some(opponent.id), second)?;
    let least = rules.min_condition;
    ensure(robot.condition() >= least, || Refusal::TooWorn { name: robot.name.clone(), least })?;
    Ok(AttemptTerms { rules, earlier: &entrant.attempts, day, second })
}

impl AttemptTerms<'_> {
    fn today(&self) -> &[Attempt] {
        scoring::split_at_day(self.earlier, self.day).1
    }

    pub fn points_for(&self, funds: Funds, bet: Money, win: Money) -> Points {
        scoring::points(self.rules, bet, win, funds).min(scoring::room_under_cap(self.rules, self.today()))
    }

    /// `quests_met` are those that this very fight finished.
    pub fn record(
        &self,
        situation: Situation,
        opponent: &Robot,
        funds: Funds,
        bet: Money,
        win: Money,
        quests_met: u32,
    ) -> Event {
        // Quests finished elsewhere today ride on the next counted attempt, so their order does not matter.
        let credited = self
            .today()
            .iter()
            .filter(|attempt| attempt.counted)
            .fold(0_u32, |sum, one| sum.saturating_add(one.quests));
        let attempt = Attempt {
            id: AttemptId(situation.world.last_attempt.0.saturating_add(1)),
            day: self.day,
            second: self.second,
            bet,
            win,
            maker: opponent.maker,
            opponent: Some(opponent.id),
            funds,
            quests: (situation.me.today.quests_done.len() as u32 + quests_met).saturating_sub(credited),
            ..Attempt::default()
        };
        Event::Attempted {
            player: situation.me.id,
            tournament: self.rules.id,
            attempt: scoring::mark(self.rules, self.earlier, attempt),
        }
    }
}
