//! Lays what this process changed over what the file holds now.

use super::{PlayTime, Settings};
use crate::domain::limits::Caps;

/// `mine` is what this process has made of `base`, and `stored` is what others have.
pub fn settings(base: &Settings, mine: &Settings, stored: &Settings) -> Settings {
    macro_rules! pick {
        ($($field:ident).+) => {
            if mine.$($field).+ == base.$($field).+ { &stored.$($field).+ } else { &mine.$($field).+ }.to_owned()
        };
    }
    let forgotten = &base.learned - &mine.learned;
    let newly_learned = &mine.learned - &base.learned;
    Settings {
        name: pick!(name),
        difficulty: pick!(difficulty),
        language: pick!(language),
        theme: pick!(theme),
        sixteen_colours: pick!(sixteen_colours),
        ascii: pick!(ascii),
        motion: pick!(motion),
        mouse: pick!(mouse),
        hints: pick!(hints),
        aids: pick!(aids),
        learned: &(&stored.learned - &forgotten) | &newly_learned,
        limits: Caps {
            stake: pick!(limits.stake),
            daily_loss: pick!(limits.daily_loss),
            daily_coins: pick!(limits.daily_coins),
        },
        play_time: PlayTime {
            minutes: pick!(play_time.minutes),
            break_every_minutes: pick!(play_time.break_every_minutes),
            ..count_of_the_day(&base.play_time, &mine.play_time, &stored.play_time)
        },
        keys: pick!(keys),
        baseline: Default::default(),
    }
}

/// Two windows' seconds add up, and the lower of their caps holds for the day.
fn count_of_the_day(base: &PlayTime, mine: &PlayTime, stored: &PlayTime) -> PlayTime {
    let is_a_new_day = mine.date != base.date;
    if stored.date != mine.date {
        return if is_a_new_day { mine.clone() } else { stored.clone() };
    }
    let already_stored = if is_a_new_day { 0 } else { base.seconds_played };
    let added = mine.seconds_played.saturating_sub(already_stored);
    let my_cap = (is_a_new_day || mine.minutes_today != base.minutes_today).then_some(mine.minutes_today);
    let caps = my_cap.into_iter().chain([stored.minutes_today]);
    PlayTime {
        minutes_today: caps.filter(|&cap| cap > 0).min().unwrap_or(0),
        seconds_played: stored.seconds_played.saturating_add(added),
        ..stored.clone()
    }
}
