//! Reads a log of attempts. An error starts with the number of the line at fault.

use compact_str::CompactString;
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use serde_json::value::RawValue;

use super::sheet;
use super::values::{Count, Word, none_if_empty};
use crate::domain::command::Funds;
use crate::domain::ids::Maker;
use crate::domain::json::without_position;
use crate::domain::math::digest;
use crate::domain::sorting::Arrange;
use crate::domain::units::Money;
use crate::store::spelling::Unknown;

#[derive(Debug, PartialEq, Deserialize)]
pub struct Logged {
    pub id: Word,
    pub player: Word,
    pub day: Count,
    pub second: Count,
    pub bet: Money,
    pub win: Money,
    pub maker: Maker,
    #[serde(default, deserialize_with = "funds_in_any_case")]
    pub funds: Funds,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub tournament: Option<Word>,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub rule_set_id: Option<Word>,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub player_id: Option<Word>,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub team: Option<Word>,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub opponent: Option<Word>,
    #[serde(default, deserialize_with = "none_if_empty")]
    pub quests: Option<Count>,
}

fn funds_in_any_case<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Funds, D::Error> {
    let Some(word) = none_if_empty::<_, Word>(deserializer)? else { return Ok(Funds::Cash) };
    Funds::deserialize(CompactString::from_str_to_lowercase(&word).as_str().into_deserializer())
}

pub struct Line {
    pub number: usize,
    pub attempt: Logged,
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

/// What is wrong with a log, and on which line.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {problem:.300}")]
pub struct Fault {
    line: usize,
    problem: String,
}

impl Fault {
    pub fn new(line: usize, problem: String) -> Self {
        Self { line, problem }
    }
}

/// How a log is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// One JSON object a line: the only form that can be read a piece at a time.
    Lines,
    /// A JSON array, or objects of several lines each.
    Json,
    Sheet,
}

impl Form {
    /// `None` while the text is blank.
    pub fn of(text: &str) -> Option<Self> {
        // A sheet's title may start with a bracket too.
        let opens_a_list = |line: &str| {
            line.strip_prefix('[').is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
        };
        Some(match text.lines().map(bare).find(|line| !line.is_empty())? {
            line if line == "{" || opens_a_list(line) => Self::Json,
            line if line.starts_with('{') => Self::Lines,
            _ => Self::Sheet,
        })
    }

    /// The attempts, in batches, which spares copying them all into one list.
    pub fn parse(self, first_number: usize, text: &str) -> Result<Vec<Vec<Line>>, Fault> {
        match self {
            Self::Lines => {
                let numbered = (first_number..).zip(text.lines().map(bare));
                parse_objects(&Vec::from_iter(numbered.filter(|(_, line)| !line.is_empty())))
            }
            Self::Json => parse_objects(&split_json(first_number, text)?),
            Self::Sheet => Ok(vec![sheet::parse(first_number, text)?]),
        }
    }
}

/// Logs that were joined end to end may have a BOM on any line.
fn bare(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim()
}

/// The entries of each array, or else the values themselves, with the lines on which they start.
fn split_json(first_number: usize, text: &str) -> Result<Vec<(usize, &str)>, Fault> {
    let not_json = |error: serde_json::Error| {
        let problem = format!("it is not JSON: {}. Check its commas and brackets.", without_position(&error));
        Fault::new(first_number + error.line().saturating_sub(1), problem)
    };
    let (mut objects, mut number, mut counted) = (Vec::new(), first_number, 0);
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let value = value.map_err(not_json)?;
        for entry in serde_json::from_str::<Vec<&RawValue>>(value.get()).unwrap_or_else(|_| vec![value]) {
            let start = entry.get().as_ptr().addr() - text.as_ptr().addr();
            number += text[counted..start].matches('\n').count();
            counted = start;
            objects.push((number, entry.get()));
        }
    }
    Ok(objects)
}

fn parse_objects(objects: &[(usize, &str)]) -> Result<Vec<Vec<Line>>, Fault> {
    let parse_batch = |batch: &[(usize, &str)]| {
        let mut parsed = Vec::with_capacity(batch.len());
        for &(number, object) in batch {
            parsed.push(parse_attempt(number, object)?);
        }
        Ok(parsed)
    };
    // Collected first, so that of several bad lines it is always the first that is named.
    let batches: Vec<_> = objects.par_chunks(LINES_IN_A_BATCH).map(parse_batch).collect();
    batches.into_iter().collect()
}

pub fn parse_attempt(number: usize, object: &str) -> Result<Line, Fault> {
    let attempt = parse_line(object).map_err(|problem| Fault::new(number, problem))?;
    Ok(Line { number, attempt })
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
        alike.arrange_by_key(|&(_, at)| &*lines[at].id);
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
