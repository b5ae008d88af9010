//! The Garage and the yard.

use super::*;
use crate::domain::units::Power;

#[test]
fn the_team_is_mended_from_the_tabs_and_takes_no_action() {
    for tab in ["1", "2", "3", "4", "6"] {
        let mut driver = morning();
        let wear = wear_of_all(driver.keys("enter"));
        let cash = driver.me().cash;
        assert!(wear.is_positive());

        driver.keys(tab).keys("r enter").shows("The crew mended the team");
        assert_eq!(wear_of_all(&driver), Wear::ZERO);
        assert_eq!(cash - driver.me().cash, Money(2 * wear.0), "$2 a point");
        assert_eq!(driver.view().actions_left(), 9);
        driver
            .shows(&format!("crew {}", say!(driver.text(), "reasons-power", power = Wear::whole(30) - wear)));
    }
}

#[test]
fn mending_is_refused_with_its_cause() {
    morning().keys("r").shows("Tonight's team needs no mending.");
    let mut driver = morning_of(even_career("career.crew.points = 0.01"), &[]);
    let moves = driver.keys("enter r enter").moves();
    driver.keys("r").shows("Leave the rest for tomorrow.");
    assert_eq!(driver.moves(), moves);
}

#[test]
fn the_garage_shows_the_build_the_cap_and_the_locker() {
    let mut game = even_career("");
    game.referee(&Command::GiveGadget { gadget: "bell".parse().unwrap() }).unwrap();
    let mut driver = morning_of(game, &["anvil"]);
    let weapon = driver.text().weapon(driver.me().robots[0].build.weapon.unwrap());
    driver
        .keys("2")
        .shows(&weapon)
        .shows("3 of 4 bays · power cap 60")
        .shows("Gadgets: 1 of 2 A Lucky Anvil");
    driver.shows("locker: B Bell").shows("Build up up to +30 power from $25 a point 1 action");
    driver.keys("↓").shows("Gadgets: 0 of 2 No gadgets.");
}

#[test]
fn a_robot_is_built_up_by_any_amount_in_one_action_as_far_as_the_cap() {
    let mut driver = morning();
    driver.keys("2 u 31").shows("Power is capped at 60");
    driver.keys("esc u 12").shows("30 → 42 $300 Chance tonight");
    driver.keys("enter");
    assert_eq!((driver.me().robots[0].power, driver.me().cash), (Power::whole(42), Money::whole(3700)));
    assert_eq!(driver.view().actions_left(), 9);
    driver.keys("u max enter").shows("it is at the cap");
}

#[test]
fn the_days_last_action_is_not_wasted_on_an_offer() {
    let mut driver = morning_of(even_career("clock.ticks_per_day = 2"), &[]);
    assert!(driver.keys("2 s enter").has_shortcut("accept") && !driver.has_shortcut("ask-again"));
    driver.keys("x s").says("too-late-to-sell");
    assert_eq!(driver.view().actions_left(), 1);
}

/// Ten points at $25 each would bring a robot of 30 up to the yard's 40.
#[test]
fn the_yard_shows_what_a_robot_comes_with_and_what_its_power_would_cost_to_build() {
    let mut driver = morning_of(even_career("career.finds.on_a_yard_robot = '100%'\ncareer.slots = 1"), &[]);
    let (robot, career) = (&driver.view().yard()[0], driver.view().career().unwrap());
    let gadget = driver.text().gadget_name(robot.build.gadgets[0].id, career);
    driver.keys("3").shows(&format!("40.0 75% $750 {gadget} It comes with {gadget}"));
    driver.shows("up to power 40 would cost $250").shows("each bid takes 1 action");
}

#[test]
fn a_full_garage_is_pointed_out_before_a_bid() {
    let mut driver = morning_of(even_career("career.garage = 3"), &[]);
    let moves = driver.keys("3").shows("Your garage is full.").moves();
    assert_eq!(driver.keys("enter").shows("The garage is full: it holds 3.").moves(), moves);
}

#[test]
fn an_offer_says_that_the_gadgets_go_with_the_robot() {
    morning_of(even_career(""), &["anvil", "bell"])
        .keys("2 s enter")
        .shows("go with it, for nothing: Lucky Anvil");
    assert!(!morning_of(even_career(""), &[]).keys("2 s enter").has("go with it"));
}
