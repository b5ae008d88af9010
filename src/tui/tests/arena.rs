//! Bets, fights, runs and the limits on them.

use super::*;
use crate::domain::command::Owner;
use crate::domain::units::Power;

/// On a yard robot of power 80, against which the player's best has a chance of one in three.
fn facing_twice_the_power(settings: Settings) -> Driver {
    let mut game = game_under("rivals.count = 0\nyard = { opening_stock = 0, arrivals = 0 }");
    let (name, power) = ("Target".parse().unwrap(), Power::whole(80));
    game.referee(&Command::AddRobot { name, power, wear: Wear::ZERO, owner: Owner::House, maker: None })
        .unwrap();
    let mut driver = Driver::with(settings, Some(game));
    driver.keys("shift-tab shift-tab").shows("Target");
    driver
}

#[test]
fn classics_first_fight_is_three_keys_from_the_title() {
    let mut driver = Driver::title();
    assert_eq!(driver.keys("n enter enter").fights().len(), 1);
    assert!(driver.game().labels.unranked.is_empty());
}

#[test]
fn the_goal_deadline_cash_and_rank_show_on_every_tab() {
    let mut driver = Driver::playing(new_game());
    for tab in ["1", "2", "3", "4", "5", "6"] {
        driver.keys(tab).shows("$10,000.00 $14,230 1st 8 1 7 120m ★");
    }
}

#[test]
fn a_fight_is_what_its_quote_said() {
    let mut driver = facing_twice_the_power(settings());
    // A bet of 200 at 40 against 80: it pays three times, and wears by up to two thirds of 20.
    driver.keys("b 200 enter").shows("33% $600.00 13.3 2:30");
    let fight = driver.keys("enter").fights().remove(0);
    assert_eq!(fight.bet, Money::whole(200));
    let cash = Money::whole(if fight.won { 10_400 } else { 9_800 });
    assert_eq!((driver.me().cash, driver.view().now().0), (cash, 150));
    driver.shows_money(cash);
}

#[test]
fn a_typed_bet_shows_how_it_was_read() {
    use Language::*;
    for (language, typed, cents) in [
        (English, "1500", 150_000),
        (English, "$1,500.50", 150_050),
        (English, "1.5k", 150_000),
        (English, "25%", 250_000),
        (English, "1,500", 150_000),
        (Spanish, "1.500", 150_000),
        (Spanish, "15,500", 1_550),
    ] {
        let mut driver = facing_twice_the_power(in_language(language));
        driver
            .keys("b")
            .keys(typed)
            .shows(&format!("= {}", crate::text::Text::new(language).money(Money(cents))));
        assert_eq!(driver.keys("enter enter").fights()[0].bet, Money(cents), "{typed}");
    }
}

#[test]
fn a_bad_bet_names_its_cause_and_keys_in_a_field_do_nothing_else() {
    let mut driver = facing_twice_the_power(settings());
    for (typed, cause) in [
        ("-5", "cannot be negative"),
        ("wq?", "That is not an amount"),
        ("99999999999999999999", "too large"),
    ] {
        driver.keys("b").keys(typed).keys("enter").shows(cause);
        driver.keys("esc");
    }
    driver.keys("b 10001").shows("$10,001 $10,000");
    assert_eq!(
        driver.keys("esc").game().journal().len(),
        facing_twice_the_power(settings()).game().journal().len()
    );
}

#[test]
fn the_bet_steps_up_and_down_and_most_of_the_cash_is_asked_about() {
    let mut driver = facing_twice_the_power(settings());
    assert_eq!(driver.keys("+ + + -  enter").fights()[0].bet, Money::whole(500));
    let cash = driver.me().cash;
    assert_eq!(driver.keys("m enter enter").says("title-large-bet").fights().len(), 1);
    assert_eq!(driver.keys("y").fights()[1].bet, cash);
}

#[test]
fn another_robot_and_bonus_credit_can_be_chosen() {
    let mut driver = facing_twice_the_power(settings());
    let (second, credit) = (driver.me().robots[1].id, driver.me().credit);
    let fight = driver.keys("→ f enter").fights().remove(0);
    assert_eq!((fight.robot, fight.funds, fight.bet), (second, Funds::Bonus, credit));
    assert!(driver.me().cash >= Money::whole(10_000));
}

