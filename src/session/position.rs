//! Where the player stands in a tournament, and what is still to do today.

use crate::domain::decide::work::longest_wait;
use crate::domain::robots::Robot;
use crate::domain::rules::Scoring;
use crate::domain::time::{Seconds, Tick};
use crate::domain::tournament::prizes::{self, Shortfall};
use crate::domain::tournament::scoring::Barred;
use crate::domain::tournament::table::{Goal, to_beat};
use crate::domain::tournament::{Attempt, Edition, Points, Row, TieBreak, scoring};
use crate::domain::view::View;
use crate::text::{Text, say};

pub struct Position {
    pub mine: Option<Row>,
    /// The next place up, or from outside the prizes the last of those, and what it takes to pass it.
    pub to_beat: Option<(u32, Goal)>,
    /// What still keeps the player from any prize, while the edition is open.
    pub shortfall: Option<Shortfall>,
}

impl Position {
    pub fn of(view: &View, edition: &Edition) -> Self {
        let (rules, table) = (&edition.rules, view.table(edition));
        let mine = table.iter().find(|row| is_mine(view, row)).copied();

        let can_be_made_up = edition.is_open() && rules.scoring != Scoring::Team && !rules.prizes.is_empty();
        Self {
            mine,
            to_beat: to_beat(edition, &table, mine.map(|row| row.rank)),
            shortfall: mine.filter(|_| can_be_made_up).and_then(|row| prizes::shortfall(rules, &row)),
        }
    }

    /// Such as "2nd with 640 · beat 702 for 1st".
    pub fn describe(&self, text: &Text) -> Vec<String> {
        let mine = self
            .mine
            .map(|row| say!(text, "position-mine", place = text.ordinal(row.rank), score = row.score));
        let goal = self.to_beat.map(|(rank, goal)| match goal {
            Goal::Score(score) => say!(text, "position-to-beat", place = text.ordinal(rank), score = score),
            Goal::Attempt(points) => {
                say!(text, "position-attempt-to-beat", place = text.ordinal(rank), points = points)
            }
        });
        mine.into_iter().chain(goal).collect()
    }

    /// Such as "a prize needs 2 more attempts".
    pub fn warning(&self, text: &Text) -> Option<String> {
        Some(match self.shortfall? {
            Shortfall::Attempts(count) => say!(text, "more-to-qualify", count = count),
            Shortfall::Score(least) => {
                say!(text, "score-to-qualify", any = least == Points(1), least = least)
            }
        })
    }
}

/// What decided a row's tie, unless it is a tie at nothing, for nothing.
pub fn tie_worth_telling(row: &Row, has_prize: bool) -> Option<TieBreak> {
    row.tie_break.filter(|_| row.score > Points::ZERO || has_prize)
}

/// What a tie-break's tag means.
pub fn explain_tie(tie: TieBreak, text: &Text) -> String {
    format!("({}) {}", text.say_of("tie", tie), text.say_of("tie-note", tie))
}

/// The guard that keeps the player from this opponent of a card, though not from the others.
pub fn guard_on(opponent: &Robot, view: &View, edition: &Edition) -> Option<Barred> {
    let today = view.my_entry(edition)?.today(view.day());
    let (opens, _) = edition.hours(view.rules(), view.day())?;
    match scoring::admit(&edition.rules, today, Some(opponent.id), view.now() - opens).err()? {
        barred @ (Barred::OpponentQuota { .. } | Barred::Cooldown { .. }) => Some(barred),
        Barred::Allowance { .. } | Barred::DailyCap { .. } => None,
    }
}

pub fn is_mine(view: &View, row: &Row) -> bool {
    row.is_of(view.me())
}

/// The player's attempts today.
pub fn made_today<'a>(view: &View, edition: &'a Edition) -> &'a [Attempt] {
    view.my_entry(edition).map_or(&[], |entrant| entrant.today(view.day()))
}

/// The same, each with whether it is among those that make the score.
pub fn attempts_today<'a>(view: &View, edition: &'a Edition) -> Vec<(&'a Attempt, bool)> {
    let today = made_today(view, edition);
    today.iter().zip(scoring::which_count(&edition.rules, today)).collect()
}

/// The editions that take attempts today, now or later.
pub fn on_today<'a>(view: &View<'a>) -> impl Iterator<Item = &'a Edition> + use<'a> {
    let view = *view;
    let is_on = move |edition: &&Edition| {
        edition.hours(view.rules(), view.day()).is_some_and(|(_, closes)| view.now() < closes)
    };
    view.editions().iter().filter(|edition| edition.rules.follows.is_none()).filter(is_on)
}

/// How long until an edition opens today; `None` once it has.
pub fn opens_in(view: &View, edition: &Edition) -> Option<Seconds> {
    edition
        .hours(view.rules(), view.day())
        .map(|(opens, _)| opens - view.now())
        .filter(|&wait| wait > Seconds::ZERO)
}

/// The ticks until the next thing worth stopping for: a tournament's opening, a story that the
/// player was tipped about, or the end of the day.
pub fn ticks_to_next_stop(view: &View) -> u32 {
    let clock = &view.rules().clock;
    let morning = view.tick().0 - clock.tick_of_day(view.tick());
    let openings = on_today(view).map(|edition| Tick(morning).plus(edition.rules.opens_at_tick));
    let stops =
        openings.chain(view.tip().map(|tip| tip.tick)).chain([Tick(morning).plus(clock.ticks_per_day)]);
    let ahead = stops.filter_map(|stop| stop.0.checked_sub(view.tick().0)).filter(|&ticks| ticks > 0);
    ahead.min().unwrap_or(1).min(longest_wait(view.rules()))
}

/// What skipping to the end of the day would leave undone.
pub fn left_undone(view: &View, text: &Text) -> Vec<String> {
    let tournaments = on_today(view).filter(|edition| view.attempts_left(edition) > 0).map(|edition| {
        let (name, left) = (text.tournament(view, edition.rules.id), view.attempts_left(edition));
        say!(text, "undone-attempts", tournament = name, left = left, entered = view.has_entered(edition))
    });
    let bouts = view.me().bouts.iter().filter(|bout| view.target_of(bout).is_some()).count();
    tournaments.chain((bouts > 0).then(|| say!(text, "undone-bouts", bouts = bouts))).collect()
}

/// What is left undone, if this long a wait would end the day or an edition with attempts to spare.
pub fn lost_by_waiting(ticks: u32, view: &View, text: &Text) -> Vec<String> {
    let (rules, day) = (view.rules(), view.day());
    let until = rules.clock.time_of(view.tick().plus(ticks));
    let unfinished = on_today(view).filter(|edition| view.attempts_left(edition) > 0);
    let mut closings = unfinished.filter_map(|edition| edition.hours(rules, day)).map(|(_, closes)| closes);
    let loses = until >= rules.clock.end_of(day) || closings.any(|closes| closes <= until);
    if loses { left_undone(view, text) } else { Vec::new() }
}
