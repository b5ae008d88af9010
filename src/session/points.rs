//! A tournament's score in its parts, so that the figures on show add up.

use super::news::events_of;
use super::position::{Position, opens_in};
use crate::domain::event::Event;
use crate::domain::ids::TournamentId;
use crate::domain::rules::Scoring;
use crate::domain::sorting::Arrange;
use crate::domain::time::Seconds;
use crate::domain::tournament::scoring::{DayScore, day_score, segment_of};
use crate::domain::tournament::{Attempt, Edition, Points};
use crate::domain::view::View;
use crate::game::journal::Step;
use crate::text::{Text, say};

/// No more segments than fit on a line are listed: the latest.
const SEGMENTS_LISTED: i64 = 6;

fn attempts_in<'a>(
    steps: &'a [Step],
    view: &View,
) -> impl DoubleEndedIterator<Item = (TournamentId, &'a Attempt)> + use<'a> {
    events_of(view.me().id, steps).filter_map(|event| match event {
        Event::Attempted { tournament, attempt, .. } => Some((*tournament, attempt)),
        _ => None,
    })
}

/// The player's attempts of that day before `first`. A closed edition forgets them, but the journal does not.
fn attempts_before(first: &Attempt, edition: &Edition, journal: &[Step], view: &View) -> Vec<Attempt> {
    let mut known: Vec<Attempt> = match view.my_entry(edition) {
        Some(entrant) => entrant.attempts.clone(),
        None => {
            let that_day = attempts_in(journal, view).rev().take_while(|(_, one)| one.day >= first.day);
            that_day.filter(|&(id, _)| id == edition.rules.id).map(|(_, one)| *one).collect()
        }
    };
    known.retain(|one| one.day == first.day && one.id < first.id);
    known.arrange_by_key(|one| one.id);
    known
}

/// What the attempts in `steps` added to the score, the new place, and the attempts left.
pub fn progress(journal: &[Step], steps: &[Step], view: &View, text: &Text) -> Option<String> {
    let (id, last) = attempts_in(steps, view).next_back()?;
    let made: Vec<Attempt> = attempts_in(steps, view).map(|(_, attempt)| *attempt).collect();
    let edition = view.edition(id)?;
    let position = Position::of(view, edition);
    let mine = position.mine?;
    let earlier = attempts_before(&made[0], edition, journal, view);
    let line = say!(
        text,
        "attempt-progress",
        gain = gain(edition, &earlier, &made, text),
        place = text.ordinal(mine.rank),
        score = mine.score,
        tournament = text.tournament(view, id),
        left = if last.day == view.day() { view.attempts_left(edition) } else { 0 }
    );
    let seems_to_win = mine.rank as usize <= edition.rules.prizes.len();
    Some(match position.warning(text).filter(|_| seems_to_win) {
        Some(warning) => format!("{line}; {warning}."),
        None => format!("{line}."),
    })
}

fn gain(edition: &Edition, earlier: &[Attempt], made: &[Attempt], text: &Text) -> String {
    let rules = &edition.rules;
    if made.iter().all(|attempt| !attempt.counted) {
        return say!(text, "gain-not-counted");
    }
    if rules.scoring == Scoring::Percentile {
        let best = made.iter().map(|attempt| attempt.points).max().unwrap_or_default();
        return say!(text, "gain-percentile", count = made.len(), points = best);
    }
    let before = day_score(rules, earlier.iter());
    let after = day_score(rules, earlier.iter().chain(made));
    let added = DayScore {
        attempts: after.attempts - before.attempts,
        quests: after.quests - before.quests,
        variety: after.variety - before.variety,
    };
    let scored: Points = made.iter().map(|attempt| attempt.points).sum();
    let points =
        say!(text, "gain-points", points = added.attempts, all = scored == added.attempts, scored = scored);
    let extras = extras(added, text).map(|extra| format!("+{extra}"));
    [points].into_iter().chain(extras).collect::<Vec<_>>().join(", ")
}

fn extras(score: DayScore, text: &Text) -> impl Iterator<Item = String> + use<> {
    let variety = (!score.variety.is_zero()).then(|| say!(text, "score-variety", points = score.variety));
    let quests = (!score.quests.is_zero()).then(|| say!(text, "score-quests", points = score.quests));
    variety.into_iter().chain(quests)
}

/// The player's score as a sum, where it is more than today's attempts; for a percentile, what earned it.
pub fn itemised(view: &View, edition: &Edition, text: &Text) -> Option<String> {
    let entrant = view.my_entry(edition).filter(|entrant| !entrant.total().is_zero())?;
    if edition.rules.scoring == Scoring::Percentile {
        return Some(say!(text, "score-best-attempt", points = entrant.total()));
    }
    let today = day_score(&edition.rules, entrant.today(view.day()).iter());
    let earlier = entrant.total() - today.total();
    if today.attempts == entrant.total() || earlier == entrant.total() {
        return None;
    }
    let mut parts =
        Vec::from_iter((!earlier.is_zero()).then(|| say!(text, "score-earlier", points = earlier)));
    parts.push(say!(text, "score-attempts", points = today.attempts));
    parts.extend(extras(today, text));
    Some(format!("{} = {}", text.count(entrant.total().0), parts.join(" + ")))
}

/// When a tournament that is taking attempts opened today, and when it closes.
fn hours_under_way(view: &View, edition: &Edition) -> Option<(Seconds, Seconds)> {
    let hours = edition.hours(view.rules(), view.day());
    hours.filter(|&(_, closes)| opens_in(view, edition).is_none() && view.now() < closes)
}

/// The sum of each segment so far, and how long the current one has left.
pub fn segments(view: &View, edition: &Edition, text: &Text) -> Option<String> {
    let rules = &edition.rules;
    let (opens, closes) = hours_under_way(view, edition).filter(|_| rules.scoring == Scoring::Segments)?;
    let today = view.my_entry(edition)?.today(view.day());
    let current = (view.now() - opens).0 / rules.segment_seconds.0;
    let sum = |segment| {
        let within = today.iter().filter(|attempt| segment_of(rules, attempt) == Some(segment));
        text.count(within.map(|attempt| attempt.points).sum::<Points>().0)
    };
    let sums: Vec<String> = ((current + 1 - SEGMENTS_LISTED).max(0)..=current).map(sum).collect();
    let ends = closes.min(opens + Seconds((current + 1) * rules.segment_seconds.0));
    Some(say!(text, "score-segments", sums = sums.join(" / "), left = ends - view.now()))
}

/// How long is left of a tournament that closes before the day does.
pub fn countdown(view: &View, edition: &Edition, text: &Text) -> Option<String> {
    let (_, closes) = hours_under_way(view, edition)?;
    (closes < view.rules().clock.end_of(view.day()))
        .then(|| say!(text, "closes-in", wait = closes - view.now()))
}

/// What a player at a card should see beside their place, the most pressing first.
pub fn notes(view: &View, edition: &Edition, text: &Text) -> Vec<String> {
    let warning = Position::of(view, edition).warning(text);
    let notes =
        [countdown(view, edition, text), segments(view, edition, text), itemised(view, edition, text)];
    notes.into_iter().flatten().chain(warning).collect()
}
