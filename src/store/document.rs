//! The JSON document that a save is.

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;

use super::archive::{Archive, Past};
use super::files::MIB;
use super::{StoreError, StoreErrorKind, Summary};
use crate::domain::ids::Seed;
use crate::domain::json::text as json;
use crate::domain::rules::Rules;
use crate::domain::view::View;
use crate::domain::world::World;
use crate::game::Game;
use crate::game::journal::{Checkpoint, Step};
use crate::game::labels::Labels;

/// Rises with each change that an older version could not read.
pub const FORMAT: u64 = 2;
pub const MOST_SAVE_BYTES: u64 = 256 * MIB;

#[derive(Deserialize)]
#[serde(expecting = "a Robot Arena save")]
pub struct Document {
    format: u64,
    seed: Seed,
    /// In any shape, since a game can be played without it.
    #[serde(default)]
    summary: serde_json::Value,
    #[serde(default)]
    labels: Labels,
    rules: Arc<Rules>,
    world: World,
    /// Where the history starts. Left out if that is before the first step, under `rules`.
    origin: Option<Checkpoint>,
    #[serde(default)]
    archives: Vec<Archive>,
    /// Where `journal` starts, if there are archives.
    checkpoint: Option<Checkpoint>,
    journal: Vec<Step>,
}

impl Document {
    pub fn parse(path: &Path, text: &str) -> Result<Self, StoreError> {
        #[derive(Deserialize)]
        struct AnyFormat {
            format: u64,
        }
        let parsed = serde_json::from_str::<Self>(text);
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
            (_, Ok(document)) => Ok(document),
            _ if text.is_empty() => Err(StoreError::damaged(path, "it is empty")),
            (_, Err(error)) if error.is_eof() => Err(StoreError::damaged(path, "it is cut short")),
            (_, Err(error)) => Err(StoreError::damaged(path, error)),
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        Summary::deserialize(&self.summary).ok()
    }

    /// The checked game, with the steps since its checkpoint, and what lies behind that.
    pub fn into_game(self, path: &Path) -> Result<(Game, Past), StoreError> {
        let Self { seed, labels, rules, world, origin, archives, checkpoint, journal, .. } = self;
        if archives.is_empty() != checkpoint.is_none() {
            return Err(StoreError::damaged(path, "its archives and its checkpoint do not go together"));
        }
        let origin = origin.unwrap_or_else(|| Checkpoint::before_start(Arc::clone(&rules)));
        let checkpoint = checkpoint.unwrap_or_else(|| origin.clone());
        let game = Game::resume(seed, checkpoint.clone(), journal, rules, world, labels)
            .map_err(|unsound| StoreError::damaged(path, unsound))?;
        Ok((game, Past { origin, archives, checkpoint }))
    }
}

fn first_words() -> String {
    format!("{{\"format\":{FORMAT},")
}

/// Whether a save begins as this release writes one.
pub fn is_of_this_format(text: &str) -> bool {
    text.starts_with(&first_words())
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

    /// The document up to the first step of its journal: one line for each large field.
    pub fn opening(&self, past: &Past) -> String {
        let Self { seed, labels, rules, world } = self;
        let summary =
            world.host().and_then(|host| View::new(world, rules, host).ok()).map(|view| Summary::of(&view));
        let mut text = format!("{}\"seed\":{},\"summary\":{},\n", first_words(), json(seed), json(&summary));
        let mut field = |name: &str, value: String| text.extend(["\"", name, "\":", &value, ",\n"]);
        field("labels", json(labels));
        field("rules", json(rules));
        field("world", json(world));
        if past.origin != Checkpoint::before_start(Arc::clone(rules)) {
            field("origin", json(&past.origin));
        }
        if !past.archives.is_empty() {
            field("archives", json(&past.archives));
            field("checkpoint", json(&past.checkpoint));
        }
        text + "\"journal\":[\n"
    }
}

/// What follows the last step of the journal.
pub const CLOSING: &str = "\n]}\n";

/// Steps as they stand in a file, one a line, so that each is serialised only once.
#[derive(Default)]
pub struct EncodedSteps {
    text: String,
    /// Where each step starts in `text`.
    starts: Vec<usize>,
}

impl EncodedSteps {
    const SEPARATOR: &str = ",\n";

    /// The journal of a document that has been parsed before.
    pub fn of_document(text: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct JournalOnly<'a> {
            #[serde(borrow)]
            journal: Vec<&'a serde_json::value::RawValue>,
        }
        let mut steps = Self::default();
        for raw in serde_json::from_str::<JournalOnly>(text)?.journal {
            steps.push_text(raw.get());
        }
        Ok(steps)
    }

    /// Gives the step's text.
    pub fn push(&mut self, step: &Step) -> String {
        let text = json(step);
        self.push_text(&text);
        text
    }

    fn push_text(&mut self, step: &str) {
        if !self.starts.is_empty() {
            self.text.push_str(Self::SEPARATOR);
        }
        self.starts.push(self.text.len());
        self.text.push_str(step);
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn bytes_from(&self, step: usize) -> usize {
        self.text.len() - self.starts[step]
    }

    pub fn all(&self) -> &str {
        &self.text
    }

    /// The text of some steps, none of which is the last.
    pub fn span(&self, steps: std::ops::Range<usize>) -> &str {
        &self.text[self.starts[steps.start]..self.starts[steps.end] - Self::SEPARATOR.len()]
    }

    /// Forgets the oldest steps, which are not all of them.
    pub fn forget(&mut self, count: usize) {
        let cut = self.starts[count];
        self.text.drain(..cut);
        self.starts = self.starts[count..].iter().map(|start| start - cut).collect();
    }
}
