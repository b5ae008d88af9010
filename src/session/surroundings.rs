//! All that a sitting knows of the machine and of the person at it.

use std::path::PathBuf;

use super::clock::Clock;
use crate::domain::ids::Name;
use crate::store::Home;
use crate::store::settings::Settings;
use crate::text::{Locale, Text};

/// Each sitting is given its own, so that those of one process can differ in everything.
#[derive(Debug, Clone)]
pub struct Surroundings {
    pub home: Home,
    /// For a game that cannot be saved in its own place.
    pub rescue_folder: PathBuf,
    /// The name that the player logged in with.
    pub account: Option<Name>,
    pub locale: Locale,
    pub clock: Clock,
}

impl Surroundings {
    pub fn text(&self, settings: &Settings) -> Text {
        let text = Text::in_locale(settings.language, &self.locale);
        if self.home.is_hosted() { text.hosted() } else { text }
    }

    /// The name last used, else the account's.
    pub fn usual_name(&self, settings: &Settings) -> Name {
        let known = settings.name.as_ref().or(self.account.as_ref());
        known.cloned().or_else(|| "Boss".parse().ok()).unwrap_or_default()
    }
}
