//! Coins that leave, return to and join a running game.

use super::scene::*;

fn without_omen(layer: &str) -> Rules {
    let mut rules = rules(layer);
    rules.coins.retain(|coin| coin.symbol != v("OMN"));
    rules
}

fn symbols(scene: &Scene) -> String {
    scene.view().exchange().coins().map(|coin| coin.symbol.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_coin_put_back_returns_every_holding_across_a_save() {
    let mut scene = Scene::new("");
    scene.play(buy("OMN", "12.5"));
    scene.play_as(RIVAL, buy("OMN", "300"), &[]);
    let wallets = |scene: &Scene| [ME, RIVAL].map(|player| scene.player(player).wallet.clone());
    let (held, price, worth) = (wallets(&scene), scene.price("OMN"), scene.view().net_worth());

    // Not even a thief can reach a coin that does not exist.
    scene.adopt(without_omen("market = { theft_chance = 1, wallet = 'device' }")).unwrap();
    assert_eq!(symbols(&scene), "SNT VNW BAY DST VLT");
    assert_eq!(scene.view().exchange().wallet_value(scene.me()), Money::ZERO);
    scene.wait_for_day(3);
    scene.world = stored(&scene.world);

    scene.adopt(rules("")).unwrap();
    assert_eq!((wallets(&scene), scene.price("OMN"), scene.view().net_worth()), (held, price, worth));
    assert_eq!(traded(&scene.play(sell("OMN", "12.5"))).units, v("-12.5"));
}

#[test]
fn nothing_can_be_done_with_a_delisted_coin() {
    let mut scene = Scene::new("");
    scene.play(add_coin("OMN", "500"));
    scene.adopt(without_omen("")).unwrap();
    let (coin, units) = (v("OMN"), v("10"));
    for command in [
        buy("OMN", "10"),
        sell("OMN", "10"),
        add_coin("OMN", "10"),
        Command::RemoveCoin { coin, units },
        Command::SendCoin { to: RIVAL, coin, units },
        Command::SetPrice { coin, price: v("4") },
        Command::BuyTip { coin },
        Command::BuyPart { robot: scene.me().robots[0].id },
    ] {
        assert_eq!(scene.refusal(command), Refusal::DelistedCoin { coin });
    }
}

#[test]
fn a_new_coin_opens_with_a_full_chart_and_leaves_the_others_alone() {
    let mut plain = Scene::new("");
    plain.wait_until(5);
    let (mut extended, mut more) = (plain.clone(), rules(""));
    more.coins.insert(
        0,
        rules("coins = [{ symbol = 'NEW', opens_at = 2, floor = 1, ceiling = 3 }]").coins.remove(0),
    );
    extended.adopt(more).unwrap();
    assert_eq!(symbols(&extended), "NEW SNT VNW BAY DST VLT OMN");
    let new = extended.view().exchange().coins().next().unwrap();
    assert_eq!((new.price, new.history.len()), (v("2"), 48));
    plain.wait_until(40);
    extended.wait_until(40);
    assert_eq!(plain.world.market.coins, extended.world.market.coins[..6]);
}

#[test]
fn new_bounds_and_a_new_length_of_chart_hold_at_once() {
    for history in [1, 5, 100] {
        let mut scene = Scene::new("");
        let coins = "coins = [{ symbol = 'OMN', opens_at = 9, floor = 7, ceiling = 60 }]";
        scene.adopt(rules(&format!("market.history = {history}\n{coins}"))).unwrap();
        let omen = scene.view().exchange().coins().next().unwrap();
        assert_eq!((omen.price, omen.history.len(), omen.history[history - 1]), (v("7"), history, v("7")));
    }
}

#[test]
fn a_story_about_a_delisted_coin_gives_way_to_another() {
    let mut scene = Scene::new("coins = [{ symbol = 'OMN', news = 1 }]");
    assert_eq!(scene.world.market.story.map(|story| story.coin), Some(v("OMN")));
    scene.adopt(rules("coins = [{ symbol = 'BAY', news = 1 }]")).unwrap();
    assert_eq!(scene.world.market.story.map(|story| story.coin), Some(v("BAY")));
    scene.adopt(rules("coins = []")).unwrap();
    assert_eq!(scene.world.market.story, None);
}
