//! How prices move from tick to tick.

use super::scene::*;
use crate::domain::market::prices;

/// The price of Omen alone, anchored at $4, after one scripted step from `price`.
fn stepped(layer: &str, price: &str, draws: &[&str]) -> FinePrice {
    let omen = "coins = [{ symbol = 'OMN', drift = 0, floor = 0.20, ceiling = 60 }]";
    let mut scene = Scene::new(&format!("{omen}\n{layer}"));
    scene.play(Command::SetPrice { coin: v("OMN"), price: v(price) });
    let mut events = Vec::new();
    prices::step(&scene.world, &scene.rules, Tick(1), &mut Scripted::new(0, draws), &mut events);
    find!(events, Event::Ticked { prices, .. } => prices[0])
}

#[test]
fn a_step_is_the_pull_and_the_noise_then_a_shock_then_the_clamp() {
    // The draws are the noise, whether there is a shock, and its direction.
    for (layer, price, draws, expected) in [
        ("", "4", &["0.5", "1"][..], "4"),
        ("", "4", &["1", "1"], "4.88"),
        ("", "4", &["0.25", "0.020000001"], "3.56"),
        ("market.volatility = 2", "4", &["1", "1"], "5.76"),
        ("market.volatility = 0", "4", &["1", "1"], "4"),
        ("", "2", &["0.5", "1"], "2.04158883"),
        ("", "8", &["0.5", "1"], "7.83364467"),
        ("", "4", &["1", "0.02", "0.5"], "5.9536"),
        ("", "4", &["0.5", "0.02", "0.500000001"], "3.12"),
        ("market.pull = 0", "59", &["1", "1"], "60"),
        ("market.pull = 0", "59", &["1", "0.01", "1"], "56.1444"),
        ("market.volatility = 100", "4", &["0.1", "1"], "0.20"),
    ] {
        assert_near(stepped(layer, price, draws).0, v::<FinePrice>(expected).0, 1, "a step");
    }
}

#[test]
fn the_anchor_compounds_the_drift_within_the_bounds() {
    let rules = rules("");
    for (coin, days, expected) in [
        ("SNT", 0, "42000"),
        ("SNT", 2, "42844.20"),
        ("OMN", 3, "3.764768"),
        ("VNW", 1000, "3200"),
        ("SNT", 80_000_000, "105000"),
        ("OMN", 80_000_000, "0.20"),
    ] {
        let anchor = rules.coin(v(coin)).unwrap().anchor_at(days * 24, &rules);
        assert_near(anchor.0, v::<FinePrice>(expected).0, 1, "an anchor");
    }
}

#[test]
fn the_chart_starts_full_and_slides_one_price_a_tick() {
    let mut scene = Scene::new("");
    let charts =
        |scene: &Scene| scene.view().exchange().coins().map(|coin| coin.history.to_vec()).collect::<Vec<_>>();
    let before = charts(&scene);
    for (chart, coin) in before.iter().zip(&scene.rules.coins) {
        assert_eq!((chart.len(), chart[47]), (48, coin.opens_at));
        assert!(chart.iter().all(|price| (coin.floor..=coin.ceiling).contains(price)));
        assert!(chart.iter().any(|&price| price != coin.opens_at));
    }
    scene.play(wait(1));
    for (chart, coin) in before.iter().zip(scene.view().exchange().coins()) {
        assert_eq!(coin.history, [&chart[1..], &[coin.price]].concat());
    }
    scene.play(Command::SetPrice { coin: v("OMN"), price: v("5") });
    let omen = scene.view().exchange().coins().last().unwrap();
    assert_eq!((omen.history[47], omen.change), (v("5"), v("25%")));
}

#[derive(Default)]
struct Tally {
    ups: i64,
    downs: i64,
    /// Of the noise, in billionths of the swing: its count, sum, sum of sizes and largest size.
    steps: i64,
    sum: i64,
    size: i64,
    most: i64,
}

