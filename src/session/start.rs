//! Starting a game, and marking what keeps it out of the ranking.

use std::path::Path;

use super::{Session, clock};
use crate::domain::career::division::Stage;
use crate::domain::ids::{Name, Seed};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::labels::Unranked;
use crate::game::ranking::daily_seed;
use crate::store::fame::Fame;
use crate::store::settings::Settings;
use crate::store::{Autosave, CareerSummary, Home, Slot, StoreError, StoreErrorKind, Summary};
use crate::text::{Text, say};

/// Where a new game's seed comes from.
#[derive(Debug, Clone)]
pub enum Origin {
    Fresh,
    Chosen(Seed),
    Daily,
}

pub fn fresh_seed() -> Seed {
    Seed::from(rand::random::<u64>() % Seed::FRESH_ONES)
}

/// The name last used, else the account's.
pub fn usual_name(settings: &Settings) -> Name {
    let account = || ["USER", "USERNAME"].into_iter().find_map(|key| std::env::var(key).ok()?.parse().ok());
    settings.name.clone().or_else(account).or_else(|| "Boss".parse().ok()).unwrap_or_default()
}

/// Nothing is noted on disk before [`Session::begin`], so a start that is refused uses no daily try.
pub fn new_game(origin: Origin, name: Name, rules: Rules) -> Game {
    let today = clock::today();
    let seed = match &origin {
        Origin::Fresh => fresh_seed(),
        Origin::Chosen(seed) => seed.clone(),
        Origin::Daily => daily_seed(&today).unwrap_or_else(fresh_seed),
    };
    let mut game = Game::new(seed, name, rules);
    game.labels.unranked.extend(matches!(origin, Origin::Chosen(_)).then_some(Unranked::ChosenSeed));
    game.labels.daily = matches!(origin, Origin::Daily).then_some(today);
    game
}

/// A Career with nothing to choose first.
pub fn new_career(settings: &Settings) -> Game {
    new_game(Origin::Fresh, usual_name(settings), Rules::career())
}

/// The game to continue. One left longer ago than a few saves is found under Load.
pub fn latest_unfinished(home: &Home) -> Option<(Slot, Summary)> {
    const SLOTS_LOOKED_AT: usize = 8;
    let unfinished =
        |slot: Slot| slot.summary().ok().filter(|summary| !summary.over).map(|summary| (slot, summary));
    home.slots().into_iter().take(SLOTS_LOOKED_AT).find_map(unfinished)
}

/// How far a game has come, its worth and its place. Money does not rank a Career, so that has no worth,
/// and no place before its first match.
pub fn describe(summary: &Summary, text: &Text) -> [String; 3] {
    if let Some(career) = summary.career {
        let place = (career.won > 0 || career.lost > 0).then(|| text.ordinal(summary.rank));
        return [career_progress(summary, career, text), String::new(), place.unwrap_or_default()];
    }
    let progress = if summary.over {
        say!(text, "save-finished")
    } else {
        say!(text, "header-day", day = summary.day, days = summary.days)
    };
    [progress, text.money_whole(summary.worth), text.ordinal(summary.rank)]
}

fn career_progress(summary: &Summary, career: CareerSummary, text: &Text) -> String {
    let stage = match career.stage {
        _ if summary.over => say!(text, "save-finished"),
        Stage::Night(day) => say!(text, "save-career-day", day = day),
        Stage::SemiFinals => say!(text, "save-career-semi-finals"),
        Stage::Final => say!(text, "save-career-final"),
    };
    say!(text, "save-career", stage = stage, won = career.won, lost = career.lost)
}

pub fn describe_in_a_line(summary: &Summary, text: &Text) -> String {
    let parts: Vec<String> = describe(summary, text).into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(", ")
}

impl Session {
    /// Begins to save a game that has no file yet: at `path`, else in a fresh slot.
    pub fn begin(home: &Home, path: Option<&Path>, mut game: Game) -> Result<Self, StoreError> {
        // A slot that looks free may be that of a game which has not yet made its first write.
        let is_taken =
            |error: &StoreError| matches!(error.kind(), StoreErrorKind::Locked | StoreErrorKind::Exists);
        let in_a_slot = || {
            let mut tries = home.fresh_slots().map(|slot| Autosave::reserve(&slot, &game));
            tries.find(|created| !created.as_ref().is_err_and(is_taken)).expect("the slots never run out")
        };
        let mut autosave = path.map_or_else(in_a_slot, |path| Autosave::reserve(path, &game))?;
        if let Some(date) = game.labels.daily.clone() {
            // A try that cannot be noted cannot be known to be the first.
            let is_first = Fame::start_daily(home, date).unwrap_or(false);
            game.labels.unranked.extend((!is_first).then_some(Unranked::RepeatedDaily));
        }
        autosave.request(&game);
        Ok(Self::new(home, game, autosave))
    }

    /// Continues a save, and says whether it had to come from its backup.
    pub fn resume(home: &Home, path: &Path) -> Result<(Self, bool), StoreError> {
        let (opened, autosave) = Autosave::open_whole(path)?;
        Ok((Self::new(home, opened.game, autosave), opened.recovery.is_some()))
    }
}
