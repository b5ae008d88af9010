//! A Career's rules file, apart from its gadgets.

use super::setup::*;
use crate::domain::ids::{Level, Tier};

fn key_at_fault(file: &str) -> String {
    file.parse::<Rules>().unwrap_err().key
}

fn divisions(extra_slots: [u32; 2], scale: u32) -> String {
    let [low, high] = extra_slots;
    format!(
        "career.ladder.divisions = [
            {{ id = 'low', name = 'Low', scale = 1, extra_slots = {low}, gadgets = 0 }},
            {{ id = 'high', name = 'High', scale = {scale}, extra_slots = {high}, gadgets = 0 }},
        ]\n"
    )
}

#[test]
fn a_coin_that_is_only_named_is_the_careers_own() {
    let built_in = Rules::career();
    let named = Vec::from_iter(built_in.coins.iter().map(|coin| format!("{{ symbol = '{}' }}", coin.symbol)));
    assert_eq!(v::<Rules>(&format!("career = {{}}\ncoins = [{}]", named.join(", "))).coins, built_in.coins);
}

#[test]
fn a_change_to_a_twist_keeps_its_other_rules() {
    let ring_of = |rules: &Rules| {
        let season = rules.for_season(Level(1), Tier(1), Some(v("nitro"))).unwrap();
        (career_of(&season).ring.boosts, career_of(&season).ring.boost)
    };
    let changed: Rules = v("[[career.ladder.twists]]\nid = 'nitro'\nrules.career.ring.boost = 4");
    assert_eq!(ring_of(&changed), (ring_of(&Rules::career()).0, v("4")));
}

#[test]
fn a_ladder_may_not_take_slots_away_on_the_way_up() {
    assert!(divisions([1, 1], 2).parse::<Rules>().is_ok());
    assert_eq!(key_at_fault(&divisions([1, 0], 2)), "career.ladder.divisions");
}

#[test]
fn a_level_is_tried_in_the_largest_division_too() {
    let levels = "career.ladder.twists = []
        career.ladder.levels = [{ description = '' }, { description = '', rules.career.book.cap = 600000000 }]";
    assert!((divisions([0, 0], 1) + levels).parse::<Rules>().is_ok());
    assert_eq!(
        key_at_fault(&(divisions([0, 0], 4) + levels)),
        "career.ladder.levels[1].rules.career.book.cap"
    );
}

#[test]
fn a_table_may_not_be_written_as_a_list() {
    assert_eq!(key_at_fault("career.book = [6, 1200]"), "career.book");
}

#[test]
fn a_sum_of_the_town_that_a_division_scales_too_far_is_blamed_itself() {
    let file = divisions([0, 0], 4) + "career.town.fusing_price = 600000000";
    assert_eq!(key_at_fault(&file), "career.town.fusing_price");
}
