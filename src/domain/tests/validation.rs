//! Laying rules over the built-in ones, and refusing those out of range.

use super::scene::*;
use crate::domain::rules::Preset;

#[test]
fn a_bad_coin_is_named() {
    for (coins, key, problem) in [
        ("{ symbol = 'OMN', floor = 70, ceiling = 60 }", "coins[0].floor", "above the ceiling of 60.00"),
        ("{ symbol = 'OMN', floor = 5, ceiling = 60 }", "coins[0].opens_at", "from 5.00 to 60.00"),
        ("{ symbol = 'OMN', floor = 1, ceiling = 3 }", "coins[0].opens_at", "from 1.00 to 3.00"),
        ("{ symbol = 'OMN', floor = 0 }", "coins[0].floor", "from 0.01"),
        ("{ symbol = 'OMN', depth = -1 }", "coins[0].depth", "is -1.00"),
        ("{ symbol = 'OMN' }, { symbol = 'OMN' }", "coins[1].symbol", "listed twice"),
    ] {
        let error = try_rules(&format!("coins = [{coins}]")).unwrap_err();
        assert_eq!(error.key, key);
        assert!(error.problem.contains(problem) && error.problem.contains("OMN"), "{error}");
    }
}

#[test]
fn a_bad_value_is_refused_under_its_key() {
    for (layer, key) in [
        ("rivals.count = 201", "rivals.count"),
        ("rivals.count = -1", "rivals.count"),
        ("clock.tick_seconds = 0", "clock.tick_seconds"),
        ("clock.ticks_per_day = 0", "clock.ticks_per_day"),
        ("clock.ticks_per_day = 12", "tournaments[3].opens_at_tick"),
        ("start.robots = [1, -1]", "start.robots[1]"),
        ("robots.makers = []", "robots.makers"),
        ("robots.names = []", "robots.names"),
        ("fight.min_bet = 0", "fight.min_bet"),
        ("sale.discount.min = '11%'", "sale.discount.max"),
        ("yard.shelf = 0", "yard.shelf"),
        ("market.fee = 1", "market.fee"),
        ("market.feee = 0", "market.feee"),
        ("market.history = 0", "market.history"),
        ("market.wallet = 'cloud'", "market.wallet"),
        ("news.gap_ticks.min = 0", "news.gap_ticks.min"),
        ("coin_defaults = 3", "coin_defaults"),
        ("upgrades = [{ id = 'x', name = 'X', price = 1 }]", "upgrades[0].id"),
        ("tournaments = [{ id = 'x', days = [2, 1] }]", "tournaments[0].days"),
        ("tournaments = [{ id = 'x', min_score = -1 }]", "tournaments[0].min_score"),
        ("tournaments = [{ id = 'x', min_score = 1_000_000_000_000 }]", "tournaments[0].min_score"),
        ("tournaments = [{ id = 'x', best = 0 }]", "tournaments[0].best"),
        ("tournaments = [{ id = 'x', coefficients.bonus = 0.51 }]", "tournaments[0].coefficients.bonus"),
        ("tournaments = [{ id = 'x', coefficients.ticket = -0.1 }]", "tournaments[0].coefficients.ticket"),
        ("tournaments = [{ id = 'x' }, { id = 'x' }]", "tournaments[1].id"),
        ("tournaments = [{ id = 'teams' }]", "tournaments[0].follows"),
        ("tournaments = [{ id = 'cup', follows = 'cup' }]", "tournaments[0].follows"),
    ] {
        assert_eq!(try_rules(layer).map(drop).map_err(|error| error.key), Err(key.into()), "{layer}");
    }
}

#[test]
fn tables_merge_and_lists_replace() {
    let rules = rules(
        "market.order.min = 5
        coin_defaults.depth = 77
        coins = [{ symbol = 'BAY', depth = 0 }, { symbol = 'NEW', opens_at = 2, floor = 1, ceiling = 3 }]",
    );
    assert_eq!((rules.market.order.min, rules.market.order.max), (v("5"), v("250000")));
    let coins: Vec<_> =
        rules.coins.iter().map(|coin| (coin.name.as_str(), coin.opens_at, coin.depth)).collect();
    assert_eq!(coins, [("Bayview", v("180"), v("0")), ("NEW", v("2"), v("77"))]);
}

#[test]
fn the_sandbox_is_endless_and_live() {
    let sandbox = Rules::layered([Preset::Sandbox.layer()]).unwrap();
    assert_eq!((sandbox.season_end(), sandbox.clock.live, sandbox.clock.catch_up_days), (None, true, 7));
}

#[test]
fn difficulty_alone_is_no_mod() {
    let is_modded = |layer| Rules::layered([v(layer)]).unwrap().is_modded();
    assert_eq!(["", "rivals.difficulty = 'hard'", "market.fee = 0"].map(is_modded), [false, false, true]);
}
