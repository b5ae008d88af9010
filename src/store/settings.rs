//! The player's settings: one TOML file, which they may also edit by hand.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item, Table};

use super::save_file::keep_aside;
use super::{Home, StoreError, files};
use crate::domain::ids::{Name, printable};
use crate::domain::limits::Caps;
use crate::domain::rules::Difficulty;
use crate::text::{Language, Text};

const MAX_BYTES: u64 = files::MIB;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    Dark,
    Light,
    ColourBlind,
    None,
}

/// The steps of the first game, in the order in which they are taught.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    Fight,
    Repair,
    Bid,
    Trade,
    Tournament,
}

/// One key, or several, for an action.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum KeyNames {
    One(String),
    Several(Vec<String>),
}

/// Real minutes of play a day; 0 is no cap.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayTime {
    pub minutes: u32,
    pub break_every_minutes: u32,
    /// The UTC date to which the two below belong.
    pub date: String,
    pub minutes_today: u32,
    pub seconds_played: u64,
}

/// Where a setting is `None`, the locale or the terminal decides.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<Name>,
    pub difficulty: Difficulty,
    pub language: Option<Language>,
    pub theme: Option<ThemeName>,
    pub sixteen_colours: Option<bool>,
    pub ascii: bool,
    pub motion: bool,
    pub mouse: bool,
    pub hints: bool,
    pub learned: BTreeSet<Lesson>,
    pub limits: Caps,
    pub play_time: PlayTime,
    pub keys: BTreeMap<String, KeyNames>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            difficulty: Difficulty::Normal,
            language: None,
            theme: None,
            sixteen_colours: None,
            ascii: false,
            motion: true,
            mouse: true,
            hints: true,
            learned: BTreeSet::new(),
            limits: Caps::default(),
            play_time: PlayTime::default(),
            keys: BTreeMap::new(),
        }
    }
}

/// Keys that are left out of the file when they are unset.
const OPTIONAL: [&str; 7] =
    ["name", "language", "theme", "sixteen_colours", "stake", "daily_loss", "daily_coins"];

impl Settings {
    /// The stored settings, or the defaults if there are none. The error says where the file is wrong.
    pub fn load(home: &Home) -> Result<Self, String> {
        let path = home.settings_file();
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = files::read_text(&path, MAX_BYTES).map_err(|error| error.to_string())?;
        toml::from_str(&text).map_err(|error| {
            let line = error.span().map_or(1, |span| text[..span.start].matches('\n').count() + 1);
            format!("{}:{line}: {}", path.display(), error.message()).chars().map(printable).collect()
        })
    }

    /// Keeps the file's comments and unknown keys. One that cannot be read is kept aside.
    pub fn save(&self, home: &Home) -> Result<(), StoreError> {
        let path = home.settings_file();
        let mut document = match Self::load(home) {
            Ok(stored) if stored == *self => return Ok(()),
            Ok(_) => read_document(&path).unwrap_or_default(),
            Err(_) => {
                keep_aside(&path).map_err(|error| StoreError::writing(&path, &error))?;
                DocumentMut::new()
            }
        };
        let fresh: DocumentMut = toml::to_string(self).unwrap_or_default().parse().unwrap_or_default();
        update(document.as_table_mut(), fresh.as_table());
        files::write_atomic(&path, document.to_string().as_bytes())
    }

    pub fn text(&self) -> Text {
        Text::for_player(self.language)
    }
}

fn read_document(path: &Path) -> Option<DocumentMut> {
    files::read_text(path, MAX_BYTES).ok()?.parse().ok()
}

fn update(stored: &mut Table, fresh: &Table) {
    stored.retain(|key, _| fresh.contains_key(key) || !OPTIONAL.contains(&key));
    for (key, item) in fresh {
        match (stored.get_mut(key), item) {
            (Some(Item::Table(stored)), Item::Table(fresh)) => update(stored, fresh),
            (Some(Item::Value(stored)), Item::Value(fresh)) => {
                let comments = stored.decor().clone();
                *stored = fresh.clone();
                *stored.decor_mut() = comments;
            }
            _ => drop(stored.insert(key, item.clone())),
        }
    }
}

#[cfg(test)]
mod tests;
