//! The order ticket, sending, tips and icons, with the worked figures of the rules.

use super::*;
use crate::domain::ids::{PlayerId, Symbol};

const OMEN: &str = "coins = [{ symbol = 'OMN', depth = 100 }]\ntournaments = []";

fn omen() -> Symbol {
    "OMN".parse().unwrap()
}

#[test]
fn an_order_is_what_its_ticket_said() {
    let mut driver = Driver::playing(game_under(OMEN));
    driver.keys("4 b 250 ↓ →").shows("250 OMN $4.21 $4.44 $21.07 $1,074.39");
    driver.keys("enter");
    assert_eq!((driver.me().cash, driver.me().holding(omen()).units), (Money(892_561), Units::whole(250)));
    driver.shows("$1,074 $1,032 -$42").shows("B bought");
    driver.keys("s").shows("250 OMN $4.00 $1,032.24 -$42.15");
    assert_eq!((driver.keys("enter").me().cash, driver.view().now().0), (Money(995_785), 0));
    assert!(driver.me().holding(omen()).units.is_zero());
}

#[test]
fn a_share_is_of_the_cash_when_buying_and_of_the_holding_when_selling() {
    let mut driver = Driver::playing(with_coins(game_under(OMEN), "OMN", 80));
    assert_eq!(driver.keys("4 s 25% enter").me().holding(omen()).units, Units::whole(60));
    let half = Money(driver.me().cash.0 / 2);
    let bought = Command::BuyCoin { coin: omen(), units: None, amount: Some(half) };
    assert_eq!(driver.keys("b 50% enter").moves().last(), Some(&bought));
}

#[test]
fn an_order_that_cannot_be_filled_says_why_and_stays_open() {
    let mut driver = Driver::playing(game_under(OMEN));
    driver.keys("4 s");
    driver.shows(&say!(driver.text(), "hold-none", coin = omen()));
    for (typed, figures) in [("5", "smallest $10"), ("20k", "but you have $10,000"), ("1.234", "2 decimals")]
    {
        assert!(driver.keys("b").keys(typed).keys("enter").shows(figures).has_shortcut("cancel"));
        driver.keys("esc");
    }
    assert_eq!(driver.moves(), []);
}

#[test]
fn coins_go_to_the_chosen_player() {
    let mut driver = Driver::playing(with_coins(game_under(OMEN), "OMN", 80));
    assert!(driver.keys("4 g 81 enter").has_shortcut("cancel"));
    driver.keys("esc g 12.5 ↓ → enter");
    assert_eq!(driver.me().holding(omen()).units, Units(67_500_000));
    assert_eq!(driver.game().world().player(PlayerId(2)).unwrap().holding(omen()).units, Units(12_500_000));
}

#[test]
fn a_tip_is_paid_in_coins_shown_and_skipped_to() {
    let rules = format!("{OMEN}\nnews = {{ tip_price = 400, gap_ticks = {{ min = 5, max = 5 }} }}");
    let mut driver = Driver::playing(with_coins(game_under(&rules), "OMN", 130));
    driver.keys("4 t").shows("100 OMN $400");
    assert_eq!(driver.keys("enter").me().holding(omen()).units, Units::whole(30));
    let tip = driver.view().tip().unwrap();
    driver.shows(&driver.text().tip(tip, &driver.view().rules().clock));
    assert!(!driver.keys("t").has_shortcut("pay"));
    assert_eq!(driver.skip_ahead().view().tick(), tip.tick);
    let view = driver.view();
    let headline = news::headlines(driver.game().journal(), &view, driver.text()).next().unwrap();
    driver.shows(&format!("★ {}", headline.line));
}

#[test]
fn a_coin_shows_its_icon_else_a_built_in_glyph_else_its_first_letter() {
    let rules = "tournaments = []\ncoins = [{ symbol = 'OMN' }, { symbol = 'BAY', icon = '🐟🐟' },
        { symbol = 'ZED', opens_at = 5, floor = 1, ceiling = 9 }]";
    let mut driver = Driver::playing(game_under(rules));
    assert!(["Ω OMN", "🐟 BAY", "Z ZED"].iter().all(|row| driver.keys("4").has(row)), "{}", driver.screen());
}

#[test]
fn a_delisted_holding_still_shows() {
    let mut game = with_coins(new_game(), "VNW", 2);
    game.adopt_rules((**game_under(OMEN).rules()).clone()).unwrap();
    Driver::playing(game).keys("4").shows("VNW").says("delisted");
}
