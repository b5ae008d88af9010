//! The library as another program uses it: through its public API alone.

#[allow(dead_code, reason = "these tests need only a few of the helpers")]
#[path = "../common/mod.rs"]
mod common;

mod active_player;
mod builds;
mod career;
mod coins;
mod own_dice;
mod privacy;
mod reading;
mod rules_market;
mod rules_robots;
mod rules_tournaments;
mod scene;
mod seats;
mod town;
mod town_privacy;
