//! The refit and the draft with the aids on.

use super::*;
use crate::domain::career::casting::CareerOptions;
use crate::game::labels::Unranked;

const AIDED: &str = "career.forecast = true";

fn aided(spares: &[&str]) -> Driver {
    without_hints(evening(AIDED, spares))
}

fn best_chance_with(gadget: &str, driver: &Driver) -> Rate {
    (0..3).map(|place| chance_after(&fitting(gadget, place, driver), driver)).max().unwrap()
}

#[test]
fn two_keys_put_the_best_spare_in_its_best_place_where_it_says_what_it_adds() {
    let mut driver = aided(&["crust", "anvil"]);
    let (before, best) = (chance(&driver), best_chance_with("anvil", &driver));
    let [before_shown, best_shown] = [before, best].map(|chance| driver.text().chance(chance));
    driver.shows(&format!("Anvil {before_shown} → {best_shown} on"));
    driver.keys("enter enter");
    assert_eq!((chance(&driver), locker(&driver).as_str()), (best, "crust"));
    assert!(driver.has(&format!("{before_shown} → ↑{best_shown}")));
    let carrier = builds(&driver).iter().position(|build| build == "anvil").unwrap();
    driver.click(slot(carrier as u32, 0)).keys("esc").shows(&format!("without it: {before_shown}"));
}

#[test]
fn a_spare_is_suggested_in_place_of_the_gadget_that_adds_least() {
    let mut game = evening(AIDED, &[]);
    for robot in game.current_view().me().robots.clone() {
        for gadget in ["brick", "crust"] {
            game = given(game, &[gadget]);
            game.play(&Command::FitGadget {
                robot: robot.id,
                gadget: id(gadget),
                from: None,
                replacing: None,
            })
            .unwrap();
        }
    }
    let mut driver = without_hints(given(game, &["anvil"]));
    driver.shows("replacing Crust");
    assert_eq!(locker(driver.keys("enter enter")), "crust");
}

#[test]
fn each_slot_shows_the_chance_that_the_held_gadget_gives_there() {
    for place in 0..3 {
        let mut driver = aided(&["anvil"]);
        let expected = chance_after(&fitting("anvil", place, &driver), &driver);
        driver.keys("enter");
        let row = driver.place_of(slot(place as u32, 0)).unwrap().y;
        let shown = driver.screen().lines().nth(row.into()).unwrap().to_owned();
        assert!(shown.contains(&format!("↑{} │", driver.text().chance(expected))), "{shown}");
    }
}

#[test]
fn a_better_line_up_is_pointed_out_only_by_the_aids() {
    for (rules, is_aided) in [(AIDED, true), ("", false)] {
        let mut game = evening(&format!("start.robots = [30, 30, 30, 5]\n{rules}"), &[]);
        let all: Vec<_> = game.current_view().me().robots.iter().map(|robot| robot.id).collect();
        game.play(&Command::LineUp { robots: all[1..].to_vec() }).unwrap();
        let mut driver = without_hints(game);
        assert_eq!(driver.has("who rests ↑"), is_aided);
        driver.keys("b ↓ enter");
        assert_eq!(driver.me().team().iter().map(|robot| robot.id).collect::<Vec<_>>(), all[..3]);
    }
}

#[test]
fn being_ready_with_a_useful_spare_and_an_empty_slot_asks_first() {
    for (answer, decision, left) in [
        ("enter", Decision::Match, ""),
        ("↓ enter", Decision::Match, "anvil"),
        ("↑ enter", Decision::Refit, "anvil"),
        ("esc", Decision::Refit, "anvil"),
    ] {
        let mut driver = aided(&["anvil"]);
        driver.keys("g").says("change-ready-title");
        driver.keys(answer);
        assert_eq!((driver.view().decision(), locker(&driver).as_str()), (decision, left), "{answer}");
    }
}

#[test]
fn the_chance_on_a_card_is_what_fitting_it_would_give() {
    let driver = cards::offered("anvil", AIDED, &[]);
    let with_it_on = |place: usize| {
        let mut me = driver.me().clone();
        me.robots[place].build.gadgets.push(OwnedGadget::new(id("anvil")));
        driver.view().forecast_for(&me).unwrap()
    };
    let [before, best] =
        [chance(&driver), (0..3).map(with_it_on).max().unwrap()].map(|one| driver.text().chance(one));
    assert!(driver.has(&format!("{before} → {best}")), "{}", driver.screen());
}

#[test]
fn the_next_person_does_not_inherit_the_last_ones_chance() {
    let seats = [0, 1].map(|seat| Seat::person(PlayerId(seat), format!("P{seat}").parse().unwrap()));
    let game = Game::with_seats(7.into(), seats, rules_with(AIDED)).unwrap();
    let mut driver = without_hints(given(game, &["anvil"]));
    let first = driver.read_on().me().id;
    driver.keys("enter enter g enter");
    assert!(driver.me().id != first && driver.has_shortcut("ready"), "{}", driver.screen());
    assert!(!driver.has("→ ↑") && !driver.has("→ ↓"), "{}", driver.screen());
}

#[test]
fn the_setting_brings_them_back_in_the_middle_of_a_refit_and_unranks_the_career() {
    let mut driver = without_hints(
        Game::career(7.into(), "Ada".parse().unwrap(), Rules::career(), CareerOptions::default()).unwrap(),
    );
    let is_marked = |driver: &Driver| driver.game().labels.unranked.contains(&Unranked::Aided);
    assert!(driver.has("not tried") && !is_marked(&driver));
    driver.keys(", ↓ ↓ ↓ ↓ ↓ ↓ ↓").says("settings-aids");
    driver.keys("→ esc");
    assert!(!driver.has("not tried") && is_marked(&driver), "{}", driver.screen());
}
