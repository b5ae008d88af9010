//! Reads a log of attempts. An error starts with the number of the line at fault.

use rayon::prelude::*;
use serde::Deserialize;

use super::values::{Count, Word};
use crate::domain::command::Funds;
use crate::domain::ids::Maker;
use crate::domain::math::digest;
use crate::domain::units::Money;
use crate::store::spelling::{Unknown, without_position};

#[derive(Debug, PartialEq, Deserialize)]
pub struct Logged {
    pub id: Word,
    pub player: Word,
    pub day: Count,
    pub second: Count,
    pub bet: Money,
    pub win: Money,
    pub maker: Maker,
    #[serde(default, deserialize_with = "cash_if_null")]
    pub funds: Funds,
    pub tournament: Option<Word>,
    pub rule_set_id: Option<Word>,
    pub player_id: Option<Word>,
    pub team: Option<Word>,
    pub opponent: Option<Word>,
    pub quests: Option<Count>,
}

fn cash_if_null<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Funds, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

pub struct Line {
    pub number: usize,
    attempt: Logged,
}

impl std::ops::Deref for Line {
    type Target = Logged;

    fn deref(&self) -> &Logged {
        &self.attempt
    }
}

impl Logged {
    /// What tells this player from the others.
    pub fn who(&self) -> &str {
        self.player_id.as_ref().unwrap_or(&self.player)
    }
}

/// Enough lines to be worth a thread's while.
const LINES_IN_A_BATCH: usize = 512;

/// The attempts, in batches, which spares copying them all into one list.
pub fn parse(first_number: usize, text: &str) -> Result<Vec<Vec<Line>>, String> {
    // Logs that were joined end to end may have a BOM on any line.
    let numbered = (first_number..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.trim_start_matches('\u{feff}').trim()));
    let lines: Vec<_> = numbered.filter(|(_, line)| !line.is_empty()).collect();
    let parse_batch = |batch: &[(usize, &str)]| {
        let mut parsed = Vec::with_capacity(batch.len());
        for &(number, line) in batch {
            let attempt = parse_line(line).map_err(|problem| format!("line {number}: {problem:.300}"))?;
            parsed.push(Line { number, attempt });
        }
        Ok(parsed)
    };
    // Collected first, so that of several bad lines it is always the first that is named.
    let batches: Vec<_> = lines.par_chunks(LINES_IN_A_BATCH).map(parse_batch).collect();
    batches.into_iter().collect()
}

fn parse_line(line: &str) -> Result<Logged, String> {
    if !line.starts_with('{') {
        return Err("it is not a JSON object. Write one attempt a line, each in {braces}.".into());
    }
    let attempt: Logged = serde_json::from_str(line).map_err(|error| explain(line, &error))?;
    if !attempt.bet.is_positive() {
        return Err(format!("the bet is {}, and must be above zero.", attempt.bet));
    }
    if attempt.win < Money::ZERO {
        return Err(format!("the win is {}. It is the payout, so write 0 for a loss.", attempt.win));
    }
    Ok(attempt)
}

fn explain(line: &str, error: &serde_json::Error) -> String {
    let problem = without_position(error);
    if !error.is_data() && serde_json::from_str::<serde::de::IgnoredAny>(line).is_err() {
        return format!("it is not JSON: {problem}. Write each attempt whole, on one line.");
    }
    if let Some(field) = problem.strip_prefix("missing field ") {
        return format!("{field} is missing. An attempt needs id, player, day, second, bet, win and maker.");
    }
    // Tracking the field is slow, so it is done only for a line that has failed.
    let again = serde_path_to_error::deserialize::<_, Logged>(&mut serde_json::Deserializer::from_str(line));
    let field = again.err().map(|error| error.path().to_string()).unwrap_or_default();
    match Unknown::in_message(&problem) {
        Some(choice) => format!("in `{field}`: `{}` is not a choice; {}", choice.word, choice.suggestion()),
        None => format!("in `{field}`: {problem}."),
    }
}

/// Each attempt once, however often it was logged.
pub fn distinct(batches: &[Vec<Line>]) -> Result<Vec<&Line>, String> {
    let mut lines: Vec<&Line> = batches.iter().flatten().collect();
    // Sorting digests of the ids leaves only the few lines that share one to be looked at.
    let mut digests: Vec<_> =
        lines.par_iter().enumerate().map(|(at, line)| (digest(line.id.bytes()), at)).collect();
    digests.par_sort_unstable();
    let (mut is_repeat, mut clashes) = (vec![false; lines.len()], Vec::new());
    for alike in digests.chunk_by_mut(|a, b| a.0 == b.0).filter(|alike| alike.len() > 1) {
        alike.sort_by_key(|&(_, at)| &*lines[at].id);
        for same_id in alike.chunk_by(|a, b| lines[a.1].id == lines[b.1].id) {
            let first = same_id[0].1;
            for &(_, later) in &same_id[1..] {
                is_repeat[later] = true;
                clashes.extend((lines[later].attempt != lines[first].attempt).then_some((later, first)));
            }
        }
    }
    if let Some((later, first)) = clashes.into_iter().min() {
        let (number, id, first) = (lines[later].number, &*lines[later].id, lines[first].number);
        return Err(format!(
            "line {number}: the id `{id}` is that of a different attempt on line {first}. Give each its own."
        ));
    }
    let mut is_repeat = is_repeat.into_iter();
    lines.retain(|_| is_repeat.next() == Some(false));
    Ok(lines)
}
