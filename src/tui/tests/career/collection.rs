//! The collection's pages, and feats as they are earned.

use super::*;
use crate::game::tests::ladder::arranged_career;
use crate::session::career::fame::built_in_rules;
use crate::store::finds::{Find, Finds};

fn playing(language: Language) -> Driver {
    let settings = Settings { hints: false, language: Some(language), ..settings() };
    let mut driver = Driver::with(settings, Some(arranged_career(true)));
    driver.read_on();
    driver
}

fn add(driver: &Driver, found: impl IntoIterator<Item = Find>) {
    let mut finds = Finds::default();
    finds.extend(found);
    finds.store(driver.home()).unwrap();
}

#[test]
fn the_collection_names_what_was_met_and_leaves_the_rest_blank() {
    let mut driver = playing(Language::English);
    let (finds, career) = (Finds::load(driver.home()).unwrap(), built_in_rules());
    let met = career.gadgets.iter().filter(|gadget| finds.has_met(gadget.id)).count();
    driver.keys("H ← ← ←").resize(140, 140).shows(&format!("{met} of {} met", career.gadgets.len()));
    let screen = driver.screen();
    assert!(met > 0 && screen.matches("???").count() == career.gadgets.len() - met);
    for gadget in &career.gadgets {
        assert_eq!(
            driver.has(&format!("{}    {} ", gadget.icon, gadget.name)),
            finds.has_met(gadget.id),
            "{screen}"
        );
    }
}

#[test]
fn a_closed_gadget_names_its_feat_until_that_is_earned() {
    let mut driver = playing(Language::English);
    let shelves = driver.text().gadget_families(built_in_rules());
    let place =
        shelves.iter().flat_map(|shelf| &shelf.1).position(|one| one.id.as_str() == "guard-of-honour");
    let keys = format!("H ← ← ←{}", " ↓".repeat(place.unwrap()));
    driver.keys(&keys).shows("Closed until the feat Stage Manager");
    add(&driver, [Find::Feat { id: "order-set".parse().unwrap(), career: None }]);
    assert!(!driver.keys("esc").keys(&keys).has("Closed until"));
    driver.keys("→ →").shows("1 of").shows("Earned.").shows("It opens Guard of Honour, 1 scene.");
}

#[test]
fn a_recipe_gives_away_one_of_its_two_until_it_is_found() {
    let mut driver = playing(Language::English);
    let recipe = &built_in_rules().recipes[0];
    let [one, other] = recipe.from.map(|id| built_in_rules().gadget(id).unwrap().name.as_str());
    add(&driver, recipe.from.map(Find::Gadget));
    assert!(!driver.keys("H ← ←").shows(&format!("One of its two is {one}")).has(other));
    add(&driver, [Find::Gadget(recipe.id), Find::Recipe(recipe.id)]);
    driver.keys("esc H ← ←").shows(&format!("Fuse {one} with {other}."));
}

#[test]
fn every_feat_can_be_read_whole_in_either_language() {
    for language in [Language::English, Language::Spanish] {
        let mut driver = playing(language);
        driver.keys("T ▸fame enter → →");
        for feat in &built_in_rules().feats {
            let asks = driver.text().words(&feat.asks);
            assert!(asks.split(' ').all(|word| driver.has(word)) && !driver.has("…"), "{}", driver.screen());
            driver.keys("↓");
        }
    }
}

#[test]
fn a_careers_end_says_what_opened_and_what_is_near() {
    for (is_won, opened, near) in
        [(true, "new feats open", "Near"), (false, "No new feat this time.", "To try: ")]
    {
        let mut game = arranged_career(is_won);
        while !game.is_over() {
            game.play(&game.current_view().move_on()).unwrap();
        }
        let mut driver = Driver::with(Settings { hints: false, ..settings() }, Some(game));
        driver.read_on().keys("enter").shows(opened).shows(near);
    }
}

#[test]
fn a_feat_is_announced_under_the_draft_and_costs_no_key() {
    let mut game = arranged_career(true);
    let has_won_two =
        |game: &Game| game.host_view().my_match().is_some_and(|(played, _)| played.rounds.len() == 2);
    while !has_won_two(&game) {
        game.play(&game.current_view().move_on()).unwrap();
    }
    let mut driver = Driver::with(Settings { hints: false, ..settings() }, Some(game));
    driver
        .read_on()
        .keys("enter")
        .read_on()
        .shows("earned: ")
        .shows("Clean Sweep")
        .shows("From your next Career");
    assert_eq!(driver.view().decision(), Decision::Draft);
}
