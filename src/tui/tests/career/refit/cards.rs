//! The draft.

use super::*;

/// The first draft of a stable that has fitted nothing and let the day go by.
pub fn first_draft(more_rules: &str) -> Game {
    moved_on(first_refit(more_rules, &[]), Decision::Draft)
}

/// One that has this gadget, with the cursor on it.
pub fn offered(gadget: &str, more_rules: &str, spares: &[&str]) -> Driver {
    let rules = rules_with(more_rules);
    let dealing = (0..50_u64).find_map(|seed| {
        let game = moved_on(Game::new(seed.into(), "Ada".parse().unwrap(), rules.clone()), Decision::Draft);
        let place =
            game.current_view().me().stable.draft.iter().position(|card| card.gadget.id == id(gadget))?;
        Some((game, place))
    });
    let (game, place) = dealing.unwrap();
    let mut driver = without_hints(given(game, spares));
    driver.keys(&"→ ".repeat(place));
    driver
}

fn dealt(driver: &Driver) -> Vec<GadgetId> {
    driver.me().stable.draft.iter().map(|card| card.gadget.id).collect()
}

fn card(place: u32) -> Input {
    Input::Pick(Zone::List, place)
}

#[test]
fn the_cursor_starts_on_the_first_card_and_the_arrows_go_round() {
    for (keys, is_last) in [("enter", false), ("← enter", true)] {
        let mut driver = without_hints(first_draft(""));
        let cards = dealt(&driver);
        driver.keys(keys);
        assert_eq!(locker(&driver), cards[if is_last { cards.len() - 1 } else { 0 }].to_string());
    }
}

#[test]
fn one_click_chooses_a_card_and_a_second_takes_it() {
    let mut driver = without_hints(first_draft(""));
    let second = dealt(&driver)[1];
    driver.click(card(0)).click(card(1));
    assert_eq!(driver.view().decision(), Decision::Draft);
    driver.click(card(1));
    assert_eq!(locker(&driver), second.to_string());
}

#[test]
fn the_cash_is_taken_but_not_by_the_key_that_lets_the_crew_play_a_match() {
    let mut driver = without_hints(first_draft(""));
    let cash = driver.me().cash;
    driver.keys("c").shows("take $150 instead");
    driver.keys("m y");
    assert_eq!((driver.me().cash, driver.view().decision()), (cash + Money::whole(150), Decision::Action));
}

#[test]
fn a_held_key_buys_fresh_cards_once_and_the_next_cost_double() {
    let mut driver = without_hints(first_draft(""));
    let (old, cash) = (dealt(&driver), driver.me().cash);
    driver.shows("pay $200 for fresh cards");
    driver.holds_keys = Some((400, 30));
    driver.keys("d y").shows("pay $400 for fresh cards");
    assert_eq!(driver.me().cash, cash - Money::whole(200));
    assert!(dealt(&driver).iter().all(|gadget| !old.contains(gadget)));
}

#[test]
fn salvage_names_the_rival_whom_it_came_from() {
    let mut game = first_refit("career.finds.at_the_start = 2", &[]);
    while !game.current_view().me().stable.draft.iter().any(|card| card.is_salvage) {
        game.play_turn(Strategy::Rival).unwrap();
    }
    let driver = without_hints(game);
    let view = driver.view();
    driver.shows(&format!("salvage: {}", driver.text().player(&view, view.opponent().unwrap())));
}

#[test]
fn with_a_full_locker_a_card_is_taken_only_after_a_sale() {
    let mut driver = without_hints(given(first_draft(""), &["anvil", "brick", "crust", "dime"]));
    let (first, cash) = (dealt(&driver)[0], driver.me().cash);
    driver.keys("enter").says("change-full-title");
    assert_eq!(driver.keys("enter").view().decision(), Decision::Draft);
    driver.keys("enter ↓ enter");
    assert_eq!(locker(&driver), format!("brick crust dime {first}"));
    assert_eq!(driver.me().cash, cash + Money::whole(80));
}

#[test]
fn a_card_names_what_of_the_players_own_it_goes_with_or_else_what_would() {
    offered("ink", "", &[]).shows("Thrives on boosts");
    offered("ink", "", &["jar"]).shows("Goes with Jar");
    offered("jar", "", &["ink"]).shows("Goes with Ink");
}

#[test]
fn no_card_has_a_percentage_or_a_place() {
    let driver = offered("anvil", "", &[]);
    assert!(!driver.has("% →"), "{}", driver.screen());
    assert!(!driver.has("▸"), "{}", driver.screen());
}

#[test]
fn cards_arrive_with_a_flourish_unless_motion_is_off() {
    for motion in [true, false] {
        let mut driver = arriving(Settings { motion, hints: false, ..settings() }, first_draft(""));
        assert_eq!(driver.keys("d y").app.wake_at().is_some(), motion);
        assert!(driver.keys("d esc").app.wake_at().is_none(), "nothing was dealt");
        assert!(driver.keys("→").app.wake_at().is_none());
    }
}
