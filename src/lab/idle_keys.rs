//! Keys that a Career's day once read, and that the town does not.

use super::warning::Warning;
use crate::domain::career::town::MOST_ROWS;
use crate::domain::ids::{Level, Tier};
use crate::domain::rules::Rules;

const NO_TIME: &str = "no job takes time, and a stop's `choices` limit what is done in a visit";
const NEW_LOTS: &str = "each map that has a yard brings `yard.shelf` new robots";

pub fn warnings(rules: &Rules) -> Vec<Warning> {
    let Some(career) = &rules.career else { return Vec::new() };
    let own = changes(rules, Rules::built_in_career());
    let mut warnings = Vec::from_iter(own.into_iter().map(|(key, why)| warning(key, why)));
    if rules.clock.ticks_per_day > MOST_ROWS {
        warnings.push(Warning::dead_end(
            "clock.ticks_per_day",
            format!(
                "a Career's day is at most {MOST_ROWS} stops, so more ticks only move the coins more often. Leave it \
                 out, or raise the stops' `choices`."
            ),
        ));
    }

    let season = |level, twist| rules.for_season(Level(level), Tier(1), twist).ok();
    let mut blame = |layer: String, with: Option<Rules>, without: Option<&Rules>| {
        let changed = with.zip(without).map(|(with, without)| changes(&with, without)).unwrap_or_default();
        warnings.extend(changed.into_iter().map(|(key, why)| warning(format!("{layer}.rules.{key}"), why)));
    };
    for level in 1..=career.ladder.top_level().0 {
        let below = season(level - 1, None);
        blame(format!("career.ladder.levels[{}]", level - 1), season(level, None), below.as_ref());
    }
    let plain = season(1, None);
    for id in career.ladder.twists.iter().map(|twist| twist.id) {
        blame(format!("career.ladder.twists[{id}]"), season(1, Some(id)), plain.as_ref());
    }
    warnings
}

fn warning(key: String, why: &str) -> Warning {
    Warning::dead_end(key, format!("it does nothing in a Career, where {why}. Leave it out."))
}

/// The idle keys in which these rules differ from those, and why each is idle.
fn changes(rules: &Rules, before: &Rules) -> Vec<(String, &'static str)> {
    macro_rules! compared {
        ($($($key:ident).+ => $why:expr,)*) => {
            [$(([$(stringify!($key)),+].join("."), rules.$($key).+ != before.$($key).+, $why),)*]
        };
    }
    let mut keys = Vec::from(compared! {
        fight.seconds => NO_TIME,
        sale.seconds => NO_TIME,
        yard.seconds => NO_TIME,
        workshop.repair_seconds => NO_TIME,
        workshop.upgrade_seconds => NO_TIME,
        yard.opening_stock => NEW_LOTS,
        yard.arrivals => NEW_LOTS,
        yard.power.max => "the yard's robots have `career.town.lot_power`",
        yard.buy_back => "a robot that is sold leaves town",
        news.tip_price => "the exchange tells of the next story for nothing",
        sponsor.bouts => "by day only the house's robots are fought, and sponsors offer `career.town.contracts`",
    });
    // One warning is enough for a table of defaults, which sets it on every tournament.
    let is_timed_anew = rules.tournaments.iter().any(|tournament| {
        let namesake =
            before.tournament(tournament.id).or_else(|| Rules::built_in().tournament(tournament.id));
        namesake
            .or(before.tournaments.first())
            .is_some_and(|one| one.fight_seconds != tournament.fight_seconds)
    });
    keys.push(("tournaments.fight_seconds".to_owned(), is_timed_anew, NO_TIME));
    keys.into_iter().filter(|&(_, differs, _)| differs).map(|(key, _, why)| (key, why)).collect()
}
