//! The player's settings: one TOML file, which they may also edit by hand.

mod merge;
mod reading;
mod writing;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use toml_edit::DocumentMut;

use reading::Reading;
pub use reading::{Mistake, MistakeKind};

use super::{Home, StoreError, files, shared};
use crate::domain::ids::Name;
use crate::domain::limits::Caps;
use crate::domain::rules::Difficulty;
use crate::text::Language;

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
    /// All that a first Career teaches on its first days and nights.
    Career,
    /// The town's stops, which are taught for one whole season.
    Town,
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
    /// A Career shows the chance of the match before each choice, and is unranked.
    pub aids: bool,
    pub learned: BTreeSet<Lesson>,
    pub limits: Caps,
    pub play_time: PlayTime,
    pub keys: BTreeMap<String, KeyNames>,
    #[serde(skip)]
    pub baseline: Baseline,
}

/// The settings as this process last read or stored them, else the defaults. Whatever differs from
/// them is its own change. It is no setting itself, so it never makes two settings unequal.
#[derive(Debug, Clone, Default, Eq)]
pub struct Baseline(RefCell<Option<Box<Settings>>>);

impl PartialEq for Baseline {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Baseline {
    fn get(&self) -> Settings {
        self.0.borrow().as_deref().cloned().unwrap_or_default()
    }

    fn set(&self, settings: &Settings) {
        let settings = Settings { baseline: Self::default(), ..settings.clone() };
        self.0.replace(Some(Box::new(settings)));
    }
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
            aids: false,
            learned: BTreeSet::new(),
            limits: Caps::default(),
            play_time: PlayTime::default(),
            keys: BTreeMap::new(),
            baseline: Baseline::default(),
        }
    }
}

impl Settings {
    /// The stored settings, with the default for each key that is left out or holds a mistake.
    pub fn open(home: &Home) -> Result<(Self, Vec<Mistake>), StoreError> {
        let text = shared::read(&home.settings_file(), MAX_BYTES)?.unwrap_or_default();
        let Reading { settings, mistakes } = Reading::of(&text, &Self::default());
        settings.baseline.set(&settings);
        Ok((settings, mistakes))
    }

    /// Stores what this process has changed, and nothing else. A file that is not TOML is left alone.
    pub fn save(&self, home: &Home) -> Result<(), StoreError> {
        let base = self.baseline.get();
        if *self == base {
            return Ok(());
        }
        let path = home.settings_file();
        shared::change(&path, MAX_BYTES, |text| {
            let text = text.unwrap_or_default();
            let reading = Reading::of(text, &base);
            let mut document: DocumentMut = text.parse().map_err(|error| {
                StoreError::damaged_at(&path, reading.first_bad_line().unwrap_or(1), error)
            })?;
            let merged = merge::settings(&base, self, &reading.settings);
            writing::update(&mut document, &table_of(&reading.settings), &table_of(&merged));
            Ok((merged != reading.settings).then(|| document.to_string()))
        })?;
        self.baseline.set(self);
        Ok(())
    }

    /// Takes up the limits and the play time that another window or an editor has stored. While
    /// the file cannot be understood, those in force stay so.
    pub fn take_up_limits(&mut self, home: &Home) {
        let Ok(Some(text)) = shared::read(&home.settings_file(), MAX_BYTES) else { return };
        let base = self.baseline.get();
        let reading = Reading::of(&text, &base);
        // An editor empties a file for a moment as it saves.
        if text.is_empty() || reading.first_bad_line().is_some() {
            return;
        }
        let stored = reading.settings;
        let merged = merge::settings(&base, self, &stored);
        self.limits = merged.limits;
        self.play_time = merged.play_time;
        self.baseline.set(&Self { limits: stored.limits, play_time: stored.play_time, ..base });
    }
}

fn table_of(settings: &Settings) -> toml::Table {
    toml::Table::try_from(settings).unwrap_or_default()
}

#[cfg(test)]
mod tests;
