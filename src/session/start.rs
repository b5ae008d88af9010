//! Starting a game, and marking what keeps it out of the ranking.

use std::path::Path;

use super::{Session, clock};
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::store::fame::Fame;
use crate::store::settings::Settings;
use crate::store::{Autosave, Home, Slot, StoreError, StoreErrorKind, Summary};
use crate::text::{Text, say};

/// Where a new game's seed comes from.
#[derive(Debug, Clone)]
pub enum Origin {
    Fresh,
    Chosen(Seed),
    Daily,
}

pub fn fresh_seed() -> Seed {
    // Short enough to read out to a friend.
    Seed::from(rand::random::<u64>() % 1_000_000_000_000)
}

/// The name last used, else the account's.
pub fn usual_name(settings: &Settings) -> Name {
    let account = || ["USER", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok()?.parse().ok());
    settings.name.clone().or_else(account).or_else(|| "Boss".parse().ok()).unwrap_or_default()
}

pub fn new_game(home: &Home, origin: Origin, name: Name, rules: Rules) -> Game {
    let today = clock::today();
    let (seed, unranked) = match &origin {
        Origin::Fresh => (fresh_seed(), None),
        Origin::Chosen(seed) => (seed.clone(), Some(Unranked::ChosenSeed)),
        Origin::Daily => {
            // A try that cannot be noted cannot be known to be the first.
            let is_first = Fame::start_daily(home, today.clone()).unwrap_or(false);
            let seed = format!("daily-{today}").parse().unwrap_or_else(|_| fresh_seed());
            (seed, (!is_first).then_some(Unranked::RepeatedDaily))
        }
    };
    let mut game = Game::new(seed, name, rules);
    game.labels.unranked.extend(unranked);
    game.labels.daily = matches!(origin, Origin::Daily).then_some(today);
    game
}

/// The game to continue. One left longer ago than a few saves is found under Load.
pub fn latest_unfinished(home: &Home) -> Option<(Slot, Summary)> {
    const SLOTS_LOOKED_AT: usize = 8;
    let unfinished =
        |slot: Slot| slot.summary().ok().filter(|summary| !summary.over).map(|summary| (slot, summary));
    home.slots().into_iter().take(SLOTS_LOOKED_AT).find_map(unfinished)
}

/// How far a game has come, its worth and its place.
pub fn describe(summary: &Summary, text: &Text) -> [String; 3] {
    let progress = if summary.over {
        say!(text, "save-finished")
    } else {
        say!(text, "header-day", day = summary.day, days = summary.days)
    };
    [progress, text.money_whole(summary.worth), text.ordinal(summary.rank)]
}

impl Session {
    /// Begins to save a game that has no file yet: at `path`, else in a fresh slot.
    pub fn begin(home: &Home, path: Option<&Path>, game: Game) -> Result<Self, StoreError> {
        // A slot that looks free may be that of a game which has not yet made its first write.
        let is_taken =
            |error: &StoreError| matches!(error.kind(), StoreErrorKind::Locked | StoreErrorKind::Exists);
        let in_a_slot = || {
            let mut tries = home.fresh_slots().map(|slot| Autosave::create(&slot, &game));
            tries.find(|created| !created.as_ref().is_err_and(is_taken)).expect("the slots never run out")
        };
        let autosave = path.map_or_else(in_a_slot, |path| Autosave::create(path, &game))?;
        Ok(Self::new(home, game, autosave))
    }

    /// Continues a save, and says whether it had to come from its backup.
    pub fn resume(home: &Home, path: &Path) -> Result<(Self, bool), StoreError> {
        let (opened, autosave) = Autosave::open(path)?;
        Ok((Self::new(home, opened.game, autosave), opened.recovery.is_some()))
    }
}
