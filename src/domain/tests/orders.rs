//! Buying and selling coins, to the cent.

use super::scene::*;
use crate::domain::decide::Terms;

fn with_depth(coin: &str, depth: &str) -> Scene {
    let mut rules = rules("start.cash = 1000000");
    coin_in(&mut rules, coin).depth = v(depth);
    Scene::under(rules)
}

fn spend(coin: &str, amount: &str) -> Command {
    Command::BuyCoin { coin: v(coin), units: None, amount: Some(v(amount)) }
}

fn raise(coin: &str, amount: &str) -> Command {
    Command::SellCoin { coin: v(coin), units: None, amount: Some(v(amount)) }
}

#[test]
fn at_depth_100_buying_250_costs_1074_39_and_selling_pays_1032_24() {
    let mut scene = with_depth("OMN", "100");
    let Terms::Order(terms) = scene.view().quote(&buy("OMN", "250")).unwrap().terms else {
        panic!("an order")
    };
    assert_eq!((terms.average_price, terms.impact.0 / 100_000), (v("4.21328"), 1104));
    let bought = traded(&scene.play(buy("OMN", "250")));
    assert_eq!((bought.total, bought.fee, scene.price("OMN")), (v("1074.39"), v("21.07"), v("4.44")));
    assert_eq!(bought, terms.trade);
    assert_eq!((traded(&scene.play(sell("OMN", "250"))).total, scene.price("OMN")), (v("1032.24"), v("4")));
    assert_eq!((scene.me().cash, scene.me().wallet.len()), (v("999957.85"), 0));
}

#[test]
fn at_depth_0_a_coin_of_180_costs_183_62_and_sells_for_176_39() {
    let mut scene = with_depth("BAY", "0");
    assert_eq!(traded(&scene.play(buy("BAY", "1"))).total, v("183.62"));
    assert_eq!(scene.price("BAY"), v("180"));
    assert_eq!(traded(&scene.play(sell("BAY", "1"))).total, v("176.39"));
}

#[test]
fn spending_a_coins_depth_moves_it_one_percent() {
    let mut scene = Scene::new("market.fee = 0\nstart.cash = 1000000");
    for coin in scene.rules.coins.clone() {
        let after = traded(&scene.play(spend(coin.symbol.as_str(), &coin.depth.to_string()))).price;
        let before = FinePrice::from(coin.opens_at);
        assert_near((after - before).share_of(before).0, v::<Rate>("1%").0, v::<Rate>("0.0002%").0, "impact");
    }
}

#[test]
fn what_would_pass_a_bound_fills_at_that_bound() {
    let mut scene = with_depth("OMN", "100");
    let bought = traded(&scene.play(buy("OMN", "3000")));
    // 2,345 coins take the price to $60 for 10,050 × ln 15, and the other 655 cost $60 each.
    assert_eq!((bought.total - bought.fee, scene.price("OMN")), (v("66515.91"), v("60")));

    let mut scene = with_depth("OMN", "100");
    scene.play(add_coin("OMN", "60000"));
    let sold = traded(&scene.play(sell("OMN", "60000")));
    assert_eq!((sold.total + sold.fee, scene.price("OMN")), (v("32559.60"), v("0.20")));
}

#[test]
fn moves_smaller_than_a_cent_add_up() {
    let mut scene = with_depth("OMN", "10000");
    for _ in 0..100 {
        scene.play(buy("OMN", "25"));
    }
    // 1,005,000 / (251,250 − 2,500)
    assert_eq!(scene.price("OMN"), v("4.04"));
}

#[test]
fn an_amount_includes_the_fee() {
    let mut scene = with_depth("BAY", "0");
    let bought = traded(&scene.play(spend("BAY", "1020")));
    // The most that is worth under $1,000, and the fewest worth over $500.
    assert_eq!((bought.units, bought.total, bought.fee), (v("5.555555"), v("1020"), v("20")));
    let sold = traded(&scene.play(raise("BAY", "490")));
    assert_eq!((sold.units, sold.total, sold.fee), (v("-2.777778"), v("490"), v("10")));
}

#[test]
fn a_holding_keeps_its_share_of_the_cost() {
    let mut scene = with_depth("BAY", "0");
    scene.play(buy("BAY", "1"));
    scene.play(buy("BAY", "1"));
    scene.play(sell("BAY", "1.5"));
    assert_eq!(scene.me().holding(v("BAY")).cost, v("91.81"));
}

#[test]
fn the_limits_apply_before_the_fee_and_spare_a_whole_holding() {
    let mut scene = with_depth("OMN", "0");
    let (small, large) =
        (Refusal::OrderTooSmall { least: v("10") }, Refusal::OrderTooLarge { most: v("250000") });
    assert_eq!(scene.refusal(buy("OMN", "2.4975")), small);
    assert_eq!(scene.refusal(spend("OMN", "10")), small);
    assert_eq!(scene.refusal(buy("OMN", "62500.0025")), large);
    scene.play(buy("OMN", "2.5"));
    scene.play(buy("OMN", "62500"));
    assert_eq!(scene.refusal(sell("OMN", "62502.5")), large);
    scene.play(sell("OMN", "62499"));
    assert_eq!(scene.refusal(sell("OMN", "1")), small);
    scene.play(sell("OMN", "2.5"));
    assert_eq!(traded(&scene.play(sell("OMN", "1"))).total, v("3.91"));
}

#[test]
fn a_bad_order_is_refused_with_its_cause() {
    let mut scene = Scene::new("coins = [{ symbol = 'BAY', depth = 0, floor = 90, ceiling = 360 }]");
    scene.play(add_coin("BAY", "1"));
    let (coin, has) = (v("BAY"), v("10000"));
    for (command, refusal) in [
        (buy("XYZ", "1"), Refusal::UnknownCoin { coin: v("XYZ") }),
        (buy("BAY", "0"), Refusal::NotPositive),
        (sell("BAY", "-1"), Refusal::NotPositive),
        (spend("BAY", "-100"), Refusal::NotPositive),
        (Command::BuyCoin { coin, units: None, amount: None }, Refusal::UnitsOrAmount),
        (Command::SellCoin { coin, units: Some(v("1")), amount: Some(v("1")) }, Refusal::UnitsOrAmount),
        (buy("BAY", "55"), Refusal::NotEnoughCash { needs: v("10098.02"), has }),
        (spend("BAY", "10000.01"), Refusal::NotEnoughCash { needs: v("10000.01"), has }),
        (buy("BAY", "9223372036854.775807"), Refusal::OrderTooLarge { most: v("250000") }),
        (sell("BAY", "1.000001"), Refusal::NotEnoughCoins { coin, needs: v("1.000001"), has: v("1") }),
        (raise("BAY", "176.40"), Refusal::HoldingTooSmall { coin, pays: v("176.39") }),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}

#[test]
fn an_order_cannot_name_its_price_or_split_a_millionth() {
    let read =
        |fields| serde_json::from_str::<Command>(&format!(r#"{{"do":"buy_coin","coin":"OMN",{fields}}}"#));
    assert_eq!(read(r#""units":5"#).unwrap(), buy("OMN", "5"));
    assert!(read(r#""units":5,"price":"0.01""#).unwrap_err().to_string().contains("price"));
    assert!(read(r#""units":"5.0000001""#).unwrap_err().to_string().contains("too many decimals"));
}
