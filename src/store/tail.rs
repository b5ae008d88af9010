//! The steps since a save was last written whole. They are added to a file beside it, one a line.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::disk::{copy_mode, folder_of, real_path, sibling, sync, sync_folder};
use super::document::MOST_SAVE_BYTES;
use crate::domain::ids::{Fingerprint, Seed};
use crate::domain::json::text as json;
use crate::domain::world::World;
use crate::game::Game;
use crate::game::journal::Step;
use crate::game::labels::Labels;

pub fn tail_of(save: &Path) -> PathBuf {
    sibling(&real_path(save), "", ".tail")
}

/// Whether a file that was kept aside had been a tail.
pub fn was_a_tail(kept_aside: &Path) -> bool {
    kept_aside.with_extension("").extension().is_some_and(|extension| extension == "tail")
}

/// A tail's first line, which names the game that it follows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    seed: Seed,
    steps: usize,
    world: Fingerprint,
}

impl Head {
    pub fn new(seed: &Seed, steps: usize, world: &World) -> Self {
        Self { seed: seed.clone(), steps, world: world.fingerprint() }
    }

    pub fn of(game: &Game) -> Self {
        Self::new(game.seed(), game.steps_played(), game.world())
    }
}

/// How a line that holds the labels begins. Every other line but the first is a step.
const LABELS: &str = "{\"labels\":";

pub fn line_of_labels(labels: &Labels) -> String {
    format!("{LABELS}{}}}\n", json(labels))
}

/// What was found beside a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Found {
    Nothing,
    /// The game now has all of its whole moves.
    Used,
    /// It is garbled or follows some other game, so it may hold what is nowhere else.
    Unusable,
}

/// The tail of a save, or what was found in its place.
pub fn read(save: &Path) -> Result<Vec<u8>, Found> {
    let path = tail_of(save);
    match fs::metadata(&path) {
        Ok(file) if file.is_file() && file.len() <= MOST_SAVE_BYTES => match fs::read(&path) {
            Ok(bytes) => Ok(bytes),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Found::Nothing),
            Err(_) => Err(Found::Unusable),
        },
        Ok(_) => Err(Found::Unusable),
        Err(_) => Err(Found::Nothing),
    }
}

/// Plays a tail onto the game that was read from its save, or from that one's backup.
pub fn catch_up(game: &mut Game, tail: &[u8]) -> Found {
    let bytes = tail.strip_prefix("\u{feff}".as_bytes()).unwrap_or(tail);
    // A last line without its end was being written as the game was killed.
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
    let Some(first) = lines.next() else { return Found::Used };
    let Some(head) = parse::<Head>(first) else { return Found::Unusable };
    let Entries { steps, labels, is_whole } = Entries::of(lines);

    if head != Head::of(game) {
        return if is_whole && has_been_folded(&head, &steps, game) { Found::Used } else { Found::Unusable };
    }
    let is_sound = game.extend(steps).is_ok();
    if let Some(labels) = labels {
        game.labels = labels;
    }
    if is_sound && is_whole { Found::Used } else { Found::Unusable }
}

fn parse<T: serde::de::DeserializeOwned>(line: &[u8]) -> Option<T> {
    serde_json::from_str(std::str::from_utf8(line).ok()?).ok()
}

struct Entries {
    steps: Vec<Step>,
    /// The latest.
    labels: Option<Labels>,
    /// False if a line could not be read. Nothing after it is.
    is_whole: bool,
}

impl Entries {
    fn of<'a>(lines: impl Iterator<Item = &'a [u8]>) -> Self {
        #[derive(Deserialize)]
        struct Relabelled {
            labels: Labels,
        }
        let mut entries = Self { steps: Vec::new(), labels: None, is_whole: true };
        for line in lines {
            let read = if line.starts_with(LABELS.as_bytes()) {
                parse(line).map(|Relabelled { labels }| entries.labels = Some(labels))
            } else {
                parse(line).map(|step| entries.steps.push(step))
            };
            if read.is_none() {
                return Self { is_whole: false, ..entries };
            }
        }
        entries
    }
}

/// Whether the game was killed between writing its save whole and removing this tail.
fn has_been_folded(head: &Head, steps: &[Step], game: &Game) -> bool {
    if head.seed != *game.seed() {
        return game.past_seasons().iter().any(|season| season.seed == head.seed);
    }
    let archived = game.origin().steps.saturating_sub(head.steps).min(steps.len());
    game.steps_from(head.steps + archived).starts_with(&steps[archived..])
}

/// The tail that this process adds to. Its file is made with its first line.
pub struct Tail {
    path: PathBuf,
    head: Head,
    file: Option<File>,
    length: u64,
}

impl Tail {
    pub fn after(head: Head, save: &Path) -> Self {
        Self { path: tail_of(save), head, file: None, length: 0 }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Whether nobody has deleted, replaced or made it.
    pub fn is_as_we_left_it(&self) -> bool {
        let found = fs::symlink_metadata(&self.path).ok().map(|file| file.len());
        found == self.file.as_ref().map(|_| self.length)
    }

    /// Waits until the lines are on the disk. After a failure the last may be torn, so no more may be added.
    pub fn add(&mut self, lines: &str, save: &Path) -> io::Result<()> {
        let is_new = self.file.is_none();
        let text = if is_new { format!("{}\n{lines}", json(&self.head)) } else { lines.to_owned() };
        let file = match &mut self.file {
            Some(file) => file,
            None => {
                let file = self.file.insert(File::create_new(&self.path)?);
                copy_mode(save, file);
                file
            }
        };
        file.write_all(text.as_bytes())?;
        sync(file)?;
        if is_new {
            sync_folder(folder_of(&self.path));
        }
        self.length += text.len() as u64;
        Ok(())
    }
}

#[cfg(test)]
mod tests;
