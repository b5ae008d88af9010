//! A stable's robots: building them up, how many it may have, and who fights tonight.

use super::setup::*;

fn build_up(robot: RobotId, points: &str) -> Command {
    Command::BuildUp { robot, points: v(points) }
}

fn team(scene: &Scene) -> Vec<RobotId> {
    scene.me().team().iter().map(|robot| robot.id).collect()
}

#[test]
fn power_costs_more_near_the_cap_and_any_amount_takes_one_action() {
    // From nothing to p costs 25 p + 2625 (p / 60)⁴.
    for (power, points, cents) in [("0", "12", 30_420), ("12", "24", 93_600), ("48", "12", 184_980)] {
        let mut scene = Scene::at_dawn("");
        let robot = scene.mine(power, "0");
        scene.play(build_up(robot, points));
        assert_eq!(scene.me().cash, v::<Money>("10000") - Money(cents));
        assert_eq!(
            (scene.robot(robot).power, scene.view().actions_left()),
            (v::<Power>(power) + v(points), 9)
        );
    }
}

#[test]
fn building_in_steps_costs_the_same_to_the_cent() {
    let cash_after = |steps: &[&str]| {
        let mut scene = Scene::at_dawn("");
        for points in steps {
            scene.play(build_up(scene.own(0), points));
        }
        scene.me().cash
    };
    assert_eq!(cash_after(&["0.01", "7.77", "3", "9.22"]), cash_after(&["20"]));
}

#[test]
fn building_past_the_cap_or_the_cash_is_refused() {
    let mut scene = Scene::at_dawn("");
    let robot = scene.mine("48", "50");
    let over = Refusal::OverPowerCap { name: scene.name(robot), cap: v("60"), room: v("12") };
    assert_eq!(scene.refusal(build_up(robot, "12.01")), over);
    assert_eq!(scene.refusal(build_up(robot, "0")), Refusal::NotPositive);
    scene.set_cash("1849.79");
    let short = Refusal::NotEnoughCash { needs: v("1849.80"), has: v("1849.79") };
    assert_eq!(scene.refusal(build_up(robot, "12")), short);
    let affordable = |cash| scene.view().power_prices().unwrap().affordable(scene.robot(robot), v(cash));
    assert_eq!(["0", "1849.79", "1849.80", "9999"].map(affordable), ["0", "11", "12", "12"].map(v));
}

#[test]
fn a_full_garage_bars_a_bid() {
    let mut scene = Scene::at_dawn("");
    let (first, second) = (scene.in_yard("20", "0"), scene.in_yard("20", "0"));
    scene.play(bid(first, "600"));
    assert_eq!(scene.refusal(bid(second, "600")), Refusal::GarageFull { holds: 4 });
}

#[test]
fn a_robot_bought_by_day_fights_tonight_only_if_there_is_a_gap() {
    let mut scene = Scene::at_dawn("");
    let [first, second, third] = [0, 1, 2].map(|place| scene.own(place));
    let newcomer = scene.in_yard("60", "0");
    scene.play(bid(newcomer, "2000"));
    assert_eq!(team(&scene), [first, second, third]);

    let mut wrecked = scene.clone();
    wrecked.edit(first).wear = Wear::MAX;
    assert_eq!(team(&wrecked), [second, third, newcomer]);
    scene.sell_robot(second);
    assert_eq!(team(&scene), [first, third, newcomer]);
}

#[test]
fn a_sold_robot_takes_its_gadgets_to_the_yard() {
    let mut scene = Scene::at_dawn("");
    let robot = scene.own(0);
    scene.equip(robot, &["double"]);
    scene.sell_robot(robot);
    assert_eq!((scene.gadgets_on(robot), scene.locker()), (owned(&["double"]), Vec::new()));
}

#[test]
fn an_offer_lapses_at_night() {
    let mut scene = Scene::at_dawn("");
    let robot = scene.own(0);
    scene.play(Command::AskOffer { robot });
    scene.go_to(Decision::Refit);
    scene.go_to(Decision::Action);
    assert_eq!(scene.refusal(Command::AcceptOffer { robot }), Refusal::NoOffer { name: scene.name(robot) });
}

#[test]
fn a_stable_with_nothing_to_fight_with_gets_the_yards_poorest_robot() {
    let mut sold_out = Scene::at_dawn("start.robots = [40]");
    let robot = sold_out.own(0);
    let mut wrecked = sold_out.clone();
    sold_out.sell_robot(robot);
    wrecked.edit(robot).wear = Wear::MAX;

    for mut scene in [sold_out, wrecked] {
        scene.go_to(Decision::Refit);
        let team = scene.me().team();
        let scrap: Vec<_> =
            team.iter().map(|robot| (robot.power, robot.condition(), robot.build.weapon.is_some())).collect();
        assert_eq!(scrap, [(v("20"), v("45"), true)]);
        assert_eq!(scene.player(RIVAL).robots.len(), 1);
    }
}

#[test]
fn a_broke_stable_is_made_up_to_a_stake_each_morning_counting_its_coins() {
    for (cash, coins, at_dawn) in
        [("0", None, "200"), ("150", None, "200"), ("201", None, "201"), ("0", Some("100"), "0")]
    {
        let mut scene = Scene::at_refit(ONE_COIN);
        scene.set_cash(cash);
        if let Some(units) = coins {
            scene.play(add_coin("OMN", units));
        }
        scene.go_to(Decision::Action);
        assert_eq!(scene.me().cash, v(at_dawn), "from ${cash} and {coins:?} coins");
    }
}