/// The pull, from a series that shares nothing with the game's logarithm.
fn pull(anchor: FinePrice, price: FinePrice) -> i64 {
    let one = Rate::ONE.0;
    let z = (anchor - price).share_of(anchor + price).0;
    let powers = std::iter::successors(Some(z), |power| Some(power * z / one * z / one));
    let atanh: i64 =
        powers.take_while(|power| power.abs() > 1000).zip((1..).step_by(2)).map(|(p, n)| p / n).sum();
    2 * atanh * 3 / 100
}

#[test]
fn a_million_ticks_keep_their_bounds_swings_and_shock_rate() {
    const TICKS: i64 = 1_000_000;
    let Scene { mut world, rules, .. } = Scene::new("");
    let (mut dice, mut events) = (SeededDice::new(&7.into()), Vec::new());
    let mut tallies: [Tally; 6] = Default::default();
    for tick in 1..=TICKS as u32 {
        let before: [FinePrice; 6] = std::array::from_fn(|place| world.market.coins[place].price);
        events.clear();
        prices::step(&world, &rules, Tick(tick), &mut dice, &mut events);
        world.apply(&events[0]).unwrap();
        for (place, (coin, terms)) in world.market.coins.iter().zip(&rules.coins).enumerate() {
            let (tally, floor, ceiling) = (&mut tallies[place], terms.floor.into(), terms.ceiling.into());
            assert!((floor..=ceiling).contains(&coin.price));
            let shock = events.iter().find_map(|event| match event {
                Event::Shock { coin, change } if *coin == terms.symbol => Some(*change),
                _ => None,
            });
            tally.ups += i64::from(shock == Some(Rate::percent(22)));
            tally.downs += i64::from(shock == Some(Rate::percent(-22)));
            // Only steps that no bound could have cut short say anything about the swing.
            let (price, reach) = (before[place], terms.swing + Rate::percent(3));
            let is_clear =
                price.times_down(reach.complement()) > floor && price.times_up(Rate::ONE + reach) < ceiling;
            if shock.is_none() && is_clear {
                let noise = (coin.price - price).share_of(price) - Rate(pull(coin.anchor, price));
                let noise = noise.share_of(terms.swing).0;
                (tally.steps, tally.sum) = (tally.steps + 1, tally.sum + noise);
                (tally.size, tally.most) = (tally.size + noise.abs(), tally.most.max(noise.abs()));
            }
        }
    }
    for (tally, coin) in tallies.iter().zip(&rules.coins) {
        let what = |what| format!("{} {what}", coin.symbol);
        assert!(tally.steps > TICKS / 4, "{}", what("was seldom clear of its bounds"));
        assert_near(tally.ups, TICKS / 100, 400, &what("shocks up"));
        assert_near(tally.downs, TICKS / 100, 400, &what("shocks down"));
        assert_near(tally.sum / tally.steps, 0, 4_000_000, &what("mean noise"));
        assert_near(tally.size / tally.steps, 500_000_000, 2_000_000, &what("mean size of noise"));
        assert_near(tally.most, 1_000_000_000, 100_000, &what("largest noise"));
    }
}

#[test]
fn at_depth_0_prices_do_not_depend_on_the_players() {
    let mut rules = rules("news.gap_ticks = { min = 12, max = 36 }");
    rules.coins.iter_mut().for_each(|coin| coin.depth = Money::ZERO);
    let (mut idle, mut busy) = (Scene::under(rules.clone()), Scene::under(rules));
    let (robot, opponent) = (busy.mine("9000", "0"), busy.in_yard("1", "0"));
    busy.play(give_cash("1000000"));
    for tick in 1..=168 {
        busy.play(buy("OMN", "500"));
        busy.play(sell("OMN", "100"));
        busy.attempt(ME, &Command::BuyTip { coin: v("OMN") }).ok();
        busy.play(fight(robot, opponent, "10"));
        busy.wait_until(tick);
        idle.wait_until(tick);
        let charts = |scene: &Scene| -> Vec<_> {
            scene.world.market.coins.iter().map(|coin| (coin.price, coin.history.clone())).collect()
        };
        assert_eq!(charts(&idle), charts(&busy));
    }
    assert!(all!(busy.log, Event::StoryBroke { .. } => ()).len() >= 4);
}
