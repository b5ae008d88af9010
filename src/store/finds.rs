//! All that a player has found in their Careers: feats, gadgets, recipes and winning stables.
//!
//! Each find is a line of JSON, which is added to two files and never changed. So windows need no lock, a kill can
//! only cut its own line short, damage to one file is made good from the other, and a line that only a mod or a later
//! release knows stays where it is.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk::{ensure_writable, folder_of, sync, sync_folder};
use super::fame::Fame;
use super::files::{MIB, check_size};
use super::{Home, StoreError};
use crate::domain::career::legacy::Legacy;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{FeatId, GadgetId, Seed};
use crate::domain::rules::releases::CAREER_2;
use crate::domain::rules::{CareerRules, Content, Feat};

const MAX_BYTES: u64 = 16 * MIB;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Find {
    /// `career` is the first seed of the one that earned it, unless that was a secret from its player.
    Feat {
        id: FeatId,
        career: Option<Seed>,
    },
    /// A feat's count that fell short.
    Attempt {
        feat: FeatId,
        count: u32,
    },
    Gadget(GadgetId),
    /// By the legend that it makes.
    Recipe(GadgetId),
    /// The highest number is the last.
    Winner {
        number: u32,
        stable: SharedStable,
    },
    /// What its player had before there were feats.
    Kept(Content),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Finds(Vec<Find>);

impl Finds {
    /// It fails only if neither file can be read.
    pub fn load(home: &Home) -> Result<Self, StoreError> {
        let [first, second] = home.finds_files().map(|path| read(&path));
        if let (Err(error), Err(_)) = (&first, &second) {
            return Err(error.clone());
        }
        let mut all = Self::default();
        all.extend([first, second].into_iter().flatten().flat_map(|copy| copy.0));
        all.extend(Fame::load(home).ok().into_iter().flat_map(of_release_2));
        Ok(all)
    }

    /// Adds what is on disk, as far as it can be read.
    pub fn take_in(&mut self, home: &Home) {
        self.extend(Self::load(home).into_iter().flat_map(|stored| stored.0));
    }

    /// Gives each file all that it lacks, of these and of the other's. It fails only if neither can be written.
    pub fn store(&mut self, home: &Home) -> Result<(), StoreError> {
        self.take_in(home);
        let [first, second] = home.finds_files().map(|path| self.add_to(&path));
        first.or_else(|error| second.map_err(|_| error))
    }

    fn add_to(&self, path: &Path) -> Result<(), StoreError> {
        let stored = read(path)?;
        let lacking = self.0.iter().filter(|find| !stored.0.contains(find));
        let lines = Vec::from_iter(lacking.filter_map(|find| serde_json::to_string(find).ok()));
        if lines.is_empty() {
            return Ok(());
        }
        ensure_writable(path)?;
        // The first line break ends any line that a kill has cut short.
        append(path, &format!("\n{}\n", lines.join("\n"))).map_err(|error| StoreError::writing(path, &error))
    }

    pub fn extend(&mut self, finds: impl IntoIterator<Item = Find>) {
        for find in finds {
            if !self.0.contains(&find) {
                self.0.push(find);
            }
        }
    }

    /// Whether it adds nothing to these.
    pub fn cover(&self, find: &Find) -> bool {
        match find {
            Find::Feat { id, .. } => self.has_earned(*id),
            Find::Attempt { feat, count } => self.has_earned(*feat) || *count <= self.best_at(*feat),
            Find::Winner { stable, .. } => self.winners().any(|(_, known)| known == stable),
            Find::Gadget(_) | Find::Recipe(_) | Find::Kept(_) => self.0.contains(find),
        }
    }

    pub fn has_earned(&self, feat: FeatId) -> bool {
        self.0.iter().any(|find| matches!(find, Find::Feat { id, .. } if *id == feat))
    }

    pub fn has_earned_in(&self, feat: FeatId, first_seed: &Seed) -> bool {
        self.0.contains(&Find::Feat { id: feat, career: Some(first_seed.clone()) })
    }

    pub fn best_at(&self, id: FeatId) -> u32 {
        let count = |find: &Find| match *find {
            Find::Attempt { feat, count } if feat == id => count,
            _ => 0,
        };
        self.0.iter().map(count).max().unwrap_or(0)
    }

    pub fn has_met(&self, gadget: GadgetId) -> bool {
        self.0.contains(&Find::Gadget(gadget))
    }

    pub fn has_fused(&self, legend: GadgetId) -> bool {
        self.0.contains(&Find::Recipe(legend))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn winners(&self) -> impl Iterator<Item = (u32, &SharedStable)> {
        self.0.iter().filter_map(|find| match find {
            Find::Winner { number, stable } => Some((*number, stable)),
            _ => None,
        })
    }

    /// The find that makes this stable the last winner.
    pub fn next_winner(&self, stable: SharedStable) -> Find {
        let last = self.winners().map(|(number, _)| number).max().unwrap_or(0);
        Find::Winner { number: last.saturating_add(1), stable }
    }

    pub fn last_winner(&self) -> Option<&SharedStable> {
        self.winners().max_by_key(|&(number, _)| number).map(|(_, stable)| stable)
    }

    /// What is closed to a player who has these finds, but of the feats only those that `counts`.
    pub fn closed_with(&self, career: &CareerRules, counts: impl Fn(&Feat) -> bool) -> Content {
        let earned = career.feats.iter().filter(|feat| self.has_earned(feat.id) && counts(feat));
        let kept =
            self.0.iter().filter_map(|find| if let Find::Kept(kept) = find { Some(kept) } else { None });
        kept.fold(career.closed_at_first().without(&Content::opened_by(earned)), |closed, kept| {
            closed.without(kept)
        })
    }

    pub fn closed(&self, career: &CareerRules) -> Content {
        self.closed_with(career, |_| true)
    }

    pub fn legacy(&self, career: &CareerRules) -> Legacy {
        Legacy { closed: self.closed(career), last_winner: self.last_winner().cloned() }
    }
}

/// Release 2 kept the gadgets met in the hall of fame, and offered every stable to anyone who had met one.
fn of_release_2(fame: Fame) -> Vec<Find> {
    if fame.gadgets_met.is_empty() {
        return Vec::new();
    }
    let stables = CAREER_2.rules().career.iter().flat_map(|career| &career.ladder.stables);
    let mut finds = Vec::from_iter(fame.gadgets_met.iter().copied().map(Find::Gadget));
    let stables = stables.map(|stable| stable.id).collect();
    finds.push(Find::Kept(Content { gadgets: fame.gadgets_met, stables, ..Content::default() }));
    finds
}

/// Every line that is a find, whatever the others hold.
fn read(path: &Path) -> Result<Finds, StoreError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(StoreError::reading(path, &error)),
        _ => {
            check_size(path, bytes.len() as u64, MAX_BYTES)?;
            let text = String::from_utf8_lossy(&bytes);
            Ok(Finds(text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()))
        }
    }
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    let is_new = !path.exists();
    fs::create_dir_all(folder_of(path))?;
    let mut file = File::options().create(true).append(true).open(path)?;
    file.write_all(text.as_bytes())?;
    if is_new {
        sync_folder(folder_of(path));
    }
    sync(&file)
}

#[cfg(test)]
mod tests;