#[test]
fn a_cancelled_dialog_changes_nothing() {
    let mut game = with_coins(new_game(), "SNT", 1);
    let (name, power, wear) = ("Worn".parse().unwrap(), Power::whole(90), Wear::whole(10));
    game.referee(&Command::AddRobot { name, power, wear, owner: Owner::Me, maker: None }).unwrap();
    let mut driver = Driver::playing(game.clone());
    let dialogs = [
        "1 b 77",
        "1 a 5",
        "2 end r 5",
        "3 enter 90%",
        "4 b 1k",
        "4 s",
        "4 g 1",
        "4 t",
        "5 enter",
        "W",
        "S x",
        "n",
        "?",
        ",",
    ];
    for keys in dialogs.into_iter().chain(["1 b 90% enter enter"]) {
        assert!(!driver.keys(keys).has_shortcut("menu"), "{keys} opened nothing");
        assert!(driver.keys("esc").has_shortcut("menu"), "{keys} did not close");
        assert!(driver.game().journal() == game.journal() && driver.game().world() == game.world(), "{keys}");
    }
}

#[test]
fn a_run_uses_every_attempt_and_sums_itself_up() {
    let mut driver = Driver::playing(new_game());
    driver.keys("5 enter enter a").shows("10 × $100 = $1,000");
    let fights = driver.click(Input::Pick(Zone::Option(2), 0)).keys("enter").fights();
    assert_eq!(fights.len(), 10);
    let (wins, net) = (fights.iter().filter(|fight| fight.won).count(), fights.iter().map(Fight::net).sum());
    driver.shows(&say!(
        driver.text(),
        "run-fights",
        wins = wins,
        fights = 10_u32,
        net = driver.text().gain(net)
    ));
    assert_eq!(driver.keys("enter").fights().len(), 10);
    driver.shows(&say!(driver.text(), "refused-no_attempts_left", allowed = 10_u32));
}

#[test]
fn a_run_can_stop_at_a_condition() {
    let mut driver = facing_twice_the_power(settings());
    driver.keys("a 10 ↓ 100").click(Input::Pick(Zone::Option(2), 1));
    assert_eq!(driver.keys("enter").says("stop-worn").fights().len(), 1);
}

/// Sets the limit that is this many rows above the last of the settings.
fn set_limit(driver: &mut Driver, rows_up: usize, amount: &str) {
    driver.keys(", ↑").keys(&"↑ ".repeat(rows_up)).keys(&format!("enter {amount} enter esc"));
}

#[test]
fn a_cap_on_the_stake_holds_at_once_and_rises_only_next_day() {
    let mut driver = facing_twice_the_power(settings());
    set_limit(&mut driver, 4, "40");
    assert_eq!(driver.keys("m enter").fights()[0].bet, Money::whole(40));
    set_limit(&mut driver, 4, "70");
    assert_eq!(driver.keys("m enter").fights()[1].bet, Money::whole(40));
    driver.end_the_day().read_on().keys("shift-tab shift-tab");
    assert_eq!(driver.keys("m enter").fights()[2].bet, Money::whole(70));
}

#[test]
fn a_cap_on_the_days_loss_is_never_passed() {
    let mut driver = facing_twice_the_power(settings());
    set_limit(&mut driver, 3, "150");
    driver.keys(&"m enter ".repeat(12));
    assert_eq!(driver.me().cash, Money::whole(10_000 - 150));
    driver.shows("capped $150");
}

#[test]
fn a_cap_on_coin_purchases_bounds_max_and_carries_into_the_next_game() {
    let mut driver = Driver::playing(new_game());
    set_limit(&mut driver, 2, "300");
    let spent = Money::whole(10_000) - driver.keys("4 end b max enter").me().cash;
    assert!((Money::whole(299)..=Money::whole(300)).contains(&spent), "{spent}");
    assert!(driver.keys("b 50 enter").shows("capped $300").has_shortcut("cancel"));
    assert_eq!(driver.keys("esc T ↓ enter enter").me().caps.daily_coins, Some(Money::whole(300)));
}

#[test]
fn the_question_about_a_large_bet_names_its_robot_and_cancelling_it_changes_nothing() {
    let mut driver = Driver::playing(new_game());
    let before = driver.keys("→ b 8000 enter").screen();
    let chosen =
        driver.me().robots.iter().find(|robot| before.contains(robot.name.as_str())).unwrap().name.clone();
    driver.keys("enter").shows(&format!("You would stake $8,000 on {chosen}")).shows("Bet ◂ $8,000");
    assert_eq!(driver.keys("esc").screen(), before);
}
