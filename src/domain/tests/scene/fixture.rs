//! The rules under which tests play.

use super::v;
use crate::domain::rules::{CoinRules, Rules, RulesError, TournamentRules};

/// The fixture's tournaments: the built-in formats, with one set of fees, prizes, guards and cards.
fn tournament_layer() -> String {
    let shared = "min_condition = 20, min_attempts = 5, fee = 300, prizes = [6000, 4000], \
        prize_coin = 'BAY', prize_coin_share = 0, \
        guards = { daily_cap = 0, per_opponent = 0, run = 0, cooldown_seconds = 0 }, \
        card = { base = 25, per_day = 5, steps = [1, 1.5, 2, 4], spread = 0, replace_every_ticks = 0 }";
    let entries = [
        "id = 'league', days = [2, 4, 6], fight_seconds = 150",
        "id = 'teams'",
        "id = 'cup', days = [1, 7], fight_seconds = 150",
        "id = 'sprint', days = [3, 7], fight_seconds = 75, opens_at_tick = 12",
        "id = 'showcase', days = [3], fight_seconds = 150, attempts = 5",
        "id = 'gauntlet', days = [5], fight_seconds = 150, attempts = 12, best = 5, \
            weights = { points = 1, quests = 100, variety = 1 }",
    ];
    format!("tournaments = [{}]", entries.map(|entry| format!("{{ {entry}, {shared} }}")).join(", "))
}

pub fn try_rules(layer: &str) -> Result<Rules, RulesError> {
    Rules::layered([include_str!("fixture.toml"), &tournament_layer(), layer].map(v))
}

/// The fixture, with some TOML laid over it.
#[track_caller]
pub fn rules(layer: &str) -> Rules {
    try_rules(layer).expect("a test's rules are valid")
}

pub fn tournament_in<'a>(rules: &'a mut Rules, id: &str) -> &'a mut TournamentRules {
    rules.tournaments.iter_mut().find(|one| one.id.as_str() == id).expect("a listed tournament")
}

pub fn coin_in<'a>(rules: &'a mut Rules, symbol: &str) -> &'a mut CoinRules {
    rules.coins.iter_mut().find(|one| one.symbol.as_str() == symbol).expect("a listed coin")
}
