//! Reads the JSON document that a save is, and as much as is sound of one that is torn.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;

use super::archive::{Archive, Past};
use super::files::MIB;
use super::layout::{CLOSING, JOURNAL};
use super::{StoreError, StoreErrorKind, Summary, migration};
use crate::domain::command::Command;
use crate::domain::event::Event;
use crate::domain::ids::{PlayerId, SeasonNumber, Seed};
use crate::domain::rules::Rules;
use crate::domain::time::Seconds;
use crate::domain::units::Rate;
use crate::domain::world::World;
use crate::game::journal::{Checkpoint, Step};
use crate::game::labels::Labels;
use crate::game::{Game, workers};

/// Rises with each change that an older version could not read.
pub const FORMAT: u64 = 3;
pub const MOST_SAVE_BYTES: u64 = 256 * MIB;

#[derive(Deserialize)]
#[serde(expecting = "a Robot Arena save")]
pub struct Document {
    pub format: u64,
    pub seed: Seed,
    /// How many steps `world` has seen. The journal may go on past them.
    pub steps: Option<usize>,
    /// In any shape, since a game can be played without it.
    #[serde(default)]
    summary: serde_json::Value,
    #[serde(default)]
    pub labels: Labels,
    pub rules: Arc<Rules>,
    pub world: World,
    /// Where the history starts. Left out if that is before the first step, under `rules`.
    origin: Option<Checkpoint>,
    #[serde(default)]
    seasons: BTreeMap<SeasonNumber, Arc<str>>,
    #[serde(default)]
    archives: Vec<Archive>,
    /// Where `journal` starts, if there are archives.
    checkpoint: Option<Checkpoint>,
    pub journal: Vec<Entry>,
    /// Set if the text could be read only so far.
    #[serde(skip)]
    flaw: Option<Flaw>,
}

/// A step as a save holds it. Its fields are spelled out, since serde reads flattened ones twice.
#[derive(Clone, Deserialize)]
pub struct Entry {
    /// Its number, from 1, by which a lost or doubled line is noticed.
    pub step: Option<usize>,
    /// The labels from this step on, if they have changed since the snapshot.
    pub labels: Option<Box<Labels>>,
    at: Seconds,
    actor: Option<PlayerId>,
    command: Command,
    events: Vec<Event>,
    #[serde(default)]
    draws: Vec<Rate>,
}

impl Entry {
    pub fn is_same_step(&self, other: &Self) -> bool {
        (self.at, self.actor, &self.command, &self.events)
            == (other.at, other.actor, &other.command, &other.events)
    }
}

impl From<Entry> for Step {
    fn from(Entry { at, actor, command, events, draws, .. }: Entry) -> Self {
        Self { at, actor, command, events, draws }
    }
}

/// Why a game ends before its journal does.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Flaw {
    /// The file stops in its newest steps, as when the power fails during a write.
    Torn,
    Broken(String),
}

impl Flaw {
    pub fn as_damage(&self, path: &Path) -> StoreError {
        match self {
            Self::Torn => StoreError::damaged(path, "it is cut short"),
            Self::Broken(cause) => StoreError::damaged(path, cause),
        }
    }
}

/// What a document holds, once it has been checked.
pub struct Contents {
    /// With the steps since its checkpoint.
    pub game: Game,
    pub past: Past,
    /// What the file says of itself, if its snapshot is of the game as it now stands.
    pub summary: Option<Summary>,
    pub is_snapshot_current: bool,
    pub flaw: Option<Flaw>,
}

