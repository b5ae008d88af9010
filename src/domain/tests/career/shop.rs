//! The night shop: gadgets for coins, and spares for cash.

use super::setup::*;
use crate::domain::career::shop::ShopItem;
use crate::domain::rules::Rarity;

fn list_price(scene: &Scene, item: &ShopItem) -> i64 {
    match career_of(&scene.rules).gadget(item.gadget).unwrap().rarity {
        Rarity::Common => 400,
        Rarity::Uncommon => 600,
        Rarity::Rare => 1000,
        Rarity::Legend => 2000,
    }
}

#[test]
fn a_gadget_is_priced_in_coins_at_their_anchor_but_never_below_half() {
    // The anchor is $4. At $1, a coin is taken for $2.
    for (price, taken_at) in [("4", 4), ("9", 4), ("2", 4), ("1", 2)] {
        let mut scene = Scene::at_dawn(ONE_COIN);
        scene.play(Command::SetPrice { coin: v("OMN"), price: v(price) });
        scene.go_to(Decision::Refit);
        assert_eq!(scene.division().shop.len(), 3);
        for item in &scene.division().shop {
            let units = Units::whole(list_price(&scene, item) / taken_at);
            assert_eq!((item.coin, item.units), (v("OMN"), units), "at ${price}");
        }
    }
}

#[test]
fn a_purchase_takes_the_coins_and_no_cash() {
    let mut scene = Scene::at_refit(ONE_COIN);
    let ShopItem { gadget, coin, units } = scene.division().shop[0];
    let has = units - Units(1);
    scene.play(Command::AddCoin { coin, units: has });
    assert_eq!(
        scene.refusal(Command::BuyGadget { gadget }),
        Refusal::NotEnoughCoins { coin, needs: units, has }
    );

    scene.play(add_coin("OMN", "1"));
    scene.play(Command::BuyGadget { gadget });
    assert_eq!((scene.held(ME, "OMN"), scene.me().cash), (v("0.999999"), v("10000")));
    assert_eq!(scene.locker(), [OwnedGadget::new(gadget)]);
}

#[test]
fn each_stable_may_buy_each_gadget_once_a_night() {
    // With one gadget in the rules, it is on sale every night.
    let mut rules = career_rules(ONE_COIN);
    career_mut(&mut rules).gadgets.truncate(1);
    let mut scene = Scene::under(rules);
    let purchase = Command::BuyGadget { gadget: v("double") };
    for player in [RIVAL, ME] {
        scene.move_on_until(|scene| scene.turn() == Turn::Player(player));
        scene.play_as(player, add_coin("OMN", "1000"), &[]);
        scene.play_as(player, purchase.clone(), &[]);
    }
    assert_eq!(scene.refusal(purchase.clone()), Refusal::NotOnOffer { gadget: v("double") });

    scene.go_to(Decision::Action);
    scene.go_to(Decision::Refit);
    scene.play(purchase);
    assert_eq!(scene.locker(), owned(&["double", "double"]));
}

#[test]
fn a_full_locker_or_a_gadget_that_is_not_on_sale_is_refused() {
    let mut scene = Scene::at_refit(ONE_COIN);
    scene.play(add_coin("OMN", "1000"));
    let gadget = v("nonsense");
    assert_eq!(scene.refusal(Command::BuyGadget { gadget }), Refusal::NotOnOffer { gadget });
    scene.stock_locker(&["wrap"; 4]);
    let gadget = scene.division().shop[0].gadget;
    assert_eq!(scene.refusal(Command::BuyGadget { gadget }), Refusal::LockerFull { holds: 4 });
}

#[test]
fn a_spare_sells_for_a_share_of_its_rarity_and_the_untuned_copy_goes_first() {
    let mut scene = Scene::at_refit("");
    scene.stock_locker(&["double", "double", "jam", "arm"]);
    scene.world.players[0].stable.locker[1].is_tuned = true;
    for (gadget, cash) in [("arm", "10200"), ("jam", "10320"), ("double", "10400")] {
        scene.play(Command::SellGadget { gadget: v(gadget) });
        assert_eq!(scene.me().cash, v(cash));
    }
    assert_eq!(scene.locker(), [tuned("double")]);
}

#[test]
fn only_a_spare_can_be_sold() {
    let mut scene = Scene::at_refit("");
    scene.equip(scene.own(0), &["double"]);
    for gadget in ["double", "jam", "nonsense"].map(v) {
        assert_eq!(scene.refusal(Command::SellGadget { gadget }), Refusal::NotInLocker { gadget });
    }
}
