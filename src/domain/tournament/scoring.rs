//! The scoring engine: the points of one attempt, the guards on it, and a player's score.

use super::{Attempt, Points};
use crate::domain::command::Funds;
use crate::domain::ids::RobotId;
use crate::domain::math::{LN_2, LOG_BITS, ln, mul_div_nearest};
use crate::domain::refusal::{Refusal, ensure};
use crate::domain::rules::{Combine, Scoring, TournamentRules};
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
pub fn split_at_day(attempts: &[Attempt], day: Day) -> (&[Attempt], &[Attempt]) {
    attempts.split_at(attempts.partition_point(|attempt| attempt.day < day))
}

/// The points that the daily cap still allows.
pub fn room_under_cap(rules: &TournamentRules, today: &[Attempt]) -> Points {
    match rules.guards.daily_cap {
        Points::ZERO => Points(i64::MAX),
        cap => cap - today.iter().map(|attempt| attempt.points).sum(),
    }
}

/// Whether the allowance and the guards let one more attempt follow today's.
pub fn admit(
    rules: &TournamentRules,
    today: &[Attempt],
    opponent: Option<RobotId>,
    second: Seconds,
) -> Result<(), Refusal> {
    let guards = &rules.guards;
    ensure(today.len() < rules.attempts as usize, || Refusal::NoAttemptsLeft { allowed: rules.attempts })?;
    ensure(room_under_cap(rules, today) > Points::ZERO, || Refusal::DailyCap { cap: guards.daily_cap.0 })?;
    let (Some(_), Some(last)) = (opponent, today.last()) else { return Ok(()) };
    let same = |attempt: &&Attempt| attempt.opponent == opponent;
    let (quota, run) = (guards.per_opponent, guards.run);
    ensure(quota == 0 || today.iter().filter(same).count() < quota as usize, || Refusal::OpponentQuota {
        quota,
    })?;
    let in_a_row = today.iter().rev().take_while(same).count();
    let wait = last.second + guards.cooldown_seconds - second;
    let ends_a_run = run > 0 && in_a_row > 0 && in_a_row.is_multiple_of(run as usize);
    ensure(!ends_a_run || wait <= Seconds::ZERO, || Refusal::Cooldown { run, wait })
}

/// Gives an admitted attempt its marks, following the player's `earlier` ones.
pub fn mark(rules: &TournamentRules, earlier: &[Attempt], mut attempt: Attempt) -> Attempt {
    let (before, today) = split_at_day(earlier, attempt.day);
    let total_of = |attempts: &[Attempt]| attempts.last().map_or(Points::ZERO, |last| last.total);
    attempt.counted = rules.coefficient(attempt.funds).is_positive();
    attempt.points = points(rules, attempt.bet, attempt.win, attempt.funds).min(room_under_cap(rules, today));
    attempt.total = match rules.scoring {
        Scoring::Percentile => total_of(earlier).max(attempt.points),
        _ => {
            total_of(before)
                + day_score(rules, today.iter().chain([&attempt]).filter(|attempt| attempt.counted))
        }
    };
    attempt
}

fn day_score<'a>(rules: &TournamentRules, counted: impl Iterator<Item = &'a Attempt> + Clone) -> Points {
    let mut marks: Vec<Points> = Vec::with_capacity(counted.size_hint().1.unwrap_or(0));
    let mut last_segment = None;
    for attempt in counted.clone() {
        let segment =
            (rules.scoring == Scoring::Segments).then(|| attempt.second.0 / rules.segment_seconds.0);
        match marks.last_mut() {
            Some(sum) if segment.is_some() && segment == last_segment => *sum = *sum + attempt.points,
            _ => marks.push(attempt.points),
        }
        last_segment = segment;
    }
    let weights = &rules.weights;
    let quests = Points(counted.clone().map(|attempt| i64::from(attempt.quests)).sum());
    let makers = count_makers(counted, rules.makers_rewarded());
    let variety = Points(rules.variety.points.0 * makers as i64);
    best_of(&mut marks, rules.best as usize, rules.combine).times(weights.points)
        + quests.times(weights.quests)
        + variety.times(weights.variety)
}

/// How many different makers were fought, counting no further than `most`.
fn count_makers<'a>(attempts: impl Iterator<Item = &'a Attempt> + Clone, most: usize) -> usize {
    let is_first = |&(place, attempt): &(usize, &Attempt)| {
        attempts.clone().take(place).all(|earlier| earlier.maker != attempt.maker)
    };
    attempts.clone().enumerate().filter(is_first).take(most).count()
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
