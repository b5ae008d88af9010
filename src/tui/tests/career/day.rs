//! A Career's day: the header, the tabs, nightfall, the ending and the replay.

mod arena;
mod season;
mod stable;

use super::tour::{on_the_morning_of, short_career};
use super::*;
use crate::domain::career::build::Weapon;
use crate::domain::robots::Robot;

/// Every robot starts at 30 and whole, with no gadget, so each figure can be worked out by hand.
const EVEN_FIELD: &str = r#"
    robots.price_per_point = 25
    yard = { opening_stock = 1, arrivals = 0, power = { min = 40, max = 40 }, condition = { min = 75, max = 75 } }
    workshop.repair_per_point = 2
    tournaments = [
        { id = "open", name = "Open", days = [2], fee = 100, prizes = [900, 600, 350, 200], attempts = 6, best = 1, min_attempts = 1 },
    ]
    [career]
    weapon = 2
    slots = 2
    garage = 4
    book = { learns_in = 6, cap = 1200 }
    crew.points = 30
    power = { price = 25, price_at_cap = 25 }
    finds = { at_the_start = 0, prize_places = 4, on_a_yard_robot = "0%", tuned = 0 }
    gadgets = [
        { id = "anvil", name = "Lucky Anvil", icon = "A", family = "order", rarity = "common", works = "both", effect = "times", size = 1.5 },
        { id = "bell", name = "Bell", icon = "B", family = "order", rarity = "common", works = "night", effect = "times", size = 3 },
        { id = "coil", name = "Coil", icon = "C", family = "upkeep", rarity = "rare", works = "night", effect = "times", size = 2, when = "coin-up", coin = "VLT" },
    ]
    [career.shop]
    gadgets = 0
    weapon_price = 100000
"#;

fn even_career(rules: &str) -> Game {
    short_career(&[EVEN_FIELD, rules])
}

/// The first morning, with these gadgets on the player's first robot.
fn morning_of(mut game: Game, gadgets: &[&str]) -> Driver {
    let robot = game.current_view().me().robots[0].id;
    for gadget in gadgets.iter().map(|id| id.parse().unwrap()) {
        game.referee(&Command::GiveGadget { gadget }).unwrap();
        game.play(&Command::FitGadget { robot, gadget, from: None, replacing: None }).unwrap();
    }
    game.play(&Command::Ready {}).unwrap();
    Driver::playing(game)
}

fn morning() -> Driver {
    morning_of(even_career(""), &[])
}

fn row(driver: &Driver, place: usize) -> String {
    driver.screen().lines().nth(place).unwrap().to_owned()
}

/// The first row that has this phrase.
#[track_caller]
fn row_with(driver: &Driver, phrase: &str) -> String {
    let screen = driver.screen();
    let found = screen.lines().find(|row| row.contains(phrase));
    found.unwrap_or_else(|| panic!("no {phrase:?} on:\n{screen}")).to_owned()
}

fn wear_of_all(driver: &Driver) -> Wear {
    driver.me().robots.iter().map(|robot| robot.wear).sum()
}

#[test]
fn the_header_counts_actions_and_crew_points_and_names_tonights_rival() {
    let mut driver = morning();
    let view = driver.view();
    let rival = driver.text().player(&view, view.opponent().unwrap());
    let chance = driver.text().chance(view.forecast().unwrap());
    for part in ["$4,000", "Day 1 of 3", "▰▰▰▰▰▰▰▰▰▰ 10 actions", "crew 30", &format!("{rival} {chance}")]
    {
        assert!(row(&driver, 0).contains(part), "{part}: {}", row(&driver, 0));
    }
    assert!(row(driver.keys("w enter w enter"), 0).contains("▰▰▰▰▰▰▰▰▱▱ 8 actions"));
    driver.click(Input::Act(Action::Standings)).shows(&format!("{rival}, your rival tonight"));
}

#[test]
fn a_career_shows_nothing_that_it_does_without() {
    let mut driver = morning();
    for tab in ["1", "2", "3", "4", "5", "6"] {
        driver.keys(tab);
        let screen = driver.screen().to_lowercase();
        for word in ["quest", "sponsor", "credit", "purse", "net worth", "richest", "resale"] {
            assert!(!screen.contains(word), "{word} on:\n{screen}");
        }
        for label in ["funds", "run", "tip", "send", "clock", "retire", "upgrade"] {
            assert!(!driver.has_shortcut(label), "{label} on tab {tab}");
        }
    }
}

