//! The depth curve cannot be milked, at any depth or price.

use proptest::prelude::*;
use proptest::sample::select;

use super::scene::*;
use crate::domain::market::curve::fill;

/// One coin with no order limits, and two rich players who both hold some.
fn market(fee: &str, depth: &str, [floor, price, ceiling]: [&str; 3]) -> Scene {
    thread_local!(static BASE: Rules = rules("rivals.count = 1\ntournaments = []\nmarket.history = 1"));
    let mut rules = BASE.with(Rules::clone);
    rules.coins.retain(|coin| coin.symbol.as_str() == "OMN");
    let coin = &mut rules.coins[0];
    (coin.depth, coin.floor, coin.opens_at, coin.ceiling) = (v(depth), v(floor), v(price), v(ceiling));
    (rules.market.fee, rules.market.order.min, rules.market.order.max) = (v(fee), Money::ZERO, Money::MAX);
    let mut scene = Scene::under(rules);
    for player in [ME, RIVAL] {
        scene.play_as(player, give_cash("40000000000000"), &[]);
        scene.play_as(player, add_coin("OMN", "1000000000"), &[]);
    }
    scene
}

fn any_market() -> impl Strategy<Value = (&'static str, &'static str, [&'static str; 3])> {
    let prices = vec![
        ["0.20", "4", "60"],
        ["0.20", "0.20", "60"],
        ["0.20", "60", "60"],
        ["3.99", "4", "4.01"],
        ["4", "4", "4"],
        ["16800", "42000", "105000"],
        ["0.01", "0.01", "1000000000"],
        ["0.01", "1000000000", "1000000000"],
    ];
    (select(vec!["0", "2%"]), select(vec!["0", "0.01", "1", "250", "1000000000"]), select(prices))
}

/// From one millionth to ten million coins, each size as likely as any other.
fn any_units() -> impl Strategy<Value = i64> {
    (1..=1000_i64, 0..=10_u32).prop_map(|(digits, zeros)| digits * 10_i64.pow(zeros))
}

fn order(units: i64) -> Command {
    let text = Units(units.abs()).to_string();
    if units > 0 { buy("OMN", &text) } else { sell("OMN", &text) }
}

fn pooled(scene: &Scene) -> (Money, Units) {
    (scene.me().cash + scene.player(RIVAL).cash, scene.held(ME, "OMN") + scene.held(RIVAL, "OMN"))
}

proptest! {
    #![proptest_config(cases(3000))]

    /// The scene checks at each step that coins are conserved and that no holding is negative.
    #[test]
    fn no_run_of_orders_ends_with_the_same_coins_and_as_much_cash(
        (fee, depth, prices) in any_market(),
        run in prop::collection::vec((select(vec![ME, RIVAL]), 0..5, any_units()), 1..10),
    ) {
        let mut scene = market(fee, depth, prices);
        let (cash, coins) = pooled(&scene);
        for (player, kind, units) in run {
            let command = match kind {
                0 => order(units),
                1 => order(-units),
                2 => Command::BuyCoin { coin: v("OMN"), units: None, amount: Some(Money(units)) },
                3 => Command::SellCoin { coin: v("OMN"), units: None, amount: Some(Money(units)) },
                _ => Command::SendCoin { to: PlayerId(1 - player.0), coin: v("OMN"), units: Units(units) },
            };
            scene.attempt(player, &command).ok();
        }
        let owed = coins - pooled(&scene).1;
        prop_assume!(owed.is_zero() || scene.attempt(ME, &order(owed.0)).is_ok());
        let has_traded = scene.log.iter().any(|event| matches!(event, Event::Traded(_)));
        prop_assert_eq!((pooled(&scene).0 < cash, pooled(&scene).1), (has_traded, coins));
    }

    #[test]
    fn splitting_an_order_never_gains(
        (fee, depth, prices) in any_market(),
        sign in select(vec![1, -1]),
        parts in prop::collection::vec((select(vec![ME, RIVAL]), any_units()), 2..8),
    ) {
        let mut whole = market(fee, depth, prices);
        let mut split = whole.clone();
        prop_assume!(whole.attempt(ME, &order(sign * parts.iter().map(|part| part.1).sum::<i64>())).is_ok());
        for (player, units) in parts {
            split.play_as(player, order(sign * units), &[]);
        }
        prop_assert!(pooled(&split).0 <= pooled(&whole).0);
        prop_assert_eq!(split.world.market, whole.world.market);
    }

    #[test]
    fn an_order_fills_between_the_prices_before_and_after_it(
        (fee, depth, prices) in any_market(),
        sign in select(vec![1, -1]),
        units in any_units(),
    ) {
        let scene = market(fee, depth, prices);
        let coin = &scene.world.market.coins[0];
        let filled = fill(coin, &scene.rules.coins[0], Units(sign * units));
        let worth = |price: FinePrice| i128::from(price.0) * i128::from(units) / 10_i128.pow(12);
        let (low, high) = (coin.price.min(filled.price), coin.price.max(filled.price) + FinePrice(1));
        prop_assert!((filled.price - coin.price).0.signum() != -sign);
        let most = i128::from(i64::MAX);
        prop_assert!(((worth(low) - 1).min(most)..=worth(high) + 1).contains(&filled.value.floor().0.into()));
    }
}

#[test]
fn the_extremes_of_depth_and_price_match_the_formula() {
    let (cent, billion) = ("0.01", "1000000000");
    for (depth, prices, units, value, price) in [
        (billion, [cent, billion, billion], "-1000", "240532898433.47", "91322126.30622444"),
        (billion, [cent, billion, billion], "-100000000", "1387957664155.99", "1004.99898997"),
        (billion, [cent, cent, billion], "10000000000", "100049784.27", "0.01000996"),
        (cent, ["16800", "42000", "105000"], "-0.00001", "0.35", "29621.05263157"),
    ] {
        let scene = market("0", depth, prices);
        let filled = fill(&scene.world.market.coins[0], &scene.rules.coins[0], v(units));
        assert_eq!((filled.value.floor(), filled.price), (v(value), v(price)), "{units} at {}", prices[1]);
    }
}

#[test]
fn the_flow_of_a_tick_cannot_wrap_around() {
    let mut scene = market("0", "1000000000", ["0.01", "1000", "1000"]);
    let mut price = scene.price("OMN");
    // Each sale is of 9 × 10^15 millionths, so together they pass the range of 64 bits.
    for _ in 0..1100 {
        scene.play(add_coin("OMN", "9000000000"));
        let trade = traded(&scene.play(sell("OMN", "9000000000")));
        assert!(trade.flow < Units::ZERO && scene.price("OMN") <= price);
        price = scene.price("OMN");
    }
}
