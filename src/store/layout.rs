//! The text of a save as it is written: a line for each large field, and last the journal, a step a line.
//! Later steps are written over its closing brackets, so the file is whole JSON after each of them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Summary;
use super::archive::Past;
use super::document::FORMAT;
use crate::domain::ids::{SeasonNumber, Seed};
use crate::domain::json::text as json;
use crate::domain::rules::Rules;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};
use crate::game::labels::Labels;

pub const JOURNAL: &str = "\"journal\":[\n";
const BEFORE_A_NUMBER: &str = "{\"step\":";
const BETWEEN_STEPS: &str = ",\n";
pub const CLOSING: &str = "\n]}\n";

/// The number of the step with which this text ends, if it ends as we leave a save.
pub fn last_step_in(text: &str) -> Option<usize> {
    let (_, line) = text.strip_suffix(CLOSING)?.rsplit_once('\n')?;
    line.strip_prefix(BEFORE_A_NUMBER)?.split_once(',')?.0.parse().ok()
}

/// All of a game but its history.
pub struct Snapshot {
    pub seed: Seed,
    pub labels: Labels,
    pub rules: Arc<Rules>,
    pub world: World,
}

impl Snapshot {
    pub fn of(game: &Game) -> Self {
        let (seed, labels) = (game.seed().clone(), game.labels.clone());
        Self { seed, labels, rules: Arc::clone(game.rules()), world: game.world().clone() }
    }

    /// The document up to the first step of `journal`, whose last step it follows.
    pub fn opening(
        &self,
        seasons: &BTreeMap<SeasonNumber, Arc<str>>,
        past: &Past,
        journal: &EncodedSteps,
    ) -> String {
        let Self { seed, labels, rules, world } = self;
        let summary =
            world.host().and_then(|host| View::new(world, rules, host).ok()).map(|view| Summary::of(&view));
        let (seed, steps, summary) = (json(seed), journal.last_number(), json(&summary));
        let mut text =
            format!("{{\"format\":{FORMAT},\"seed\":{seed},\"steps\":{steps},\"summary\":{summary},\n");
        let mut field = |name: &str, value: String| text.extend(["\"", name, "\":", &value, ",\n"]);
        field("labels", json(labels));
        field("rules", json(rules));
        field("world", json(world));
        if past.origin != Checkpoint::before_start(Arc::clone(rules)) {
            field("origin", json(&past.origin));
        }
        if !seasons.is_empty() {
            field("seasons", json(seasons));
        }
        if !past.archives.is_empty() {
            field("archives", json(&past.archives));
            field("checkpoint", json(&past.checkpoint));
        }
        text + JOURNAL
    }
}

/// Steps as they stand in a file, one a line, so that each is serialised only once.
pub struct EncodedSteps {
    /// How many steps of the game come before these.
    skipped: usize,
    text: String,
    /// Where each step starts in `text`.
    starts: Vec<usize>,
}

impl EncodedSteps {
    pub fn after(start: &Checkpoint) -> Self {
        Self { skipped: start.steps, text: String::new(), starts: Vec::new() }
    }

    /// The journal of a save that has been read before, and that has a step on each of its lines.
    pub fn of_save(text: &str, start: &Checkpoint) -> Self {
        let mut steps = Self::after(start);
        lines_of_steps(text).for_each(|line| steps.push_parts(&[line.trim_end_matches(',')]));
        steps
    }

    pub fn push(&mut self, step: &Step) {
        let (number, fields) = ((self.last_number() + 1).to_string(), json(step));
        self.push_parts(&[BEFORE_A_NUMBER, &number, ",", &fields["{".len()..]]);
    }

    fn push_parts(&mut self, parts: &[&str]) {
        if !self.starts.is_empty() {
            self.text.push_str(BETWEEN_STEPS);
        }
        self.starts.push(self.text.len());
        self.text.extend(parts.iter().copied());
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn last_number(&self) -> usize {
        self.skipped + self.count()
    }

    pub fn all(&self) -> &str {
        &self.text
    }

    /// What to add to a save that holds the steps before `first`. New labels go with the first step,
    /// since it may be what they mark.
    pub fn addition(&self, first: usize, labels: Option<&Labels>) -> String {
        let steps = &self.text[self.starts[first]..];
        match labels.zip(steps.split_once(',')) {
            Some((labels, (number, rest))) => {
                format!("{BETWEEN_STEPS}{number},\"labels\":{},{rest}", json(labels))
            }
            None => [BETWEEN_STEPS, steps].concat(),
        }
    }

    pub fn bytes_from(&self, step: usize) -> usize {
        self.text.len() - self.starts[step]
    }

    /// The text of some steps, none of which is the last.
    pub fn span(&self, steps: std::ops::Range<usize>) -> &str {
        &self.text[self.starts[steps.start]..self.starts[steps.end] - BETWEEN_STEPS.len()]
    }

    /// Forgets the oldest steps, which are not all of them.
    pub fn forget(&mut self, count: usize) {
        let cut = self.starts[count];
        self.text.drain(..cut);
        self.starts = self.starts[count..].iter().map(|start| start - cut).collect();
        self.skipped += count;
    }
}

fn lines_of_steps(text: &str) -> std::str::Lines<'_> {
    let journal = text.split_once(JOURNAL).and_then(|(_, journal)| journal.strip_suffix(CLOSING));
    journal.unwrap_or_default().lines()
}

/// Whether the sound save of this game is laid out as we write one, so that steps can be added to it.
pub fn is_ours(text: &str, game: &Game) -> bool {
    // Every line but the last has a comma, which is all that is taken off it.
    let is_a_step = |line: &str| line.starts_with(BEFORE_A_NUMBER) && line.ends_with("},");
    let mut lines = lines_of_steps(text);
    last_step_in(text) == Some(game.steps_played())
        && lines.next_back().is_some_and(|last| last.ends_with('}'))
        && lines.try_fold(1, |count, line| is_a_step(line).then_some(count + 1)) == Some(game.journal().len())
}