#[test]
fn prices_are_shown_off_the_market_only_to_a_player_with_a_stake_in_them() {
    assert!(!morning().has("SNT"));
    assert!(morning().keys("4 b 100 enter 1").has("SNT"));
    let mut watcher = morning_of(even_career(""), &["coil"]);
    assert!(watcher.has("SNT"));
    watcher.keys("4").shows("Coil: ×2 while VLT is above its anchor");
}

#[test]
fn the_first_day_teaches_one_idea_at_a_time() {
    let mut driver = morning();
    let lessons = [
        ("", "The book cannot see weapons"),
        ("enter", "Each win teaches the book"),
        ("enter", "[r] mends the team"),
        ("r enter", "Press [2] to spend some in the Garage"),
        ("2", "press [u]"),
    ];
    for (keys, lesson) in lessons {
        assert!(row_with(driver.keys(keys), lesson).starts_with(" → "));
        assert_eq!(driver.screen().lines().filter(|row| row.starts_with(" → ")).count(), 1, "{lesson}");
    }
    assert!(!driver.keys("u 1 enter").has("press [u]"));

    let mut unaided = morning();
    unaided.app.ui.settings.hints = false;
    assert!(!unaided.draw().has("The book cannot see"));
}

#[test]
fn with_no_edge_to_be_had_the_hint_is_to_do_something_else() {
    morning_of(even_career("career.weapon = 1"), &[]).shows("expected $0").shows("No bet is worth its wear");
}

#[test]
fn when_the_book_pays_little_a_bargain_at_the_yard_is_pointed_out() {
    // The lot has power 40 at 75%, for $750. Ten points more on a robot of 30 cost ten times the price of one.
    let with_points_at = |price| {
        let rules =
            format!("career.weapon = 1\ncareer.power = {{ price = {price}, price_at_cap = {price} }}");
        morning_of(even_career(&rules), &[])
    };
    with_points_at(151).shows("Power 40 for $750 is far cheaper than building. See the Yard [3]");
    assert!(!with_points_at(150).has("See the Yard"));
}

#[test]
fn when_the_book_pays_little_a_cheap_coin_is_pointed_out_until_it_is_held() {
    let mut game = even_career("career.weapon = 1\nstart.cash = 5000");
    let coin = game.current_view().exchange().books().next().unwrap().coin.clone();
    let price = Money::whole(21_000);
    game.referee(&Command::SetPrice { coin: coin.symbol, price }).unwrap();
    let mut driver = morning_of(game, &[]);
    driver.shows("SNT is 50% under its anchor, and coins drift back. See the Market [4]");
    assert!(!driver.keys("4 b 100 enter 1").has("SNT is"));
}

#[test]
fn ending_the_day_early_is_asked_about_and_can_be_cancelled() {
    let mut driver = morning();
    let before = driver.moves();
    driver.keys("W").shows("You have 10 actions left");
    assert_eq!(driver.keys("esc").moves(), before);
    driver.keys("W enter").shows("Day 1 is over You placed no bets today. Tonight:");
    assert_eq!(driver.view().decision(), Decision::Match);
}

#[test]
fn the_last_action_offers_to_mend_first_and_nightfall_tells_how_it_went() {
    for (answer, mends) in [("enter", true), ("x", false)] {
        let mut driver = morning_of(even_career("clock.ticks_per_day = 2"), &[]);
        driver.keys("enter enter").shows("Mend the team first? last action");
        assert_eq!(driver.fights().len(), 1);

        let fights = driver.keys(answer).fights();
        assert_eq!(fights.len(), 2);
        assert_eq!(driver.moves().contains(&Command::MendTeam {}), mends);
        let wins = fights.iter().filter(|fight| fight.won).count();
        let last = format!("{} at", fights[1].opponent_name);
        driver.shows(&format!("Day 1 is over {last} Bets won today: {wins} of 2."));
    }
}

#[test]
fn every_built_in_gadget_has_an_icon_in_ascii() {
    for gadget in &Rules::career().career.unwrap().gadgets {
        let icon = gadget.icon.as_str();
        assert!(icon == "?" || crate::terminal::ascii::spell(icon) != "?", "{icon}");
    }
}

#[test]
fn a_stable_with_the_night_off_is_told_that_nobody_fights() {
    let driver = morning_of(even_career("rivals.count = 2"), &[]);
    assert_eq!(driver.view().opponent(), None, "the first seat sits out the first night");
    driver.shows("No match tonight").shows("sits out tonight");
    assert!(!driver.has("fights tonight"));
}
