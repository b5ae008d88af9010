//! Reads the process's environment, which the layers below are given as values.

use std::env;
use std::time::SystemTime;

use crate::session::Surroundings;
use crate::session::clock::Clock;
use crate::store::{Home, StoreError};
use crate::text::Locale;

/// An empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// `ROBOT_ARENA_HOME`, or else the system's usual folders.
pub fn home() -> Result<Home, StoreError> {
    let chosen = env::var_os("ROBOT_ARENA_HOME").filter(|folder| !folder.is_empty());
    chosen.map_or_else(Home::usual, |folder| Ok(Home::at(folder)))
}

pub fn locale() -> Locale {
    // Windows and macOS also keep preferences outside the environment.
    let is_unset = ["LC_ALL", "LC_MESSAGES", "LANG"].iter().all(|name| variable(name).is_none());
    let preferred = if is_unset { sys_locale::get_locales().collect() } else { Vec::new() };
    Locale::read(variable).or_preferring(&preferred)
}

pub fn surroundings() -> Result<Surroundings, StoreError> {
    Ok(Surroundings {
        home: home()?,
        rescue_folder: env::temp_dir(),
        account: ["USER", "USERNAME"].into_iter().find_map(|name| variable(name)?.parse().ok()),
        locale: locale(),
        clock: Clock::new(SystemTime::now),
    })
}
