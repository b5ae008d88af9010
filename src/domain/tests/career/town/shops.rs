//! The workshop, the forge, a dealer and the exchange.

use super::*;

#[test]
fn the_workshop_mends_every_robot_in_full_without_the_crew_but_leaves_what_a_gadget_needs() {
    let mut scene = Scene::at("workshop", "");
    assert_eq!(scene.refusal(Command::Overhaul {}), Refusal::TeamIsMended);
    let (rattling, spare) = (scene.own(1), scene.mine("10", "100"));
    scene.edit(scene.own(0)).wear = v("60");
    scene.edit(rattling).wear = v("71");
    scene.equip(rattling, &["rattle"]);
    scene.play(Command::Overhaul {});
    assert_eq!(scene.wear_of_own(), ["0", "51", "0", "0"].map(v));
    assert_eq!((scene.me().cash, scene.robot(spare).wear), (v("9640"), Wear::ZERO));
}

#[test]
fn weapons_and_hands_are_jobs_of_the_workshop_and_no_longer_of_the_refit() {
    let mut scene = Scene::at("workshop", "");
    let swap = Command::SetWeapon { robot: scene.own(0), weapon: Weapon::Wedge };
    let mut evening = scene.clone();
    scene.play(swap.clone());
    scene.play(Command::HireCrew {});
    assert_eq!((scene.robot(scene.own(0)).build.weapon, scene.me().stable.hands), (Some(Weapon::Wedge), 1));
    assert_eq!(scene.me().cash, v("9500"));

    evening.go_to(Decision::Refit);
    for job in [swap, Command::HireCrew {}, buy("OMN", "10"), Command::BuyGadget { gadget: v("tape") }] {
        assert_eq!(
            evening.refusal(job),
            Refusal::WrongPhase { now: Decision::Refit, belongs: Decision::Action }
        );
    }
}

#[test]
fn the_forge_tunes_a_gadget() {
    let mut scene = Scene::at("forge", "");
    scene.equip(scene.own(0), &["double"]);
    scene.play(Command::TuneGadget { robot: scene.own(0), gadget: v("double") });
    assert_eq!((scene.gadgets_on(scene.own(0))[0].is_tuned, scene.me().cash), (true, v("9300")));
}

#[test]
fn the_forge_melts_two_gadgets_into_the_one_that_it_shows_and_takes_spares_first() {
    let mut scene = Scene::at("forge", "");
    let Stock::Mould(made) = scene.stop(1).stock else { panic!("the forge shows nothing") };
    let fuse = |one, other| Command::Fuse { gadget: v(one), with: v(other) };
    scene.equip(scene.own(0), &["double", "grudge"]);
    scene.stock_locker(&["double", "kit"]);
    assert_eq!(scene.refusal(fuse("kit", "kit")), Refusal::GadgetNotOwned { gadget: v("kit") });
    scene.play(fuse("double", "grudge"));
    assert_eq!(scene.gadgets_on(scene.own(0)), owned(&["double"]));
    assert_eq!((scene.locker(), scene.me().cash), (vec![owned(&["kit"])[0], made], v("9900")));
}

#[test]
fn a_dealer_sells_one_family_for_its_coin_and_takes_cash_at_a_premium_for_what_is_lacking() {
    // The rare Tape costs $1,000, which is 250 Omen at their anchor of $4.
    for (held, price, left, paid) in
        [("300", "4", "50", "0"), ("50", "4", "0", "1000"), ("50", "2", "0", "500")]
    {
        let mut scene = Scene::at("dealer", "");
        let Stock::Wares(wares) = &scene.stop(1).stock else { panic!("the dealer has nothing") };
        let mut ids = Vec::from_iter(wares.iter().map(|item| item.gadget.as_str()));
        ids.sort_unstable();
        assert_eq!(ids, ["rattle", "scars", "tape"]);
        assert_eq!(
            scene.refusal(Command::BuyGadget { gadget: v("jam") }),
            Refusal::NotOnOffer { gadget: v("jam") }
        );

        scene.play(add_coin("OMN", held));
        scene.play(Command::SetPrice { coin: v("OMN"), price: v(price) });
        scene.play(Command::BuyGadget { gadget: v("tape") });
        assert_eq!((scene.held(ME, "OMN"), v::<Money>("10000") - scene.me().cash), (v(left), v(paid)));
        assert_eq!(scene.locker(), owned(&["tape"]));
    }
}

#[test]
fn the_exchange_tells_the_next_story_and_no_other_stop_does() {
    let news = "news.gap_ticks = { min = 4, max = 4 }";
    let (told, untold) = (Scene::at("exchange", news), Scene::at("workshop", news));
    let (tip, story) = (told.view().tip().unwrap(), told.world.market.story.unwrap());
    assert_eq!((tip.coin, tip.tick, tip.rises), (v("OMN"), Tick(4), story.change.is_positive()));
    assert!(untold.view().tip().is_none());
}

#[test]
fn an_order_moves_the_price_for_the_rest_of_that_visit_only() {
    let mut scene = Scene::at("exchange", "");
    let first = traded(&scene.play(buy("OMN", "100"))).total;
    assert!(traded(&scene.play(buy("OMN", "100"))).total > first);
    scene.walk_on();
    assert_eq!(traded(&scene.play(buy("OMN", "100"))).total, first);
}
