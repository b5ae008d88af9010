//! Repairs, upgrades, the night shop, and the perks that save time.

use super::scene::*;
use crate::domain::decide::Terms;
use crate::domain::robots::workshop::affordable_repair;

fn repair(robot: RobotId, points: Option<&str>) -> Command {
    Command::Repair { robot, points: points.map(v) }
}

fn upgrade(robot: RobotId, id: &str) -> Command {
    Command::Upgrade { robot, upgrade: v(id) }
}

#[test]
fn a_repair_costs_25_a_point_and_never_more_than_the_wear() {
    for (points, cost, wear) in [
        (Some("10"), "250", "20.50"),
        (Some("0.01"), "0.25", "30.49"),
        (None, "762.50", "0"),
        (Some("1000000"), "762.50", "0"),
    ] {
        let mut scene = Scene::new("");
        let robot = scene.mine("40", "30.5");
        scene.play(repair(robot, points));
        assert_eq!((scene.me().cash, scene.robot(robot).wear), (Money::whole(10_000) - v(cost), v(wear)));
    }
}

#[test]
fn below_power_50_a_repair_costs_more_than_it_restores() {
    let mut scene = Scene::new("");
    for (power, adds) in [("40", "200"), ("50", "250"), ("80", "400")] {
        let robot = scene.mine(power, "10");
        let quote = scene.view().quote(&repair(robot, None)).unwrap();
        let Terms::Work(work) = quote.terms else { panic!("a repair is work") };
        assert_eq!((quote.cost, work.adds, work.condition), (v("250"), v(adds), v("100")));
    }
}

#[test]
fn the_affordable_repair_is_the_largest_that_is_accepted() {
    let mut scene = Scene::new("start.cash = 100.10");
    let robot = scene.mine("40", "100");
    assert_eq!(affordable_repair(scene.robot(robot), scene.me().cash, &scene.rules), v("4"));
    let refusal = scene.refusal(repair(robot, Some("4.01")));
    assert_eq!(refusal, Refusal::NotEnoughCash { needs: v("100.25"), has: v("100.10") });
    scene.play(repair(robot, Some("4")));
    assert!(!scene.robot(robot).is_wreck());
}

#[test]
fn a_flat_upgrade_repeats_at_one_price() {
    let mut scene = Scene::new("");
    let robot = scene.mine("40", "25");
    for _ in 0..3 {
        scene.play(upgrade(robot, "flat"));
    }
    assert_eq!(
        (scene.robot(robot).power, scene.robot(robot).wear, scene.me().cash),
        (v("100"), v("25"), v("6400"))
    );
}

#[test]
fn a_percentage_upgrade_is_published_later_and_priced_by_its_points() {
    let mut scene = Scene::new("");
    let robot = scene.mine("40", "25");
    assert_eq!(
        scene.refusal(upgrade(robot, "share")),
        Refusal::NotPublished { upgrade: v("share"), day: Day(2) }
    );
    scene.wait_for_day(2);
    // 6, 6.9 and 7.93 points, the last rounded down from 7.935, at $58 each.
    for (power, cash) in [("46", "9652"), ("52.90", "9251.80"), ("60.83", "8791.86")] {
        scene.play(upgrade(robot, "share"));
        assert_eq!((scene.robot(robot).power, scene.me().cash), (v(power), v(cash)));
    }
}

#[test]
fn a_bad_job_is_refused_with_its_cause() {
    let mut scene = Scene::new("start.cash = 1000");
    scene.wait_for_day(2);
    let (new, tiny, giant) = (scene.mine("40", "0"), scene.mine("0.06", "5"), scene.mine("999999999", "0"));
    let (listed, name) = (scene.in_yard("40", "5"), || v("Extra"));
    for (command, refusal) in [
        (repair(new, None), Refusal::NothingToRepair { name: name() }),
        (repair(tiny, Some("0")), Refusal::NotPositive),
        (repair(tiny, Some("-1")), Refusal::NotPositive),
        (repair(listed, None), Refusal::NotYourRobot { name: name() }),
        (upgrade(listed, "flat"), Refusal::NotYourRobot { name: name() }),
        (upgrade(new, "wings"), Refusal::UnknownUpgrade { upgrade: v("wings") }),
        (upgrade(new, "flat"), Refusal::NotEnoughCash { needs: v("1200"), has: v("1000") }),
        (upgrade(tiny, "share"), Refusal::NothingToUpgrade { name: name() }),
        (upgrade(giant, "flat"), Refusal::TooLarge),
    ] {
        assert_eq!(scene.refusal(command), refusal);
    }
}

#[test]
fn the_night_shop_sells_each_player_one_part_a_day_for_omen() {
    let mut scene = Scene::new("");
    let robot = scene.mine("40", "0");
    let part = || Command::BuyPart { robot };
    scene.play(add_coin("OMN", "124"));
    assert_eq!(
        scene.refusal(part()),
        Refusal::NotEnoughCoins { coin: v("OMN"), needs: v("125"), has: v("124") }
    );
    scene.play(add_coin("OMN", "200"));
    scene.play(part());
    assert_eq!(scene.refusal(part()), Refusal::NoPart);
    scene.play_as(RIVAL, add_coin("OMN", "125"), &[]);
    scene.play_as(RIVAL, Command::BuyPart { robot: scene.player(RIVAL).robots[0].id }, &[]);
    scene.wait_for_day(2);
    scene.play(part());
    assert_eq!(
        (scene.robot(robot).power, scene.held(ME, "OMN"), scene.me().cash),
        (v("60"), v("74"), v("10000"))
    );
}

#[test]
fn a_night_shop_without_parts_is_shut() {
    let mut scene = Scene::new("night_shop.parts = []");
    let robot = scene.mine("40", "0");
    assert_eq!(scene.refusal(Command::BuyPart { robot }), Refusal::NoPart);
}

#[test]
fn a_perk_shortens_its_own_job_and_changes_no_price() {
    let mut scene = Scene::new("");
    for (maker, seconds) in [
        ("Plain", [150, 300, 300, 600]),
        ("Mender", [75, 300, 300, 600]),
        ("Fitter", [150, 150, 300, 600]),
        ("Seller", [150, 300, 150, 600]),
        ("Bidder", [150, 300, 300, 300]),
    ] {
        let [robot, listed] =
            [Place::Player(ME), Place::Yard].map(|place| scene.add(place, "40", "10", maker));
        let jobs =
            [repair(robot, None), upgrade(robot, "flat"), Command::AskOffer { robot }, bid(listed, "5")];
        let quotes =
            jobs.map(|job| scene.view().quote(&job).map(|quote| (quote.seconds.0, quote.cost)).unwrap());
        assert_eq!(quotes.map(|quote| quote.0), seconds, "{maker}");
        assert_eq!(quotes.map(|quote| quote.1), [250, 1200, 0, 5].map(Money::whole), "{maker}");
    }
}
