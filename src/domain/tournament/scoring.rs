//! The scoring engine: the points of one attempt, the guards on it, and a player's score.

use std::cmp::Reverse;

use super::{Attempt, Points};
use crate::domain::command::Funds;
use crate::domain::ids::RobotId;
use crate::domain::math::{LN_2, LOG_BITS, ln, mul_div_nearest};
use crate::domain::refusal::Refusal;
use crate::domain::rules::{Combine, Scoring, TournamentRules};
use crate::domain::sorting::Arrange;
use crate::domain::time::{Day, Seconds};
use crate::domain::units::Money;

/// `scale × log2(win / bet + 1)`, then the cap, then the coefficient of the funds.
pub fn points(rules: &TournamentRules, bet: Money, win: Money, funds: Funds) -> Points {
    if !win.is_positive() || !bet.is_positive() {
        return Points::ZERO;
    }
    // Dividing first gives equal ratios equal points, whatever the size of the bet.
    let ratio = ((i128::from(win.0) + i128::from(bet.0)) << LOG_BITS) / i128::from(bet.0);
    let log = ln(ratio) - i128::from(LOG_BITS) * LN_2;
    let raw = Points(((2 * log * i128::from(rules.scale.0) + LN_2) / (2 * LN_2)) as i64);
    let capped = if rules.attempt_cap > Points::ZERO { raw.min(rules.attempt_cap) } else { raw };
    capped.times(rules.coefficient(funds))
}

/// Splits a player's attempts into those before `day` and the rest.
#[inline]
pub fn split_at_day(attempts: &[Attempt], day: Day) -> (&[Attempt], &[Attempt]) {
    // Most editions last one day.
    let is_one_day = attempts.first().is_none_or(|first| first.day >= day);
    attempts.split_at(if is_one_day { 0 } else { attempts.partition_point(|attempt| attempt.day < day) })
}

/// The points that the daily cap still allows.
#[inline]
pub fn room_under_cap(rules: &TournamentRules, today: &[Attempt]) -> Points {
    match rules.guards.daily_cap {
        Points::ZERO => Points(i64::MAX),
        cap => cap - today.iter().map(|attempt| attempt.points).sum(),
    }
}

/// Why an attempt may not follow those made before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Barred {
    Allowance { allowed: u32 },
    DailyCap { cap: Points },
    OpponentQuota { quota: u32 },
    Cooldown { run: u32, wait: Seconds },
}

impl From<Barred> for Refusal {
    fn from(barred: Barred) -> Self {
        match barred {
            Barred::Allowance { allowed } => Self::NoAttemptsLeft { allowed },
            Barred::DailyCap { cap } => Self::DailyCap { cap: cap.0 },
            Barred::OpponentQuota { quota } => Self::OpponentQuota { quota },
            Barred::Cooldown { run, wait } => Self::Cooldown { run, wait },
        }
    }
}

/// Whether the allowance and the guards let one more attempt follow today's.
pub fn admit(
    rules: &TournamentRules,
    today: &[Attempt],
    opponent: Option<RobotId>,
    second: Seconds,
) -> Result<(), Barred> {
    let guards = &rules.guards;
    if today.len() >= rules.attempts as usize {
        return Err(Barred::Allowance { allowed: rules.attempts });
    }
    if room_under_cap(rules, today) <= Points::ZERO {
        return Err(Barred::DailyCap { cap: guards.daily_cap });
    }
    let (Some(_), Some(last)) = (opponent, today.last()) else { return Ok(()) };

    let same = |attempt: &&Attempt| attempt.opponent == opponent;
    let quota = guards.per_opponent;
    if quota > 0 && today.len() >= quota as usize && today.iter().filter(same).count() >= quota as usize {
        return Err(Barred::OpponentQuota { quota });
    }

    let run = guards.run;
    let in_a_row = today.iter().rev().take_while(same).count();
    let ends_a_run = run > 0 && in_a_row > 0 && in_a_row.is_multiple_of(run as usize);
    let wait = last.second + guards.cooldown_seconds - second;
    if ends_a_run && wait > Seconds::ZERO { Err(Barred::Cooldown { run, wait }) } else { Ok(()) }
}

/// Admits and marks an attempt that is known only from a record, and adds it to the player's others.
pub fn add_recorded(
    rules: &TournamentRules,
    attempts: &mut Vec<Attempt>,
    attempt: Attempt,
) -> Result<(), Barred> {
    let (_, today) = split_at_day(attempts, attempt.day);
    admit(rules, today, attempt.opponent, attempt.second)?;
    attempts.push(mark(rules, attempts, attempt));
    Ok(())
}

