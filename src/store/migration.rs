//! Reads what formats 1 and 2 stored. Their steps have no numbers, and format 2 kept parts of a game beside
//! its save: the newest steps in `NAME.json.tail`, and a Career's finished seasons in `archives/`.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::archive::{Past, archives_beside};
use super::disk::{is_taken, real_path, sibling};
use super::document::{Contents, Document, Entry, MOST_SAVE_BYTES};
use super::files::read_unicode;
use super::packed::pack;
use super::seasons::parse_season;
use crate::domain::ids::{Fingerprint, Seed};
use crate::game::journal::{Checkpoint, Step};
use crate::game::labels::Labels;
use crate::game::verify::count_that_follow;

pub const FIRST_NUMBERED_FORMAT: u64 = 3;

/// An older snapshot has seen every step of its journal.
pub fn upgrade(mut document: Document) -> Document {
    if document.format < FIRST_NUMBERED_FORMAT {
        let journal = std::mem::take(&mut document.journal);
        add_steps(&mut document, journal);
        document.steps = Some(steps_in(&document));
    }
    document
}

fn steps_in(document: &Document) -> usize {
    document.archived_steps().saturating_add(document.journal.len())
}

fn add_steps(document: &mut Document, entries: Vec<Entry>) {
    for mut entry in entries {
        entry.step = steps_in(document).checked_add(1);
        document.journal.push(entry);
    }
}

/// The files of a long game's `archives/` were not packed.
pub fn is_a_plain_archive(text: &str) -> bool {
    text.trim_start().starts_with('[')
}

pub fn tail_of(save: &Path) -> PathBuf {
    sibling(&real_path(save), "", ".tail")
}

/// What became of the tail beside a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tail {
    Absent,
    /// The document now has all of its whole lines.
    Used,
    /// It is garbled or follows some other game, so it may hold what is nowhere else.
    Unusable,
}

/// A tail's first line, which names the game that it follows.
#[derive(Deserialize)]
struct Head {
    seed: Seed,
    steps: usize,
    world: Fingerprint,
}

/// Adds the steps of the tail of `save` to the document that was read from it, or from its backup.
pub fn add_tail(document: &mut Document, save: &Path) -> Tail {
    let path = tail_of(save);
    if !is_taken(&path) {
        return Tail::Absent;
    }
    let is_readable = fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() <= MOST_SAVE_BYTES);
    let Some(bytes) = is_readable.then(|| fs::read(&path).ok()).flatten() else { return Tail::Unusable };
    let text = String::from_utf8_lossy(&bytes);
    // A last line without its end was being written as the game was killed.
    let mut lines =
        text.trim_start_matches('\u{feff}').split_inclusive('\n').filter(|line| line.ends_with('\n'));
    let Some(first) = lines.next() else { return Tail::Used };
    let Ok(head) = serde_json::from_str::<Head>(first) else { return Tail::Unusable };
    let (mut entries, labels, is_whole) = read_lines(lines);

    let follows = (&head.seed, head.steps) == (&document.seed, steps_in(document))
        && head.world == document.world.fingerprint();
    if !follows {
        return if is_whole && holds(document, &head, &entries) { Tail::Used } else { Tail::Unusable };
    }
    let (count, sound) = (entries.len(), whole_moves(document, &entries));
    entries.truncate(sound);
    add_steps(document, entries);
    if let Some(labels) = labels {
        document.labels = labels;
    }
    if is_whole && sound == count { Tail::Used } else { Tail::Unusable }
}

/// How many of a tail's steps make whole moves that the rules give. With no numbers, only deciding them
/// again shows that a line was lost or doubled.
fn whole_moves(document: &Document, entries: &[Entry]) -> usize {
    let start = Checkpoint { steps: 0, rules: Arc::clone(&document.rules), world: document.world.clone() };
    if start.world.check(&start.rules).is_err() {
        return 0;
    }
    let steps: Vec<Step> = entries.iter().cloned().map(Step::from).collect();
    let sound = count_that_follow(&document.seed, start.clone(), &steps);
    start.after_whole_moves(&steps[..sound]).steps
}

/// The steps and the latest labels before any line that cannot be read, and whether all could be.
fn read_lines<'a>(lines: impl Iterator<Item = &'a str>) -> (Vec<Entry>, Option<Labels>, bool) {
    #[derive(Deserialize)]
    struct Relabelled {
        labels: Labels,
    }
    let (mut entries, mut latest) = (Vec::new(), None);
    for line in lines {
        let read = if line.starts_with("{\"labels\":") {
            serde_json::from_str(line).map(|Relabelled { labels }| latest = Some(labels))
        } else {
            serde_json::from_str(line).map(|entry| entries.push(entry))
        };
        if read.is_err() {
            return (entries, latest, false);
        }
    }
    (entries, latest, true)
}

/// Whether the game was killed between writing its save whole and removing this tail.
fn holds(document: &Document, head: &Head, entries: &[Entry]) -> bool {
    if head.seed != document.seed {
        let past = document.world.progress().map_or(&[][..], |progress| &progress.past);
        return past.iter().any(|season| season.seed == head.seed);
    }
    let archived = document.archived_steps();
    let mut theirs = entries.iter().skip(archived.saturating_sub(head.steps));
    let mut ours = document.journal.iter().skip(head.steps.saturating_sub(archived));
    theirs.all(|entry| ours.next().is_some_and(|own| own.is_same_step(entry)))
}

/// Brings into a Career what lies in `archives/`: any season that it lacks, and the old steps of this one.
/// Says whether it found any. The files stay, since other saves of format 2 may share them.
pub fn gather_career(Contents { game, past, .. }: &mut Contents, save: &Path) -> bool {
    let mut has_found = false;
    for number in game.lost_seasons() {
        let Some(record) = game.record_of(number) else { continue };
        let path =
            archives_beside(&real_path(save)).join(format!("season-{:014x}.json", record.fingerprint.0));
        let text = path.is_file().then(|| read_unicode(&path, MOST_SAVE_BYTES).ok()).flatten();
        if let Some(text) = text.filter(|text| parse_season(text, record).is_ok()) {
            game.keep_packed_season(number, pack(&text));
            has_found = true;
        }
    }
    if game.rules().career.is_some() && !past.archives.is_empty() && past.restore_to(game, save).is_ok() {
        *past = Past::starting_at(game.origin().clone());
        has_found = true;
    }
    has_found
}
