//! The Garage and the Yard, with the worked figures of the rules.

use super::*;
use crate::domain::command::Owner;
use crate::domain::units::Power;

/// The only robot of its owner has power 32 at 75%, so its price is $1,200.
fn with_robot(owner: Owner, rules: &str) -> Driver {
    let empty = "rivals.count = 0\nstart.robots = []\nyard.opening_stock = 0\nyard.arrivals = 0";
    let mut game = game_under(&format!("{empty}\n{rules}"));
    let (name, power, wear) = ("Sample".parse().unwrap(), Power::whole(32), Wear::whole(25));
    game.referee(&Command::AddRobot { name, power, wear, owner, maker: "Acme".parse().ok() }).unwrap();
    Driver::playing(game)
}

#[test]
fn a_repair_costs_what_was_quoted_in_part_or_in_full() {
    let mut driver = with_robot(Owner::Me, "");
    driver.keys("2 r 10").shows("75 85 $250.00 $160.00 2:30");
    assert_eq!(driver.keys("enter").me().cash, Money::whole(9_750));
    driver.keys("r").shows("$375.00");
    assert_eq!(
        (driver.keys("enter").me().cash, driver.me().robots[0].wear),
        (Money::whole(9_375), Wear::ZERO)
    );
    assert!(!driver.keys("r").has_shortcut("cancel"));
    driver.shows(&say!(driver.text(), "refused-nothing_to_repair", name = "Sample"));
}

#[test]
fn max_repairs_as_much_as_the_cash_allows() {
    let mut driver = with_robot(Owner::Me, "start.cash = 100");
    driver.keys("2 r enter");
    assert_eq!((driver.me().cash, driver.me().robots[0].wear), (Money::ZERO, Wear::whole(21)));
}

#[test]
fn an_upgrade_costs_and_gives_what_its_row_says_or_says_why_not() {
    let rules =
        "start.cash = 1500\nupgrades = [{ id = 'arm', name = 'Arm', day = 1, points = 20, price = 1200 }]";
    let mut driver = with_robot(Owner::Me, rules);
    driver.keys("2 u").shows("Arm +20 $1,200.00 +$750 5:00");
    assert_eq!(
        (driver.keys("enter").me().cash, driver.me().robots[0].power),
        (Money::whole(300), Power::whole(52))
    );
    assert_eq!(driver.keys("enter").shows("$1,200 $300").me().robots[0].power, Power::whole(52));
}

#[test]
fn an_offer_can_be_left_standing_rejected_asked_again_or_accepted() {
    let mut driver = with_robot(Owner::Me, "sale.discount = { min = '4%', max = '4%' }");
    driver.keys("2 s enter").shows("$1,152.00 $1,200.00");
    assert_eq!(
        driver.keys("esc T enter").me().standing_offers().next().map(|(_, offer)| offer),
        Some(Money::whole(1_152))
    );
    // A point of condition is $16 of the price: 96% of $1,184, and then of $1,168.
    driver.keys("2 s a").shows("$1,136.64 $1,184.00");
    assert_eq!(
        (driver.keys("x").me().standing_offers().count(), driver.me().robots[0].wear),
        (0, Wear::whole(27))
    );
    assert_eq!(driver.keys("s enter enter").me().cash, Money(1_112_128));
    driver.keys("3").says("bid-barred");
}

#[test]
fn a_bid_shows_its_chance_and_penalty_as_it_is_typed() {
    let mut driver = with_robot(Owner::House, "");
    for (typed, figures) in
        [("100%", "$1,200.00 90% $24.00"), ("900", "$900.00 51% $18.00"), ("10%", "$120.00 0.9% $2.40")]
    {
        driver.keys("3 enter").keys(typed).shows(figures);
        driver.keys("esc");
    }
    assert!(driver.keys("enter 10001 enter").shows("$10,001 $10,000").has_shortcut("cancel"));
}

#[test]
fn the_largest_sensible_bid_is_certain() {
    let mut driver = with_robot(Owner::House, "");
    driver.keys("3 enter max").shows("100%");
    // 1,200 ÷ √0.9 is 1,264.911.
    assert_eq!((driver.keys("enter").me().robots.len(), driver.me().cash), (1, Money(1_000_000 - 126_492)));
}

#[test]
fn bidding_until_accepted_keeps_within_its_budget() {
    let mut driver = with_robot(Owner::House, "yard.acceptance = 0.0001");
    driver.keys("3 enter 500 ↓ → ↓ 35 enter").says("stop-budget");
    assert_eq!(driver.me().cash, Money::whole(10_000 - 3 * 10));
}

#[test]
fn tables_sort_by_key_and_by_a_click_and_the_cursor_stays_with_its_row() {
    let mut driver = Driver::playing(new_game());
    let rows = |driver: &Driver| -> Vec<u32> {
        let id =
            |&(_, input): &(_, Input)| if let Input::Pick(Zone::List, id) = input { Some(id) } else { None };
        driver.app.hits.iter().filter_map(id).collect()
    };
    let mut yard = driver.view().yard().to_vec();
    let selected = yard[1].id;
    let ids =
        |robots: &[crate::domain::robots::Robot]| robots.iter().map(|robot| robot.id.0).collect::<Vec<_>>();

    yard.sort_by_key(|robot| robot.name.as_str().to_lowercase());
    assert_eq!(rows(driver.keys("3 ↓ o")), ids(&yard));
    yard.reverse();
    assert_eq!(rows(driver.keys("O")), ids(&yard));
    yard.sort_by_key(|robot| -robot.power);
    assert_eq!(rows(driver.click(Input::SortBy(Zone::List, 2))), ids(&yard));
    yard.reverse();
    assert_eq!(rows(driver.click(Input::SortBy(Zone::List, 2))), ids(&yard));
    assert!(matches!(driver.keys("enter enter").moves()[0], Command::Bid { robot, .. } if robot == selected));
}
