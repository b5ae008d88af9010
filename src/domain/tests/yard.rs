//! The yard's shelf and its arrivals.

use super::scene::*;
use crate::domain::robots::Robot;
use crate::domain::robots::yard::next_arrival;

fn arrivals(events: &[Event]) -> Vec<Robot> {
    all!(events, Event::RobotArrived { robot, place: Place::Yard } => *robot)
}

fn shelf(scene: &Scene) -> Vec<RobotId> {
    scene.world.yard.iter().map(|robot| robot.id).collect()
}

fn sell_one(scene: &mut Scene) -> RobotId {
    let robot = scene.me().robots[0].id;
    scene.sell_robot(robot);
    robot
}

#[test]
fn four_arrive_each_day_and_the_oldest_leave() {
    let mut scene = Scene::new("season.days = 0");
    assert_eq!(shelf(&scene).len(), 4);
    for day in 2..=50 {
        assert_eq!(arrivals(&scene.wait_for_day(day)).len(), 4);
    }
    let all = arrivals(&scene.log);
    assert_eq!(scene.world.yard, all[all.len() - 6..]);
    let mut powers: Vec<_> = all.iter().map(|robot| robot.power).collect();
    powers.sort_unstable();
    assert!((v("30")..v("33")).contains(&powers[0]) && (v("87")..=v("90")).contains(&powers[199]));
    assert!(all.iter().all(|robot| robot.condition() >= v("40")));
}

#[test]
fn stock_comes_when_it_is_announced() {
    let mut scene = Scene::new("");
    for tick in [3, 9, 15, 21, 27] {
        assert_eq!(next_arrival(&scene.rules, scene.world.tick), Some(Tick(tick)));
        assert_eq!([tick - 1, tick].map(|at| arrivals(&scene.wait_until(at)).len()), [0, 1]);
    }
    assert_eq!(next_arrival(&rules("yard.arrivals = 0"), Tick(0)), None);
}

#[test]
fn each_robot_sold_back_takes_the_place_of_one_of_the_days_arrivals() {
    let mut scene = Scene::new("");
    sell_one(&mut scene);
    sell_one(&mut scene);
    assert_eq!([2, 3].map(|day| arrivals(&scene.wait_for_day(day)).len()), [2, 4]);
}

#[test]
fn a_sale_pushes_the_oldest_off_a_full_shelf() {
    let mut scene = Scene::new("yard.opening_stock = 9");
    let before = shelf(&scene);
    let sold = sell_one(&mut scene);
    assert_eq!(shelf(&scene), [&before[1..6], &[sold]].concat());
    assert_eq!(scene.refusal(bid(before[0], "1")), Refusal::UnknownRobot { robot: before[0] });
}

#[test]
fn the_referees_robots_take_no_room() {
    let mut scene = Scene::new("");
    let staged = scene.in_yard("20", "0");
    scene.wait_for_day(4);
    assert_eq!((shelf(&scene).len(), shelf(&scene)[0]), (7, staged));
}
