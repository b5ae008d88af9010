//! Gadgets, sets, recipes, traits and house rules. Expected values are worked out from `docs/modding.md`.

mod built_in;
mod casting;
mod combining;
mod copies;
mod counters;
mod files;
mod limits;
mod recipes;
mod trial;
mod words;

use super::town::*;
use trial::{Moment, Trial};

/// Over the town's fixture.
const BUILDS: &str = "career = { slots = 4, one_of_each = true, wear_made_up_once = true, coin_lot = 100, shop = { tuning = 3, tuned_adds = 0.5, tuned_bonus = 1 } }\n";

/// The town's fixture with one of each, and no stop but this.
fn town_with(kind: &str, layer: &str) -> Scene {
    Scene::in_town_under(town_under(&[kind], &[BUILDS, layer]))
}

fn at_a(kind: &str, layer: &str) -> Scene {
    let mut scene = town_with(kind, layer);
    scene.play(visit(1));
    scene
}
