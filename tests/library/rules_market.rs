//! The worked examples of `docs/rules.md` on coins. Every expected value is from that page.

use robot_arena::{Money, Purpose};

use crate::scene::{Scene, WAIT, buy, of, sell};

fn prices(scene: &Scene) -> Vec<Money> {
    scene.game.view().coins.iter().map(|coin| coin.price).collect()
}

#[test]
fn coins_open_at_the_prices_of_the_table_with_a_chart_of_48() {
    let scene = Scene::new("");
    assert_eq!(prices(&scene), ["42000", "3200", "180", "12", "640", "4"].map(of));
    for coin in scene.game.view().coins {
        assert_eq!(coin.history.len(), 48);
    }
}

#[test]
fn the_highest_noise_moves_each_coin_by_its_swing() {
    let mut scene = Scene::new("market.pull = 0");
    // For each of the six: the noise, then no shock.
    scene.roll(&WAIT, Purpose::Price, &["1"; 12]);
    assert_eq!(prices(&scene), ["43260", "3456", "183.60", "13.80", "697.60", "4.88"].map(of));
}

#[test]
fn a_shock_has_a_chance_of_2_percent_and_moves_a_price_22_percent_either_way() {
    let mut scene = Scene::new("market.pull = 0");
    let up = ["0.5", "0.02", "0.5"].as_slice();
    let down = ["0.5", "0.02", "0.500000001"].as_slice();
    let none = ["0.5", "0.020000001"].as_slice();
    scene.roll(&WAIT, Purpose::Price, &[up, down, none].concat());
    assert_eq!(prices(&scene)[..3], ["51240", "2496", "180"].map(of));
}

/// What buying costs, the price after it, and what selling back pays.
fn round_trip(coin: &str, depth: u32, units: &str) -> [Money; 3] {
    let mut scene = Scene::new(&format!(
        "tournaments = []\nnight_shop.coin = '{coin}'\ncoins = [{{ symbol = '{coin}', depth = {depth} }}]"
    ));
    let at_first = scene.game.cash();
    scene.play(&buy(coin, units));
    let after_buying = scene.game.cash();
    let price = scene.game.coin_price(of(coin)).unwrap();
    scene.play(&sell(coin, units));
    [at_first - after_buying, price, scene.game.cash() - after_buying]
}

#[test]
fn an_order_fills_along_the_move_that_it_causes() {
    assert_eq!(round_trip("OMN", 100, "250"), ["1074.39", "4.44", "1032.24"].map(of));
}

#[test]
fn at_depth_zero_an_order_pays_only_the_cent_and_the_fee() {
    assert_eq!(round_trip("BAY", 0, "1"), ["183.62", "180", "176.39"].map(of));
}
