//! Starting a game, and marking what keeps it out of the ranking.

use std::path::Path;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::career::{fame, seasons};
use super::{Session, Surroundings};
use crate::domain::career::casting::{CareerError, CareerOptions, first_season_after, playable};
use crate::domain::career::division::Stage;
use crate::domain::career::exhibition::Side;
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::{Level, Name, Seed, Tier};
use crate::domain::rules::Rules;
use crate::game::Game;
use crate::game::labels::{Labels, Unranked};
use crate::game::ranking::daily_seed;
use crate::rivals::Strategy;
use crate::store::fame::Fame;
use crate::store::finds::Finds;
use crate::store::settings::Settings;
use crate::store::{Autosave, CareerSummary, Home, Slot, StoreError, StoreErrorKind, Summary, Warning};
use crate::text::{Text, say};

/// Where a new game's seed comes from.
#[derive(Debug, Clone)]
pub enum Origin {
    Fresh,
    Chosen(Seed),
    /// The challenge of this date.
    Daily(Name),
}

/// What can be played as today's challenge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Challenge {
    Career,
    Classic,
}

impl Challenge {
    pub fn start(self, settings: &Settings, surroundings: &Surroundings) -> Result<Game, CareerError> {
        let (origin, name) = (Origin::Daily(surroundings.clock.today()), surroundings.usual_name(settings));
        match self {
            Self::Career => {
                new_career(&[], origin, name, Rules::career(), CareerOptions::default(), &surroundings.home)
            }
            Self::Classic => Ok(new_game(origin, name, Rules::default())),
        }
    }

    /// Its name, and what it holds today.
    pub fn describe(self, settings: &Settings, surroundings: &Surroundings, text: &Text) -> [String; 2] {
        match self {
            Self::Career => {
                let game = self.start(settings, surroundings).ok();
                let twist = game.as_ref().and_then(|game| seasons::twist(&game.current_view()));
                let mut sentences = vec![say!(text, "daily-career")];
                sentences.extend(twist.map(|twist| seasons::describe_twist(twist, text)));
                [say!(text, "item-career"), sentences.join(" ")]
            }
            Self::Classic => [say!(text, "item-classic"), say!(text, "daily-classic")],
        }
    }
}

pub fn fresh_seed() -> Seed {
    Seed::from(rand::make_rng::<ChaCha8Rng>().random_range(..Seed::FRESH_ONES))
}

impl Origin {
    /// Nothing is noted on disk before [`Session::begin`], so a start that is refused uses no daily try.
    fn seed_and_labels(self) -> (Seed, Labels) {
        let mut labels = Labels::default();
        let seed = match self {
            Self::Fresh => fresh_seed(),
            Self::Chosen(seed) => {
                labels.unranked.insert(Unranked::ChosenSeed);
                seed
            }
            Self::Daily(date) => daily_seed(labels.daily.insert(date)).unwrap_or_else(fresh_seed),
        };
        (seed, labels)
    }
}

fn labelled(mut game: Game, mut labels: Labels) -> Game {
    labels.unranked.append(&mut game.labels.unranked);
    game.labels = labels;
    game
}

pub fn new_game(origin: Origin, name: Name, rules: Rules) -> Game {
    let (seed, labels) = origin.seed_and_labels();
    labelled(Game::new(seed, name, rules), labels)
}

pub fn new_exhibition(origin: Origin, sides: [Side; 2], rules: &Rules) -> Result<Game, CareerError> {
    Game::exhibition(origin.seed_and_labels().0, sides, rules)
}

/// The daily challenge is the same for everyone, so it takes no options. Only a fresh seed has a player's past.
pub fn new_career(
    guests: &[SharedStable],
    origin: Origin,
    name: Name,
    rules: Rules,
    options: CareerOptions,
    home: &Home,
) -> Result<Game, CareerError> {
    // A collection that cannot be read closes nothing, since the player may have opened it all.
    let finds = matches!(origin, Origin::Fresh).then(|| Finds::load(home).ok()).flatten();
    let legacy = finds.zip(rules.career.as_deref()).map(|(finds, career)| finds.legacy(career));
    let (seed, labels) = origin.seed_and_labels();
    let options = if labels.daily.is_some() { daily_options(&seed, &rules) } else { options };
    let cast =
        first_season_after(&legacy.unwrap_or_default(), guests, seed, name, playable(rules)?, options)?;
    Ok(labelled(Game::of_first_season(cast), labels))
}

