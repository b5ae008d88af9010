//! Gadgets as data: the built-in list, and those of a player's own rules file.

use super::setup::*;
use crate::domain::rules::{Gadget, RulesError, Target};

/// Whether it is one bonus or multiplier for its own robot, on conditions alone.
fn is_plain(gadget: &Gadget) -> bool {
    matches!(&gadget.clauses[..], [one] if one.effect.is_sized_power() && one.to == Target::Itself && one.per.is_none())
}

#[test]
fn there_are_at_least_90_gadgets_to_draw_of_which_at_most_half_are_plain_and_20_recipes() {
    let rules = Rules::career();
    let career = career_of(&rules);
    let drawn = Vec::from_iter(career.gadgets.iter().filter(|gadget| career.weight_of(gadget) > 0));
    assert!(drawn.len() >= 90 && 2 * drawn.iter().filter(|gadget| is_plain(gadget)).count() <= drawn.len());
    assert!(career.recipes.len() >= 20 && career.house_rules.len() >= 12);
    assert!(rules.robots.makers.iter().all(|maker| career.trait_of(maker.name).is_some()));
}

/// A rules file with one new gadget, which has these keys beside the ones that every gadget needs.
fn with_gadget(keys: &str) -> Result<Rules, RulesError> {
    let usual = "id = 'mine', name = 'Mine', icon = 'm', family = 'order', rarity = 'rare'";
    format!("career.gadgets = [{{ {usual}, {keys} }}]").parse()
}

#[test]
fn a_bad_gadget_is_refused_under_its_place_in_the_file() {
    for (keys, key, problem) in [
        ("works = 'both', when = 'raining', effect = 'times', size = 2", "when", "raining"),
        ("works = 'both', effect = 'explode'", "effect", "explode"),
        ("works = 'both', effect = 'times', size = 2, per = 'wear'", "per", "has no bound"),
        ("works = 'both', effect = 'times', size = 2, per = 'wear', most = 11", "most", "10"),
        ("works = 'both', effect = 'times', size = 2, most = 3", "most", "only with `per`"),
        ("works = 'both', effect = 'times'", "effect", "needs a `size`"),
        ("works = 'both', effect = 'times', size = 0.05", "size", "from 0.1"),
        ("works = 'night', effect = 'extra-boosts', size = 1.5", "size", "whole number"),
        ("works = 'both', effect = 'jam', size = 2", "size", "leave it out"),
        ("works = 'both', when = 'worn', effect = 'jam'", "when", "needs `at`"),
        ("works = 'both', when = 'underdog', effect = 'jam'", "when", "only with effect"),
        ("works = 'both', when = 'coin-up', coin = 'XYZ', effect = 'jam'", "coin", "no coin has the symbol"),
        ("works = 'day', when = 'boosted', effect = 'times', size = 2", "works", "must be \"night\""),
        ("works = 'night', effect = 'crew', size = 2", "works", "must be \"day\""),
    ] {
        let error = with_gadget(keys).unwrap_err();
        assert_eq!(error.key, format!("career.gadgets[0].{key}"), "{keys}");
        assert!(error.problem.contains(problem), "{keys}: {error}");
    }
}

#[test]
fn a_new_gadget_joins_the_built_in_ones_and_works() {
    let modded = with_gadget("works = 'night', when = 'first-round', effect = 'times', size = 7").unwrap();
    let (new, built_in) = career_of(&modded).gadgets.split_last().unwrap();
    assert_eq!(built_in, career_of(&Rules::career()).gadgets);

    let mut scene = Scene::at_dawn("");
    career_mut(&mut scene.rules).gadgets.push(new.clone());
    scene.equip(scene.own(0), &["mine"]);
    assert_eq!(scene.night_matchup(plain(0), plain(0)).edges()[0], v("7"));
}

#[test]
fn a_built_in_gadget_is_changed_or_removed_by_its_id() {
    let mut expected = career_of(&Rules::career()).gadgets.clone();
    let removed = expected.remove(0).id;
    expected[0].name = v("Renamed");
    let changed = expected[0].id;
    let file = format!(
        "career.gadgets = [{{ id = '{changed}', name = 'Renamed' }}, {{ id = '{removed}', removed = true }}]"
    );
    assert_eq!(career_of(&v(&file)).gadgets, expected);
}

#[test]
fn a_gadget_that_new_rules_drop_does_nothing_and_can_be_cleared_away() {
    let mut scene = Scene::at_refit("");
    let (robot, gadget) = (scene.own(0), v("double"));
    scene.equip(robot, &["double"]);
    scene.adopt(career_rules("career.gadgets = []")).unwrap();
    assert_eq!(scene.clone().night_matchup(plain(0), plain(0)).edges(), [Rate::ONE; 2]);
    scene.play(Command::RemoveGadget { robot, gadget });
    scene.play(Command::SellGadget { gadget });
    assert_eq!((scene.locker(), scene.me().cash), (vec![], v("10000")));
}
