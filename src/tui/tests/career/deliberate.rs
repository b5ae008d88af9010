//! No letter spends or destroys by itself, and no move changes tonight's team unsaid.

use super::tour::short_career;
use super::*;

/// Every move but those that only move the player's own things about.
fn spendings(driver: &Driver) -> Vec<Command> {
    let is_free =
        |player_move: &Command| matches!(player_move, Command::RemoveGadget { .. } | Command::Ready {});
    driver.moves().into_iter().filter(|player_move| !is_free(player_move)).collect()
}

#[test]
fn no_letter_spends_without_a_question() {
    let day = |actions_left| {
        let mut game = career_at(Decision::Action, 1);
        while game.current_view().actions_left() > actions_left {
            game.play(&Command::WAIT_A_TICK).unwrap();
        }
        game
    };
    let tabs = ["1", "2", "3", "4", "5", "6"];
    let places: [(Game, &[&str]); 6] = [
        (career_at(Decision::Refit, 2), &["", "tab"]),
        (day(10), &["enter", "enter 2"]),
        (day(10), &tabs),
        (day(1), &["2"]),
        (career_at(Decision::Match, 1), &[""]),
        (career_at(Decision::Draft, 1), &["enter"]),
    ];
    for (game, ways) in places {
        // In a match, `b` is the pick under the cursor with a boost, whose chance stands beside it.
        let is_a_pick = |letter| letter == 'b' && game.current_view().decision() == Decision::Match;
        for way in ways {
            let arrive = || {
                let mut driver = Driver::playing(game.clone());
                driver.keys(way);
                driver
            };
            let (first, letters) = (arrive(), ('a'..='z').chain(['R', 'W']));
            let is_bound = |&letter: &char| {
                let key = KeyCode::Char(letter).into();
                first.app.ui.keys.action(key, &first.app.shortcuts(), first.text()).is_some()
            };
            for letter in letters.filter(is_bound).filter(|&letter| letter != 'q' && !is_a_pick(letter)) {
                let mut driver = arrive();
                driver.keys(&letter.to_string());
                // A screen that lies over the game has none of its own.
                if driver.app.session().is_some() {
                    assert_eq!(spendings(&driver), spendings(&first), "{letter} on:\n{}", first.screen());
                }
            }
        }
    }
}

#[test]
fn a_match_or_a_draft_is_given_up_by_a_yes_and_never_by_enter() {
    for (decision, way, question) in [
        (Decision::Match, "c", "The crew makes every pick"),
        (Decision::Draft, "enter m", "none of these cards"),
        (Decision::Draft, "enter d", "these cards are gone"),
    ] {
        let mut game = career_at(decision, 1);
        game.referee(&Command::GiveCash { amount: Money::whole(1000) }).unwrap();
        let before = Driver::playing(game.clone()).moves().len();
        let is_done = |answer: &str| {
            let mut driver = Driver::playing(game.clone());
            driver.keys(way).shows(question);
            driver.keys(answer).moves().len() > before
        };
        assert_eq!(["enter enter", "esc", "n", "y"].map(is_done), [false, false, false, true], "{way}");
    }
}

#[test]
fn an_offer_is_asked_for_only_after_its_terms() {
    let mut driver = Driver::playing(career_at(Decision::Action, 1));
    assert_eq!(driver.keys("2 s").shows("takes 1 action").view().actions_left(), 10);
    assert_eq!(driver.keys("esc s enter").view().actions_left(), 9);
    let mut classic = Driver::playing(new_game());
    assert_eq!(classic.keys("2 s").shows("Turning it down wears").moves(), []);
}

/// A team of three robots of 30 and a reserve of 29. The yard has one of 40, at 20%.
fn with_a_reserve() -> Driver {
    let mut game = short_career(&["
        start.robots = [30, 30, 30, 29]
        yard = { opening_stock = 1, power = { min = 40, max = 40 }, condition = { min = 20, max = 20 } }
        career.garage = 5
        rivals.count = 1
    "]);
    game.play(&Command::Ready {}).unwrap();
    Driver::playing(game)
}

#[test]
fn a_sale_and_a_bid_each_say_who_would_then_fight_tonight() {
    assert!(!with_a_reserve().keys("3 enter").shows("If rejected").has("replaces"));

    let mut driver = with_a_reserve();
    let [sold, reserve] = [0, 3].map(|place| driver.me().robots[place].name.clone());
    let lot = driver.view().yard()[0].name.clone();
    driver.keys("2 s enter").shows(&format!("{reserve}, at 100%, replaces {sold}"));
    let warning = format!("Tonight's team {lot}, at 20%, replaces {reserve}");
    assert!(!driver.keys("enter 3 home").shows(&warning).has("next refit"));
    driver.keys("enter").shows(&format!("Your bid {warning} Chance tonight If rejected"));
}