/// One season of the first division, at the second level, with the stable whose turn the seed makes it.
pub fn daily_options(seed: &Seed, rules: &Rules) -> CareerOptions {
    let Some(ladder) = rules.career.as_ref().map(|career| &career.ladder) else {
        return CareerOptions::default();
    };
    CareerOptions {
        level: Some(Level(2).min(ladder.top_level())),
        stable: Some(ladder.stables[(seed.key() % ladder.stables.len() as u64) as usize].id),
        only_division: Some(Tier(1)),
        ..CareerOptions::default()
    }
}

/// A Career with nothing to choose first.
pub fn first_career(name: Name, home: &Home) -> Game {
    let game = new_career(&[], Origin::Fresh, name, Rules::career(), CareerOptions::default(), home);
    game.expect("the built-in rules start a Career")
}

/// A season to watch: a close win by the all-rounder.
pub fn demo() -> Game {
    const SEED: u64 = 2;
    let mut game = Game::new(SEED.into(), "Ada".parse().unwrap_or_default(), Rules::default());
    while !game.is_over() {
        game.play_turn(Strategy::AllRounder).expect("a strategy's turn is never refused");
    }
    game
}

/// The game to continue.
pub fn latest_unfinished(home: &Home) -> Option<(Slot, Summary)> {
    let unfinished =
        |slot: Slot| slot.summary().ok().filter(|summary| !summary.over).map(|summary| (slot, summary));
    home.slots().into_iter().find_map(unfinished)
}

/// How far a game has come, its worth and its place. Money does not rank a Career, so that has no worth,
/// and no place before its first match.
pub fn describe(summary: &Summary, text: &Text) -> [String; 3] {
    if summary.career.is_some_and(|career| career.stage == Stage::Exhibition) {
        return [say!(text, "save-exhibition", over = summary.over), String::new(), String::new()];
    }
    if let Some(career) = summary.career {
        let place = (career.won > 0 || career.lost > 0).then(|| {
            let (place, spoken) = (text.ordinal(summary.rank), text.is_spoken());
            say!(
                text,
                "save-career-place",
                place = place,
                won = career.won,
                lost = career.lost,
                spoken = spoken
            )
        });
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
        _ if career.is_won => say!(text, "fame-career-won"),
        _ if summary.over => say!(text, "save-finished"),
        Stage::Night(day) => say!(text, "save-career-day", day = day),
        Stage::SemiFinals => say!(text, "save-career-semi-finals"),
        Stage::Final | Stage::Exhibition => say!(text, "save-career-final"),
    };
    let division = text.division_name(&fame::built_in_rules().ladder, career.tier);
    say!(text, "save-career", season = career.season.0, division = division, stage = stage)
}

/// A line of the screen has no room for a Career's place.
pub fn describe_in_a_line(summary: &Summary, text: &Text) -> String {
    let shown = if summary.career.is_some() && !text.is_spoken() { 1 } else { usize::MAX };
    let parts = describe(summary, text).into_iter().take(shown).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(", ")
}

impl Session {
    /// Begins to save a game that has no file yet: at `path`, else in a fresh slot.
    pub fn begin(
        surroundings: &Surroundings,
        path: Option<&Path>,
        mut game: Game,
    ) -> Result<Self, StoreError> {
        let home = &surroundings.home;
        home.ensure_room()?;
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
            let is_first = Fame::start_daily(home, game.rules(), date).unwrap_or(false);
            game.labels.unranked.extend((!is_first).then_some(Unranked::RepeatedDaily));
        }
        autosave.request(&game);
        Ok(Self::new(surroundings, game, autosave))
    }

    /// Continues a save, and says what was amiss with it.
    pub fn resume(surroundings: &Surroundings, path: &Path) -> Result<(Self, Vec<Warning>), StoreError> {
        surroundings.home.ensure_room()?;
        let (opened, autosave) = Autosave::open(path)?;
        Ok((Self::new(surroundings, opened.game, autosave), opened.warnings))
    }
}
