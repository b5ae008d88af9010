//! What a gadget goes with.

use super::*;
use crate::domain::career::partners::Partners;

fn partners(gadget: &str, scene: &Scene) -> Partners {
    let career = career_of(&scene.rules);
    career.gadget(v(gadget)).unwrap().partners(scene.me(), career)
}

#[test]
fn gadgets_go_together_if_they_thrive_on_the_same_thing_whether_fitted_or_spare() {
    let mut scene = Scene::in_town(&["exchange"], "");
    scene.equip(scene.own(0), &["double", "scars"]);
    scene.stock_locker(&["tape", "rattle", "scars", "tank"]);
    assert_eq!(partners("rattle", &scene).gadgets, [v("scars"), v("tape")]);
    assert_eq!(partners("double", &scene), Partners::default());
}

#[test]
fn a_mods_gadget_goes_with_the_one_that_feeds_it_and_that_one_with_it() {
    let gadgets = "career.gadgets = [
        { id = 'cell', name = 'A', icon = 'a', family = 'boost', rarity = 'common', works = 'night', effect = 'recharge' },
        { id = 'fan', name = 'B', icon = 'b', family = 'order', rarity = 'common', works = 'night', effect = 'times', size = 2, per = 'boosts-spent', most = 4 },
        { id = 'tank', name = 'C', icon = 'c', family = 'boost', rarity = 'common', works = 'night', effect = 'extra-boosts', size = 1 },
    ]";
    let mut scene = Scene::in_town(&["exchange"], gadgets);
    scene.stock_locker(&["cell", "fan", "tank"]);
    assert_eq!(partners("fan", &scene).gadgets, [v("cell"), v("tank")]);
    assert_eq!(partners("cell", &scene).gadgets, [v("fan")]);
}

#[test]
fn a_robot_is_a_partner_if_it_meets_the_condition_or_has_something_to_count() {
    let mut scene = Scene::in_town(&["exchange"], "");
    assert_eq!(["rattle", "scars", "grudge"].map(|gadget| partners(gadget, &scene).robots.len()), [0; 3]);
    let (scratched, battered) = (scene.own(0), scene.own(2));
    scene.edit(scratched).wear = v("10");
    scene.edit(battered).wear = v("51");
    assert_eq!(partners("rattle", &scene).robots, [battered]);
    assert_eq!(partners("scars", &scene).robots, [scratched, battered]);
    assert_eq!(partners("grudge", &scene).robots, [battered]);
}
