//! The worked examples of `docs/rules.md` on robots. Every expected value is from that page.

use robot_arena::{Command, Event, Money, Owner, PlaceView, Purpose, QuoteTerms, RobotId};

use crate::scene::{Scene, fight, of};

/// The robot of the examples: power 32 at condition 75.
fn scene_with_robot() -> (Scene, RobotId) {
    let mut scene = Scene::new("");
    let robot = scene.add_robot(Owner::Me, "32", "25");
    (scene, robot)
}

#[test]
fn power_32_at_condition_75_is_effective_24_and_priced_at_1200() {
    let (scene, robot) = scene_with_robot();
    assert_eq!(scene.robot(robot).effective, of("24"));
    assert_eq!(scene.robot(robot).price, of("1200"));
}

#[test]
fn net_worth_counts_a_robot_at_94_percent_of_its_price() {
    let mut scene = Scene::new("start.robots = []");
    scene.add_robot(Owner::Me, "32", "25");
    assert_eq!(scene.game.view().me.net_worth, of("11128"));
}

#[test]
fn a_win_of_24_against_48_with_100_pays_300() {
    let (mut scene, robot) = scene_with_robot();
    let opponent = scene.add_robot(Owner::House, "48", "0");
    let untouched = scene.robot(opponent);

    let events = scene.roll(&fight(robot, opponent, "100"), Purpose::Fight, &["0.333333333", "0.75"]);

    let Event::Fought { won, payout, .. } = events[0] else { panic!("{events:?}") };
    assert!(won);
    assert_eq!(payout, of("300"));
    assert_eq!(scene.game.cash(), of("10200"));
    // A draw of 15 from U(0,20), times 48 / 72.
    assert_eq!(scene.robot(robot).wear, of("35"));
    assert_eq!(scene.robot(opponent), untouched);
}

#[test]
fn a_draw_just_over_a_third_loses_that_fight_and_still_wears_the_robot() {
    let (mut scene, robot) = scene_with_robot();
    let opponent = scene.add_robot(Owner::House, "48", "0");
    scene.roll(&fight(robot, opponent, "100"), Purpose::Fight, &["0.333333334", "0.75"]);
    assert_eq!(scene.game.cash(), of("9900"));
    assert_eq!(scene.robot(robot).wear, of("35"));
}

#[test]
fn an_offer_of_1152_is_rejected_and_the_next_is_1101_12() {
    let (mut scene, robot) = scene_with_robot();

    // 4 is a quarter of the way through U(2,10), and 7 is five eighths.
    scene.roll(&Command::AskOffer { robot }, Purpose::Offer, &["0.25"]);
    let PlaceView::Mine { offer, .. } = scene.robot(robot).place else { panic!("not mine") };
    assert_eq!(offer, Some(of("1152")));

    scene.play(&Command::RejectOffer { robot });
    assert_eq!(scene.robot(robot).price, of("1184"));

    scene.roll(&Command::AskOffer { robot }, Purpose::Offer, &["0.625"]);
    scene.play(&Command::AcceptOffer { robot });
    assert_eq!(scene.game.cash(), of("11101.12"));
    assert!(matches!(scene.robot(robot).place, PlaceView::Yard { sold_by_me: true, .. }));
}

/// Whether a bid for a robot of $1,000 is accepted at this draw, and the cash that is left.
fn bid(amount: &str, draw: &str) -> (bool, Money) {
    let mut scene = Scene::new("");
    let robot = scene.add_robot(Owner::House, "20", "0");
    let events = scene.roll(&Command::Bid { robot, amount: of(amount) }, Purpose::Bid, &[draw]);
    (matches!(events[0], Event::RobotBought { .. }), scene.game.cash())
}

#[test]
fn bids_are_accepted_as_the_table_says_and_a_rejected_one_costs_2_percent() {
    assert_eq!(bid("100", "0.009"), (true, of("9900")));
    assert_eq!(bid("100", "0.009000001"), (false, of("9998")));
    assert_eq!(bid("750", "0.50625"), (true, of("9250")));
    assert_eq!(bid("750", "0.506250001"), (false, of("9985")));
    assert_eq!(bid("1000", "0.9"), (true, of("9000")));
    assert_eq!(bid("1000", "0.900000001"), (false, of("9980")));
    assert_eq!(bid("1054.10", "1"), (true, of("8945.90")));
}

#[test]
fn bidding_15_percent_sticks_about_once_in_50_and_so_costs_about_30_percent() {
    let mut scene = Scene::new("");
    let robot = scene.add_robot(Owner::House, "20", "0");
    let quote = scene.game.quote(&Command::Bid { robot, amount: of("150") }).unwrap();
    let QuoteTerms::Bid { chance, penalty, .. } = quote.terms else { panic!("{quote:?}") };
    // 49 penalties and the bid come to $297.
    assert_eq!((chance, penalty), (of("0.02025"), of("3")));
}

#[test]
fn any_bid_takes_a_robot_whose_price_is_zero() {
    let mut scene = Scene::new("");
    let robot = scene.add_robot(Owner::House, "20", "100");
    scene.roll(&Command::Bid { robot, amount: of("1") }, Purpose::Bid, &["1"]);
    assert_eq!(scene.robot(robot).owner, Some(scene.game.view().me.id));
}

#[test]
fn a_point_of_repair_costs_25_and_restores_half_a_dollar_for_each_point_of_power() {
    let (mut scene, robot) = scene_with_robot();
    scene.play(&Command::Repair { robot, points: Some(of("1")) });
    assert_eq!(scene.game.cash(), of("9975"));
    assert_eq!(scene.robot(robot).price, of("1216"));

    // Only the 24 points that are left are paid for.
    scene.play(&Command::Repair { robot, points: Some(of("100")) });
    assert_eq!(scene.game.cash(), of("9375"));
}
