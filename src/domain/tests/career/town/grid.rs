//! The refit's grid, and the states of gadgets.

use super::*;
use crate::domain::career::grid::GadgetState::{self, Idle, Jammed, Live, Waiting};

const MORE: &str = "career.gadgets = [
    { id = 'double', name = 'A', icon = 'a', family = 'order', rarity = 'common', works = 'both', effect = 'times', size = 2 },
    { id = 'opener', name = 'B', icon = 'b', family = 'order', rarity = 'common', works = 'night', when = 'first-round', effect = 'times', size = 3 },
    { id = 'late', name = 'C', icon = 'c', family = 'order', rarity = 'common', works = 'night', when = 'last-standing', effect = 'times', size = 2 },
    { id = 'streak', name = 'D', icon = 'd', family = 'order', rarity = 'common', works = 'night', effect = 'times', size = 2, per = 'rounds-tonight', most = 4 },
    { id = 'relay', name = 'E', icon = 'e', family = 'order', rarity = 'common', works = 'night', effect = 'relay', size = 2 },
    { id = 'grudge', name = 'F', icon = 'f', family = 'order', rarity = 'common', works = 'both', when = 'underdog', effect = 'times', size = 2 },
    { id = 'rattle', name = 'G', icon = 'g', family = 'order', rarity = 'common', works = 'both', when = 'worn', at = 50, effect = 'times', size = 2 },
    { id = 'daily', name = 'H', icon = 'h', family = 'order', rarity = 'common', works = 'day', effect = 'times', size = 2 },
    { id = 'tank', name = 'I', icon = 'i', family = 'order', rarity = 'common', works = 'night', effect = 'extra-boosts', size = 1 },
    { id = 'jam', name = 'J', icon = 'j', family = 'order', rarity = 'common', works = 'both', effect = 'jam' },
]";

fn state_of(gadget: &str, scene: &mut Scene) -> (GadgetState, Vec<RobotId>) {
    scene.equip(scene.own(0), &[gadget]);
    let fitted = scene.view().grid().unwrap().gadget(scene.own(0), v(gadget)).unwrap().clone();
    (fitted.state, fitted.against)
}

#[test]
fn each_cell_is_the_chance_of_the_first_round_without_boosts() {
    let mut scene = Scene::in_the_evening(MORE);
    scene.equip(scene.own(1), &["opener", "late"]);
    scene.arm(Weapon::Spinner, Weapon::Flipper);
    let grid = scene.view().grid().unwrap();
    // Two draws of three: at two thirds each, 20 in 27; at three quarters, 27 in 32.
    let (even, twice, thrice) = (500_000_000, 740_740_741, 843_750_000);
    for (place, expected) in [[twice, even, even], [thrice; 3], [even; 3]].into_iter().enumerate() {
        for (other, expected) in expected.into_iter().enumerate() {
            let chance = grid.row(scene.own(place)).unwrap().chances[other];
            assert_near(chance.0, expected, 5, "a cell");
            assert_eq!(grid.row(scene.theirs(other)).unwrap().chances[place], chance.complement());
        }
    }
}

#[test]
fn a_gadget_is_live_waits_for_its_moment_or_is_idle() {
    let mut scene = Scene::in_the_evening(MORE);
    let by_state = [
        (Live, ["double", "opener", "tank"]),
        (Waiting, ["late", "streak", "relay"]),
        (Idle, ["grudge", "rattle", "daily"]),
    ];
    for (state, gadgets) in by_state {
        for gadget in gadgets {
            assert_eq!(state_of(gadget, &mut scene).0, state, "{gadget}");
        }
    }
}

#[test]
fn a_gadget_is_live_against_only_those_who_meet_its_condition_and_do_not_jam_it() {
    let mut scene = Scene::in_the_evening(MORE);
    let theirs = [0, 1, 2].map(|place| scene.theirs(place));
    scene.edit(theirs[1]).power = v("41");
    assert_eq!(state_of("grudge", &mut scene), (Live, vec![theirs[1]]));

    scene.equip(theirs[0], &["jam"]);
    scene.equip(theirs[1], &["jam"]);
    assert_eq!(state_of("double", &mut scene), (Live, vec![theirs[2]]));
    scene.equip(theirs[2], &["jam"]);
    assert_eq!(state_of("double", &mut scene), (Jammed, vec![]));
}

#[test]
fn the_grid_for_a_change_is_the_grid_after_it() {
    let mut scene = Scene::in_the_evening(MORE);
    scene.stock_locker(&["tank", "double"]);
    for change in [fit(scene.own(2), "tank"), fit(scene.own(2), "double")] {
        let (before, foreseen) =
            (scene.view().grid(), scene.view().grid_for(&scene.view().me_after(&change).unwrap()));
        scene.play(change);
        assert!(scene.view().grid() == foreseen && foreseen != before);
    }
    assert_eq!(scene.view().grid().unwrap().boosts, [3, 2]);
}
