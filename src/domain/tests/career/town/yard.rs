use super::*;

/// Three stables at the yard, whose one robot has power 42 and so costs $1,050. Each bids, if it has an amount.
fn auction(amounts: [&str; 3], draws: &[&str]) -> (Scene, Vec<Event>) {
    let mut scene = Scene::in_town(&["yard"], "rivals.count = 2");
    let lot = scene.world.yard[0].id;
    for (player, amount) in
        [ME, RIVAL, THIRD].into_iter().zip(amounts).filter(|(_, amount)| !amount.is_empty())
    {
        scene.play_as(player, visit(1), &[]);
        scene.play_as(player, bid(lot, amount), &[]);
    }
    scene.move_on_until(|scene| scene.turn() == Turn::House(HouseTask::CloseRow));
    scene.load(draws);
    let events = scene.task(HouseTask::CloseRow).unwrap();
    (scene, events)
}

fn cash(scene: &Scene) -> [Money; 3] {
    [ME, RIVAL, THIRD].map(|player| scene.player(player).cash)
}

#[test]
fn bids_are_tried_from_the_highest_down_and_one_that_comes_too_late_costs_nothing() {
    // A bid of the price has a chance of 0.9, and one of $840 has 0.9 x 0.8 x 0.8 = 0.576.
    let (scene, events) = auction(["500", "840", "1050"], &["0.91", "0.576"]);
    assert_eq!(cash(&scene), ["10000", "9160", "9979"].map(v));
    assert_eq!(scene.player(RIVAL).robots.len(), 4);
    let returned = all!(events, Event::BidReturned { player, lost_to, .. } => (player, lost_to));
    assert_eq!(returned, [(THIRD, None), (RIVAL, None), (ME, Some(RIVAL))]);
}

#[test]
fn equal_bids_go_by_lot_and_not_by_seat() {
    for (lots, winner) in [(["0.1", "0.2"], ME), (["0.2", "0.1"], RIVAL)] {
        let (_, events) = auction(["900", "900", ""], &[lots[0], lots[1], "0.1"]);
        assert_eq!(find!(events, Event::RobotBought { player, .. } => player), winner);
    }
}

#[test]
fn a_bid_is_sealed_once_and_its_money_cannot_be_spent_twice() {
    let mut scene = Scene::at("yard", "");
    let lot = scene.world.yard[0].id;
    scene.play(bid(lot, "600"));
    assert_eq!((scene.me().cash, scene.me().robots.len()), (v("9400"), 3));
    assert_eq!(scene.refusal(bid(lot, "700")), Refusal::AlreadyBid);
}

#[test]
fn gadgets_count_in_what_a_robot_sells_for_and_it_leaves_town() {
    let mut scene = Scene::at("yard", "");
    let robot = scene.own(0);
    scene.equip(robot, &["double", "tape"]);
    // $1,000 of power, and half of $400 and $1,000, less a tenth.
    assert_eq!(
        find!(scene.play(Command::AskOffer { robot }), Event::OfferMade { offer, .. } => offer),
        v("1530")
    );
    scene.play(Command::AcceptOffer { robot });
    assert!(scene.world.robot(robot).is_err());
    assert_eq!(
        scene.refusal(Command::AskOffer { robot: scene.own(0) }),
        Refusal::NoChoicesLeft { allowed: 1 }
    );
}

#[test]
fn an_offer_lapses_as_the_row_closes_and_a_new_map_has_new_robots() {
    let mut scene = Scene::at("yard", "");
    let (robot, lot) = (scene.own(0), scene.world.yard[0].id);
    scene.play(Command::AskOffer { robot });
    scene.play(LEAVE);
    assert_eq!(scene.me().offer_for(robot), None);
    scene.next_morning();
    assert!(scene.world.robot(lot).is_err());
    assert_eq!(Vec::from_iter(scene.world.yard.iter().map(|lot| lot.power)), [v("45")]);
}
