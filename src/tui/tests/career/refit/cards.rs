//! The draft and the night shop.

use super::*;

/// The first draft of a stable that has fitted nothing and let the day go by.
fn first_draft(more_rules: &str) -> Game {
    let mut game = first_refit(more_rules, &[]);
    while game.current_view().decision() != Decision::Draft {
        let command = game.current_view().move_on();
        game.play(&command).unwrap();
    }
    game
}

fn dealt(driver: &Driver) -> Vec<GadgetId> {
    driver.me().stable.draft.iter().map(|card| card.gadget.id).collect()
}

fn card(place: u32) -> Input {
    Input::Pick(Zone::List, place)
}

/// A shop that has this gadget, open at it.
fn shopping_for(gadget: &str, more_rules: &str, spares: &[&str]) -> Driver {
    let rules = rules_with(more_rules);
    let stocking = (0..50_u64).find_map(|seed| {
        let game = Game::new(seed.into(), "Ada".parse().unwrap(), rules.clone());
        let place = game.current_view().division()?.shop.iter().position(|item| item.gadget == id(gadget))?;
        Some((game, place))
    });
    let (game, place) = stocking.unwrap();
    let mut driver = without_hints(given(game, spares));
    driver.keys("tab").keys(&"→ ".repeat(place));
    driver
}

#[test]
fn the_arrows_and_enter_take_a_card_and_the_refit_opens_on_it() {
    let mut driver = without_hints(first_draft(""));
    let last = *dealt(&driver).last().unwrap();
    driver.keys("← enter");
    assert_eq!((driver.view().decision(), locker(&driver)), (Decision::Refit, last.to_string()));
    assert_eq!(driver.cursor.y, driver.place_of(spare(0)).unwrap().y);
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
    driver.keys("c").shows("take $150 instead");
    driver.keys("m y");
    assert_eq!((driver.me().cash, driver.view().decision()), (Money::whole(2150), Decision::Refit));
}

#[test]
fn a_held_key_buys_fresh_cards_once() {
    let mut driver = without_hints(first_draft(""));
    let old = dealt(&driver);
    driver.holds_keys = Some((400, 30));
    driver.keys("d y");
    assert_eq!(driver.me().cash, Money::whole(1800));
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
    let first = dealt(&driver)[0];
    driver.keys("enter").says("change-full-title");
    assert_eq!(driver.keys("enter").view().decision(), Decision::Draft);
    driver.keys("enter ↓ enter");
    assert_eq!(locker(&driver), format!("brick crust dime {first}"));
    assert_eq!(driver.me().cash, Money::whole(2080));
}

#[test]
fn a_card_says_what_its_gadget_is_good_for() {
    for (gadget, worth) in [
        ("crust", "worth-awaits-wear"),
        ("dime", "worth-pays-cash"),
        ("elbow", "worth-saves-repairs"),
        ("flag", "worth-wins-bets"),
        ("gag", "worth-better-odds"),
        ("hat", "worth-larger-bets"),
    ] {
        shopping_for(gadget, "", &[]).says(worth);
    }
}

#[test]
fn the_chance_on_a_card_is_what_buying_and_fitting_it_gives() {
    let mut driver = shopping_for("anvil", "", &[]);
    let (promise, before) = (driver.screen(), driver.text().chance(chance(&driver)));
    driver.keys("enter enter enter");
    let kept = format!("{before} → {}", driver.text().chance(chance(&driver)));
    assert!(builds(&driver).contains(&"anvil".to_owned()) && promise.contains(&kept), "{kept}\n{promise}");
}

#[test]
fn one_key_buys_the_coins_and_the_gadget_at_the_price_shown() {
    let mut driver = shopping_for("anvil", "", &[]);
    let offer = driver.screen();
    driver.keys("enter").shows("You bought Anvil.");
    let paid = Money::whole(2000) - driver.me().cash;
    assert!(offer.contains(&format!("which you buy for {}", driver.text().money(paid))), "{offer}");
    assert!(!driver.has("parted"));
    assert_eq!(locker(&driver), "anvil");
}

#[test]
fn a_ware_that_is_too_dear_or_already_bought_is_refused() {
    let mut poor = shopping_for("anvil", "start.cash = 100", &[]);
    poor.keys("enter").shows("too dear");
    assert_eq!(moves(&poor), 0);

    let mut driver = refitting(&[]);
    let cash = driver.keys("tab enter").me().cash;
    driver.keys("tab").says("shop-one-each");
    assert_eq!(driver.keys("enter").me().cash, cash);
}

#[test]
fn backing_out_of_a_sale_buys_no_coins_and_stays_in_the_shop() {
    let mut driver = shopping_for("anvil", "", &["brick", "crust", "dime", "elbow"]);
    driver.keys("enter esc").says("shop-note");
    assert_eq!(moves(&driver), 0);
}

#[test]
fn a_click_in_the_window_opens_the_shop_at_that_ware() {
    let mut driver = refitting(&[]);
    let third = driver.view().division().unwrap().shop[2].gadget;
    driver.click(Input::Pick(Zone::SecondList, 2)).click(Input::Act(Action::Confirm));
    assert_eq!(locker(&driver), third.to_string());
}

#[test]
fn cards_arrive_with_a_flourish_unless_motion_is_off() {
    for motion in [true, false] {
        let mut driver = arriving(Settings { motion, hints: false, ..settings() }, first_draft(""));
        assert_eq!(driver.keys("d y").app.wake_at().is_some(), motion);
        assert!(driver.keys("d esc").app.wake_at().is_none(), "nothing was dealt");
        assert!(driver.keys("→").app.wake_at().is_none());
        assert_eq!(driver.keys("m y tab").app.wake_at().is_some(), motion);
    }
}

#[test]
fn rules_without_a_forecast_show_no_chance_and_pass_no_verdict() {
    let mut driver = shopping_for("anvil", "career.forecast = false", &[]);
    driver.says("worth-untold");
    for keys in ["", "enter", "enter", "enter", "w"] {
        let screen = driver.keys(keys).screen();
        assert!(
            !screen.contains(['↑', '↓']) && !screen.contains("% →") && !screen.contains("chance"),
            "{screen}"
        );
    }
    assert_eq!(locker(&driver), "");
}
