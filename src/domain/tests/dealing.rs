//! Selling to the house and bidding at the yard.

use super::scene::*;
use crate::domain::robots::dealing::{bid_chance, certain_bid};

fn ask(scene: &mut Scene, robot: RobotId, draw: &str) -> Money {
    find!(scene.roll(Command::AskOffer { robot }, &[draw]), Event::OfferMade { offer, .. } => offer)
}

#[test]
fn an_offer_of_1152_rejected_is_followed_by_1101_12() {
    let mut scene = Scene::new("");
    let robot = scene.mine("32", "25");
    // Draws of 0.25 and 0.625 lie at 4% and 7% of the range from 2% to 10%.
    assert_eq!(ask(&mut scene, robot, "0.25"), v("1152"));
    scene.play(Command::RejectOffer { robot });
    assert_eq!(
        (scene.robot(robot).condition(), scene.robot(robot).price(&scene.rules)),
        (v("74"), v("1184"))
    );
    assert_eq!(ask(&mut scene, robot, "0.625"), v("1101.12"));
    scene.play(Command::AcceptOffer { robot });
    assert_eq!((scene.me().cash, scene.me().robot(robot)), (v("11101.12"), None));
    assert_eq!(scene.world.yard.last().map(|sold| (sold.id, sold.offer)), Some((robot, None)));
}

#[test]
fn rejections_go_on_without_limit_down_to_a_wreck() {
    let mut scene = Scene::new("");
    let robot = scene.mine("100", "97.5");
    for offer in ["112.50", "67.50", "22.50", "0", "0"] {
        assert_eq!(ask(&mut scene, robot, "1"), v(offer));
        scene.play(Command::RejectOffer { robot });
    }
    assert_eq!(scene.robot(robot).wear, v("100"));
}

#[test]
fn an_offer_stands_and_idles_its_robot_until_answered() {
    let mut scene = Scene::new("");
    let (robot, other) = (scene.mine("32", "25"), scene.in_yard("40", "0"));
    ask(&mut scene, robot, "0.25");
    scene.wait_for_day(3);
    scene.world = stored(&scene.world);
    for command in [
        fight(robot, other, "10"),
        Command::AskOffer { robot },
        Command::Repair { robot, points: None },
        Command::Upgrade { robot, upgrade: v("flat") },
        Command::BuyPart { robot },
    ] {
        assert_eq!(scene.refusal(command), Refusal::OfferPending { name: v("Extra"), offer: v("1152") });
    }
    scene.play(Command::AcceptOffer { robot });
    assert_eq!(scene.me().cash, v("11152"));
}

#[test]
fn a_bid_has_the_chance_of_its_squared_share() {
    let rules = rules("");
    for (amount, chance) in
        [("1000", "90%"), ("750", "50.625%"), ("100", "0.9%"), ("1054.10", "1"), ("9999999", "1")]
    {
        assert_eq!(bid_chance(v(amount), v("1000"), &rules), v(chance));
    }
    assert_eq!(certain_bid(v("1000"), &rules), v("1054.10"));
    assert_eq!(certain_bid(Money::ZERO, &rules), v("1"));
}

#[test]
fn a_rejected_bid_costs_two_percent_and_may_be_repeated() {
    let mut scene = Scene::new("");
    let robot = scene.in_yard("20", "0");
    scene.roll(bid(robot, "750"), &["0.506250001"]);
    assert_eq!((scene.me().cash, scene.me().robot(robot)), (v("9985"), None));
    scene.roll(bid(robot, "1.01"), &["0.5"]);
    assert_eq!(scene.me().cash, v("9984.97"), "2.02 cents rounds up");
    scene.roll(bid(robot, "750"), &["0.50625"]);
    assert_eq!(
        (scene.me().cash, scene.me().robot(robot).map(|mine| mine.cost)),
        (v("9234.97"), Some(v("750")))
    );
}

#[test]
fn any_bid_takes_a_wreck() {
    let mut scene = Scene::new("");
    let robot = scene.in_yard("90", "100");
    scene.roll(bid(robot, "1"), &["1"]);
    assert!(scene.me().robot(robot).is_some());
}

#[test]
fn only_other_players_may_buy_a_sold_robot_however_often_it_changes_hands() {
    for (buy_back, expected) in [(false, Some(Refusal::SoldBefore { name: v("Extra") })), (true, None)] {
        let mut scene = Scene::new(&format!("yard.buy_back = {buy_back}"));
        let robot = scene.mine("20", "0");
        for (seller, buyer) in [(ME, RIVAL), (RIVAL, THIRD)] {
            scene.play_as(seller, Command::AskOffer { robot }, &[]);
            scene.play_as(seller, Command::AcceptOffer { robot }, &[]);
            assert_eq!(scene.view().quote(&bid(robot, "1100")).err(), expected);
            scene.play_as(buyer, bid(robot, "1100"), &["1"]);
            assert!(scene.player(buyer).robot(robot).is_some());
        }
    }
}

#[test]
fn a_bad_deal_is_refused_with_its_cause() {
    let mut scene = Scene::new("");
    let (mine, listed) = (scene.mine("20", "0"), scene.in_yard("20", "0"));
    let (theirs, on_card) = (scene.add(Place::Player(RIVAL), "20", "0", "Plain"), scene.card("cup", 0));
    let (name, nobody) = (|| v("Extra"), RobotId(999));
    for (command, refusal) in [
        (Command::AskOffer { robot: theirs }, Refusal::NotYourRobot { name: name() }),
        (Command::AcceptOffer { robot: listed }, Refusal::NotYourRobot { name: name() }),
        (Command::AskOffer { robot: nobody }, Refusal::UnknownRobot { robot: nobody }),
        (Command::AcceptOffer { robot: mine }, Refusal::NoOffer { name: name() }),
        (Command::RejectOffer { robot: mine }, Refusal::NoOffer { name: name() }),
        (bid(mine, "10"), Refusal::NotForSale { name: name() }),
        (bid(theirs, "10"), Refusal::NotForSale { name: name() }),
        (bid(on_card, "10"), Refusal::NotForSale { name: scene.robot(on_card).name.clone() }),
        (bid(nobody, "10"), Refusal::UnknownRobot { robot: nobody }),
        (bid(listed, "0.99"), Refusal::BidTooSmall { least: v("1") }),
        (bid(listed, "-1"), Refusal::NotPositive),
        (bid(listed, "10000.01"), Refusal::NotEnoughCash { needs: v("10000.01"), has: v("10000") }),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}
