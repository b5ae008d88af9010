//! No letter spends or destroys by itself, and no move changes tonight's team unsaid.

use strum::VariantArray;

use super::tour::short_career;
use super::town::before;
use super::*;
use crate::domain::rules::StopKind;

/// Every move but those that only move the player's own things about, or try them out.
fn spendings(driver: &Driver) -> Vec<Command> {
    let is_free = |player_move: &Command| {
        matches!(player_move, Command::RemoveGadget { .. } | Command::Ready {} | Command::DryRun {})
    };
    driver.moves().into_iter().filter(|player_move| !is_free(player_move)).collect()
}

#[test]
fn no_letter_spends_without_a_question() {
    let mut places: Vec<(Game, &[&str])> = vec![
        (career_at(Decision::Refit, 2), &[""]),
        (career_at(Decision::Action, 1), &["", "t", "d"]),
        (career_at(Decision::Match, 1), &[""]),
        (career_at(Decision::Draft, 1), &["enter"]),
    ];
    places.extend(StopKind::VARIANTS.iter().map(|&kind| (before(kind, &short_career(&[])), &["enter"][..])));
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
        let earlier = Driver::playing(game.clone()).moves().len();
        let is_done = |answer: &str| {
            let mut driver = Driver::playing(game.clone());
            driver.keys(way).shows(question);
            driver.keys(answer).moves().len() > earlier
        };
        assert_eq!(["enter enter", "esc", "n", "y"].map(is_done), [false, false, false, true], "{way}");
    }
}

#[test]
fn an_offer_is_asked_for_only_after_its_terms() {
    let mut driver = Driver::playing(before(StopKind::Yard, &short_career(&[])));
    let has_asked = |driver: &Driver| matches!(driver.moves().last(), Some(Command::AskOffer { .. }));
    assert!(!has_asked(driver.keys("enter end enter").shows("Turning it down wears")));
    assert!(has_asked(driver.keys("enter")));
    let mut classic = Driver::playing(new_game());
    assert_eq!(classic.keys("2 s").shows("Turning it down wears").moves(), []);
}

/// With robots of these powers.
fn at_the_yard(robots: &str) -> Driver {
    let rules = format!("start.robots = {robots}\ncareer.garage = 5\nrivals.count = 1");
    let mut driver = Driver::playing(before(StopKind::Yard, &short_career(&[&rules])));
    driver.keys("enter");
    driver
}

#[test]
fn a_sale_and_a_bid_each_say_who_would_then_fight_tonight() {
    let mut driver = at_the_yard("[30, 30, 30, 29]");
    let [sold, reserve] = [0, 3].map(|place| driver.me().robots[place].name.clone());
    assert!(!driver.keys("enter").shows("Your bid").has("replaces"));
    driver.keys("esc end enter enter").shows(&format!("{reserve}, at 100%, replaces {sold}"));

    let mut driver = at_the_yard("[30, 30]");
    let lot = driver.view().yard()[0].name.clone();
    driver.keys("enter").shows(&format!("Tonight's team {lot}, joins it"));
}