/// Gives an admitted attempt its marks, following the player's `earlier` ones.
pub fn mark(rules: &TournamentRules, earlier: &[Attempt], mut attempt: Attempt) -> Attempt {
    let (before, today) = split_at_day(earlier, attempt.day);
    let total_of = |attempts: &[Attempt]| attempts.last().map_or(Points::ZERO, |last| last.total);
    attempt.counted = rules.coefficient(attempt.funds).is_positive();
    attempt.points = points(rules, attempt.bet, attempt.win, attempt.funds).min(room_under_cap(rules, today));
    attempt.total = match rules.scoring {
        Scoring::Percentile => total_of(earlier).max(attempt.points),
        _ if !today.is_empty() && adds_nothing(rules, today, &attempt) => total_of(today),
        _ => total_of(before) + day_score(rules, today.iter().chain(Some(&attempt))).total(),
    };
    attempt
}

/// So it is with most defeats: a mark of zero counts as a missing one does.
fn adds_nothing(rules: &TournamentRules, today: &[Attempt], attempt: &Attempt) -> bool {
    let has_its_maker = |earlier: &Attempt| earlier.counted && earlier.maker == attempt.maker;
    attempt.points.is_zero()
        && attempt.quests == 0
        && (rules.makers_rewarded() == 0 || today.iter().any(has_its_maker))
}

/// The segment in which an attempt falls, if the tournament is scored by segments.
#[inline]
pub fn segment_of(rules: &TournamentRules, attempt: &Attempt) -> Option<i64> {
    (rules.scoring == Scoring::Segments).then(|| attempt.second.0 / rules.segment_seconds.0)
}

/// Whether two attempts in a row make one mark together.
#[inline]
fn share_a_mark(rules: &TournamentRules, one: &Attempt, next: &Attempt) -> bool {
    rules.scoring == Scoring::Segments && segment_of(rules, one) == segment_of(rules, next)
}

/// For each of a day's attempts, whether its points are among those that make the score.
pub fn which_count(rules: &TournamentRules, today: &[Attempt]) -> Vec<bool> {
    let marks: Vec<&[Attempt]> = today.chunk_by(|one, next| share_a_mark(rules, one, next)).collect();
    let mut best: Vec<usize> = (0..marks.len()).collect();
    best.arrange_by_cached_key(|&place| {
        Reverse(marks[place].iter().map(|attempt| attempt.points).sum::<Points>())
    });
    best.truncate(rules.marks_that_count() as usize);
    let mut counts = Vec::with_capacity(today.len());
    for (place, mark) in marks.iter().enumerate() {
        counts.extend(mark.iter().map(|attempt| attempt.points > Points::ZERO && best.contains(&place)));
    }
    counts
}

/// What one day adds to a score, by where it came from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct DayScore {
    pub attempts: Points,
    pub quests: Points,
    pub variety: Points,
}

impl DayScore {
    pub fn total(self) -> Points {
        self.attempts + self.quests + self.variety
    }
}

pub fn day_score<'a>(rules: &TournamentRules, day: impl Iterator<Item = &'a Attempt>) -> DayScore {
    let mut marks: Vec<Points> = Vec::with_capacity(day.size_hint().0);
    let most_makers = rules.makers_rewarded();
    let (mut makers, mut quests, mut previous) =
        (Vec::with_capacity(most_makers.min(marks.capacity())), 0, None);
    for attempt in day {
        if !attempt.counted {
            continue;
        }
        match (marks.last_mut(), previous) {
            (Some(sum), Some(previous)) if share_a_mark(rules, previous, attempt) => {
                *sum = *sum + attempt.points
            }
            _ => marks.push(attempt.points),
        }
        if makers.len() < most_makers && !makers.contains(&&attempt.maker) {
            makers.push(&attempt.maker);
        }
        quests += i64::from(attempt.quests);
        previous = Some(attempt);
    }
    let weights = &rules.weights;
    let variety = Points(rules.variety.points.0 * makers.len() as i64);
    DayScore {
        attempts: best_of(&mut marks, rules.best as usize, rules.combine).times(weights.points),
        quests: Points(quests).times(weights.quests),
        variety: variety.times(weights.variety),
    }
}

/// Combines the `best` highest marks; those that are missing count as zero.
pub fn best_of(marks: &mut [Points], best: usize, combine: Combine) -> Points {
    if marks.len() > best || combine == Combine::Median {
        marks.sort_unstable_by(|a, b| b.cmp(a));
    }
    let nth = |place: usize| marks.get(place).copied().unwrap_or_default();
    let sum = || marks.iter().take(best).copied().sum::<Points>();
    match combine {
        Combine::Sum => sum(),
        Combine::Mean => Points(mul_div_nearest(sum().0, 1, best as i64)),
        Combine::Median => Points(mul_div_nearest((nth(best.saturating_sub(1) / 2) + nth(best / 2)).0, 1, 2)),
    }
}
