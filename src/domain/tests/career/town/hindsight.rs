//! The coach's search for the refit that was missed.

use super::*;
use crate::domain::career::hindsight::Hindsight;

fn hindsight(mut scene: Scene) -> Hindsight {
    scene.go_to(Decision::Match);
    scene.view().hindsight().unwrap()
}

const ONE_ROUND: &str = "start.robots = [40]\ncareer.ring.boosts = 0";

#[test]
fn a_spare_that_was_left_out_is_named_with_the_chance_that_it_would_have_given() {
    let mut scene = Scene::in_the_evening(ONE_ROUND);
    scene.stock_locker(&["rattle", "double"]);
    assert_eq!(scene.view().hindsight(), None, "there is no advice before the match");
    let change = fit(scene.own(0), "double");
    let Hindsight { opening, tried, better } = hindsight(scene);
    let (command, chance) = better.unwrap();
    assert_eq!((opening, tried, command), (v("50%"), 2, change));
    // Two draws of three at two thirds each: 20 in 27.
    assert_near(chance.0, 740_740_741, 5, "the chance");
}

#[test]
fn nothing_is_named_if_nothing_was_better_by_a_point() {
    let mut scene = Scene::in_the_evening(ONE_ROUND);
    scene.equip(scene.own(0), &["double"]);
    scene.stock_locker(&["rattle"]);
    let found = hindsight(scene);
    // The spare beside it, the spare in its place, and taking it off.
    assert_eq!((found.tried, found.better), (3, None));
}

#[test]
fn it_finds_the_best_of_all_that_the_refit_would_have_carried_out() {
    for (gadgets, spares) in [
        ([&["rattle", "wrap"][..], &["grudge"], &[], &["double"]], &["show"][..]),
        ([&["show", "double"], &["jam", "tank"], &["kit", "arm"], &[]], &["tape", "double"]),
        ([&[], &[], &["double"], &["double", "tank"]], &[]),
    ] {
        let mut scene = Scene::in_the_evening("start.robots = [42, 30, 20, 19]");
        gadgets.iter().enumerate().for_each(|(place, fitted)| scene.equip(scene.own(place), fitted));
        scene.equip(scene.theirs(0), &["jam"]);
        scene.stock_locker(spares);
        let played_out = |change: &Command| {
            let mut changed = scene.clone();
            changed.play(change.clone());
            changed.go_to(Decision::Match);
            changed.view().coach().unwrap().opening
        };
        let best_option = scene.view().options().iter().map(played_out).max().unwrap();
        let (change, chance) = hindsight(scene.clone()).better.unwrap();
        assert!(played_out(&change) == chance && chance >= best_option, "{change:?}");
    }
}

#[test]
fn a_pinned_stable_is_told_only_of_what_could_have_filled_an_empty_slot() {
    for is_pinned in [false, true] {
        let mut scene = Scene::in_the_evening(ONE_ROUND);
        scene.equip(scene.own(0), &["rattle", "wrap"]);
        scene.stock_locker(&["double"]);
        scene.world.players[RIVAL.index()].stable.tonight.pins_its_rival = is_pinned;
        let found = hindsight(scene);
        assert_eq!((found.tried == 0, found.better.is_none()), (is_pinned, is_pinned));
    }
}