impl Document {
    pub fn parse(path: &Path, text: &str) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct AnyFormat {
            format: u64,
        }
        let parsed = Self::side_by_side(text).map_or_else(|| serde_json::from_str(text), Ok);
        let parsed = parsed.or_else(|error| Self::salvage(text).ok_or(error));
        let format = match &parsed {
            Ok(document) => Some(document.format),
            Err(_) => serde_json::from_str::<AnyFormat>(text).ok().map(|any| any.format),
        };
        match (format, parsed) {
            (Some(newer), _) if newer > FORMAT => {
                Err(StoreError::because(StoreErrorKind::Newer, path, newer))
            }
            (Some(0), _) => Err(StoreError::damaged(path, "there is no format 0")),
            // Serde would read a list as the fields in their order, which nothing else here can.
            (_, Ok(_)) if !text.trim_start().starts_with('{') => {
                Err(StoreError::damaged(path, "it is a list"))
            }
            (_, Ok(document)) => Ok(migration::upgrade(document)),
            _ if text.is_empty() => Err(StoreError::damaged(path, "it is empty")),
            (_, Err(error)) if error.is_eof() => Err(Flaw::Torn.as_damage(path)),
            (_, Err(error)) => Err(StoreError::damaged(path, error)),
        }
    }

    /// Reads a sound save in our own layout on every core.
    fn side_by_side(text: &str) -> Option<Self> {
        let (head, journal) = text.split_once(JOURNAL)?;
        let (earlier, last) = journal.strip_suffix(CLOSING)?.rsplit_once('\n')?;
        let entry = |line: &str| serde_json::from_str(line.strip_suffix(',')?).ok();
        let entries = || earlier.par_split('\n').map(entry).collect::<Option<Vec<Entry>>>();
        let (document, entries) = workers::pool()?.join(|| Self::without_steps(head), entries);
        let mut journal = entries?;
        journal.push(serde_json::from_str(last).ok()?);
        Some(Self { journal, ..document? })
    }

    fn without_steps(head: &str) -> Option<Self> {
        serde_json::from_str(&[head, JOURNAL, CLOSING].concat()).ok()
    }

    /// Reads a save in our own layout a line at a time, up to the first that is no step.
    pub fn salvage(text: &str) -> Option<Self> {
        let (head, journal) = text.split_once(JOURNAL)?;
        let mut document = Self::without_steps(head)?;
        let entry = |line: &str| serde_json::from_str(line.trim_end().trim_end_matches(',')).ok();
        document.journal = journal.lines().map_while(entry).collect();
        let read = document.journal.len();
        let is_torn = !text.ends_with(CLOSING) && journal.lines().nth(read + 1).is_none();
        let line = head.lines().count() + 2 + read;
        document.flaw =
            Some(if is_torn { Flaw::Torn } else { Flaw::Broken(format!("line {line} should be a step")) });
        // Older formats did not number their steps, so nothing would tell how many are missing.
        (document.format >= migration::FIRST_NUMBERED_FORMAT).then_some(document)
    }

    /// How many steps come before the journal.
    pub fn archived_steps(&self) -> usize {
        self.checkpoint.as_ref().or(self.origin.as_ref()).map_or(0, |start| start.steps)
    }

    /// The game as far as its last whole move before any flaw.
    pub fn into_contents(self, path: &Path) -> Result<Contents, StoreError> {
        let damaged = |cause: &dyn std::fmt::Display| StoreError::damaged(path, cause);
        let Self { seed, mut labels, rules, world, archives, mut journal, mut flaw, .. } = self;
        if archives.is_empty() != self.checkpoint.is_none() {
            return Err(damaged(&"its archives and its checkpoint do not go together"));
        }
        let origin = self.origin.unwrap_or_else(|| Checkpoint::before_start(Arc::clone(&rules)));
        let checkpoint = self.checkpoint.unwrap_or_else(|| origin.clone());
        let first = checkpoint.steps;
        let covered = self.steps.and_then(|steps| steps.checked_sub(first));
        let covered = covered.filter(|_| first <= usize::MAX / 2);
        let covered = covered.ok_or_else(|| damaged(&"its count of steps is missing or out of range"))?;
        world.check(&rules).map_err(|unsound| damaged(&unsound))?;

        let is_in_place = |&(entry, number): &(&Entry, usize)| entry.step == Some(number);
        let in_order = journal.iter().zip(first + 1..).take_while(is_in_place).count();
        if in_order < journal.len() || (in_order < covered && flaw.is_none()) {
            flaw = Some(Flaw::Broken(format!("step {} is missing or out of place", first + in_order + 1)));
        } else if in_order < covered && flaw == Some(Flaw::Torn) {
            flaw = Some(Flaw::Broken("it is cut short".into()));
        }
        journal.truncate(in_order);
        if let Some(latest) = journal.iter_mut().rev().find_map(|entry| entry.labels.take()) {
            labels = *latest;
        }
        let mut journal: Vec<Step> = journal.into_iter().map(Step::from).collect();

        // A snapshot that is ahead of the sound steps would never verify, so the game is built from those.
        let snapshot = Checkpoint { steps: first + covered, rules, world };
        let start = if in_order < covered { checkpoint.clone() } else { snapshot };
        let later = &journal[start.steps - first..];
        let now = start.after_whole_moves(later);
        if now.steps - first < in_order && flaw.is_none() {
            flaw = Some(Flaw::Broken(format!("the move from step {} on is not whole", now.steps + 1)));
        }
        journal.truncate(now.steps - first);

        let is_snapshot_current = journal.len() == covered;
        let mut game = Game::resume(seed, checkpoint.clone(), journal, now.rules, now.world, labels)
            .map_err(|unsound| {
                flaw.as_ref().map_or_else(|| damaged(&unsound), |flaw| flaw.as_damage(path))
            })?;
        self.seasons.into_iter().for_each(|(number, packed)| game.keep_packed_season(number, packed));
        let summary = Summary::deserialize(&self.summary).ok().filter(|_| is_snapshot_current);
        Ok(Contents { game, past: Past { origin, archives, checkpoint }, summary, is_snapshot_current, flaw })
    }
}
