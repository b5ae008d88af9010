//! The end of a Career, won or lost.

use crate::domain::career::division::Stage;
use crate::domain::career::progress::{Progress, SeasonRecord, Sequel};
use crate::domain::career::shared_stable::SharedStable;
use crate::domain::ids::Level;
use crate::domain::rules::Ladder;
use crate::game::Game;
use crate::session::Session;
use crate::session::career::collection::Collection;
use crate::session::career::division::form_letters;
use crate::store::fame::Fame;
use crate::text::{Text, say};

const MOST_NEAR: usize = 2;

pub struct Finale {
    pub is_won: bool,
    pub verdict: String,
    /// How it was won, or why it can go no further.
    pub reason: String,
    /// The level that it opened, or why it opened none.
    pub reward: Option<String>,
    /// What its feats opened, and whether its stable will be met again.
    pub legacy: Vec<String>,
    /// Feats to go for, the nearest first.
    pub near: Vec<String>,
    /// Only their names.
    pub near_in_a_line: Option<String>,
    pub share: String,
}

impl Finale {
    /// `None` until a Career is over, and for a season among people.
    pub fn of(session: &Session, text: &Text) -> Option<Self> {
        let view = session.view();
        let (ladder, progress) =
            (&view.career()?.ladder, view.progress().filter(|one| session.is_over() && !one.is_shared())?);
        let is_won = view.sequel() == Some(Sequel::CareerWon);
        let (verdict, reason) = match (progress.is_one_season(), &session.labels().daily) {
            (true, Some(date)) => {
                (say!(text, "finale-daily", won = is_won), say!(text, "finale-tomorrow", date = *date))
            }
            _ => (say!(text, "finale-career", won = is_won), reason(is_won, ladder, progress, text)),
        };
        let open_level = || Fame::load(&session.surroundings.home).ok().map(|fame| fame.open_level());
        let reward = (is_won && !progress.is_one_season()).then(open_level).flatten();
        let reward = reward.map(|open| self::reward(ladder, progress.level, open, text));
        let finds = session.collector.finds();
        let collection = Collection::new(view.career()?, finds);
        let mut legacy = vec![collection.earned_in(session.table.lock().game.first_seed(), text)];
        if is_won && finds.last_winner().is_some_and(|last| Some(last) == SharedStable::of(&view).as_ref()) {
            legacy.push(say!(text, "finale-next-champion", top = text.division_name(ladder, progress.goal)));
        }
        let nearest = Vec::from_iter(collection.nearest().into_iter().take(MOST_NEAR));
        let near = nearest.iter().map(|standing| standing.suggest(text)).collect();
        let names = Vec::from_iter(nearest.iter().map(|standing| text.words(&standing.feat.name)));
        let near_in_a_line =
            (!names.is_empty()).then(|| say!(text, "finale-nearest", feats = text.list(&names)));
        Some(Self {
            is_won,
            verdict,
            reason,
            reward,
            legacy,
            near,
            near_in_a_line,
            share: session.result_to_share(text),
        })
    }
}

fn reason(is_won: bool, ladder: &Ladder, progress: &Progress, text: &Text) -> String {
    let (top, season) = (text.division_name(ladder, progress.goal), progress.season().0);
    match progress.last_season.0.saturating_sub(season) {
        _ if is_won => say!(text, "finale-won", top = top, season = season),
        0 => say!(text, "finale-out-of-seasons", top = top),
        left => say!(text, "finale-too-far", top = top, left = left),
    }
}

fn reward(ladder: &Ladder, level: Level, open: Level, text: &Text) -> String {
    let next = Level(level.0 + 1);
    if level >= ladder.top_level() {
        say!(text, "finale-top-level")
    } else if open >= next {
        say!(text, "finale-level-open", level = next.0, handicap = text.level_line(ladder, next))
    } else {
        say!(text, "finale-no-level")
    }
}

/// A finished Career's result, and a line for each of its seasons. `None` for a season on its own, or among people.
pub fn share_lines(game: &Game, text: &Text) -> Option<Vec<String>> {
    let view = game.current_view();
    let (ladder, progress) = (&view.career()?.ladder, view.progress().filter(|one| !one.is_shared())?);
    let is_won = view.sequel() == Some(Sequel::CareerWon);
    let stable = ladder.stable(progress.stable).map(|stable| text.named(stable.name.as_str()));
    let mut heading = match &game.labels.daily {
        Some(date) => say!(text, "share-daily", date = *date, won = is_won),
        None => say!(
            text,
            "share-whole-career",
            level = progress.level.0,
            stable = stable.unwrap_or_default(),
            won = is_won,
            season = progress.season().0
        ),
    };
    if !game.labels.unranked.is_empty() {
        heading += &format!(" ({})", say!(text, "fame-unranked"));
    }
    let last = game.world().season_record(game.seed())?;
    let seasons = progress.past.iter().chain([&last]).filter_map(|season| season_line(season, ladder, text));
    Some([heading].into_iter().chain(seasons).collect())
}

/// `Lightweight: WWLWWWL WL, 2nd, promoted`. The playoffs stand apart.
fn season_line(season: &SeasonRecord, ladder: &Ladder, text: &Text) -> Option<String> {
    let (place, own) = (1..).zip(&season.placings).find(|(_, placing)| placing.rival.is_none())?;
    let letters = |of_nights: bool| {
        let results =
            season.results.iter().filter(|result| matches!(result.stage, Stage::Night(_)) == of_nights);
        form_letters(own.player, results, text).concat()
    };
    let form = format!("{} {}", letters(true), letters(false));
    let mut parts = vec![form.trim_end().to_owned()];
    parts.push(if place == 1 { say!(text, "share-title") } else { text.ordinal(place) });
    parts.extend(own.is_promoted.then(|| say!(text, "share-promoted")));
    Some(format!("{}: {}", text.division_name(ladder, season.tier), parts.join(", ")))
}

#[cfg(test)]
mod tests;
