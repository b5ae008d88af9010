//! What is wrong with a file, in the player's language.

use std::path::Path;

use super::routine::Stop;
use super::{Session, Surroundings};
use crate::store::settings::{Mistake, MistakeKind, Settings};
use crate::store::{StoreError, StoreErrorKind, Warning};
use crate::text::{Text, say};

impl Session {
    pub fn may_save_as(&self) -> bool {
        self.is_alone() && !self.surroundings.home.is_hosted()
    }

    pub fn save_as(&mut self, path: &Path) -> Result<(), StoreError> {
        if !self.may_save_as() {
            return Err(StoreError::new(StoreErrorKind::ReadOnly, path));
        }
        self.table.lock().save_as(path)
    }

    /// An endless game can outgrow the room that it began with. Measuring reads the disk, so it is seldom done.
    pub(super) fn lack_of_room(&mut self) -> Option<Stop> {
        const STEPS_BETWEEN_MEASURES: usize = 1000;
        let steps = self.sight.steps_played();
        if self.is_alone() && steps.abs_diff(self.measured_at) >= STEPS_BETWEEN_MEASURES {
            if self.surroundings.home.ensure_room().is_err() {
                return Some(Stop::NoRoom);
            }
            self.measured_at = steps;
        }
        None
    }
}

pub fn explain(error: &StoreError, text: &Text) -> String {
    let path = error.path();
    match error.line() {
        Some(line) if error.is_not_text() => {
            say!(text, "file-not-text", path = path, line = line.to_string())
        }
        Some(line) => say!(text, "file-damaged-at", path = path, line = line.to_string()),
        None => say!(text, &format!("store-{}", <&str>::from(error.kind())), path = path),
    }
}

pub fn kept_aside(path: &Path, text: &Text) -> String {
    say!(text, "save-kept-aside", path = path)
}

pub fn warning(warning: &Warning, text: &Text) -> String {
    match warning {
        Warning::FromBackup(damage) => say!(text, "save-recovered", path = damage.path()),
        Warning::Shortened { damage, steps } => {
            say!(text, "save-shortened", path = damage.path(), step = steps.to_string())
        }
        Warning::Torn => say!(text, "save-torn"),
        Warning::DamageKept(path) => say!(text, "save-damage-kept", path = path.as_path()),
        Warning::UnusedTail(path) => say!(text, "tail-unused", path = path.as_path()),
        Warning::OtherPlayKept(path) => say!(text, "save-other-play", path = path.as_path()),
        Warning::LostArchive(path) => say!(text, "save-archive-lost", path = path.as_path()),
        Warning::MovedToTown => say!(text, "save-moved-to-town"),
        Warning::LostSeasons(lost) => {
            let seasons = text.list(&Vec::from_iter(lost.iter().map(ToString::to_string)));
            say!(text, "save-seasons-lost", count = lost.len(), seasons = seasons)
        }
    }
}

/// All that opening a save had to tell, as one notice.
pub fn warnings(warnings: &[Warning], text: &Text) -> Option<String> {
    warnings.iter().map(|one| warning(one, text)).reduce(|first, next| first + " " + &next)
}

/// The stored settings as far as they can be understood, and a notice of what could not be.
pub fn open_settings(surroundings: &Surroundings) -> (Settings, Option<String>) {
    const MOST_NAMED: usize = 3;
    let home = &surroundings.home;
    let (settings, mistakes) = match Settings::open(home) {
        Ok(opened) => opened,
        Err(error) => {
            let settings = Settings::default();
            let text = surroundings.text(&settings);
            return (settings, Some(say!(text, "settings-unreadable", problem = explain(&error, &text))));
        }
    };
    if mistakes.is_empty() {
        return (settings, None);
    }
    let text = surroundings.text(&settings);
    let mut notice = vec![say!(text, "settings-mistakes", path = home.settings_file().as_path())];
    notice.extend(mistakes.iter().take(MOST_NAMED).map(|mistake| describe(mistake, &text)));
    if mistakes.len() > MOST_NAMED {
        notice.push(say!(text, "settings-more-mistakes", count = mistakes.len() - MOST_NAMED));
    }
    (settings, Some(notice.join(" ")))
}

fn describe(mistake: &Mistake, text: &Text) -> String {
    let line = mistake.line.to_string();
    match mistake.kind.clone() {
        MistakeKind::NotToml => say!(text, "settings-not-toml", line = line),
        MistakeKind::UnknownKey { key, nearest: Some(nearest) } => {
            say!(text, "settings-misspelt-key", line = line, key = key, nearest = nearest)
        }
        MistakeKind::UnknownKey { key, nearest: None } => {
            say!(text, "settings-unknown-key", line = line, key = key)
        }
        MistakeKind::BadValue { key, examples } => {
            say!(text, "settings-bad-value", line = line, key = key, examples = examples.join(", "))
        }
    }
}
