//! The player's own folders, and the save slots in them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::disk::is_taken;
use super::slots::is_free;
use super::{StoreError, StoreErrorKind, Summary};
use crate::domain::ids::{Name, printable};
use crate::domain::sorting::Arrange;

#[derive(Debug, Clone)]
pub struct Home {
    pub(super) data: PathBuf,
    config: PathBuf,
    is_hosted: bool,
    pub(super) most_bytes: Option<u64>,
}

/// A save in the player's folder.
#[derive(Debug, Clone)]
pub struct Slot {
    /// Safe to print.
    pub name: String,
    pub path: PathBuf,
    /// `None` if its time is in the future, which would keep it the newest save for good.
    pub modified: Option<SystemTime>,
}

impl Slot {
    pub fn summary(&self) -> Result<Summary, StoreError> {
        Summary::read(&self.path)
    }
}

impl Home {
    /// The system's usual folders. Nothing is created.
    pub fn usual() -> Result<Self, StoreError> {
        let folders = directories::ProjectDirs::from("", "", "robot-arena")
            .ok_or_else(|| StoreError::new(StoreErrorKind::NoHome, Path::new("")))?;
        Ok(Self { config: folders.config_dir().to_owned(), ..Self::at(folders.data_dir()) })
    }

    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        Self { config: data.clone(), data, is_hosted: false, most_bytes: None }
    }

    /// The same folders on someone else's machine, whose files the player may neither name nor see named.
    #[cfg(any(test, feature = "serve"))]
    pub fn hosted(self) -> Self {
        Self { is_hosted: true, ..self }
    }

    /// See [`Self::ensure_room`].
    #[cfg(feature = "serve")]
    pub fn within(self, bytes: u64) -> Self {
        Self { most_bytes: Some(bytes), ..self }
    }

    pub fn is_hosted(&self) -> bool {
        self.is_hosted
    }

    pub fn saves_dir(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn matches_dir(&self) -> PathBuf {
        self.data.join("matches")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Where the code of the stable that was shared last is left, to be sent as a file.
    pub fn stable_file(&self) -> PathBuf {
        self.data.join("my-stable.txt")
    }

    pub fn fame_file(&self) -> PathBuf {
        self.data.join("hall-of-fame.json")
    }

    /// Each holds the whole collection.
    pub(crate) fn finds_files(&self) -> [PathBuf; 2] {
        ["collection.jsonl", "collection.jsonl.bak"].map(|name| self.data.join(name))
    }

    /// The file that a `SAVE` argument means. A plain name is a slot, unless a file of that name is at hand.
    pub fn resolve(&self, save: &Path) -> PathBuf {
        let name = save.to_str().filter(|name| !name.contains(std::path::is_separator) && !save.is_file());
        // A file copied into the folder is a slot whatever it is called.
        let slot = name.filter(|name| is_plain(name) || self.slot_file(name).is_file());
        slot.map_or_else(|| save.to_owned(), |name| self.slot_file(name))
    }

    /// The file that `--save` means. A name that is merely too long for a slot is refused, rather than
    /// taken for a file in the working folder.
    pub fn resolve_for_writing(&self, save: &Path) -> Result<PathBuf, StoreError> {
        let path = self.resolve(save);
        let name = path.to_string_lossy();
        let is_too_long = name.chars().count() > Name::MAX_CHARS && name.chars().all(is_for_a_slot);
        if is_too_long && !path.is_file() {
            return Err(StoreError::new(StoreErrorKind::BadSlotName, save));
        }
        Ok(path)
    }

    pub fn slot_path(&self, name: &str) -> Result<PathBuf, StoreError> {
        match name.trim() {
            name if is_plain(name) => Ok(self.slot_file(name)),
            name => Err(StoreError::new(StoreErrorKind::BadSlotName, Path::new(name))),
        }
    }

    /// The path of a slot that holds no save yet.
    pub fn free_slot_path(&self, name: &str) -> Result<PathBuf, StoreError> {
        let path = self.slot_path(name)?;
        if is_taken(&path) { Err(StoreError::new(StoreErrorKind::Exists, Path::new(name))) } else { Ok(path) }
    }

    fn slot_file(&self, name: &str) -> PathBuf {
        self.saves_dir().join(format!("{name}.json"))
    }

    /// The slots that hold neither a save nor the backup of one.
    pub fn fresh_slots(&self) -> impl Iterator<Item = PathBuf> {
        let slots = (1_u64..).map(|number| self.slot_file(&format!("game-{number}")));
        slots.filter(|path| is_free(path))
    }

    /// Newest first. No file is opened, so no file can hold this up.
    pub fn slots(&self) -> Vec<Slot> {
        let entries = fs::read_dir(self.saves_dir()).into_iter().flatten().flatten();
        let mut slots: Vec<_> = entries.filter_map(|entry| slot_at(entry.path())).collect();
        slots.arrange_by(|a, b| b.modified.cmp(&a.modified).then_with(|| a.name.cmp(&b.name)));
        slots
    }
}

/// The name of the slot that this file is, if it is one. It is safe to print.
pub(super) fn slot_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().strip_suffix(".json")?.chars().map(printable).collect())
}

fn slot_at(path: PathBuf) -> Option<Slot> {
    /// How far the clock of a network share may be ahead of ours.
    const CLOCK_SKEW: Duration = Duration::from_secs(3600);
    let name = slot_name(&path)?;
    let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
    let modified = metadata.modified().ok().filter(|&time| time <= SystemTime::now() + CLOCK_SKEW);
    Some(Slot { name, path, modified })
}

/// Whether it is a file name on every system, and can be typed as an argument.
fn is_plain(name: &str) -> bool {
    let lower = name.to_ascii_lowercase();
    let is_windows_device = matches!(
        lower.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    name.starts_with(char::is_alphanumeric)
        && name.chars().count() <= Name::MAX_CHARS
        && name.chars().all(is_for_a_slot)
        && !is_windows_device
}

fn is_for_a_slot(character: char) -> bool {
    character.is_alphanumeric() || " -_".contains(character)
}
